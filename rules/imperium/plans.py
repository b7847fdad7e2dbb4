"""Queueing a turn while waiting, and playing it when the turn comes.

A plan is rehearsed on a match imagined from its player's view, so that queueing tells them nothing.
"""

from collections.abc import Iterable, Iterator, Sequence

from content.imperium.schema import ImperiumContent
from rules.core.draws import Audience
from rules.core.prompts import Action
from rules.core.reasons import MoveNotOffered, MoveNotYourTurn
from rules.core.refusal import Reason, Refusal
from rules.imperium import events, moves, reasons
from rules.imperium.choices import OPTIONAL
from rules.imperium.events import ImperiumJournal
from rules.imperium.state import Match, Plan, PlanFault, StoppedPlan
from rules.imperium.steps import verbs_for
from rules.imperium.view import MatchView, imagine, view_of

_ANSWERS = ("choose", "decline", "strike")
_FAULTS: dict[type[Reason], PlanFault] = {
    reasons.BadOpponent: PlanFault.OPPONENT_OUT,
    reasons.BadSquare: PlanFault.SQUARE_TAKEN,
    reasons.BadTargets: PlanFault.TARGETS_CHANGED,
    reasons.DecideFirst: PlanFault.TARGETS_CHANGED,
    reasons.SoldOut: PlanFault.SOLD_OUT,
}


class _RehearsalJournal(ImperiumJournal):
    """The journal of a rehearsal. It draws nothing, since nobody knows yet what would come."""

    def deal(
        self, purpose: str, pile: Iterable[str], count: int, audience: Audience = None
    ) -> list[str]:
        return []


def _perform(
    content: ImperiumContent, match: Match, action: Action, journal: ImperiumJournal
) -> None:
    """Apply a queued action, allowing for questions that have come up or gone away since."""
    turn = match.turn
    while (
        turn.steps
        and turn.steps[0].kind in OPTIONAL
        and action.verb not in verbs_for(turn.steps[0])
    ):
        moves.apply(content, match, Action("decline"), journal)
    if match.result is None and (turn.steps or action.verb not in _ANSWERS):
        moves.apply(content, match, action, journal)


def _aims(journal: ImperiumJournal) -> tuple[str, ...]:
    """List what happened to which troop where, with the forced choices that no action records."""
    on_troops = (event for event in journal.told if isinstance(event, events.TroopEvent))
    return tuple(f"{event.kind} {event.card} {event.place}" for event in on_troops)


def _rehearse(
    content: ImperiumContent, view: MatchView, actions: Sequence[Action]
) -> tuple[Match, ImperiumJournal]:
    """Play queued actions on a match imagined from the view."""
    match, journal = imagine(view), _RehearsalJournal(b"")
    for action in actions:
        _perform(content, match, action, journal)
    return match, journal


def _outcome_if_unchanged(content: ImperiumContent, view: MatchView, plan: Plan) -> Match | None:
    """The plan's outcome, if it is legal and still does to troops what its player meant."""
    try:
        match, journal = _rehearse(content, view, plan.actions)
    except Refusal:
        return None
    return match if _aims(journal) == plan.aims else None


def rehearsal(content: ImperiumContent, view: MatchView) -> MatchView | None:
    """The view as the seat's plan would leave it, or None if the plan no longer holds."""
    assert view.plan is not None
    match = _outcome_if_unchanged(content, view, view.plan)
    return None if match is None else view_of(content, match, view.seat)


def diagnose(content: ImperiumContent, view: MatchView, plan: Plan) -> StoppedPlan:
    """Find the first move of a plan that no longer holds. If all do, it is only unfinished."""
    match, journal = imagine(view), _RehearsalJournal(b"")
    for at, action in enumerate(plan.actions):
        try:
            _perform(content, match, action, journal)
        except Refusal as refusal:
            fault = _FAULTS.get(type(refusal.reasons[0]), PlanFault.CARDS_CHANGED)
            return StoppedPlan(plan.actions, fault, at)
        aims = _aims(journal)
        missed = len(aims) < len(plan.aims) and events.NoTarget in map(type, journal.told)
        if missed or aims != plan.aims[: len(aims)]:
            return StoppedPlan(plan.actions, PlanFault.TARGETS_CHANGED, at)
    fault = PlanFault.UNFINISHED if _aims(journal) == plan.aims else PlanFault.TARGETS_CHANGED
    return StoppedPlan(plan.actions, fault, len(plan.actions))


def walk(content: ImperiumContent, view: MatchView) -> Iterator[tuple[MatchView, Action]]:
    """Each action of a plan that holds, with the table as it would be just before."""
    assert view.plan is not None
    match = imagine(view)
    for action in view.plan.actions:
        if match.result is None and (match.turn.steps or action.verb not in _ANSWERS):
            yield view_of(content, match, view.seat), action
        _perform(content, match, action, _RehearsalJournal(b""))


def apply(
    content: ImperiumContent, match: Match, seat: int, action: Action, journal: ImperiumJournal
) -> None:
    """Begin, extend, shorten, drop or follow a seat's plan.

    It takes the actions of a waiting player, and of an acting one who still has a plan.
    """
    player, acting = match.players[seat], seat == match.turn.seat
    plan = player.plan
    if plan is None:
        if action.verb != "plan" or player.hand is None:
            raise Refusal(MoveNotYourTurn())
        player.plan = Plan()
        journal.tell(events.PlanBegun(seat=seat), (seat,))
    elif action.verb == "unplan":
        player.plan = None
        journal.tell(events.PlanDropped(seat=seat), (seat,))
    elif acting and action.verb == "follow":
        _follow(content, match, plan, journal)
    elif not acting and plan.actions and action.verb == "step_back":
        player.plan = _shortened(content, view_of(content, match, seat), plan)
        journal.tell(events.PlanShortened(seat=seat), (seat,))
    elif acting or plan.ready:
        raise Refusal(MoveNotOffered())
    else:
        player.plan = _extended(content, view_of(content, match, seat), plan, action)
        told = events.PlanReady(seat) if player.plan.ready else events.PlanExtended(seat)
        journal.tell(told, (seat,))


def _extended(content: ImperiumContent, view: MatchView, plan: Plan, action: Action) -> Plan:
    """The plan with one more action, which is refused unless it is legal in a rehearsal."""
    match, journal = _outcome_if_unchanged(content, view, plan), _RehearsalJournal(b"")
    if match is None or match.result is not None:
        raise Refusal(MoveNotOffered())
    moves.apply(content, match, action, journal)
    ready = action.verb == "end" or match.result is not None
    return Plan((*plan.actions, action), ready, plan.aims + _aims(journal))


def _shortened(content: ImperiumContent, view: MatchView, plan: Plan) -> Plan:
    """The plan without its last action. What is left stays broken if it was."""
    actions = plan.actions[:-1]
    try:
        aims = _aims(_rehearse(content, view, actions)[1])
    except Refusal:
        aims = plan.aims
    return Plan(actions, False, aims if aims == plan.aims[: len(aims)] else plan.aims)


def _follow(content: ImperiumContent, match: Match, plan: Plan, journal: ImperiumJournal) -> None:
    """Play a queued turn, for as long as all the rest of it holds.

    So none of a broken plan is played, unless it is a secret, such as a trap, that breaks it.
    """
    turn, left = match.turn, plan
    match.players[turn.seat].plan = None
    while left.ready and left.actions and match.result is None:
        view = view_of(content, match, turn.seat)
        if _outcome_if_unchanged(content, view, left) is None:
            break
        if left is plan:
            journal.reveal(turn.seat)
            journal.tell(events.PlanFollowed(seat=turn.seat))
            journal.post_table()
        done = _aims(_rehearse(content, view, left.actions[:1])[1])
        _perform(content, match, left.actions[0], journal)
        left = Plan(left.actions[1:], True, left.aims[len(done) :])
    if match.turn is turn and match.result is None:
        turn.plan_failed = bool(plan.actions)
        if left.actions:
            turn.stopped_plan = diagnose(content, view_of(content, match, turn.seat), left)
        journal.tell(events.PlanDropped(seat=turn.seat), (turn.seat,))
