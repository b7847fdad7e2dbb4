"""Whole matches between computers, through the same contract and views as live play."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256

from rules.core import lobby
from rules.core.contract import Options, Result, SetUp
from rules.core.journal import Journal
from rules.core.prompts import Action
from rules.imperium.events import ImperiumJournal
from rules.imperium.game import Imperium
from rules.imperium.state import Ending, Match
from rules.imperium.view import MatchView

# A player is given its view and a seed of its own.
Player = Callable[[MatchView, bytes], Action]


def computer(game: Imperium, level: str) -> Player:
    return lambda view, seed: game.computer_move(view, level, seed)


@dataclass(slots=True)
class MatchSummary:
    """What a simulated match came to. Players are numbered by their place in the turn order."""

    result: Result
    rounds: int
    turns: int
    first_out: int | None
    bought: set[str]


def _round_of_first_out(match: Match) -> int:
    """The first round that ended with somebody out, in a match in which somebody is."""
    return next((ended for ended, lives in enumerate(match.history) if 0 in lives), match.round)


def play(game: Imperium, set_up: SetUp, players: Sequence[Player], label: str) -> MatchSummary:
    """Play one match, which the same label repeats exactly."""
    seed, own_seed = sha256(label.encode()).digest(), sha256(f"players {label}".encode()).digest()
    # Nothing reads it, so one journal serves the whole match.
    journal: ImperiumJournal = Journal(seed)
    match = game.set_up(set_up, journal)
    seated = dict(zip(match.order, players, strict=True))
    turns, moves, bought = 0, 0, set()
    while awaited := game.awaited(match):
        (seat,), moves = awaited, moves + 1
        action = seated[seat](game.view(match, seat), own_seed + moves.to_bytes(4))
        game.apply(match, seat, action, journal)
        if action.verb == "draw":
            turns += 1
        elif action.verb == "buy":
            bought.add(action.one("card"))
    assert match.result is not None
    winners = tuple(map(match.order.index, match.result.winners))
    first_out = _round_of_first_out(match) if game.out(match) else None
    return MatchSummary(Result(match.result.ending, winners), match.round, turns, first_out, bought)


def table_for(game: Imperium, chosen: Options) -> SetUp:
    """The set-up of a match with these options, and the defaults for the rest."""
    options = lobby.options(game, chosen)
    return SetUp(game.seat_count(options), options)


def report(game: Imperium, seats: int, outcomes: Sequence[MatchSummary]) -> dict[str, object]:
    """Summarise many matches, as `tablewarden simulate` prints them."""
    games = len(outcomes)
    wins = Counter(place for each in outcomes for place in each.result.winners)
    bought = Counter(card for each in outcomes for card in each.bought)
    first_outs = sorted(each.first_out for each in outcomes if each.first_out)
    return {
        "games": games,
        "finished": games,
        "players": seats,
        "player_turns": sum(each.turns for each in outcomes),
        "wins_by_seat": [wins[place] for place in range(seats)],
        "draws": sum(not each.result.winners for each in outcomes),
        "median_rounds": _median(sorted(each.rounds for each in outcomes)),
        "hit_round_limit": sum(each.result.ending == Ending.ROUND_LIMIT for each in outcomes),
        "earliest_first_out": first_outs[0] if first_outs else None,
        "median_first_out": _median(first_outs) if first_outs else None,
        "bought": {card: bought[card] / games for card in game.content.card},
    }


def _median(ordered: Sequence[int]) -> float:
    # Not `statistics.median`: that module brings in the global random generator.
    return (ordered[(len(ordered) - 1) // 2] + ordered[len(ordered) // 2]) / 2
