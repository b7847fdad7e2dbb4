"""Writes docs/commands.md from the commands as they are synced, and from the command line."""

import asyncio
import os
from collections.abc import Iterator, Sequence
from enum import EnumType
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import simcord
import typer.main

from bot import create_bot
from bot.cli import app
from tools.command_tree import Node, full_name, leaves, syncs
from tools.messages import ROOT

PAGE = ROOT / "docs/commands.md"
_HEAD = """\
# Commands

`make reference` writes this page from the code. An option in **bold** is required.
"""


def _option(name: str, description: str, is_required: bool, choices: Sequence[str] = ()) -> str:
    listed = f" ({'; '.join(choices)})" if choices else ""
    name = f"**`{name}`**" if is_required else f"`{name}`"
    return f"{name}: {description.rstrip('.')}{listed}" if description else name + listed


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _slash_row(path: Sequence[Node]) -> str:
    names = [f"`/{full_name(path, locale)}`" for locale in ("en", "pl", "pt-BR")]
    options = [
        _option(
            each["name"],
            each["description"],
            each.get("required", False),
            [choice["name"] for choice in each.get("choices", [])],
        )
        for each in path[-1].get("options", [])
    ]
    return _row(names[0], path[-1]["description"], "<br>".join(options), "<br>".join(names[1:]))


def _values(annotation: Any) -> list[str]:
    members: Any = annotation if isinstance(annotation, EnumType) else []
    return [member.value for member in members]


def _terminal_rows(command: Any, name: str) -> Iterator[str]:
    for verb, below in sorted(getattr(command, "commands", {}).items()):
        yield from _terminal_rows(below, f"{name} {verb}")
    if not hasattr(command, "commands"):
        options = [
            _option(
                " / ".join(each.opts + each.secondary_opts)
                if each.opts[0].startswith("-")
                else each.name.upper(),
                each.help or "",
                each.required,
                _values(each.type_descriptor.annotation),
            )
            for each in command.params
        ]
        yield _row(f"`{name}`", " ".join(command.help.split()), "<br>".join(options))


def page(tree: list[Node]) -> str:
    lines = [_HEAD, "## In Discord\n"]
    lines += [_row("Command", "What it does", "Options", "Polish, Portuguese"), "|---|---|---|---|"]
    lines += map(_slash_row, leaves(sorted(tree, key=lambda node: node["name"])))
    lines += ["\n## On the command line\n", _row("Command", "What it does", "Options")]
    lines += ["|---|---|---|", *_terminal_rows(typer.main.get_command(app), "tablewarden")]
    return "\n".join(lines) + "\n"


async def _write() -> None:
    with TemporaryDirectory() as folder:
        os.environ["TABLEWARDEN_DB"] = str(Path(folder) / "empty.db")
        async with simcord.run(create_bot()) as env:
            text = page(syncs(env)[0])
    await asyncio.to_thread(PAGE.write_text, text, encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(_write())
