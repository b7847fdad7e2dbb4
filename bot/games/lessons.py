"""Explaining each thing to each player, one tip at a time, until they have used it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from bot.caller import Caller
from bot.games.loaded_game import LoadedGame
from bot.store.connections import STORAGE_ERRORS
from bot.store.database import Database


@dataclass(frozen=True, slots=True)
class NextTip:
    """The tip to show, if any, and what to note once the panel has been shown."""

    key: str | None
    # By tip, the game and log entry at which it came up, or None for one that is now used.
    changes: dict[str, tuple[int, int] | None]


class Lessons:
    """Keeps track of the tips that each member has had."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def seen_by(self, caller: Caller) -> set[str]:
        """The keys of the tips that the caller has been shown, in any game on this server."""
        async with self._database.look_up(caller.guild_id) as tx:
            return set(await tx.server.lessons_shown(caller.user_id))

    async def next_for(self, caller: Caller, loaded: LoadedGame, lessons: Iterable[str]) -> NextTip:
        """The first of these tips that the caller has not used, by making a move after it came."""
        game, seats = loaded.game, loaded.game.seats_of(caller.user_id)
        own = (e.number for e in loaded.recent if e.seat in seats and e.is_move_in_force)
        last_move = max(own, default=0)
        async with self._database.look_up(caller.guild_id) as tx:
            known = await tx.server.lessons_shown(caller.user_id)
        here = {key: at[1] for key, at in known.items() if at and at[0] == game.id}
        changes: dict[str, tuple[int, int] | None] = {
            key: None for key, entry in here.items() if entry < last_move
        }
        used = {key for key, at in (known | changes).items() if at is None}
        due = next((key for key in lessons if key not in used), None)
        if due and due not in here:
            changes[due] = (game.id, game.moves)
        return NextTip(due, changes)

    async def note_shown(self, caller: Caller, tip: NextTip) -> None:
        """Note a tip that has been shown. On a full disk it merely comes again."""
        if tip.changes:
            with suppress(*STORAGE_ERRORS):
                async with self._database.write(caller.guild_id) as tx:
                    await tx.server.set_lessons_shown(caller.user_id, tip.changes)
