"""What a game's More… menu holds, on the panel and on the table, besides any rare moves."""

from bot import registry
from bot.games.battle_reports import has_report
from cogs.ui.controls import Control, GameAction, control_id
from cogs.ui.display import GameDisplay
from cogs.ui.message import Button

# A menu has room for 25 choices, which the pages share with rare moves and commands.
_MOST_PAGES = 6


def page_buttons(display: GameDisplay, seat: int | None) -> list[Button]:
    """The way to each of the pages beside the table, such as a deck or a briefing."""
    labels = display.presenter.pages(display.loaded.view(None), seat)
    return [Button(label, Control.LOOK.id(display.game.id, key)) for key, label in labels.items()]


def _command(display: GameDisplay, label: str, action: GameAction) -> Button:
    return Button(label, Control.GAME.id(action, display.game.id))


def _step_back(display: GameDisplay) -> Button:
    return Button(display.tr("Step back through the game"), Control.STEP.id(display.game.id))


def reading_buttons(display: GameDisplay, seat: int | None) -> list[Button]:
    """All that there is to read about a running game."""
    tr, game_id, pages = display.tr, display.game.id, page_buttons(display, seat)
    if len(pages) > _MOST_PAGES:
        pages[_MOST_PAGES - 1 :] = [Button(tr("Other pages"), Control.PAGES.id(game_id))]
    extras = registry.plugin_for(display.game.kind).extra_pages(display.game, tr)
    return [
        *pages,
        *(Button(e.label, control_id(e.control, *e.arguments)) for e in extras),
        _command(display, tr("Log"), GameAction.LOG),
        _step_back(display),
        Button(tr("The picture as text"), Control.TEXT_FORM.id(game_id)),
        Button(tr("Tips"), Control.TIPS.id(game_id)),
    ]


def command_buttons(display: GameDisplay, *, offers_undo: bool) -> list[Button]:
    """The /game commands that a player may want during play."""
    tr = display.tr
    undo = tr("Ask to undo") if display.game.lone_player is None else tr("Take back my last move")
    with_others = [
        _command(display, tr("Resume the game"), GameAction.RESUME)
        if display.game.is_paused
        else _command(display, tr("Pause the game"), GameAction.PAUSE),
        _command(display, tr("Pass on or take a seat"), GameAction.SEAT),
    ]
    return [
        *([_command(display, undo, GameAction.UNDO)] if offers_undo else []),
        *([] if display.is_private else with_others),
        _command(display, tr("Concede"), GameAction.CONCEDE),
    ]


def report_button(display: GameDisplay) -> Button | None:
    """The offer of a battle report, for a game that can have one and has had none."""
    if display.game.is_reported or not has_report(display.loaded):
        return None
    return Button(display.tr("Post a battle report"), Control.BATTLE_REPORT.id(display.game.id))


def ended_buttons(display: GameDisplay) -> list[Button]:
    """What is left to do with a game that has ended."""
    tr = display.tr
    return [
        _command(display, tr("Log"), GameAction.LOG),
        _step_back(display),
        Button(tr("The picture as text"), Control.TEXT_FORM.id(display.game.id)),
        _command(display, tr("Check the draws"), GameAction.VERIFY),
        _command(display, tr("Download the game"), GameAction.EXPORT),
    ]
