"""Taking in a file that came with a command, and having a worker read or make one."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar, TypeVarTuple, cast

from discord import Attachment, HTTPException

from bot.jobs.workers import FILES, FileBytes, Lane, TookTooLong, WorkerDied, run_in_worker
from cogs.ui.context import InteractionContext
from rules.core.reasons import (
    FileNeedsTooMuchMemory,
    FileNotFetched,
    FileNotMade,
    FileTooLarge,
    PackTooSlow,
)
from rules.core.refusal import Refusal

ResultT = TypeVar("ResultT")
Arguments = TypeVarTuple("Arguments")


async def make_file(
    ctx: InteractionContext, job: Callable[[*Arguments], ResultT], *arguments: *Arguments
) -> ResultT:
    """Run a job that makes a file of what the bot has, so its user has nothing to send smaller."""
    try:
        return await run_in_worker(FILES, ctx.caller.guild_id, job, *arguments)
    except (TookTooLong, WorkerDied):
        raise Refusal(FileNotMade()) from None


async def run_within_limits(
    ctx: InteractionContext,
    lane: Lane,
    job: Callable[[*Arguments], ResultT],
    *arguments: *Arguments,
) -> ResultT:
    """Run a job on what a user sent, and refuse it if it needs too much time or memory."""
    try:
        return await run_in_worker(lane, ctx.caller.guild_id, job, *arguments)
    except TookTooLong:
        raise Refusal(PackTooSlow(limit=lane.most_seconds)) from None
    except WorkerDied:
        raise Refusal(FileNeedsTooMuchMemory(limit=FILES.most_mib)) from None


async def read_upload(
    ctx: InteractionContext,
    file: Attachment,
    most_bytes: int,
    read: Callable[[bytes, *Arguments], ResultT],
    *arguments: *Arguments,
    refuse_early: Callable[[Path], None] | None = None,
) -> ResultT:
    """Download an attachment, and run `read(its bytes, *arguments)` in a worker.

    `refuse_early` makes the checks that are cheap, before the file waits for the worker.
    """
    if file.size > most_bytes:
        raise Refusal(FileTooLarge(limit=most_bytes // 1024))
    async with ctx.services.uploads.take(ctx.caller.guild_id):
        with TemporaryDirectory(prefix="tablewarden-", ignore_cleanup_errors=True) as folder:
            path = Path(folder, "upload")
            async with ctx.services.downloads:
                try:
                    await file.save(path)
                except HTTPException:
                    raise Refusal(FileNotFetched()) from None
                if refuse_early:
                    await asyncio.to_thread(refuse_early, path)
            raw = cast(bytes, FileBytes(path))
            return await run_within_limits(ctx, FILES, read, raw, *arguments)
