"""Imperium's own pictures."""

from io import BytesIO

import pytest
from PIL import Image

from content.languages import Language
from content.translations import translator
from render.imperium.match_text import MatchText
from render.imperium.palette import colour_of
from render.imperium.panel_picture import panel_picture
from render.players import Players
from tests.support.imperium import Position


def words_of(table):
    tr = translator(Language.PL)
    return MatchText(table.game.content, tr, Players(tr, ["W" * 99] * 6), table.view)


@pytest.mark.parametrize(("mode", "colours"), [("coop", 3), ("ffa", 6)])
def test_partners_share_a_colour_and_enemies_never_do(mode, colours):
    table = Position(mode=mode, players="6")
    used = [colour_of(words_of(table), seat) for seat in range(6)]
    assert len(set(used)) == len(set(zip(used, table.match.teams, strict=True))) == colours


@pytest.mark.parametrize("hand", [(), ("tanque", "mobilizar", "akagi", *["dollar"] * 3, "nickel")])
def test_the_panels_picture_is_a_small_png_whatever_the_hand(hand):
    table = Position(mode="ffa", players="6").put("1.a1", "alabama").holding(*hand)
    png = panel_picture(words_of(table), "Hand").draw()
    assert (Image.open(BytesIO(png)).width, len(png) < 150 * 1024) == (800, True)
