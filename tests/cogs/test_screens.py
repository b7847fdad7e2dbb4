"""What the panel and the table of every game have in common."""

import pytest

from tests.support.budget import measure_play
from tests.support.playing import begin
from tests.support.world import BUTTON, GALLERY, MENU, TEXT


@pytest.fixture
async def duel(club):
    return await begin(club)


async def test_the_controls_stand_right_under_the_picture(duel):
    for screen in (duel.table, await duel.panel(duel.waiter)):
        kinds = [part["type"] for part in screen.parts(TEXT, GALLERY, BUTTON, MENU)]
        assert set(kinds[kinds.index(GALLERY) + 1 :]) == {BUTTON, MENU}


async def test_everything_rare_is_under_one_menu_and_leads_back(duel):
    player, panel = duel.mover, await duel.panel()
    assert duel.table.labels == ["My move"]
    for label in ("Log", "The picture as text", "Tips", "Pause", "Resume", "Pass on"):
        assert duel.table.button(label)["menu"]
        await player.tap(await player.tap(panel, label), "My move")
    await player.tap(await player.tap(panel, "Concede"), "No, leave it")
    assert "My move" in panel.labels


async def test_the_text_form_is_a_page_and_the_pictures_alt_text(club, duel):
    page = await club.onlooker.tap(duel.table, "The picture as text")
    for name in ("Host", "Guest"):
        assert name in page.text
        assert name in duel.table.alt_text


async def test_where_uploads_are_refused_the_text_form_stands_in(world, club, duel):
    world.env.bot.uploads_barred_until[club.guild.id] = world.now + 60
    panel = await duel.panel()
    assert not panel.files
    in_text = panel.text
    page = await duel.mover.tap(panel, "The picture as text")
    assert page.text.partition("\n")[2] in in_text


async def test_house_marks_are_left_out_of_play_and_stay_on_a_card(club, duel, rng):
    assert r"Cost 7\*" in (await club.host.slash("card", name="Tank")).text
    assert "house value" not in (await duel.panel()).text
    assert (await measure_play(duel, rng, taps=12)).figures["asterisks"] == 0
