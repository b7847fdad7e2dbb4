"""What the scenario gives a figure to do, and where on the map that is."""

from dataclasses import dataclass
from typing import Literal

GoalKind = Literal["deed", "visit", "take", "exit", "stop", "escort"]


@dataclass(frozen=True, slots=True)
class FigureGoal:
    """One thing worth going somewhere for.

    | Kind | The figure is to | Its subject |
    |---|---|---|
    | `deed` | make the move `verb` there | a mark, or the figure that it is done to |
    | `visit` | stand there, as in a boat or a cell | a mark |
    | `take` | pick an item up | the item |
    | `exit` | leave the board | the way out |
    | `stop`, `escort` | attack an enemy, or keep by a friend | that figure |
    """

    kind: GoalKind
    subject: str
    # Where the figure must stand. Any one of them will do, and some may be taken.
    squares: tuple[str, ...]
    verb: str = ""
    # The rule or the subject of the secret objective that it would serve.
    serves: str = ""

    @property
    def key(self) -> str:
        """Its name in controls and in stored orders."""
        return f"{self.verb if self.kind == 'deed' else self.kind}.{self.subject}"
