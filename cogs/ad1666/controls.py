"""Anno Domini 1666's own buttons and menus. Posted ids last, so no value may change."""

from bot.ad1666.next_steps import BUILD_BAND_CONTROL, SHEET_CONTROL, SOLO_CONTROL
from bot.ad1666.shortcuts import (
    NEW_BAND_CONTROL,
    NEW_CAMPAIGN_CONTROL,
    PRINT_CONTROL,
    TUTORIAL_CONTROL,
)
from cogs.ui.controls import ControlSet
from cogs.ui.former_controls import FORMER_CONTROLS, STALE_STEP, FormerControl


class Ad1666Control(ControlSet):
    """The names in the ids of Anno Domini 1666's controls."""

    BAND = BUILD_BAND_CONTROL
    NEW_BAND = NEW_BAND_CONTROL
    BAND_USE = "band-use"
    DESIGN_OPEN = "design-open"
    DESIGN_SHOW = "design-show"
    DESIGN_TEXT = "design-text"
    DESIGN_DELETE = "design-delete"
    BRIEFING = "briefing"
    CORRECT = "correct"
    CAMPAIGN_PAGE = "books"
    STANDINGS_TEXT = "standings-text"
    SHEET = SHEET_CONTROL
    ROSTER = "roster"
    NEW_CAMPAIGN = NEW_CAMPAIGN_CONTROL
    ACT_FOR = "act-for"
    ACT_FOR_WHOM = "act-for-whom"
    EVENT_DRAW = "event-draw"
    MAP = "map"
    MAP_PHOTO = "map-photo"
    TUTORIAL = TUTORIAL_CONTROL
    SOLO = SOLO_CONTROL
    SOLO_GAME = "solo-game"
    SOLO_STORY = "solo-story"
    PACK_OWNED = "pack-owned"
    PACK_PHOTO_REMOVE = "pack-photo-remove"
    PACK_TICK = "pack-tick"
    PRINT_BAND = "print-band"
    PRINT_GAME = PRINT_CONTROL
    PRINT_ROSTER = "print-roster"
    PRINT_SCENARIO = "print-scenario"


_CURRENT_BAND = FormerControl("form:band.{}.0:" + STALE_STEP, keeps_rest=False)
_CURRENT_SHEET = FormerControl("form:campaign.{}.0:" + STALE_STEP, keeps_rest=False)
FORMER_CONTROLS.update(
    {
        "design": _CURRENT_BAND,
        "design-tick": _CURRENT_BAND,
        "design-write": _CURRENT_BAND,
        "sheet-answer": FormerControl("form:campaign.{}.0:answer"),
        "sheet-tick": FormerControl("form:campaign.{}.0:tick:{}:{}:0"),
        "sheet-turn": _CURRENT_SHEET,
        "sheet-write": _CURRENT_SHEET,
        # These two keep their names, but once carried a page or half-made answers as well.
        "sheet": FormerControl("sheet:{}", keeps_rest=False),
        "correct": FormerControl("correct:{}", keeps_rest=False),
    }
)
