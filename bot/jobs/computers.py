"""Playing the computers' turns. Who is awaited is stored, so their turns resume after a restart."""

from bot.games.loaded_game import LoadedGame
from bot.games.playing import play
from bot.jobs.outbox import Outbox
from bot.jobs.task_runner import KeyedTaskRunner
from bot.jobs.thinking import computer_move
from bot.store.database import Database
from bot.store.posts import Subject
from rules.core.refusal import Refusal

# Computers that take longer than this over their turns have their opponent pinged instead.
SECONDS_A_PANEL_WAITS = 20


class Computers:
    """Plays each game's computer seats and seconds, in a task for that game."""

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
        action = await computer_move(seen, seat)
        async with self._database.write(guild_id) as tx:
            loaded = await LoadedGame.load(tx, game_id)
            held = loaded.game.seats[seat]
            if held.revision == seen.game.seats[seat].revision:
                try:
                    await play(tx, loaded, seat, action, by_second=held.second is not None)
                except Refusal:
                    if loaded.snapshot == seen.snapshot:
                        raise
        return True
