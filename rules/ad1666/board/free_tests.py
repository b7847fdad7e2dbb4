"""Tests that have no rule: those that players call freely, and whose outcome they declare."""

from content.ad1666.fight_schema import ATTRIBUTES, Attribute
from rules.ad1666.archenemy import complications
from rules.ad1666.board.card_tests import clear, stake_summaries
from rules.ad1666.fight import calling
from rules.ad1666.fight.calling import stake_for
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_events import (
    CardTestCalled,
    DeclaredResult,
    NotReinforced,
    ResultDeclared,
)
from rules.ad1666.model.board_state import COMPLICATION, INITIATIVE, MELEE, CardTest, Stake
from rules.ad1666.model.context import NOBODY, ask_option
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


def _attribute_for(board: Board, purpose: str) -> Attribute | None:
    rules = board.content.fight_rules
    named = {MELEE: rules.melee_attribute, "shot": rules.shot_attribute}
    return named.get(purpose) or next((each for each in ATTRIBUTES if each == purpose), None)


def call_for_test(board: Board, ask: Ask) -> BoardEffect:
    board.require_play(or_closing=not board.play.turn_is_over)
    require(board.state.phase in ("actions", "melee", "end") and board.placed)
    require(not board.state.bot_decides and len(board.state.tests) < _MOST_OPEN)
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
    # Only in a melee is it known what the other side answers with.
    for stake in stakes[: None if purpose == MELEE else 1]:
        tester = board.figure[stake.figure or ""]
        terms = calling.general_terms(board, tester, _attribute_for(board, purpose))
        stake.terms = [term for term in terms if term.cause != "equipment"]

    def effect(referee: BoardReferee) -> None:
        referee.tell(
            CardTestCalled(purpose=purpose, figure=figure.tag, other=target.tag if target else None)
        )
        calling.begin(referee, purpose, stakes, referee.me)
        if purpose in ATTACKS:
            clock.end_peace(referee, "attack")

    return effect


def undecided(board: Board, seat: int) -> list[Stake]:
    """Where a seat has yet to say whether it reinforces."""
    shown = (test for test in board.state.tests if test.is_shown and not test.rule)
    return [s for test in shown for s in test.stakes if s.seat == seat and not s.stands]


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
    return test.is_shown and not test.rule and settled and is_own_test


def stand(board: Board, ask: Ask) -> BoardEffect:
    board.require_play(or_closing=True)
    waiting = undecided(board, board.me)
    unsettled = (c for c in board.state.tests if not _can_declare(board, c))
    require(any(stake is each for c in unsettled for stake in c.stakes for each in waiting))
    return decline_to_reinforce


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


def owing(test: CardTest, last_mover: int) -> set[int]:
    """The seats that a test waits for once it is shown."""
    declarer = test.stakes[0].seat if test.purpose == COMPLICATION else last_mover
    return {stake.seat for stake in test.stakes if not stake.stands} or {declarer}
