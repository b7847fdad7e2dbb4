"""Playing cards for tests: face down, shown together, and taken off the table.

`outcomes.py` has what follows for a test with a rule, and `free_tests.py` for one without.
"""

from dataclasses import replace

from rules.ad1666.archenemy.turn import EVENT_HAND_LIMIT
from rules.ad1666.board import decks
from rules.ad1666.board.all_rules import RULES
from rules.ad1666.fight import cards, plays, totals
from rules.ad1666.fight.plays import Play
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_events import CardLaidDown, CardsShown, StakeSummary
from rules.ad1666.model.board_state import INITIATIVE, MAGIC, MELEE, TOP, CardTest, Stake
from rules.ad1666.model.scenario_events import ExperienceSpent
from rules.core.asking import Ask, require


def is_due(board: Board, test: CardTest, stake: Stake) -> bool:
    """Whether a side's first card is awaited.

    The Team sees what the Archenemy summons before it plays for the initiative.
    """
    waits = board.play.archenemy_mode and test.purpose == INITIATIVE and not test.stakes[0].source
    return not stake.source and not (waits and stake.side == "blue")


def to_play(board: Board, seat: int) -> list[tuple[CardTest, Stake]]:
    return [
        (test, stake)
        for test in board.state.tests
        for stake in test.stakes
        if stake.seat == seat and is_due(board, test, stake)
    ]


def require_ready_to_play(board: Board) -> None:
    decks.require_free_hand(board)
    mode = board.play.archenemy_mode
    require(not (mode and board.side == "red" and mode.held > EVENT_HAND_LIMIT))


def may_still_summon(board: Board, seat: int) -> bool:
    """Whether playing for the initiative would end this seat's chance to summon.

    That goes by what everybody can see, or it would show whether the hand can summon.
    """
    mode, is_red = board.play.archenemy_mode, board.play.sides[seat] == "red"
    return bool(mode and is_red and board.state.is_card_phase and mode.held)


def lay_down(referee: BoardReferee, test: CardTest, stake: Stake, card: str, *backing: str) -> None:
    """Play a first card face down, with any that reinforce it.

    A card from a deck is drawn only when it is shown, so not even its player has seen it.
    """
    referee.state.is_card_phase = False
    stake.source = TOP if card == TOP else MAGIC if card == MAGIC else "hand"
    if stake.source == "hand":
        decks.take(referee, stake.seat, card)
        private = referee.known.private[stake.seat]
        private.face_down[test.id] = card
        private.backing |= {test.id: list(backing)} if backing else {}
        for each in backing:
            decks.release(referee, stake.seat, each)
    referee.tell(CardLaidDown(seat=stake.seat, source=stake.source))


def play_forced(referee: BoardReferee) -> None:
    """Play the top card for whoever has nothing else to play, and nothing to decide first."""
    for test in referee.state.tests:
        for stake in test.stakes:
            figure = referee.figure.get(stake.figure or "")
            has_choice = (
                referee.state.held[stake.seat]
                or test.purpose == "spell"
                or (figure and figure.experience)
                or may_still_summon(referee, stake.seat)
            )
            if is_due(referee, test, stake) and not has_choice:
                lay_down(referee, test, stake, TOP)


def asked_together(board: Board) -> list[tuple[CardTest, Stake]]:
    """This seat's next test or, if that is one of the turn's melees, all of those."""
    waiting = to_play(board, board.me)
    melees = [each for each in waiting if each[0].purpose == MELEE and each[0].rule]
    return melees if melees and melees[0] is waiting[0] else waiting[:1]


def field_for(test: CardTest) -> str:
    """The field names its test, so that a card meant for one is never played for the next."""
    return f"first_card.{test.id}"


def plays_for(board: Board, ask: Ask, wanted: CardTest) -> dict[str, Play]:
    """What this seat can play for a test, given what it has chosen for those asked before it."""
    hand, offered = cards.spare_hand(board), dict[str, Play]()
    for test, stake in asked_together(board):
        offered = {play.key: play for play in plays.plays(board, test, stake, hand)}
        if test is wanted:
            break
        chosen = offered[ask.one(field_for(test), offered)]
        hand = [card for card in hand if card not in chosen.cards]
    return offered


def _asks_experience(board: Board, test: CardTest, stake: Stake, play: Play) -> bool:
    """Whether experience could matter. It cannot where a known card passes and deals no blow."""
    figure = board.figure.get(stake.figure or "")
    is_settled = plays.passes(test, play) and test.purpose != "shot"
    return bool(figure and figure.experience) and not is_settled


def play_card(board: Board, ask: Ask) -> BoardEffect:
    require_ready_to_play(board)
    waiting, chosen = asked_together(board), list[tuple[CardTest, Stake, Play, bool]]()
    require(waiting)
    for test, stake in waiting:
        offered = plays_for(board, ask, test)
        play = offered[ask.one(field_for(test), offered, always=not chosen)]
        field = f"experience.{test.id}" if waiting[1:] else "experience"
        spends = _asks_experience(board, test, stake, play) and ask.whether(field)
        chosen.append((test, stake, play, spends))

    def effect(referee: BoardReferee) -> None:
        for test, stake, play, spends in chosen:
            if spends:
                figure = referee.figure[stake.figure or ""]
                figure.experience, stake.experience = figure.experience - 1, True
                referee.tell(ExperienceSpent(figure.tag, left=figure.experience))
            lay_down(referee, test, stake, *play.cards)

    return effect


def stake_summaries(board: Board, test: CardTest) -> tuple[StakeSummary, ...]:
    """What everybody can see of each side of a test."""
    return tuple(
        StakeSummary(
            stake.side,
            board.figure[stake.figure].tag if stake.figure else None,
            tuple(stake.cards),
            stake.modifier,
            stake.experience,
            tuple(stake.terms),
        )
        for stake in test.stakes
    )


def _face_down(referee: BoardReferee, test: CardTest, stake: Stake) -> tuple[int, str, list[str]]:
    """Take back a side's face-down card and its reinforcements, with the seat that laid them,
    which may since have conceded.
    """
    private = referee.known.private
    seat = next(s for s in referee.seats_of(stake.side) if test.id in private[s].face_down)
    return seat, private[seat].face_down.pop(test.id), private[seat].backing.pop(test.id, [])


def _add_lent_cards(referee: BoardReferee, test: CardTest, place: int) -> None:
    """Add the fewest of the cards that teammates have offered that will turn a test, if any do."""
    content, stake, private = referee.content, test.stakes[place], referee.known.private
    mates = (seat for seat in referee.seats_left(stake.side) if seat != stake.seat and stake.cards)
    owners = {card: seat for seat in mates for card in private[seat].orders.lent}
    fitting = [card for card in owners if cards.can_reinforce(content, stake.cards[0], card)]
    offered = plays.cheapest_first(referee, fitting)
    for count in range(len(offered) + 1):
        stakes = list(test.stakes)
        stakes[place] = replace(stake, cards=[*stake.cards, *offered[:count]])
        outcome = totals.outcome_of(content, replace(test, stakes=stakes))
        if outcome.verdict == "tie":
            outcome = RULES[test.rule or ""].break_tie(referee, outcome)
        if outcome.verdict == ("failed" if place else "passed"):
            for card in offered[:count]:
                decks.take(referee, owners[card], card)
                stake.cards.append(card)
            return


def show(referee: BoardReferee, test: CardTest) -> None:
    for stake in test.stakes:
        referee.reveal(stake.side)
        if stake.source == "hand":
            seat, opening, backing = _face_down(referee, test, stake)
            for each in backing:
                decks.take(referee, seat, each)
            stake.cards += [opening, *backing]
        elif card := decks.draw(referee, MAGIC if stake.source == MAGIC else stake.side):
            stake.cards.append(card)
    for place in range(len(test.stakes) if test.rule and referee.play.archenemy_mode else 0):
        _add_lent_cards(referee, test, place)
    test.is_shown = True
    if not (test.rule and referee.state.bot_decides):
        referee.tell(CardsShown(purpose=test.purpose, stakes=stake_summaries(referee, test)))


def clear(referee: BoardReferee, test: CardTest) -> None:
    """Take a test off the table. Cards that were never shown go back to their hands."""
    referee.state.tests.remove(test)
    for stake in test.stakes:
        if stake.source == "hand" and not test.is_shown:
            seat, opening, _ = _face_down(referee, test, stake)
            decks.give(referee, seat, opening)
        for card in stake.cards:
            decks.discard(referee, stake.side, card)
