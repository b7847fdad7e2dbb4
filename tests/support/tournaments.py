"""Tournaments: written straight into a ledger, or run through the simulated Discord."""

import csv
import io
import re

from rules.league.line import Line
from rules.tournament import facts, swiss
from rules.tournament.replay import lines_owed, replay

NAMES = ("Ann", "Bob", "Cid", "Dot", "Eve", "Fay", "Gus", "Hal")


class SampleTournament:
    """A tournament's ledger, written directly. Its players are 2, 3 and so on, as are members."""

    def __init__(self, size, seed=b"", **terms):
        self.terms, self.seed, self.lines = facts.Terms("Test", "imperium", **terms), seed, []
        self.write(facts.Announced(), *(facts.Entered(key) for key in range(2, size + 2)))

    def write(self, *written, by=None, at=0):
        for fact in written:
            self.lines.append(Line(len(self.lines) + 1, fact, by, at, seed=self.seed))
        self.state = replay(self.terms, self.lines)
        if owed := lines_owed(self.state):
            self.write(*owed)

    def pair(self):
        opened = swiss.next_round(self.state)
        self.write(opened)
        return opened.pairs


async def sheet_of(person):
    return await person.slash("tournament sheet")


async def tournament_of(server, count=4, *, starts=True, game="imperium", **options):
    """Have the host found a tournament, and others sign up. Give those by their names."""
    await server.host.slash("tournament new", game=game, **options)
    board = server.posts()[-1]
    people = {name: server.person(name) for name in NAMES[:count]}
    for person in people.values():
        await person.tap(board, "Sign up")
    if starts:
        await start(server.host)
    return people


async def start(organiser):
    return await organiser.tap(await organiser.tap(await sheet_of(organiser), "Start"), "Confirm")


def tables_of(server, people):
    """The people at each table, from the newest pairings in the channel."""
    pairs = (re.findall(r"\d\.\*\* (\w+) – (\w+)", post.text) for post in server.posts()[::-1])
    return [tuple(people.get(name, name) for name in pair) for pair in next(filter(None, pairs))]


async def give_score(person, sheet, first, second):
    for points in (first, second):
        await person.select(sheet, sheet.menu(), [str(points)])
    return await person.tap(sheet, "Confirm")


async def claim(person, first, second):
    sheet = await person.tap(await sheet_of(person), "Enter our score")
    return await give_score(person, sheet, first, second)


async def play(table, first=5, second=0):
    await claim(table[0], first, second)
    return await table[1].tap(await sheet_of(table[1]), "Confirm")


async def rule(organiser, table, first, second):
    """Enter a score as an organiser, at the table whose label begins so."""
    sheet = await organiser.tap(await sheet_of(organiser), "Enter or correct")
    await organiser.choose(sheet, table)
    if "Enter another score" in sheet.labels:
        await organiser.tap(sheet, "Enter another score")
    return await give_score(organiser, sheet, first, second)


def rows_of(data, delimiter=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


async def standings_of(person):
    return (await person.slash("tournament standings")).text


async def do(person, *labels):
    sheet = await sheet_of(person)
    for label in labels:
        is_button = any(each.startswith(label) for each in sheet.offered)
        await (person.tap(sheet, label) if is_button else person.choose(sheet, label))
    return sheet


async def settle(organiser, table, remedy=None):
    """Open a table on the round's screen, and tap one of its remedies."""
    desk = await do(organiser, "Run the round")
    await organiser.choose(desk, table[0].name, menu="Forfeit or settle")
    return await organiser.tap(desk, remedy) if remedy else desk
