"""Opening the private panel, and those of its controls that are not a form's."""

from collections.abc import Awaitable

from bot.games.loaded_game import LoadedGame
from bot.games.moves import SeatRevision, SeatSubject
from bot.jobs.thinking import suggestion_for
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control, member_named
from cogs.ui.panel import Panel
from rules.core.refusal import Refusal
from rules.core.seconds import Span


async def show_panel(
    ctx: InteractionContext,
    loaded: LoadedGame,
    notice: str | None = None,
    *,
    seat: int | None = None,
) -> None:
    """Reply with the panel of this seat if it is the caller's, and else with their own."""
    await Panel(ctx, SeatSubject.to_show(ctx.caller, loaded, seat)).show(notice)


async def redraw_after(
    ctx: InteractionContext, game: int, change: Awaitable[LoadedGame], seat: int | None = None
) -> None:
    """Make a change and show the panel. A refused one brings it too, with the reason on it."""
    try:
        loaded = await change
    except Refusal as refusal:
        loaded = await ctx.services.game_reader.load(ctx.caller, game)
        await show_panel(ctx, loaded, ctx.notice_of(refusal), seat=seat)
    else:
        subject = SeatSubject.to_show(ctx.caller, loaded, seat)
        subject.leave_idle_seat(ctx.caller)
        await Panel(ctx, subject).show()


@Control.MY_MOVE.handler
async def my_move(ctx: InteractionContext, game: int) -> None:
    await show_panel(ctx, await ctx.services.moves.open_panel_when_due(ctx.caller, game))


@Control.SIDE.handler
async def change_side(ctx: InteractionContext, game: int, seat: int) -> None:
    """Show somebody who runs several sides the panel of another."""
    await show_panel(ctx, await ctx.services.game_reader.load(ctx.caller, game), seat=seat)


@Control.UNDO.handler
async def undo(ctx: InteractionContext, game: int, seat: int, revision: int) -> None:
    shown = SeatRevision(game, seat, revision)
    change = ctx.services.interruptions.undo(ctx.caller, shown, ask=False)
    await redraw_after(ctx, game, change, seat)


@Control.SUGGEST.handler
async def suggest_move(ctx: InteractionContext, game: int, seat: int = -1) -> None:
    loaded = await ctx.services.game_reader.load(ctx.caller, game)
    panel = Panel(ctx, SeatSubject.to_show(ctx.caller, loaded, seat))
    panel.suggestion = await suggestion_for(loaded, panel.subject.seat)
    await panel.show()


@Control.ACCEPT.handler
async def accept_suggestion(
    ctx: InteractionContext, game: int, seat: int, revision: int, stamp: int = 0
) -> None:
    change = ctx.services.moves.accept_suggestion(
        ctx.caller, SeatRevision(game, seat, revision), stamp
    )
    await redraw_after(ctx, game, change, seat)


@Control.SECOND.handler
async def call_second(
    ctx: InteractionContext, game: int, seat: int, revision: int, span: str
) -> None:
    shown, asked = SeatRevision(game, seat, revision), member_named(Span, span)
    await redraw_after(ctx, game, ctx.services.moves.call_second(ctx.caller, shown, asked), seat)


@Control.DISMISS_SECOND.handler
async def dismiss_second(ctx: InteractionContext, game: int, seat: int, revision: int) -> None:
    shown = SeatRevision(game, seat, revision)
    await redraw_after(ctx, game, ctx.services.moves.dismiss_second(ctx.caller, shown), seat)
