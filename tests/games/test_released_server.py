"""The first release's ended games, campaigns, maps, packs and posted controls still work."""

import json

import pytest

from cogs.ui.former_controls import FORMER_CONTROLS
from tests.support import released
from tests.support.playing import steps
from tests.support.world import BUTTON, MENU


@pytest.fixture
async def club(tmp_path, errors):
    async with released.stored_server(released.ENDED, tmp_path) as club:
        yield club


ENDINGS = {
    "The draft is complete": (1, 4, 12, 13),
    "**Host** wins": (2, 7, 11, 16, 18),
    "**Guest** wins": (3, 17, 21, 25),
    "**Onlooker** wins": (6,),
    "**Computer (normal)** wins": (10,),
    "**Guest**, **Owner** win": (19,),
    "This scenario has no winner": (5,),
    "The game was conceded": (14,),
    "This game was aborted": (8, 9, 15, 20, 22),
}


@pytest.mark.painted
async def test_every_ended_game_is_shown_verified_logged_and_exported(club):
    for ending, games in ENDINGS.items():
        for game in map(str, games):
            shown = await club.host.slash("game show", game=game)
            assert (ending in shown.text, bool(shown.files)) == (True, True), game
            assert "Checked" in (await club.host.slash("game verify", game=game)).text
            assert "Newest last" in (await club.host.slash("game log", game=game)).text
    for game in ("6", "13", "18", "21"):
        assert (await club.host.slash("game export", game=game)).files


@pytest.mark.parametrize(
    ("campaign", "lines", "standings"),
    [
        (
            "#1",
            27,
            [
                "1,Host,Defenders of the Crown,1,3,3,1,3,14",
                "1,Guest,King's Musketeers,1,3,3,1,3,-14",
            ],
        ),
        (
            "#2",
            23,
            [
                "1,Guest,King's Musketeers,4,2,1,0,0,5",
                "2,Host,Defenders of the Crown,4,3,0,0,1,-5",
                "3,Uncle Bob,Order of the Broken Cross,2,1,1,0,0,5",
                "4,Onlooker,Viennese Mafia,0,2,0,0,1,-5",
            ],
        ),
    ],
)
async def test_a_campaign_has_the_standings_that_it_had(club, campaign, lines, standings):
    files = (await club.host.slash("campaign export", campaign=campaign)).files
    assert files["standings.csv"].decode().splitlines()[1:] == standings
    assert [line["flags"] for line in json.loads(files["campaign.json"])["ledger"]] == [[]] * lines
    for page in ("standings", "chronicle", "ledger"):
        assert "Host" in (await club.host.slash(f"campaign {page}", campaign=campaign)).text


async def test_a_campaign_without_rounds_goes_on_with_its_first(club):
    host = club.owner
    desk = await host.slash("campaign round", campaign="#2")
    assert "No round is paired yet" in desk.text
    await steps(host, desk, "Uncle Bob", "Uncle Bob forfeits", "Pair a round", "Yes")
    assert "Round 1 is paired" in desk.text


async def test_a_promoted_commoner_keeps_his_name_and_rank(club):
    sheet = await club.host.slash("campaign sheet", campaign="#2")
    if "Back" in sheet.labels:
        await club.host.tap(sheet, "Back")
    assert "Luśnia (Dragoon Sergeant 1)" in (await club.host.tap(sheet, "Roster")).text


async def test_the_map_the_photo_and_the_packs_are_whole(club):
    maps = (await club.guest.slash("map list")).text
    assert ("Our inn" in maps, "Our table" in maps) == (True, True)
    assert "Boss (H6, letter)" in (await club.host.slash("game show", game="23")).alt_text
    over_photo = await club.host.slash("game show", game="24")
    assert ("Boss (I6)" in over_photo.alt_text, list(over_photo.files)) == (True, ["board.jpg"])
    for name, value in (("athos", "Cost: 2"), ("nickel", "Cost: 1")):
        assert value in (await club.guest.slash("card", name=name)).text


async def test_every_kind_of_posted_control_is_still_recognised(club):
    for name, custom_id, *chosen in released.rows("posted-controls.jsonl"):
        person = getattr(club, name.lower())
        reply = await person.send_id(await person.slash("help"), custom_id, *chosen)
        assert reply is None or "do not recognise" not in reply.text, custom_id


async def test_a_posted_form_control_works_or_brings_up_its_current_screen(club):
    for name, custom_id, *chosen in released.rows("posted-controls.jsonl"):
        control = custom_id.split(":")[1]
        if control in FORMER_CONTROLS and "correct" not in control:
            person = getattr(club, name.lower())
            reply = await person.send_id(await person.slash("help"), custom_id, *chosen)
            assert reply.text.startswith("### "), custom_id


async def test_a_half_entered_result_goes_on_from_the_sheet_that_its_control_brings_up(club):
    sheet = await club.host.slash("campaign sheet", campaign="#2")
    assert "Back" in sheet.labels
    answer = next(iter(sheet.options().values()))
    answered = await club.host.send_id(sheet, "tw1:sheet-answer:2:22:enter", answer)
    assert "🟥 Uncle Bob (? : ?) 🔷 Host" in answered.text
    await club.host.choose(answered, "🟥 Uncle Bob: 3")
    assert "Uncle Bob (3 : ?)" in answered.text
    assert ":23:" in answered.parts(BUTTON, MENU)[0]["custom_id"]
