"""The /game commands, and working out which game each one means."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord import app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from bot.store.game_record import GameRecord, Status
from cogs.game import exporting, interrupting, listing, pausing, reading, rematch, seats, watching
from cogs.ui.autocomplete import Suggestions, suggestions
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.controls import Control, GameAction, member_named
from cogs.ui.display import summary, title
from cogs.ui.which_game import act_on_one
from content.folding import fold
from render.markup import dotted
from rules.core.reasons import GameUnknown, NoGameFound, SeatWhichGame
from rules.core.refusal import Refusal

_SEARCHED = 200
_ACTIONS: dict[GameAction, Callable[[InteractionContext, int], Awaitable[None]]] = {
    GameAction.SHOW: reading.show,
    GameAction.LOG: reading.show_log,
    GameAction.VERIFY: reading.verify,
    GameAction.UNDO: interrupting.undo,
    GameAction.CONCEDE: interrupting.confirm_conceding,
    GameAction.ABORT: interrupting.confirm_aborting,
    GameAction.REMATCH: rematch.rematch,
    GameAction.EXPORT: exporting.export,
    GameAction.PACE: pausing.show_pace,
    GameAction.PAUSE: pausing.pause,
    GameAction.RESUME: pausing.resume,
    GameAction.SEAT: seats.show_seats,
    GameAction.WATCH: watching.watch,
    GameAction.UNWATCH: watching.unwatch,
}

group = app_commands.Group(
    name=word("command", "game"), description=about("Any game on this server")
)


@Control.GAME.handler
async def act_on(ctx: InteractionContext, action: str, game: int) -> None:
    await _ACTIONS[member_named(GameAction, action)](ctx, game)


def _suits(action: GameAction, ctx: InteractionContext, game: GameRecord) -> bool:
    """Whether a game is one that the caller could mean by this command."""
    is_mine = game.seat_of(ctx.caller.user_id) is not None
    is_live = game.status is Status.PLAYING
    match action:
        case GameAction.SHOW | GameAction.ABORT:
            return True
        case GameAction.UNDO | GameAction.CONCEDE | GameAction.PACE | GameAction.PAUSE:
            return is_live and is_mine
        case GameAction.REMATCH:
            return is_mine and game.status.has_ended
        case GameAction.WATCH:
            return not is_mine and not game.status.has_ended
        case GameAction.RESUME:
            return is_live and game.is_paused
        case GameAction.SEAT:
            return is_live
        case _:
            return game.status is not Status.LOBBY


async def _suggest_games(interaction: Interaction, typed: str) -> Suggestions:
    ctx = InteractionContext(interaction)
    games = await ctx.services.game_reader.listed(ctx.caller, limit=_SEARCHED)
    labelled = [
        (dotted(title(game, ctx.tr), summary(game, ctx.tr, ctx.caller.user_id)), str(game.id))
        for game in games
    ]
    return suggestions(pair for pair in labelled if fold(typed) in fold(pair[0]))


def _typed_id(typed: str) -> int:
    """The id in `12`, `#12`, or a suggestion's whole label, which Discord sends after an edit."""
    number = typed.split("#", 1)[-1].split()[:1]
    if not number or not number[0].isdecimal():
        raise Refusal(GameUnknown())
    return int(number[0])


async def _act_on_meant(ctx: InteractionContext, action: GameAction, typed: str | None) -> None:
    """Act on the game that was typed, or else on the likeliest, asking if there are several."""
    if typed is not None:
        await act_on(ctx, action, _typed_id(typed))
        return
    games = await ctx.services.game_reader.likely_meant(ctx.caller, partial(_suits, action, ctx))
    await act_on_one(ctx, games, Control.GAME.id(action), partial(act_on, ctx, action))


def _add_command(name: app_commands.locale_str, description: app_commands.locale_str) -> None:
    """Add a /game command whose only option is the game."""
    action = GameAction(name.message)

    @group.command(name=name, description=description)
    @app_commands.rename(game=word("option", "game"))
    @app_commands.describe(game=about("Which game; left out, the one here or your only one"))
    @app_commands.autocomplete(game=_suggest_games)
    async def command(
        interaction: Interaction, game: app_commands.Range[str, 1, 100] | None = None
    ) -> None:
        async with answering(interaction) as ctx:
            await _act_on_meant(ctx, action, game)


_add_command(word("game", "show"), about("Bring a game back, with its picture and buttons"))
_add_command(word("game", "log"), about("Read what has happened in a game"))
_add_command(word("game", "undo"), about("Take back your last move"))
_add_command(word("game", "concede"), about("Give up, so that your opponent wins"))
_add_command(word("game", "abort"), about("End a game with no winner"))
_add_command(word("game", "verify"), about("Check that no draw in a game was altered"))
_add_command(word("game", "export"), about("Download a game's log and its replay file"))
_add_command(word("game", "pace"), about("Change how soon a game reminds its players"))
_add_command(word("game", "pause"), about("Stop a game's reminders and deadline"))
_add_command(word("game", "resume"), about("Start a paused game's clock again"))
_add_command(word("game", "rematch"), about("Play an ended game again, with the same settings"))
_add_command(word("game", "watch"), about("Follow a game as a spectator"))


@group.command(name=word("game", "seat"), description=about("Pass a seat on, or take one over"))
@app_commands.rename(game=word("option", "game"), to=word("option", "to"))
@app_commands.describe(
    game=about("Which game; left out, the one here or your only one"),
    to=about("The person to whom you offer your seat"),
)
@app_commands.autocomplete(game=_suggest_games)
async def seat(
    interaction: Interaction,
    to: discord.Member | None = None,
    game: app_commands.Range[str, 1, 100] | None = None,
) -> None:
    async with answering(interaction) as ctx:
        if to is None:
            await _act_on_meant(ctx, GameAction.SEAT, game)
            return
        if game is not None:
            meant = [_typed_id(game)]
        else:
            suits = partial(_suits, GameAction.CONCEDE, ctx)
            meant = [
                each.id for each in await ctx.services.game_reader.likely_meant(ctx.caller, suits)
            ]
        if len(meant) != 1:
            raise Refusal(SeatWhichGame() if meant else NoGameFound())
        await seats.offer_to(ctx, to, meant[0])


@group.command(
    name=word("game", "list"), description=about("List this server's games, yours first")
)
async def list_games(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        await listing.show_list(ctx, 0)


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(group)
