"""Opening the private panel, and taps on it."""

from collections.abc import Awaitable

from bot.services.moves import Ticket
from bot.services.table import Table
from cogs.ui.controls import Control
from cogs.ui.panel import Panel
from cogs.ui.showing import Showing
from cogs.ui.visit import Visit
from render.text.refusals import refusal_text
from rules.core.refusal import Refusal


async def show_panel(
    visit: Visit, table: Table, notice: str | None = None, page: tuple[str, int] = ("", 0)
) -> None:
    """The seat is always the caller's own, whatever a control claimed."""
    seat = visit.caller.seat_in(table.game)
    table.require_begun()
    await visit.reply(Panel(Showing(table, visit.tr), seat, page).message(notice))


async def redraw_after(visit: Visit, game: int, change: Awaitable[Table]) -> None:
    """A refused tap is no dead end: it brings the current panel, with the reason on it."""
    try:
        table = await change
    except Refusal as refusal:
        table = await visit.services.archive.table(visit.caller, game)
        await show_panel(visit, table, refusal_text(visit.tr, refusal.reasons))
    else:
        await show_panel(visit, table)


@Control.MY_MOVE.handler
async def my_move(visit: Visit, game: int) -> None:
    await show_panel(visit, await visit.services.moves.open_panel(visit.caller, game))


@Control.ANSWER.handler
async def answer(
    visit: Visit, game: int, seat: int, prompt: int, verb: str, value: str = ""
) -> None:
    ticket = Ticket(game, seat, prompt)
    await redraw_after(
        visit, game, visit.services.moves.answer(visit.caller, ticket, verb, value or None)
    )


@Control.PAGE.handler
async def turn_page(visit: Visit, game: int, seat: int, prompt: int, verb: str, page: int) -> None:
    await show_panel(
        visit, await visit.services.archive.table(visit.caller, game), page=(verb, page)
    )


@Control.BACK.handler
async def back(visit: Visit, game: int, seat: int, prompt: int) -> None:
    await redraw_after(
        visit, game, visit.services.moves.go_back(visit.caller, Ticket(game, seat, prompt))
    )


@Control.UNDO.handler
async def undo(visit: Visit, game: int, seat: int, prompt: int) -> None:
    ticket = Ticket(game, seat, prompt)
    await redraw_after(
        visit, game, visit.services.interruptions.undo(visit.caller, ticket, ask=False)
    )
