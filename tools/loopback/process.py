"""The `tablewarden` command in a child process that can reach only the loopback Discord."""

from __future__ import annotations

import asyncio
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tools.loopback.protocol import TOKEN

if TYPE_CHECKING:
    from tools.loopback.server import LoopbackDiscord

_CHILD = Path(__file__).with_name("child")
_CHECKOUT = Path(__file__).parents[2]
# Nothing else is passed on, least of all a real token or a proxy.
_INHERITED = ("PATH", "HOME", "LANG", "TMPDIR", "SYSTEMROOT")
# What hosts allow between SIGTERM and SIGKILL.
_SECONDS_TO_STOP = 30


class BotProcess:
    def __init__(self, discord: LoopbackDiscord, folder: Path) -> None:
        self.folder, self.database = folder, folder / "tablewarden.db"
        # Added to the environment of every start and command.
        self.env: dict[str, str] = {}
        self._discord = discord
        self._log = folder / "bot-output.txt"
        self._process: asyncio.subprocess.Process | None = None

    @property
    def output(self) -> str:
        """All that the bot has printed, over every start."""
        return self._log.read_text("utf-8", "replace") if self._log.exists() else ""

    @property
    def pid(self) -> int:
        return self._started().pid

    @property
    def exit_code(self) -> int | None:
        return self._started().returncode

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    def _started(self) -> asyncio.subprocess.Process:
        assert self._process is not None, "the bot has not been started"
        return self._process

    def environment(self, extra: Mapping[str, str] | None = None) -> dict[str, str]:
        """The environment under which any Python process is confined to the loopback Discord."""
        return {
            **{name: os.environ[name] for name in _INHERITED if name in os.environ},
            "DISCORD_TOKEN": TOKEN,
            "TABLEWARDEN_DB": str(self.database),
            "PYTHONUNBUFFERED": "1",
            "PYTHONUTF8": "1",
            **self.env,
            **(extra or {}),
            "PYTHONPATH": os.pathsep.join(map(str, (_CHILD, _CHECKOUT))),
            "LOOPBACK_DISCORD_PORT": str(self._discord.port),
        }

    async def _spawn(
        self, arguments: list[str], env: Mapping[str, str] | None, output: int
    ) -> asyncio.subprocess.Process:
        streams = asyncio.subprocess.DEVNULL, output, asyncio.subprocess.STDOUT
        return await self._launch(arguments, env, streams)

    async def _launch(
        self, arguments: list[str], env: Mapping[str, str] | None, streams: tuple[int, int, int]
    ) -> asyncio.subprocess.Process:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, str(_CHILD / "launcher.py"), *arguments),
            cwd=self.folder,
            env=self.environment(env),
            stdin=streams[0],
            stdout=streams[1],
            stderr=streams[2],
        )

    async def start(
        self, *, wait: bool = True, env: Mapping[str, str] | None = None, fixed_seeds: bool = False
    ) -> None:
        """Start `tablewarden run`, and wait until it has identified on the gateway."""
        assert not self.is_running, "the bot is already running"
        gateway = self._discord.gateway
        gateway.forget_session()
        with self._log.open("ab") as log:
            arguments = ["--fixed-seeds", "run"] if fixed_seeds else ["run"]
            self._process = await self._spawn(arguments, env, log.fileno())
        if wait:
            await self._discord.until(lambda: gateway.is_ready or not self.is_running, 60)
            assert self.is_running, f"the bot exited with {self.exit_code}:\n{self.output}"

    async def exited(self, seconds: float = _SECONDS_TO_STOP) -> int:
        """Wait for the bot to end, and give its exit code."""
        return await asyncio.wait_for(self._started().wait(), seconds)

    def terminate(self) -> None:
        """Send SIGTERM without waiting."""
        with suppress(ProcessLookupError):
            self._started().terminate()

    async def stop(self) -> int:
        self.terminate()
        return await self.exited()

    async def kill(self) -> int:
        with suppress(ProcessLookupError):
            self._started().kill()
        return await self.exited()

    async def command(
        self, *arguments: str, env: Mapping[str, str] | None = None
    ) -> tuple[int, str]:
        """Run a `tablewarden` command to its end, and give its exit code and output."""
        process = await self._spawn(list(arguments), env, asyncio.subprocess.PIPE)
        try:
            output, _ = await asyncio.wait_for(process.communicate(), 60)
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        return await process.wait(), output.decode()
