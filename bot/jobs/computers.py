"""Playing the computers' turns. Who is awaited is stored, so their turns resume after a restart."""

import logging

from bot.games.loaded_game import LoadedGame
from bot.games.playing import dismiss_second, play
from bot.jobs.outbox import Outbox
from bot.jobs.task_runner import Key, KeyedTaskRunner
from bot.jobs.thinking import computer_move
from bot.seeds import new_seed
from bot.store.connections import STORAGE_ERRORS
from bot.store.database import Database
from bot.store.game_record import GameRecord
from bot.store.posts import Subject
from rules.core.plain_moves import plain_move
from rules.core.prompts import Action
from rules.core.refusal import Refusal

log = logging.getLogger(__name__)

# Computers that take longer than this over their turns have their opponent pinged instead.
SECONDS_A_PANEL_WAITS = 20
# Far more than any turn takes.
_MOST_MOVES_WITHOUT_PROGRESS = 500


class Computers:
    """Plays each game's computer seats and seconds, in a task for that game."""

    def __init__(self, database: Database, outbox: Outbox) -> None:
        self._database = database
        self._outbox = outbox
        # For each game in which computers are moving: its progress, and the move that reached it.
        self._stalls: dict[Key, tuple[int, int]] = {}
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
            self._stalls.pop((guild_id, game_id), None)
            self._outbox.schedule(guild_id, Subject.game(game_id))
            return False
        # An unreadable game fails here, since no plain move could be made in it either.
        progress = seen.rules.progress(seen.state)
        try:
            self._check_progress(seen.game, progress)
            await self._play(seen, seat, await computer_move(seen, seat))
        except STORAGE_ERRORS:
            # No fault of the computer's, so the move is tried again later.
            raise
        except Exception:
            log.exception("The computer failed to move", extra={"game": game_id})
            if seen.game.seats[seat].second:
                await self._hand_back(seen, seat)
            else:
                await self._play(seen, seat, plain_move(seen.rules, seen.view(seat), new_seed()))
        return True

    def _check_progress(self, game: GameRecord, progress: int) -> None:
        """Fail if the computers keep moving without getting any further."""
        reached, since = self._stalls.get((game.guild_id, game.id), (None, 0))
        if progress != reached:
            self._stalls[game.guild_id, game.id] = progress, game.moves
        elif game.moves - since > _MOST_MOVES_WITHOUT_PROGRESS:
            raise RuntimeError("its moves go round in circles")

    async def _play(self, seen: LoadedGame, seat: int, action: Action) -> None:
        # Thinking holds no lock, so the move counts only if the seat's revision is the same.
        async with self._database.write(seen.game.guild_id) as tx:
            loaded = await LoadedGame.load(tx, seen.game.id)
            held = loaded.game.seats[seat]
            if held.revision == seen.game.seats[seat].revision:
                try:
                    await play(tx, loaded, seat, action, by_second=held.second is not None)
                except Refusal:
                    if loaded.snapshot == seen.snapshot:
                        raise

    async def _hand_back(self, seen: LoadedGame, seat: int) -> None:
        """Call a failed second's player back, rather than make a poor move in their name."""
        async with self._database.write(seen.game.guild_id) as tx:
            loaded = await LoadedGame.load(tx, seen.game.id)
            if loaded.game.seats[seat].second and not loaded.game.status.has_ended:
                await dismiss_second(tx, loaded, seat, pings=True)
