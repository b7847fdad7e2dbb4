"""Asking the other players to agree to something, and doing it once they all have."""

from bot.games.endings import abort_game
from bot.games.game_service import LockedGame
from bot.games.pausing import pause_game
from bot.games.undoing import undo_last_move
from bot.store.game_record import Request, RequestKind
from bot.store.posts import GamePost, Subject
from rules.core.reasons import (
    RequestPending,
)
from rules.core.refusal import Refusal


async def ask_others(change: LockedGame, request: Request) -> None:
    """Open a request, and post it to the players who must answer."""
    game = change.loaded.game
    game.request = request
    await change.save()
    await change.tx.posts.add(Subject.game(game.id), GamePost.REQUEST, request.waiting_for)


async def ask_for(change: LockedGame, kind: RequestKind, seat: int) -> None:
    """Make a seat's request. Asking for what another has asked for counts as agreeing."""
    game, pending = change.loaded.game, change.loaded.game.request
    if pending and pending.kind == kind != RequestKind.UNDO and seat in pending.waiting_for:
        await agree(change, pending, seat)
        return
    if pending and pending.seat in game.seats_held_with(seat):
        raise Refusal(RequestPending())
    asked = game.present_besides(seat) if kind is RequestKind.ABORT else game.people_besides(seat)
    request = Request(game.next_number(), kind, seat, asked)
    if kind is RequestKind.UNDO:
        plan = change.loaded.undo_plan(seat)
        request.first, request.draws_afresh = plan.first, plan.draws_afresh
    await ask_others(change, request)


async def agree(change: LockedGame, request: Request, seat: int) -> None:
    """Count a seat's yes, and carry the request out if it was the last one needed."""
    held = change.loaded.game.seats_held_with(seat)
    request.waiting_for = [each for each in request.waiting_for if each not in held]
    if request.waiting_for:
        await change.save()
    elif request.kind is RequestKind.UNDO:
        await undo_last_move(change, request.seat)
    elif request.pace:
        change.loaded.game.pace, change.loaded.game.request = request.pace, None
        await change.save()
    elif request.kind is RequestKind.PAUSE:
        await pause_game(change, change.loaded.game.seats[request.seat].holder)
    else:
        await abort_game(change, request.seat)
