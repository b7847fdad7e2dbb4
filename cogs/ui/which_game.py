"""Asking which game a command means, when it could be several."""

from collections.abc import Awaitable, Callable, Sequence

from bot.store.game_record import GameRecord
from cogs.ui import limits
from cogs.ui.context import InteractionContext
from cogs.ui.display import summary, title
from cogs.ui.message import Menu, Message
from render.presenter import Choice
from rules.core.reasons import NoGameFound
from rules.core.refusal import Refusal


def game_menu(ctx: InteractionContext, games: Sequence[GameRecord], control: str) -> Menu:
    """A menu of games, whose control is given the chosen game's id."""
    choices = [
        Choice(str(game.id), title(game, ctx.tr), summary(game, ctx.tr, ctx.caller.user_id))
        for game in games[: limits.MENU_CHOICES]
    ]
    return Menu(ctx.tr("Choose a game"), control, choices)


async def act_on_one(
    ctx: InteractionContext,
    games: Sequence[GameRecord],
    control: str,
    act: Callable[[int], Awaitable[None]],
) -> None:
    """Act on the only game there is, or ask which with a menu that has this control."""
    if not games:
        raise Refusal(NoGameFound())
    if len(games) == 1:
        await act(games[0].id)
    else:
        menu = game_menu(ctx, games, control)
        await ctx.reply(Message([ctx.tr("Which game do you mean?"), menu]))
