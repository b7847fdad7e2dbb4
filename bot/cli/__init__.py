"""The `tablewarden` command."""

import json
import logging
from importlib.util import find_spec
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from bot import logs
from bot.cli import host as host
from bot.cli.pack import app as pack_commands
from bot.cli.simulate import simulate
from bot.config import StartFailed, load_config
from bot.store.overview import all_games

app = typer.Typer(
    help="A Discord game master for Anno Domini 1666 and Imperium.",
    no_args_is_help=True,
    add_completion=False,
    # Typer's own tracebacks can print local variables, and one of them is the token.
    pretty_exceptions_enable=False,
)
app.command()(simulate)
app.add_typer(pack_commands, name="pack")
for command in (host.setup, host.doctor, host.backup, host.restore, host.check, host.verify):
    app.command()(command)


@app.command()
def run(
    or_demo: Annotated[
        bool, typer.Option("--or-demo", help="Without a token, start the demo instead of failing.")
    ] = False,
) -> None:
    """Connect to Discord with DISCORD_TOKEN, keeping games in TABLEWARDEN_DB."""
    from bot import launch

    with host.one_line_failures():
        config = load_config()
        if or_demo and not config.token.get_secret_value():
            typer.echo("No DISCORD_TOKEN in the environment or in .env, so this is the demo.")
            demo()
        else:
            logs.start(logging.INFO, config.token.get_secret_value())
            launch.run(config, typer.echo)


@app.command()
def demo(
    port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, help="The port to serve on; any free one if left out."),
    ] = None,
) -> None:
    """Try the bot in your browser, on a simulated Discord and a throwaway database."""
    with host.one_line_failures():
        if find_spec("simcord") is None:
            raise StartFailed(
                'The demo is an extra. In the project\'s folder: pip install ".[demo]"'
            )
        from bot.demo import preview

        logs.start(logging.WARNING)
        preview.run(port, typer.echo)


@app.command()
def games(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """List the stored games. It works while the bot runs."""
    with host.one_line_failures():
        found = all_games(load_config().database)
    if as_json:
        typer.echo(json.dumps(found))
        return
    table = Table("id", "kind", "status", "moves")
    for game in found:
        table.add_row(*map(str, game.values()))
    Console().print(table)
