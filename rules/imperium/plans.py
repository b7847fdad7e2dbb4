"""Queueing a turn while waiting, and playing it when the turn comes.

A plan is rehearsed on a match imagined from its player's view, so that queueing tells them nothing.
"""

from collections.abc import Iterable, Iterator, Sequence

from content.schema.imperium import ImperiumContent
from rules.core.draws import Audience
from rules.core.journal import Journal
from rules.core.prompts import Action
from rules.core.refusal import Refusal
from rules.imperium import moves
from rules.imperium.state import Match, Plan
from rules.imperium.view import MatchView, imagine, view_of


class _Rehearsing(Journal):
    """Nobody knows yet what an effect would draw, so in a rehearsal it draws nothing."""

    def deal(
        self, purpose: str, pile: Iterable[str], count: int, audience: Audience = None
    ) -> list[str]:
        return []


def _rehearse(content: ImperiumContent, view: MatchView, actions: Sequence[Action]) -> Match:
    match = imagine(view)
    for action in actions:
        if match.result is None:
            moves.apply(content, match, action, _Rehearsing(b""))
    return match


def rehearsal(content: ImperiumContent, view: MatchView) -> MatchView | None:
    assert view.plan is not None
    try:
        return view_of(content, _rehearse(content, view, view.plan.actions), view.seat)
    except Refusal:
        return None


def walk(content: ImperiumContent, view: MatchView) -> Iterator[tuple[MatchView, Action]]:
    """Each action of a legal plan, with the table as it would be just before."""
    assert view.plan is not None
    for number, action in enumerate(view.plan.actions):
        before = _rehearse(content, view, view.plan.actions[:number])
        if before.result is None:
            yield view_of(content, before, view.seat), action


def apply(
    content: ImperiumContent, match: Match, seat: int, action: Action, journal: Journal
) -> None:
    """An action of a waiting player, or of an acting one whose plan has to be settled first."""
    player, acting = match.players[seat], seat == match.turn.seat
    plan = player.plan
    if plan is None:
        if action.verb != "plan" or player.hand is None:
            raise Refusal.because("move.not_your_turn")
        player.plan = Plan()
        journal.tell("plan_begun", (seat,), seat=seat)
    elif action.verb == "unplan":
        player.plan = None
        journal.tell("plan_dropped", (seat,), seat=seat)
    elif acting and action.verb == "follow":
        _follow(content, match, plan, journal)
    elif acting or plan.ready:
        raise Refusal.because("move.not_offered")
    else:
        actions = (*plan.actions, action)
        rehearsed = _rehearse(content, view_of(content, match, seat), actions)
        player.plan = Plan(actions, action.verb == "end" or rehearsed.result is not None)
        journal.tell("plan_ready" if player.plan.ready else "plan_grown", (seat,), seat=seat)


def _follow(content: ImperiumContent, match: Match, plan: Plan, journal: Journal) -> None:
    """Play nothing unless all is legal. A trap or a drawn card can still stop it part-way."""
    turn = match.turn
    is_legal = plan.ready and rehearsal(content, view_of(content, match, turn.seat)) is not None
    match.players[turn.seat].plan = None
    if is_legal:
        journal.reveal(turn.seat)
        journal.tell("plan_followed", seat=turn.seat)
        try:
            for action in plan.actions:
                if match.result is None:
                    moves.apply(content, match, action, journal)
        except Refusal:
            journal.post_table()
    if match.turn is turn and match.result is None:
        turn.plan_failed = plan.ready
        journal.tell("plan_dropped", (turn.seat,), seat=turn.seat)
