"""Anno Domini 1666's own buttons and menus. Posted ids last, so no value may change."""

from bot.ad1666.next_steps import BUILD_BAND_CONTROL, SHEET_CONTROL
from cogs.ui.controls import ControlSet


class Ad1666Control(ControlSet):
    """The names in the ids of Anno Domini 1666's controls."""

    BAND = BUILD_BAND_CONTROL
    BAND_USE = "band-use"
    DESIGN = "design"
    DESIGN_TICK = "design-tick"
    DESIGN_WRITE = "design-write"
    DESIGN_OPEN = "design-open"
    DESIGN_SHOW = "design-show"
    DESIGN_DELETE = "design-delete"
    BRIEFING = "briefing"
    CORRECT = "correct"
    BOOKS = "books"
    SHEET = SHEET_CONTROL
    SHEET_ANSWER = "sheet-answer"
    SHEET_TICK = "sheet-tick"
    SHEET_TURN = "sheet-turn"
    SHEET_WRITE = "sheet-write"
    EVENT_DRAW = "event-draw"
    MAP = "map"
    PACK_OWNED = "pack-owned"
    PACK_TICK = "pack-tick"
