"""A scenario of Anno Domini 1666, played by random legal reports."""

import json

import typer
from rich.console import Console
from rich.progress import track

from content import shipped
from rules.ad1666.games import simulation
from rules.ad1666.games.archenemy import ArchenemyGame
from rules.ad1666.games.scenario import ScenarioGame


def simulate(scenario: str, games: int, seed: int, *, by_post: bool, as_json: bool) -> None:
    """Exits with 1 if any game did not finish."""
    content = shipped.ad1666()
    game = (ArchenemyGame if scenario in content.archenemy_scenario else ScenarioGame)(content)
    ids = [each.id for each in content.standalone_scenarios]
    if scenario not in ids:
        known = ", ".join(("imperium", *ids))
        raise typer.BadParameter(f"choose one of: {known}", param_hint="SUBJECT")
    numbers = track(range(games), "Playing", console=Console(stderr=True))
    outcomes = [
        simulation.play(game, scenario, f"{seed}/{number}", by_post=by_post) for number in numbers
    ]
    report = simulation.report(scenario, outcomes)
    if as_json:
        typer.echo(json.dumps(report))
    else:
        wins, endings = report["wins"], (f"{k} {n}" for k, n in report["endings"].items())
        typer.echo(f"{games} games, {report['finished']} finished, {report['moves']} moves")
        typer.echo(f"Red won {wins['red']}, blue {wins['blue']}. Draws: {report['draws']}.")
        typer.echo(f"Endings: {', '.join(endings)}")
    if report["finished"] < games:
        raise typer.Exit(1)
