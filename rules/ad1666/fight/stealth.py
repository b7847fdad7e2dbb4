"""Inconspicuous markers, being seen, and the end of Peace.

Where the bot decides, Peace ends as soon as the map shows a cause. Where the players do, what the
map shows is put to them.
"""

from collections.abc import Iterator
from functools import lru_cache

from content.ad1666.scenario_schema import PeaceEnd
from content.ad1666.squares import point_of, sides_of, square_at
from rules.ad1666.fight import conditions
from rules.ad1666.model.board import Board, BoardReferee
from rules.ad1666.model.board_events import Spotted, WindowClimbed
from rules.ad1666.model.ground import Ground, Route, distance
from rules.ad1666.model.movement_events import Seen
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.scenario_events import InconspicuousLost
from rules.ad1666.scenario import clock


def is_awake(board: Board, figure: Figure) -> bool:
    """Whether Peace lets a figure activate. Of blue's it lets only some."""
    peace = board.scenario.peace
    if not (peace and board.play.in_peace and figure.side == "blue"):
        return True
    return peace.awake in figure.roles or any(part.holds for part in board.parts(figure))


def breaks_peace(board: Board, cause: PeaceEnd) -> bool:
    """Whether Peace holds, and the scenario lists this among the things that end it."""
    peace = board.scenario.peace
    return board.play.in_peace and peace is not None and cause in peace.ends


def make_noise(referee: BoardReferee, figure: Figure, cause: PeaceEnd) -> None:
    """End Peace for what a red figure does, if the scenario says so."""
    if figure.side == "red" and breaks_peace(referee, cause):
        clock.end_peace(referee, cause)


def lose_marker(referee: BoardReferee, figure: Figure) -> None:
    if figure.marker:
        figure.marker = None
        is_in_doubt = referee.play.in_peace and not referee.state.bot_decides
        referee.tell(InconspicuousLost(figure.tag, peace=is_in_doubt))


def note_attack(referee: BoardReferee, *figures: Figure) -> None:
    """End Peace, take the markers of an attacker and its target, and provoke a neutral."""
    clock.end_peace(referee, "attack")
    for figure in figures:
        lose_marker(referee, figure)
    for neutral in (each for each in figures if each.side is None):
        sides = (each.side for each in figures if each.side)
        neutral.provoked_by = list(dict.fromkeys((*neutral.provoked_by, *sides)))


def challenge(referee: BoardReferee, figure: Figure) -> None:
    """Where the bot decides and Peace is over, unmask the enemies next to the active figure."""
    is_alert = referee.state.bot_decides and not referee.play.in_peace
    if is_alert and conditions.takes_part(referee, figure):
        for each in referee.beside(figure):
            if each.side not in (figure.side, None):
                lose_marker(referee, each)


def watchers_of(board: Board, figure: Figure) -> list[Figure]:
    """The enemies that could notice a figure."""
    enemies = (each for each in board.enemies_of(figure) if each.can_act)
    return [each for each in enemies if not conditions.is_unconscious(board, each)]


def _wary_of(board: Board, figure: Figure) -> list[Figure]:
    """The blue figures that would end Peace by seeing this one.

    A marker that the scenario gave hides from those who are awake, and from nobody else.
    """
    if not board.play.in_peace or figure.side != "red" or figure.marker == "own":
        return []
    return [f for f in watchers_of(board, figure) if not (figure.marker and is_awake(board, f))]


def seen_by(board: Board, figure: Figure, square: str) -> Figure | None:
    """The blue figure that would end Peace by seeing a red one on a square, if any would."""
    return next(
        (f for f in _wary_of(board, figure) if board.sees(board.square_of(f), square)), None
    )


@lru_cache(maxsize=512)
def _in_view(ground: Ground, post: str, sight: int | None) -> frozenset[str]:
    near = (at for at in ground.standing_room if sight is None or distance(post, at) <= sight)
    return frozenset(at for at in near if ground.sees(post, at))


def watched_squares(board: Board, figure: Figure) -> frozenset[str]:
    """The squares on which a figure would end Peace."""
    posts = map(board.square_of, _wary_of(board, figure))
    return frozenset().union(*(_in_view(board.ground, post, board.sight) for post in posts))


def _sightings(board: Board) -> Iterator[tuple[Figure, Figure]]:
    for red in (each for each in board.placed if each.can_act):
        if blue := seen_by(board, red, board.square_of(red)):
            yield red, blue


def _telltale_squares(board: Board, post: str) -> Iterator[tuple[PeaceEnd, str]]:
    """The squares that would give red away to a watcher: behind an opened door, and a cell's."""
    ground = board.ground
    for edge, kind in ground.plan.edges.items():
        if kind == "barred-door" and ground.edges[edge] == "open-door":
            (x, y), sides = point_of(post), sides_of(edge)
            behind = max(sides, key=lambda at: abs(at[0] - x) + abs(at[1] - y))
            yield "open_door", square_at(behind)
    for role, part in board.scenario.parts.items():
        if part.bound and not any(role in f.roles and f.is_bound for f in board.play.figures):
            yield from (("empty_cell", square) for square in ground.marked(role))


def _end_if_noticed(referee: BoardReferee) -> None:
    if sighting := next(_sightings(referee), None):
        referee.tell(Seen(sighting[0].tag, other=sighting[1].tag))
        clock.end_peace(referee, "seen")
    blues = (each for each in referee.placed if each.side == "blue" and each.can_act)
    for post in (referee.square_of(f) for f in blues if not conditions.is_unconscious(referee, f)):
        for cause, square in _telltale_squares(referee, post):
            if breaks_peace(referee, cause) and referee.sees(post, square):
                clock.end_peace(referee, cause)


def look_around(referee: BoardReferee) -> None:
    """Where the bot decides, end Peace if blue can see anything that ends it."""
    if referee.play.in_peace and referee.state.bot_decides:
        _end_if_noticed(referee)


def try_window(referee: BoardReferee, figure: Figure, route: Route) -> None:
    """Judge an attempt at a route, which may end Peace if it goes through a window."""
    if "window" not in dict(route.crossed):
        return
    if referee.state.bot_decides:
        make_noise(referee, figure, "window")
    elif figure.side == "red" and breaks_peace(referee, "window"):
        referee.state.peace_in_doubt = True
        referee.tell(WindowClimbed(figure.tag))


def _put_to_players(referee: BoardReferee) -> None:
    if sighting := next(_sightings(referee), None):
        referee.state.peace_in_doubt = True
        referee.tell(Spotted(figure=sighting[0].tag, other=sighting[1].tag))


def watch_route(referee: BoardReferee, figure: Figure, route: Route) -> None:
    """Judge what was seen from each square of a move that has just been made."""
    if not referee.play.in_peace or referee.ground.is_photo:
        return
    if not referee.state.bot_decides:
        _put_to_players(referee)
        return
    for square in route.squares[1:]:
        referee.state.at[figure.id] = square
        look_around(referee)
