"""A campaign's rounds in an organiser's hands."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from bot import clock
from bot.ad1666.campaign_games import as_running
from bot.ad1666.campaign_sheets import CampaignSheets, SheetSubject, load_sheet
from bot.caller import Caller
from bot.league.desk import RoundDesk
from bot.store.database import Database, Transaction
from rules.ad1666.campaign import consent, hold_ups, rounds
from rules.ad1666.campaign.context import NewFacts
from rules.ad1666.campaign.facts import Fact, Paired
from rules.ad1666.reasons.campaign import CampaignOrganiserOnly
from rules.core.asking import require
from rules.league.duties import RunningGame
from rules.league.overview import HoldUp, Overview, Preview, Remedy
from rules.league.rounds import Nudged, Pair, RoundTakenBack


async def _games(tx: Transaction, sheet: SheetSubject) -> dict[int, RunningGame]:
    """The games that the bot is running, by Act."""
    found = {}
    for key, game_id in sheet.running.items():
        if game := await tx.games.get(game_id):
            found[key] = as_running(sheet.ledger, key, game)
    return found


class CampaignDesk(RoundDesk):
    def __init__(self, tx: Transaction, sheet: SheetSubject, games: dict[int, RunningGame]) -> None:
        self.ledger = sheet.ledger
        self._tx, self._sheet, self._games = tx, sheet, games
        self._context = replace(sheet.view, campaign=sheet.ledger.campaign)

    def overview(self) -> Overview:
        return hold_ups.overview(self._context, self._games, clock.now())

    def preview(self) -> Preview:
        return hold_ups.preview(self._context)

    async def _write(self, *added: Fact) -> None:
        await self._sheet.write(self._tx, NewFacts(added))

    async def pair(self, pairs: Sequence[Pair], seconds: int | None, drawn: Sequence[Pair]) -> None:
        await self._write(*rounds.opening(self._context.campaign, pairs, seconds, drawn))

    async def write(self, fact: Nudged | RoundTakenBack) -> None:
        await self._write(fact)

    async def extend(self, seconds: int, held: HoldUp | None) -> None:
        await self._write(*hold_ups.extending(self._context, seconds, held))

    async def remedy(self, held: HoldUp, remedy: Remedy) -> None:
        await self._sheet.write(self._tx, hold_ups.remedying(self._context, held, remedy))

    async def fit_in(self, pair: tuple[int, int]) -> None:
        paired = Paired(*pair, round=len(self._context.campaign.rounds))
        await self._write(consent.as_ruled(self._context, paired))


class CampaignDesks:
    """The `RoundDesks` of campaigns."""

    def __init__(self, database: Database, sheets: CampaignSheets) -> None:
        self._database = database
        self._sheets = sheets

    async def load(self, caller: Caller, ledger_id: int) -> CampaignDesk:
        async with self._database.read(caller.guild_id) as tx:
            member = await tx.server.known_or_new(caller.user_id, caller.name)
            sheet = await load_sheet(tx, caller, member, ledger_id)
            require(sheet.is_organiser, CampaignOrganiserOnly())
            return CampaignDesk(tx, sheet, await _games(tx, sheet))

    @asynccontextmanager
    async def changing(self, caller: Caller, ledger_id: int) -> AsyncIterator[CampaignDesk]:
        async with self._sheets.organising(caller, ledger_id) as (tx, sheet):
            yield CampaignDesk(tx, sheet, await _games(tx, sheet))
