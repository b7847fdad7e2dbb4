"""The commands that interrupt a game: undo, concede, abort and pause, and who may use them."""

from bot.caller import Caller
from bot.games import claims
from bot.games.endings import abort_game, concede_seat, drop_result
from bot.games.game_service import GameService, LockedGame
from bot.games.loaded_game import LoadedGame
from bot.games.moves import SeatRevision
from bot.games.organiser_rights import is_referee
from bot.games.pausing import pause_game, resume_game
from bot.games.requests import agree, ask_for
from bot.games.undoing import undo_last_move
from bot.store.database import Transaction
from bot.store.game_record import GameRecord, Request, RequestKind, Status
from rules.core.asking import require
from rules.core.reasons import (
    AbortNotAllowed,
    GameAlreadyPaused,
    GameNotPaused,
    GameOver,
    LobbyHostOnly,
    MoveStale,
    RequestNoLongerOpen,
    RequestNotYours,
)
from rules.core.refusal import Refusal


async def _aborts_alone(tx: Transaction, caller: Caller, game: GameRecord) -> bool:
    """Whether an abort needs nobody's consent. A player asks the others, or losers would abort."""
    require(game.is_undecided, GameOver())
    seat = game.seat_of(caller.user_id)
    if game.status is Status.LOBBY:
        is_organiser = caller.is_organiser(await tx.server.settings())
        require(is_organiser or seat == 0, LobbyHostOnly())
        return True
    if await is_referee(tx, caller, game) or claims.may_drop(game, seat):
        return True
    require(seat is not None, AbortNotAllowed())
    return not game.present_besides(caller.seat_still_in(game))


async def _seat_unless_referee(change: LockedGame, caller: Caller) -> int | None:
    """The caller's seat in a running game, or None if they act as its referee."""
    change.loaded.require_playing()
    game = change.loaded.game
    return None if await is_referee(change.tx, caller, game) else caller.seat_still_in(game)


class Interruptions(GameService):
    """Checks a caller's right to interrupt a game, and asks the others where they must agree."""

    async def undo(self, caller: Caller, shown: SeatRevision, *, ask: bool) -> LoadedGame:
        """Take back the seat's last move. Where others must agree, `ask` allows asking them."""
        async with self._changing(caller, shown.game) as change:
            loaded = change.loaded
            shown.check(caller, loaded)
            plan = loaded.undo_plan(shown.seat)
            if not loaded.undo_needs_consent(plan, shown.seat):
                await undo_last_move(change, shown.seat)
            elif ask:
                await ask_for(change, RequestKind.UNDO, shown.seat)
            else:
                raise Refusal(MoveStale())
        return loaded

    async def concede(self, caller: Caller, game_id: int) -> LoadedGame:
        async with self._changing(caller, game_id) as change:
            loaded = change.loaded
            seat = caller.seat_still_in(loaded.game)
            loaded.require_playing()
            await concede_seat(change, change.recorder(seat), seat)
        return loaded

    async def pause(self, caller: Caller, game_id: int) -> LoadedGame:
        """Pause a game. Where a deadline was agreed, the other players must agree to this too."""
        async with self._changing(caller, game_id) as change:
            game = change.loaded.game
            seat = await _seat_unless_referee(change, caller)
            require(not game.is_paused, GameAlreadyPaused())
            if seat is not None and game.pace.deadline_hours and game.people_besides(seat):
                await ask_for(change, RequestKind.PAUSE, seat)
            else:
                await pause_game(change, change.member)
        return change.loaded

    async def resume(self, caller: Caller, game_id: int) -> LoadedGame:
        async with self._changing(caller, game_id) as change:
            await _seat_unless_referee(change, caller)
            require(change.loaded.game.is_paused, GameNotPaused())
            await resume_game(change)
        return change.loaded

    async def aborts_alone(self, caller: Caller, loaded: LoadedGame) -> bool:
        """Whether the caller could abort this game without asking anybody."""
        async with self._database.read(caller.guild_id) as tx:
            return await _aborts_alone(tx, caller, loaded.game)

    async def abort(self, caller: Caller, game_id: int) -> LoadedGame:
        """Abort a game or cancel a lobby, or else ask the other players to agree to it."""
        async with self._changing(caller, game_id) as change:
            loaded, game = change.loaded, change.loaded.game
            if not await _aborts_alone(change.tx, caller, game):
                await ask_for(change, RequestKind.ABORT, caller.seat_in(game))
            elif claims.may_drop(game, seat := game.seat_of(caller.user_id)):
                await drop_result(change, seat)
            elif loaded.has_begun:
                organiser = change.member.id if await is_referee(change.tx, caller, game) else None
                await abort_game(change, seat, organiser)
            else:
                game.status, game.lobby_until, game.request = Status.ABORTED, None, None
                await change.save()
        return loaded

    async def reply(
        self, caller: Caller, game_id: int, number: int, *, agrees: bool, on_post: bool
    ) -> tuple[LoadedGame, Request]:
        """Answer a request. One refusal ends it, the asker's too; the last yes carries it out.

        With `on_post`, the answer was given on the request's post, which the caller then redraws.
        """
        async with self._changing(caller, game_id) as change:
            loaded, game = change.loaded, change.loaded.game
            seat, request = caller.seat_in(game), game.request
            if request is None or request.number != number:
                raise Refusal(RequestNoLongerOpen())
            if not agrees:
                game.request = None
                await change.save()
            elif seat in request.waiting_for:
                await agree(change, request, seat)
            else:
                raise Refusal(RequestNotYours())
            if on_post and game.request is None:
                game.request_post = None
                await change.save()
        return loaded, request
