"""Putting right what a restored backup does not know: seeds seen, buttons posted, data deleted."""

import asyncio
import logging
import secrets

from bot.ad1666.ledger import Ledger
from bot.games.action_recorder import ActionRecorder
from bot.people import erase_member, load_if_readable
from bot.seeds import new_seed
from bot.store import erasures
from bot.store.backups import RESTORED_NOTE
from bot.store.database import Database, Transaction
from bot.store.game_record import Status
from bot.store.member import NOBODY
from rules.ad1666.campaign.facts import Reseeded
from rules.ad1666.campaign.steps import next_step
from rules.core import table_events
from rules.core.draws import LaterSeed, commitment
from rules.core.log import RESTORED

log = logging.getLogger(__name__)


async def _reseed_game(tx: Transaction, game_id: int) -> None:
    if (loaded := await load_if_readable(tx, game_id)) is None:
        return
    game, seed = loaded.game, new_seed()
    if game.status is Status.LOBBY:
        game.seed = seed
        await tx.games.save(game)
        return
    game.later_seeds.append(LaterSeed(game.stream_position, seed.hex()))
    recorder = ActionRecorder(tx, loaded, NOBODY, None)
    recorder.journal.tell(table_events.Restored(hash=commitment(seed)))
    recorder.journal.notify(game.awaited)
    await recorder.store_note(RESTORED)


async def _reseed_deck(tx: Transaction, channel_id: int) -> None:
    if in_use := await tx.decks.in_use(channel_id):
        deck_id, deck = in_use
        deck.later_seeds.append(LaterSeed(len(deck.draws), new_seed().hex()))
        await tx.decks.save(deck_id, deck)


async def _reseed_acts(tx: Transaction, campaign_id: int) -> None:
    try:
        ledger = await Ledger.load(tx, campaign_id)
    except (ValueError, LookupError):
        log.warning("A campaign is unreadable, and is passed over", extra={"campaign": campaign_id})
        return
    book, reseeded = ledger.book, []
    for act in (each for each in book.acts.values() if not each.is_over):
        next_step(book.within(act), act)
        reseeded.append(Reseeded(act.id, len(act.draws)))
    await ledger.append(tx, reseeded, None)


async def finish_restore(database: Database) -> None:
    """Do it if a restore has left its note. Cut off half way, it can safely run again."""
    if await database.note(RESTORED_NOTE) is None:
        return
    erased = await asyncio.to_thread(erasures.listed, database.backups)
    async with database.write_all() as queries:
        # By chance, so that restoring the same backup twice does not give the same numbers.
        await queries.raise_counters(10**6 + secrets.randbelow(10**9))
        people = await queries.people()
    for guild_id, member in people:
        if erasures.fingerprint(guild_id, member) in erased:
            async with database.write(guild_id) as tx:
                await erase_member(tx, member)
    async with database.read_all() as queries:
        seeded = {
            _reseed_game: await queries.open_games(),
            _reseed_deck: await queries.channels_with_decks(),
            _reseed_acts: await queries.campaigns(),
        }
    for reseed, keys in seeded.items():
        for guild_id, key in keys:
            async with database.write(guild_id) as tx:
                await reseed(tx, key)
    async with database.write_all() as queries:
        await queries.drop_note(RESTORED_NOTE)
    await database.empty_journal()
