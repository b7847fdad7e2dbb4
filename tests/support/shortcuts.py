"""Spares a bot in the tests' own process the slow work that a test cannot see.

A bot in a process of its own, as in `tests/protocol/`, takes none of these shortcuts.
"""

import asyncio
import pickle
import sqlite3
from dataclasses import replace
from functools import lru_cache, partial
from io import BytesIO

import aiosqlite
from discord import Locale
from PIL import Image

from bot.jobs.workers import SLOW, THINKING, run_in_worker
from bot.store.connections import ConnectionPool
from content.languages import Language
from render.canvas import Canvas


def translate_to_few_locales(monkeypatch):
    """discord.py asks for every word of every command in some 30 locales, at each start."""
    ours = [Locale(language) for language in Language if language is not Language.EN]
    for module in ("commands", "transformers", "models"):
        monkeypatch.setattr(f"discord.app_commands.{module}.Locale", _Few([*ours, Locale.german]))


class _Few(list):
    """Stands for the `Locale` enum, of which it lists only a few members."""

    def __getattr__(self, name):
        return getattr(Locale, name)


_execute_in_thread = aiosqlite.Connection._execute


async def _execute_here(connection, function, *arguments, **named):
    if arguments and str(arguments[0]).startswith("PRAGMA"):
        # A checkpoint waits for other tasks' reads to end.
        return await _execute_in_thread(connection, function, *arguments, **named)
    # Other tasks get their turn, as they would during the wait for the thread.
    try:
        await asyncio.sleep(0)
    finally:
        # The thread does what it has been given, even for a task that is cancelled.
        result = function(*arguments, **named)
    return result


def run_sql_without_threads(monkeypatch):
    """Waking aiosqlite's thread for a statement takes far longer than the statement."""
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, check_same_thread=False))
    monkeypatch.setattr(aiosqlite.Connection, "_execute", _execute_here)


def commit_without_flushing(monkeypatch):
    """Only a power cut could tell that a commit did not wait for the disk."""
    open_pool = ConnectionPool.open

    async def open_unflushed(pool, path, mode, pragmas):
        await open_pool(pool, path, mode, f"{pragmas} PRAGMA synchronous = OFF;")

    monkeypatch.setattr(ConnectionPool, "open", open_unflushed)


def _one_pixel():
    encoded = BytesIO()
    Image.new("1", (1, 1)).save(encoded, "PNG")
    return encoded.getvalue()


_PIXEL = _one_pixel()


@lru_cache(maxsize=512)
def _fingerprint(canvas):
    """A hash of all that decides how a finished canvas looks."""
    marks = [
        (paint, _fingerprint(first) if type(first) is Canvas else first, *others)
        for paint, (first, *others) in canvas._marks
    ]
    return hash((canvas.width, canvas.height, canvas._background, *marks))


def skip_painting(monkeypatch):
    """A picture is still laid out, but its file is a tiny one that differs whenever it would."""
    monkeypatch.setattr(Canvas, "png", lambda canvas: _PIXEL + b"%d" % _fingerprint(canvas))


def search_at_normal_priority(monkeypatch):
    """At low priority, the other tests' processes would starve a search until it timed out."""
    lane = replace(SLOW, is_low_priority=False)
    for module in ("bot.jobs.thinking", "bot.jobs.workers"):
        monkeypatch.setattr(f"{module}.SLOW", lane)


def _pickled(value):
    return pickle.loads(pickle.dumps(value))


def think_in_this_process(monkeypatch):
    """No worker is started for a quick move. Its job and its answer are still pickled."""

    async def run_here(lane, guild_id, job, *arguments):
        if lane is not THINKING:
            return await run_in_worker(lane, guild_id, job, *arguments)
        return _pickled(job(*_pickled(arguments)))

    monkeypatch.setattr("bot.jobs.thinking.run_in_worker", run_here)


def paint_in_this_process(monkeypatch):
    """No worker is started for pictures. Each is still pickled, as it would be for one."""

    async def run_here(lane, guild_id, job, *arguments):
        return job(*arguments)

    monkeypatch.setattr("bot.jobs.painting.run_in_worker", run_here)


def replay_in_this_process(monkeypatch):
    """No worker is started to go over a game. Its job and its answer are still pickled."""

    async def run_here(lane, guild_id, job, *arguments):
        return _pickled(job(*_pickled(arguments)))

    for module in ("bot.games.history", "cogs.table.battle_report"):
        monkeypatch.setattr(f"{module}.run_in_worker", run_here)
