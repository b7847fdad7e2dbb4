"""The events of the tests that the bot adds up, and of weapons."""

from dataclasses import dataclass

from content.ad1666.scenario_schema import Side
from rules.ad1666.model.event_parts import FigureEvent, FigureTag, SeatEvent
from rules.ad1666.model.sums import Term, Verdict
from rules.core.events import Event


@dataclass(frozen=True, slots=True)
class Sum:
    """One side's total: what its first card is worth, and all that is added."""

    side: Side
    figure: FigureTag | None
    played: tuple[str, ...]
    worth: int
    terms: tuple[Term, ...]

    @property
    def total(self) -> int:
        return self.worth + sum(term.value for term in self.terms)


@dataclass(frozen=True, slots=True)
class Hit:
    """A blow, as the log keeps it."""

    victim: FigureTag
    wounds: int
    terms: tuple[Term, ...]


class CardTestSettled(Event, kind="settled"):
    """A test's whole result. Its verdict is from the first sum's side."""

    purpose: str
    sums: tuple[Sum, ...]
    verdict: Verdict
    difficulty: tuple[Term, ...] = ()
    target: FigureTag | None = None
    hits: tuple[Hit, ...] = ()
    # The players have put it in the place of what the totals give.
    is_changed: bool = False


class OutcomeChanged(SeatEvent, kind="outcome_changed"):
    purpose: str


class Reloaded(FigureEvent, kind="reloaded"):
    weapon: str


FightEvent = CardTestSettled | OutcomeChanged | Reloaded
