"""A request to undo, abort or pause, wherever it is shown."""

from discord import ButtonStyle

from bot.store.game_record import Request, RequestKind
from cogs.ui.controls import Control
from cogs.ui.display import GameDisplay
from cogs.ui.message import Block, Button, row
from render.markup import bullets, lines
from render.pace import pace_text


def undo_details(display: GameDisplay, first: int, *, draws_afresh: bool) -> str:
    """What an undo from entry `first` takes back, so that nobody agrees to it blindly."""
    moves = [e for e in display.loaded.recent if e.number >= first and e.is_move_in_force]
    events = [display.event(move, e) for move in moves for e in move.events if e.is_known_to(None)]
    afresh = display.tr("Cards drawn in that time will be drawn afresh.") if draws_afresh else None
    return lines(bullets(events), afresh)


def request_text(display: GameDisplay, request: Request) -> str:
    """Who asks for what."""
    tr, player = display.tr, display.players.bold(request.seat)
    if request.kind is RequestKind.ABORT:
        return tr("{player} asks to abort the game. It would end with no winner.", player=player)
    if request.pace:
        asks = tr("{player} asks to change the deadline to this:", player=player)
        return lines(asks, pace_text(tr, request.pace))
    if request.kind is RequestKind.PAUSE:
        return tr("{player} asks to pause the game, and its deadline.", player=player)
    details = undo_details(display, request.first, draws_afresh=request.draws_afresh)
    return lines(tr("{player} asks for an undo.", player=player), details)


def request_blocks(display: GameDisplay) -> list[Block]:
    """The waiting request with its Agree and No buttons, if there is one."""
    tr, request = display.tr, display.game.request
    if request is None:
        return []
    about = (display.game.id, request.number)
    style = ButtonStyle.danger if request.kind is RequestKind.ABORT else ButtonStyle.success
    return [
        request_text(display, request),
        tr("**Do you agree?** {players}", players=display.mentions(request.waiting_for)),
        row(
            Button(tr("Agree"), Control.AGREE.id(*about), style),
            Button(
                tr("No, leave it") if request.pace else tr("No, play on"),
                Control.DECLINE.id(*about),
            ),
        ),
    ]
