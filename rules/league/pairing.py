"""The one matcher: the cheapest way to pair a field, with one bye at most and ties drawn by lot."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from itertools import combinations

from rules.league.line import Line
from rules.league.rounds import Pair

# What is wrong with a pair, worst first, none of it negative. Over the whole round, any amount of
# one part outweighs all of those after it.
Cost = tuple[int, ...]

_LOT_BYTES = 4
# The matcher's stand-in for nobody. Players' ids are line numbers, which begin at 1.
_BYE = 0


def round_seed(lines: Sequence[Line[object]], number: int) -> bytes:
    """The seed of a round's lots. It is fixed from the ledger's first line on.

    So a preview is what gets written, and taking a round back does not draw it again.
    """
    # The time stands in for the seed in a ledger whose first line has none.
    return sha256(lines[0].seed + f"round {number} {lines[0].at}".encode()).digest()


def _lot(seed: bytes, one: int, other: int) -> int:
    drawn = sha256(seed + f"{min(one, other)} {max(one, other)}".encode()).digest()
    return int.from_bytes(drawn[:_LOT_BYTES])


def _weights(costs: dict[tuple[int, int], Cost], tables: int) -> dict[tuple[int, int], int]:
    """Each cost as one number, such that the sums compare as the costs do."""
    weights = dict.fromkeys(costs, 0)
    for part in zip(*costs.values(), strict=True):
        base = max(part) * tables + 1
        weights = {pair: weights[pair] * base + n for pair, n in zip(costs, part, strict=True)}
    return weights


def best_pairs(players: Sequence[int], cost: Callable[[Pair], Cost], seed: bytes) -> list[Pair]:
    """Pair the players at the least total cost. An odd field has one bye, which comes last.

    `players` is in the order of the standings, and so are the pairs and each pair's players.
    That order never decides who meets whom.
    """
    # Imported here: it takes 19 MiB, in the search worker too, and only pairing needs it.
    from networkx import Graph, min_weight_matching

    field = [*players, _BYE] if len(players) % 2 else list(players)
    costs = {
        (one, other): (*cost((one, other or None)), _lot(seed, one, other))
        for one, other in combinations(field, 2)
    }
    graph = Graph()
    for (one, other), weight in _weights(costs, len(field) // 2).items():
        graph.add_edge(one, other, weight=weight)
    matched = {frozenset(pair) for pair in min_weight_matching(graph)}
    pairs = [(one, other or None) for one, other in costs if frozenset((one, other)) in matched]
    return sorted(pairs, key=lambda pair: pair[1] is None)


def swapped(pairs: Sequence[Pair], one: int, other: int) -> list[Pair]:
    """The pairs with two players in each other's places."""
    place = {one: other, other: one}
    return [
        (place.get(first, first), second and place.get(second, second)) for first, second in pairs
    ]


def broken_up(drawn: Sequence[Pair], pairs: Sequence[Pair]) -> tuple[Pair, ...]:
    """The drawn pairs that are not among `pairs`, in either order."""
    kept = set(map(frozenset, pairs))
    return tuple(pair for pair in drawn if frozenset(pair) not in kept)
