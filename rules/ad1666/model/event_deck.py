"""A channel's event deck, from one shuffle to the next."""

from dataclasses import dataclass, field

from content.ad1666.archenemy_schema import ArchenemyScenario, Complication
from content.ad1666.deck_schema import EventFaces, Suit
from content.ad1666.scenario_schema import EVENT_CARDS
from rules.ad1666.reasons.scenario import EventDeckEmpty
from rules.core.draws import Draw, LaterSeed, draw_at, seed_at
from rules.core.refusal import Refusal

_EVENT, _COMPLICATION = "event", "complication"


@dataclass(frozen=True, slots=True)
class EventCard:
    """One of the 24 event cards, with the playing card that it also shows."""

    number: int
    rank: str
    suit: Suit

    @classmethod
    def numbered(cls, number: int, faces: EventFaces) -> "EventCard":
        return cls(number, *faces.face(number))

    @property
    def is_red(self) -> bool:
        return self.suit in ("diamonds", "hearts")


@dataclass(slots=True)
class EventDeck:
    """A deck that is drawn from outside any game. Its draws can be verified from its seed."""

    seed: bytes
    draws: list[Draw] = field(default_factory=list)
    later_seeds: list[LaterSeed] = field(default_factory=list)

    @property
    def drawn(self) -> list[int]:
        """The cards that are out of the deck, in the order drawn."""
        return [int(draw.drawn) for draw in self.draws if draw.purpose == _EVENT]

    @property
    def left(self) -> list[int]:
        return sorted(set(range(1, EVENT_CARDS + 1)) - set(self.drawn))

    def draw(self) -> int:
        return self._sample(_EVENT)

    def draw_complication(self) -> int:
        """Draw a card and put it back: the book reshuffles before the next turn's complication."""
        return self._sample(_COMPLICATION)

    def _sample(self, purpose: str) -> int:
        if not self.left:
            raise Refusal(EventDeckEmpty())
        seed = seed_at(self.seed, self.later_seeds, len(self.draws))
        draw = draw_at(seed, len(self.draws), purpose, (f"{card:02}" for card in self.left))
        self.draws.append(draw)
        return int(draw.drawn)


def complication(scenario: ArchenemyScenario, card: int) -> Complication:
    return next(row for row in scenario.complications if row.cards[0] <= card <= row.cards[1])
