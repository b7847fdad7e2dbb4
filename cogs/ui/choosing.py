"""Autocomplete, and asking which game is meant."""

from collections.abc import Iterable, Sequence

from discord import app_commands

from bot.store.records import GameRecord
from cogs.ui import limits
from cogs.ui.message import Menu
from cogs.ui.showing import summary, title
from cogs.ui.visit import Interaction, Visit
from content.schema.base import Entry
from render.presenters.base import Choice
from rules.core import names

Suggestions = list[app_commands.Choice[str]]


def suggestions(labelled: Iterable[tuple[str, str]]) -> Suggestions:
    """Pairs of a label and a value, kept within Discord's limits."""
    return [
        app_commands.Choice(name=limits.clip(label, limits.LABEL), value=value)
        for label, value in list(labelled)[: limits.MENU_CHOICES]
    ]


def suggest_entries(interaction: Interaction, typed: str, entries: Iterable[Entry]) -> Suggestions:
    tr = Visit(interaction).tr
    return suggestions((tr.name(entry.name), entry.id) for entry in names.suggest(typed, entries))


def game_menu(visit: Visit, games: Sequence[GameRecord], control: str) -> Menu:
    choices = [
        Choice(str(game.id), title(game, visit.tr), summary(game, visit.tr, visit.caller.user_id))
        for game in games[: limits.MENU_CHOICES]
    ]
    return Menu(visit.tr("Choose a game"), control, choices)
