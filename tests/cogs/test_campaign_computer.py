"""Campaigns in which the computer is a player."""

import json
import re

import pytest

from tests.support.against_computer import leave_it_to_the_second, newest_game
from tests.support.campaigns import fill_in, sheet_of
from tests.support.playing import steps


async def exported(person):
    return json.loads((await person.slash("campaign export")).files["campaign.json"])


def kinds(whole):
    return [line["fact"]["kind"] for line in whole["ledger"]]


async def alone(club, **options):
    standings = await club.host.slash("campaign new", computer="easy", **options)
    return await steps(club.host, await club.host.tap(standings, "My sheet"), "Join", "King's")


async def test_the_computer_joins_with_another_faction_and_opens_the_first_act(club):
    screen = await club.host.tap(await club.host.slash("play"), "Anno Domini 1666 against")
    sheet = await steps(club.host, await club.host.tap(screen, "The whole story"), "Join", "King's")
    assert "**Act 1** against **Computer (normal)**" in sheet.text
    person, computer = sorted((await exported(club.host))["players"], key=lambda p: p["id"])
    assert (computer["name"], person["name"]) == ("Computer (normal)", "Host")
    assert computer["faction"] != person["faction"]
    assert "Act for a player" not in sheet.offered
    assert not any(post.pinged for post in club.posts())


async def test_it_confirms_a_result_and_asks_for_its_rematch_at_once(club):
    sheet = await alone(club)
    await fill_in(club.host, sheet, "Host", 9, 0)
    whole = await exported(club.host)
    assert kinds(whole)[3:6] == ["played", "confirmed", "decided"]
    assert whole["ledger"][5]["fact"]["agrees"]
    assert "Draft for this Act" in sheet.labels


async def test_its_games_launch_by_post_and_a_concession_is_booked(world, club):
    sheet = await alone(club, kind="story")
    await steps(club.host, sheet, "Draft for", "Random deal", "Play it")
    assert "is in progress" in sheet.text
    options = world.state(2)["options"]
    assert (options["play"], options["decides"]) == ("post", "bot")
    assert world.sql("SELECT computer FROM seats WHERE game_id = 2") == [(None,), ("easy",)]
    await club.host.tap(await club.host.slash("game concede"), "Concede")
    assert "🏆 Computer (easy)" in (await club.host.slash("campaign chronicle")).text


@pytest.mark.parametrize("kind", ["story", pytest.param("open", marks=pytest.mark.soak)])
async def test_it_bids_at_an_auction_and_then_builds_its_band(world, club, kind):
    host, sheet = club.host, await alone(club, kind=kind, auction=True)
    await host.tap(sheet, "Draft for")
    panel = await host.send_id(newest_game(club).table, "tw1:mine:1")
    await steps(host, panel, "No", ("Kmicic", "Antonio"))
    await leave_it_to_the_second(newest_game(club), host)
    drafted = (await exported(host))["ledger"][-1]["fact"]
    heroes = [key for pool in drafted["pools"].values() for key in pool]
    assert (heroes.count("kmicic"), heroes.count("antonio")) == (1, 1)
    paid = [each["paid"] for each in world.state(1)["draft"]["drafters"]]
    currency = "gold_paid" if kind == "open" else "kreuzers_paid"
    assert sum(drafted[currency].values()) == sum(paid)
    await host.tap(await sheet_of(host), "Play it")
    assert world.state(2)["rosters"][1]


async def test_an_organiser_adds_it_to_a_league_and_it_accepts_a_challenge(club):
    standings = await club.host.slash("campaign new")
    sheet = await club.guest.tap(standings, "My sheet")
    await steps(club.guest, sheet, "Join", "King's")
    own = await sheet_of(club.host)
    await steps(club.host, own, "Organise", "Add the computer", "Viennese", "Computer (normal)")
    assert "paired" not in kinds(await exported(club.host))
    sheet = await steps(club.guest, await sheet_of(club.guest), "Challenge", "Computer")
    assert "against **Computer (normal)**" in sheet.text
    refused = await club.host.slash(
        "campaign link", player="Computer (normal)", member=club.onlooker.actor
    )
    assert "linked" not in kinds(await exported(club.host)), refused.text


async def test_it_promotes_a_soldier_with_three_experience_as_the_next_act_opens(club):
    standings = await club.host.slash("campaign new")
    await steps(club.host, await club.host.tap(standings, "My sheet"), "Join", "King's")
    sheet = await sheet_of(club.host)
    await steps(club.host, sheet, "Organise", "Add the computer", "Defenders", "Computer (easy)")
    opened = await club.host.slash(
        "campaign opening", player="Computer (easy)", act=2, pool="Dragoon 3"
    )
    assert "⭐ 3" in opened.text
    assert "promoted" not in kinds(await exported(club.host))
    await steps(club.host, await sheet_of(club.host), "Challenge", "Computer")
    computer = next(p for p in (await exported(club.host))["players"] if p["name"] != "Host")
    (soldier,) = computer["soldiers"].values()
    assert (soldier["experience"], bool(soldier["promoted_to"])) == (0, True)


@pytest.mark.soak
async def test_one_person_plays_the_story_from_act_one_to_the_finale(world, club):
    host, keeps = club.host, iter(["Yes", "No"])
    sheet = await alone(club, kind="story")
    while not re.search("🏆 .* wins?!", (sheet := await sheet_of(host)).text):
        if "Yes" in sheet.labels:
            await host.tap(sheet, next(keeps))
            await world.restart()
        elif "Draft for this Act" in sheet.labels:
            await steps(host, sheet, "Draft for", "Draft in turn")
            await leave_it_to_the_second(newest_game(club), host)
        else:
            await host.tap(sheet, "Play it")
            while "Back" in sheet.labels:
                await host.tap(sheet, sheet.labels[0])
            await leave_it_to_the_second(newest_game(club), host)

    whole = await exported(host)
    played = [line["fact"] for line in whole["ledger"] if line["fact"]["kind"] == "played"]
    # The book's story has two Acts of three scenarios, and the finale.
    assert len({game["game"] for game in played}) == 7
    assert [(act["number"], act["over"]) for act in whole["acts"]] == [(n, True) for n in (1, 2, 3)]
    assert not any(line["flags"] for line in whole["ledger"])
    computer = next(p for p in whole["players"] if p["name"] == "Computer (easy)")
    assert any(each["experience"] or each["promoted_to"] for each in computer["soldiers"].values())
    assert "Computer (easy)" in (await host.slash("campaign ledger")).text
    assert (await host.slash("stats")).text
    assert "Lines in campaign ledgers" in (await host.slash("privacy")).text
