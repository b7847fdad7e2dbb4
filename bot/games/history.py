"""Reading a game's past positions, and archiving the games that have ended."""

import logging
from dataclasses import dataclass, replace

from bot import clock, registry
from bot.caller import Caller
from bot.games.loaded_game import LoadedGame
from bot.jobs.workers import REPLAYS, JobFailed, WorkerDied, run_in_worker
from bot.store.archives import Archives
from bot.store.database import Database, Transaction
from bot.store.game_record import GameRecord
from rules.core import history, snapshots
from rules.core.asking import require
from rules.core.contract import SetUp
from rules.core.history import PastPosition
from rules.core.log import LogEntry
from rules.core.pace import HOUR
from rules.core.reasons import GameDamaged
from rules.core.refusal import Refusal

log = logging.getLogger(__name__)

# At one round of upkeep, so that an upgraded database's games do not keep the disk busy.
_MOST_AT_ONCE = 100
_MOST_ENTRIES_A_STEP = 60


@dataclass(frozen=True, slots=True)
class Step:
    """One of a game's past positions, as somebody steps through them."""

    # The game, with that position for its state.
    loaded: LoadedGame
    positions: list[PastPosition]
    index: int
    # The log entries that led to it from the position before.
    entries: list[LogEntry]

    @property
    def position(self) -> PastPosition:
        return self.positions[self.index]

    def seat_held(self, user_id: int, number: int) -> int | None:
        """A seat that the user held when the log entry with this number was made."""
        held = [n for n, who in enumerate(self.loaded.holders_at(number)) if who.user_id == user_id]
        now = self.loaded.game.seat_of(user_id)
        return now if now in held else next(iter(held), None)


async def positions_of(tx: Transaction, loaded: LoadedGame) -> list[PastPosition]:
    """A game's past positions. Those of an ended game close with how it was left.

    A running game's present is not among them, since its being there would tell of private moves.
    """
    positions = await tx.past_positions.of(loaded.game.id)
    if not (loaded.game.status.has_ended and loaded.is_readable):
        return positions
    rules, state = loaded.rules, loaded.state
    snapshot, follows_gap = snapshots.dump(rules, state), not positions
    if positions and positions[-1].snapshot == snapshot:
        follows_gap = positions.pop().follows_gap
    last = PastPosition(loaded.game.moves, rules.round_of(state), snapshot, follows_gap)
    return [*positions, last]


async def _likely_set_up(tx: Transaction, game: GameRecord) -> SetUp:
    """What a game began from, as far as its record tells. A replay finds out if it is wrong."""
    declared = tuple(n for n, seat in enumerate(game.seats) if seat.has_declared)
    wishes = {n: seat.wish for n, seat in enumerate(game.seats) if seat.wish}
    before = await LoadedGame.load(tx, game.follows) if game.follows else None
    is_handed_on = before and before.game.result and before.is_readable
    handed_on = before.rules.hand_on(before.state) if before and is_handed_on else None
    return SetUp(len(game.seats), game.options, declared, wishes, handed_on)


class History:
    """Gives the earlier positions of any game, and keeps ended games small."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def step(self, caller: Caller, game_id: int, index: int | None) -> Step:
        """The position with this index, or the nearest that there is. None means the latest."""
        async with self._database.look_up(caller.guild_id) as tx:
            (await LoadedGame.load_for(tx, caller, game_id)).require_begun()
        await self.fill_in(caller.guild_id, game_id)
        async with self._database.read(caller.guild_id) as tx:
            loaded = await LoadedGame.load_for(tx, caller, game_id)
            positions = await positions_of(tx, loaded)
            require(positions, GameDamaged())
            last = len(positions) - 1
            index = last if index is None else min(max(index, 0), last)
            number = positions[index].number
            first = positions[index - 1].number + 1 if index else 0
            entries = await tx.logs.entries(
                game_id, max(first, number - _MOST_ENTRIES_A_STEP), number
            )
            await loaded.name_members(tx, entries + await tx.logs.handovers(game_id))
        return Step(replace(loaded, snapshot=positions[index].snapshot), positions, index, entries)

    async def fill_in(self, guild_id: int, game_id: int) -> None:
        """Work out the past positions of a game that began before they were kept."""
        async with self._database.read(guild_id) as tx:
            if not await tx.past_positions.are_lacking(game_id):
                return
            loaded = await LoadedGame.load(tx, game_id)
            entries, stored = await tx.logs.entries(game_id), await tx.logs.snapshots(game_id)
            set_up = await _likely_set_up(tx, loaded.game)
        game, positions = loaded.game, []
        if loaded.is_readable:
            positions = await run_in_worker(
                REPLAYS,
                guild_id,
                history.rebuilt,
                registry.kinds()[game.kind].rules,
                loaded.content,
                set_up,
                game.seed,
                entries,
                stored,
            )
        async with self._database.write(guild_id) as tx:
            if await tx.past_positions.are_lacking(game_id):
                # An undo may have come meanwhile.
                recent = await tx.logs.entries(game_id, min(stored, default=0))
                undone = {entry.number for entry in recent if entry.undone}
                await tx.past_positions.add_lacking(
                    game_id, [each for each in positions if each.number not in undone]
                )

    async def archive(self, guild_id: int, game_id: int) -> None:
        await self.fill_in(guild_id, game_id)
        async with self._database.read(guild_id) as tx:
            archive = await Archives(tx.sql).prepare(game_id)
        async with self._database.write(guild_id) as tx:
            await Archives(tx.sql).store(game_id, archive)

    async def do_upkeep(self) -> None:
        """Archive the games that have been over for an hour, and fill in an older release's."""
        async with self._database.look_up_all() as queries:
            lacking = await queries.running_games_without_history(_MOST_AT_ONCE)
            ended = await queries.games_to_archive(clock.now() - HOUR, _MOST_AT_ONCE)
        for work, keys in ((self.fill_in, lacking), (self.archive, ended)):
            for guild_id, game_id in keys:
                try:
                    await work(guild_id, game_id)
                except (ValueError, Refusal, JobFailed, WorkerDied):
                    # It stays as it is, and must not keep the others waiting.
                    log.warning("A game's upkeep failed", extra={"game": game_id}, exc_info=True)
