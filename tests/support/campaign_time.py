"""Letting time pass in a campaign, and seeing what it has done."""

import json

from tests.support.campaigns import sheet_of

FACTIONS = ("Defenders", "King's", "Order", "Envoys", "Viennese")


async def until_hour(world, hour):
    await world.wait((hour * 3600 - world.now) % 86400 / 3600)


async def passing(world, hours, step=12):
    for _ in range(hours // step):
        await world.wait(step)


def reminders(club):
    return [post for post in club.posts() if "⏰" in post.text]


def written(world, kind):
    facts = (json.loads(fact) for (fact,) in world.sql("SELECT fact FROM ledger ORDER BY number"))
    return [fact for fact in facts if fact["kind"] == kind]


async def points(person):
    whole = json.loads((await person.slash("campaign export")).files["campaign.json"])
    return {player["name"]: player["points"] for player in whole["players"]}


async def propose(person, days_ahead=1, hour="19:00"):
    sheet = await person.tap(await sheet_of(person), "Propose a time")
    await person.select(sheet, sheet.menu(), [sheet.menu()["options"][days_ahead]["value"]])
    return await person.choose(sheet, hour)
