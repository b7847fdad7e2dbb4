"""Bands built from a draft's pools."""

from bot.store.records import BandRecord
from bot.store.scope import Scope, from_json, to_json


class Bands:
    def __init__(self, scope: Scope) -> None:
        self._sql = scope

    async def of_draft(self, draft_id: int) -> list[BandRecord]:
        """Both seats' bands. One that has not been begun is empty."""
        bands = [BandRecord(), BandRecord()]
        for row in await self._sql.rows(
            "SELECT * FROM bands WHERE guild_id = :guild AND draft_id = :draft", draft=draft_id
        ):
            picks = from_json(tuple[str, ...], row["picks"])
            bands[row["seat"]] = BandRecord(picks, bool(row["locked"]), row["revision"])
        return bands

    async def save(self, draft_id: int, seat: int, band: BandRecord) -> None:
        await self._sql.run(
            """INSERT OR REPLACE INTO bands (guild_id, draft_id, seat, picks, locked, revision)
            VALUES (:guild, :draft, :seat, :picks, :locked, :revision)""",
            draft=draft_id,
            seat=seat,
            picks=to_json(tuple[str, ...], band.picks),
            locked=band.locked,
            revision=band.revision,
        )
