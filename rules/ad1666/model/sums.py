"""What a test's total is made of, and what comes of comparing totals."""

from dataclasses import dataclass
from typing import Literal

from content.ad1666.fight_schema import Attribute

Skill = Literal["rich", "gambler", "faith", "lockpicking", "pickpocket", "inconspicuous", "alchemy"]
Circumstance = Literal[
    "difficulty",
    "range",
    "cover",
    "night",
    "fog",
    "rain",
    "height",
    "shallows",
    "support",
    "prone",
    "stunned",
    "in_melee",
    "enemies",
    "experience",
    "reinforcement",
    "margin",
    "armour",
    "parry",
    # What the players add by their own rulebook, or a scenario by a rule with no name.
    "modifier",
]
Cause = Literal[Attribute, Skill, Circumstance, "weapon", "equipment"]
# From the side of the figure that takes the test, or of the first of two.
Verdict = Literal["passed", "failed", "tie"]


@dataclass(frozen=True, slots=True)
class Term:
    """One part of a total, a difficulty or a blow."""

    cause: Cause
    value: int
    # The id of the weapon or the equipment that gives it.
    card: str = ""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a test went, for its first tester."""

    verdict: Verdict
    # Its total, less the other tester's or the difficulty. It never contradicts the verdict.
    margin: int = 0
    # For each tester, whether its opening card was a fumble.
    fumbles: tuple[bool, ...] = (False,)
    # The wounds that the players have put in the place of those worked out.
    wounds: int | None = None

    @property
    def passed(self) -> bool:
        return self.verdict == "passed"

    @property
    def fumbled(self) -> bool:
        return self.fumbles[0]


@dataclass(frozen=True, slots=True)
class Blow:
    """The wounds that a hit deals, with what they are made of."""

    victim: str
    by: str
    wounds: int
    terms: tuple[Term, ...]
