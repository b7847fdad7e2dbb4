"""Suggestions for a command's option, as it is being typed."""

from collections.abc import Iterable

from discord import app_commands

from cogs.ui import limits
from cogs.ui.context import Interaction, InteractionContext
from content.schema import ContentEntry
from rules.core import names

Suggestions = list[app_commands.Choice[str]]


def suggestions(labelled: Iterable[tuple[str, str]]) -> Suggestions:
    """Make suggestions from pairs of a label and a value, within Discord's limits."""
    return [
        app_commands.Choice(name=limits.clip(label, limits.LABEL), value=value)
        for label, value in list(labelled)[: limits.MENU_CHOICES]
    ]


def suggest_entries(
    interaction: Interaction, typed: str, entries: Iterable[ContentEntry]
) -> Suggestions:
    """Suggest the cards or other entries whose names fit what has been typed."""
    tr = InteractionContext(interaction).tr
    return suggestions((tr.name(entry.name), entry.id) for entry in names.suggest(typed, entries))
