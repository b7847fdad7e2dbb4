"""A person's own preferences, and seeing or erasing all that is stored about them."""

import logging
from dataclasses import asdict, replace
from typing import Any

from bot.services.base import Change, GameService
from bot.services.caller import Caller
from bot.services.interruptions import abort_game
from bot.services.seating import open_seats
from bot.services.table import Table
from bot.store.database import Transaction
from bot.store.records import NOBODY, Member, Offer, Preferences, Status

log = logging.getLogger(__name__)


async def _readable(tx: Transaction, game_id: int) -> Table | None:
    try:
        return await Table.load(tx, game_id)
    except (ValueError, LookupError):
        log.warning("A game is unreadable, and keeps its empty seat", extra={"game": game_id})
        return None


async def _vacate(tx: Transaction, table: Table, member: Member) -> None:
    """Their seat is left for anybody to take, so that the others can play on."""
    game, change = table.game, Change(tx, table, NOBODY)
    seats = [n for n, seat in enumerate(game.seats) if seat.holder.id == member.id]
    if not seats:
        return
    if game.status is Status.LOBBY:
        del game.seats[seats[0]]
        if not game.seats:
            game.status, game.lobby_until = Status.ABORTED, None
        await change.save()
    elif not game.people_besides(*seats):
        await abort_game(change, None)
    elif not game.seats[seats[0]].is_out:
        await open_seats(change, change.recording(None), seats[0], Offer())


class People(GameService):
    async def preferences(self, guild_id: int, user_id: int) -> Preferences:
        async with self._database.read(guild_id) as tx:
            return await tx.people.preferences(user_id)

    async def prefer(self, caller: Caller, **changes: Any) -> Preferences:
        async with self._database.write(caller.guild_id) as tx:
            # Preferences last as long as their owner is known on some server.
            await tx.server.member(caller.user_id, caller.name)
            preferences = replace(await tx.people.preferences(caller.user_id), **changes)
            await tx.people.save(caller.user_id, preferences)
        return preferences

    async def note_closed_dms(self, guild_id: int, user_id: int) -> None:
        async with self._database.write(guild_id) as tx:
            preferences = await tx.people.preferences(user_id)
            if preferences.wants_dms:
                await tx.people.save(user_id, replace(preferences, dms_are_closed=True))

    async def _servers_of(self, caller: Caller) -> list[int]:
        async with self._database.read_all() as estate:
            return await estate.servers_of(caller.user_id)

    async def stored_about(self, caller: Caller) -> dict[str, Any]:
        servers = []
        for guild_id in await self._servers_of(caller):
            async with self._database.read(guild_id) as tx:
                if member := await tx.server.known(caller.user_id):
                    named = {"server_id": str(guild_id), "name": member.name}
                    servers.append(named | await tx.traces.of(member.id))
        preferences = asdict(await self.preferences(caller.guild_id, caller.user_id))
        user_id = str(caller.user_id)
        return {"format": 1, "user_id": user_id, "preferences": preferences, "servers": servers}

    async def forget(self, caller: Caller) -> None:
        for guild_id in {caller.guild_id, *await self._servers_of(caller)}:
            tables = []
            async with self._database.write(guild_id) as tx:
                await tx.people.forget(caller.user_id)
                if member := await tx.server.known(caller.user_id):
                    await tx.traces.erase(member.id)
                    for game in await tx.traces.games(member.id):
                        is_open = not Status(game["status"]).has_ended
                        if is_open and (table := await _readable(tx, game["id"])):
                            tables.append(table)
                            await _vacate(tx, table, member)
            for table in tables:
                self._follow_up(table)
        await self._database.empty_journal()
