"""One run of `bench.load`, in a process of its own. It prints its measurements as JSON."""

import asyncio
import json
import os
import random
import sys
import time
from pathlib import Path
from statistics import quantiles

import bot.cli  # noqa: F401 (a real start loads it too)
from bot.launch import share_the_interpreter
from tests.support.wire import taps_for, wired

# What a request to Discord is taken to last.
DELAY = 0.08
WARM_UP = 10
_MOST_TAPS = 12


def _resident_mib(pid):
    """Of a process and its children. Linux only."""
    status = Path(f"/proc/{pid}/status").read_text()
    own = int(status.partition("VmHWM:")[2].split()[0]) / 1024
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return own + sum(_resident_mib(child) for each in lists for child in each.read_text().split())


class Traffic:
    def __init__(self, wire, rng):
        self.wire, self.rng = wire, rng
        live = "SELECT guild_id, id, thread_id FROM games WHERE status = 'playing'"
        self.idle = wire.database.execute(live).fetchall()
        searching = "SELECT game_id FROM seats WHERE computer IS NOT NULL"
        self.searching = {row[0] for row in wire.database.execute(searching)}
        self.live, self.panels, self.tapped_at = len(self.idle), {}, {}
        wire.on_post = self._posted
        self.reset()

    def reset(self):
        self.replies, self.other_replies, self.posts, self.owed = [], [], [], []
        self.wire.requests.clear()

    def _posted(self, thread, post):
        game = int(post.text.partition("#")[2].partition("\n")[0].rpartition("#")[2])
        if game not in self.searching:
            self.posts.append(time.perf_counter() - self.tapped_at[game])
        self.panels.pop(game, None)

    async def move(self, due):
        """Tap until a move is committed. Times count from when the first tap was due."""
        wire = self.wire
        for _ in range(100):
            guild, game, _ = chosen = self.idle[self.rng.randrange(len(self.idle))]
            if user := wire.mover(guild, game):
                break
        else:
            return
        self.idle.remove(chosen)
        before, (opened_by, panel) = wire.moves(game), self.panels.pop(game, (None, None))
        taps = taps_for(panel) if opened_by == user else iter(())
        for _ in range(_MOST_TAPS):
            self.tapped_at[game] = due
            reply = await wire.tap(guild, user, *next(taps, (f"tw1:mine:{game}",)))
            assert "went wrong" not in reply.text
            now, is_move = time.perf_counter(), wire.moves(game) > before
            (self.replies if is_move else self.other_replies).append(now - due)
            if is_move:
                self.panels[game] = user, _controls_only(reply)
                break
            if panel is None or opened_by != user or reply.place != panel.place:
                opened_by, panel, taps = user, reply, taps_for(reply)
            # Nobody taps again the moment that a panel arrives.
            due = now + self.rng.uniform(0.5, 1.5)
            await asyncio.sleep(due - now)
        if not wire.is_over(game):
            self.idle.append(chosen)

    async def run(self, rate, seconds):
        """Moves arrive at random, whether or not the bot keeps up."""
        due = started = time.perf_counter()
        running = set()
        while (due := due + self.rng.expovariate(rate)) < started + seconds:
            await asyncio.sleep(due - time.perf_counter())
            running.add(task := asyncio.create_task(self.move(due)))
            task.add_done_callback(running.discard)
            self.owed.append(self.wire.one("SELECT count(*) FROM outbox"))
        await asyncio.gather(*running)


def _controls_only(panel):
    """The players' memory would otherwise count as the bot's."""
    controls = panel.controls("answer", "tick", "report", "back")
    for control in controls:
        if "options" in control:
            options = control["options"]
            control["options"] = [
                {"value": sys.intern(each["value"]), "label": ""}
                for each in options
                if "🔒" not in each["label"]
            ]
    panel.body = {"components": controls}
    return panel


def _ms(times, percentile):
    return round(1000 * quantiles(times, n=100)[percentile - 1])


async def measure(rate, seconds, seed, launched):
    async with wired(os.environ["TABLEWARDEN_DB"], range(1, 201), DELAY) as wire:
        share_the_interpreter()
        start_up = time.time() - launched
        traffic = Traffic(wire, random.Random(seed))
        for guild, game, _ in [each for each in traffic.idle if each[1] in traffic.searching][:1]:
            await _start_the_search(wire, guild, game)
        await traffic.run(min(rate, 15), WARM_UP)
        traffic.reset()
        started, cpu = time.perf_counter(), time.process_time()
        await traffic.run(rate, seconds)
        third, took = len(traffic.owed) // 3, time.perf_counter() - started
        requests = sum(wire.requests.values())
        return {
            "live games": traffic.live,
            "moves a second": round(len(traffic.replies) / seconds, 1),
            "taps a second": round(len(traffic.replies + traffic.other_replies) / seconds, 1),
            "reply, median ms": _ms(traffic.replies, 50),
            "reply, p99 ms": _ms(traffic.replies, 99),
            "other taps, p99 ms": _ms(traffic.other_replies, 99),
            "table post, p99 ms": _ms(traffic.posts, 99),
            "table post, worst ms": round(1000 * max(traffic.posts)),
            "outbox, first third": round(sum(traffic.owed[:third]) / third, 1),
            "outbox, last third": round(sum(traffic.owed[-third:]) / third, 1),
            "requests a turn": round(requests / len(traffic.posts), 2),
            "requests a second": round(requests / seconds, 1),
            "cores used by the bot": round((time.process_time() - cpu) / took, 2),
            "resident MiB": round(_resident_mib(os.getpid())),
            "start-up s": round(start_up, 2),
        }


async def _start_the_search(wire, guild, game):
    """So that the worker's memory always counts."""
    while wire.bot.services.computers.thinker.worker is None:
        if user := wire.mover(guild, game):
            panel = await wire.tap(guild, user, f"tw1:mine:{game}")
            await wire.tap(guild, user, *next(taps_for(panel)))
        await asyncio.sleep(0.01)


if __name__ == "__main__":
    print(json.dumps(asyncio.run(measure(*map(float, sys.argv[1:])))))
