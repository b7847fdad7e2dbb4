"""/game show, log and verify"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from bot.store.records import Status
from cogs.ui import limits
from cogs.ui.controls import Control
from cogs.ui.hosting import bring_lobby_back
from cogs.ui.lobby import lobby_message
from cogs.ui.message import Attachment, Button, row
from cogs.ui.permissions import require_bot_in_server
from cogs.ui.request import request_blocks
from cogs.ui.showing import Showing
from cogs.ui.table import table_message
from cogs.ui.visit import Visit
from render.text import proof
from render.text.markup import lines, small
from rules.core.log import Entry

_LOG_LINES = 25
_LOG_TEXT = limits.TEXT - 400


async def show(visit: Visit, game: int) -> None:
    require_bot_in_server(visit)
    table = await visit.services.archive.bring_back(visit.caller, game)
    if table.game.status is Status.LOBBY:
        await bring_lobby_back(visit, table)
    elif not table.has_begun:
        await visit.reply(lobby_message(Showing(table, visit.tr)))
    else:
        shown = Showing(table, visit.tr)
        told = [entry for entry in table.recent if not entry.is_private]
        latest = takewhile(lambda entry: entry.seat == told[-1].seat, reversed(told))
        news = table.missed or list(latest)[::-1]
        await visit.reply(table_message(shown, news, also=request_blocks(shown)))


def _log_lines(shown: Showing, entries: Sequence[Entry], seat: int | None) -> Iterator[str]:
    for entry in entries:
        for event in (each for each in entry.events if each.is_known_to(seat)):
            text = shown.event(entry, event)
            text = f"~~{text}~~" if entry.undone else text
            yield text if event.audience is None else f"{text} 🔒"


def _pages(logged: list[str]) -> list[list[str]]:
    """The lines in pages that each fit a message, the newest page first."""
    pages: list[list[str]] = [[]]
    for line in reversed(logged):
        if len(pages[-1]) == _LOG_LINES or limits.length(lines(line, *pages[-1])) > _LOG_TEXT:
            pages.append([])
        pages[-1].insert(0, line)
    return pages


@Control.LOG.handler
async def show_log(visit: Visit, game: int, page: int = 0) -> None:
    table, entries = await visit.services.archive.log(visit.caller, game)
    table.require_begun()
    shown, tr = Showing(table, visit.tr), visit.tr
    pages = _pages(list(_log_lines(shown, entries, table.game.seat_of(visit.caller.user_id))))
    page = min(max(page, 0), len(pages) - 1)
    key = tr("Newest last. 🔒 is for your eyes only; struck-out moves were taken back.")
    buttons = row(
        Button(tr("Earlier"), Control.LOG.id(game, page + 1)) if pages[page + 1 :] else None,
        Button(tr("Later"), Control.LOG.id(game, page - 1)) if page else None,
        shown.next_step(),
    )
    await visit.reply(shown.message(shown.heading, lines(*pages[page]), small(key), buttons))


async def verify(visit: Visit, game: int) -> None:
    table, entries = await visit.services.archive.log(visit.caller, game)
    shown, tr, seed = Showing(table, visit.tr), visit.tr, table.game.seed
    later = table.game.later_seeds
    if not table.game.status.has_ended:
        # Not even the number of draws, which would show who has looked at their next hand.
        sealed = tr(
            "The seed stays sealed until the game ends, because it would give away every card. "
            "Then this command checks each draw."
        )
        await visit.reply(
            shown.message(shown.heading, lines(sealed, proof.sealed(tr, seed, later)))
        )
        return
    draws = [draw for entry in entries for draw in entry.draws]
    text = lines(
        proof.verdict(tr, seed, later, draws, table.game.stream_position),
        tr("Compare the hash with the one posted at the start. The file lists every draw."),
        proof.sealed(tr, seed, later),
        proof.published(tr, seed, later),
        proof.limit_of_proof(tr),
    )
    record = Attachment(f"game-{game}-draws.json", proof.record(seed, later, draws))
    await visit.reply(shown.message(shown.heading, text, record))
