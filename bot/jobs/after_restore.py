"""Putting right what a restored backup does not know: seeds seen, buttons posted, data deleted."""

import asyncio
import secrets

from bot import registry
from bot.games.action_recorder import ActionRecorder
from bot.people import erase_member, load_if_readable
from bot.seeds import new_seed
from bot.store import erasures
from bot.store.backups import RESTORED_NOTE
from bot.store.database import Database, Transaction
from bot.store.game_record import Status
from bot.store.member import NOBODY
from rules.core import table_events
from rules.core.draws import LaterSeed, commitment
from rules.core.log import RESTORED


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


async def finish_restore(database: Database) -> None:
    """Finish a restore, if one has left its note. Cut off half way, it can safely run again."""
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
    async with database.look_up_all() as queries:
        games = await queries.open_games()
    for guild_id, game_id in games:
        async with database.write(guild_id) as tx:
            await _reseed_game(tx, game_id)
    for plugin in registry.plugins().values():
        await plugin.after_restore(database)
    async with database.write_all() as queries:
        await queries.drop_note(RESTORED_NOTE)
    await database.empty_journal()
