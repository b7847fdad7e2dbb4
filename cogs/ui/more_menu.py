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
    choices = _choices(buttons)
    return Menu(tr("More…"), Control.MORE.id(), choices) if choices else None


def more_menus(tr: Translator, moves: Sequence[Button], others: Sequence[Button]) -> list[Menu]:
    """Rare moves and other buttons: in one menu if they fit, and else the others in a second."""
    groups = [_choices(moves), _choices(others)]
    most = limits.MENU_CHOICES
    if sum(map(len, groups)) <= most:
        return list(filter(None, [more_menu(tr, [*moves, *others])]))
    first, *rest = (each[at : at + most] for each in groups for at in range(0, len(each), most))
    return [
        Menu(tr("More…"), Control.MORE.id(), first),
        *(Menu(tr("Still more…"), Control.MORE.id(n), each) for n, each in enumerate(rest, 2)),
    ]


def _choices(buttons: Sequence[Button]) -> list[Choice]:
    return [Choice(each.control, each.label) for each in buttons if each.enabled]
