"""Computers play Imperium against one another, to test a set of cards."""

import json
import time
from enum import StrEnum
from pathlib import Path
from typing import Any

import typer
from rich.console import Console
from rich.markup import escape
from rich.progress import track
from rich.table import Table

from bot.cli.pack import checked, content_of
from content import shipped
from content.imperium.schema import ImperiumContent
from content.languages import Language
from content.packs.tables import IMPERIUM
from rules.core.refusal import Refusal
from rules.imperium import simulation
from rules.imperium.game import Imperium
from rules.imperium.setup import typed_options


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Mode(StrEnum):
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
        table.add_row(
            escape(card.name.en), f"{card.cost}{'*' * card.is_house('cost')}", f"{share:.1%}"
        )
    console.print(table)


def simulate(
    games: int,
    players: int,
    seed: int,
    level: Level,
    mode: Mode | None,
    pack: Path | None,
    *,
    late_life: bool,
    as_json: bool,
) -> None:
    content = content_of(checked(pack, Language.EN, IMPERIUM)) if pack else shipped.imperium()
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
    numbers = track(range(games), "Playing", console=Console(stderr=True))
    outcomes = [simulation.play(game, table, seated, f"{seed}/{number}") for number in numbers]
    report = simulation.report(game, players, outcomes) | {
        "cpu_seconds": round(time.process_time() - started, 4)
    }
    if as_json:
        typer.echo(json.dumps(report))
    else:
        _show(content, report)
