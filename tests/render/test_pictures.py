from io import BytesIO

import pytest
from PIL import Image

from bot import registry
from content.ad1666.shipped import shipped_ad1666
from content.imperium.shipped import shipped_imperium
from content.languages import Language
from content.translations import translator
from render.ad1666.event_cards.card_picture import card_picture
from render.fonts import Face, drawable, fitted, font
from render.imperium.emblems import emblem
from render.players import Players
from render.shapes import STAR, mask
from rules.ad1666.model.event_deck import EventCard
from tests.support.board_matches import ArchenemyBoardMatch, BoardMatch
from tests.support.imperium import Position
from tests.support.subjects import SUBJECTS
from tests.support.tester import RandomPlay

ALPHABETS = "ĄĆĘŁŃÓŚŹŻąćęłńóśźżÁÂÃÀÇÉÊÍÔÕÚáâãàçéêíôõú×·*"


@pytest.mark.parametrize("face", Face)
def test_every_typeface_covers_polish_and_portuguese(face):
    assert drawable(face, ALPHABETS, "?") == ALPHABETS
    assert drawable(face, "King's Musketeer 🎲 2", "?") == "King's Musketeer 2"


@pytest.mark.parametrize(
    ("name", "drawn"),
    [("Żaneta 🎲", "Żaneta"), ("𝓕𝓪𝓷𝓬𝔂", "Fancy"), ("玩家", "Player 1"), ("🎲!", "Player 1")],
)
def test_a_name_is_never_drawn_as_boxes(name, drawn):
    assert drawable(Face.STENCIL, name, "Player 1") == drawn


def test_long_text_is_fitted_to_its_room():
    text, size = fitted(Face.BODY, "W" * 32, 30, 200)
    assert text.endswith("…")
    assert font(Face.BODY, size).getlength(text) <= 200


def test_every_card_has_an_emblem_of_its_own():
    emblems = {mask(emblem(card), 48).tobytes() for card in shipped_imperium().card}
    assert len(emblems - {mask(STAR, 48).tobytes()}) == 26


def test_the_24_event_cards_all_look_different():
    faces, tr = shipped_ad1666().event_faces, translator(Language.EN)
    cards = [card_picture(tr, EventCard.numbered(n, faces)) for n in range(1, 25)]
    assert len({card.draw() for card in cards}) == len({card.alt_text for card in cards}) == 24


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("kind", SUBJECTS)
def test_a_table_is_a_small_png_whatever_the_names(kind, language):
    subject, tr = SUBJECTS[kind](), translator(language)
    view = subject.game.view(RandomPlay(subject, 5).to_the_end().state, None)
    players = Players(tr, ["W" * 99, "\u202e🎲"] * 3)
    presenter = registry.kinds()[kind].presenter(subject.game.content, tr, players)
    png = presenter.table_picture(view).draw()
    assert Image.open(BytesIO(png)).width == 800
    assert len(png) < 150 * 1024


def test_the_board_does_not_depend_on_a_hand():
    tr, boards = translator(Language.EN), set()
    for hand in (("dollar", "tanque"), ("tampinha", "tampinha")):
        duel = Position().holding("dollar", "tanque")
        duel.players[0].hand = hand
        presenter = registry.kinds()["imperium"].presenter(
            duel.game.content, tr, Players(tr, ["One", "Two"])
        )
        picture = presenter.table_picture(duel.game.view(duel.match, None))
        boards.add((picture.alt_text, picture.draw()))
    assert len(boards) == 1


@pytest.mark.parametrize("scenario", [each.id for each in shipped_ad1666().standalone_scenarios])
def test_every_map_is_a_small_png_with_a_close_up_and_a_legend(scenario):
    game = (BoardMatch if scenario in shipped_ad1666().scenario else ArchenemyBoardMatch)(
        scenario
    ).deployed()
    game.board_state.counters[game.board.placed[0].id] = {"\u202e🎲" + "W" * 18: 9}
    tr, view = translator(Language.PL), game.view("red")
    presenter = registry.kinds()[game.game.kind].presenter(
        game.game.content, tr, Players(tr, "ABC")
    )
    for key in ("board", "legend", f"near-{game.board.placed[0].id}"):
        png = presenter.page(view, key)[1].draw()
        assert (Image.open(BytesIO(png)).width, len(png) < 200 * 1024) == (800, True)


def test_only_its_owners_board_shows_the_true_token():
    game, tr = BoardMatch("zasadzka").deployed(), translator(Language.EN)
    presenter, boards = (
        registry.kinds()["scenario"].presenter(game.game.content, tr, Players(tr, "AB")),
        [],
    )
    for token in game.play_state.items:
        game.state.secrets.true_item = token.id
        boards.append([presenter.table_picture(game.view(s)).draw() for s in (None, "red", "blue")])
    assert [one == other for one, other in zip(*boards, strict=True)] == [True, True, False]
