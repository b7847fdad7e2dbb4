"""Building a band from a finished draft. Each stays secret until both are locked."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.services.base import GameService
from bot.services.caller import Caller
from bot.services.table import Table
from bot.store.records import BandRecord, GameRecord
from rules.ad1666.band import Band, Brief
from rules.ad1666.draft import DRAFTED, Draft, DraftView
from rules.core.refusal import Refusal

BANDS_POST = "bands"


def has_pools(game: GameRecord) -> bool:
    return game.kind == Draft.kind and game.result is not None and game.result.ending == DRAFTED


@dataclass(frozen=True, slots=True)
class Muster:
    """A finished draft and the two bands being built from it."""

    table: Table
    records: list[BandRecord]

    @property
    def is_revealed(self) -> bool:
        return all(record.locked for record in self.records)

    def band(self, seat: int) -> Band:
        view: DraftView = self.table.view(None)
        drafter = view.drafters[seat]
        assert drafter.faction is not None
        brief = Brief(view.scenario, drafter.side, drafter.faction, drafter.pool, view.gold)
        return Band(self.table.rules.content, brief, self.records[seat].picks)


def _require_pools(table: Table) -> None:
    if not has_pools(table.game):
        raise Refusal.because("band.no_draft")


def _require_unlocked(record: BandRecord) -> None:
    if record.locked:
        raise Refusal.because("band.locked")


class Bands(GameService):
    async def drafts_to_build_from(self, caller: Caller) -> list[GameRecord]:
        """The draft whose thread this is; else the caller's that await bands; else their last."""
        async with self._database.read(caller.guild_id) as tx:
            near = await tx.games.near(caller.user_id, caller.channel_id)
            drafts = [g for g in near if has_pools(g) and g.seat_of(caller.user_id) is not None]
            here = [game for game in near if game.thread_id == caller.channel_id]
            if here and here[0].kind == Draft.kind:
                return here
            if not drafts:
                raise Refusal.because("band.no_draft")
            unrevealed = [
                draft
                for draft in drafts
                if not all(band.locked for band in await tx.bands.of_draft(draft.id))
            ]
            return unrevealed or drafts[:1]

    async def muster(self, guild_id: int, draft_id: int) -> Muster:
        async with self._database.read(guild_id) as tx:
            table = await Table.load(tx, draft_id)
            _require_pools(table)
            return Muster(table, await tx.bands.of_draft(draft_id))

    async def pick(self, caller: Caller, draft_id: int, among: range, taken: set[int]) -> Muster:
        """Of the pool's cards numbered `among`, field exactly those `taken`."""

        def edit(muster: Muster, seat: int) -> None:
            record, band = muster.records[seat], muster.band(seat)
            _require_unlocked(record)
            fielded = band.pool_numbers().difference(among) | taken.intersection(among)
            record.picks = tuple(key for n, key in enumerate(band.brief.pool) if n in fielded)

        return await self._edit(caller, draft_id, edit)

    async def lock(self, caller: Caller, draft_id: int, revision: int, *, insist: bool) -> Muster:
        """Lock the band that the player saw. To `insist` overrules house values and no others."""

        def edit(muster: Muster, seat: int) -> None:
            record = muster.records[seat]
            if record.revision != revision:
                raise Refusal.because("move.stale")
            _require_unlocked(record)
            faults = muster.band(seat).faults()
            if any(fault.firm for fault in faults):
                raise Refusal.because("band.illegal")
            if faults and not insist:
                raise Refusal.because("band.doubtful")
            record.locked = True

        return await self._edit(caller, draft_id, edit)

    async def unlock(self, caller: Caller, draft_id: int) -> Muster:
        def edit(muster: Muster, seat: int) -> None:
            muster.records[seat].locked = False

        return await self._edit(caller, draft_id, edit)

    async def _edit(
        self, caller: Caller, draft_id: int, edit: Callable[[Muster, int], None]
    ) -> Muster:
        async with self._changing(caller, draft_id) as change:
            game = change.table.game
            seat = caller.seat_in(game)
            _require_pools(change.table)
            muster = Muster(change.table, await change.tx.bands.of_draft(draft_id))
            if muster.is_revealed:
                raise Refusal.because("band.revealed")
            edit(muster, seat)
            muster.records[seat].revision += 1
            await change.tx.bands.save(draft_id, seat, muster.records[seat])
            if muster.is_revealed:
                await change.tx.posts.owe(draft_id, BANDS_POST, game.moves, [1 - seat])
        return muster
