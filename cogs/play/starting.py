"""The controls that start a game, which /play, /help and the greeting share."""

from collections.abc import Iterable, Sequence
from typing import Any

from discord import ButtonStyle

from bot import registry
from bot.plugin import GamePlugin, Shortcut
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control, control_id
from cogs.ui.lobby_posts import open_lobby
from cogs.ui.message import Block, Button, Row
from cogs.ui.more_menu import more_menu
from content.translations import Translator
from rules.core.asking import require
from rules.core.reasons import ControlUnknown

_MOST_BUTTONS = 4


def button_for(shortcut: Shortcut, *, is_primary: bool = False) -> Button:
    style = ButtonStyle.primary if is_primary else ButtonStyle.secondary
    return Button(shortcut.label, control_id(shortcut.control, *shortcut.arguments), style)


def start_blocks(
    tr: Translator,
    plugins: Iterable[GamePlugin[Any]],
    *,
    has_primary: bool,
    more: Sequence[Button] = (),
) -> list[Block | None]:
    """A button for each main way to start these games, and the others under More… with `more`."""
    games = sorted(plugins, key=lambda plugin: plugin.help.order)
    ways = [way for plugin in games for way in plugin.ways_to_start(tr)]
    main = [way for way in ways if way.is_main][:_MOST_BUTTONS]
    buttons = [button_for(way, is_primary=has_primary and way is main[0]) for way in main]
    others = [button_for(way) for way in ways if way not in main]
    return [Row(buttons), more_menu(tr, [*others, *more])]


@Control.NEW.handler
async def open_table(ctx: InteractionContext, kind: str, *settings: str) -> None:
    """Open a lobby with these settings, each given as `name=value`."""
    require(kind in registry.kinds(), ControlUnknown())
    await open_lobby(ctx, kind, dict(each.partition("=")[::2] for each in settings))


@Control.NEW_AGAINST_COMPUTER.handler
async def start_against_computer(ctx: InteractionContext, kind: str) -> None:
    require(kind in registry.kinds(), ControlUnknown())
    await open_lobby(ctx, kind, {}, with_computers=True)
