"""A scenario of Anno Domini 1666, played by computers or by random legal reports."""

import json
from enum import StrEnum
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track

from bot.simulator import Simulation, Simulator
from content.ad1666.shipped import shipped_ad1666


class Level(StrEnum):
    """The choices of `--red` and `--blue`."""

    IDLE = "idle"
    RANDOM = "random"
    EASY = "easy"
    NORMAL = "normal"


def _play(asked: Simulation, levels: dict[str, str], *, by_post: bool) -> dict[str, Any]:
    # Imported here, because every command loads this module for its options.
    from rules.ad1666.games import computer_games, simulation

    scenario, seed = asked.subject, asked.seed
    game = simulation.game_for(shipped_ad1666(), scenario)
    numbers = track(range(asked.games), "Playing", console=Console(stderr=True))
    if not levels:
        outcomes = [
            simulation.play(game, scenario, f"{seed}/{n}", by_post=by_post) for n in numbers
        ]
        return simulation.report(scenario, outcomes)
    players = {side: computer_games.computer(game, level) for side, level in levels.items()}
    played = [computer_games.play(game, scenario, players, seed, n) for n in numbers]
    return computer_games.report(scenario, played) | {"levels": levels}


def _show(report: dict[str, Any]) -> None:
    wins, endings = report["wins"], (f"{k} {n}" for k, n in report["endings"].items())
    typer.echo(f"{report['games']} games, {report['finished']} finished, {report['moves']} moves")
    typer.echo(f"Red won {wins['red']}, blue {wins['blue']}. Draws: {report['draws']}.")
    typer.echo(f"Endings: {', '.join(endings)}")
    if "levels" in report:
        typer.echo("Main goal met: red {red}, blue {blue}.".format_map(report["main_goal"]))
        typer.echo("Turns: {least} to {most}, median {median}.".format_map(report["turns"]))


def simulate(
    asked: Simulation,
    *,
    by_post: Annotated[bool, typer.Option("--by-post", help="Play a scenario on its map.")] = False,
    red: Annotated[
        Level | None, typer.Option(help="The computer that plays red, on the map.")
    ] = None,
    blue: Annotated[
        Level | None, typer.Option(help="The computer that plays blue, on the map.")
    ] = None,
) -> None:
    """Play a scenario and print the report. It exits with 1 if any game did not finish."""
    levels = {side: level.value for side, level in (("red", red), ("blue", blue)) if level}
    if len(levels) == 1:
        raise typer.BadParameter(
            f"name a level for {'blue' if red else 'red'} too", param_hint="--red and --blue"
        )
    report = _play(asked, levels, by_post=by_post)
    if asked.as_json:
        typer.echo(json.dumps(report))
    else:
        _show(report)
    if report["finished"] < asked.games:
        raise typer.Exit(1)


class ScenarioSimulator(Simulator):
    """Plays any scenario that needs no campaign, by its id."""

    exclusive_options = ("red", "blue")
    run = staticmethod(simulate)

    def subjects(self) -> list[str]:
        return [each.id for each in shipped_ad1666().standalone_scenarios]
