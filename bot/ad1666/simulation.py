"""A scenario of Anno Domini 1666, played by random legal reports."""

import json
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from bot.simulator import Simulation, Simulator
from content.ad1666.shipped import shipped_ad1666


def simulate(
    asked: Simulation,
    *,
    by_post: Annotated[bool, typer.Option("--by-post", help="Play a scenario on its map.")] = False,
    bot_decides: Annotated[
        bool, typer.Option("--bot-decides", help="Play it on its map, by the house rules.")
    ] = False,
) -> None:
    """Play a scenario and print the report. It exits with 1 if any game did not finish."""
    # Imported here, because every command loads this module for its options.
    from rules.ad1666.draft.settings import BOT, PLAYERS
    from rules.ad1666.games import simulation
    from rules.ad1666.games.archenemy import ArchenemyGame
    from rules.ad1666.games.scenario import ScenarioGame

    content, scenario, games = shipped_ad1666(), asked.subject, asked.games
    game = (ArchenemyGame if scenario in content.archenemy_scenario else ScenarioGame)(content)
    numbers = track(range(games), "Playing", console=Console(stderr=True))
    by_post, decides = by_post or bot_decides, BOT if bot_decides else PLAYERS
    outcomes = [
        simulation.play(game, scenario, f"{asked.seed}/{number}", by_post=by_post, decides=decides)
        for number in numbers
    ]
    report = simulation.report(scenario, outcomes)
    if asked.as_json:
        typer.echo(json.dumps(report))
    else:
        wins, endings = report["wins"], (f"{k} {n}" for k, n in report["endings"].items())
        typer.echo(f"{games} games, {report['finished']} finished, {report['moves']} moves")
        typer.echo(f"Red won {wins['red']}, blue {wins['blue']}. Draws: {report['draws']}.")
        typer.echo(f"Endings: {', '.join(endings)}")
    if report["finished"] < games:
        raise typer.Exit(1)


class ScenarioSimulator(Simulator):
    """Plays any scenario that needs no campaign, by its id."""

    run = staticmethod(simulate)

    def subjects(self) -> list[str]:
        return [each.id for each in shipped_ad1666().standalone_scenarios]
