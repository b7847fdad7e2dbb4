"""Campaigns and leagues by slash commands and taps."""

import csv
import io
import json
import re

import pytest

from tests.support.budget import Budget
from tests.support.campaigns import campaign_of, enter, fill_in, roster_of, sheet_of
from tests.support.playing import StartedGame, begin, control_of, steps

FACTIONS = ("Defenders", "King's", "Order", "Envoys", "Viennese")


async def pair_of(club, **options):
    return await campaign_of(club, {club.host: "Defenders", club.guest: "King's"}, **options)


async def with_the_bot(club, rng, *labels):
    await steps(club.host, sheet := await sheet_of(club.host), *labels)
    while "Back" in sheet.labels:
        await club.host.tap(sheet, sheet.labels[0])
    assert "is in progress" in sheet.text
    game = StartedGame(club, [club.host, club.guest], club.channel.threads[-1])
    await game.play_out(rng)
    assert "is in progress" in (await sheet_of(club.host)).text, "until the result is agreed"
    await game.mover.tap(game.table, "The result is right")
    return game


@pytest.mark.soak
async def test_a_whole_story_campaign(world, club, rng):
    host, guest = club.host, club.guest
    standings = await pair_of(club, kind="story", name="Pazuzu")
    assert "A slum thief" in (await sheet_of(guest)).text
    await steps(host, await sheet_of(host), "Draft for", "Random deal")
    game = await with_the_bot(club, rng, "Play it")
    assert "Get the Kid" in (await host.slash("campaign chronicle")).text
    assert "My sheet" in game.table.labels
    await world.restart()
    await with_the_bot(club, rng, "Play it")
    await enter(host, guest, host, 20, 0)
    for person in (host, guest):
        await person.tap(await sheet_of(person), "Yes")
    assert "Play it with the bot" in (await sheet_of(host)).labels, "the bands were kept"
    for _ in range(3):
        await enter(guest, host, guest, 7, 2)
    await world.restart()
    await steps(host, await sheet_of(host), "No", "Challenge", "Guest")
    await guest.tap(await sheet_of(guest), "Yes")
    await steps(host, await sheet_of(host), "Draft for", "Random deal")
    finale = await with_the_bot(club, rng, "Play it")
    assert "It is a draw" not in finale.table.text

    whole = json.loads((await host.slash("campaign export")).files["campaign.json"])
    last = [line["fact"] for line in whole["ledger"] if line["fact"]["kind"] == "played"][-1]
    for player in whole["players"]:
        (side,) = [side for side, key in last["players"].items() if key == player["id"]]
        acts_won = sum(act["winner"] == player["id"] for act in whole["acts"])
        assert (player["points"], player["acts"]) == (acts_won + last["points"][side], 3)
    assert not any(line["flags"] for line in whole["ledger"])
    assert "🏆" in standings.text


async def test_an_open_league_of_eight(world, club):
    people = [club.host, club.guest, *(club.person(f"Player {letter}") for letter in "CDEFGH")]
    by_name = {person.name: person for person in people}
    standings = await campaign_of(
        club, dict(zip(people, FACTIONS * 2, strict=False)), acts=2, days=14
    )
    assert club.posts()[-1].pinged == {person.id for person in people[1:]}
    met, won = set(), dict.fromkeys(by_name, 0)
    for round_number in (1, 2):
        pairs = re.findall(rf"Act {round_number}: (.+) – (.+) · deadline <t:", standings.text)
        assert len(pairs) == 4
        for winner, loser in map(sorted, pairs):
            met.add((winner, loser))
            won[winner] += 1
            sheet = await enter(by_name[winner], by_name[loser], by_name[winner], 7, 2)
            assert "Do you want a rematch?" in sheet.text
            await by_name[loser].tap(sheet, "No")
        await world.restart()
        if round_number == 1:
            await steps(club.host, await sheet_of(club.host), "Pair a round", "Yes")
    assert len(met) == 8
    exported = (await club.guest.slash("campaign export")).files["standings.csv"]
    rows = csv.DictReader(io.StringIO(exported.decode("utf-8-sig")))
    assert {row["Player"]: int(row["Points"]) for row in rows} == {k: 2 * n for k, n in won.items()}
    assert "🏆" in standings.text
    assert "games: 8" in (await club.guest.slash("stats")).text


async def test_an_entered_result_counts_once_the_opponent_confirms_it(club):
    host, guest = club.host, club.guest
    standings = await pair_of(club)
    sheet = await fill_in(host, await sheet_of(host), "Host", 7, 2, ("🔷 Athos",), "Wołodyjowski")
    assert "Yes" not in sheet.labels, "not even the founder confirms their own result by the way"
    assert (club.posts()[-1].pinged, "1. Host (0)" in standings.alt_text) == ({guest.id}, True)
    theirs = await sheet_of(guest)
    assert "Athos ← Wołodyjowski" in theirs.text
    stale = theirs.button("Yes")["custom_id"]
    await guest.tap(theirs, "Yes")
    assert "out of date" in (await guest.send_id(theirs, stale)).text
    assert "Athos · returns with 4 wounds" in (await roster_of(guest)).text
    assert "Wołodyjowski · ⭐ 2" in (await roster_of(host)).text
    assert "1. Host (1)" in standings.alt_text


async def test_an_organiser_amends_voids_and_adjusts_on_the_record(club):
    host, guest, owner = club.host, club.guest, club.owner
    standings = await pair_of(club)
    await guest.tap(await enter(host, guest, host, 7, 2), "No")
    assert "Organise" not in (await sheet_of(guest)).labels
    sheet = await steps(owner, await sheet_of(owner), "Organise", "Amend", "5.")
    await steps(owner, sheet, "Host: 2", "Guest: 7", "Give the reason")
    await owner.type_into(sheet, "Type it", "Entered the wrong way round")
    assert "won by Host → won by Guest" in sheet.text
    assert "1. Host (2)" in standings.alt_text, "nothing is saved yet"
    await owner.tap(sheet, "Yes")
    assert "1. Guest (2)" in standings.alt_text
    await steps(owner, sheet, "Organise", "Void", "Guest declines")
    await owner.type_into(sheet, "Type it", "Not theirs to decide")
    assert "won by Guest → still open" in sheet.text
    await steps(owner, sheet, "Yes", "Organise", "Grant", "Host", "Points", "+3")
    await owner.type_into(sheet, "Type it", "=Best painted @everyone")
    ledger = await guest.slash("campaign ledger")
    assert "(by Owner; Entered the wrong way round)" in ledger.text
    assert ("⚠️" in ledger.text, "@everyone" in ledger.text) == (False, False)
    assert "1. Host (3)" in standings.alt_text
    exported = (await guest.speaks("pl").slash("campaign export")).files["ledger.csv"]
    assert exported.startswith(b"\xef\xbb\xbfWpis;")
    assert ";'=Best painted @everyone;" in exported.decode()


async def test_a_guest_is_acted_for_and_linked_later(club):
    host, owner = club.host, club.owner
    standings = await host.slash("campaign new")
    await steps(host, await sheet_of(host), "Join", "Defenders")
    sheet = await steps(owner, await sheet_of(owner), "Organise", "Add a guest", "Order")
    await owner.type_into(sheet, "Type it", "=Uncle Bob")
    await steps(owner, sheet, "Organise", "Pair two", "Host", "Uncle Bob")
    await owner.choose(await owner.tap(sheet, "Act for"), "=Uncle Bob", menu="Act for")
    await fill_in(owner, sheet, "=Uncle Bob", 7, 2)
    assert "1. =Uncle Bob (1)" in standings.alt_text
    assert ",'=Uncle Bob," in (await host.slash("campaign export")).files["standings.csv"].decode()
    refused = await owner.slash("campaign link", player="uncle bob", member=host.actor)
    assert "not yet playing" in refused.text
    await owner.slash("campaign link", player="uncle bob", member=club.onlooker.actor)
    assert "points 1" in (await sheet_of(club.onlooker)).text


async def test_a_campaign_from_paper_with_a_promotion_a_name_and_a_weapon(club):
    host, guest = club.host, club.guest
    await host.slash("campaign new", weapons=True)
    for person, faction in ((host, "Defenders"), (guest, "King's")):
        await steps(person, await sheet_of(person), "Join", faction)
    assert "Only an organiser" in (await guest.slash("campaign opening", player="Guest")).text
    opened = await host.slash(
        "campaign opening", player="Host", act=3, points=4, kreuzers=5, pool="Dragoon 4; Zagłoba 2"
    )
    assert "equipment: 11 " in opened.text
    sheet = await steps(
        host, await sheet_of(host), "Promote", "Dragoon 1", "Sergeant", "Name a", "Sergeant"
    )
    await host.type_into(sheet, "Type it", "Luśnia")
    await steps(host, sheet, "Buy a weapon", "Pistol", "Zagłoba", "Challenge", "Guest")
    assert "Luśnia (Dragoon Sergeant 1) · ⭐ 1" in (await roster_of(host)).text
    await steps(
        guest,
        await sheet_of(guest),
        "Yes",
        "Draft for",
        "Random deal",
        "Play it",
        "By post",
        "We decide",
    )
    game = StartedGame(club, [host, guest], club.channel.threads[-1])
    await steps(
        host,
        await game.panel(host),
        ("Wołodyjowski", "Zagłoba", "Dragoon S", "Dragoon"),
        "Lock",
        "Lock it anyway",
    )
    await steps(guest, await game.panel(guest), "Suggest", "Lock")
    assert "Zagłoba (experience 2, Pistol)" in game.table.alt_text
    assert list(game.table.files) == ["board.png"]
    assert "Luśnia (Dragoon Sergeant)" in game.table.alt_text


async def test_leaving_forfeits_the_act_and_a_deleted_standings_message_comes_back(world, club):
    standings = await pair_of(club)
    del world.env.backend.messages[club.channel.id][standings.id]
    await steps(club.guest, await sheet_of(club.guest), "Leave", "Yes")
    assert "1. Host (2)" in club.posts()[-1].alt_text
    assert "standings.png" in club.posts()[-1].files


async def test_stats_cover_both_games_and_rate_only_people(club):
    await begin(club)
    await club.guest.tap(await club.guest.slash("game concede"), "Concede")
    await begin(club, people=[club.host], computers=1, level="easy")
    await club.host.tap(await club.host.slash("game concede"), "Concede")
    mine = await club.guest.slash("stats", player=club.host.actor)
    for line in (
        "**Imperium** · games: 2 · 1–0–1",
        "Ranked after 2 more rated games.",
        "Duel 1–0–1",
        "1666**: no finished",
    ):
        assert line in mine.text
    assert (
        "Imperium**: no finished"
        in (await club.host.slash("stats", player=club.onlooker.actor)).text
    )


async def test_an_opening_balance_keeps_what_it_leaves_out_and_ends_with_the_first_result(club):
    host = club.host
    await pair_of(club)
    await host.slash("campaign opening", player="Host", kreuzers=5, pool="Kmicic 3")
    again = await host.slash("campaign opening", player="Host", points=2)
    assert all(part in again.text for part in ("points 2", "winnings +5", "Kmicic · ⭐ 3"))
    await enter(host, club.guest, host, 7, 2)
    assert "already has results" in (await host.slash("campaign opening", player="Host")).text


async def test_amending_who_fell_keeps_the_band_and_the_ranks_of_that_day(club):
    host, guest = club.host, club.guest
    await campaign_of(club, {host: "Defenders", guest: "King's"})
    await host.slash("campaign opening", player="Host", pool="Dragoon 3")
    await enter(host, guest, host, 7, 2)
    await guest.tap(await sheet_of(guest), "No")
    sheet = await sheet_of(host)
    await steps(host, sheet, "No", "Promote", "Dragoon 1", "Sergeant", "Organise", "Amend")
    await host.select(sheet, sheet.menu(), [sheet.menu()["options"][0]["value"]])
    await steps(host, sheet, "Band: 🟥", "That is all", "Give the reason")
    await host.type_into(sheet, "Type it", "Checked")
    await host.tap(sheet, "Yes")
    await guest.tap(await sheet_of(guest), "Yes")
    ledger = json.loads((await host.slash("campaign export")).files["campaign.json"])["ledger"]
    played = next(line["fact"] for line in ledger if line["fact"]["kind"] == "played")
    assert ledger[-1]["fact"]["result"]["figures"] == played["figures"]
    assert "dragoon" in {figure["character"] for figure in played["figures"]}
    assert not any(line["flags"] for line in ledger)


async def test_news_has_no_line_numbers_and_names_only_an_author_who_is_somebody_else(club):
    host, guest = club.host, club.guest
    await host.slash("campaign new")
    for person, faction in ((host, "Defenders"), (guest, "King's")):
        await steps(person, await sheet_of(person), "Join", faction)
    await steps(guest, await sheet_of(guest), "Challenge", "Host")
    assert "Guest challenges Host." in club.posts()[-1].text.splitlines()
    await host.tap(await sheet_of(host), "Yes")
    await enter(host, guest, host, 7, 2)
    assert re.search(
        r"Guest confirms the result\. .*: Host beats Guest, 7 : 2", club.posts()[-1].text
    )


@pytest.mark.parametrize("kind", ["story", "open"])
async def test_a_campaigns_screens_keep_to_the_budget(world, club, rng, kind):
    standings, budget = await pair_of(club, kind=kind), Budget()
    world.sql("UPDATE campaigns SET language = 'pl'")
    posted, shunned = len(club.posts()), (":draft", ":play", ":organise", ":withdraw")
    for person in [club.host, club.guest] * 4:
        sheet = budget.add(await sheet_of(person.speaks("pl")))
        for _ in range(10):
            moves = [
                part
                for part in sheet.parts(2, 3)
                if control_of(part) in ("answer", "fill")
                if part.get("min_values", 1)
                if not any(each.get("default") for each in part.get("options", ()))
                if not part["custom_id"].endswith(shunned)
            ]
            if not moves:
                break
            if "options" in moves[0]:
                await person.select(sheet, moves[0], [rng.choice(moves[0]["options"])["value"]])
            else:
                await person.press(sheet, moves[0])
            budget.add(sheet)
        budget.add(standings)
    for post in club.posts()[posted:]:
        budget.add(post)
    assert "potwierdza wynik" in "".join(post.text for post in club.posts())
    budget.check()
