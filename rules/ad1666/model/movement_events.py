"""The events of moving about a board: conditions, being seen, and what stands in the way."""

from typing import Literal

from rules.ad1666.model.event_parts import FigureEvent, FigureTag

Condition = Literal["prone", "stunned", "unconscious"]


class ConditionBegan(FigureEvent, kind="condition_began"):
    condition: Condition


class ConditionEnded(FigureEvent, kind="condition_ended"):
    condition: Condition


class Seen(FigureEvent, kind="seen"):
    # The watcher.
    other: FigureTag


class MoveStopped(FigureEvent, kind="move_stopped"):
    """A failed test ends a move."""

    square: str


MovementEvent = ConditionBegan | ConditionEnded | Seen | MoveStopped
