"""/game pace, pause and resume: a running game's reminders and clock."""

from bot.games.loaded_game import LoadedGame
from cogs.ui.context import InteractionContext
from cogs.ui.display import GameDisplay
from cogs.ui.pacing import clock_text, pace_blocks
from render.markup import lines


async def show_pace(ctx: InteractionContext, game: int) -> None:
    loaded = await ctx.services.game_reader.load(ctx.caller, game)
    loaded.require_playing()
    await reply_with_pace(ctx, loaded)


async def reply_with_pace(ctx: InteractionContext, loaded: LoadedGame) -> None:
    display = GameDisplay(loaded, ctx.tr)
    text = ctx.tr(
        "Any player can change the reminders. Each comes after twice the wait of the last, and "
        "the fourth is the last. A deadline is agreed in the lobby."
    )
    await ctx.reply(
        display.message(lines(display.heading, text, clock_text(display)), *pace_blocks(display))
    )


async def pause(ctx: InteractionContext, game: int) -> None:
    display = GameDisplay(await ctx.services.interruptions.pause(ctx.caller, game), ctx.tr)
    asked = ctx.tr("This game has a deadline, so I have asked the others to agree.")
    await ctx.reply(display.note(clock_text(display) if display.game.is_paused else asked))


async def resume(ctx: InteractionContext, game: int) -> None:
    display = GameDisplay(await ctx.services.interruptions.resume(ctx.caller, game), ctx.tr)
    await ctx.reply(display.note(ctx.tr("Done. I have told the table.")))
