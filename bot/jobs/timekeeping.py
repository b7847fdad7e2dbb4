"""What happens when nobody moves: reminders, deadlines, and lobbies that expire."""

import asyncio
import logging
from dataclasses import replace

from bot import clock
from bot.games.claim_answers import count_result
from bot.games.endings import concede_seat
from bot.games.game_service import GameService, LockedGame
from bot.games.loaded_game import LoadedGame
from bot.games.lobbies import computer_can_play
from bot.games.seat_changes import hand_to_computer, offer_seat
from bot.jobs.computers import Computers
from bot.jobs.task_runner import KeyedTaskRunner
from bot.store.cross_server import CrossServerQueries
from bot.store.database import Database
from bot.store.game_record import Seat, SeatOffer, Status
from bot.store.member import NOBODY
from bot.store.people import Preferences
from bot.store.posts import GamePost, Subject
from rules.core import pace, table_events

log = logging.getLogger(__name__)

_ALIVE = "alive_at"
_HEARTBEAT = 60
_SECONDS_TO_WAIT_FOR_A_WRITE = 0.5


async def _time_out(change: LockedGame, seat: int) -> None:
    """Do what the table agreed on for a seat that has missed its deadline."""
    game, recorder = change.loaded.game, change.recorder(None)
    game.seats[seat].clock = pace.SeatClock(progress=game.seats[seat].clock.progress)
    if game.pace.on_deadline is pace.OnDeadline.FORFEIT:
        recorder = change.recorder(seat)
    others = game.people_besides(seat)
    holder = game.seats[seat].holder.id
    recorder.journal.tell(table_events.TimedOut(seat=seat, holder=holder))
    recorder.journal.notify([seat, *others])
    if game.pace.on_deadline is pace.OnDeadline.FORFEIT:
        await concede_seat(change, recorder, seat)
    elif (
        game.pace.on_deadline is pace.OnDeadline.COMPUTER
        and others
        and computer_can_play(change.loaded)
    ):
        await hand_to_computer(change, recorder, seat)
    else:
        await offer_seat(change, recorder, seat, SeatOffer(until_move=True))


def _take_due_reminder(seat: Seat, rate: pace.Pace, preferences: Preferences, now: int) -> bool:
    """Say whether to remind a seat now, and set the time of its next reminder."""
    if seat.clock.remind_at is None or seat.clock.remind_at > now:
        return False
    if (welcome := clock.next_welcome(preferences, now)) > now:
        # Asked again each day, since they may come back early.
        seat.clock = replace(seat.clock, remind_at=min(welcome, now + pace.DAY))
        return False
    seat.clock = rate.reminding(seat.clock, now, seat.clock.reminders + 1)
    return True


def _take_due_warning(seat: Seat, rate: pace.Pace, preferences: Preferences, now: int) -> bool:
    """Say whether to warn a seat of its deadline now, or else put the warning off."""
    deadline = seat.clock.deadline_at
    if deadline is None or seat.clock.warn_at is None or seat.clock.warn_at > now:
        return False
    due = clock.time_to_warn(preferences, deadline - rate.quarter, deadline)
    due = due if due > now else clock.next_welcome(preferences, now)
    seat.clock = replace(seat.clock, warn_at=due if now < due < deadline else None)
    return due <= now


async def _remind(change: LockedGame, now: int) -> None:
    """Add one post for all the reminders and warnings that are due."""
    game, reminded = change.loaded.game, []
    for number in game.running_clocks:
        seat = game.seats[number]
        if seat.holder.user_id is None:
            seat.clock = replace(seat.clock, remind_at=None, warn_at=None)
            continue
        preferences = await change.tx.people.preferences(seat.holder.user_id)
        is_reminded = _take_due_reminder(seat, game.pace, preferences, now)
        is_warned = _take_due_warning(seat, game.pace, preferences, now)
        if is_reminded or is_warned:
            reminded.append(number)
    await change.save()
    if reminded:
        await change.tx.posts.add(Subject.game(game.id), GamePost.REMINDER, reminded)


async def _warn_or_expire(change: LockedGame, now: int) -> None:
    """Warn a lobby's host on its last day, and close it when that is over."""
    game = change.loaded.game
    if game.lobby_until and now < game.lobby_until:
        game.is_expiry_told, post = True, GamePost.EXPIRY_WARNING
    else:
        game.status, game.request, post = Status.ABORTED, None, GamePost.EXPIRY
    await change.save()
    await change.tx.posts.add(Subject.game(game.id), post)


async def allow_for_time_since_alive(queries: CrossServerQueries) -> int:
    """Keep any gap since the bot was last known to run off every clock, and give the time now."""
    now = clock.now()
    gap = now - int(await queries.note(_ALIVE) or now)
    if not -_HEARTBEAT < gap <= 2 * _HEARTBEAT:
        log.info("A gap of %d s, which no deadline counts", gap)
        await queries.allow_for_gap(gap)
    await queries.save_note(_ALIVE, now)
    return now


class Timekeeping(GameService):
    """Acts on the games whose time has come, and keeps outages off their clocks."""

    def __init__(self, database: Database, computers: Computers) -> None:
        super().__init__(database, computers)
        self.tasks = KeyedTaskRunner(self._act_on_due_game)
        self._checked_at = 0
        self._gap_check: asyncio.Task[None] | None = None

    @property
    def _was_checked_lately(self) -> bool:
        return abs(clock.now() - self._checked_at) < _HEARTBEAT

    async def allow_for_gap_before_answering(self) -> None:
        """Like `allow_for_gap`, but a locked or full disk keeps nobody from reading their games.

        A command that goes on to write still comes after it, since writes take turns.
        """
        if self._was_checked_lately:
            return
        if self._gap_check is None or self._gap_check.done():
            self._gap_check = asyncio.create_task(self._try_to_allow_for_gap())
        await asyncio.wait([self._gap_check], timeout=_SECONDS_TO_WAIT_FOR_A_WRITE)

    async def _try_to_allow_for_gap(self) -> None:
        try:
            await self.allow_for_gap()
        except Exception:
            log.warning("The time could not be noted", exc_info=True)

    async def allow_for_gap(self) -> None:
        """See that no wait counts an outage, or a jump of the machine's clock in either direction.

        Call it before acting on the time, and only while connected: a gap between calls is time in
        which nobody could move.
        """
        if self._was_checked_lately:
            return
        async with self._database.write_all() as queries:
            now = await allow_for_time_since_alive(queries)
        self._checked_at = now

    async def schedule_due(self) -> None:
        await self.allow_for_gap()
        async with self._database.look_up_all() as queries:
            self.tasks.schedule_batch(await queries.games_due(clock.now()))

    async def _act_on_due_game(self, guild_id: int, game_id: int) -> bool:
        """Expire a lobby, count a claim, time a seat out or remind, whichever is due."""
        async with self._database.write(guild_id) as tx:
            loaded, now = await LoadedGame.load(tx, game_id), clock.now()
            game, change = loaded.game, LockedGame(tx, loaded, NOBODY)
            if game.due_at is None or game.due_at > now:
                return False
            late = [
                number
                for number, running in game.running_clocks.items()
                if running.deadline_at is not None and running.deadline_at <= now
            ]
            if game.status is Status.LOBBY:
                await _warn_or_expire(change, now)
            elif game.claim:
                await count_result(change, table_events.ResultUncontested)
            elif late and not game.people_besides(*late) and late[1:]:
                # With everybody late, there is nobody for whom to punish anybody.
                for number in late:
                    game.seats[number].clock = game.seats[number].clock.without_deadline()
                await change.save()
            elif late:
                await _time_out(change, late[0])
            else:
                await _remind(change, now)
        self._schedule_computers(loaded)
        return False
