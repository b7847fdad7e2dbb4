"""The one form controller, through each kind of screen."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.store.schema import migrate
from rules.ad1666.bands.workshop import Workshop
from rules.imperium.game import Imperium
from tests.support import released
from tests.support.campaigns import campaign_of, sheet_of
from tests.support.playing import begin, give, steps


@pytest.fixture
def switch_on(monkeypatch):
    """Set options on some rules' prompts, for what no screen has switched on yet."""

    def switch(rules, verb, **options):
        offered = rules.prompts

        def prompts(self, view):
            return [replace(p, **options) if p.verb == verb else p for p in offered(self, view)]

        monkeypatch.setattr(rules, "prompts", prompts)

    return switch


def stored_forms(world):
    return world.sql("SELECT kind FROM forms WHERE form IS NOT NULL")


async def test_back_goes_one_question_and_then_leaves_the_form(world, club):
    host, builder = club.host, await club.host.slash("band new")
    await steps(host, builder, "Scenario and gold", "Blood in the Streets", "Blue")
    await world.restart()
    assert "Which side?" in (await host.tap(builder, "Back")).text
    assert "The Ambush" in " ".join((await host.tap(builder, "Back")).options())
    assert "Delete" in (await host.tap(builder, "Back")).offered
    assert stored_forms(world) == []


def test_a_seats_half_made_move_is_migrated(tmp_path):
    path = released.copy_of(released.MID_PLAY, tmp_path)
    form = '{"verb":"summon","answers":{"card":"akagi"},"picked":[]}'
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE seats SET form = ? WHERE game_id = 1 AND number = 1", (form,))
    migrate(path, None)
    with closing(sqlite3.connect(path)) as connection:
        kept = connection.execute("SELECT subject_id, seat, form FROM forms WHERE kind = 'seat'")
        assert kept.fetchall() == [(1, 1, form)]


async def test_a_posted_panels_answer_and_back_still_work(world, club):
    duel = await begin(club)
    give(world, "tanque")
    panel, player = await duel.panel(), duel.mover
    for label in ("Tank", "Back", "Tank", "A2"):
        _, _, key, step, *rest = panel.button(label)["custom_id"].split(":")
        _, game, seat = key.split(".")
        posted = ":".join(["tw1", step, game, seat, *rest])
        assert "⚠️" not in (await player.send_id(panel, posted)).text
    assert world.game()["moves"] == 1


async def test_a_doubled_back_goes_back_once(club):
    host, builder = club.host, await club.host.slash("band new")
    await steps(host, builder, "Scenario and gold", "Blood in the Streets", "Blue")
    back = builder.button("Back")["custom_id"]
    await host.send_id(builder, back)
    again = await host.send_id(builder, back)
    assert "out of date" in again.text
    assert "Which side?" in again.text


async def test_no_earlier_answer_is_in_a_control_and_reopening_starts_afresh(world, club):
    host, builder = club.host, await club.host.slash("band new")
    await steps(host, builder, "Scenario and gold", "Blood in the Streets")
    assert builder.button("Blue")["custom_id"] == "tw1:form:band.1.0:answer:2:scenario:blue"
    listed = await host.slash("band list")
    assert "Delete" in (await host.choose(listed, next(iter(listed.options())))).offered
    assert stored_forms(world) == []


async def test_a_review_lists_the_answers_and_changes_nothing_until_confirmed(
    world, club, switch_on
):
    switch_on(Workshop, "scenario", has_review=True, shows_answers=True)
    host, builder = club.host, await club.host.slash("band new")
    before = world.sql("SELECT design FROM saved_bands")
    await steps(host, builder, "Scenario and gold", "Blood in the Streets", "Blue")
    assert "- Which side? **Blue" in builder.text
    await steps(host, builder, "35 gold", "Back", "40 gold")
    assert builder.labels == ["Confirm", "Back"]
    assert "- Choose a scenario: **Blood in the Streets" in builder.text
    assert "- How much gold? **40 gold**" in builder.text
    assert world.sql("SELECT design FROM saved_bands") == before
    await world.restart()
    assert "/40 " in (await host.tap(builder, "Confirm")).alt_text


async def test_a_review_shows_typed_text_as_text(club, switch_on):
    switch_on(Workshop, "name", has_review=True)
    builder = await club.host.slash("band new")
    await club.host.type_into(builder, "Rename", "@everyone **One**")
    assert r"everyone \*\*One\*\***" in builder.text
    assert "@everyone" not in builder.text


async def test_a_reviewed_move_is_played_once_and_only_from_its_review(world, club, switch_on):
    duel = await begin(club)
    give(world, "tanque", "soldado")
    panel, player = await duel.panel(), duel.mover
    switch_on(Imperium, panel.button("Tank")["custom_id"].split(":")[5], has_review=True)
    await player.tap(panel, "Tank")
    early = panel.button("Back")["custom_id"].replace("back", "confirm")
    assert "out of date" in (await player.send_id(panel, early)).text
    await player.tap(panel, "A2")
    assert ("**Tank" in panel.text, "**A2**" in panel.text) == (True, True)
    assert world.game()["moves"] == 0
    confirm = panel.button("Confirm")["custom_id"]
    assert "A2 Tank" in (await player.send_id(panel, confirm)).alt_text
    assert "out of date" in (await player.send_id(panel, confirm)).text
    assert (world.game()["moves"], stored_forms(world)) == (1, [])


async def test_a_move_under_more_has_no_button_and_works_from_the_menu(club, switch_on):
    switch_on(Workshop, "faction", under_more=True)
    builder = await club.host.slash("band new")
    assert "Faction" not in builder.labels
    await club.host.choose(builder, "Faction", menu="More")
    assert "### King's" in (await club.host.choose(builder, "King's Musketeers")).text


async def test_each_page_of_a_long_list_of_ticks_leaves_the_others_as_they_are(club):
    rows = "".join(f"x{n},Extra {n},Viennese,commoner,1\n" for n in range(30))
    pack = ("ours.csv", f"id,Name,Faction,Rank,Cost\n{rows}".encode())
    await club.owner.tap(await club.owner.slash("pack import", file=pack), "Apply")
    host, builder = club.host, await club.host.slash("band new", text="Thief")
    await host.tap(builder, "More choices")
    last = list(builder.options("Mercenaries"))[-1]
    await host.choose(builder, last, menu="Mercenaries")
    assert ("Thief" in builder.alt_text, last in builder.alt_text) == (True, True)
    assert last in builder.options("Mercenaries"), "the page stays turned"


async def test_deleting_ones_data_drops_every_form_of_theirs(world, club):
    duel = await begin(club)
    give(world, "tanque")
    player = duel.mover
    await player.tap(await duel.panel(), "Tank")
    await player.tap(await player.slash("band new"), "Faction")
    await campaign_of(club, {club.host: "King's", club.guest: "Defenders"})
    sheet = await sheet_of(player)
    await player.tap(sheet, sheet.labels[0])
    assert sorted(stored_forms(world)) == [("band",), ("campaign",), ("seat",)]
    await steps(player, await player.slash("privacy"), "Delete my", "Delete it all")
    assert stored_forms(world) == []


@pytest.mark.parametrize(
    "forged", ["seat.1:back:0", "nothing.1.0:back:0", "seat.1.0:jump:0", "seat.1.0:page:0:buy:x"]
)
async def test_a_malformed_form_control_gets_an_answer(club, forged):
    reply = await club.host.send_id(await club.host.slash("help"), f"tw1:form:{forged}")
    assert "do not recognise" in reply.text
