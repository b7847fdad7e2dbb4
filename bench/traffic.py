"""One run of `bench.load`. Discord and the players are in this process, and the bot in another."""

import asyncio
import gc
import random
import time
from contextlib import closing
from statistics import median, quantiles

from bench.processes import cpu_seconds, files_mib, own_mib, summed_peaks_mib, with_workers
from tools.loopback import NotAcknowledged
from tools.players import Players, position, tap_named, taps_for

WARM_UP = 10
_MOST_TAPS = 12
_CHANNELS_PER_SERVER = 30


class Traffic:
    def __init__(self, players, rng):
        self.players, self.discord, self.rng = players, players.discord, rng
        live = "SELECT thread_id, id FROM games WHERE status = 'playing'"
        self.game_in = dict(players.rows(live))
        self.idle = list(self.game_in.values())
        searching = "SELECT game_id FROM seats WHERE computer IS NOT NULL"
        self.searching = {row[0] for row in players.rows(searching)}
        self.panels, self.tapped_at = {}, {}
        self.discord.on_message = self._note_post
        self.reset()

    def reset(self):
        self.replies, self.other_replies, self.acknowledgements = [], [], []
        self.posts, self.owed, self.failed = [], [], 0
        self.discord.requests.clear()

    def _note_post(self, message):
        # A post that pings is plain text at first, and is finished by an edit.
        if message.private or not message.is_v2:
            return
        game = self.game_in[message.channel.id]
        if game in self.tapped_at and game not in self.searching:
            self.posts.append(self.discord.now() - self.tapped_at[game])
        self.panels.pop(game, None)

    async def move(self, due):
        for _ in range(100):
            game = self.rng.choice(self.idle)
            if person := self.players.mover(game):
                break
        else:
            return
        self.idle.remove(game)
        try:
            await self._tap_until_moved(game, person, due)
        except NotAcknowledged:
            self.failed += 1
        if self.players.is_playing(game):
            self.idle.append(game)

    async def _tap_until_moved(self, game, person, due):
        """Times count from when each tap was due."""
        players = self.players
        before, (opened_by, panel) = players.moves(game), self.panels.pop(game, (None, None))
        taps, shown = (taps_for(panel), position(panel)) if opened_by is person else ([], None)
        for _ in range(_MOST_TAPS):
            self.tapped_at[game] = due
            if taps:
                sent = taps.pop(0).send(person, panel)
            else:
                sent = players.send_control(person, game, "mine")
            panel = await sent.finished(120)
            assert "went wrong" not in panel.text, self.discord.bot.output
            is_move = players.moves(game) > before
            self.acknowledgements.append(sent.acknowledged_at - due)
            (self.replies if is_move else self.other_replies).append(sent.answered_at - due)
            if is_move:
                self.panels[game] = person, panel
                return
            if position(panel) != shown:
                taps, shown = taps_for(panel), position(panel)
            # Nobody taps again the moment that a panel arrives.
            pause = self.rng.uniform(0.5, 1.5)
            due = self.discord.now() + pause
            await asyncio.sleep(pause)

    async def run(self, rate, seconds):
        """Moves arrive at random, whether or not the bot keeps up."""
        due = started = self.discord.now()
        async with asyncio.TaskGroup() as moves:
            while (due := due + self.rng.expovariate(rate)) < started + seconds:
                await asyncio.sleep(due - self.discord.now())
                moves.create_task(self.move(due))
                self.owed.append(self.players.posts_owed())

    async def start_the_search(self):
        """Make the bot start the search's worker, so that its memory always counts."""
        games = [game for game in self.idle if game in self.searching]
        at_rest = len(with_workers(self.discord.bot.pid))
        while games and len(with_workers(self.discord.bot.pid)) == at_rest:
            if person := self.players.mover(games[0]):
                await self.players.advance(person, games[0])
            await asyncio.sleep(0.01)

    async def start_the_thinking(self):
        """Ask for a suggestion in a scenario, so that the memory of its worker counts too."""
        for (game,) in self.players.rows("SELECT id FROM games WHERE kind = 'scenario'"):
            if person := self.players.mover(game):
                panel = await self.players.open_panel(person, game)
                if suggest := tap_named(panel, "suggest"):
                    await suggest.send(person, panel).finished(120)
                    return
        raise AssertionError("no scenario offers a suggestion")


def _ms(times, percentile):
    return round(1000 * quantiles(times, n=100, method="inclusive")[percentile - 1])


async def _note_memory(pid, held):
    while True:
        held.append(own_mib(pid))
        await asyncio.sleep(1)


async def _figures(traffic, rate, seconds):
    discord, pid = traffic.discord, traffic.discord.bot.pid
    started, cpu, own_cpu = discord.now(), cpu_seconds(pid), time.process_time()
    held = []
    watching = asyncio.create_task(_note_memory(pid, held))
    await traffic.run(rate, seconds)
    watching.cancel()
    cpu, replies = cpu_seconds(pid) - cpu, traffic.replies
    third, took = len(traffic.owed) // 3, discord.now() - started
    requests = sum(not each.is_for_interaction for each in discord.requests)
    return {
        "live games": len(traffic.game_in),
        "moves a second": round(len(traffic.replies) / seconds, 1),
        "taps a second": round(len(traffic.replies + traffic.other_replies) / seconds, 1),
        "acknowledgement, median ms": _ms(traffic.acknowledgements, 50),
        "acknowledgement, p99 ms": _ms(traffic.acknowledgements, 99),
        "taps not acknowledged in 3 s": traffic.failed,
        "reply, median ms": _ms(traffic.replies, 50),
        "reply, p99 ms": _ms(traffic.replies, 99),
        "reply, last third over first": round(
            median(replies[-len(replies) // 3 :]) / median(replies[: len(replies) // 3]), 2
        ),
        "other taps, p99 ms": _ms(traffic.other_replies, 99),
        "table post, p99 ms": _ms(traffic.posts, 99),
        "table post, worst ms": round(1000 * max(traffic.posts)),
        "outbox, first third": round(sum(traffic.owed[:third]) / third, 1),
        "outbox, last third": round(sum(traffic.owed[-third:]) / third, 1),
        "requests a turn": round(requests / len(traffic.posts), 2),
        "requests a second": round(requests / seconds, 1),
        "cores used by the bot": round(cpu / took, 2),
        "CPU ms a move": round(1000 * cpu / len(replies), 1),
        "cores used by Discord and the players": round((time.process_time() - own_cpu) / took, 2),
        "processes": len(with_workers(pid)),
        "peak MiB": round(max(held) + files_mib(pid)),
        "peak MiB, shared pages counted in every process": round(summed_peaks_mib(pid)),
    }


async def measure(discord, rate, seconds, seed):
    discord.keeps_files = False
    async with discord:
        with closing(Players(discord)) as players:
            players.restore_threads()
            for server in discord.servers.values():
                for _ in range(_CHANNELS_PER_SERVER):
                    server.add_channel()
            # A collection in this process would be counted as the bot's delay.
            gc.collect()
            gc.disable()
            launched = discord.now()
            await discord.bot.start()
            start_up = discord.now() - launched
            traffic = Traffic(players, random.Random(seed))
            await traffic.start_the_search()
            await traffic.start_the_thinking()
            await traffic.run(min(rate, 15), WARM_UP)
            traffic.reset()
            figures = await _figures(traffic, rate, seconds)
            gc.enable()
            return figures | {"start-up s": round(start_up, 2)}
