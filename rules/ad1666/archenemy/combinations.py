"""The combinations of event cards that summon minions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from rules.ad1666.model.event_deck import EventCard

# The most gold that each buys, best first. A pair buys a Thug, and nothing else.
GOLD: dict[str, int | None] = {
    "straight_flush": 8,
    "four_of_a_kind": 7,
    "full_house": 6,
    "straight": 5,
    "flush": 5,
    "three_of_a_kind": 4,
    "four_of_a_suit": 4,
    "two_pairs": 3,
    "three_of_a_suit": 3,
    "pair": None,
}
_BY_RANKS = {
    (2,): "pair",
    (3,): "three_of_a_kind",
    (4,): "four_of_a_kind",
    (2, 2): "two_pairs",
    (2, 3): "full_house",
}
_BY_SUIT = {3: "three_of_a_suit", 4: "four_of_a_suit", 5: "flush"}
_STRAIGHTS = ({"9", "10", "J", "Q", "K"}, {"10", "J", "Q", "K", "A"})


@dataclass(frozen=True, slots=True)
class Combination:
    """Cards that make one kind of combination."""

    kind: str
    cards: tuple[EventCard, ...]

    @property
    def key(self) -> str:
        return ".".join(str(card.number) for card in self.cards)


def kind_of(cards: Sequence[EventCard]) -> str | None:
    """The best combination that uses exactly these cards."""
    ranks = Counter(card.rank for card in cards)
    one_suit = len({card.suit for card in cards}) == 1
    if len(cards) == len(ranks) and ranks.keys() in _STRAIGHTS:
        return "straight_flush" if one_suit else "straight"
    return _BY_SUIT.get(len(cards)) if one_suit else _BY_RANKS.get(tuple(sorted(ranks.values())))


def find(hand: Iterable[EventCard]) -> dict[str, list[Combination]]:
    """Every combination in a hand, by its kind, the best kind first."""
    held = sorted(hand, key=lambda card: card.number)
    found: dict[str, list[Combination]] = {kind: [] for kind in GOLD}
    for size in range(2, 6):
        for cards in combinations(held, size):
            if kind := kind_of(cards):
                found[kind].append(Combination(kind, cards))
    return {kind: each for kind, each in found.items() if each}
