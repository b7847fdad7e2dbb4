"""Shots and melees as players see them."""

import re

from tests.support.playing import steps
from tests.support.playing_by_post import tavern

GO_ON = "Our cards say otherwise"


async def test_a_shot_shows_both_profiles_each_total_and_one_line_for_its_result(club):
    game, red, blue = await tavern(club)
    panel = await steps(red, await game.panel(red), "Porthos", "Shoot", "Boss", GO_ON)
    assert list(panel.files) == ["hand.png"]
    assert "Boss: Move 4, Fight 2, Shoot 2, Wounds 0/8, Armour 1" in panel.text
    for option in panel.menu("Play a card")["options"]:
        if told := re.fullmatch(r"\S+ \((\d)\) → total (\d)", option["label"]):
            assert int(told[2]) == int(told[1]) + 1, "Porthos has Shooting 1"
    await steps(red, panel, "The top card")
    assert "**Proposed:** 🎯 Shot" in panel.text
    await steps(red, panel, "Change the outcome", "Passed", "2")
    panel = await steps(blue, await game.panel(blue), "Accept")
    assert "**Boss** takes 2 wounds (changed by the players)." in panel.text
    assert "Wounds 2/8" in panel.text
