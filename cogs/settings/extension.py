"""/settings"""

from typing import Any

import discord
from discord import app_commands

from bot import registry
from bot.client import Tablewarden
from bot.command_tree import about, word
from bot.store.servers import ServerSettings
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.controls import Control
from cogs.ui.message import Menu, Message, RoleMenu
from cogs.ui.permissions import may_ping
from content.languages import Language
from content.translations import Translator
from render.markup import lines, small
from render.presenter import Choice
from rules.core.asking import require
from rules.core.reasons import ControlUnknown, SettingsRoleNotPingable
from rules.core.refusal import Refusal

_AUTOMATIC = "auto"
_LANGUAGES: dict[str, Language | None] = {_AUTOMATIC: None} | {str(each): each for each in Language}
_PLACES = {"threads": True, "channel": False}


def _panel(tr: Translator, settings: ServerSettings) -> Message:
    """A server's settings, with the menus that change them."""
    languages = [Choice(_AUTOMATIC, tr("The server's own language"))]
    languages += [Choice(each, each.own_name) for each in Language]
    places = [
        Choice("threads", tr("Each game in a thread of its own")),
        Choice("channel", tr("In the channel where it was started")),
    ]
    games = [Choice(game, plugin.title) for game, plugin in registry.plugins().items()]
    shown = list(registry.shown_plugins(settings.hidden_games))
    language, place, role = (
        tr("Language of public posts"),
        tr("Where games are played"),
        tr("Organiser role"),
    )
    return Message(
        [
            lines(
                tr("### Settings"), small(tr("Changes are saved at once, and apply to new games."))
            ),
            lines(
                f"**{language}**", small(tr("Private replies follow each person's own language."))
            ),
            Menu(
                language,
                Control.SETTING.id("language"),
                languages,
                [settings.language or _AUTOMATIC],
            ),
            lines(
                f"**{tr('Games on offer')}**",
                small(tr("Untick a game to hide it. What has begun can still be finished.")),
            ),
            Menu(tr("Games on offer"), Control.SETTING.id("games"), games, shown, (1, len(games))),
            f"**{place}**",
            Menu(
                place,
                Control.SETTING.id("place"),
                places,
                ["threads" if settings.threads else "channel"],
            ),
            lines(
                f"**{role}**",
                small(
                    tr(
                        "Organisers can correct or abort games, run campaigns and change the "
                        "cards. So can anyone with Manage Server."
                    )
                ),
            ),
            RoleMenu(tr("No role"), Control.SETTING.id("organiser"), settings.organiser_role_id),
            lines(
                tr("**Role for players**"),
                small(tr("A lobby's host can ping it once. Let members take it for themselves.")),
            ),
            RoleMenu(tr("No pings"), Control.SETTING.id("players"), settings.players_role_id),
        ]
    )


async def _change(ctx: InteractionContext, changes: dict[str, Any]) -> None:
    await ctx.reply(_panel(ctx.tr, await ctx.services.settings.change(ctx.caller, **changes)))


@Control.SETTING.handler
async def choose(ctx: InteractionContext, name: str, *values: str) -> None:
    value, games = values[0] if values else "", frozenset(registry.plugins())
    if name == "games" and values and games.issuperset(values):
        await _change(ctx, {"hidden_games": games.difference(values)})
    elif name == "language" and value in _LANGUAGES:
        await _change(ctx, {"language": _LANGUAGES[value]})
    elif name == "place" and value in _PLACES:
        await _change(ctx, {"threads": _PLACES[value]})
    elif name == "organiser" and (not value or value.isdecimal()):
        await _change(ctx, {"organiser_role_id": int(value) if value else None})
    elif name == "players" and (not value or value.isdecimal()):
        require(not value or may_ping(ctx, int(value)), SettingsRoleNotPingable())
        await _change(ctx, {"players_role_id": int(value) if value else None})
    else:
        raise Refusal(ControlUnknown())


@app_commands.command(
    name=word("command", "settings"),
    description=about("This server's language, games, threads and roles"),
)
@app_commands.default_permissions(manage_guild=True)
@app_commands.rename(
    language=word("option", "language"),
    threads=word("option", "threads"),
    organiser=word("option", "organiser"),
)
@app_commands.describe(
    language=about("Language of public posts"),
    threads=about("Whether each game gets a thread of its own"),
    organiser=about("The role that can correct or abort games, run campaigns and change the cards"),
)
@app_commands.choices(
    language=[
        app_commands.Choice(name=about("The server's own language"), value=_AUTOMATIC),
        *(app_commands.Choice(name=each.own_name, value=str(each)) for each in Language),
    ]
)
async def settings(
    interaction: Interaction,
    language: str | None = None,
    threads: bool | None = None,
    organiser: discord.Role | None = None,
) -> None:
    async with answering(interaction) as ctx:
        changes: dict[str, Any] = {}
        if language is not None:
            changes["language"] = _LANGUAGES[language]
        if threads is not None:
            changes["threads"] = threads
        if organiser is not None:
            changes["organiser_role_id"] = organiser.id
        await _change(ctx, changes)


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(settings)
