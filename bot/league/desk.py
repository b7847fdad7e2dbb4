"""What the organiser's round screen needs of a league or a tournament."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from typing import Protocol, TypeVar

from bot.caller import Caller
from rules.core.reasons import MoveNotOffered
from rules.core.refusal import Refusal
from rules.league.overview import HoldUp, Overview, Preview, Remedy
from rules.league.rounds import Nudged, Pair, RoundTakenBack


class RoundDesk(ABC):
    """One ledger's rounds, in one organiser's hands.

    A change is asked for only if the `overview` or the `preview` offers it, and only of a desk
    that `RoundDesks.changing` gave.
    """

    @abstractmethod
    def overview(self) -> Overview: ...

    @abstractmethod
    async def write(self, fact: Nudged | RoundTakenBack) -> None: ...

    @abstractmethod
    async def extend(self, seconds: int, held: HoldUp | None) -> None:
        """Put off one hold-up's date, or with None the round's."""

    @abstractmethod
    async def remedy(self, held: HoldUp, remedy: Remedy) -> None: ...

    # Only for a ledger whose organiser has a say in the pairings.

    def preview(self) -> Preview:
        """Draw the next round. It runs in a thread."""
        raise Refusal(MoveNotOffered())

    async def pair(self, pairs: Sequence[Pair], seconds: int | None, drawn: Sequence[Pair]) -> None:
        raise Refusal(MoveNotOffered())

    async def fit_in(self, pair: tuple[int, int]) -> None:
        """Add the overview's late pair to the round."""
        raise Refusal(MoveNotOffered())


DeskT_co = TypeVar("DeskT_co", bound=RoundDesk, covariant=True)


class RoundDesks(Protocol[DeskT_co]):
    """The service that opens a ledger's desk. It refuses anybody but an organiser."""

    async def load(self, caller: Caller, ledger_id: int) -> DeskT_co: ...

    def changing(self, caller: Caller, ledger_id: int) -> AbstractAsyncContextManager[DeskT_co]: ...
