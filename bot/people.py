"""A person's own preferences, and seeing or erasing all that is stored about them."""

import asyncio
import logging
from dataclasses import asdict, replace
from typing import Any

from bot import registry
from bot.caller import Caller
from bot.config import StartFailed
from bot.games.endings import abort_game
from bot.games.game_service import GameService, LockedGame
from bot.games.loaded_game import LoadedGame
from bot.games.seat_changes import offer_seat
from bot.store import erasures
from bot.store.database import Transaction
from bot.store.game_record import SeatOffer, Status
from bot.store.member import NOBODY, Member
from bot.store.people import Preferences
from bot.tournament.games import drop_from_all

log = logging.getLogger(__name__)


async def load_if_readable(tx: Transaction, game_id: int) -> LoadedGame | None:
    """Load a game, for work on many games that one unreadable game must not stop."""
    try:
        return await LoadedGame.load(tx, game_id)
    except (ValueError, LookupError):
        log.warning("A game is unreadable, and is passed over", extra={"game": game_id})
        return None


async def _give_up_seat(tx: Transaction, loaded: LoadedGame, member: Member) -> None:
    """Take an erased member out of a game, leaving their seat for anybody to take."""
    game, change = loaded.game, LockedGame(tx, loaded, NOBODY)
    seats = [n for n, seat in enumerate(game.seats) if seat.holder.id == member.id]
    if not seats:
        return
    if game.status is Status.LOBBY:
        del game.seats[seats[0]]
        game.request = None
        if not game.seats:
            game.status, game.lobby_until = Status.ABORTED, None
        await change.save()
    elif not game.people_besides(*seats):
        await abort_game(change, None)
    else:
        for seat in (each for each in seats if not game.seats[each].is_out):
            await offer_seat(change, change.recorder(None), seat, SeatOffer())


async def erase_member(tx: Transaction, member: Member) -> list[LoadedGame]:
    """Delete a person from one server, and give the open games that they have thereby left."""
    await drop_from_all(tx, member)
    await tx.people.forget(member.user_id or 0)
    await tx.personal_data.erase(member.id, registry.tables())
    loaded_games = []
    for game in await tx.personal_data.games(member.id):
        if not Status(game["status"]).has_ended and (
            loaded := await load_if_readable(tx, game["id"])
        ):
            loaded_games.append(loaded)
            await _give_up_seat(tx, loaded, member)
    return loaded_games


class People(GameService):
    """What belongs to a Discord user on all servers: their preferences and their data."""

    async def preferences(self, guild_id: int, user_id: int) -> Preferences:
        async with self._database.look_up(guild_id) as tx:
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
        async with self._database.look_up_all() as queries:
            return await queries.servers_of(caller.user_id)

    async def stored_about(self, caller: Caller) -> dict[str, Any]:
        """Everything stored about the caller, in the form that /privacy exports."""
        servers = []
        for guild_id in await self._servers_of(caller):
            async with self._database.read(guild_id) as tx:
                if member := await tx.server.known(caller.user_id):
                    named = {"server_id": str(guild_id), "name": member.name}
                    rows = await tx.personal_data.of(member.id, registry.tables())
                    servers.append(named | rows)
        preferences = asdict(await self.preferences(caller.guild_id, caller.user_id))
        user_id = str(caller.user_id)
        return {"format": 1, "user_id": user_id, "preferences": preferences, "servers": servers}

    async def forget(self, caller: Caller) -> None:
        """Erase the caller on every server."""
        for guild_id in await self._servers_of(caller):
            async with self._database.write(guild_id) as tx:
                member = await tx.server.known(caller.user_id)
                loaded_games = await erase_member(tx, member) if member else []
            for loaded in loaded_games:
                self._schedule_computers(loaded)
            if member:
                await self._note_erasure(guild_id, member)
        await self._database.empty_journal()

    async def _note_erasure(self, guild_id: int, member: Member) -> None:
        """Note an erasure beside the backups, so that restoring one erases the member again."""
        try:
            await asyncio.to_thread(erasures.add, self._database.backups, guild_id, member)
        except (OSError, StartFailed):
            log.exception("A deletion could not be noted beside the backups")
