"""Picking an item up and leaving the board, which depend on where a figure stands."""

from content.ad1666.scenario_schema import Way
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.mechanics.base import PanelSection
from rules.ad1666.model.board import Board, BoardEffect, BoardMove
from rules.ad1666.model.play_state import Figure
from rules.ad1666.play import reports
from rules.ad1666.scenario.items import give_item
from rules.core.asking import Ask, require


def pick_up(board: Board, ask: Ask) -> BoardEffect:
    figure = board.require_own_active_figure()
    here = (key for key, at in board.state.lying.items() if at == board.square_of(figure))
    key = ask.one("item", here)
    item = next(each for each in board.play.items if each.id == key)
    return lambda referee: give_item(referee, item, figure)


def _way_out(board: Board, figure: Figure) -> Way | None:
    ground, here, ways = board.ground, board.square_of(figure), reports.ways_for(board, figure)
    open_here: dict[Way, bool] = {
        "doors": here in ground.marked("doors"),
        "marked": here in ground.marked("exit"),
        "edge": ground.is_on_rim(here),
        "other": ground.is_on_rim(here),
    }
    return next((way for way, is_here in open_here.items() if is_here and way in ways), None)


def flee(board: Board, ask: Ask) -> BoardEffect:
    """Leave outside an activation: in flight, or retreating by a way out that the
    figure stands at.
    """
    board.require_play()
    require(not board.ground.is_photo)
    outs = ((f, ("fled", _way_out(board, f))) for f in board.placed if f.can_act)
    ways = {f.id: [str(way) for way in reports.ways_for(board, f) if way in out] for f, out in outs}
    figure = board.ask_among(ask, "figure", (f for f in board.placed if ways.get(f.id)))
    return reports.leave(board, ask.given(way=ask.one("way", ways[figure.id], always=True)))


def walk_off(board: Board, ask: Ask) -> BoardEffect:
    """Leave by the way out that the active figure stands at.

    The way is asked although the map knows it, as a chance to think better of it.
    """
    if board.ground.is_photo:
        return reports.leave(board, ask)
    figure = board.require_own_active_figure()
    way = _way_out(board, figure)
    require(way)
    answer = ask.one("way", [str(way)], always=True)
    return reports.leave(board, ask.given(figure=figure.id, way=answer))


# What a figure may be able to do on its square, besides leaving the board.
ON_ITS_SQUARE: dict[str, BoardMove] = {
    **all_mechanics.board_moves(PanelSection.ACTIONS),
    "pick_up": pick_up,
}
