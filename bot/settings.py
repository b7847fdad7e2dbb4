"""A server's settings."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot import clock, registry
from bot.caller import Caller
from bot.store.database import Database
from bot.store.servers import ServerSettings
from rules.core.pace import DAY
from rules.core.reasons import GameHidden, SettingsNotAllowed
from rules.core.refusal import Refusal

_GREETS_FROM = "greets_from"
# How far back a new database looks, so that replacing a lost one does not greet every server.
_NEW_FOR_DAYS = 30


def require_shown(settings: ServerSettings, game: str) -> None:
    """Refuse a game that the server has hidden."""
    if game in settings.hidden_games:
        raise Refusal(GameHidden(title=registry.plugins()[game].title))


class Settings:
    """Reads and changes a server's settings."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def current(self, caller: Caller) -> ServerSettings:
        return await self.of_server(caller.guild_id)

    async def of_server(self, guild_id: int) -> ServerSettings:
        async with self._database.look_up(guild_id) as tx:
            return await tx.server.settings()

    async def change(self, caller: Caller, **changes: Any) -> ServerSettings:
        # Discord hides the command too, but a server can override that and a panel outlives a role.
        if not caller.manages_server:
            raise Refusal(SettingsNotAllowed())
        async with self._database.write(caller.guild_id) as tx:
            settings = replace(await tx.server.settings(), **changes)
            await tx.server.save_settings(settings)
        return settings

    async def note_greeting(self, guild_id: int) -> bool:
        """Note that a server is greeted, and say whether it had not been before."""
        async with self._database.write(guild_id) as tx:
            return await tx.server.note_greeting()

    async def new_servers(self, joined_at: Mapping[int, float]) -> list[int]:
        """Of these servers, given with when the bot joined each, those that it has yet to meet."""
        async with self._database.write_all() as queries:
            since = await queries.note(_GREETS_FROM)
            if since is None:
                since = str(clock.now() - _NEW_FOR_DAYS * DAY)
                await queries.save_note(_GREETS_FROM, since)
            known = await queries.server_ids()
        return [key for key, at in joined_at.items() if key not in known and at > int(since)]
