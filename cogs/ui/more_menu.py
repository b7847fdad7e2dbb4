"""The More… menu, which holds whatever is too rarely used to have a button."""

from collections.abc import Sequence

from cogs.ui.controls import Control
from cogs.ui.message import Button, Menu
from content.translations import Translator
from render.presenter import Choice


def more_menu(tr: Translator, buttons: Sequence[Button]) -> Menu | None:
    """Any buttons as one menu, or None if there are none.

    Each choice's value is its button's id, so choosing it is routed as a tap on that button.
    """
    choices = [Choice(button.control, button.label) for button in buttons if button.enabled]
    return Menu(tr("More…"), Control.MORE.id(), choices) if choices else None
