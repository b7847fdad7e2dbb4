"""The one list of games. Shared code learns everything about a game from here.

Games are listed by the names of their modules, which are imported on first use. So a command or a
worker loads only the part that it needs, and a game's modules can import shared code freely.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bot.plugin import GamePlugin, Kind
    from bot.store.game_tables import GameTables


@dataclass(frozen=True)
class Listing:
    """Where a game's parts are, each as `module:Class`."""

    # Packs and controls store it, so it never changes.
    id: str
    plugin_class: str

    @cached_property
    def plugin(self) -> "GamePlugin[Any]":
        plugin: GamePlugin[Any] = resolve_name(self.plugin_class)()
        return plugin


_listings = [
    Listing("ad1666", "bot.ad1666.plugin:Ad1666Plugin"),
    Listing("imperium", "bot.imperium.plugin:ImperiumPlugin"),
]


@contextmanager
def registered(listing: Listing) -> Iterator[None]:
    """Add a game that is not shipped. Create and run the bot inside this block."""
    _listings.append(listing)
    try:
        yield
    finally:
        _listings.remove(listing)


def plugins() -> "dict[str, GamePlugin[Any]]":
    """Every game's plugin, by the game's id."""
    return {listing.id: listing.plugin for listing in _listings}


def kinds() -> "dict[str, Kind]":
    """Every kind of game that a table can play, by the name that stored games hold."""
    return {kind.name: kind for plugin in plugins().values() for kind in plugin.kinds}


def game_of(kind: str) -> str:
    """The id of the game to which a kind belongs."""
    return {each.name: game for game, plugin in plugins().items() for each in plugin.kinds}[kind]


def plugin_for(kind: str) -> "GamePlugin[Any]":
    return plugins()[game_of(kind)]


def tables() -> "list[GameTables]":
    """What each game keeps in tables of its own."""
    return [plugin.tables for plugin in plugins().values()]
