"""A tournament's round in an organiser's hands. Swiss pairings are not theirs to change."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Self

from bot.caller import Caller
from bot.league.desk import RoundDesk
from bot.store.database import Database, Transaction
from bot.store.forms import FormKey
from bot.store.member import Member
from bot.tournament import games
from bot.tournament.sheets import TOURNAMENT_FORM, TournamentSubject
from rules.core.asking import require
from rules.league.overview import HoldUp, Overview, Remedy
from rules.league.rounds import RoundExtended
from rules.tournament import hold_ups
from rules.tournament.facts import Fact
from rules.tournament.reasons import TournamentOrganiserOnly


class TournamentDesk(RoundDesk):
    def __init__(
        self, tx: Transaction, sheet: TournamentSubject, awaited: dict[int, tuple[int, ...]]
    ) -> None:
        self.tournament = sheet.tournament
        self._tx, self._member, self._context, self._awaited = tx, sheet.member, sheet.view, awaited

    @classmethod
    async def load(cls, tx: Transaction, caller: Caller, member: Member, ledger_id: int) -> Self:
        key = FormKey(TOURNAMENT_FORM, ledger_id)
        sheet = await TournamentSubject.load(tx, caller, member, key)
        require(sheet.view.is_organiser, TournamentOrganiserOnly())
        running = {table: await tx.games.get(game) for table, game in sheet.view.running.items()}
        return cls(tx, sheet, {k: tuple(game.awaited) for k, game in running.items() if game})

    def overview(self) -> Overview:
        return hold_ups.overview(self._context, self._awaited)

    async def write(self, fact: Fact) -> None:
        await games.write(self._tx, self.tournament, [fact], self._member)

    async def extend(self, seconds: int, held: HoldUp | None) -> None:
        await self.write(RoundExtended(len(self._context.state.rounds), seconds))

    async def remedy(self, held: HoldUp, remedy: Remedy) -> None:
        table = self._context.state.tables[held.key]
        await self.write(hold_ups.remedying(self._context, table, remedy))


class TournamentDesks:
    """The `RoundDesks` of tournaments."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, caller: Caller, ledger_id: int) -> TournamentDesk:
        async with self._database.read(caller.guild_id) as tx:
            member = await tx.server.known_or_new(caller.user_id, caller.name)
            return await TournamentDesk.load(tx, caller, member, ledger_id)

    @asynccontextmanager
    async def changing(self, caller: Caller, ledger_id: int) -> AsyncIterator[TournamentDesk]:
        async with self._database.write(caller.guild_id) as tx:
            member = await tx.server.member(caller.user_id, caller.name)
            yield await TournamentDesk.load(tx, caller, member, ledger_id)
