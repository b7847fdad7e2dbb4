"""Imperium's packs, which need no checks beyond their schema."""

from bot.packs.checks import PackChecks
from content.imperium.pack_format import ImperiumPackFormat
from content.imperium.schema import ImperiumContent


class ImperiumPackChecks(PackChecks[ImperiumContent]):
    """Gives the format, and adds no check."""

    pack_format = ImperiumPackFormat()
