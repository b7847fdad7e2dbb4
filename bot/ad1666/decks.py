"""Drawing from and shuffling a channel's event deck."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.ad1666.store.tables import Ad1666Tables
from bot.caller import Caller
from bot.seeds import new_seed
from bot.store.database import Database, Transaction
from rules.ad1666.model.event_deck import EventDeck
from rules.ad1666.reasons.scenario import EventDeckMovedOn
from rules.core.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Drawn:
    deck_id: int
    deck: EventDeck
    card: int

    @property
    def mark(self) -> str:
        """The deck as this draw left it. A button carries it, so that it draws only once."""
        return _mark(self.deck_id, self.deck)


def _mark(deck_id: int, deck: EventDeck) -> str:
    return f"{deck_id}.{len(deck.drawn)}"


async def _fresh(tx: Transaction, caller: Caller) -> tuple[int, EventDeck]:
    await tx.server.ensure()
    return await Ad1666Tables(tx).decks.add(caller.channel_id, new_seed())


class Decks:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def draw(self, caller: Caller, after: str | None = None) -> Drawn:
        return await self._take(caller, EventDeck.draw, after)

    async def draw_complication(self, caller: Caller) -> Drawn:
        return await self._take(caller, EventDeck.draw_complication, None)

    async def shuffle(self, caller: Caller) -> tuple[EventDeck | None, EventDeck]:
        """Retire the deck in use, whose seed may then be published, and start a full one."""
        async with self._database.write(caller.guild_id) as tx:
            retired = await Ad1666Tables(tx).decks.in_use(caller.channel_id)
            _, deck = await _fresh(tx, caller)
        return retired[1] if retired else None, deck

    async def _take(
        self, caller: Caller, take: Callable[[EventDeck], int], after: str | None
    ) -> Drawn:
        async with self._database.write(caller.guild_id) as tx:
            deck_id, deck = await Ad1666Tables(tx).decks.in_use(caller.channel_id) or await _fresh(
                tx, caller
            )
            if after not in (None, _mark(deck_id, deck)):
                raise Refusal(EventDeckMovedOn())
            card = take(deck)
            await Ad1666Tables(tx).decks.save(deck_id, deck)
        return Drawn(deck_id, deck, card)
