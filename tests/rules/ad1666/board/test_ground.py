"""Routes and sight on small boards whose answers can be counted by hand."""

import random

import pytest

from content.ad1666.map_schema import Map
from content.ad1666.shipped import shipped_ad1666
from content.ad1666.squares import edge_name, edge_span, read_square
from rules.ad1666.model.ground import distance, ground_of

OPEN = "\n".join(["+", *[" . . . . . . .", ""] * 5]) + "+"


def board(**laid):
    return ground_of(Map(id="t", name="t", scenarios=["t"], **{"grid": OPEN} | laid).plan)


def points(ground, start, end, taken=()):
    route = ground.routes(start, taken).get(end)
    return route and route.points


@pytest.mark.parametrize("typed", ["F7", "f7", " f 7 ", "F-07", "7f", "7 F"])
def test_a_square_is_read_however_it_is_typed(typed):
    assert read_square(typed) == "F7"


@pytest.mark.parametrize("typed", ["", "F", "7", "F0", "FF7", "F100", "Ł7", "F1.2", "F1 2", "F1-2"])
def test_what_is_no_square_is_not_read_as_one(typed):
    assert read_square(typed) is None


def test_the_costs_are_those_of_the_routes_that_are_not_locked():
    for game_map in shipped_ad1666().maps:
        ground = ground_of(game_map.plan)
        start, *taken = ground.standing_room[::9]
        routes = ground.routes(start, taken)
        open_ways = {at: route.points for at, route in routes.items() if not route.is_locked}
        assert ground.costs(start, taken, ()) == open_ways


def test_an_edge_has_one_name_from_either_side():
    assert {edge_name(edge_span(each)[0]) for each in ("B2e", "C2w")} == {"B2e"}
    assert [edge_name(edge_span(each)[0]) for each in ("A1n", "A1w", "B3n")] == [
        "A1n",
        "A1w",
        "B2s",
    ]


def test_open_ground_costs_a_point_a_step():
    assert points(board(), "A1", "G3") == distance("A1", "G3") == 6


def test_the_books_costs():
    assert points(board(squares={"shallows": "B1:C5"}), "A3", "D3") == 2 + 2 + 1
    assert points(board(edges={"balustrade": "B1:B5e"}), "B3", "C3") == 2
    assert points(board(squares={"height": "C1:G5"}, edges={"stairs": "B3e"}), "B3", "C3") == 1
    scaffold = {"squares": {"scaffold": "C2:D3"}}
    assert points(board(**scaffold), "B3", "C3") is None
    assert points(board(**scaffold, edges={"ladder": "B3e"}), "B3", "D3") == 2 + 1


def test_a_route_goes_round_walls_water_and_enemies():
    assert points(board(edges={"wall": "B1:B4e"}), "B1", "C1") == 4 + 1 + 4
    assert points(board(squares={"water": "C1:C5"}), "B1", "D1") is None
    assert points(board(squares={"water": "C1:C4"}), "B5", "D5", taken={"C5"}) is None


def test_a_table_is_climbed_once_and_each_crate_by_itself():
    ground = board(squares={"table": "A1:B1", "crate": "A5:B5"})
    assert (ground.edge((0, 0), (1, 0)), ground.edge((0, 0), (0, 1))) == ("open", "ledge")
    assert ground.edge((0, 4), (1, 4)) == "ledge"


def test_a_pillar_stops_only_the_diagonal():
    grid = "+   +\n . .\n  O\n . .\n+   +"
    ground = board(grid=grid)
    assert sorted(ground.beside("A1")) == ["A2", "B1"]
    assert (ground.sees("A1", "B2"), ground.sees("A1", "B1")) == (False, True)


def test_a_passage_joins_two_boards():
    ground = board(squares={"void": "D1:D5"}, marks={"passage-a": "A1 G5"})
    assert points(ground, "B1", "G4") == 3
    assert "G5" in ground.beside("A1")


@pytest.mark.parametrize(
    ("edge", "is_seen"),
    [
        *((each, False) for each in ("wall", "shut-door", "barred-door", "weakened-wall")),
        *((each, True) for each in ("open-door", "broken-wall", "window", "ledge")),
    ],
)
def test_sight_through_an_edge(edge, is_seen):
    assert board(edges={edge: "C3e"}).sees("A3", "G3") is is_seen


def test_sight_goes_from_centre_to_centre():
    ground = board(squares={"stack": "C2", "water": "B4:F4"})
    # From A1, the line to E3 runs through C2's centre. That to E1 and that to C3 miss it.
    assert [ground.sees("A1", each) for each in ("E3", "E1", "C3", "C2")] == [
        False,
        True,
        True,
        True,
    ]
    assert ground.sees("A4", "G4")


@pytest.mark.parametrize("drawn", shipped_ad1666().maps[::3], ids=lambda each: each.id)
def test_sight_and_adjacency_are_mutual(drawn):
    ground, rng = ground_of(drawn.plan), random.Random(drawn.id)
    for _ in range(300):
        one, other = rng.sample(ground.standing_room, 2)
        assert ground.sees(one, other) == ground.sees(other, one)
        assert all(one in ground.beside(each) for each in ground.beside(one))


def test_a_diagonal_costs_what_the_edge_that_it_crosses_does():
    terrace = {
        "squares": {"height": "A1:G2"},
        "edges": {"balustrade": "A2:G2s", "stairs": "F2:G2s"},
    }
    assert (points(board(**terrace), "A3", "B2"), points(board(**terrace), "F3", "G2")) == (2, 1)
