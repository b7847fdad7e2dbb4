"""Imperium's own buttons and menus. Posted ids last, so no value may change."""

from cogs.ui.controls import ControlSet


class ImperiumControl(ControlSet):
    """The names in the ids of Imperium's controls."""

    CARD = "card"
