"""A bot that restarts cheaply: each life is forked from a process that has done the imports."""

from __future__ import annotations

import asyncio
import os
import signal
from collections.abc import Mapping
from typing import cast

from tools.loopback.process import BotProcess


class _Fork:
    """What `BotProcess` uses of a process. The launcher tells its id, and later its exit code."""

    def __init__(self, pid: int, told: asyncio.StreamReader) -> None:
        self.pid, self._exit = pid, asyncio.create_task(told.readline())

    @property
    def returncode(self) -> int | None:
        return int(self._exit.result()) if self._exit.done() else None

    async def wait(self) -> int:
        return int(await asyncio.shield(self._exit))

    def _signal(self, number: int) -> None:
        if not self._exit.done():
            os.kill(self.pid, number)

    def terminate(self) -> None:
        self._signal(signal.SIGTERM)

    def kill(self) -> None:
        self._signal(signal.SIGKILL)


class ForkingBot(BotProcess):
    """Every start has the arguments and the environment of the first. It takes no other command."""

    _launcher: asyncio.subprocess.Process | None = None

    async def _spawn(
        self, arguments: list[str], env: Mapping[str, str] | None, output: int
    ) -> asyncio.subprocess.Process:
        pipe = asyncio.subprocess.PIPE
        launcher = self._launcher = self._launcher or await self._launch(
            ["--forking", *arguments], env, (pipe, pipe, output)
        )
        assert launcher.stdin is not None
        assert launcher.stdout is not None
        launcher.stdin.write(b"start\n")
        pid = await launcher.stdout.readline()
        assert pid, f"the launcher has ended:\n{self.output}"
        return cast(asyncio.subprocess.Process, _Fork(int(pid), launcher.stdout))

    async def aclose(self) -> None:
        if self.is_running:
            await self.kill()
        if self._launcher:
            self._launcher.terminate()
            await self._launcher.wait()
