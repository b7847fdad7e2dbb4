"""Every shipped map against the book's text and legends, and the survey that checks any map."""

from typing import get_args

import pytest

from content.ad1666.map_schema import Edge, Map, Terrain
from content.ad1666.squares import edge_ranges, edge_span, ranges, span
from rules.ad1666.board import map_check
from rules.ad1666.model.ground import ground_of
from tests.support.scenarios import CONTENT

# From each scenario's set-up and legend: the most figures that red and blue place by choice, and
# what the map must have. A battle's largest band is 11.
BOOK = {
    "morderstwo-w-tawernie": (5, 4, "table open-door bearer red-hero blue-hero"),
    "dorwac-malego": (5, 5, "weakened-wall marker:4"),
    "pierscien-z-diamentem": (5, 5, "marker:4 exit red-one:2 blue-one:2"),
    "przekupka": (5, 5, "stall crate stack courtesan:4 pillar"),
    "zasadzka": (2, 6, "table broken-wall pigeon bearer:2 blue-hero red-entry"),
    "uwolnic-wilhelma": (
        4,
        3,
        "barred-door open-door crate stack burgher guard blue-hero blue-entry boat water "
        "ledge planks",
    ),
    "rabunek": (
        7,
        8,
        "broken-wall barred-door window table document guard exit passage-a passage-b lockpick",
    ),
    "eskorta": (
        6,
        4,
        "burgher red-hero blue-hero red-entry:7 blue-entry:2 doors shallows stairs balustrade",
    ),
    "poscig": (2, 4, "red-entry exit"),
    "hieny-cmentarne": (8, 8, "marker:4 exit"),
    "atak-o-swicie": (10, 10, "barred-door crate supplies:3 letter prisoner jailer red-entry"),
    "rzez-w-lesie": (11, 11, "scaffold ladder body:2 burgher thug:3"),
    "krew-na-ulicach": (
        11,
        11,
        "broken-wall barred-door courtesan market inconspicuous barrel cellar blast "
        "passage-a passage-b",
    ),
    "krwawe-przyjecie": (
        11,
        5,
        "burgher courtesan urchin glaive-man-at-arms:2 red-entry blue-entry",
    ),
    "eskorta-posla": (5, 6, "burgher doors red-entry"),
    "wielka-ucieczka": (6, 8, "exit red-entry:4"),
    "kontrakt-alchemika": (5, 6, "scaffold hand root exit red-entry"),
    "porwanie": (7, 8, "marker:3 boat exit red-entry window"),
}


def test_all_18_are_listed():
    assert list(BOOK) == [each.id for each in CONTENT.standalone_scenarios]


@pytest.mark.parametrize("scenario", CONTENT.every_scenario)
def test_every_scenario_has_a_house_map_that_passes_the_survey(scenario):
    (drawn,) = CONTENT.maps_for(scenario)
    assert drawn.is_house("grid")
    assert map_check.faults(CONTENT, drawn) == []


@pytest.mark.parametrize("scenario", BOOK)
def test_a_map_has_what_its_scenario_names_and_room_for_the_largest_bands(scenario):
    plan, (red, blue, wanted) = CONTENT.map[scenario].plan, BOOK[scenario]
    terrain = {*plan.squares.values(), *plan.edges.values(), *(["pillar"] if plan.pillars else [])}
    for name, _, count in (each.partition(":") for each in wanted.split()):
        assert len(plan.marks.get(name, ())) >= int(count or 1) or (name in terrain and not count)
    for side, count, roles in (("red", red, ()), ("blue", blue, ("bearer", "guard"))):
        marks = (side, f"{side}-hero", *roles)
        assert len({square for mark in marks for square in plan.marks.get(mark, ())}) >= count


@pytest.mark.parametrize(
    ("scenario", "start", "goal", "turns"),
    [
        ("eskorta", "burgher", "doors", 8),
        ("eskorta-posla", "burgher", "doors", 8),
        ("poscig", "blue", "exit", 6),
        ("wielka-ucieczka", "blue", "exit", 6),
        *(("rzez-w-lesie", "red", goal, 8) for goal in ("body", "burgher", "thug")),
    ],
)
def test_a_fixed_length_leaves_time_at_four_points_a_turn_but_is_no_stroll(
    scenario, start, goal, turns
):
    ground = ground_of(CONTENT.map[scenario].plan)
    for square in ground.marked(start):
        routes = ground.routes(square)
        assert 4 < min(routes[each].points for each in ground.marked(goal)) < 4 * turns


def test_the_shipped_maps_use_all_the_terrain_there_is():
    used = {k for m in CONTENT.maps for k in (*m.plan.squares.values(), *m.plan.edges.values())}
    assert used == {*get_args(Terrain), *get_args(Edge)} - {"void", "open"}


@pytest.mark.parametrize(
    ("scenario", "change", "code"),
    [
        ("morderstwo-w-tawernie", {"marks": {"red": "D11"}}, "map.too_few"),
        ("morderstwo-w-tawernie", {"marks": {"pigeon": "D11"}}, "map.unknown_mark"),
        ("morderstwo-w-tawernie", {"squares": {"stack": "G6"}}, "map.blocked"),
        ("morderstwo-w-tawernie", {"edges": {"wall": "G6n G6e G6s G6w"}}, "map.cut_off"),
        ("dorwac-malego", {"marks": {"marker": "C3 I2 H8"}}, "map.exactly"),
        ("dorwac-malego", {"marks": {"marker": "C3 I2 H8 F6"}}, "map.no_room"),
        ("poscig", {"squares": {"shallows": "A2:N4 A6:N12 A14:N16"}}, "map.too_far"),
    ],
)
def test_the_survey_finds_what_would_spoil_a_game(scenario, change, code):
    data = CONTENT.map[scenario].model_dump()
    drawn = Map(**data | {key: data[key] | value for key, value in change.items()})
    assert {fault.code for fault in map_check.faults(CONTENT, drawn)} == {code}


@pytest.mark.parametrize("drawn", CONTENT.maps, ids=lambda drawn: drawn.id)
def test_a_map_in_words_names_exactly_its_squares_and_walls(drawn):
    plan = drawn.plan
    walls = {at for at, edge in plan.edges.items() if edge == "wall"}
    assert {at for word in ranges(plan.squares) for at in span(word)} == set(plan.squares)
    assert {at for word in edge_ranges(walls) for at in edge_span(word)} == walls
    assert len(" ".join(edge_ranges(plan.edges))) < 1500, "it must fit a message"
