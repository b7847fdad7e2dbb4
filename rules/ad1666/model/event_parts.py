"""What the events of play share: a figure's tag and common first fields."""

from dataclasses import dataclass

from pydantic import model_serializer, model_validator

from content.ad1666.scenario_schema import Side
from rules.core.events import Event


@dataclass(frozen=True, slots=True)
class FigureTag:
    """Enough to name a figure in the log, whatever becomes of it. Logs store it as a list."""

    character: str
    side: Side | None
    number: int
    # The name that its player gave it in a campaign.
    name: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, stored: object) -> object:
        if isinstance(stored, list):
            return dict(zip(("character", "side", "number", "name"), stored, strict=False))
        return stored

    @model_serializer
    def _as_list(self) -> list[str | int | None]:
        stored: list[str | int | None] = [self.character, self.side, self.number]
        return [*stored, self.name] if self.name else stored


class FigureEvent(Event):
    """An event that is about one figure."""

    figure: FigureTag


class SeatEvent(Event):
    """An event that is about one player."""

    seat: int
