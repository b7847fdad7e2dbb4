"""Autocomplete, and asking which game is meant."""

from collections.abc import Awaitable, Callable, Iterable, Sequence

from discord import app_commands

from bot.store.game_record import GameRecord
from cogs.ui import limits
from cogs.ui.context import Interaction, InteractionContext
from cogs.ui.display import summary, title
from cogs.ui.message import Menu, Message
from content.schema import ContentEntry
from render.presenter import Choice
from rules.core import names
from rules.core.reasons import NoGameFound
from rules.core.refusal import Refusal

Suggestions = list[app_commands.Choice[str]]


def suggestions(labelled: Iterable[tuple[str, str]]) -> Suggestions:
    """Pairs of a label and a value, kept within Discord's limits."""
    return [
        app_commands.Choice(name=limits.clip(label, limits.LABEL), value=value)
        for label, value in list(labelled)[: limits.MENU_CHOICES]
    ]


def suggest_entries(
    interaction: Interaction, typed: str, entries: Iterable[ContentEntry]
) -> Suggestions:
    tr = InteractionContext(interaction).tr
    return suggestions((tr.name(entry.name), entry.id) for entry in names.suggest(typed, entries))


def game_menu(ctx: InteractionContext, games: Sequence[GameRecord], control: str) -> Menu:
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
