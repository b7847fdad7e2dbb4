"""The More… menu, which holds whatever is too rarely used to have a button."""

from collections.abc import Sequence

from cogs.ui import limits
from cogs.ui.controls import Control
from cogs.ui.message import Button, Menu
from content.translations import Translator
from render.presenter import Choice


def more_menu(tr: Translator, buttons: Sequence[Button]) -> Menu | None:
    """Any buttons as one menu, or None if there are none.

    Each choice's value is its button's id, so choosing it is routed as a tap on that button.
    """
    enabled = [button for button in buttons if button.enabled]
    excess = max(len(enabled) - limits.MENU_CHOICES, 0)
    left_out = [button for button in enabled if button.has_command][:excess]
    choices = [Choice(each.control, each.label) for each in enabled if each not in left_out]
    return Menu(tr("More…"), Control.MORE.id(), choices) if choices else None
