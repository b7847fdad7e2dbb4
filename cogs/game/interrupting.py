"""/game undo, concede and abort. What ends a game, or bothers the others, asks first."""

from dataclasses import astuple

from discord import ButtonStyle

from bot import registry
from bot.games.moves import SeatRevision
from bot.store.game_record import Status
from cogs.table.panel_controls import redraw_after
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.display import GameDisplay
from cogs.ui.lobby_posts import redraw_lobby
from cogs.ui.message import Button, Message, row
from cogs.ui.request import undo_details
from render.markup import lines


async def _confirm(
    ctx: InteractionContext, display: GameDisplay, question: str, yes: Button
) -> None:
    """Ask the caller a question, with this button for yes and one to leave things be."""
    no = Button(ctx.tr("No, leave it"), Control.KEEP.id(display.game.id))
    await ctx.reply(display.message(display.heading, question, row(yes, no)))


@Control.KEEP.handler
async def keep(ctx: InteractionContext, game: int = 0) -> None:
    """Answer no to any such question. One about a game leads back to it."""
    text = ctx.tr("Nothing has changed.")
    if not game:
        await ctx.reply(Message([text]))
        return
    display = GameDisplay(await ctx.services.game_reader.load(ctx.caller, game), ctx.tr)
    await ctx.reply(display.note(text))


async def undo(ctx: InteractionContext, game: int) -> None:
    """Undo the caller's last move, or offer to ask the others if they must agree."""
    loaded, tr = await ctx.services.game_reader.load(ctx.caller, game), ctx.tr
    seat = loaded.latest_seat(ctx.caller.seat_in(loaded.game))
    loaded.require_playing()
    plan, shown = loaded.undo_plan(seat), SeatRevision.current(loaded.game, seat)
    if not loaded.undo_needs_consent(plan, seat):
        await redraw_after(ctx, game, ctx.services.interruptions.undo(ctx.caller, shown, ask=False))
        return
    display = GameDisplay(loaded, tr)
    past_a_barrier = tr(
        "This goes back over a draw, a revealed secret or another player's move, so everyone "
        "else must agree. It would take back:"
    )
    timed = tr("This restarts your clock, so everyone else must agree. It would take back:")
    question = lines(
        past_a_barrier if plan.needs_consent else timed,
        undo_details(display, plan.first, draws_afresh=plan.draws_afresh),
    )
    ask = Button(tr("Ask them"), Control.ASK_UNDO.id(*astuple(shown)), ButtonStyle.primary)
    await _confirm(ctx, display, question, ask)


def _asked(ctx: InteractionContext, display: GameDisplay) -> Message:
    """The reply that the other players have been asked."""
    text = ctx.tr("I have asked the table. A new move withdraws the request.")
    return display.note(text)


@Control.ASK_UNDO.handler
async def ask_undo(ctx: InteractionContext, game: int, seat: int, revision: int) -> None:
    loaded = await ctx.services.interruptions.undo(
        ctx.caller, SeatRevision(game, seat, revision), ask=True
    )
    await ctx.reply(_asked(ctx, GameDisplay(loaded, ctx.tr)))


async def confirm_conceding(ctx: InteractionContext, game: int) -> None:
    loaded, tr = await ctx.services.game_reader.load(ctx.caller, game), ctx.tr
    ctx.caller.seat_still_in(loaded.game)
    loaded.require_playing()
    yes = Button(tr("Concede"), Control.CONCEDE.id(game), ButtonStyle.danger)
    warnings = registry.plugin_for(loaded.game.kind).concession_warnings(loaded, tr)
    question = " ".join([tr("Concede this game? It cannot be undone."), *warnings])
    await _confirm(ctx, GameDisplay(loaded, tr), question, yes)


@Control.CONCEDE.handler
async def concede(ctx: InteractionContext, game: int) -> None:
    display = GameDisplay(await ctx.services.interruptions.concede(ctx.caller, game), ctx.tr)
    out = ctx.tr("You are out of this game, and can watch it to the end.")
    await ctx.reply(
        display.message(display.heading, display.outcome() if display.game.result else out)
    )


async def confirm_aborting(ctx: InteractionContext, game: int) -> None:
    loaded, tr = await ctx.services.game_reader.load(ctx.caller, game), ctx.tr
    if await ctx.services.interruptions.aborts_alone(ctx.caller, loaded):
        question = tr("Abort this game? It ends with no winner, and that cannot be undone.")
    else:
        question = tr("Abort this game, with no winner? The other players will be asked to agree.")
    yes = Button(tr("Abort"), Control.ABORT.id(game), ButtonStyle.danger)
    await _confirm(ctx, GameDisplay(loaded, tr), question, yes)


@Control.ABORT.handler
async def abort(ctx: InteractionContext, game: int) -> None:
    display = GameDisplay(await ctx.services.interruptions.abort(ctx.caller, game), ctx.tr)
    if display.game.status is Status.ABORTED:
        await ctx.reply(display.message(display.heading, display.outcome()))
        if not display.loaded.has_begun:
            await redraw_lobby(ctx.interaction.client, display.loaded)
    else:
        await ctx.reply(_asked(ctx, display))
