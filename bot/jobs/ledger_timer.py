"""Acting on the campaigns and tournaments whose time has come."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from bot import clock
from bot.jobs.task_runner import KeyedTaskRunner
from bot.store.database import Database, Transaction

# Does whatever is due in the ledger with this id, and gives the time at which to be called again.
Step = Callable[[Transaction, int], Awaitable[int | None]]


class LedgerTimer:
    """Runs each kind of ledger's step: after every new line or outage, and when it asked to be."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._tasks: dict[str, KeyedTaskRunner] = {}

    def register(self, kind: str, step: Step) -> None:
        self._tasks[kind] = KeyedTaskRunner(partial(self._run, step), about=kind)

    async def schedule_due(self) -> None:
        """Call it only once any outage has been allowed for."""
        async with self._database.look_up_all() as queries:
            for kind, tasks in self._tasks.items():
                tasks.schedule_batch(await queries.ledgers_due(kind, clock.now()))

    async def shut_down(self, grace_seconds: float) -> None:
        await asyncio.gather(*(tasks.shut_down(grace_seconds) for tasks in self._tasks.values()))

    async def _run(self, step: Step, guild_id: int, ledger_id: int) -> bool:
        async with self._database.write(guild_id) as tx:
            await tx.ledger_timers.set_due(ledger_id, await step(tx, ledger_id))
        return False
