"""Chasing a ledger's players: reminding them, warning them, and settling what they leave undone.

A kind of ledger subclasses `Chased`, and registers its `step` with the ledger timer and a
`ReminderSender` with the outbox. A warning counts only from when it has been delivered.
"""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Self, TypeVar

from bot import clock
from bot.jobs.outbox import Sender
from bot.store.database import Database, Transaction
from bot.store.people import Preferences
from bot.store.posts import PendingPost, Subject
from rules.core.pace import DAY, HOUR
from rules.league.waits import Chases, Notice, Wait

_REMINDER_POST = "reminder"
# Notices that fall due this soon go out with one that is due now, so that one post serves.
_BUNDLED = HOUR // 4
# How soon a reminder that the channel has refused is tried again.
_RETRY = 6 * HOUR


def reminders_of(kind: str) -> str:
    """What the outbox calls the reminders of a kind of ledger. They never hold up its news."""
    return f"{kind}_reminders"


class Chased(ABC):
    """A loaded ledger, as its timer sees it."""

    # That of its `LedgerStore`.
    kind: ClassVar[str]

    @classmethod
    @abstractmethod
    async def load(cls, tx: Transaction, ledger_id: int) -> Self: ...

    @abstractmethod
    def waits(self) -> list[Wait]: ...

    @abstractmethod
    def user_of(self, player: int) -> int | None:
        """The Discord user who gets a player's reminders."""

    @abstractmethod
    async def settle(self, tx: Transaction, wait: Wait) -> None:
        """Write the lines that end a wait whose time is up."""

    @classmethod
    async def step(cls, tx: Transaction, ledger_id: int) -> int | None:
        """Settle what is overdue, have the due notices posted, and say when to look again."""
        chases, lost = await tx.ledger_timers.chases(ledger_id)
        now, settled = clock.now(), set[str]()
        while True:
            chased = await cls.load(tx, ledger_id)
            chases.follow(waits := chased.waits(), lost, now)
            ends = {wait: at for wait in waits if (at := chases.settles_at(wait)) is not None}
            if (overdue := next((wait for wait, at in ends.items() if at <= now), None)) is None:
                break
            if overdue.key in settled:
                raise RuntimeError("settling a wait did not end it")
            settled.add(overdue.key)
            await chased.settle(tx, overdue)
        await tx.ledger_timers.save(ledger_id, chases)
        times = [each.at for each in await _addressed(tx, chased, chases, now)]
        if any(at <= now for at in times):
            await _post_reminders(tx, Subject(reminders_of(cls.kind), ledger_id))
        # Daily too, since a game and a person's quiet hours change without a line in the ledger.
        later = [*ends.values(), *(at if at > now else now + _RETRY for at in times)]
        return min([*later, now + DAY]) if waits or later else None


ChasedT = TypeVar("ChasedT", bound=Chased)


@dataclass(frozen=True, slots=True)
class Addressed:
    """A notice with the person who gets it, and the first time at which it is welcome."""

    player: int
    # None is the ping for news that came in their quiet hours.
    notice: Notice | None
    user_id: int | None
    preferences: Preferences
    at: int

    @property
    def is_away(self) -> bool:
        return (self.preferences.away_until or 0) > clock.now()


def _after_quiet_hours(preferences: Preferences, at: int) -> int:
    return clock.next_welcome(replace(preferences, away_until=None), at)


def _welcome(preferences: Preferences, notice: Notice | None, now: int) -> int:
    """When a notice may go out. Being away puts off a reminder, but no warning."""
    if notice is None:
        return _after_quiet_hours(preferences, now)
    at, wait = max(notice.at, now), notice.wait
    if wait.appointment:
        return max(clock.time_to_warn(preferences, at, wait.appointment), now)
    if notice.is_warning:
        return _after_quiet_hours(preferences, at)
    # The warning takes over, if they are still away by then.
    last = wait.warn_at if wait.warn_at is not None and wait.warn_at > at else at + DAY
    return min(clock.next_welcome(preferences, at), _after_quiet_hours(preferences, last))


async def _addressed(tx: Transaction, chased: Chased, chases: Chases, now: int) -> list[Addressed]:
    """Every notice that is still to come."""
    found = []
    notices = [(n.player, n) for wait in chased.waits() for n in chases.notices(wait, now)]
    for player, notice in (*notices, *((player, None) for player in chases.hushed)):
        user_id = chased.user_of(player)
        preferences = await tx.people.preferences(user_id) if user_id else Preferences()
        at = _welcome(preferences, notice, now)
        found.append(Addressed(player, notice, user_id, preferences, at))
    return found


async def _post_reminders(tx: Transaction, subject: Subject) -> None:
    if (pending := await tx.posts.first(subject)) is None:
        await tx.posts.add(subject, _REMINDER_POST)
    elif pending.due_at is None:
        await tx.posts.retry_now(subject)


async def hush(tx: Transaction, ledger_id: int, users: dict[int, int]) -> set[int]:
    """Put off the ping of those who are in their quiet hours, and give them. Both are by player."""
    now, hushed = clock.now(), set()
    for player, user_id in users.items():
        if _after_quiet_hours(await tx.people.preferences(user_id), now) > now:
            hushed.add(player)
    if hushed:
        chases, _ = await tx.ledger_timers.chases(ledger_id)
        chases.hushed = sorted({*chases.hushed, *hushed})
        await tx.ledger_timers.set_due(ledger_id)
        await tx.ledger_timers.save(ledger_id, chases)
    return hushed


@dataclass(slots=True)
class Reminders(Generic[ChasedT]):
    """The notices that are due in one ledger, which go out as one post."""

    chased: ChasedT
    guild_id: int
    ledger_id: int
    # The same for each try of this post.
    number: int
    chases: Chases
    due: list[Addressed]

    def settles_at(self, wait: Wait) -> int:
        """The time that a warning names."""
        return self.chases.due_if_warned(wait, clock.now())


class Refused(Exception):
    """A channel takes no reminders until somebody changes something in Discord."""


class ReminderSender(Sender[Reminders[ChasedT]]):
    """Sends a ledger's reminders, and notes who has had them.

    The cogs supply both steps. `by_dm` gives those notices that it has delivered, and `in_channel`
    posts the rest.
    """

    def __init__(
        self,
        database: Database,
        chased_class: type[ChasedT],
        by_dm: Callable[[Reminders[ChasedT]], Awaitable[Collection[Addressed]]],
        in_channel: Callable[[Reminders[ChasedT]], Awaitable[None]],
    ) -> None:
        self._database = database
        self._chased_class = chased_class
        self._by_dm = by_dm
        self._in_channel = in_channel

    async def load(
        self, tx: Transaction, subject_id: int, post: PendingPost
    ) -> Reminders[ChasedT] | None:
        news = await tx.posts.first(Subject(self._chased_class.kind, subject_id))
        if news and not news.attempts:
            # What has happened is told first, and then what follows from it.
            return None
        chased, now = await self._chased_class.load(tx, subject_id), clock.now()
        chases, lost = await tx.ledger_timers.chases(subject_id)
        chases.follow(chased.waits(), lost, now)
        due = [
            each
            for each in await _addressed(tx, chased, chases, now)
            if each.at <= now
            or (each.at <= now + _BUNDLED and _after_quiet_hours(each.preferences, now) == now)
        ]
        return Reminders(chased, tx.sql.guild_id, subject_id, post.ids[0], chases, due)

    async def send(self, reminders: Reminders[ChasedT]) -> None:
        if delivered := await self._by_dm(reminders):
            # Stored at once, so that no DM is repeated if the channel fails.
            async with self._database.write(reminders.guild_id) as tx:
                await _note_told(tx, reminders.ledger_id, delivered)
            reminders.due = [each for each in reminders.due if each not in delivered]
        if reminders.due:
            await self._in_channel(reminders)

    async def note_sent(self, tx: Transaction, reminders: Reminders[ChasedT]) -> None:
        await _note_told(tx, reminders.ledger_id, reminders.due)

    async def note_failed(
        self, tx: Transaction, reminders: Reminders[ChasedT], error: Exception
    ) -> bool:
        return not isinstance(error, Refused)


async def _note_told(tx: Transaction, ledger_id: int, told: Iterable[Addressed]) -> None:
    chases, _ = await tx.ledger_timers.chases(ledger_id)
    for each in told:
        if each.notice:
            chases.note_told(each.notice, clock.now())
        else:
            chases.hushed = [player for player in chases.hushed if player != each.player]
    await tx.ledger_timers.save(ledger_id, chases)
    await tx.ledger_timers.set_due(ledger_id)
