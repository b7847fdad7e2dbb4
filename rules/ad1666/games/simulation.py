"""Scenarios played by random legal reports, to show that none has a crash or a dead end."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from content.ad1666.schema import Ad1666Content
from rules.ad1666.draft.settings import PLAYERS
from rules.ad1666.games.archenemy import ArchenemyGame
from rules.ad1666.games.scenario import ScenarioGame
from rules.core import forms, lobby
from rules.core.contract import AnyGame, Options, Result, SetUp
from rules.core.draws import index_at
from rules.core.journal import Journal
from rules.core.prompts import Prompt

MOST_MOVES = 5000
# Some games favour these, or every figure would be gone long before the last turn.
_ONWARD = ("lock", "arrive", "complicate", "test", "end_turn")
_ONWARD_BY_POST = ("intend", "done", "accept", "end_turn")


class Chance:
    """Repeatable random choices for the players, apart from the game's own draws."""

    def __init__(self, seed: bytes) -> None:
        self._seed, self._position = seed, 0

    def choice(self, options: Sequence[Any]) -> Any:
        self._position += 1
        return options[index_at(self._seed, self._position, len(options))]


@dataclass(frozen=True, slots=True)
class SimulatedGame:
    """How one simulated game went."""

    # None if the game did not end.
    result: Result | None
    winner: str | None
    moves: int


def game_for(content: Ad1666Content, scenario: str) -> AnyGame:
    """The kind of game that plays a scenario."""
    return (ArchenemyGame if scenario in content.archenemy_scenario else ScenarioGame)(content)


def _random_options(game: AnyGame, chosen: dict[str, str], chance: Chance) -> Options:
    for setting in game.settings(chosen):
        chosen.setdefault(setting.name, chance.choice(setting.offered))
    return lobby.options(game, chosen)


def _weight(prompt: Prompt, haste: int, *, by_post: bool) -> int:
    """How likely a move is to be tried.

    By post, a turn takes dozens of moves, which random reports would otherwise cut short.
    """
    if by_post:
        return 1 if prompt.minor else haste * (24 if prompt.verb in _ONWARD_BY_POST else 6)
    return haste if prompt.verb in _ONWARD else 1


def play(
    game: AnyGame, scenario: str, seed: str, *, by_post: bool = False, decides: str = PLAYERS
) -> SimulatedGame:
    """Play one game at random.

    The lobby's options are random too, so every draft method and kind of deck is played.
    """
    chance = Chance(sha256(f"players/{seed}".encode()).digest())
    chosen = {"scenario": scenario, "play": "post" if by_post else "table", "decides": decides}
    options = _random_options(game, chosen | {"computers": "0"}, chance)
    journal = Journal(sha256(f"draws/{seed}".encode()).digest())
    state = game.set_up(SetUp(game.seat_count(options), options), journal)
    return play_on(game, state, journal, chance, by_post=by_post)


def play_on(
    game: AnyGame, state: Any, journal: Journal[Any], chance: Chance, *, by_post: bool
) -> SimulatedGame:
    """Finish a game at random, from any state."""
    haste = chance.choice((1, 3, 9))
    for moves in range(MOST_MOVES):
        if result := game.result(state):
            assert state.play is not None
            return SimulatedGame(
                result, next((state.play.sides[s] for s in result.winners), None), moves
            )
        seat = chance.choice(game.awaited(state))
        view = game.view(state, seat)
        if not (prompts := game.prompts(view)):
            break
        has_board = by_post and state.play is not None
        verb = chance.choice(
            [p.verb for p in prompts for _ in range(_weight(p, haste, by_post=has_board))]
        )
        if action := forms.fill_by_chance(
            game, view, verb, chance.choice, typed="x" if has_board else ""
        ):
            game.apply(state, seat, action, journal)
    return SimulatedGame(None, None, moves)


def report(scenario: str, outcomes: Sequence[SimulatedGame]) -> dict[str, Any]:
    finished = [each for each in outcomes if each.result]
    wins = Counter(each.winner for each in finished)
    return {
        "scenario": scenario,
        "games": len(outcomes),
        "finished": len(finished),
        "moves": sum(each.moves for each in outcomes),
        "wins": {"red": wins["red"], "blue": wins["blue"]},
        "draws": wins[None],
        "endings": dict(sorted(Counter(e.result.ending for e in outcomes if e.result).items())),
    }
