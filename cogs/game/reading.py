"""/game show, log and verify: reading a game without changing it."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from bot.store.game_record import Status
from cogs.ui import limits
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.display import GameDisplay
from cogs.ui.lobby import lobby_message
from cogs.ui.lobby_posts import bring_lobby_back
from cogs.ui.message import Attachment, Button, row
from cogs.ui.permissions import require_bot_in_server
from cogs.ui.request import request_blocks
from cogs.ui.table import table_message
from render import proof
from render.markup import lines, small
from rules.core.log import LogEntry

_LOG_LINES = 25
_LOG_TEXT = limits.TEXT - 400


async def show(ctx: InteractionContext, game: int) -> None:
    """Bring back a lobby for all to see, or show the table privately with its latest news."""
    require_bot_in_server(ctx)
    loaded = await ctx.services.game_reader.load_and_retry_posts(ctx.caller, game)
    if loaded.game.status is Status.LOBBY:
        await bring_lobby_back(ctx, loaded)
    elif not loaded.has_begun:
        await ctx.reply(lobby_message(GameDisplay(loaded, ctx.tr)))
    else:
        display = GameDisplay(loaded, ctx.tr)
        public = [entry for entry in loaded.recent if not entry.is_private]
        latest = takewhile(lambda entry: entry.seat == public[-1].seat, reversed(public))
        news = loaded.missed or list(latest)[::-1]
        table = table_message(display, news)
        await ctx.reply(replace(table, blocks=[*table.blocks, *request_blocks(display)]))


def _log_lines(
    display: GameDisplay, entries: Sequence[LogEntry], seat: int | None
) -> Iterator[str]:
    """Each event that this seat may know, with secrets and undone moves marked.

    Whoever holds several seats of one team reads the secrets of them all.
    """
    readers = [None] if seat is None else display.game.allied_seats(seat)
    for entry in entries:
        for event in (each for each in entry.events if any(map(each.is_known_to, readers))):
            text = display.event(entry, event)
            text = f"~~{text}~~" if entry.undone else text
            yield text if event.audience is None else f"{text} 🔒"


def _pages(logged: Iterable[str]) -> list[list[str]]:
    """The lines in pages that each fit a message, the newest page first."""
    pages: list[list[str]] = [[]]
    for line in reversed(list(logged)):
        if len(pages[-1]) == _LOG_LINES or limits.length(lines(line, *pages[-1])) > _LOG_TEXT:
            pages.append([])
        pages[-1].insert(0, line)
    return pages


async def _newest_pages(
    ctx: InteractionContext, game: int, count: int
) -> tuple[GameDisplay, list[list[str]]]:
    """More than so many of a log's pages, or all that it has. The very oldest may be partial."""
    last = (count + 1) * _LOG_LINES
    while True:
        loaded, entries = await ctx.services.game_reader.log(ctx.caller, game, last)
        loaded.require_begun()
        display, seat = GameDisplay(loaded, ctx.tr), loaded.game.seat_of(ctx.caller.user_id)
        pages = await asyncio.to_thread(_pages, _log_lines(display, entries, seat))
        if len(pages) > count or last > loaded.game.moves:
            return display, pages
        last *= 4


@Control.LOG.handler
async def show_log(ctx: InteractionContext, game: int, page: int = 0) -> None:
    """Show one page of the log. Page 0 is the newest."""
    tr, (display, pages) = ctx.tr, await _newest_pages(ctx, game, max(page, 0) + 1)
    page = min(max(page, 0), len(pages) - 1)
    key = tr("Newest last. 🔒 is for your eyes only; struck-out moves were taken back.")
    buttons = row(
        Button(tr("Earlier"), Control.LOG.id(game, page + 1)) if pages[page + 1 :] else None,
        Button(tr("Later"), Control.LOG.id(game, page - 1)) if page else None,
        display.next_step(),
    )
    await ctx.reply(display.message(display.heading, lines(*pages[page]), small(key), buttons))


async def verify(ctx: InteractionContext, game: int) -> None:
    """Check an ended game's draws against its seed. A running game shows only the hash."""
    loaded, entries = await ctx.services.game_reader.log(ctx.caller, game)
    display, tr, seed = GameDisplay(loaded, ctx.tr), ctx.tr, loaded.game.seed
    later = loaded.game.later_seeds
    if not loaded.game.status.has_ended:
        # Not even the number of draws, which would show who has looked at their next hand.
        sealed = tr(
            "The seed stays sealed until the game ends, because it would give away every card. "
            "Then this command checks each draw."
        )
        await ctx.reply(
            display.message(display.heading, lines(sealed, proof.sealed(tr, seed, later)))
        )
        return
    draws = [draw for entry in entries for draw in entry.draws]
    text = lines(
        await asyncio.to_thread(proof.verdict, tr, seed, later, draws, loaded.game.stream_position),
        tr("This command gave the same hash while the game was on. The file lists every draw.")
        if display.is_private
        else tr("Compare the hash with the one posted at the start. The file lists every draw."),
        proof.sealed(tr, seed, later),
        proof.published(tr, seed, later),
        proof.limit_of_proof(tr),
    )
    record = Attachment(
        f"game-{game}-draws.json", await asyncio.to_thread(proof.record, seed, later, draws)
    )
    await ctx.reply(display.message(display.heading, text, record))
