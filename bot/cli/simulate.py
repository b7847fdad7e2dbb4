"""The command's options."""

from pathlib import Path
from typing import Annotated

import typer

from bot.ad1666 import simulation as scenarios
from bot.imperium import simulation as imperium
from bot.imperium.simulation import Level, Mode
from content.imperium.schema import MOST_PLAYERS


def simulate(
    subject: Annotated[str, typer.Argument(help="imperium, or a scenario's id, such as zasadzka.")],
    games: Annotated[int, typer.Option(min=1, help="How many games.")] = 200,
    players: Annotated[int, typer.Option(min=2, max=MOST_PLAYERS, help="Seats at each table.")] = 2,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    level: Annotated[Level, typer.Option(help="How well the computers play.")] = Level.NORMAL,
    mode: Annotated[
        Mode | None, typer.Option(help="A duel for two, else a free-for-all, if left out.")
    ] = None,
    late_life: Annotated[
        bool, typer.Option(help="Give later seats their extra life (house).")
    ] = True,
    pack: Annotated[Path | None, typer.Option(help="A pack of your own cards.")] = None,
    by_post: Annotated[bool, typer.Option("--by-post", help="Play a scenario on its map.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Let computers play Imperium, or play a scenario by random legal reports.

    Only --games, --seed, --by-post and --json bear on a scenario.
    """
    if subject == "imperium":
        imperium.simulate(
            games, players, seed, level, mode, pack, late_life=late_life, as_json=as_json
        )
    elif pack:
        raise typer.BadParameter("a pack holds Imperium's cards", param_hint="--pack")
    else:
        scenarios.simulate(subject, games, seed, by_post=by_post, as_json=as_json)
