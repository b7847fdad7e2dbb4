"""A player's second: the computer, which they may leave to play a span of the game for them."""

from dataclasses import dataclass
from enum import StrEnum


class Span(StrEnum):
    """How much a second is to play. Stored games hold the values."""

    ACTIVATION = "activation"
    TURN = "turn"


@dataclass(frozen=True, slots=True)
class Second:
    """A second at work. It stops once `Game.spans` no longer gives this mark for its span."""

    span: Span
    mark: str
