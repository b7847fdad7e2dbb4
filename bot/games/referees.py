"""When an organiser's word is enough in a game."""

from bot.caller import Caller
from bot.store.database import Transaction
from bot.store.game_record import GameRecord


async def is_referee(tx: Transaction, caller: Caller, game: GameRecord) -> bool:
    """Whether the caller may act over the players' heads.

    In their own game an organiser is a player like any other, unless somebody else has gone silent.
    """
    if not caller.is_organiser(await tx.server.settings()):
        return False
    member = await tx.server.known(caller.user_id)
    has_left = member is not None and any(key == member.id for key, _ in game.former)
    if not has_left and not game.seats_of(caller.user_id):
        return True
    others = (seat for seat in game.seats if seat.holder != member)
    return any(seat.is_silent for seat in others)
