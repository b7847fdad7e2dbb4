"""/game export: a game's log and its replay as files."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from cogs.ui.context import InteractionContext
from cogs.ui.display import GameDisplay, title
from cogs.ui.message import Attachment
from render import replays
from render.markup import unmarked
from rules.core.log import LogEntry


def _log_lines(display: GameDisplay, entries: Sequence[LogEntry]) -> Iterator[str]:
    """The log as bare text. Secrets are in it only once the game has ended."""
    tr, has_ended = display.tr, display.game.status.has_ended
    yield title(display.game, tr)
    for entry in entries:
        for event in (each for each in entry.events if has_ended or each.audience is None):
            knowers = ", ".join(map(display.at(entry).players.name, event.audience or ()))
            undone = f"[{tr('taken back')}] " if entry.undone else ""
            secret = "" if event.audience is None else f"[🔒 {knowers}] "
            yield undone + secret + unmarked(display.event(entry, event))


def _names(display: GameDisplay) -> list[str]:
    return list(map(display.players.name, range(len(display.game.seats))))


def _files(display: GameDisplay, entries: Sequence[LogEntry]) -> list[Attachment]:
    game = display.game
    about = {
        "game": game.id,
        "kind": game.kind,
        "status": game.status,
        "options": game.options,
        "content": game.content_hash,
        "players": _names(display),
        "result": game.result and asdict(game.result),
    }
    replay = replays.replay(
        about,
        entries,
        lambda entry: _names(display.at(entry)),
        game.seed,
        game.later_seeds,
        has_ended=game.status.has_ended,
    )
    text = "".join(f"{line}\n" for line in _log_lines(display, entries))
    return [
        Attachment(f"game-{game.id}-log.txt", text.encode()),
        Attachment(f"game-{game.id}-replay.json", replay),
    ]


async def export(ctx: InteractionContext, game: int) -> None:
    loaded, entries = await ctx.services.game_reader.log(ctx.caller, game)
    loaded.require_begun()
    display, tr = GameDisplay(loaded, ctx.tr), ctx.tr
    if loaded.game.status.has_ended:
        caption = tr(
            "The whole game, secrets included. `tablewarden verify` checks the replay's draws."
        )
    else:
        caption = tr("Only what is public so far. Hands and draws are added when the game ends.")
    files = await asyncio.to_thread(_files, display, entries)
    await ctx.whisper(display.message(display.heading, caption, *files))
