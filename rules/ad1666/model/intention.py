"""One thing that a figure could do with its activation: a walk, a deed, or both."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rules.ad1666.model.figure_goal import FigureGoal
from rules.ad1666.model.play_state import Figure
from rules.core.prompts import Action

IntentionKind = Literal[
    "goal", "door", "charge", "approach", "shoot", "reload", "get_up", "withdraw", "hold"
]


@dataclass(frozen=True, slots=True)
class Intention:
    """Where a figure would go, and what it would do there."""

    kind: IntentionKind
    # The square that it ends on, which may be its own.
    to: str
    # How likely a player is to want it, from 0 to 100. It only orders the list.
    appeal: float
    deed: Action | None = None
    # The partial actions that its walk leaves for the deed.
    keeping: int = 0
    goal: FigureGoal | None = None
    target: Figure | None = None
    # Of hitting, or of winning the melee, if top cards are played.
    chance: Fraction | None = None
    # The watch tokens that it costs.
    noise: int = 0
    # The movement points from `to` to where it is heading.
    still_to_go: int = 0

    @property
    def key(self) -> str:
        """Its name in controls."""
        if self.target:
            return f"{self.kind}.{self.target.id}{'.moving' if self.keeping else ''}"
        return self.goal.key if self.goal else self.kind
