"""A request to undo, abort or pause, wherever it is shown."""

from discord import ButtonStyle

from bot.store.records import Request
from cogs.ui.controls import Control
from cogs.ui.message import Block, Button, row
from cogs.ui.showing import Showing
from render.text.markup import bullets, lines
from render.text.pace import pace_text


def undo_details(shown: Showing, first: int, *, draws_afresh: bool) -> str:
    """What an undo from entry `first` takes back, so that nobody agrees to it blindly."""
    moves = [e for e in shown.table.recent if e.number >= first and e.is_standing_move]
    told = [shown.event(move, e) for move in moves for e in move.events if e.is_known_to(None)]
    afresh = shown.tr("Cards drawn in that time will be drawn afresh.") if draws_afresh else None
    return lines(bullets(told), afresh)


def request_text(shown: Showing, request: Request) -> str:
    tr, player = shown.tr, shown.players.bold(request.seat)
    if request.kind == "abort":
        return tr("{player} asks to abort the game. It would end with no winner.", player=player)
    if request.pace:
        asks = tr("{player} asks to change the deadline to this:", player=player)
        return lines(asks, pace_text(tr, request.pace))
    if request.kind == "pause":
        return tr("{player} asks to pause the game, and its deadline.", player=player)
    details = undo_details(shown, request.first, draws_afresh=request.draws_afresh)
    return lines(tr("{player} asks for an undo.", player=player), details)


def request_blocks(shown: Showing) -> list[Block]:
    tr, request = shown.tr, shown.game.request
    if request is None:
        return []
    about = (shown.game.id, request.number)
    style = ButtonStyle.danger if request.kind == "abort" else ButtonStyle.success
    return [
        request_text(shown, request),
        tr("**Do you agree?** {players}", players=shown.mentions(request.waiting_for)),
        row(
            Button(tr("Agree"), Control.AGREE.id(*about), style),
            Button(
                tr("No, leave it") if request.pace else tr("No, play on"),
                Control.DECLINE.id(*about),
            ),
        ),
    ]
