"""What an action leaves behind: events, draws, and whose secrets it showed."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, Never

from typing_extensions import TypeVar

from rules.core.draws import Audience, Draw, LaterSeed, seed_at, take_at
from rules.core.events import NOTIFY, REPORTER, Event, StoredEvent, stored_fields

ToldT_contra = TypeVar("ToldT_contra", bound=Event, contravariant=True, default=Never)
# The first draw's position, the purpose, the sorted pile, what came out of it, and who saw that.
_Deal = tuple[int, str, tuple[str, ...], tuple[str, ...], Audience]


class Journal(Generic[ToldT_contra]):
    """The rules' only way to tell, draw or reveal. One is made for each action.

    A `Journal[DraftEvent]` takes the draft's events and no others. A bare `Journal` takes none.
    """

    __slots__ = (
        "_audiences",
        "_deals",
        "_extras",
        "_later",
        "_seed",
        "position",
        "revealed",
        "table_due",
        "told",
    )

    def __init__(self, seed: bytes, position: int = 0, later: Sequence[LaterSeed] = ()) -> None:
        self._seed, self._later = seed, later
        self.position = position
        self.told: list[Event] = []
        self._audiences: list[Audience] = []
        # What is stored beside an event's own fields, by its index in `told`.
        self._extras: dict[int, dict[str, Any]] = {}
        self._deals: list[_Deal] = []
        self.revealed: set[int] = set()
        self.table_due = False

    def tell(self, event: ToldT_contra, audience: Audience = None) -> None:
        """Record an event for the seats in `audience`, or for everybody."""
        self.told.append(event)
        self._audiences.append(audience)

    def notify(self, seats: Iterable[int], about: int = 0) -> None:
        """Ping these seats, whether or not they are to move. `about` is an index in `told`."""
        self._extras.setdefault(about, {})[NOTIFY] = list(seats)

    def name_reporter(self, seat: int | None, about: int = 0) -> None:
        """Record which seat reported an event. `about` is an index in `told`."""
        self._extras.setdefault(about, {})[REPORTER] = seat

    def is_public(self, index: int) -> bool:
        """Whether everybody was told the event at this index in `told`."""
        return self._audiences[index] is None

    def has_public_event(self, since: int = 0) -> bool:
        """Whether everybody was told something, from this index in `told` on."""
        return None in self._audiences[since:]

    @property
    def events(self) -> list[StoredEvent]:
        """What was told, in the stored form. It is made on demand, which spares simulations."""
        return [
            StoredEvent(event.kind, stored_fields(event) | self._extras.get(index, {}), audience)
            for index, (event, audience) in enumerate(zip(self.told, self._audiences, strict=True))
        ]

    @property
    def draws(self) -> list[Draw]:
        """The record of each draw, by which it is verified. It too is made on demand."""
        draws = []
        for first, purpose, pile, dealt, audience in self._deals:
            left = list(pile)
            for position, drawn in enumerate(dealt, first):
                draws.append(Draw(position, purpose, tuple(left), drawn, audience))
                left.remove(drawn)
        return draws

    def draw(self, purpose: str, pile: Iterable[str], audience: Audience = None) -> str:
        """Draw one item at random, and record the draw so that it can be verified."""
        return self._take(purpose, sorted(pile), 1, audience)[0]

    def deal(
        self, purpose: str, pile: Iterable[str], count: int, audience: Audience = None
    ) -> list[str]:
        """Draw `count` without replacement. A pile with no more than that is taken whole."""
        left = sorted(pile)
        return left if len(left) <= count else self._take(purpose, left, count, audience)

    def _take(self, purpose: str, left: list[str], count: int, audience: Audience) -> list[str]:
        first, pile = self.position, tuple(left)
        seed = seed_at(self._seed, self._later, first) if self._later else self._seed
        dealt = take_at(seed, first, left, count)
        self.position += count
        if dealt:
            self._deals.append((first, purpose, pile, tuple(dealt), audience))
        return dealt

    def reveal(self, owner: int) -> None:
        """Declare that more people now know something that `owner` kept secret."""
        self.revealed.add(owner)

    def post_table(self) -> None:
        """Ask for the table to be posted once this action is stored."""
        self.table_due = True

    @property
    def notified(self) -> set[int]:
        """The seats that this action's events ping."""
        return {seat for event in self.events for seat in event.notify}

    def is_barrier(self, actor: int | None) -> bool:
        """Whether the actor may have learnt something, so that an undo needs consent.

        Showing one's own card teaches nothing.
        """
        return bool(self._deals or self.revealed - {actor})
