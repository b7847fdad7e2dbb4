"""What a lobby and a table say of a game's pace and deadline."""

from bot.games.lobbies import pace_proposed, paces_offered
from cogs.ui.controls import Control
from cogs.ui.display import GameDisplay
from cogs.ui.message import Block, Menu
from render.markup import small
from render.pace import choice_text, pace_text, relative
from render.presenter import Choice


def pace_blocks(display: GameDisplay) -> list[Block]:
    """The game's pace in words, with the menu that changes it."""
    tr, pace = display.tr, display.game.pace
    changes = [
        Choice(f"{name}={value}", choice_text(tr, name, value))
        for name, values in paces_offered(display.loaded).items()
        for value in values
        if value != getattr(pace_proposed(display.loaded), name)
    ]
    menu = Menu(tr("Change the pace"), Control.PACE.id(display.game.id), changes)
    return [small(pace_text(tr, pace)), menu]


def clock_text(display: GameDisplay) -> str:
    """The line that says when time runs out or that the game is paused, if either holds."""
    tr, game = display.tr, display.game
    if game.is_paused:
        return tr("⏸️ Paused: no reminders and no deadline, until `/game resume`.")
    deadline = min(
        filter(None, (each.deadline_at for each in game.running_clocks.values())), default=None
    )
    if deadline is None or not game.clocks_run:
        return ""
    then = choice_text(tr, "on_deadline", game.pace.on_deadline)
    return tr("⏰ Time runs out {when}. {then}.", when=relative(deadline), then=then)
