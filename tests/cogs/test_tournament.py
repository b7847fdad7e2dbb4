"""A tournament, as its organiser and its players use it."""

import asyncio
import json

import discord
import pytest

from bot.cli.checking import check
from cogs.ui import limits
from content.imperium.shipped import shipped_imperium
from tests.support.campaign_time import written
from tests.support.tournaments import (
    claim,
    do,
    give_score,
    play,
    rows_of,
    rule,
    settle,
    sheet_of,
    standings_of,
    start,
    tables_of,
    tournament_of,
)
from tests.support.world import BUTTON, MENU


async def test_six_players_and_three_rounds_cost_the_organiser_at_most_ten_taps(club, monkeypatch):
    host, taps, seen = club.host, [], club.host._seen
    # Every command, tap, choice and dialog of a person ends here.
    monkeypatch.setattr(host, "_seen", lambda *answer: taps.append(1) or seen(*answer))
    people, met = await tournament_of(club, 6, starts=False, name="Cup"), []
    await host.tap(
        await host.tap(await host.tap(club.posts()[0], "My tournament"), "Start"), "Confirm"
    )
    for number in (1, 2, 3):
        assert f"Round {number} of 3" in club.posts()[-1].text
        assert club.posts()[-1].pinged == {person.id for person in people.values()}
        for table in tables_of(club, people):
            met.append(frozenset(table))
            # Whoever is earlier in the alphabet wins.
            await play(table, *((4, 0) if table[0].name < table[1].name else (0, 4)))
        if number < 3:
            assert club.posts()[-1].pinged == {host.id}
            await host.tap(await host.tap(club.posts()[-1], "My tournament"), "Pair round")
    assert len(set(met)) == 9
    assert len(taps) == 8
    final = club.posts()[-1]
    assert "🥇 Ann · **9**" in final.text
    assert final.alt_text.startswith("1. Ann · 9 points · 3–0–0")
    assert final.files.keys() == {"podium.png", "standings.csv", "games.csv"}
    standings = rows_of(final.files["standings.csv"])
    assert standings[1][:3] + standings[1][4:8] == ["1", "Ann", "9", "12", "3", "0", "0"]
    assert len(rows_of(final.files["games.csv"])) == 1 + 9


async def test_a_score_counts_only_once_the_opponent_confirms_that_very_score(club):
    people = await tournament_of(club)
    one, other = tables_of(club, people)[0]
    assert "Confirm" not in (await claim(one, 5, 0)).labels
    assert club.posts()[-1].pinged == {other.id}
    old = await sheet_of(other)
    await claim(one, 20, 0)
    await other.tap(old, "Confirm")
    assert "⚠️" in old.text
    assert f"{one.name} – {other.name} (20:0)" in old.text
    assert "**3**" not in await standings_of(one)
    await other.tap(old, "That is wrong")
    assert club.posts()[-1].pinged == {one.id, club.host.id}
    await rule(club.host, "1.", 0, 2)
    assert f"{other.name} · **3** · 0.00 · +2" in await standings_of(one)


async def test_only_an_organiser_is_offered_or_allowed_the_organisers_moves(club):
    people = await tournament_of(club)
    sheet = await sheet_of(ann := people["Ann"])
    assert sheet.under_more[0]["label"] == "Drop out"
    lines = club.world.sql("SELECT count(*) FROM ledger")
    for control in ("round:tournament:1", "round-nudge:tournament:1:0"):
        assert "organiser" in (await ann.send_id(await sheet_of(ann), f"tw1:{control}")).text
    for verb in ("finish", "pair", "rule", "remove"):
        control = sheet.button("Enter our score")["custom_id"].replace(":score", f":{verb}")
        assert "⚠️" in (await ann.send_id(sheet, control)).text
    assert club.world.sql("SELECT count(*) FROM ledger") == lines
    assert "End the tournament now" in (await sheet_of(club.owner)).offered


async def test_an_organiser_needs_their_own_opponent_until_that_one_stays_silent(club):
    _, label, _ = await playing_host(club)
    await rule(club.host, label, 3, 0)
    await do(club.host, "Enter or correct", label, "Count it", "Confirm")
    assert "**3**" not in await standings_of(club.host)
    await club.world.wait(0.2)
    await do(club.host, "Enter or correct", label, "Count it", "Confirm")
    assert "**3**" in await standings_of(club.host)
    assert "**Host**, as organiser, entered" in club.posts()[-1].text


async def playing_host(club, **options):
    """Give the table of an organiser who plays, how its label begins, and their opponent."""
    people = await tournament_of(club, 3, starts=False, **options) | {"Host": club.host}
    await club.host.tap(club.posts()[0], "Sign up")
    await start(club.host)
    number, table = next((n, t) for n, t in enumerate(tables_of(club, people), 1) if club.host in t)
    return table, f"{number}.", next(each for each in table if each is not club.host)


@pytest.mark.parametrize("says_so", [True, False])
async def test_an_organiser_neither_overrules_nor_removes_their_own_opponent(club, says_so):
    table, label, rival = await playing_host(club)
    await claim(rival, 5, 0)
    if says_so:
        assert "another organiser" in (await do(club.host, "That is wrong")).text
    assert "Take the pairings back" not in (await do(club.host, "Run the round")).offered
    removable = await do(club.host, "Take a player out")
    assert rival.name not in [*removable.labels, *removable.options()]
    await rule(club.host, label, 0, 5)
    await club.world.wait(1)
    await do(club.host, "Enter or correct", label, "Count it", "Confirm")
    assert "**3**" not in await standings_of(rival)
    await settle(club.owner, table, "Count the result")
    assert f"{table[1].name} · **3**" in await standings_of(rival)


async def test_silence_gives_an_organiser_neither_another_score_nor_a_correction(club):
    _, label, rival = await playing_host(club)
    await claim(club.host, 1, 0)
    await club.world.wait(1)
    await rule(club.host, label, 9, 0)
    assert "**3**" not in await standings_of(rival)
    await do(rival, "Confirm")
    await rule(club.host, label, 0, 7)
    await club.world.wait(1)
    await do(club.host, "Enter or correct", label, "Count it", "Confirm")
    assert "+9" in await standings_of(rival)


async def test_an_organisers_own_no_show_has_a_twelfth_of_the_round_to_answer(club):
    table, _, rival = await playing_host(club, minutes=24 * 60)
    assert "⚖️" in (await settle(club.host, table, f"{rival.name} forfeits")).text
    assert club.posts()[-1].pinged == {rival.id}
    await club.world.wait(1.9)
    assert "Count the result" not in (await settle(club.host, table)).labels
    await club.world.wait(0.2)
    await settle(club.host, table, "Count the result")
    assert "Host · **3**" in await standings_of(rival)


async def test_a_nudge_reaches_only_those_who_hold_the_round_up(club):
    people = await tournament_of(club, 6)
    done, claimed, running = tables_of(club, people)
    await play(done)
    await claim(claimed[0], 3, 0)
    await do(running[0], "Play it with the bot")
    desk = await do(club.host, "Run the round", "Nudge (2)")
    assert not any(label.startswith("Nudge") for label in desk.labels)
    assert claimed[1].id in club.posts()[-1].pinged
    assert club.posts()[-1].pinged < {claimed[1].id, *(each.id for each in running)}
    await settle(club.host, running, "Both forfeit")
    assert club.world.game()["status"] == "aborted"


async def test_a_correction_after_the_end_brings_a_new_podium(club):
    people = await tournament_of(club, rounds=1)
    top, bottom = tables_of(club, people)
    await play(top, 9, 0)
    await play(bottom, 1, 0)
    assert f"🥇 {top[0].name}" in club.posts()[-1].text
    await rule(club.host, "1.", 0, 9)
    assert f"🥇 {top[1].name}" in club.posts()[-1].text
    assert "podium.png" in club.posts()[-1].files
    assert (
        "takes no more players"
        in (await club.guest.send_id(club.posts()[0], "tw1:tournament-join:1")).text
    )


async def test_a_drop_out_forfeits_and_a_late_entrant_plays_from_the_next_round(club):
    people = await tournament_of(club, 5)
    (leaver, winner), second = tables_of(club, people)
    assert "has the bye" in club.posts()[-1].text
    await do(leaver, "Drop out", "Confirm")
    assert f"{winner.name} wins by forfeit" in club.posts()[-1].text
    assert club.posts()[-1].pinged == {winner.id}
    assert "I will ping you" in (await do(club.guest, "Sign up")).text
    await claim(second[0], 3, 0)
    await do(second[1], "Drop out", "Confirm")
    assert f"{second[0].name} · **3** · 0.00 · +3" in await standings_of(club.host)
    await do(club.host, "Pair round 2")
    seated = {
        person for table in tables_of(club, people | {"Guest": club.guest}) for person in table
    }
    assert seated == {*people.values(), club.guest} - {leaver, second[1]}


async def test_a_no_show_is_taken_out_the_round_is_paired_again_and_they_can_be_let_back(club):
    people = await tournament_of(club, 5)
    absent = tables_of(club, people)[0][0]
    await do(club.host, "Take a player out", absent.name, "Confirm")
    await do(club.host, "Run the round", "Take the pairings back")
    await start(club.host)
    assert "bye" not in club.posts()[-1].text
    assert absent.name not in await standings_of(club.host)
    assert "took you out" in (await absent.send_id(club.posts()[0], "tw1:tournament-join:1")).text
    await do(club.host, "Bring a player back", absent.name)
    assert absent.name in await standings_of(club.host)
    await play(tables_of(club, people)[0])
    assert "Take the pairings back" not in (await do(club.host, "Run the round")).offered


async def test_the_clock_warns_and_calls_time_for_the_open_tables_even_after_a_restart(club):
    people = await tournament_of(club, minutes=60)
    done, slow = tables_of(club, people)
    await play(done)
    await club.world.restart()
    count = len(club.posts())
    await club.world.wait(44 / 60)
    assert len(club.posts()) == count
    await club.world.wait(2 / 60)
    assert "⏳ Round 1 ends" in club.posts()[-1].text
    assert club.posts()[-1].pinged == {person.id for person in slow}
    await club.world.wait(15 / 60)
    assert "Time is up for round 1" in club.posts()[-1].text
    assert club.posts()[-1].pinged == {club.host.id, *(person.id for person in slow)}
    await club.host.choose(await do(club.host, "Run the round"), "+10 minutes", menu="Extend")
    await club.world.wait(11 / 60)
    await club.world.wait(5)
    assert [("Time is up" in post.text) for post in club.posts()[count:]] == [0, 1, 0, 1]
    await settle(club.host, slow, "Both forfeit")
    assert "All results are in" in club.posts()[-1].text


async def test_guests_are_added_together_and_an_organiser_confirms_for_them(club):
    people = await tournament_of(club, 1, starts=False)
    sheet = await sheet_of(club.host)
    assert "at least 4" in sheet.text
    assert "Start the tournament" not in sheet.offered
    assert "already a guest" in (await club.host.type_into(sheet, "Add guests", "Al, al")).text
    await club.host.type_into(sheet, "Add guests", "Al, Bo\nCy,")
    await start(club.host)
    ann = people["Ann"]
    assert "Play it with the bot" not in (await sheet_of(ann)).offered
    label = next(f"{n}." for n, table in enumerate(tables_of(club, people), 1) if ann in table)
    await claim(ann, 2, 0)
    assert club.posts()[-1].pinged == {club.host.id}
    await do(club.host, "Enter or correct", label, "Count it", "Confirm")
    assert "**3**" in await standings_of(ann)


async def test_a_game_with_the_bot_books_itself_and_nobody_else_plays_it(club):
    people = await tournament_of(club)
    one, other = tables_of(club, people)[0]
    stale = await sheet_of(other)
    assert (await do(one, "Play it with the bot")).labels[0] == "Go to the game"
    await other.tap(stale, "Play it with the bot")
    assert club.world.sql("SELECT count(*) FROM games") == [(1,)]
    seat = await one.send_id(await sheet_of(one), "tw1:seat:1:computer=0")
    assert "nobody else may play" in seat.text
    life = club.world.state()["players"][1]["life"]
    await one.tap(await one.slash("game concede"), "Concede")
    assert f"{other.name} · **3** · 0.00 · +{life}" in await standings_of(one)
    assert "no rematch" in (await one.slash("game rematch")).text


async def test_a_score_given_at_time_ends_the_bots_game(club):
    people = await tournament_of(club)
    table = tables_of(club, people)[0]
    await do(table[0], "Play it with the bot")
    await claim(table[0], 12, 7)
    assert club.world.game()["status"] == "playing"
    await table[1].tap(await sheet_of(table[1]), "Confirm")
    assert club.world.game()["status"] == "aborted"
    assert "+5" in await standings_of(club.host)


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"game": "imperium", "lists": True}, "no scenarios, gold or band lists"),
        ({"game": "ad1666", "lists": True, "scenario": "zasadzka"}, "need a battle"),
        ({"game": "ad1666", "scenario": "nonsense"}, "nonsense"),
    ],
)
async def test_terms_that_cannot_be_played_are_refused(club, options, told):
    assert told in (await club.host.slash("tournament new", **options)).text
    assert not club.world.sql("SELECT * FROM campaigns")


async def test_an_adventure_is_drafted_at_each_table_and_a_tie_can_have_a_winner(club):
    people = await tournament_of(club, game="ad1666", scenario="zasadzka")
    (red, blue), other = tables_of(club, people)
    assert "**Red**" in (await sheet_of(red)).text
    await do(blue, "Play it with the bot", "At a")
    draft = club.world.state()["draft"]["draft"]
    assert (draft["scenario"], draft["stage"]) == ("zasadzka", "faction")
    assert [each["side"] for each in draft["drafters"]] == ["red", "blue"]
    await do(other[0], "Enter our score", "4", "4", other[1].name, "Confirm")
    await do(other[1], "Confirm")
    assert f"{other[1].name} · **3** · 0.00 · 0" in await standings_of(red)


async def test_it_is_on_play_and_in_help_and_is_no_campaign(club):
    await club.host.type_into(await club.host.slash("play"), "A new tournament: Imperium", "Cup")
    assert "Tournament: Cup" in (await club.host.slash("play")).labels
    sheet = await club.guest.tap(await club.guest.slash("play"), "Tournament: Cup")
    assert sheet.labels == ["Sign up"]
    page = await club.guest.choose(await club.guest.slash("help"), "More commands")
    assert "/tournament new" in page.text
    assert "Cup" not in (await club.host.slash("campaign standings")).text
    await do(club.host, "End the tournament now", "Confirm")
    assert "Tournament: Cup" not in (await club.host.slash("play")).offered


async def test_erasing_ones_data_drops_out_and_leaves_no_name(club):
    people = await tournament_of(club)
    gone, other = tables_of(club, people)[0]
    await do(gone, "Play it with the bot")
    privacy = await gone.slash("privacy")
    assert "scores in tournaments: 2" in privacy.text
    (stored,) = json.loads((await gone.tap(privacy, "Export")).files["my-data.json"])["servers"]
    assert [line["fact"]["kind"] for line in stored["tournament_lines"]] == ["entered", "launched"]
    assert not stored["campaign_lines"]
    await gone.tap(await gone.tap(privacy, "Delete my data"), "Delete it all")
    standings = await standings_of(other)
    assert f"{other.name} · **3**" in standings
    assert gone.name not in standings + club.posts()[0].text
    assert club.world.game()["status"] == "aborted"


async def test_check_names_a_tournament_that_does_not_load(club):
    await tournament_of(club)
    assert (await asyncio.to_thread(check, club.world.path))[1] == []
    club.world.sql("UPDATE ledger SET fact = '{}' WHERE number = 3")
    faults = (await asyncio.to_thread(check, club.world.path))[1]
    assert faults == ["Tournament 1 does not load (ValidationError)."]


async def test_names_stay_text_in_posts_and_in_a_polish_spreadsheet(club):
    await tournament_of(club, 0, starts=False, name="@everyone **x**", rounds=1)
    names = "=1+1, @everyone, 李小龍, 1/2"
    await club.host.type_into(await sheet_of(club.host), "Add guests", names)
    await start(club.host)
    await rule(club.host, "1.", 1, 0)
    await rule(club.host, "2.", 1, 1)
    assert not any("@everyone" in post.text for post in club.posts())
    files = (await club.host.speaks("pl").slash("tournament export")).files
    rows = rows_of(files["standings.csv"], ";")[1:]
    assert {row[1] for row in rows} == {"'=1+1", "'@everyone", "李小龍", "'1/2"}
    assert [row[3] for row in rows] == ["0,0000", "1,0000", "1,0000", "3,0000"]


async def test_sixty_four_players_with_the_longest_names_fit_discords_limits(club):
    await tournament_of(club, 0, starts=False)
    names = [f"{number:02}" + "_" * 38 for number in range(64)]
    await club.host.type_into(await sheet_of(club.host), "Add guests", ",".join(names))
    assert "room for 64" in (await club.guest.tap(club.posts()[0], "Sign up")).text
    # The guests become people on Discord, with ids as long as any.
    club.world.sql(f"UPDATE members SET user_id = {10**18} + id WHERE user_id IS NULL")
    await start(club.host)
    board, *pairings = club.posts()
    shown = [board.text, "\n".join(post.text for post in pairings)]
    assert pairings[-1].text.count("<@") == 64 <= limits.PINGS
    page = await club.host.slash("tournament standings")
    shown.append("".join([(await club.host.tap(page, "Next page")).text for _ in range(4)]))
    for text in shown:
        assert all(f"{number:02}\\_" in text for number in range(64))
    sheet = await do(club.host, "Enter or correct", "More choices", "32.")
    await give_score(club.host, sheet, 1, 0)
    assert "table 32" in club.posts()[-1].text


async def test_a_tournament_in_a_private_channel_is_unknown_outside_it(club):
    insiders = (club.host.actor, club.world.env.bot.user)
    rights = dict.fromkeys(insiders, discord.PermissionOverwrite(view_channel=True))
    rights[club.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
    den = club.guild.create_text_channel("den", overwrites=rights)
    await club.world.env.settle()
    await club.host.slash("tournament new", den, game="imperium", name="Plot")
    assert not club.posts()
    outsider = club.onlooker
    screen = await outsider.slash("play")
    assert "Tournament: Plot" not in screen.offered
    assert not await outsider.suggestions("tournament sheet", "tournament", "")
    for command in ("sheet", "standings", "export", "move"):
        told = await outsider.slash(f"tournament {command}", tournament="#1")
        assert "no such tournament" in told.text
    controls = ("tournament:1", "tournament-join:1", "tournament-page:files:1")
    for control in (*controls, "form:tournament.1.0:answer:0:join"):
        assert "no such tournament" in (await outsider.send_id(screen, f"tw1:{control}")).text
    await club.host.tap(await club.host.slash("tournament move"), "Move it anyway")
    assert "You are in" in (await outsider.tap(club.posts()[-1], "Sign up")).text


async def test_a_duel_that_is_played_out_books_the_life_that_is_left(club):
    people = await tournament_of(club, rounds=1)
    table, other = tables_of(club, people)
    await play(other, 1, 0)
    await do(table[0], "Play it with the bot")

    def at_the_round_limit(match):
        match["round"], match["turn"]["seat"] = (
            shipped_imperium().measures.round_limit,
            match["order"][-1],
        )
        match["players"][0]["life"], match["players"][1]["life"] = 4, 11

    club.world.rig(at_the_round_limit)
    last = table[club.world.state()["turn"]["seat"]]
    panel = await last.send_id(await sheet_of(last), "tw1:mine:1")
    assert not any(label.startswith("Suggest") for label in panel.offered)
    await last.tap(await last.tap(panel, "End turn"), "Yes")
    assert f"🥇 {table[1].name} · **3** · 0.00 · +7" in club.posts()[-1].text
    assert "My tournament" in panel.labels


@pytest.mark.parametrize("locale", ["pl", "pt-BR"])
async def test_the_busiest_sheet_keeps_to_the_budget_of_a_phone(club, locale):
    people = await tournament_of(club, 3, starts=False, game="ad1666") | {"Host": club.host}
    await club.host.tap(club.posts()[0], "Sign up")
    await start(club.host)
    table = next(each for each in tables_of(club, people) if club.host in each)
    await claim(next(each for each in table if each is not club.host), 3, 0)
    sheet = await sheet_of(club.host.speaks(locale))
    assert len(sheet.parts(BUTTON, MENU)) <= 8
    assert len(sheet.text) <= 600
    assert [each["style"] for each in sheet.parts(BUTTON)].count(1) == 1


async def host_and_bystanders(club):
    """An organiser who plays. Give the two players at the other table."""
    people = await tournament_of(club, 3, starts=False) | {"Host": club.host}
    await club.host.tap(club.posts()[0], "Sign up")
    await start(club.host)
    return next(table for table in tables_of(club, people) if club.host not in table)


async def test_a_playing_organiser_takes_out_only_a_rival_who_stays_silent(world, club):
    present, vanished = await host_and_bystanders(club)
    for rival in (present, vanished):
        await do(club.host, "Take a player out", rival.name, "Confirm")
        assert club.posts()[-1].pinged == {rival.id}
    assert "Take a player out" not in (await sheet_of(club.host)).offered
    assert "Enter our score" in (await sheet_of(present)).labels
    await do(present, "I object")
    assert club.posts()[-1].pinged == {club.host.id}
    await do(club.host, "Take a player out", present.name, "Confirm")
    await world.wait(0.2)
    await do(club.host, "Take a player out", vanished.name, "Confirm")
    assert "You are out" in (await sheet_of(vanished)).text
    assert "Take a player out" not in (await sheet_of(club.host)).offered
    assert "You are out" not in (await sheet_of(present)).text


@pytest.mark.parametrize("way", ["player", "organiser", "silence"])
async def test_a_playing_organiser_does_not_end_it_alone(world, club, way):
    one, other = await host_and_bystanders(club)
    ending = "End the tournament now", "Confirm"
    await do(club.host, *ending)
    assert len(club.posts()[-1].pinged - {club.host.id}) == 3
    await do(one, "I object")
    await do(club.host, *ending)
    await world.wait(47)
    assert ending[0] not in (await sheet_of(club.host)).offered
    assert not written(world, "finished")
    if way == "silence":
        await world.wait(1)
    await (
        do(other, "I agree")
        if way == "player"
        else do(club.owner if way == "organiser" else club.host, *ending)
    )
    assert len(written(world, "finished")) == 1
    assert "I agree" not in (await sheet_of(one)).labels


async def test_a_score_entered_again_and_again_pings_three_times(club):
    people, pinged = await tournament_of(club), []
    one, other = tables_of(club, people)[0]
    for points in range(1, 5):
        await claim(one, points, 0)
        pinged.append(club.posts()[-1].pinged)
    assert pinged == [{other.id}] * 3 + [set()]
