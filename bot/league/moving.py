"""Moving a campaign or a tournament to another channel, with its games."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.caller import Caller
from bot.jobs.outbox import Sender
from bot.league.ledger import NEWS_POST, BaseLedger
from bot.store.database import Database, Transaction
from bot.store.game_record import OWN_THREAD
from bot.store.ledgers import LedgerRecord
from bot.store.posts import GamePost, PendingPost, Subject
from rules.core.asking import require
from rules.core.reasons import ControlUnknown, LedgerAlreadyHere, LedgerMoveOrganiserOnly

AnyLedger = BaseLedger[Any, Any, Any]

# In the outbox: the subject of a move, whose kind of post is the ledger's own kind.
MOVE_SUBJECT = "ledger_move"
# Each kind of ledger, by its store's kind. The cogs add theirs.
LEDGER_CLASSES: dict[str, type[AnyLedger]] = {}


async def _is_organiser(tx: Transaction, caller: Caller, record: LedgerRecord[Any]) -> bool:
    member = await tx.server.known(caller.user_id)
    is_founder = member is not None and member.id == record.founder
    return is_founder or caller.is_organiser(await tx.server.settings())


async def _movable(tx: Transaction, caller: Caller, kind: str, ledger_id: int) -> AnyLedger:
    require(kind in LEDGER_CLASSES, ControlUnknown())
    ledger = await LEDGER_CLASSES[kind].load_for(tx, caller, ledger_id)
    require(await _is_organiser(tx, caller, ledger.record), LedgerMoveOrganiserOnly())
    require(ledger.record.channel_id != caller.channel_id, LedgerAlreadyHere())
    return ledger


async def _move_games(tx: Transaction, record: LedgerRecord[Any], channel_id: int) -> None:
    """Bring along the games in progress, so that deleting the old channel strands none."""
    anchor = OWN_THREAD if (await tx.server.settings()).threads else None
    for game in await tx.games.undecided_of(record.kind, record.id):
        if game.channel_id == record.channel_id:
            game.channel_id, game.thread_id, game.thread_anchor_id = channel_id, None, anchor
            await tx.games.save(game)
            await tx.posts.add(Subject.game(game.id), GamePost.TABLE, game.awaited)


class LedgerMoves:
    """Moves a ledger of any kind to the channel that an organiser is in."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def may_move(self, caller: Caller, record: LedgerRecord[Any]) -> bool:
        async with self._database.read(caller.guild_id) as tx:
            return await _is_organiser(tx, caller, record)

    async def movable(self, caller: Caller, kind: str, ledger_id: int) -> AnyLedger:
        """The ledger, if the caller may move it here."""
        async with self._database.read(caller.guild_id) as tx:
            return await _movable(tx, caller, kind, ledger_id)

    async def move_here(self, caller: Caller, kind: str, ledger_id: int) -> None:
        async with self._database.write(caller.guild_id) as tx:
            ledger = await _movable(tx, caller, kind, ledger_id)
            await ledger.store(tx).move(ledger.record, caller.channel_id)
            await tx.threads.remember(caller.thread)
            await tx.posts.add(Subject(MOVE_SUBJECT, ledger_id), kind)
            await tx.ledger_timers.set_due(ledger_id)
            await _move_games(tx, ledger.record, caller.channel_id)


class MoveSender(Sender[AnyLedger]):
    """Tells of a move, and then has the news that waited and the standings posted."""

    def __init__(self, tell: Callable[[AnyLedger], Awaitable[None]]) -> None:
        self._tell = tell

    async def load(self, tx: Transaction, subject_id: int, post: PendingPost) -> AnyLedger:
        return await LEDGER_CLASSES[post.kind].load(tx, subject_id)

    async def send(self, ledger: AnyLedger) -> None:
        await self._tell(ledger)

    async def note_sent(self, tx: Transaction, ledger: AnyLedger) -> None:
        await tx.posts.add(Subject(ledger.record.kind, ledger.record.id), NEWS_POST)
