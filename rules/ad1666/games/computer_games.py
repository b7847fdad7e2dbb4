"""Scenarios played by computers on both sides, to measure their strength and the balance."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from statistics import median_low
from typing import Any

from rules.ad1666.draft.settings import BOT, POST
from rules.ad1666.games import simulation
from rules.ad1666.games.simulation import MOST_MOVES, SimulatedGame
from rules.ad1666.model.board_events import Activated
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import SIDES
from rules.ad1666.play import main_goals
from rules.core import lobby
from rules.core.contract import AnyGame, Options, SetUp
from rules.core.journal import Journal
from rules.core.prompts import Action

# Chooses a move from a seat's view and a seed of its own.
Player = Callable[[Any, bytes], Action]


@dataclass(frozen=True, slots=True)
class ComputerGame(SimulatedGame):
    """How one game between computers went. Each mapping is by side."""

    turns: int
    activations: Mapping[str | None, int]
    factions: Mapping[str, str]
    met_main_goal: tuple[str, ...]


def computer(game: AnyGame, level: str) -> Player:
    return lambda view, seed: game.computer_move(view, level, seed)


def _options(game: AnyGame, scenario: str, number: int) -> Options:
    """The lobby's defaults where the bot decides. The Team takes each of its sizes in turn."""
    chosen = {"scenario": scenario, "play": POST, "decides": BOT}
    for team in (each for each in game.settings(chosen) if each.name == "team"):
        chosen["team"] = team.offered[number % len(team.offered)]
    return lobby.options(game, chosen)


def play(
    game: AnyGame, scenario: str, players: Mapping[str, Player], seed: int, number: int
) -> ComputerGame:
    """Play one game of a run from the lobby on, with a player for each side."""
    label, options = f"{seed}/{scenario}/{number}", _options(game, scenario, number)
    own_seed = sha256(f"players/{label}".encode()).digest()
    journal: Journal[Any] = Journal(sha256(f"draws/{label}".encode()).digest())
    state, moves = game.set_up(SetUp(game.seat_count(options), options), journal), 0
    while moves < MOST_MOVES and (awaited := game.awaited(state)):
        seat, moves = awaited[0], moves + 1
        player = players[game.entrants(state)[seat].team]
        action = player(game.view(state, seat), own_seed + moves.to_bytes(4))
        game.apply(state, seat, action, journal)
    result, entrants, play = game.result(state), game.entrants(state), state.play
    return ComputerGame(
        result,
        entrants[result.winners[0]].team if result and result.winners else None,
        moves,
        turns=play.turn if play else 0,
        activations=Counter(e.figure.side for e in journal.told if isinstance(e, Activated)),
        factions={each.team: each.faction for each in entrants},
        met_main_goal=(
            main_goals.met_by(PlayContext(game.content, play, None, state.secrets))
            if result
            else ()
        ),
    )


def report(scenario: str, outcomes: Sequence[ComputerGame]) -> dict[str, Any]:
    """The report of random games, with the main goals and the games' length."""
    turns = [each.turns for each in outcomes]
    return simulation.report(scenario, outcomes) | {
        "main_goal": {side: sum(side in each.met_main_goal for each in outcomes) for side in SIDES},
        "turns": {"least": min(turns), "median": median_low(turns), "most": max(turns)},
        "activations": sum(sum(each.activations.values()) for each in outcomes),
    }
