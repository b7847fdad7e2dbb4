"""A campaign of 5,000 games, and a tournament of the largest size."""

import itertools
import statistics

from bench.campaign import PLAYERS, league
from bench.holds.rows import add_members, stored
from bench.holds.watch import measure, measure_commands, report, watched
from bench.stock import copy_rows
from bot.store.json_columns import to_json
from rules.ad1666.campaign.facts import StoredFact
from rules.tournament.facts import MOST_PLAYERS, MOST_ROUNDS, Score, Scored
from tests.support import campaigns, tournaments
from tests.support.playing import steps

GAMES, RUNS, WRITES = 5000, 4, 8
# A result that is as far as any from the checkpoint before it.
FAR_LINE = 8186


async def found_league(world, host, games):
    await host.slash("campaign new", name=f"League of {games}")
    ((guild, key),) = world.sql("SELECT guild_id, max(id) FROM campaigns")
    rows = [
        (guild, key, line.number, to_json(StoredFact, line.fact), line.seed)
        for line in league(games)
    ]
    with stored(world) as connection:
        add_members(connection, len(PLAYERS))
        connection.executemany("INSERT INTO ledger VALUES (?, ?, ?, ?, 1, 0, '', ?)", rows)
        connection.execute(
            "UPDATE campaigns SET lines = ?1, told_through = ?1 WHERE id = ?2", (len(rows), key)
        )


async def one_write(world, host, name):
    """Give a player a point, up to the last tap, which is watched with the news and the timer."""
    sheet = await host.slash("campaign sheet", campaign=name)
    await steps(host, sheet, "Organise", "Grant", "Player 2", "Points", "+1")

    async def write():
        await host.type_into(sheet, "Type", "For painting")
        await world.wait(0)

    return (await watched(write()))[1]


async def writes(world, club):
    host, sizes = club.host, {f"League of {games}": [] for games in (GAMES // 100, GAMES)}
    for games in (GAMES // 100, GAMES):
        await found_league(world, host, games)
        await measure(f"A campaign of {games} games, first read", host.slash("campaign standings"))
    # In runs, so that a garbage collection falls on the league whose writes brought it about.
    for _, (name, watches) in itertools.product(range(RUNS), sizes.items()):
        watches += [await one_write(world, host, name) for _ in range(WRITES)]
    for name, watches in sizes.items():
        report(f"{name}: a write, the worst of {len(watches)}", max(watches, key=lambda w: w.turn))
    for average in (statistics.median, statistics.mean):
        small, big = (1000 * average(w.total for w in watches) for watches in sizes.values())
        costs = f"{big:.0f} ms against {small:.0f}: {big / small:.2f} times"
        print(f"The {average.__name__} write costs {costs}")


async def campaign(world, club):
    await writes(world, club)
    host = club.host
    for command in ("standings", "chronicle", "ledger", "sheet", "export"):
        await measure(f"/campaign {command}", host.slash(f"campaign {command}"))
    await measure("/stats with that campaign", host.slash("stats"))
    screen = await measure("/campaign round", host.slash("campaign round"))
    await measure("Previewing a round", host.tap(screen, "Pair"))
    await measure("Pairing it", host.tap(screen, "Yes"))
    await measure("The ledger's timer, after a week", world.wait(7 * 24))
    for name, place in (("newest", 0), ("25th newest", -1)):
        sheet = await steps(host, await campaigns.sheet_of(host), "Organise")
        await measure("Listing what can be voided", steps(host, sheet, "Void"))
        await host.select(sheet, sheet.menu(), [sheet.menu()["options"][place]["value"]])
        await measure(f"Previewing a void of the {name} line", host.type_into(sheet, "Type", "No"))
        await measure("Writing it", host.tap(sheet, "Yes"))


def _first_game_of(world, *players):
    """The line of the earliest result between two players."""
    ((number,),) = world.sql(
        """SELECT min(number) FROM ledger WHERE fact ->> 'kind' = 'played'
        AND fact ->> '$.players.red' IN (?1, ?2) AND fact ->> '$.players.blue' IN (?1, ?2)""",
        *players,
    )
    return number


async def _correcting(host, task, line):
    """An organiser's sheet, with a line chosen that is many pages down its menu."""
    sheet = await steps(host, await campaigns.sheet_of(host), "Organise", task)
    return await host.send_id(sheet, sheet.menu()["custom_id"], str(line))


async def corrections(world, club):
    """Whatever replays a campaign from near its start."""
    host, guest = club.host, club.guest
    for person in (host, guest):
        await person.slash("band new")
    await found_league(world, host, GAMES)
    await host.slash("campaign standings")
    sheet = await measure(
        "Choosing an early line", _correcting(host, "Void", _first_game_of(world, 3, 4))
    )
    await measure("Previewing its void", host.type_into(sheet, "Type", "No"))
    await measure("Writing it", host.tap(sheet, "Yes"))
    sheet = await measure("Choosing a result to amend", _correcting(host, "Amend", FAR_LINE))
    await measure("Changing its score", host.select(sheet, sheet.menu(), ["9"]))
    await measure("Opening a band", host.tap(sheet, "Band"))
    await steps(host, sheet, "Back", "Give the reason")
    await measure("Previewing the amendment", host.type_into(sheet, "Type", "Miscounted"))
    await measure("Writing it", host.tap(sheet, "Yes"))
    sheet = await _correcting(host, "Void", _first_game_of(world, 1, 2))
    await host.type_into(sheet, "Type", "No")
    await measure("Proposing to void one's own early game", host.tap(sheet, "Yes"))
    screen = await club.owner.slash("campaign round")
    held = next(iter(screen.options("Forfeit")))
    await measure("Another organiser's look at it", club.owner.choose(screen, held, menu="Forfeit"))
    sheet = await measure("The opponent's look at it", campaigns.sheet_of(guest))
    await measure("Agreeing to it", guest.tap(sheet, "Yes"))
    screen = await steps(host, await host.slash("campaign round"), "Pair", "Yes")
    await measure("Taking a round back", host.tap(screen, "Take the pairings"))
    await measure_commands(host, "print campaign", "play")
    await measure_commands(club.owner, "pack move")
    screen = await guest.slash("privacy")
    await measure("Exporting a player's data", guest.tap(screen, "Export"))
    await measure("Deleting it", steps(guest, screen, "Delete my", "Delete it all"))
    await measure("The standings after that", host.slash("campaign standings"))


async def tournament(world, club):
    host = club.host
    await tournaments.tournament_of(club, 4, starts=False, rounds=MOST_ROUNDS)
    with stored(world) as connection:
        add_members(connection, MOST_PLAYERS + 1)
        for key in range(6, MOST_PLAYERS + 2):
            fact = f"json_set(fact, '$.member', {key})"
            copy_rows(connection, "ledger", "number = 5", number=str(key), fact=fact)
        connection.execute(
            "UPDATE campaigns SET lines = ?1, told_through = ?1", (MOST_PLAYERS + 1,)
        )
    await measure(f"Pairing {MOST_PLAYERS} players", tournaments.start(host))
    for _ in range(MOST_ROUNDS - 1):
        _score_round(world)
        _, watch = await watched(steps(host, await tournaments.sheet_of(host), "Pair"))
    report(f"Pairing their round {MOST_ROUNDS}", watch)
    await measure_commands(
        host, *(f"tournament {each}" for each in ("standings", "sheet", "export"))
    )
    await measure("Running the round", tournaments.do(host, "Run the round"))
    _score_round(world, but=1)
    await measure("Its last result, and the podium", tournaments.rule(host, "", 5, 0))


def _score_round(world, but=0):
    """Give every table of the last round a result, but for so many."""
    ((opened,),) = world.sql("SELECT max(number) FROM ledger WHERE fact -> 'pairs' NOT NULL")
    with stored(world) as connection:
        for table in range(1 + but, MOST_PLAYERS // 2 + 1):
            fact = Scored(opened * MOST_PLAYERS + table, Score((table, 0), 0))
            connection.execute("UPDATE campaigns SET lines = lines + 1, told_through = lines + 1")
            connection.execute(
                "INSERT INTO ledger SELECT guild_id, id, lines, ?, 1, 0, '', x'' FROM campaigns",
                (to_json(Scored, fact),),
            )
