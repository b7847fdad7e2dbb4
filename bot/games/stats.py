"""Gathering every game's records for /stats."""

from dataclasses import dataclass
from functools import cache

from bot import registry
from bot.caller import Caller
from bot.games.finished_games import FinishedGames
from bot.store.database import Database
from bot.store.member import Member
from rules.core.ratings import RecordedGame


@dataclass(frozen=True, slots=True)
class Records:
    """What has been played on a server, and by whom."""

    # By the game's id, oldest first.
    played: dict[str, list[RecordedGame]]
    members: dict[int, Member]


class Stats:
    """Reads the records."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def records(self, caller: Caller) -> Records:
        """The server's records, without the games that are hidden from the caller."""
        # A channel of which nothing is known, such as a deleted one, hides no record.
        is_hidden = cache(lambda channel_id: caller.can_see(channel_id) is False)
        async with self._database.read(caller.guild_id) as tx:
            by_id = {game.id: game for game in await tx.games.recorded()}
            finished = FinishedGames(by_id, caller.user_id, is_hidden)
            played = {
                game: await plugin.recorded_games(tx, finished)
                for game, plugin in registry.plugins().items()
            }
            keys = {key for games in played.values() for each in games for key in each.members}
            return Records(played, await tx.server.members(filter(None, keys)))
