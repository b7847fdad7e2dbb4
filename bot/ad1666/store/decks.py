"""Each channel's event deck."""

from bot.store.json_columns import from_json, to_json
from bot.store.server_sql import ServerSql
from rules.ad1666.model.event_deck import EventDeck
from rules.core.draws import Draw, LaterSeed


class DeckStore:
    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def in_use(self, channel_id: int) -> tuple[int, EventDeck] | None:
        row = await self._sql.row(
            """SELECT * FROM decks WHERE guild_id = :guild AND channel_id = :channel
            ORDER BY id DESC LIMIT 1""",
            channel=channel_id,
        )
        if row is None:
            return None
        later = from_json(list[LaterSeed], row["later_seeds"])
        return row["id"], EventDeck(row["seed"], from_json(list[Draw], row["draws"]), later)

    async def add(self, channel_id: int, seed: bytes) -> tuple[int, EventDeck]:
        deck_id = await self._sql.value(
            """INSERT INTO decks (guild_id, channel_id, seed, draws)
            VALUES (:guild, :channel, :seed, '[]') RETURNING id""",
            channel=channel_id,
            seed=seed,
        )
        return deck_id, EventDeck(seed)

    async def save(self, deck_id: int, deck: EventDeck) -> None:
        await self._sql.run(
            """UPDATE decks SET draws = :draws, later_seeds = :later
            WHERE guild_id = :guild AND id = :id""",
            id=deck_id,
            draws=to_json(list[Draw], deck.draws),
            later=to_json(list[LaterSeed], deck.later_seeds),
        )
