"""The one list of games. Shared code learns everything about a game from here.

Games are listed by the names of their modules, which are imported on first use. So a command or a
worker loads only the part that it needs, and a game's modules can import shared code freely.
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bot.packs.checks import AnyPackChecks
    from bot.plugin import GamePlugin, Kind
    from bot.simulator import Simulator
    from bot.store.game_tables import GameTables


@dataclass(frozen=True)
class Listing:
    """Where a game's parts are, each as `module:Class`."""

    # Packs and controls store it, so it never changes.
    id: str
    # Its `GamePlugin`.
    plugin_class: str
    # Its `PackChecks`, if servers can enter their own cards.
    packs_class: str | None = None
    # Its `Simulator`, if `tablewarden simulate` plays it.
    simulator_class: str | None = None


_listings = [
    Listing(
        "ad1666",
        "bot.ad1666.plugin:Ad1666Plugin",
        "bot.ad1666.packs:Ad1666PackChecks",
        "bot.ad1666.simulation:ScenarioSimulator",
    ),
    Listing(
        "imperium",
        "bot.imperium.plugin:ImperiumPlugin",
        "bot.imperium.packs:ImperiumPackChecks",
        "bot.imperium.simulation:ImperiumSimulator",
    ),
]


@cache
def _instance(class_path: str) -> Any:
    return resolve_name(class_path)()


@contextmanager
def registered(listing: Listing) -> Iterator[None]:
    """Add a game that is not shipped. Create and run the bot inside this block."""
    _listings.append(listing)
    _forget_lists()
    try:
        yield
    finally:
        _listings.remove(listing)
        _forget_lists()


def _forget_lists() -> None:
    plugins.cache_clear()
    kinds.cache_clear()


@cache
def plugins() -> "Mapping[str, GamePlugin[Any]]":
    """Every game's plugin, by the game's id."""
    return {listing.id: _instance(listing.plugin_class) for listing in _listings}


def shown_plugins(hidden: Collection[str]) -> "dict[str, GamePlugin[Any]]":
    """The plugins of the games that a server has not hidden."""
    return {game: plugin for game, plugin in plugins().items() if game not in hidden}


def game_of_module(module: str) -> str | None:
    """The id of the game whose commands a module holds: an extension, or one beside it."""
    package = module.rpartition(".")[0]
    for game, plugin in plugins().items():
        if any(each.rpartition(".")[0] == package for each in plugin.extensions):
            return game
    return None


@cache
def kinds() -> "Mapping[str, Kind]":
    """Every kind of game that a table can play, by the name that stored games hold."""
    return {kind.name: kind for plugin in plugins().values() for kind in plugin.kinds}


def private_kinds() -> list[str]:
    """The kinds that are played on one person's panel alone."""
    return [name for name, kind in kinds().items() if kind.is_private]


def game_of(kind: str) -> str:
    """The id of the game to which a kind belongs."""
    return {each.name: game for game, plugin in plugins().items() for each in plugin.kinds}[kind]


def plugin_for(kind: str) -> "GamePlugin[Any]":
    return plugins()[game_of(kind)]


def tables() -> "list[GameTables]":
    """What each game keeps in tables of its own, and what tournaments keep."""
    tournaments: GameTables = resolve_name("bot.store.tournaments:TOURNAMENT_TABLES")
    return [*(plugin.tables for plugin in plugins().values()), tournaments]


def games_with_packs() -> list[str]:
    """The ids of the games for which a server can enter its own cards. It imports nothing."""
    return [listing.id for listing in _listings if listing.packs_class]


def pack_checks(game: str) -> "AnyPackChecks":
    """The pack format and checks of one of `games_with_packs`."""
    checks: AnyPackChecks = _instance({each.id: each.packs_class for each in _listings}[game])
    return checks


def simulators() -> "dict[str, Simulator]":
    """The games that `tablewarden simulate` plays, by id."""
    return {each.id: _instance(each.simulator_class) for each in _listings if each.simulator_class}
