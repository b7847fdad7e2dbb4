"""Tests: first cards face down, shown together, reinforced, and the outcome declared.

Nothing here adds cards up. The players do that by their rulebook.
"""

from rules.ad1666.archenemy import complications
from rules.ad1666.archenemy.turn import EVENT_HAND_LIMIT
from rules.ad1666.board import decks
from rules.ad1666.board.board import Board, BoardReferee, Effect
from rules.ad1666.board.state import COMPLICATION, INITIATIVE, MAGIC, MELEE, TOP, Contest, Stake
from rules.ad1666.scenario import consequences
from rules.ad1666.scenario.scene import NOBODY, tag
from rules.ad1666.scenario.situation import SIDES, Figure, enemy_of
from rules.core.asking import NO, YES, Ask, require

AIMED = (MELEE, "shot", "spell", "charisma", "other")
PURPOSES = (
    *AIMED[:-1],
    "morale",
    "agility",
    "strength",
    "senses",
    "intelligence",
    "stealth",
    "other",
)
PASSED, FAILED, TIE = "passed", "failed", "tie"
ATTACKS = (MELEE, "shot")
_MOST_OPEN = 20
_MODIFIERS = range(-6, 13)


def begin(
    steward: BoardReferee, purpose: str, stakes: list[Stake], caller: int | None = None
) -> None:
    post = steward.post
    post.contests_begun += 1
    post.contests.append(Contest(post.contests_begun, purpose, stakes, caller))
    if purpose in ATTACKS:
        consequences.end_peace(steward, "attack")


def stake_for(board: Board, figure: Figure, against: Stake | None = None) -> Stake:
    """A neutral's cards are played by whoever is not testing against it."""
    side = figure.side or (enemy_of(against.side) if against else board.my_side)
    return Stake(side, board.controller(figure) if figure.side else board.voice_of(side), figure.id)


def begin_initiative(steward: BoardReferee) -> None:
    begin(steward, INITIATIVE, [Stake(side, steward.voice_of(side)) for side in SIDES])


def call_for_test(board: Board, ask: Ask) -> Effect:
    board.require_play(or_closing=not board.now.turn_is_over)
    require(board.post.phase in ("actions", "melee", "end") and board.placed)
    require(len(board.post.contests) < _MOST_OPEN)
    purpose, active = ask.one("purpose", PURPOSES), board.active
    is_attacking = purpose in ATTACKS and active and active.side == board.side
    able = sorted(board.placed, key=lambda each: (each is not active, each.side != board.side))
    figure = board.figure[
        ask.one("tester", (each.id for each in able[: 1 if is_attacking else None]))
    ]
    stakes = [stake_for(board, figure)]
    others = [each for each in board.placed if each is not figure and each.side != stakes[0].side]
    targets = (*(each.id for each in others if purpose in AIMED), NOBODY)
    target = board.figure.get(ask.one("target", targets))
    if target and (purpose == MELEE or ask.whether("opposed")):
        stakes.append(stake_for(board, target, against=stakes[0]))

    def effect(steward: BoardReferee) -> None:
        steward.tell("test_called", purpose=purpose, figure=figure, other=target)
        begin(steward, purpose, stakes, steward.me)

    return effect


def engaged(board: Board) -> dict[str, tuple[Figure, Figure]]:
    """Each red and blue figure side by side."""
    ground = board.ground
    return {
        f"{red.id}.{blue.id}": (red, blue)
        for red in board.placed
        if red.side == "red" and red.can_act
        for beside in [ground.beside(board.square_of(red))]
        for blue in board.enemies_of(red)
        if blue.can_act and board.square_of(blue) in beside
    }


def name_melees(board: Board, ask: Ask) -> Effect:
    """All at once, so that each player answers them in one visit."""
    board.require_phase("melee")
    pairs = engaged(board)
    fought = ask.some("melees", pairs, ticked=())

    def effect(steward: BoardReferee) -> None:
        steward.post.phase, steward.post.melees_are_named = "end", True
        steward.tell("melees", count=len(fought))
        for red, blue in (pairs[key] for key in fought):
            steward.tell("test_called", purpose=MELEE, figure=red, other=blue)
            begin(steward, MELEE, [stake_for(steward, red), stake_for(steward, blue)])

    return effect


def _is_due(board: Board, contest: Contest, stake: Stake) -> bool:
    """The Team sees what the Archenemy summons before it plays for the initiative."""
    waits = board.now.hunt and contest.purpose == INITIATIVE and not contest.stakes[0].source
    return not stake.source and not (waits and stake.side == "blue")


def to_play(board: Board, seat: int) -> list[tuple[Contest, Stake]]:
    return [
        (contest, stake)
        for contest in board.post.contests
        for stake in contest.stakes
        if stake.seat == seat and _is_due(board, contest, stake)
    ]


def undecided(board: Board, seat: int) -> list[Stake]:
    """Where a seat has yet to say whether it reinforces."""
    shown = (contest for contest in board.post.contests if contest.is_shown)
    return [s for contest in shown for s in contest.stakes if s.seat == seat and not s.stands]


def require_ready_to_play(board: Board) -> None:
    decks.require_free_hand(board)
    hunt = board.now.hunt
    require(not (hunt and board.side == "red" and hunt.held > EVENT_HAND_LIMIT))


def lay_down(steward: BoardReferee, contest: Contest, stake: Stake, card: str) -> None:
    """A card from a deck is drawn only when it is shown, so not even its player has seen it."""
    steward.post.is_card_phase = False
    stake.source = card if card in (TOP, MAGIC) else "hand"
    if stake.source == "hand":
        decks.take(steward, stake.seat, card)
        steward.known.private[stake.seat].face_down[contest.id] = card
    steward.tell("laid_down", seat=stake.seat, source=stake.source)


def play_card(board: Board, ask: Ask) -> Effect:
    require_ready_to_play(board)
    waiting = to_play(board, board.me)
    require(waiting)
    # The field names its test, so that a card meant for one is never played for the next.
    contest, stake = waiting[0]
    figure = board.figure.get(stake.figure or "")
    cards = (*board.mine.hand, TOP, *[MAGIC] * (contest.purpose == "spell"))
    card = ask.one(f"first_card.{contest.id}", cards, always=True)
    spends = bool(figure and figure.experience and ask.whether("experience"))

    def effect(steward: BoardReferee) -> None:
        if figure and spends:
            figure.experience, stake.experience = figure.experience - 1, True
            steward.tell("experience_spent", figure=figure, left=figure.experience)
        lay_down(steward, contest, stake, card)

    return effect


def summary(board: Board, contest: Contest) -> dict[str, object]:
    stakes = [
        {
            "side": stake.side,
            "figure": tag(board.figure[stake.figure]) if stake.figure else None,
            "played": list(stake.cards),
            "modifier": stake.modifier,
            "experience": stake.experience,
        }
        for stake in contest.stakes
    ]
    return {"purpose": contest.purpose, "stakes": stakes}


def _face_down(steward: BoardReferee, contest: Contest, stake: Stake) -> tuple[int, str]:
    """It may have been laid by a teammate who has since conceded."""
    private = steward.known.private
    seat = next(s for s in steward.seats_of(stake.side) if contest.id in private[s].face_down)
    return seat, private[seat].face_down.pop(contest.id)


def show(steward: BoardReferee, contest: Contest) -> None:
    for stake in contest.stakes:
        steward.reveal(stake.side)
        if stake.source == "hand":
            stake.cards.append(_face_down(steward, contest, stake)[1])
        elif card := decks.draw(steward, MAGIC if stake.source == MAGIC else stake.side):
            stake.cards.append(card)
    contest.is_shown = True
    steward.tell("cards_shown", **summary(steward, contest))


def _ask_own_stake(board: Board, ask: Ask, *, shown: bool) -> tuple[Contest, Stake]:
    stakes = {
        str(contest.id): (contest, stake)
        for contest in board.post.contests
        for stake in contest.stakes
        if stake.side == board.side and (contest.is_shown or not shown)
    }
    return stakes[ask.one("contest", stakes)]


def reinforce(board: Board, ask: Ask) -> Effect:
    """Open to teammates too. The other side may then answer."""
    decks.require_free_hand(board)
    require(board.mine.hand)
    contest, stake = _ask_own_stake(board, ask, shown=True)
    cards = ask.some("added", board.mine.hand, 1, ticked=())

    def effect(steward: BoardReferee) -> None:
        steward.journal.reveal(steward.me)
        for card in cards:
            decks.take(steward, steward.me, card)
        stake.cards += cards
        for each in contest.stakes:
            each.stands = each is stake and (stake.stands or stake.seat == steward.me)
        figure = steward.figure.get(stake.figure or "")
        steward.tell("reinforced", seat=steward.me, figure=figure, played=list(cards))

    return effect


def hold_back(steward: BoardReferee) -> None:
    for stake in undecided(steward, steward.me):
        stake.stands = True
    steward.tell("stood", seat=steward.me)


def _can_declare(board: Board, contest: Contest) -> bool:
    """Declaring is also a way of saying that one reinforces no further."""
    is_own_test = contest.purpose != COMPLICATION or contest.stakes[0].seat == board.seat
    settled = all(stake.stands or stake.seat == board.seat for stake in contest.stakes)
    return contest.is_shown and settled and is_own_test


def stand(board: Board, ask: Ask) -> Effect:
    board.require_play(or_closing=True)
    waiting = undecided(board, board.me)
    unsettled = (c for c in board.post.contests if not _can_declare(board, c))
    require(any(stake is each for c in unsettled for stake in c.stakes for each in waiting))
    return hold_back


def set_modifier(board: Board, ask: Ask) -> Effect:
    board.require_play(or_closing=True)
    _, stake = _ask_own_stake(board, ask, shown=False)
    modifier = ask.number("test_modifier", _MODIFIERS)

    def effect(steward: BoardReferee) -> None:
        stake.modifier = modifier
        figure = steward.figure.get(stake.figure or "")
        steward.tell("modified", figure=figure, side=stake.side, count=modifier)

    return effect


def clear(steward: BoardReferee, contest: Contest) -> None:
    """Cards that were never shown go back to their hands."""
    steward.post.contests.remove(contest)
    for stake in contest.stakes:
        if stake.source == "hand" and not contest.is_shown:
            decks.give(steward, *_face_down(steward, contest, stake))
        for card in stake.cards:
            decks.discard(steward, stake.side, card)


def declare(board: Board, ask: Ask) -> Effect:
    board.require_play(or_closing=True)
    ready = {str(each.id): each for each in board.post.contests if _can_declare(board, each)}
    contest = ready[ask.one("contest", ready)]
    sides = [stake.side for stake in contest.stakes]
    verdict = ask.one(f"verdict.{contest.id}", (*sides, TIE) if sides[1:] else (PASSED, FAILED))
    passed = ask.given(passed=YES if verdict == PASSED else NO)
    follows = complications.take_test(board, passed) if contest.purpose == COMPLICATION else None

    def effect(steward: BoardReferee) -> None:
        steward.tell("declared", verdict=verdict, **summary(steward, contest))
        clear(steward, contest)
        if contest.purpose == INITIATIVE and verdict != TIE:
            steward.now.initiative = "red" if verdict == "red" else "blue"
            steward.now.progress += 1
        if follows:
            follows(steward)

    return effect


def owing(board: Board, clerk: int) -> set[int]:
    seats: set[int] = set()
    for contest in board.post.contests:
        if not contest.is_shown:
            seats |= {stake.seat for stake in contest.stakes if _is_due(board, contest, stake)}
            continue
        declarer = contest.stakes[0].seat if contest.purpose == COMPLICATION else clerk
        seats |= {stake.seat for stake in contest.stakes if not stake.stands} or {declarer}
    return seats
