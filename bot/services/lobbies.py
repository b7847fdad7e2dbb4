"""Opening a lobby, filling it, and starting its game."""

import secrets

from bot.services.base import Change, GameService
from bot.services.caller import Caller
from bot.services.table import Table
from bot.store.records import Seat, Status
from rules.core import lobby
from rules.core.contract import Options, SetUp
from rules.core.draws import SEED_BYTES
from rules.core.log import SET_UP
from rules.core.prompts import Action
from rules.core.refusal import Refusal
from rules.kinds import KINDS


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def options_of(table: Table) -> dict[str, str]:
    return lobby.options(table.rules, table.game.options)


def seats_wanted(table: Table) -> int:
    return table.rules.seat_count(options_of(table))


def _require_lobby(table: Table) -> None:
    if table.game.status is not Status.LOBBY:
        raise Refusal.because("lobby.closed", game=table.game.id)


class Lobbies(GameService):
    """The first seat is the host's. `anchor` is the message that a thread could be opened on."""

    async def open(self, caller: Caller, kind: str, chosen: Options) -> Table:
        content = KINDS[kind].shipped_content().canonical()
        async with self._database.write(caller.guild_id) as tx:
            host = await tx.server.member(caller.user_id, caller.name)
            language = caller.public_language(await tx.server.settings())
            content_hash = await tx.contents.pin(content)
            game = await tx.games.add(kind, language, content_hash, new_seed(), caller.channel_id)
            table = Table(game, content, None, [])
            for name, value in chosen.items():
                game.options = lobby.choose(table.rules, game.options, name, value)
            game.seats.append(Seat(host))
            await tx.games.save(game)
        return table

    async def note_message(self, caller: Caller, game_id: int, message_id: int | None) -> None:
        async with self._database.write(caller.guild_id) as tx:
            await tx.games.set_lobby_message(game_id, caller.channel_id, message_id)

    async def join(
        self, caller: Caller, game_id: int, anchor: int | None, *, claims_first: bool = False
    ) -> Table:
        """Take a seat, or change one's claim to the first turn. The last seat starts the game."""
        async with self._changing(caller, game_id) as change:
            table, game = change.table, change.table.game
            _require_lobby(table)
            seat = game.seat_of(caller.user_id)
            if seat is None:
                game.seats.append(Seat(change.member, claims_first))
            elif claims_first or game.seats[seat].claims_first:
                game.seats[seat].claims_first = claims_first
            else:
                raise Refusal.because("lobby.already_in")
            if len(game.seats) == seats_wanted(table):
                await self._start(change, caller, anchor)
            await change.save()
        return table

    async def leave(self, caller: Caller, game_id: int) -> Table:
        async with self._changing(caller, game_id) as change:
            game = change.table.game
            _require_lobby(change.table)
            seat = caller.seat_in(game)
            if len(game.seats) == 1:
                raise Refusal.because("lobby.last_one")
            del game.seats[seat]
            await change.save()
        return change.table

    async def choose(self, caller: Caller, game_id: int, name: str, value: str) -> Table:
        async with self._changing(caller, game_id) as change:
            table, game = change.table, change.table.game
            _require_lobby(table)
            if game.seat_of(caller.user_id) != 0:
                raise Refusal.because("lobby.host_only")
            game.options = lobby.choose(table.rules, game.options, name, value)
            await change.save()
        return table

    async def _start(self, change: Change, caller: Caller, anchor: int | None) -> None:
        table, game = change.table, change.table.game
        game.options = options_of(table)
        game.channel_id = caller.channel_id
        if (await change.tx.server.settings()).threads:
            game.thread_anchor_id = anchor
        claims = tuple(number for number, seat in enumerate(game.seats) if seat.claims_first)
        recording = change.recording(None)
        set_up = SetUp(len(game.seats), game.options, claims)
        table.state = table.rules.set_up(set_up, recording.journal)
        await recording.store_state(Action(SET_UP))
