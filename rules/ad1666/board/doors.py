"""Opening and shutting doors, and forcing or picking those that are barred."""

from content.ad1666.map_schema import Edge
from content.ad1666.squares import Point, edge_name, edge_span, point_of
from rules.ad1666.board.activations import active_figure
from rules.ad1666.fight import stealth
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_events import DoorAction, DoorChanged
from rules.ad1666.model.context import ask_option
from rules.ad1666.model.ground import DOORS
from rules.ad1666.model.play_state import Figure
from rules.ad1666.scenario import clock
from rules.core.asking import Ask

# What can be done to each kind of door, and what that leaves.
DOOR_ACTIONS: dict[Edge, dict[DoorAction, Edge]] = {
    "open-door": {"shut": "shut-door"},
    "shut-door": {"opened": "open-door"},
    "barred-door": {"unlocked": "open-door", "forced": "open-door"},
    "weakened-wall": {"forced": "broken-wall"},
}


def change_door(referee: BoardReferee, figure: Figure, edge: Point, how: DoorAction) -> None:
    became = DOOR_ACTIONS[referee.ground.edges[edge]][how]
    referee.state.edges[edge_name(edge)] = became
    referee.tell(DoorChanged(figure=figure.tag, edge=edge_name(edge), became=became, how=how))
    if how == "forced" and figure.side == "red":
        clock.end_peace(referee, "forced")
    if became != "shut-door":
        for mechanic in all_mechanics.used_in(referee.scenario):
            mechanic.door_opened(referee, figure, edge)
    stealth.look_around(referee)


def doors_near(board: Board, figure: Figure) -> list[str]:
    """The doors that a figure stands by, or has passed in this activation."""
    trail = (each.squares for each in board.state.trails[-1:] if each.figure == figure.id)
    near = [point_of(square) for square in next(trail, [board.square_of(figure)])]
    return [
        edge_name((x, y))
        for (x, y), kind in board.ground.edges.items()
        if kind in DOORS and any(abs(x - 2 * u - 1) + abs(y - 2 * v - 1) <= 3 for u, v in near)
    ]


def use_door(board: Board, ask: Ask) -> BoardEffect:
    figure = active_figure(board)
    (edge,) = edge_span(ask.one("door", doors_near(board, figure)))
    how = ask_option(ask, "how", DOOR_ACTIONS[board.ground.edges[edge]], always=True)
    return lambda referee: change_door(referee, figure, edge, how)
