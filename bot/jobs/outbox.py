"""The one outbox, which sends everything that is posted later: in order, and at least once.

A transaction adds a row with `tx.posts.add`, and the outbox takes over when it has committed.
What a post says is the business of the `Sender` that is registered for its kind of subject.
"""

import asyncio
import logging
from abc import ABC, abstractmethod
from functools import partial
from typing import Any, Generic, TypeVar

from bot import clock
from bot.jobs import retries
from bot.jobs.task_runner import KeyedTaskRunner
from bot.store.database import Database, Transaction
from bot.store.posts import PendingPost, Subject

log = logging.getLogger(__name__)

# All that a sender has read in order to send one post.
LoadedT = TypeVar("LoadedT")

# discord.py waits out any rate limit. This is just over the longest usual one, for new threads.
_LONGEST_ATTEMPT = 330


class Sender(ABC, Generic[LoadedT]):
    """Sends the posts about one kind of subject. By default it never gives one up."""

    @abstractmethod
    async def load(self, tx: Transaction, subject_id: int, post: PendingPost) -> LoadedT | None:
        """Read what the post needs. None leaves it pending for now."""

    @abstractmethod
    async def send(self, loaded: LoadedT) -> None:
        """Send the post, outside any transaction. Any error counts as a failed attempt."""

    async def note_sent(self, tx: Transaction, loaded: LoadedT) -> None:
        """Store what follows from the post's arrival, in the transaction that removes it."""

    async def note_failed(self, tx: Transaction, loaded: LoadedT, error: Exception) -> bool:
        """Store what follows from a failed attempt, and say whether to try again."""
        return True


class Outbox:
    """Runs a task for each subject whose posts are due, and retries those that fail."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._tasks: dict[str, KeyedTaskRunner] = {}
        # Sent but not yet noted as sent, so that a full disk does not repeat them.
        self._sent: set[int] = set()
        database.on_posts_due = self.schedule

    def register(self, subject_kind: str, sender: Sender[Any]) -> None:
        """Name the sender for a kind of subject. Until then, its posts wait."""
        step = partial(self._send_next, subject_kind, sender)
        self._tasks[subject_kind] = KeyedTaskRunner(step, about=subject_kind)

    def schedule(self, guild_id: int, subject: Subject) -> None:
        """Send whatever is due about this subject."""
        if tasks := self._tasks.get(subject.kind):
            tasks.schedule(guild_id, subject.id)

    async def schedule_due(self) -> None:
        """Take up the posts whose pause is over, and those that a restart has left."""
        async with self._database.look_up_all() as queries:
            for kind, tasks in self._tasks.items():
                tasks.schedule_batch(
                    await queries.subjects_with_posts_due(kind, clock.now(), retries.LONGEST_PAUSE)
                )

    async def shut_down(self, grace_seconds: float) -> None:
        await asyncio.gather(*(tasks.shut_down(grace_seconds) for tasks in self._tasks.values()))

    async def _send_next(
        self, subject_kind: str, sender: Sender[Any], guild_id: int, subject_id: int
    ) -> bool:
        """Try the subject's oldest post, and say whether to go on with another."""
        subject = Subject(subject_kind, subject_id)
        async with self._database.read(guild_id) as tx:
            post = await tx.posts.first(subject)
            if post is None or post.due_at is None or not retries.is_due(post.due_at):
                return False
            loaded = await sender.load(tx, subject_id, post)
        if loaded is None:
            return False
        try:
            if not self._sent.issuperset(post.ids):
                async with asyncio.timeout(_LONGEST_ATTEMPT):
                    await sender.send(loaded)
        except Exception as error:
            async with self._database.write(guild_id) as tx:
                tries_again = await sender.note_failed(tx, loaded, error)
                retry_at = clock.now() + retries.pause_after(post.attempts + 1)
                await tx.posts.postpone(subject, retry_at if tries_again else None)
            outcome = "will be retried" if tries_again else "is given up for now"
            about = {subject_kind: subject_id, "server": guild_id}
            log.warning("A post failed, and %s", outcome, extra=about, exc_info=error)
            return False
        self._sent.update(post.ids)
        async with self._database.write(guild_id) as tx:
            await tx.posts.remove(post)
            await sender.note_sent(tx, loaded)
        self._sent.difference_update(post.ids)
        return not post.is_last
