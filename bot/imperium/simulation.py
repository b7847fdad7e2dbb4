"""Computers play Imperium against one another, to test a set of cards."""

import json
import time
from enum import StrEnum
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.markup import escape
from rich.progress import track
from rich.table import Table

from bot.simulator import Simulation, Simulator
from content.imperium.schema import MOST_PLAYERS, ImperiumContent
from content.imperium.shipped import GAME_ID, shipped_imperium
from rules.core.refusal import Refusal


class Level(StrEnum):
    """The choices of `--level`."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Mode(StrEnum):
    """The choices of `--mode`."""

    DUEL = "duel"
    FFA = "ffa"
    COOP = "coop"


def _show(content: ImperiumContent, report: dict[str, Any]) -> None:
    console = Console(highlight=False)
    shares = ", ".join(f"{wins / report['games']:.1%}" for wins in report["wins_by_seat"])
    console.print(
        f"{report['games']} games, {report['player_turns']} turns, {report['cpu_seconds']} s"
    )
    console.print(f"Wins in turn order: {shares}. Draws: {report['draws']}.")
    console.print(
        f"Median rounds: {report['median_rounds']:g}. At the limit: {report['hit_round_limit']}."
    )
    table = Table("Card", "Cost (* house)", "Bought in")
    for key, share in sorted(report["bought"].items(), key=lambda pair: -pair[1]):
        card = content.card[key]
        cost = f"{card.cost}*" if card.is_house("cost") else str(card.cost)
        table.add_row(escape(card.name.en), cost, f"{share:.1%}")
    console.print(table)


def simulate(
    asked: Simulation,
    *,
    players: Annotated[int, typer.Option(min=2, max=MOST_PLAYERS, help="Seats at each table.")] = 2,
    level: Annotated[Level, typer.Option(help="How well the computers play.")] = Level.NORMAL,
    mode: Annotated[
        Mode | None, typer.Option(help="A duel for two, else a free-for-all, if left out.")
    ] = None,
    late_life: Annotated[
        bool, typer.Option(help="Give later seats their extra life (house).")
    ] = True,
) -> None:
    """Let computers play, and print the report."""
    # Imported here, because every command loads this module for its options.
    from rules.imperium import simulation
    from rules.imperium.game import Imperium
    from rules.imperium.setup import typed_options

    content = asked.content or shipped_imperium()
    assert isinstance(content, ImperiumContent)
    try:
        chosen = typed_options(mode, players, None, None, None) | (
            {} if late_life else {"late": "off"}
        )
    except Refusal:
        raise typer.BadParameter(
            "a duel seats 2, and co-op 4 or 6", param_hint="--players"
        ) from None
    game = Imperium(content)
    table, seated = simulation.table_for(game, chosen), [simulation.computer(game, level)] * players
    started = time.process_time()
    numbers = track(range(asked.games), "Playing", console=Console(stderr=True))
    outcomes = [
        simulation.play(game, table, seated, f"{asked.seed}/{number}") for number in numbers
    ]
    report = simulation.report(game, players, outcomes) | {
        "cpu_seconds": round(time.process_time() - started, 4)
    }
    if asked.as_json:
        typer.echo(json.dumps(report))
    else:
        _show(content, report)


class ImperiumSimulator(Simulator):
    """Plays Imperium with the shipped cards, or with a pack's."""

    takes_a_pack = True
    run = staticmethod(simulate)

    def subjects(self) -> list[str]:
        return [GAME_ID]
