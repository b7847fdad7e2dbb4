"""What comes of a test that has a rule.

Where the bot decides, its outcome is applied at once. Where the players do, it is proposed to the
side that it goes against, and any change is put to the other side.
"""

from dataclasses import replace

from content.ad1666.scenario_schema import Side
from rules.ad1666.board import card_tests
from rules.ad1666.board.all_rules import RULES
from rules.ad1666.fight import cards, totals
from rules.ad1666.fight.calling import TARGET, TestRule
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_state import INITIATIVE, MELEE, CardTest, Proposal
from rules.ad1666.model.fight_events import CardTestSettled, Hit, OutcomeChanged, Sum
from rules.ad1666.model.play_state import Figure, enemy_of
from rules.ad1666.model.sums import Outcome, Verdict
from rules.core.asking import Ask, require

FUMBLED = "fumbled"
_MARGINS, _WOUNDS = range(1, 7), range(13)


def _rule_of(test: CardTest) -> TestRule:
    return RULES[test.rule or ""]


def target_of(board: Board, test: CardTest) -> Figure | None:
    """The figure at which an unopposed test is aimed, if any."""
    return None if test.stakes[1:] else board.figure.get(test.subject.get(TARGET, ""))


def worked_out(board: Board, test: CardTest) -> Outcome:
    outcome = totals.outcome_of(board.content, test)
    return _rule_of(test).break_tie(board, outcome) if outcome.verdict == "tie" else outcome


def result_of(board: Board, test: CardTest, outcome: Outcome) -> CardTestSettled:
    """A test's result as it would be told."""
    content, target = board.content, target_of(board, test)
    sums = tuple(
        Sum(
            stake.side,
            board.figure[stake.figure].tag if stake.figure else None,
            tuple(stake.cards),
            cards.value_of(content, stake.cards[0]) if stake.cards else 0,
            tuple(totals.terms_with(content, stake, stake.cards)),
        )
        for stake in test.stakes
    )
    blows = _rule_of(test).blows(board, test, outcome)
    return CardTestSettled(
        purpose=test.purpose,
        sums=sums,
        verdict=outcome.verdict,
        difficulty=tuple(test.difficulty),
        target=target.tag if target else None,
        hits=tuple(Hit(board.figure[b.victim].tag, b.wounds, b.terms) for b in blows),
        is_changed=bool(test.proposal and test.proposal.is_changed),
    )


def _settle(referee: BoardReferee, test: CardTest, outcome: Outcome) -> None:
    referee.tell(result_of(referee, test, outcome))
    card_tests.clear(referee, test)
    _rule_of(test).apply(referee, test, outcome)


def _goes_against(board: Board, test: CardTest, outcome: Outcome) -> Side:
    """The side that is asked. Where nobody loses by it, that is one which is here already."""
    first, target = test.stakes[0], target_of(board, test)
    if outcome.verdict == "tie":
        return board.side or first.side
    has_loser = test.stakes[1:] or first.modifier or (target and target.side != first.side)
    return enemy_of(first.side) if outcome.passed and has_loser else first.side


def propose(referee: BoardReferee, test: CardTest, to: Side | None = None) -> None:
    outcome = worked_out(referee, test)
    test.proposal = Proposal(outcome, to or _goes_against(referee, test, outcome))


def settle_next(referee: BoardReferee) -> bool:
    """Show one test whose cards are all down, with what follows. Say whether there was one."""
    ready = (t for t in referee.state.tests if not t.is_shown and all(s.source for s in t.stakes))
    if (test := next(ready, None)) is None:
        return False
    card_tests.show(referee, test)
    if test.rule and referee.state.bot_decides:
        _settle(referee, test, worked_out(referee, test))
    elif test.rule:
        propose(referee, test)
    return True


def answering_seat(board: Board, test: CardTest, side: Side) -> int:
    """The seat that a proposal to a side waits for."""
    target = target_of(board, test)
    other = board.controller(target) if target and target.side == side else board.lead_seat(side)
    return next((stake.seat for stake in test.stakes if stake.side == side), other)


def is_void(board: Board, test: CardTest) -> bool:
    """Whether play has ended under a test with a rule, or the target of its shot has gone."""
    target = target_of(board, test) if test.purpose == "shot" else None
    return board.play.stage != "play" or (target is not None and target.place != "board")


def accept_initiative(board: Board, ask: Ask) -> BoardEffect:
    """Accept the initiative as the cards alone give it, for a player who is away."""
    require(board.mine.orders.never_reinforces and board.state.last_mover != board.seat)
    require(not board.seats_left(board.my_side)[1:])
    for test in board.state.tests:
        is_plain = test.proposal and not test.proposal.is_changed
        require(test.purpose == INITIATIVE and is_plain)
        require(not any(stake.modifier for stake in test.stakes))
    return accept(board, ask)


def accept(board: Board, ask: Ask) -> BoardEffect:
    """Accept every outcome that is proposed to this side."""
    board.require_play()
    mine = [t for t in board.state.tests if t.proposal and t.proposal.awaits == board.side]
    require(mine)

    def effect(referee: BoardReferee) -> None:
        for test in mine:
            testers = (referee.figure[stake.figure] for stake in test.stakes if stake.figure)
            is_on = all(each.place == "board" for each in testers) and not is_void(referee, test)
            if test.proposal and is_on:
                _settle(referee, test, test.proposal.outcome)

    return effect


def _ask_verdict(ask: Ask, test: CardTest) -> Outcome:
    first, *other = (stake.side for stake in test.stakes)
    named: dict[str, Verdict] = {"passed": "passed", "failed": "failed", FUMBLED: "failed"}
    if other:
        named = {first: "passed", other[0]: "failed", "tie": "tie"}
    answer = ask.one(f"verdict.{test.id}", named)
    verdict = named[answer]
    if other and verdict != "tie" and test.purpose not in (MELEE, INITIATIVE):
        margin = ask.number("margin", _MARGINS)
    else:
        margin = 0 if verdict == "tie" else 1
    fumbles = (answer == FUMBLED, *(False for _ in other))
    return Outcome(verdict, -margin if verdict == "failed" else margin, fumbles)


def change(board: Board, ask: Ask) -> BoardEffect:
    """Put another outcome in a proposal's place, for the other side to answer."""
    board.require_play()
    proposed = {str(test.id): test for test in board.state.tests if test.proposal}
    test = proposed[ask.one("contest", proposed)]
    outcome = _ask_verdict(ask, test)
    if _rule_of(test).blows(board, test, outcome):
        outcome = replace(outcome, wounds=ask.number("dealt", _WOUNDS))

    def effect(referee: BoardReferee) -> None:
        test.proposal = Proposal(outcome, enemy_of(referee.my_side), is_changed=True)
        referee.tell(OutcomeChanged(referee.me, purpose=test.purpose))

    return effect
