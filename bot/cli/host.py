"""`tablewarden setup`, `doctor`, `backup`, `restore`, `check` and `verify`.

Those that need discord.py import it themselves, so that the others do not wait for it.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import verifying
from bot.config import StartFailed, load_config
from bot.store import backups, files


@contextmanager
def one_line_failures() -> Iterator[None]:
    try:
        yield
    except StartFailed as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None


def setup() -> None:
    """Ask for the bot's token, check it, save it in .env, and print the invite link."""
    from bot.cli import token_setup

    typer.echo(
        "1. Open https://discord.com/developers/applications and choose New Application.\n"
        "2. On its Bot page, choose Reset Token, and copy the token."
    )
    token = token_setup.tidied(typer.prompt("3. Paste it here (it stays hidden)", hide_input=True))
    with one_line_failures():
        application = token_setup.application_of(token)
        token_setup.save_token(token)
        typer.echo(f"That is {application.name}'s token. It is saved in .env, in this folder.")
        if load_config().token.get_secret_value() != token:
            typer.echo("Another DISCORD_TOKEN is set in the environment, and wins. Remove it.")
    typer.echo(f"Invite the bot to your server with:\n{token_setup.invite_link(application)}")
    typer.echo("Then start it, from this folder, with: tablewarden run")


def doctor() -> None:
    """Check the database, the backups and the way to Discord, and say how to mend any fault."""
    from bot.cli.doctor import CHECKS

    with one_line_failures():
        config, is_well = load_config(), True
    for name, look in CHECKS.items():
        try:
            typer.echo(f"ok    {name}: {look(config)}")
        except StartFailed as error:
            typer.echo(f"FAULT {name}: {error}")
            is_well = False
    raise typer.Exit(0 if is_well else 1)


def backup(
    file: Annotated[
        Path | None, typer.Argument(help="A new file, or a folder; by default the backups' folder.")
    ] = None,
) -> None:
    """Copy the database to one file. It works while the bot runs."""
    with one_line_failures():
        config = load_config()
        target = file or files.made_folder(config.backups)
        if target.is_dir():
            target /= backups.name_at("manual", time.time())
        backups.back_up(config.database, target)
    typer.echo(target)


def restore(
    file: Annotated[list[Path], typer.Argument(help="A backup, or all the parts of one.")],
) -> None:
    """Replace the database with a backup, keeping the old one aside. Stop the bot first."""
    from bot.cli.restoring import restore_backup
    from bot.launch import sole_use

    with one_line_failures():
        config = load_config()
        with sole_use(config.database):
            kept = restore_backup(file, config)
    typer.echo(f"Restored {config.database}." + (f" What it held is in {kept}." if kept else ""))


def check(
    file: Annotated[
        list[Path] | None, typer.Argument(help="A backup or its parts, in place of the database.")
    ] = None,
) -> None:
    """Check the database and its archives, and that every live game loads and offers a move."""
    from bot.cli import checking

    with one_line_failures():
        games, faults = checking.check(*file or [load_config().database])
        if faults:
            raise StartFailed("\n".join(faults))
    typer.echo(f"The database is sound, and every open game ({games}) can go on.")


def verify(
    file: Annotated[
        Path, typer.Argument(help="From /game export, /game verify or /event shuffle.")
    ],
    posted_hash: Annotated[
        str | None, typer.Option("--hash", help="The hash that was posted when the game began.")
    ] = None,
) -> None:
    """Check a game's draws offline, and exit with 1 if they do not hold."""
    with one_line_failures():
        typer.echo(verifying.verify(file, posted_hash))
