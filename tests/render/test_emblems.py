"""Tokens must tell who is who on a phone, and without colour."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from content.ad1666.card_schema import Character
from content.ad1666.map_schema import Terrain
from content.languages import Language
from content.translations import translator
from render.ad1666.board.board_picture import snapshot
from render.ad1666.board.marks import MARKS
from render.ad1666.board.reach_picture import draw_cost
from render.ad1666.board.terrain_picture import Frame, tile
from render.ad1666.board.tokens_picture import Token, draw_token
from render.ad1666.emblems.choosing import SHIPPED, emblems_of
from render.ad1666.emblems.drawings import DRAWINGS
from render.ad1666.event_cards.hand_picture import CardFace, hand_picture, paint_hand
from render.ad1666.parchment import PARCHMENT
from render.ad1666.scenario.figures import states
from render.canvas import Canvas
from render.shapes import mask
from tests.support.board_matches import BoardMatch
from tests.support.scenarios import CONTENT

pytestmark = pytest.mark.painted


def own(key="ours", **values):
    card = {"id": key, "name": key, "arms": ["mercenary"], "rank": "hero", "cost": 5}
    return Character.model_validate(card | values)


def unlike(one, other):
    """How many pixels differ by a quarter of the way from black to white."""
    return sum(ImageChops.difference(one, other).histogram()[64:])


def on_a_phone(token, is_spent=False):
    canvas = Canvas(56, 56, PARCHMENT)
    draw_token(canvas, (28, 28), 45, token, is_spent=is_spent)
    return canvas.image.convert("L").reduce(2)


def test_every_shipped_character_has_an_emblem_of_its_own():
    assert set(SHIPPED) == set(CONTENT.character)
    assert len(set(SHIPPED.values()) & set(DRAWINGS)) == len(SHIPPED)


def test_no_two_emblems_look_alike_at_15_pixels():
    small = {name: mask(shape, 15) for name, shape in DRAWINGS.items()}
    assert [(a, b) for a, b in combinations(small, 2) if unlike(small[a], small[b]) < 30] == []


@pytest.mark.parametrize("is_spent", [False, True])
def test_sides_and_copies_differ_in_grey(is_spent):
    tokens = [Token(side, False, "horse", n) for side in ("red", "blue", None) for n in range(5)]
    seen = {token: on_a_phone(token, is_spent) for token in tokens}
    assert [(a, b) for a, b in combinations(tokens, 2) if unlike(seen[a], seen[b]) < 8] == []


@pytest.mark.parametrize("is_spent", [False, True])
@pytest.mark.parametrize("side", ["red", "blue", None])
def test_a_hero_and_a_commoner_differ_in_grey(side, is_spent):
    hero, commoner = (on_a_phone(Token(side, rank, "", 0), is_spent) for rank in (True, False))
    assert unlike(hero, commoner) > 40


def test_no_two_marks_on_a_map_differ_in_colour_alone():
    for game_map in CONTENT.maps:
        styles = [MARKS[key] for key in game_map.plan.marks if key in MARKS]
        assert len({(each.shape, each.letter) for each in styles}) == len(styles), game_map.id


def test_a_neighbours_token_does_not_cover_a_figures_wounds():
    def wounds_drawn(square_of_other):
        board = BoardMatch("morderstwo-w-tawernie").deployed().view("red").board(CONTENT)
        wounded, other = board.placed[:2]
        wounded.wounds = 1
        board.state.at.update({wounded.id: "F8", other.id: square_of_other})
        image = Image.open(BytesIO(snapshot(translator(Language.EN), board).painted()))
        # The upper half of the label, which lies over the square above. Squares are 56 pixels.
        return image.convert("RGB").crop((352, 514, 378, 520)).tobytes()

    assert wounds_drawn("F7") == wounds_drawn("F5")


def test_an_unconscious_figure_is_called_that_and_no_more():
    board = BoardMatch("morderstwo-w-tawernie").deployed().view("red").board(CONTENT)
    board.state.counters[board.placed[0].id] = {"unconscious": 2, "prone": 1}
    assert states(translator(Language.EN), board, board.placed[0]) == ["unconscious"]


@pytest.mark.parametrize(
    ("values", "emblem"),
    [
        ({"creature": ["Upiór"], "alchemy": 2}, "bat"),
        ({"creature": ["Bear"]}, "paw"),
        ({"rich": 1, "alchemy": 2}, "flask"),
        ({"weapons": ["melee", "ranged"]}, "bow"),
        ({"form_of": "dragoon"}, "horse"),
    ],
)
def test_a_servers_own_character_gets_an_emblem_that_suits_it(values, emblem):
    assert emblems_of([own(**values)]) == {"ours": emblem}


def test_a_servers_own_characters_share_no_emblem_while_any_is_left():
    cast = [own(f"ours-{n}", alchemy=1) for n in range(len(DRAWINGS))]
    chosen = emblems_of([*cast[1:], CONTENT.character["johann"]])
    assert (chosen["johann"], set(chosen.values())) == ("flask", set(DRAWINGS))
    assert len(emblems_of([*cast, own()])) == len(DRAWINGS) + 1


def test_a_movement_cost_looks_the_same_on_every_terrain():
    plates = set()
    for kind in Terrain.__args__:
        canvas = Canvas(80, 80, PARCHMENT)
        canvas.stamp(tile(kind, "earth", 80), (0, 0))
        draw_cost(canvas, Frame(range(1), range(1), (0, 0), 80), (0, 0), 7)
        written = canvas.image.crop((10, 10, 29, 38)).convert("L")
        darkest, lightest = written.getextrema()
        assert lightest - darkest > 180
        plates.add(written.tobytes())
    assert len(plates) == 1


def test_event_cards_are_dark_and_player_cards_pale():
    events = hand_picture(translator(Language.EN), CONTENT.event_faces, [1] * 5).painted()
    players = paint_hand([CardFace("9", "clubs", "+4")] * 5)
    dark, pale = (
        ImageStat.Stat(Image.open(BytesIO(each)).convert("L").crop((40, 35, 760, 205))).median[0]
        for each in (events, players)
    )
    assert dark < 80 < 200 < pale


def test_costs_found_for_a_close_up_alone_are_those_of_the_whole_map():
    ground = BoardMatch("zasadzka").deployed().board.ground
    start, *near = ground.standing_room[:12]
    every, some = ground.routes(start), ground.routes(start, until=near)
    assert {at: some[at] for at in near} == {at: every[at] for at in near}
    assert len(some) < len(every)
