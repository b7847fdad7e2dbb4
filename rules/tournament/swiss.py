"""Pairing a round: by lot at first, and then those on like points who have not met."""

from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import sha256

from rules.core.asking import require
from rules.league.pairing import Cost, best_pairs, round_seed
from rules.league.rounds import Pair, RoundOpened
from rules.tournament.reasons import TournamentNoPairing
from rules.tournament.standings import standings
from rules.tournament.state import TournamentState

# Up to this many players can run out of new opponents within a few rounds, and few enough to try
# every pairing.
_SMALL_FIELD = 8

Used = set[frozenset[int | None]]


def _every_pairing(players: Sequence[int], used: Used) -> Iterator[list[Pair]]:
    """Each way to pair these without a repeat, with any bye last."""
    if len(players) % 2:
        for bye in (each for each in players if frozenset((each, None)) not in used):
            rest = [each for each in players if each != bye]
            yield from ([*pairs, (bye, None)] for pairs in _every_pairing(rest, used))
    elif not players:
        yield []
    else:
        first, *others = players
        for second in (each for each in others if frozenset((first, each)) not in used):
            rest = [each for each in others if each != second]
            yield from ([(first, second), *pairs] for pairs in _every_pairing(rest, used))


def _leaves_room(players: Sequence[int], used: Used, pairs: list[Pair], rounds: int) -> bool:
    """Whether so many more rounds could be paired after these pairs."""
    after = used | set(map(frozenset, pairs))
    following = _every_pairing(players, after)
    return rounds < 1 or any(_leaves_room(players, after, each, rounds - 1) for each in following)


def _seated(state: TournamentState, pairs: list[Pair], seed: bytes) -> tuple[Pair, ...]:
    """Give each first seat to whoever has had it less, since a scenario's sides can differ."""
    lead = Counter(table.players[0] for table in state.tables.values())
    lead.subtract(table.players[1] for table in state.tables.values())

    def claim(player: int) -> tuple[int, bytes]:
        return lead[player], sha256(seed + f"seat {player}".encode()).digest()

    return tuple(
        (second, first) if second and claim(second) < claim(first) else (first, second)
        for first, second in pairs
    )


def next_round(state: TournamentState) -> RoundOpened:
    """The next round, with the leaders at table 1. One that needs a rematch is refused.

    The bye goes to a player with the fewest points who can have it, and if possible not to a
    latecomer. The rest are paired for the least sum of the squared gaps in their points. A
    small field is kept from a pairing after which the remaining rounds could not be paired.
    """
    rows, ready = {row.player: row for row in standings(state)}, set(state.ready)
    used = {frozenset(pair) for each in state.rounds for pair in each.pairs}

    def cost(pair: Pair) -> Cost:
        (first, second), repeats = pair, int(frozenset(pair) in used)
        if second is None:
            return repeats, rows[first].points, int(not rows[first].record), 0
        return repeats, 0, 0, (rows[first].points - rows[second].points) ** 2

    def total_cost(pairs: list[Pair]) -> Cost:
        return tuple(map(sum, zip(*map(cost, pairs), strict=True)))

    number = len(state.rounds) + 1
    seed = round_seed(state.lines, number)
    players, later = [player for player in rows if player in ready], state.planned_rounds - number
    pairs = best_pairs(players, cost, seed)
    if len(players) <= _SMALL_FIELD and not _leaves_room(players, used, pairs, later):
        safe = (p for p in _every_pairing(players, used) if _leaves_room(players, used, p, later))
        pairs = min(safe, key=total_cost, default=pairs)
    require(used.isdisjoint(map(frozenset, pairs)), TournamentNoPairing())
    minutes = state.terms.minutes
    return RoundOpened(number, _seated(state, pairs, seed), minutes * 60 if minutes else None)
