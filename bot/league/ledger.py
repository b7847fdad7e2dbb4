"""Loading a ledger of any kind, and the one way in which lines are added to it."""

import asyncio
import gc
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from bot import clock
from bot.caller import Caller
from bot.seeds import new_seed
from bot.store.database import Database, Transaction
from bot.store.ledger_cache import KnownLedger
from bot.store.ledgers import FactT, LedgerRecord, LedgerStore, TermsT
from bot.store.member import Member
from bot.store.posts import Subject
from rules.core.asking import require
from rules.core.refusal import Reason, Refusal
from rules.league.line import Line

# In the outbox, a ledger's subject is its store's kind, and this is its kind of post.
NEWS_POST = "news"
_LINES_AT_ONCE = 2000


class Replayed(Protocol):
    """What a ledger's lines add up to, as far as shared code needs to know."""

    @property
    def lines(self) -> Sequence[Line[Any]]: ...

    @property
    def flags(self) -> Mapping[int, Sequence[Reason]]:
        """What is wrong with a line, by its number."""

    @property
    def parts(self) -> list[object]:
        """A new list of what it has very much of, by which it is freed a little at a time."""


StateT = TypeVar("StateT", bound=Replayed)


class BaseLedger(ABC, Generic[TermsT, FactT, StateT]):
    """A stored ledger, with the state that its lines add up to and the people they name."""

    # The refusal for one that does not exist, or is hidden from the caller.
    unknown: ClassVar[Reason]
    store_class: ClassVar[type[LedgerStore[Any, Any]]]

    def __init__(self, record: LedgerRecord[TermsT], known: KnownLedger) -> None:
        self.record = record
        self._known = known
        self.members: dict[int, Member] = {}

    # What each kind supplies

    @classmethod
    @abstractmethod
    def store(cls, tx: Transaction) -> LedgerStore[TermsT, FactT]: ...

    @classmethod
    @abstractmethod
    async def _first_state(cls, tx: Transaction, record: LedgerRecord[TermsT]) -> StateT:
        """The state of a ledger that has no lines."""

    @classmethod
    @abstractmethod
    async def _state_after(cls, tx: Transaction, state: StateT, lines: list[Line[FactT]]) -> StateT:
        """A new state, with these lines added. The old one is shared, and must not change."""

    @abstractmethod
    def _needs_seed(self, fact: FactT) -> bool:
        """Whether draws will be made from a fact's line."""

    @abstractmethod
    def _is_playing(self, member: int | None) -> bool: ...

    def _answers(self) -> Sequence[FactT]:
        """The lines that the bot now adds by itself."""
        return ()

    # Loading

    @classmethod
    async def load(cls, tx: Transaction, ledger_id: int) -> Self:
        record = await cls.store(tx).get(ledger_id)
        if record is None:
            raise Refusal(cls.unknown)
        ledger = cls(record, await cls._read(tx, record))
        await ledger._name_members(tx)
        return ledger

    @classmethod
    async def _read(cls, tx: Transaction, record: LedgerRecord[TermsT]) -> KnownLedger:
        """Work out a stored ledger, reading only the lines that are not known yet."""
        cache, key = tx.known_ledgers, (record.id, record.edition, record.lines)
        async with cache.reading(record.id):
            cache.drop_other_editions(record.id, record.edition)
            known = cache.nearest(*key)
            known = known or KnownLedger(record.edition, 0, await cls._first_state(tx, record))
            for after in range(known.lines, record.lines, _LINES_AT_ONCE):
                through = min(after + _LINES_AT_ONCE, record.lines)
                stored = await cls.store(tx).lines(record.id, after, through)
                known = await cls._extended(tx, known, await asyncio.to_thread(stored.parsed))
                if through < record.lines:
                    # Every full collection would walk a long ledger, with every tap waiting. It
                    # has no cycles, so it is still freed.
                    gc.collect()
                    gc.freeze()
            cache.note_read(record.id, known)
        return known

    @classmethod
    async def _extended(
        cls, tx: Transaction, known: KnownLedger, lines: list[Line[FactT]]
    ) -> KnownLedger:
        keys = {line.by for line in lines} | {getattr(line.fact, "member", None) for line in lines}
        named = known.named | {key for key in keys if key}
        state = await cls._state_after(tx, known.state, lines)
        return KnownLedger(known.edition, known.lines + len(lines), state, named)

    @classmethod
    async def load_for(cls, tx: Transaction, caller: Caller, ledger_id: int) -> Self:
        """Load a ledger for a member. One that is hidden from them is refused as unknown."""
        record = await cls.store(tx).get(ledger_id)
        require(record and await cls._is_visible_to(tx, caller, record), cls.unknown)
        return await cls.load(tx, ledger_id)

    @classmethod
    async def visible(cls, tx: Transaction, caller: Caller) -> list[LedgerRecord[TermsT]]:
        """The server's ledgers of this kind that exist for a member, newest first."""
        listed = await cls.store(tx).listed()
        return [each for each in listed if await cls._is_visible_to(tx, caller, each)]

    @classmethod
    async def _is_visible_to(
        cls, tx: Transaction, caller: Caller, record: LedgerRecord[TermsT]
    ) -> bool:
        """Whether the caller can see the ledger's channel, founded it, or still plays in it.

        Once the channel is gone, the server's organisers see it too, so that they can move it.
        """
        sees = caller.can_see(record.channel_id)
        if sees or (sees is None and caller.is_organiser(await tx.server.settings())):
            return True
        member = await tx.server.known(caller.user_id)
        if member and member.id == record.founder:
            return True
        if member is None or record.id not in await cls.store(tx).joined_by(caller.user_id):
            return False
        return (await cls.load(tx, record.id))._is_playing(member.id)

    @classmethod
    async def faults(cls, database: Database) -> list[str]:
        """For `tablewarden check`: a sentence for each ledger of this kind that does not load."""
        async with database.look_up_all() as queries:
            keys = await cls.store_class.on_all_servers(queries)
        faults, kind = [], cls.store_class.kind.capitalize()
        for guild_id, ledger_id in keys:
            try:
                async with database.read(guild_id) as tx:
                    await cls.load(tx, ledger_id)
            except Exception as error:
                faults.append(f"{kind} {ledger_id} does not load ({type(error).__name__}).")
        return faults

    @property
    def state(self) -> StateT:
        state: StateT = self._known.state
        return state

    @property
    def names(self) -> dict[int, str]:
        return {key: member.name for key, member in self.members.items()}

    def players(self) -> list[Member]:
        """The members who still play in it."""
        return [member for key, member in self.members.items() if self._is_playing(key)]

    async def _name_members(self, tx: Transaction) -> None:
        self.members = await tx.server.members(self._known.named)

    # Writing

    async def append(
        self, tx: Transaction, added: Sequence[FactT], by: int | None, reason: str = ""
    ) -> None:
        """Add lines and the bot's answers to them, and have the channel told.

        A person's line that would be flagged is refused. The bot's own, with no `by`, always
        counts.
        """
        await self._append(tx, added, by, reason)
        while answers := self._answers():
            await self._append(tx, answers, None, "")

    def _seed_for(self, number: int, fact: FactT) -> bytes:
        """A line's seed. That of the first line draws the lots of every round."""
        return new_seed() if number == 1 or self._needs_seed(fact) else b""

    async def _append(
        self, tx: Transaction, added: Sequence[FactT], by: int | None, reason: str
    ) -> None:
        now, as_stored = clock.now(), self.store(tx).as_stored
        lines = [
            Line(number, as_stored(fact), by, now, reason, self._seed_for(number, fact))
            for number, fact in enumerate(added, len(self.state.lines) + 1)
        ]
        after = await self._extended(tx, self._known, lines)
        if by is not None and (
            found := [r for line in lines for r in after.state.flags.get(line.number, ())]
        ):
            raise Refusal(*found)
        tx.known_ledgers.note_written(self.record.id, after)
        for line in lines:
            await self.store(tx).append(self.record.id, line)
        if lines:
            await tx.posts.add(Subject(self.record.kind, self.record.id), NEWS_POST)
            await tx.ledger_timers.set_due(self.record.id)
        self._known = after
        await self._name_members(tx)


LedgerT = TypeVar("LedgerT", bound=BaseLedger[Any, Any, Any])
