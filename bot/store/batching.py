"""A connection that makes few trips to its thread.

Each trip waits for the event loop's next turn, with the write lock held and every other move
behind it. So in a transaction, statements that give no result travel with the next one that does,
or with the commit.
"""

import sqlite3
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import aiosqlite

Values = Mapping[str, object]
_Statement = tuple[str, Values]


class BatchingConnection(aiosqlite.Connection):
    """Runs statements in the order given, though some of them later than they were given."""

    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(connect, iter_chunk_size=64)
        # None outside a transaction.
        self._batch: list[_Statement] | None = None
        # Only the thread uses it. Once a batch has failed, nothing runs until the rollback.
        self._failure: Exception | None = None

    def begin(self, statement: str) -> None:
        """Open a transaction, which `commit` or `rollback` must end."""
        self._batch = [(statement, {})]

    async def run_each(self, sql: str, rows: Iterable[Values]) -> None:
        """Run a statement for each row. In a transaction, a later call raises any error of it."""
        if self._batch is not None:
            self._batch += [(sql, row) for row in rows]
            return
        for row in rows:
            await self.execute_fetchall(sql, row)

    async def commit(self) -> None:
        """Commit, or else roll back and raise. The next transaction may begin in the meantime."""
        batch, self._batch = self._batch or [], None

        def commit_or_roll_back() -> None:
            try:
                self._run(batch)
                self._conn.commit()
            except BaseException:
                self._roll_back()
                raise

        await self._on_thread(commit_or_roll_back)

    async def rollback(self) -> None:
        self._batch = None
        await self._on_thread(self._roll_back)

    def _roll_back(self) -> None:
        self._failure = None
        self._conn.rollback()

    async def _on_thread(self, work: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
        return await super()._execute(work, *arguments, **named)  # type: ignore[no-untyped-call]

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        """aiosqlite sends every call to the thread through this."""
        if (batch := self._batch) is None:
            return await self._on_thread(fn, *args, **kwargs)
        self._batch = []

        def after_the_batch(*arguments: Any, **named: Any) -> Any:
            self._run(batch)
            return fn(*arguments, **named)

        return await self._on_thread(after_the_batch, *args, **kwargs)

    def _run(self, batch: list[_Statement]) -> None:
        if self._failure:
            raise self._failure
        for sql, values in batch:
            try:
                self._conn.execute(sql, values).fetchall()
            except Exception as error:
                error.add_note(f"In the earlier statement: {sql}")
                self._failure = error
                raise
