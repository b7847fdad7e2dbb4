"""Undoing, conceding, aborting and pausing, and asking the other players where they must agree."""

from bot import registry
from bot.caller import Caller
from bot.games import deadlines
from bot.games.action_recorder import ActionRecorder
from bot.games.game_service import Change, GameService
from bot.games.loaded_game import LoadedGame
from bot.games.moves import Ticket
from bot.games.playing import follow_orders
from bot.games.referees import is_referee
from bot.store.database import Transaction
from bot.store.game_record import GameRecord, Request, RequestKind, Status
from bot.store.member import Member
from bot.store.posts import GamePost, Subject
from rules.core import snapshots, table_events, undo
from rules.core.asking import require
from rules.core.contract import Result
from rules.core.log import ABORT, CONCEDE, PAUSE, RESUME, UNDO
from rules.core.prompts import Action
from rules.core.reasons import (
    AbortNotAllowed,
    GameAlreadyPaused,
    GameNotPaused,
    GameOver,
    LobbyHostOnly,
    MoveStale,
    RequestNoLongerOpen,
    RequestNotYours,
    RequestPending,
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
    if await is_referee(tx, caller, game):
        return True
    require(seat is not None, AbortNotAllowed())
    return not game.present_besides(caller.seat_still_in(game))


async def _seat_unless_referee(change: Change, caller: Caller) -> int | None:
    change.loaded.require_playing()
    game = change.loaded.game
    return None if await is_referee(change.tx, caller, game) else caller.seat_still_in(game)


async def _pause(change: Change, by: Member) -> None:
    change.loaded.game.is_paused = True
    deadlines.stop_or_restart_clocks(change.loaded.game)
    recorder = change.recorder(None)
    recorder.journal.tell(table_events.Paused(member=by.id))
    await recorder.store_note(PAUSE)


async def give_up(change: Change, recorder: ActionRecorder, seat: int) -> None:
    loaded = change.loaded
    recorder.journal.tell(table_events.Conceded(seat=seat))
    if len(loaded.game.seats) == 2:
        # A game for two can be conceded even if its rules no longer load.
        winners = (1 - seat,) if registry.kinds()[loaded.game.kind].rules.has_winner else ()
        await recorder.store_ending(Action(CONCEDE), Result.conceded(winners))
    elif loaded.is_readable:
        loaded.rules.concede(loaded.state, seat, recorder.journal)
        recorder.journal.post_table()
        await recorder.store_state(Action(CONCEDE))
        await follow_orders(change.tx, loaded)
    else:
        await _give_up_unreadable(loaded.game, recorder, seat)


async def _give_up_unreadable(game: GameRecord, recorder: ActionRecorder, seat: int) -> None:
    """Without its rules a game cannot go on, but it ends once a single team is left."""
    game.seats[seat].is_out, game.seats[seat].awaited = True, False
    left = {team for each, team in zip(game.seats, game.teams, strict=True) if not each.is_out}
    if len(left) > 1:
        await recorder.store_note(CONCEDE)
    else:
        winners = tuple(number for number, team in enumerate(game.teams) if team in left)
        await recorder.store_ending(Action(CONCEDE), Result.conceded(winners))


async def abort_game(change: Change, seat: int | None, organiser: int | None = None) -> None:
    """End a game with no winner. Whoever had already gone from it has still lost."""
    game, recorder = change.loaded.game, change.recorder(seat)
    game.former += [
        (each.holder.id, number)
        for number, each in enumerate(game.seats)
        if each.holder.id and (each.is_out or each.is_overdue or not each.holder.user_id)
    ]
    recorder.journal.tell(table_events.Aborted(member=organiser))
    await recorder.store_ending(Action(ABORT), None)


async def ask_others(change: Change, request: Request) -> None:
    game = change.loaded.game
    game.request = request
    await change.save()
    await change.tx.posts.add(Subject.game(game.id), GamePost.REQUEST, request.waiting_for)


class Interruptions(GameService):
    async def undo(self, caller: Caller, ticket: Ticket, *, ask: bool) -> LoadedGame:
        """Take back the seat's last move. Where others must agree, `ask` allows asking them."""
        async with self._changing(caller, ticket.game) as change:
            loaded = change.loaded
            ticket.check(caller, loaded)
            plan = loaded.undo_plan(ticket.seat)
            if not loaded.must_ask(plan, ticket.seat):
                await self._undo(change, ticket.seat)
            elif ask:
                await self._ask(change, RequestKind.UNDO, ticket.seat)
            else:
                raise Refusal(MoveStale())
        return loaded

    async def concede(self, caller: Caller, game_id: int) -> LoadedGame:
        async with self._changing(caller, game_id) as change:
            loaded = change.loaded
            seat = caller.seat_still_in(loaded.game)
            loaded.require_playing()
            await give_up(change, change.recorder(seat), seat)
        return loaded

    async def pause(self, caller: Caller, game_id: int) -> LoadedGame:
        """Where a deadline was agreed, so must its suspension be."""
        async with self._changing(caller, game_id) as change:
            game = change.loaded.game
            seat = await _seat_unless_referee(change, caller)
            require(not game.is_paused, GameAlreadyPaused())
            if seat is not None and game.pace.deadline_hours and game.people_besides(seat):
                await self._ask(change, RequestKind.PAUSE, seat)
            else:
                await _pause(change, change.member)
        return change.loaded

    async def resume(self, caller: Caller, game_id: int) -> LoadedGame:
        async with self._changing(caller, game_id) as change:
            game, recorder = change.loaded.game, change.recorder(None)
            await _seat_unless_referee(change, caller)
            require(game.is_paused, GameNotPaused())
            game.is_paused = False
            deadlines.stop_or_restart_clocks(game)
            recorder.journal.tell(table_events.Resumed(member=change.member.id))
            recorder.journal.notify(game.awaited)
            await recorder.store_note(RESUME)
        return change.loaded

    async def aborts_alone(self, caller: Caller, loaded: LoadedGame) -> bool:
        async with self._database.read(caller.guild_id) as tx:
            return await _aborts_alone(tx, caller, loaded.game)

    async def abort(self, caller: Caller, game_id: int) -> LoadedGame:
        async with self._changing(caller, game_id) as change:
            loaded, game = change.loaded, change.loaded.game
            if not await _aborts_alone(change.tx, caller, game):
                await self._ask(change, RequestKind.ABORT, caller.seat_in(game))
            elif loaded.has_begun:
                organiser = change.member.id if await is_referee(change.tx, caller, game) else None
                await abort_game(change, game.seat_of(caller.user_id), organiser)
            else:
                game.status, game.lobby_until, game.request = Status.ABORTED, None, None
                await change.save()
        return loaded

    async def reply(
        self, caller: Caller, game_id: int, number: int, *, agrees: bool
    ) -> tuple[LoadedGame, Request]:
        """Answer a request. One refusal ends it, the asker's too; the last yes carries it out."""
        async with self._changing(caller, game_id) as change:
            loaded, game = change.loaded, change.loaded.game
            seat, request = caller.seat_in(game), game.request
            if request is None or request.number != number:
                raise Refusal(RequestNoLongerOpen())
            if not agrees:
                game.request = None
                await change.save()
            elif seat in request.waiting_for:
                await self._agree(change, request, seat)
            else:
                raise Refusal(RequestNotYours())
        return loaded, request

    async def _ask(self, change: Change, kind: RequestKind, seat: int) -> None:
        game, pending = change.loaded.game, change.loaded.game.request
        if pending and pending.kind == kind != RequestKind.UNDO and seat in pending.waiting_for:
            await self._agree(change, pending, seat)
            return
        if pending and pending.seat == seat:
            raise Refusal(RequestPending())
        asked = (
            game.present_besides(seat) if kind == RequestKind.ABORT else game.people_besides(seat)
        )
        request = Request(game.next_number(), kind, seat, asked)
        if kind == RequestKind.UNDO:
            plan = change.loaded.undo_plan(seat)
            request.first, request.draws_afresh = plan.first, plan.draws_afresh
        await ask_others(change, request)

    async def _agree(self, change: Change, request: Request, seat: int) -> None:
        request.waiting_for.remove(seat)
        if request.waiting_for:
            await change.save()
        elif request.kind == RequestKind.UNDO:
            await self._undo(change, request.seat)
        elif request.pace:
            change.loaded.game.pace, change.loaded.game.request = request.pace, None
            await change.save()
        elif request.kind == RequestKind.PAUSE:
            await _pause(change, change.loaded.game.seats[request.seat].holder)
        else:
            await abort_game(change, request.seat)

    async def _undo(self, change: Change, seat: int) -> None:
        loaded, game = change.loaded, change.loaded.game
        plan = loaded.undo_plan(seat)
        snapshot = await change.tx.logs.snapshot(game.id, plan.first - 1)
        assert snapshot is not None
        loaded.state = snapshots.load(loaded.rules, snapshot)
        lost = undo.repeat_asides(loaded.rules, loaded.state, game.seed_in_use, plan.kept)
        for entry in plan.undone + lost:
            entry.undone = True
        await change.tx.logs.mark_undone(game.id, [entry.number for entry in plan.undone + lost])
        recorder = change.recorder(seat)
        agreed = loaded.must_ask(plan, seat)
        recorder.journal.tell(table_events.Undone(seat=seat, moves=plan.moves, agreed=agreed))
        if plan.needs_consent or plan.first <= game.posted_through:
            recorder.journal.post_table()
            # They were told that it was their go.
            recorder.journal.notify(
                [] if agreed else [s for s in game.awaited if s not in game.seats_held_with(seat)]
            )
        await recorder.store_state(Action(UNDO))
