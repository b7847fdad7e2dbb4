"""Scenarios and Archenemy mode keep to the budget for screens, and their news is short."""

import random

import pytest

from tests.support.budget import measure_play
from tests.support.playing import begin_archenemy, begin_scenario, steps
from tests.support.playing_by_post import tavern, to_square

BY_POST = ["By post, on", "We decide"]
BOT_DECIDES = ["By post, on"]


def soak(*values):
    return pytest.param(*values, marks=pytest.mark.soak)


@pytest.mark.parametrize(
    ("scenario", "settings"),
    [
        ("uwolnic-wilhelma", []),
        ("morderstwo-w-tawernie", BY_POST),
        ("morderstwo-w-tawernie", BOT_DECIDES),
        soak("hieny-cmentarne", BOT_DECIDES),
        soak("rabunek", BOT_DECIDES),
        soak("rzez-w-lesie", []),
        soak("zasadzka", []),
        soak("hieny-cmentarne", BY_POST),
        soak("rabunek", BY_POST),
    ],
)
async def test_a_scenario_keeps_to_the_budget(club, scenario, settings):
    bands = "d'Artagnan; Porthos; Musketeer", "Boss; Fence; Henchman"
    game, _, _ = await begin_scenario(club, scenario, *bands, settings)
    (await measure_play(game, random.Random(scenario))).check()


@pytest.mark.parametrize(
    ("scenario", "settings"),
    [
        ("kontrakt-alchemika", []),
        soak("porwanie", []),
        soak("eskorta-posla", BY_POST),
        soak("eskorta-posla", BOT_DECIDES),
    ],
)
async def test_archenemy_mode_keeps_to_the_budget(club, scenario, settings):
    game = await begin_archenemy(club, scenario, [club.host, club.guest, club.owner], settings)
    (await measure_play(game, random.Random(scenario))).check()


async def test_an_activation_is_one_line_with_its_wounds_and_deaths_in_order(club):
    game, red, _ = await tavern(club)
    panel = await red.slash("move", game.channel, figure="Porthos", to="H11")
    await to_square(red, panel, "I11")
    await steps(red, panel, "Wounds", "Fence", "1", "No", "Wounds", "Fence", "2", "No")
    await steps(red, panel, "Wounds", "Henchman 1", "1", "No", "Death", "Henchman 1", "Porthos")
    await red.tap(panel, "End activation")
    _, activation, *_ = game.table.text.splitlines()
    harm = "🩸 🔷 **Fence** has 2 wounds. ☠️ 🔷 **Henchman 1** dies. Killer: 🟥 **Porthos**."
    assert f"**I11**. {harm}" in activation
    assert activation.startswith("▶️ 🟥 **Porthos**: ")
    assert ("→ **I11**." in activation, "H11" in game.table.text) == (True, False)
    assert "H11 → **I11** (1 MP)" in (await red.tap(game.table, "Log")).text


async def test_a_figure_that_starts_by_an_edge_is_not_urged_to_leave(club):
    game, red, _ = await tavern(club)
    panel = await game.panel(red)
    await steps(red, panel, "Correct the board", "A figure's square", "Porthos")
    await to_square(red, panel, "M9")
    await red.type_into(panel, "Type it", "He came by the lane")
    await red.tap(panel, "Confirm")
    panel = await steps(red, await game.panel(red), "Porthos")
    assert not any("Leave" in each for each in panel.options("Porthos"))
    assert "Leave the board" in set(panel.offered) - set(panel.labels)
