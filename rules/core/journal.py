"""What an action leaves behind: events, draws, and whose secrets it showed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from rules.core.draws import Audience, Draw, LaterSeed, draw_at, index_at, seed_at

# In an event's data: the seats to ping about it, whether or not they are to move.
NOTIFY = "notify"


@dataclass(slots=True)
class Event:
    """Something that happened, as data. Stored logs hold these, so a kind is never removed."""

    kind: str
    data: dict[str, Any]
    audience: Audience = None

    def is_known_to(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


class Journal:
    """The rules' only way to tell, draw or reveal. One is made for each action."""

    __slots__ = ("_later", "_seed", "draws", "events", "position", "revealed", "table_due")

    def __init__(self, seed: bytes, position: int = 0, later: Sequence[LaterSeed] = ()) -> None:
        self._seed, self._later = seed, later
        self.position = position
        self.events: list[Event] = []
        self.draws: list[Draw] = []
        self.revealed: set[int] = set()
        self.table_due = False

    def tell(self, kind: str, audience: Audience = None, /, **data: object) -> None:
        self.events.append(Event(kind, data, audience))

    def draw(self, purpose: str, pile: Iterable[str], audience: Audience = None) -> str:
        seed = seed_at(self._seed, self._later, self.position)
        draw = draw_at(seed, self.position, purpose, pile, audience)
        self.position += 1
        self.draws.append(draw)
        return draw.drawn

    def deal(
        self, purpose: str, pile: Iterable[str], count: int, audience: Audience = None
    ) -> list[str]:
        """Draw `count` without replacement. A pile with no more than that is taken whole."""
        left = sorted(pile)
        if len(left) <= count:
            return left
        dealt, seed = [], seed_at(self._seed, self._later, self.position)
        # Not through `draw`, which would sort the pile again for every card.
        for position in range(self.position, self.position + count):
            candidates = tuple(left)
            card = left.pop(index_at(seed, position, len(left)))
            self.draws.append(Draw(position, purpose, candidates, card, audience))
            dealt.append(card)
        self.position += count
        return dealt

    def reveal(self, owner: int) -> None:
        """Declare that more people now know something that `owner` kept secret."""
        self.revealed.add(owner)

    def post_table(self) -> None:
        """Ask for the table to be posted once this action is stored."""
        self.table_due = True

    @property
    def notified(self) -> set[int]:
        return {seat for event in self.events for seat in event.data.get(NOTIFY, ())}

    def is_barrier(self, actor: int | None) -> bool:
        """Whether the actor may have learnt something. Showing one's own card teaches nothing."""
        return bool(self.draws or self.revealed - {actor})
