"""The referee's reports, offered where a figure stands and with the answers that the board knows.

A photo has no marks, so there they stay as they are at a real table.
"""

from collections.abc import Callable, Iterable

from content.ad1666.scenario_schema import Way
from content.ad1666.squares import Point, square_at
from rules.ad1666.archenemy import deeds as archenemy_deeds
from rules.ad1666.model.board import Board, BoardEffect, BoardMove, BoardReferee
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.referee import Move
from rules.ad1666.play import turns
from rules.ad1666.reasons.board import BoardSearchOrPlacementFirst, BoardTestsFirst
from rules.ad1666.scenario import deeds, reports, searches
from rules.ad1666.scenario.items import give_item
from rules.core.asking import Ask, is_open, require

MARKER = "marker"
# The marks that play uses up.
USED_UP = (MARKER, "body", "letter", "supplies", "hand", "root", "red-entry", "blue-entry")

Sited = Callable[[Board, Ask, Figure], BoardEffect]


def _actor(board: Board) -> Figure:
    board.require_play()
    figure, active = board.active, board.state.active
    require(figure and active and active.seat == board.seat and figure.side == board.side)
    assert figure is not None
    return figure


def _where_it_stands(report: Move, sited: Sited) -> BoardMove:
    def move(board: Board, ask: Ask) -> BoardEffect:
        if board.ground.is_photo:
            return report(board, ask)
        figure = _actor(board)
        return sited(board, ask.given(figure=figure.id), figure)

    return move


def _squares(board: Board, mark: str) -> Iterable[str]:
    return board.state.marks_left.get(mark, ()) if mark in USED_UP else board.ground.marked(mark)


def _on(mark: str, report: Move, *, or_beside: bool = False) -> BoardMove:
    def sited(board: Board, ask: Ask, figure: Figure) -> BoardEffect:
        here = board.square_of(figure)
        near = (s for s in _squares(board, mark) if or_beside and board.ground.touches(here, s))
        square = next(near, here)
        require(square in _squares(board, mark))
        reported = report(board, ask)

        def effect(referee: BoardReferee) -> None:
            reported(referee)
            if mark in USED_UP:
                referee.state.marks_left[mark].remove(square)
            if mark == "supplies":
                referee.state.squares[square] = "floor"

        return effect

    return _where_it_stands(report, sited)


def _after_search(referee: BoardReferee, marker: str) -> None:
    left = referee.state.marks_left[MARKER]
    left[:] = [marker] if referee.play.grave_found else [each for each in left if each != marker]
    for figure in referee.unplaced:
        referee.put_near(figure, marker)


def _marker_near(board: Board, square: str) -> str | None:
    markers = board.state.marks_left.get(MARKER, ()) if board.play.markers else ()
    return next((marker for marker in markers if square in board.ground.room(marker)), None)


def _intruders(board: Board) -> list[tuple[Figure, str]]:
    able = (figure for figure in board.placed if figure.side and figure.can_act)
    return [(f, marker) for f in able if (marker := _marker_near(board, board.square_of(f)))]


def search_due(board: Board) -> tuple[Figure, str] | None:
    """A room with a marker is searched as soon as anybody is in it."""
    rule = board.scenario.search
    is_by_room = rule and rule.finds == "figure" and board.play.stage == "play"
    return next(iter(_intruders(board)), None) if is_by_room else None


def _search_at(board: Board, ask: Ask, figure: Figure, marker: str) -> BoardEffect:
    searched = searches.search(board, ask.given(figure=figure.id))

    def effect(referee: BoardReferee) -> None:
        searched(referee)
        _after_search(referee, marker)

    return effect


def search(board: Board, ask: Ask) -> BoardEffect:
    if board.ground.is_photo:
        return searches.search(board, ask)
    if due := search_due(board):
        require(board.controller(due[0]) == board.seat)
        return _search_at(board, ask, *due)
    figure = _actor(board)
    require(board.square_of(figure) in _squares(board, MARKER))
    return _search_at(board, ask, figure, board.square_of(figure))


def _look_in(referee: BoardReferee, figure: Figure, marker: str) -> None:
    if figure.side and is_open(archenemy_deeds.look_in, referee):
        archenemy_deeds.look_in(referee, Ask({"figure": figure.id}))(referee)
        _after_search(referee, marker)


def look_through(referee: BoardReferee, figure: Figure, sides: tuple[Point, Point]) -> None:
    """Where the Urchin hides, opening a room's door is enough to search it."""
    for side in (each for each in sides if each in referee.ground.squares):
        if marker := _marker_near(referee, square_at(side)):
            _look_in(referee, figure, marker)


def enter_rooms(referee: BoardReferee) -> None:
    """What follows by itself, with no question to ask, from a figure's being in a room."""
    if referee.play.archenemy_mode:
        for figure, marker in _intruders(referee)[:1]:
            _look_in(referee, figure, marker)
    if not is_open(deeds.open_cell, referee):
        return
    hidden = (figure for figure in referee.play.figures if figure.place == "hidden")
    homes = {f.id: home for f in hidden for r in f.roles for home in referee.ground.marked(r)[:1]}
    cell = {square for home in homes.values() for square in referee.ground.room(home)}
    if any(referee.square_of(figure) in cell for figure in referee.placed):
        deeds.open_cell(referee, Ask({}))(referee)
        for key, home in homes.items():
            referee.put_near(referee.figure[key], home)


def _search_body(board: Board, ask: Ask, figure: Figure) -> BoardEffect:
    here, bodies = board.square_of(figure), list(_squares(board, "body"))
    require(here in bodies)
    searched, hidden = searches.search_body(board, ask), board.items("letter")

    def effect(referee: BoardReferee) -> None:
        searched(referee)
        referee.state.marks_left["body"] = []
        for item in (each for each in hidden if each.place == "ground"):
            referee.state.lying[item.id] = next((each for each in bodies if each != here), here)

    return effect


def _find(board: Board, ask: Ask) -> BoardEffect:
    return _on(MARKER if board.scenario.search else "letter", searches.find)(board, ask)


def _beside(board: Board, figure: Figure) -> list[Figure]:
    squares = board.ground.beside(board.square_of(figure))
    return [each for each in board.placed if board.square_of(each) in squares]


def _talk(board: Board, ask: Ask, figure: Figure) -> BoardEffect:
    def talking_to(listener: str) -> Move:
        return lambda context, _: deeds.talk(
            context, Ask({"listener": listener, "figure": figure.id})
        )

    near = (each.id for each in _beside(board, figure) if each.side is None)
    listener = ask.one("listener", (key for key in near if is_open(talking_to(key), board)))
    return deeds.talk(board, ask.given(listener=listener))


def _free(board: Board, ask: Ask, figure: Figure) -> BoardEffect:
    require(any(each.is_bound for each in _beside(board, figure)))
    return deeds.free(board, ask)


def _way_out(board: Board, figure: Figure) -> Way | None:
    ground, here, ways = board.ground, board.square_of(figure), reports.ways_for(board, figure)
    open_here: dict[Way, bool] = {
        "doors": here in ground.marked("doors"),
        "marked": here in ground.marked("exit"),
        "edge": ground.is_on_rim(here),
        "other": ground.is_on_rim(here),
    }
    return next((way for way, is_here in open_here.items() if is_here and way in ways), None)


def _walk_off(board: Board, ask: Ask, figure: Figure) -> BoardEffect:
    """The way is asked although it is known, as a chance to think better of it."""
    way = _way_out(board, figure)
    require(way)
    return reports.leave(board, ask.given(way=ask.one("way", [str(way)], always=True)))


def flee(board: Board, ask: Ask) -> BoardEffect:
    """Leaving outside an activation: in flight, or retreating by a way out that it stands at."""
    board.require_play()
    require(not board.ground.is_photo)
    outs = ((f, ("fled", _way_out(board, f))) for f in board.placed if f.can_act)
    ways = {f.id: [str(way) for way in reports.ways_for(board, f) if way in out] for f, out in outs}
    figure = board.ask_among(ask, "figure", (f for f in board.placed if ways.get(f.id)))
    return reports.leave(board, ask.given(way=ask.one("way", ways[figure.id], always=True)))


def pick_up(board: Board, ask: Ask) -> BoardEffect:
    figure = _actor(board)
    here = (key for key, at in board.state.lying.items() if at == board.square_of(figure))
    key = ask.one("item", here)
    item = next(each for each in board.play.items if each.id == key)
    return lambda referee: give_item(referee, item, figure)


def _on_photo(report: Move) -> BoardMove:
    def move(board: Board, ask: Ask) -> BoardEffect:
        require(board.ground.is_photo)
        return report(board, ask)

    return move


OFFERS: dict[str, BoardMove] = {
    "search": search,
    "search_body": _where_it_stands(searches.search_body, _search_body),
    "find": _find,
    "talk": _where_it_stands(deeds.talk, _talk),
    "free": _where_it_stands(deeds.free, _free),
    "smash": _on("supplies", deeds.smash, or_beside=True),
    "light_fuse": _on("barrel", deeds.light_fuse, or_beside=True),
    "pigeon": _on("pigeon", deeds.send_pigeon),
    "cut_hand": _on("hand", archenemy_deeds.cut_hand),
    "dig_root": _on("root", archenemy_deeds.dig_root),
    "open_cell": _on_photo(deeds.open_cell),
    "look_in": _on_photo(archenemy_deeds.look_in),
    "pick_up": pick_up,
    "leave": _where_it_stands(reports.leave, _walk_off),
}


def _standing_on(board: Board, mark: str) -> list[Figure]:
    return [f for f in board.placed if board.square_of(f) in board.ground.marked(mark)]


def _boat_answer(board: Board, *, needs_escort: bool) -> str:
    goal = board.scenario.goal
    aboard = [figure for figure in _standing_on(board, "boat") if figure.can_act]
    passenger = next((f for f in aboard if goal and goal.subject in f.roles), None)
    if passenger is None:
        return "ashore"
    if any(each in aboard for each in board.enemies_of(passenger)):
        return "stopped"
    is_escorted = any(each.side == passenger.side and each is not passenger for each in aboard)
    return "aboard" if not needs_escort else "escorted" if is_escorted else "alone"


def end_turn(board: Board, ask: Ask) -> BoardEffect:
    board.require_phase("end")
    require(not board.state.tests, BoardTestsFirst())
    require(not board.unplaced and not search_due(board), BoardSearchOrPlacementFirst())
    is_in_doubt = board.state.peace_in_doubt and board.play.in_peace
    require(not is_in_doubt or board.side == "blue")
    if not board.ground.is_photo:
        ask = ask.given(
            cellar=tuple(figure.id for figure in _standing_on(board, "cellar")),
            shaken=tuple(figure.id for figure in _standing_on(board, "blast")),
            boat=_boat_answer(board, needs_escort=True),
            ferry=_boat_answer(board, needs_escort=False),
        )
    return turns.end_turn(board, ask)
