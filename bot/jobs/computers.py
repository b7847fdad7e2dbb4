"""Playing the computers' turns. Who is awaited is stored, so their turns resume after a restart."""

import logging

from bot.games.loaded_game import LoadedGame
from bot.games.playing import play
from bot.jobs.outbox import Outbox
from bot.jobs.searching import search
from bot.jobs.task_runner import KeyedTaskRunner
from bot.jobs.workers import SLOW, JobFailed, WorkerDied, run_in_worker
from bot.seeds import new_seed
from bot.store.database import Database
from bot.store.posts import Subject
from rules.core.prompts import Action
from rules.core.refusal import Refusal

log = logging.getLogger(__name__)

# Computers that take longer than this over their turns have their opponent pinged instead.
SECONDS_A_PANEL_WAITS = 20


class Computers:
    """Plays each game's computer seats, in a task for that game."""

    def __init__(self, database: Database, outbox: Outbox) -> None:
        self._database = database
        self._outbox = outbox
        self.tasks = KeyedTaskRunner(self._move)

    async def schedule_due(self) -> None:
        async with self._database.look_up_all() as queries:
            self.tasks.schedule_batch(await queries.games_awaiting_computers())

    async def _move(self, guild_id: int, game_id: int) -> bool:
        """Make one computer's move, and say whether to look for another."""
        async with self._database.look_up(guild_id) as tx:
            seen = await LoadedGame.load(tx, game_id)
        seat = seen.game.awaited_computer
        if seat is None:
            self._outbox.schedule(guild_id, Subject.game(game_id))
            return False
        # Thinking holds no lock, so the move counts only if the seat's revision is the same.
        action = await self._decide(guild_id, seen, seat)
        async with self._database.write(guild_id) as tx:
            loaded = await LoadedGame.load(tx, game_id)
            if loaded.game.seats[seat].revision == seen.game.seats[seat].revision:
                try:
                    await play(tx, loaded, seat, action)
                except Refusal:
                    if loaded.snapshot == seen.snapshot:
                        raise
        return True

    async def _decide(self, guild_id: int, loaded: LoadedGame, seat: int) -> Action:
        """Choose a move. A level that searches does so in a worker, or else plays quickly."""
        level, view, seed = loaded.game.seats[seat].computer, loaded.view(seat), new_seed()
        assert level is not None
        if level in loaded.rules.slow_levels:
            try:
                return await run_in_worker(
                    SLOW, guild_id, search, type(loaded.rules), loaded.content, view, level, seed
                )
            except (WorkerDied, JobFailed) as error:
                log.warning(
                    "The search failed, so a move is made without it: %r",
                    error,
                    extra={"game": loaded.game.id},
                )
                level = loaded.rules.quick_level
        return loaded.rules.computer_move(view, level, seed)
