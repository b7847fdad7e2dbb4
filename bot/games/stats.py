"""Gathering every game's records for /stats."""

from dataclasses import dataclass
from functools import cache

from bot import registry
from bot.caller import Caller
from bot.games.finished_games import FinishedGame, FinishedGames
from bot.store.database import Database, Transaction
from bot.store.member import Member
from rules.core.ratings import RecordedGame

_SERVERS_KEPT = 8
# Few enough games to parse between two turns of the event loop.
_READ_AT_ONCE = 50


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
        # For the servers that asked last: each game that was read, by its id and its fingerprint.
        self._kept: dict[int, dict[tuple[int, int], FinishedGame]] = {}

    async def _finished(self, tx: Transaction) -> dict[int, FinishedGame]:
        """The server's ended games by id, oldest first. Only new and changed ones are parsed."""
        prints = {key: hash(text) for key, text in await tx.games.recorded()}
        known = self._kept.pop(tx.sql.guild_id, {})
        known = {key: known[key] for key in prints.items() if key in known}
        unread = [key for key, fingerprint in prints.items() if (key, fingerprint) not in known]
        for start in range(0, len(unread), _READ_AT_ONCE):
            for game in await tx.games.several(unread[start : start + _READ_AT_ONCE]):
                variant = registry.plugin_for(game.kind).variant_of(game)
                known[game.id, prints[game.id]] = FinishedGame.of(game, variant)
        self._kept[tx.sql.guild_id] = known
        if len(self._kept) > _SERVERS_KEPT:
            del self._kept[next(iter(self._kept))]
        return {key[0]: known[key] for key in prints.items() if key in known}

    async def records(self, caller: Caller) -> Records:
        """The server's records, without the games that are hidden from the caller."""
        # A channel of which nothing is known, such as a deleted one, hides no record.
        is_hidden = cache(lambda channel_id: caller.can_see(channel_id) is False)
        async with self._database.read(caller.guild_id) as tx:
            finished = FinishedGames(await self._finished(tx), caller.user_id, is_hidden)
            played = {
                game: await plugin.recorded_games(tx, finished)
                for game, plugin in registry.plugins().items()
            }
            keys = {key for games in played.values() for each in games for key in each.members}
            return Records(played, await tx.server.members(filter(None, keys)))
