"""Shots and melees as players see them."""

import re
from typing import get_args

from content.translations import Translator
from render.ad1666.board.results import terms_text
from rules.ad1666.model.sums import Cause, Term
from tests.support.playing import steps
from tests.support.playing_by_post import tavern
from tests.support.scenarios import CONTENT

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
    assert "**Boss** takes 2 wounds (🩸 2/8) (changed by the players)." in panel.text
    assert panel.text.count("2/8") == 1


def test_every_part_of_a_sum_has_a_name_of_its_own():
    cards = {"weapon": "sabre", "equipment": "whetstone"}
    terms = [Term(cause, 1, cards.get(cause, "")) for cause in get_args(Cause)]
    assert len(set(terms_text(Translator("pl"), CONTENT, terms).split(" + "))) == len(terms)
