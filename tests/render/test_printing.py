"""The PDFs of bands and scenarios, read back as a PDF viewer would."""

import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import ImageStat

from bot.ad1666.printing import make_pdfs
from content.ad1666.squares import point_of
from content.languages import Language
from content.translations import translator
from render import paper
from render.ad1666.board import set_up_map
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.printing import printouts
from render.ad1666.printing.printouts import ScenarioPrintout
from render.ad1666.scenario.set_up_picture import set_up_picture
from render.players import Players
from rules.ad1666.bands.workshop import Workshop
from tests.support.campaigns import paired
from tests.support.pdfs import pages_of, text_of
from tests.support.scenarios import CONTENT, ArchenemyMatch, Match, content_with, roster

EN, PL, PT = map(translator, Language)


def band(members, tr=EN, title="Ours", content=CONTENT):
    workshop = Workshop(content)
    design = replace(workshop.blank(), faction="musketeers", roster=roster(members))
    return printouts.of_band(tr, workshop.band(design), title)


def scenario(key):
    chosen = CONTENT.every_scenario[key]
    return ScenarioPrintout(CONTENT, chosen, set_up_map.map_to_set_up(CONTENT, chosen))


def pdf(printout, tr=EN):
    return make_pdfs(tr, [printout])[0]


@pytest.fixture
def boxes(monkeypatch):
    """Each row of boxes that is drawn: how many are solid, spare and crossed out."""
    drawn, draw = [], paper.Boxes.draw
    monkeypatch.setattr(
        paper.Boxes,
        "draw",
        lambda row: (drawn.append((row.count, row.spare, row.crossed)), draw(row)),
    )
    return drawn


def test_a_band_has_the_servers_values_and_marks_only_the_house_ones(boxes):
    own = {"health": 11, "movement": 17, "fencing": 3, "fight": 9, "text": "Never retreats."}
    content = content_with(porthos=own | {"owner": ("health", "movement")})
    made = pdf(band("porthos+disguise", content=content))
    text = text_of(made)
    for expected in ("Porthos", "Fencing 17 9* ", " 11 ", "+ Disguise", "Never retreats."):
        assert expected in text
    assert "* house value" in text
    assert boxes == [(11, 0, 0), (3, 0, 0), (0, 8, 0)]
    assert [round(side) for side in pages_of(made)[0].mediabox[2:]] == [595, 842]


@pytest.mark.parametrize(
    ("tr", "title", "word"),
    [(PL, "Zażółć gęślą jaźń", "Doświadczenie"), (PT, "Coração à mão, você", "Experiência")],
)
def test_polish_and_portuguese_letters_are_real_text(tr, title, word):
    text = text_of(pdf(band("porthos", tr, title), tr))
    assert (text.count(title), word in text) == (2, True)


@pytest.mark.parametrize(
    "name", ["<b>&amp; <img src='x'/>", r"**a** \ _b_ - `@c`", "W" * 60, "Казак"]
)
def test_a_name_is_printed_as_it_is_written(name):
    content = content_with(porthos={"name": name, "text": name})
    text = text_of(pdf(band("porthos", title=name, content=content)))
    assert text.replace(" ", "").count(name.replace(" ", "")) == 4


def test_a_name_that_cannot_be_drawn_gives_way_to_the_factions():
    assert text_of(pdf(band("porthos", title="⚔️ 武士"))).startswith("King's Musketeers")


def test_a_card_whose_name_cannot_be_drawn_is_headed_by_its_id():
    content = content_with(porthos={"name": "武士"})
    assert "porthos" in text_of(pdf(band("porthos", content=content)))


def test_a_house_health_always_has_spare_boxes_for_the_real_cards(boxes):
    pdf(band("porthos", content=content_with(porthos={"health": 8})))
    assert boxes[0] == (8, 8, 0)


def test_a_big_band_runs_over_pages_that_cut_no_figure():
    pages = [page.extract_text() for page in pages_of(pdf(band("dragoon+disguise " * 25)))]
    assert len(pages) > 2
    assert sum(page.count("Wounds") for page in pages) == 25
    for number, page in enumerate(pages, 1):
        assert page.count("Dragoon ") == page.count("Wounds") == page.count("+ Disguise")
        assert f"page {number}" in page


def test_the_fullest_card_that_a_pack_allows_fits_a_page():
    named = [(f"{'W' * 28}{n:02}", "W" * 100) for n in range(12)]
    content = content_with(porthos={"text": "W" * 597 + "end", "named_values": named, "health": 30})
    made = pdf(band("porthos", content=content))
    assert (len(pages_of(made)), "end" in text_of(made).replace(" ", "")) == (1, True)


def test_a_campaigns_hero_who_fell_has_four_wounds_and_an_experience_marker(boxes):
    ledger = paired()
    ledger.play(1, 0, "porthos<")
    names = CampaignNames(EN, ledger.campaign, {1: "Ala", 2: "Ola"})
    text = text_of(pdf(printouts.of_campaign_player(names, names.campaign.players[1])))
    assert text.index("Ala") < text.index("Porthos") < text.index("Athos")
    assert "Experience 1" in text
    assert boxes[:2] == [(CONTENT.character["porthos"].health, 8, 4), (1, 7, 0)]


def test_a_teams_figures_have_the_numbers_that_the_game_gives_them():
    match = ArchenemyMatch("porwanie", 3)
    view, players = match.game.view(match.state, None), Players(EN, list("ABCD"))
    bands = printouts.bands_in_view(EN, CONTENT, players, view)
    numbers = [f.name.split()[-1] for s in (1, 2, 3) for f in bands[s].figures]
    in_play = [str(f.number) for f in view.play.figures if f.side == "blue" and f.number]
    assert [each for each in numbers if each.isdigit()] == in_play != []
    assert printouts.scenario_in_view(CONTENT, view).tokens == view.play.tokens


@pytest.mark.parametrize(
    ("key", "turns", "tokens"),
    [("morderstwo-w-tawernie", (12, 0, 0), [(12, 0, 0)]), ("eskorta", (8, 0, 0), [])],
)
def test_the_turn_track_is_as_long_as_the_book_says(boxes, key, turns, tokens):
    pdf(scenario(key))
    assert boxes[:-2] == [turns, *tokens]


def test_a_scenario_has_its_texts_and_a_map_that_takes_little_ink():
    made = pdf(scenario("rabunek"))
    for expected in ("The Burglary", "Set-up", "2 VP for each document", "a house map", "way out"):
        assert expected in text_of(made)
    picture = max((each.image for each in pages_of(made)[0].images), key=lambda each: each.width)
    assert ImageStat.Stat(picture.convert("L")).mean[0] > 0.88 * 255


def test_an_archenemy_scenario_has_its_complications_in_full_and_no_markdown():
    text = text_of(pdf(scenario("kontrakt-alchemika")))
    for expected in ("XVII–XX Drizzle · Rain sets in", "Failed: The target is knocked down."):
        assert expected in text
    assert not set(text) & set("`*\\")


def test_an_archenemy_scenario_has_the_books_draws_and_summons():
    text = text_of(pdf(scenario("wielka-ucieczka")))
    for expected in (
        "Each Team player draws 2, and may keep 3.",
        # This scenario gives one event card more than the usual 2 and 4.
        "Against 2 players the Archenemy draws 3 and may keep 5. Event cards, from turn 2: 3.",
        "Against 4 players the Archenemy draws 5 and may keep 7. Event cards, from turn 2: 5.",
        "Pair: any Thug",
        "Full house: up to 6 gold",
        "Straight flush: up to 8 gold",
    ):
        assert expected in text
    assert "/archenemy summons" not in text


def test_the_escorted_burghers_exceptions_are_printed():
    text = text_of(pdf(scenario("eskorta-posla")))
    assert "Never Inconspicuous: Burgher." in text
    assert "Never the target: Burgher." in text


@pytest.mark.parametrize(("key", "runners"), [("poscig", 4), ("wielka-ucieczka", 8)])
def test_the_points_track_has_room_for_every_runner_to_get_away(boxes, key, runners):
    pdf(scenario(key))
    assert sum(boxes[-1]) == 5 * runners


def test_neutrals_have_cards_and_a_game_prints_only_the_version_that_was_drawn():
    versions = {each.name.en for each in CONTENT.forms["thief"]}
    assert len(versions) == 3
    assert all(f"{name} " in text_of(pdf(scenario("dorwac-malego"))) for name in versions)
    view = Match("dorwac-malego").view()
    (thief,) = printouts.neutrals_of(EN, printouts.scenario_in_view(CONTENT, view))
    assert [thief.character.id] == [f.character for f in view.play.figures if f.side is None]


def test_the_courtesans_squares_bear_the_suits_that_put_her_there_by_post(monkeypatch):
    drawn, printout = {}, scenario("przekupka")
    monkeypatch.setattr(
        set_up_map, "_draw_suit", lambda suit, _, at, size: drawn.update({suit: at})
    )
    board = set_up_map.empty_board(CONTENT, printout.scenario, printout.game_map)
    frame = set_up_map.whole_frame(board, (0, 0), 900, 900, 60)
    set_up_map.draw_places(None, frame, EN, board)
    squares = map(point_of, board.ground.marked("courtesan"))
    assert drawn == dict(zip(CONTENT.event_faces.suits, map(frame.centre, squares), strict=True))


def test_a_scenario_without_a_map_is_printed_all_the_same():
    made = pdf(replace(scenario("rabunek"), game_map=None))
    assert ("Turn track" in text_of(made), list(pages_of(made)[0].images)) == (True, [])


@pytest.mark.parametrize(
    ("key", "name", "is_shown"),
    [
        ("zasadzka", "Thief", False),
        ("zasadzka-ze-zlodziejem", "Thief", True),
        ("rabunek", "document", True),
        ("przekupka", "Courtesan", True),
    ],
)
def test_the_map_shows_where_the_scenarios_own_figures_and_items_go(key, name, is_shown):
    printout = scenario(key)
    board = set_up_map.empty_board(CONTENT, printout.scenario, printout.game_map)
    assert (name in dict(set_up_map.legend(EN, board))) == is_shown


def test_the_set_up_picture_is_painted():
    picture = set_up_picture(PL, Match("rabunek").view().public_context(CONTENT))
    assert picture.painted().startswith(b"\x89PNG")
    assert "mapa zastępcza" in picture.alt_text


@pytest.mark.soak
@pytest.mark.parametrize("key", CONTENT.every_scenario)
@pytest.mark.parametrize("tr", [EN, PL, PT])
def test_every_scenario_fits_both_sides_of_a_sheet(key, tr):
    made = pdf(scenario(key), tr)
    # Only the neutrals' cards may run on.
    assert any(tr("Turn track") in page.extract_text() for page in pages_of(made)[:2])
    assert tr.name(CONTENT.every_scenario[key].briefing.tie) in text_of(made)


@pytest.mark.soak
def test_the_bots_own_process_never_loads_reportlab():
    check = "import sys, cogs.ad1666.printing.extension; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
