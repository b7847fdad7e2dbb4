"""Putting right what a restored backup does not know: seeds seen, buttons posted, data deleted."""

import asyncio
import secrets
from dataclasses import replace

from bot import clock, registry
from bot.games import deadlines
from bot.games.action_recorder import ActionRecorder
from bot.games.loaded_game import LoadedGame
from bot.jobs.timekeeping import allow_for_time_since_alive
from bot.people import erase_member, load_if_readable
from bot.seeds import new_seed
from bot.store import erasures
from bot.store.backups import RESTORED_NOTE
from bot.store.database import Database, Transaction
from bot.store.game_record import Claim, GameRecord, Status
from bot.store.member import NOBODY
from bot.store.posts import GamePost, Subject
from rules.core import table_events
from rules.core.draws import LaterSeed, commitment
from rules.core.log import RESTORED
from rules.core.pace import DAY, LOBBY_DAYS


async def _ask_again(tx: Transaction, game: GameRecord, claim: Claim) -> None:
    """Post a claimed result anew, since it may have been disputed after the backup."""
    game.claim, game.counts_at = replace(claim, number=game.next_number()), None
    await tx.games.save(game)
    await tx.posts.add(Subject.game(game.id), GamePost.TABLE, claim.asked)


def _give_full_time(loaded: LoadedGame) -> None:
    """Start every seat's clock afresh, since its holder may have moved after the backup."""
    for seat in loaded.game.seats:
        if seat.is_overdue:
            seat.offer = None
        deadlines.start_clock(loaded, seat)


async def _restart_game(tx: Transaction, game_id: int) -> None:
    """Let a restored game go on with a fresh seed and its full time."""
    if (loaded := await load_if_readable(tx, game_id)) is None:
        return
    game, seed = loaded.game, new_seed()
    if game.status.has_ended:
        if game.claim:
            await _ask_again(tx, game, game.claim)
        return
    if game.status is Status.LOBBY:
        game.seed, game.lobby_until = seed, clock.now() + LOBBY_DAYS * DAY
        game.is_expiry_told = False
        await tx.games.save(game)
        return
    if loaded.is_readable:
        _give_full_time(loaded)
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
        # Now, or the backup's age would be added to the clocks that are started below.
        await allow_for_time_since_alive(queries)
        await queries.forget_warnings(clock.now())
        people = await queries.people()
    for guild_id, member in people:
        if erasures.fingerprint(guild_id, member) in erased:
            async with database.write(guild_id) as tx:
                await erase_member(tx, member)
    async with database.look_up_all() as queries:
        games = await queries.unsettled_games()
    for guild_id, game_id in games:
        async with database.write(guild_id) as tx:
            await _restart_game(tx, game_id)
    for plugin in registry.plugins().values():
        await plugin.after_restore(database)
    async with database.write_all() as queries:
        await queries.drop_note(RESTORED_NOTE)
    await database.empty_journal()
