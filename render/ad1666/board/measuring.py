"""What `/board` says of the way and the line from a figure to a square."""

from content.translations import Translator
from render.ad1666.board import terms
from render.markup import dotted, plain
from rules.ad1666.board import activations, walking
from rules.ad1666.fight import cover, reach
from rules.ad1666.model.board import Board
from rules.ad1666.model.ground import Route, distance
from rules.ad1666.model.play_state import Figure


def _route_text(tr: Translator, route: Route) -> str:
    return terms.way_text(tr, route.points, [kind for kind, _ in route.crossed])


def _way(tr: Translator, board: Board, figure: Figure, square: str) -> list[str]:
    if reached := reach.reach(board, figure).get(square):
        tests = (tr(terms.PURPOSES[walking.HURDLES[each].purpose]) for each in reached.hurdles)
        return [
            _route_text(tr, reached.route),
            tr("partial actions: {count}", count=reached.actions),
            *(tr("test: {purpose}", purpose=each) for each in tests),
        ]
    route = activations.route_to(board, figure, square)
    if route is None or route.is_locked:
        return [tr("no open way")]
    too_far = [tr("out of reach in this activation")] if board.free([square]) else []
    return [_route_text(tr, route), *too_far]


def _line(tr: Translator, board: Board, figure: Figure, square: str) -> list[str]:
    here = board.square_of(figure)
    if not board.sees(here, square):
        return [tr("out of sight")]
    shielded = [tr("in cover")] if cover.has_cover(board, here, square) else []
    return [tr("in sight"), *shielded]


def measure_text(tr: Translator, board: Board, figure: Figure, square: str) -> str:
    if board.ground.is_photo:
        return tr("A photo has no walls or marks: go by your real board.")
    here = board.square_of(figure)
    far = tr("distance {count}", count=distance(here, square))
    parts = (*_way(tr, board, figure, square), *_line(tr, board, figure, square))
    return plain(dotted(f"{here} → {square}", far, *parts))
