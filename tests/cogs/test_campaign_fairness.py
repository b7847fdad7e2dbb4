"""A campaign's privacy, and what no player or organiser can do alone, by commands and taps."""

import json

import discord
import pytest
from discord import ButtonStyle

from bot.games import quotas
from tests.support.campaigns import campaign_of, enter, fill_in, sheet_of
from tests.support.playing import StartedGame, steps
from tests.support.world import BUTTON


async def test_a_campaign_in_a_private_channel_is_unknown_outside_it(club):
    host, outsider = club.host, club.onlooker
    unknown = (await outsider.slash("campaign standings")).text
    rights = {
        club.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        host.actor: discord.PermissionOverwrite(view_channel=True),
        club.world.env.bot.user: discord.PermissionOverwrite(view_channel=True),
    }
    private = club.guild.create_text_channel("private", overwrites=rights)
    await host.slash("campaign new", where=private, name="Plot")
    sheet = await steps(host, await sheet_of(host), "Join", "Defenders")
    for command in ("sheet", "standings", "chronicle", "ledger", "export"):
        for named in ({}, {"campaign": "Plot"}, {"campaign": "#1"}):
            assert (await outsider.slash(f"campaign {command}", **named)).text == unknown
    assert not await outsider.suggestions("campaign sheet", "campaign", "")
    assert not await outsider.suggestions("campaign opening", "player", "")
    own = await outsider.slash("campaign sheet")
    for label in ("Ledger", "Leave"):
        assert (await outsider.send_id(own, sheet.button(label)["custom_id"])).text == unknown


async def pair_of(club, **options):
    return await campaign_of(club, {club.host: "Defenders", club.guest: "King's"}, **options)


async def running_game(club):
    sheet = await sheet_of(club.host)
    await steps(club.host, sheet, "Draft for", "Random deal", "Play it", "By post", "We decide")
    return StartedGame(club, [club.host, club.guest], club.channel.threads[-1])


async def exported(club):
    return json.loads((await club.owner.slash("campaign export")).files["campaign.json"])


async def test_a_playing_organiser_needs_the_opponent_or_two_days_of_silence(world, club):
    host, guest = club.host, club.guest
    standings = await pair_of(club)
    sheet = await fill_in(host, await sheet_of(host), "Host", 7, 2)
    theirs = await club.owner.tap(await sheet_of(club.owner), "Act for")
    act_for = theirs.menu("Act for")["custom_id"], theirs.options("Act for")["Guest"]
    assert "cannot act for your own opponent" in (await host.send_id(sheet, *act_for)).text
    await steps(host, sheet, "Organise", "Declare", "Host", "Guest")
    await host.type_into(sheet, "Type it", "Late")
    assert (club.posts()[-1].pinged, "Host (0)" in standings.alt_text) == ({guest.id}, True)
    assert "Answer a" not in str((await host.tap(sheet, "Organise")).options())
    await world.wait(48)
    await steps(host, sheet, "Back", "Organise", "Answer a", "Proposed", "Yes")
    assert "1. Host (2)" in standings.alt_text


async def test_an_opening_balance_with_ones_own_win_waits_for_the_opponent(club):
    standings = await pair_of(club)
    await club.host.slash(
        "campaign opening", player="Host", opponent="Guest", results="W", points=1
    )
    assert "Host (0)" in standings.alt_text
    await club.guest.tap(await sheet_of(club.guest), "Yes")
    assert "Host (1)" in standings.alt_text


async def test_a_yes_confirms_only_the_result_that_was_shown(club):
    host, guest = club.host, club.guest
    standings = await pair_of(club)
    sheet = await fill_in(host, await sheet_of(host), "Host", 7, 2)
    shown = await sheet_of(guest)
    await fill_in(host, await host.tap(sheet, "Withdraw"), "Host", 20, 0)
    await guest.tap(shown, "Yes")
    assert ("out of date" in shown.text, "(20 : 0)" in shown.text) == (True, True)
    assert "Host (0)" in standings.alt_text


async def test_amending_who_fell_starts_from_who_fell(club):
    owner = club.owner
    await pair_of(club)
    await enter(club.host, club.guest, club.host, 7, 2, ("🔷 Athos",), "Wołodyjowski")
    sheet = await steps(owner, await sheet_of(owner), "Organise", "Amend", "5.")
    ticked = [o["label"] for menu in sheet.parts(3) for o in menu["options"] if o.get("default")]
    assert ticked == ["🟥 Host: 7", "🔷 Guest: 2", "🔷 Athos"]
    await owner.choose(sheet, "🔷 Athos", "🔷 Porthos", menu="Tick everybody")
    await steps(owner, sheet, "Nobody", "Give the reason")
    await owner.type_into(sheet, "Type it", "One more")
    assert "Porthos ⭐ 1 → ⭐ 0 🩸" in sheet.text
    await owner.tap(sheet, "Yes")
    figures = (await exported(club))["ledger"][-1]["fact"]["result"]["figures"]
    dead = {each["soldier"]: each["killer"] for each in figures if each["died"]}
    assert dead == {"athos": "red.wolodyjowski", "porthos": None}


async def test_leaving_during_a_game_ends_it_and_is_worth_the_walkover(world, club):
    standings = await pair_of(club)
    await running_game(club)
    await steps(club.guest, await sheet_of(club.guest), "Leave", "Yes")
    assert (world.game(2)["status"], "1. Host (2)" in standings.alt_text) == ("finished", True)
    assert not any(line["flags"] for line in (await exported(club))["ledger"])


async def test_conceding_the_draft_forfeits_the_act(club):
    standings = await pair_of(club)
    sheet = await steps(club.host, await sheet_of(club.host), "Draft for")
    await club.host.select(sheet, sheet.menu(), ["picks"])
    await club.host.tap(await club.host.slash("game concede"), "Concede")
    assert "1. Guest (2)" in standings.alt_text


async def test_a_game_with_an_unreadable_snapshot_is_booked_as_lost(world, club):
    await pair_of(club)
    await running_game(club)
    asked = await club.guest.slash("game concede")
    world.sql("UPDATE snapshots SET body = 'torn' WHERE game_id = 2")
    await club.guest.tap(asked, "Concede")
    assert "Guest concedes" in (await club.host.slash("campaign chronicle")).text
    asked = await sheet_of(club.guest)
    assert "Do you want a rematch?" in asked.text
    coloured = {
        b["label"]: b["style"]
        for b in asked.parts(BUTTON)
        if b["style"] != ButtonStyle.secondary.value
    }
    assert coloured == {"Yes": ButtonStyle.primary.value}


async def test_an_aborted_game_can_be_played_afresh(world, club):
    await pair_of(club)
    await running_game(club)
    asked = await club.owner.slash("game abort", game="2")
    world.sql("UPDATE snapshots SET body = 'torn' WHERE game_id = 2")
    await club.owner.tap(asked, "Abort")
    assert "Play it with the bot" in (await sheet_of(club.host)).labels


async def test_a_campaigns_games_count_toward_the_limit(club, monkeypatch):
    await pair_of(club)
    monkeypatch.setattr(quotas, "MOST_GAMES_OF_A_PERSON", 1)
    await club.guest.slash("imperium new")
    for person, told in ((club.guest, "You have reached"), (club.host, "Your opponent has")):
        sheet = await steps(person, await sheet_of(person), "Draft for", "Random deal")
        assert told in sheet.text


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("League #2", "League"),
        ("#2", "Cup"),
        ("cup #2", "Cup"),
        ("Shield #2", "no such campaign"),
        ("!!", "no such campaign"),
        ("Cup", "more than one"),
    ],
)
async def test_a_typed_campaign_is_never_half_understood(club, typed, told):
    for name in ("League #2", "Cup", "cup", "🏆"):
        await club.host.slash("campaign new", name=name)
    assert told in (await club.host.slash("campaign ledger", campaign=typed)).text


async def test_a_playing_organiser_cannot_make_a_rival_leave_alone(club):
    host, guest = club.host, club.guest
    await pair_of(club)
    await steps(host, await sheet_of(host), "Forfeit", "Yes")
    sheet = await host.choose(await host.tap(await sheet_of(host), "Act for"), "Guest")
    await steps(host, sheet, "Leave", "Yes")
    assert (await exported(club))["ledger"][-1]["fact"]["kind"] == "proposed"
    assert club.posts()[-1].pinged == {guest.id}
    await guest.tap(await sheet_of(guest), "Yes")
    assert (await exported(club))["ledger"][-1]["fact"]["kind"] == "left"


@pytest.mark.parametrize(
    ("way", "answer"), [("concede", "dispute"), ("leave", "agree"), ("concede", "move first")]
)
async def test_what_a_conceder_has_just_reported_needs_the_opponent(world, club, way, answer):
    host, guest = club.host, club.guest
    await pair_of(club)
    sheet = await steps(host, await sheet_of(host), "Draft for", "Random deal", "Play it")
    await steps(host, sheet, "At a real", "The bot draws")
    game = StartedGame(club, [host, guest], club.channel.threads[-1])
    for person in game.people:
        await steps(person, await game.panel(person), "Suggest", "Lock")
    world.rig(lambda state: state["now"].update(stage="play", turn=1), 2)

    async def report_a_death(person):
        panel = await steps(person, await game.panel(person), "Death")
        while "Death" not in panel.labels:
            await person.select(panel, panel.menu(), [panel.menu()["options"][0]["value"]])

    async def booked():
        return [n for n in (await exported(club))["ledger"] if n["fact"]["kind"] == "played"]

    await report_a_death(guest)
    if answer == "move first":
        await report_a_death(host)
    if way == "leave":
        await steps(guest, await sheet_of(guest), "Leave", "Yes")
    else:
        await guest.tap(await guest.slash("game concede"), "Concede")
    if answer == "dispute":
        await host.tap(game.table, "Dispute")
        panel = await steps(club.owner, await club.owner.slash("scenario correct"), "Where a")
        await club.owner.select(panel, panel.menu(), [panel.menu()["options"][0]["value"]])
        await steps(club.owner, panel, "On the board")
        assert (world.game(2)["status"], host.id in game.table.pinged) == ("finished", True)
    if answer != "move first":
        assert await booked() == []
        await host.tap(game.table, "The result is right")
    (line,) = await booked()
    assert (len(line["fact"]["conceded"]), line["flags"]) == (1, [])


async def test_a_result_sheet_that_no_longer_fits_is_dropped_with_a_notice(club):
    host, guest = club.host, club.guest
    await campaign_of(club, {host: "Defenders", guest: "King's"})
    begun = await fill_in(host, await sheet_of(host), "Host", 7, 2, confirms=False)
    await fill_in(guest, await sheet_of(guest), "Host", 2, 7)
    assert "that sheet was not sent" in (await sheet_of(host)).text
    assert "that sheet was not sent" in (await host.tap(begun, "Confirm")).text
    await host.tap(begun, "Yes")
    assert "⚠️" not in begun.text + (await sheet_of(host)).text + (await sheet_of(guest)).text
