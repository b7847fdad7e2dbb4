"""Pairing a round: by lot at first, and then those on like points who have not met."""

from collections import Counter
from hashlib import sha256

from rules.core.asking import require
from rules.league.pairing import Cost, best_pairs, round_seed
from rules.league.rounds import Pair, RoundOpened
from rules.tournament.reasons import TournamentNoPairing
from rules.tournament.standings import standings
from rules.tournament.state import TournamentState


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
    latecomer. The rest are paired for the least sum of the squared gaps in their points.
    """
    rows, ready = {row.player: row for row in standings(state)}, set(state.ready)
    used = {frozenset(pair) for each in state.rounds for pair in each.pairs}

    def cost(pair: Pair) -> Cost:
        (first, second), repeats = pair, int(frozenset(pair) in used)
        if second is None:
            return repeats, rows[first].points, int(not rows[first].record), 0
        return repeats, 0, 0, (rows[first].points - rows[second].points) ** 2

    number = len(state.rounds) + 1
    seed = round_seed(state.lines, number)
    pairs = best_pairs([player for player in rows if player in ready], cost, seed)
    require(used.isdisjoint(map(frozenset, pairs)), TournamentNoPairing())
    minutes = state.terms.minutes
    return RoundOpened(number, _seated(state, pairs, seed), minutes * 60 if minutes else None)
