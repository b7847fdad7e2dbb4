"""How a game by post stands: its phase, its tests, and one seat's hand and orders."""

from content.ad1666.squares import edge_ranges, point_of, ranges
from content.translations import N_, Translator
from render.ad1666.board import intention_words, results, terms
from render.ad1666.board.card_tests import card_texts, stake_text
from render.ad1666.board.marks import MARKS, marks_in_view
from render.ad1666.characters import SIDES
from render.ad1666.scenario import figures, side_sentences
from render.markup import (
    bullets,
    dotted,
    lines,
    one_line,
    plain,
    small,
)
from render.players import Players
from rules.ad1666.board import arrivals, deployment, outcomes
from rules.ad1666.board.card_tests import stake_summaries
from rules.ad1666.fight.actions import actions_left
from rules.ad1666.fight.cards import cards_left, spare_hand
from rules.ad1666.model.board import Board
from rules.ad1666.model.board_state import DEFENCE, INITIATIVE, CardTest, Stake
from rules.ad1666.model.ground import distance
from rules.ad1666.model.play_state import Figure
from rules.ad1666.scenario import setting_up

USES = {INITIATIVE: N_("For initiative"), DEFENCE: N_("For defence and melees")}
_PHASES = {
    "arrivals": N_("**Reinforcements** enter, and then cards are dealt."),
    "initiative": N_("**Initiative:** each side plays a card."),
    "complication": N_("**Complication:** the Archenemy names a target."),
    "melee": N_("**Melees:** whoever activated last says who fights whom."),
    "end": N_("**End of the turn:** report any wounds and deaths, and end it."),
}


def _told(tr: Translator, board: Board, figure: Figure) -> str:
    return figures.told(tr, board.content, figure.tag)


def _names(tr: Translator, board: Board, listed: list[Figure]) -> str:
    return plain(", ".join(figures.name_of(tr, board.content, each.tag) for each in listed))


def _set_up(tr: Translator, board: Board) -> str:
    if setting_up.sides_owing(board):
        return tr("**Set-up:** first the scenario's choices, and then the figures are placed.")
    if side := deployment.laying_side(board):
        return tr(side_sentences.LAYS_TERRAIN_NEXT[side])
    due = deployment.due(board)
    told = tr(side_sentences.PLACES_NEXT[due[0].side or "blue"], names=_names(tr, board, due))
    steps = board.scenario.briefing.checklist if board.scenario.briefing else ()
    return lines(told, bullets(plain(tr.name(each)) for each in steps if board.ground.is_photo))


def _actions(tr: Translator, board: Board) -> str:
    state, figure = board.state, board.active
    if figure is None or state.active is None:
        return tr(side_sentences.ACTIVATES_NEXT[state.acting])
    spent, left = str(state.active.points), actions_left(board, figure)
    if state.active.allowance:
        spent += f" / {state.active.allowance}"
    return dotted(
        tr("**Activating:** {figure}", figure=_told(tr, board, figure)),
        board.square_of(figure),
        plain(tr("moved {points} MP", points=spent)) if spent != "0" else None,
        tr("actions left: {count}", count=left) if left and not board.ground.is_photo else None,
    )


def phase_text(tr: Translator, board: Board) -> str:
    play, state = board.play, board.state
    if play.stage == "set_up":
        return _set_up(tr, board)
    if state.owed:
        figure = _told(tr, board, board.figure[state.owed[0].figure])
        return tr("**A choice** comes first. It is about: {figure}", figure=figure)
    phase: str = "arrivals" if arrivals.sides_arriving(board) else state.phase
    if state.tests and not state.active and phase in ("actions", "end"):
        # The list of the open tests says it.
        return ""
    is_untold = (
        phase == "complication" and play.archenemy_mode and play.archenemy_mode.step != "target"
    )
    if is_untold:
        return ""
    return _actions(tr, board) if phase == "actions" else tr(_PHASES[phase])


def test_label(tr: Translator, board: Board, test: CardTest) -> str:
    testers = (board.figure[stake.figure] for stake in test.stakes if stake.figure)
    names = " – ".join(figures.label(tr, board, figure) for figure in testers)
    return dotted(tr(terms.PURPOSES[test.purpose]), names)


def _cards_of(tr: Translator, board: Board, test: CardTest, stake: Stake) -> str:
    if test.is_shown:
        return f"**{terms.valued_cards(tr, board.content, stake.cards, ' + ') or '—'}**"
    own = board.known.private.get(stake.seat)
    if own and (card := own.face_down.get(test.id)):
        laid = (card, *own.backing.get(test.id, ()))
        return tr("face down ({card})", card=terms.cards_text(tr, laid, " + "))
    return tr("face down") if stake.source else ""


def tests_text(tr: Translator, board: Board) -> str:
    told = []
    for test in board.state.tests:
        if test.proposal:
            result = outcomes.result_of(board, test, test.proposal.outcome)
            line = results.result_text(tr, board.content, result)
            told.append(tr("**Proposed:** {result}", result=line))
            told.append(card_texts(tr, board.content, stake_summaries(board, test)))
            continue
        stakes = stake_summaries(board, test)
        if test.purpose == INITIATIVE and not any(s.source or s.modifier for s in test.stakes):
            continue
        sides = (
            stake_text(tr, board.content, about, _cards_of(tr, board, test, stake))
            for about, stake in zip(stakes, test.stakes, strict=True)
        )
        needed = test.difficulty and results.difficulty_text(tr, board.content, test.difficulty)
        parts = [*sides, plain(needed)] if needed else sides
        told.append(f"🎴 {tr(terms.PURPOSES[test.purpose])}: {' | '.join(parts)}")
        told += [card_texts(tr, board.content, stakes)] if test.is_shown else []
    return lines(*told)


def query_text(tr: Translator, players: Players, board: Board) -> str:
    if (query := board.state.query) is None:
        return ""
    text = plain(one_line(query.text, len(query.text)))
    return tr(
        "**Open question** from {player}: “{text}”", player=players.bold(query.seat), text=text
    )


def cards_text(tr: Translator, players: Players, board: Board) -> str:
    if board.play.stage == "set_up":
        return ""
    hands = ", ".join(
        f"{players.name(seat)} ({count})" for seat, count in enumerate(board.state.held)
    )
    left = " / ".join(str(cards_left(board, side)) for side in SIDES)
    told = tr("Cards in hand: {hands} · Decks: {left}", hands=hands, left=left)
    return small(plain(told))


def sight_text(tr: Translator, board: Board, figure: Figure) -> str:
    """Whom it can see, and how far off they are."""
    if board.ground.is_photo:
        return ""
    here, others = board.square_of(figure), (f for f in board.placed if f.side != figure.side)
    seen = [
        (distance(here, board.square_of(each)), figures.label(tr, board, each))
        for each in others
        if board.sees(here, board.square_of(each))
    ]
    names = ", ".join(f"{label} ({far})" for far, label in sorted(seen)) or tr("Nobody")
    return plain(tr("👁️ In sight, with distances: {names}", names=names))


def _orders(tr: Translator, board: Board) -> list[str]:
    orders, told = board.mine.orders, []

    def going(pairs: list[tuple[str, str]]) -> str:
        return ", ".join(f"{_names(tr, board, [board.figure[key]])} → {at}" for key, at in pairs)

    if ranked := [(key, at) for key, at in orders.deployment if key not in board.state.at]:
        told.append(tr("Ranked: {moves}", moves=going(ranked)))
    if orders.deploys_the_rest:
        told.append(tr("The rest are placed for you."))
    following: dict[str | None, list[Figure]] = {}
    for key, order in orders.lasting.items():
        label = intention_words.order_label(tr, board, order, board.figure[key])
        following.setdefault(label, []).append(board.figure[key])
    told += [f"{_names(tr, board, band)} → {plain(k)}" for k, band in following.items() if k]
    if orders.queue:
        queued = going([(each.figure, each.to) for each in orders.queue])
        alarm = tr("unless an enemy comes within {count}", count=orders.alarm)
        told.append(f"{tr('Queued: {moves}', moves=queued)} ({alarm})")
    told += [
        f"{tr(USES[use])}: {terms.cards_text(tr, cards, ', ')}"
        for use, cards in orders.aside.items()
        if cards
    ]
    if orders.lent:
        told.append(tr("Offered to teammates: {cards}", cards=terms.cards_text(tr, orders.lent)))
    if orders.never_reinforces:
        told.append(tr("You do not reinforce while you are away."))
    return told


def orders_text(tr: Translator, board: Board) -> str:
    """A seat's standing orders, one by one."""
    orders = _orders(tr, board)
    return lines(tr("🔒 Your standing orders:"), bullets(orders)) if orders else ""


def hand_text(tr: Translator, board: Board) -> str:
    """A seat's hand, once the set-up is over."""
    held = terms.valued_cards(tr, board.content, spare_hand(board))
    return (
        "" if board.play.stage == "set_up" else tr("🔒 Your hand: **{cards}**", cards=held or "—")
    )


def private_text(tr: Translator, board: Board) -> str:
    """A seat's hand and, in small print, its standing orders unless a test is open."""
    orders = _orders(tr, board)
    stopped = (
        tr(intention_words.ORDER_STOPPED[why], figure=_told(tr, board, board.figure[key]))
        for key, why in board.mine.orders.cancelled.items()
    )
    return lines(
        *(f"⚠️ {each}" for each in stopped),
        hand_text(tr, board),
        small(f"🔒 {dotted(*orders)}") if orders and not board.state.tests else None,
    )


def lying_text(tr: Translator, board: Board) -> str:
    lying = [
        f"{figures.item_name(tr, item.kind, face_down=board.is_face_down(item))} {square}"
        for item in board.play.items
        if (square := board.state.lying.get(item.id))
    ]
    markers = ", ".join(board.state.marks_left.get("marker", ()))
    told = dotted(*lying, markers and f"{tr(MARKS['marker'].name)} {markers}")
    return told and small(f"⭐ {plain(told)}")


def map_text(tr: Translator, board: Board) -> str:
    """The map in words, for whoever cannot see its picture."""
    ground, drawn = board.ground, board.content.map[board.state.map]
    title = f"**{plain(map_name(tr, board))}**"
    if ground.is_photo:
        return lines(title, tr("A photo has no walls or marks: go by your real board."))
    listed: dict[str, list[str]] = {
        tr(MARKS[k].name): list(v) for k, v in marks_in_view(board).items()
    }
    for kind, name in terms.TERRAIN.items():
        squares = (point_of(at) for at, each in ground.terrain.items() if each == kind)
        listed.setdefault(tr(name), []).extend(ranges(squares))
    for edge, name in terms.EDGES.items():
        places = (at for at, each in ground.edges.items() if each == edge)
        listed.setdefault(tr(name), []).extend(edge_ranges(places))
    listed[tr("squares of the board")] = ranges(map(point_of, ground.terrain))
    key = tr("A1:C2 is a block of squares. A last n, e, s or w names that side of each square.")
    rules = tr(
        "A step counts 1, straight or diagonal (house), and shallows, a ladder or a balustrade 2. "
        "Sight goes from centre to centre. `/rules` says what blocks it."
    )
    ours = tr("This map is ours, and not the book's.") if drawn.is_house("grid") else None
    told = bullets(f"{name}: {' '.join(dict.fromkeys(at))}" for name, at in listed.items() if at)
    return lines(title, ours, small(rules), small(key), told)


def map_name(tr: Translator, board: Board) -> str:
    drawn = board.content.map[board.state.map]
    return one_line(tr.name(drawn.name))
