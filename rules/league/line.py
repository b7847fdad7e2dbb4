"""One line of an append-only ledger."""

from dataclasses import dataclass
from typing import Generic, TypeVar

FactT_co = TypeVar("FactT_co", covariant=True)


# Without slots, with which early Python 3.11 cannot call an alias such as `Line[Fact]`.
@dataclass(frozen=True)
class Line(Generic[FactT_co]):
    """A fact, with who wrote it, when and why."""

    number: int
    fact: FactT_co
    # The member who wrote it; None for the bot.
    by: int | None = None
    # Seconds since 1970.
    at: int = 0
    reason: str = ""
    # The secret seed of whatever it may draw. That of a ledger's first line draws the pairings.
    seed: bytes = b""
