"""Moving about a board, in words: its events and its refusals."""

from typing import assert_never

from content.translations import N_
from render.ad1666.scenario.event_names import EventNames
from render.wording import Wording, wording_of
from rules.ad1666.model import movement_events as events
from rules.ad1666.reasons import movement as reasons

_BEGAN: dict[events.Condition, str] = {
    "prone": N_("{figure} is knocked down."),
    "stunned": N_("{figure} is stunned."),
    "unconscious": N_("{figure} falls unconscious."),
}
_ENDED: dict[events.Condition, str] = {
    "prone": N_("{figure} gets up."),
    "stunned": N_("{figure} is no longer stunned."),
    "unconscious": N_("{figure} comes round."),
}


def event_text(names: EventNames, event: events.MovementEvent) -> str:
    tr, figure = names.tr, names.figure(event.figure)
    match event:
        case events.ConditionBegan():
            return tr(_BEGAN[event.condition], figure=figure)
        case events.ConditionEnded():
            return tr(_ENDED[event.condition], figure=figure)
        case events.Seen():
            return tr("👁️ {other} sees {figure}.", other=names.figure(event.other), figure=figure)
        case events.MoveStopped():
            return tr("{figure} gets no further than {square}.", figure=figure, square=event.square)
        case _:
            assert_never(event)


@wording_of.register
def _(reason: reasons.MovementReason) -> Wording:
    match reason:
        case reasons.FigureEngaged():
            return N_("{name} cannot do that in a melee.")
        case reasons.FigureProne():
            return N_("{name} must get up first.")
        case reasons.FigureStunned():
            return N_("{name} cannot do that while stunned.")
        case reasons.FigureUnconscious():
            return N_("{name} is unconscious.")
        case reasons.NoActionLeft():
            return N_("{name} has no action left in this activation.")
        case reasons.FullActionNeeded():
            return N_("That takes a full action, and {name} has only a partial one.")
        case reasons.GuardOnlyMoves():
            return N_("{name} is on guard, and may only move.")
        case reasons.SquareTooFar():
            return N_(
                "{square} is too far. Movement points needed: {points}. {name} has at most {left}."
            )
        case reasons.SquareCutOff():
            return N_("{name} has no open way to {square}. Movement points left: {left}.")
        case reasons.WayHindered():
            return N_(
                "An enemy's zone of control, a door or a second climb stops {name} short of "
                "{square}. The nearest square within reach is {nearest}."
            )
        case reasons.KeeperGoesStraight():
            return N_(
                "{name} leads a captive, and cannot get to {square} without running or going "
                "diagonally. Movement points left: {left}."
            )
        case reasons.CannotPickLocks():
            return N_("{name} cannot pick locks.")
        case reasons.ThiefIsKnown():
            return N_("{name} needs an Inconspicuous marker to pick a pocket.")
        case _:
            assert_never(reason)
