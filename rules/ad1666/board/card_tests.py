"""Tests: first cards face down, shown together, reinforced, and the outcome declared.

Nothing here adds cards up. The players do that by their rulebook.
"""

from rules.ad1666.archenemy import complications
from rules.ad1666.archenemy.turn import EVENT_HAND_LIMIT
from rules.ad1666.board import decks
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_events import (
    CardLaidDown,
    CardsShown,
    CardTestCalled,
    DeclaredResult,
    MeleesNamed,
    ModifierSet,
    NotReinforced,
    Reinforced,
    ResultDeclared,
    StakeSummary,
)
from rules.ad1666.model.board_state import (
    COMPLICATION,
    INITIATIVE,
    MAGIC,
    MELEE,
    TOP,
    CardTest,
    Stake,
)
from rules.ad1666.model.context import NOBODY, ask_option
from rules.ad1666.model.play_state import SIDES, Figure, enemy_of
from rules.ad1666.model.scenario_events import ExperienceSpent
from rules.ad1666.scenario import clock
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
PASSED: DeclaredResult = "passed"
FAILED: DeclaredResult = "failed"
TIE: DeclaredResult = "tie"
ATTACKS = (MELEE, "shot")
_MOST_OPEN = 20
_MODIFIERS = range(-6, 13)


def begin(
    referee: BoardReferee, purpose: str, stakes: list[Stake], caller: int | None = None
) -> None:
    state = referee.state
    state.tests_begun += 1
    state.tests.append(CardTest(state.tests_begun, purpose, stakes, caller))
    if purpose in ATTACKS:
        clock.end_peace(referee, "attack")


def stake_for(board: Board, figure: Figure, against: Stake | None = None) -> Stake:
    """A figure's side of a test.

    A neutral's cards are played by whoever is not testing against it.
    """
    side = figure.side or (enemy_of(against.side) if against else board.my_side)
    return Stake(
        side, board.controller(figure) if figure.side else board.lead_seat(side), figure.id
    )


def begin_initiative(referee: BoardReferee) -> None:
    begin(referee, INITIATIVE, [Stake(side, referee.lead_seat(side)) for side in SIDES])


def call_for_test(board: Board, ask: Ask) -> BoardEffect:
    board.require_play(or_closing=not board.play.turn_is_over)
    require(board.state.phase in ("actions", "melee", "end") and board.placed)
    require(len(board.state.tests) < _MOST_OPEN)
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

    def effect(referee: BoardReferee) -> None:
        referee.tell(
            CardTestCalled(purpose=purpose, figure=figure.tag, other=target.tag if target else None)
        )
        begin(referee, purpose, stakes, referee.me)

    return effect


def engaged(board: Board) -> dict[str, tuple[Figure, Figure]]:
    """Each pair of a red and a blue figure side by side, by the answer that names it."""
    ground = board.ground
    return {
        f"{red.id}.{blue.id}": (red, blue)
        for red in board.placed
        if red.side == "red" and red.can_act
        for beside in [ground.beside(board.square_of(red))]
        for blue in board.enemies_of(red)
        if blue.can_act and board.square_of(blue) in beside
    }


def name_melees(board: Board, ask: Ask) -> BoardEffect:
    """Name the turn's melees all at once, so that each player answers them in one visit."""
    board.require_phase("melee")
    pairs = engaged(board)
    fought = ask.some("melees", pairs, ticked=())

    def effect(referee: BoardReferee) -> None:
        referee.state.phase, referee.state.melees_are_named = "end", True
        referee.tell(MeleesNamed(len(fought)))
        for red, blue in (pairs[key] for key in fought):
            referee.tell(CardTestCalled(purpose=MELEE, figure=red.tag, other=blue.tag))
            begin(referee, MELEE, [stake_for(referee, red), stake_for(referee, blue)])

    return effect


def _is_due(board: Board, test: CardTest, stake: Stake) -> bool:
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
        if stake.seat == seat and _is_due(board, test, stake)
    ]


def undecided(board: Board, seat: int) -> list[Stake]:
    """Where a seat has yet to say whether it reinforces."""
    shown = (test for test in board.state.tests if test.is_shown)
    return [s for test in shown for s in test.stakes if s.seat == seat and not s.stands]


def require_ready_to_play(board: Board) -> None:
    decks.require_free_hand(board)
    mode = board.play.archenemy_mode
    require(not (mode and board.side == "red" and mode.held > EVENT_HAND_LIMIT))


def lay_down(referee: BoardReferee, test: CardTest, stake: Stake, card: str) -> None:
    """Play a first card face down.

    A card from a deck is drawn only when it is shown, so not even its player has seen it.
    """
    referee.state.is_card_phase = False
    stake.source = TOP if card == TOP else MAGIC if card == MAGIC else "hand"
    if stake.source == "hand":
        decks.take(referee, stake.seat, card)
        referee.known.private[stake.seat].face_down[test.id] = card
    referee.tell(CardLaidDown(seat=stake.seat, source=stake.source))


def play_card(board: Board, ask: Ask) -> BoardEffect:
    require_ready_to_play(board)
    waiting = to_play(board, board.me)
    require(waiting)
    # The field names its test, so that a card meant for one is never played for the next.
    test, stake = waiting[0]
    figure = board.figure.get(stake.figure or "")
    decks_on_offer = (TOP, MAGIC) if test.purpose == "spell" else (TOP,)
    cards = (*board.mine.hand, *decks_on_offer)
    card = ask.one(f"first_card.{test.id}", cards, always=True)
    spends = bool(figure and figure.experience and ask.whether("experience"))

    def effect(referee: BoardReferee) -> None:
        if figure and spends:
            figure.experience, stake.experience = figure.experience - 1, True
            referee.tell(ExperienceSpent(figure.tag, left=figure.experience))
        lay_down(referee, test, stake, card)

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
        )
        for stake in test.stakes
    )


def _face_down(referee: BoardReferee, test: CardTest, stake: Stake) -> tuple[int, str]:
    """Take back a side's face-down card, with the seat that laid it, which may
    since have conceded.
    """
    private = referee.known.private
    seat = next(s for s in referee.seats_of(stake.side) if test.id in private[s].face_down)
    return seat, private[seat].face_down.pop(test.id)


def show(referee: BoardReferee, test: CardTest) -> None:
    for stake in test.stakes:
        referee.reveal(stake.side)
        if stake.source == "hand":
            stake.cards.append(_face_down(referee, test, stake)[1])
        elif card := decks.draw(referee, MAGIC if stake.source == MAGIC else stake.side):
            stake.cards.append(card)
    test.is_shown = True
    referee.tell(CardsShown(purpose=test.purpose, stakes=stake_summaries(referee, test)))


def _ask_own_stake(board: Board, ask: Ask, *, shown: bool) -> tuple[CardTest, Stake]:
    stakes = {
        str(test.id): (test, stake)
        for test in board.state.tests
        for stake in test.stakes
        if stake.side == board.side and (test.is_shown or not shown)
    }
    return stakes[ask.one("contest", stakes)]


def reinforce(board: Board, ask: Ask) -> BoardEffect:
    """Add cards to a test, as teammates may too. The other side may then answer."""
    decks.require_free_hand(board)
    require(board.mine.hand)
    test, stake = _ask_own_stake(board, ask, shown=True)
    cards = ask.some("added", board.mine.hand, 1, ticked=())

    def effect(referee: BoardReferee) -> None:
        referee.journal.reveal(referee.me)
        for card in cards:
            decks.take(referee, referee.me, card)
        stake.cards += cards
        for each in test.stakes:
            each.stands = each is stake and (stake.stands or stake.seat == referee.me)
        figure = referee.figure.get(stake.figure or "")
        referee.tell(
            Reinforced(seat=referee.me, figure=figure.tag if figure else None, played=cards)
        )

    return effect


def decline_to_reinforce(referee: BoardReferee) -> None:
    for stake in undecided(referee, referee.me):
        stake.stands = True
    referee.tell(NotReinforced(referee.me))


def _can_declare(board: Board, test: CardTest) -> bool:
    """Whether this seat may declare a test's outcome, which also says that it reinforces no
    further.
    """
    is_own_test = test.purpose != COMPLICATION or test.stakes[0].seat == board.seat
    settled = all(stake.stands or stake.seat == board.seat for stake in test.stakes)
    return test.is_shown and settled and is_own_test


def stand(board: Board, ask: Ask) -> BoardEffect:
    board.require_play(or_closing=True)
    waiting = undecided(board, board.me)
    unsettled = (c for c in board.state.tests if not _can_declare(board, c))
    require(any(stake is each for c in unsettled for stake in c.stakes for each in waiting))
    return decline_to_reinforce


def set_modifier(board: Board, ask: Ask) -> BoardEffect:
    board.require_play(or_closing=True)
    _, stake = _ask_own_stake(board, ask, shown=False)
    modifier = ask.number("test_modifier", _MODIFIERS)

    def effect(referee: BoardReferee) -> None:
        stake.modifier = modifier
        figure = referee.figure.get(stake.figure or "")
        referee.tell(
            ModifierSet(figure=figure.tag if figure else None, side=stake.side, count=modifier)
        )

    return effect


def clear(referee: BoardReferee, test: CardTest) -> None:
    """Take a test off the table. Cards that were never shown go back to their hands."""
    referee.state.tests.remove(test)
    for stake in test.stakes:
        if stake.source == "hand" and not test.is_shown:
            decks.give(referee, *_face_down(referee, test, stake))
        for card in stake.cards:
            decks.discard(referee, stake.side, card)


def declare(board: Board, ask: Ask) -> BoardEffect:
    board.require_play(or_closing=True)
    ready = {str(each.id): each for each in board.state.tests if _can_declare(board, each)}
    test = ready[ask.one("contest", ready)]
    sides = [stake.side for stake in test.stakes]
    results: list[DeclaredResult] = [*sides, TIE] if sides[1:] else [PASSED, FAILED]
    verdict = ask_option(ask, f"verdict.{test.id}", results)
    passed = ask.given(passed=YES if verdict == PASSED else NO)
    follows = complications.take_test(board, passed) if test.purpose == COMPLICATION else None

    def effect(referee: BoardReferee) -> None:
        referee.tell(
            ResultDeclared(
                purpose=test.purpose, stakes=stake_summaries(referee, test), verdict=verdict
            )
        )
        clear(referee, test)
        if test.purpose == INITIATIVE and verdict != TIE:
            referee.play.initiative = "red" if verdict == "red" else "blue"
            referee.play.progress += 1
        if follows:
            follows(referee)

    return effect


def owing(board: Board, last_mover: int) -> set[int]:
    """The seats that the open tests are waiting for."""
    seats: set[int] = set()
    for test in board.state.tests:
        if not test.is_shown:
            seats |= {stake.seat for stake in test.stakes if _is_due(board, test, stake)}
            continue
        declarer = test.stakes[0].seat if test.purpose == COMPLICATION else last_mover
        seats |= {stake.seat for stake in test.stakes if not stake.stands} or {declarer}
    return seats
