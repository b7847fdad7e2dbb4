"""Opening and shutting doors, and forcing or picking those that are barred."""

from typing import Literal

from content.ad1666.fight_schema import Attribute
from content.ad1666.map_schema import Edge
from content.ad1666.squares import Point, edge_name, edge_span, point_of, sides_of
from rules.ad1666.board.activations import active_figure
from rules.ad1666.fight import actions, calling, conditions, stealth
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_events import DoorAction, DoorChanged
from rules.ad1666.model.board_state import CardTest
from rules.ad1666.model.context import ask_option
from rules.ad1666.model.ground import DOORS, LOCKED
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.sums import Outcome, Term
from rules.ad1666.reasons.movement import CannotPickLocks
from rules.ad1666.scenario import clock
from rules.core.asking import Ask, require

# What can be done to each kind of door, and what that leaves.
DOOR_ACTIONS: dict[Edge, dict[DoorAction, Edge]] = {
    "open-door": {"shut": "shut-door"},
    "shut-door": {"opened": "open-door"},
    "barred-door": {"unlocked": "open-door", "forced": "open-door"},
    "weakened-wall": {"forced": "broken-wall"},
}
Attempt = Literal["pick", "force"]
_EDGE = "edge"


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


class _DoorTest(calling.TestRule):
    """An attempt on a barred door, which opens it if it passes."""

    def open_it(self, referee: BoardReferee, test: CardTest, how: DoorAction) -> None:
        (edge,) = edge_span(test.subject[_EDGE])
        if how in DOOR_ACTIONS.get(referee.ground.edges[edge], ()):
            change_door(referee, calling.tester(referee, test), edge, how)


class _Forcing(_DoorTest):
    """One who fumbles is stunned."""

    name = purpose = "forcing"

    def attribute(self, board: Board) -> Attribute:
        return board.content.fight_rules.forcing_attribute

    def apply(self, referee: BoardReferee, test: CardTest, outcome: Outcome) -> None:
        if outcome.passed:
            self.open_it(referee, test, "forced")
        elif outcome.fumbled:
            conditions.stun(referee, calling.tester(referee, test))


class _Picking(_DoorTest):
    """Only a fumble is heard."""

    name = purpose = "picking"

    def attribute(self, board: Board) -> Attribute:
        return board.content.fight_rules.picking_attribute

    def apply(self, referee: BoardReferee, test: CardTest, outcome: Outcome) -> None:
        if outcome.passed:
            self.open_it(referee, test, "unlocked")
        elif outcome.fumbled:
            stealth.make_noise(referee, calling.tester(referee, test), "fumble")


FORCING, PICKING = _Forcing(), _Picking()


def doors_near(board: Board, figure: Figure) -> list[str]:
    """The doors that a figure stands at.

    Players who decide may also name one that it is near, or has passed in this activation.
    """
    here, edges = board.square_of(figure), board.ground.edges
    doors = [edge for edge, kind in edges.items() if kind in DOORS]
    if board.state.bot_decides:
        return [edge_name(edge) for edge in doors if point_of(here) in sides_of(edge)]
    trail = (each.squares for each in board.state.trails[-1:] if each.figure == figure.id)
    near = [point_of(square) for square in next(trail, [here])]
    return [
        edge_name((x, y))
        for x, y in doors
        if any(abs(x - 2 * u - 1) + abs(y - 2 * v - 1) <= 3 for u, v in near)
    ]


def ways_to_use(board: Board, figure: Figure, edge: Point) -> list[DoorAction | Attempt]:
    """What a figure can do to a door. Players who decide may also just say that it gave way."""
    kind = board.ground.edges[edge]
    if kind not in LOCKED:
        return [*DOOR_ACTIONS[kind]]
    is_door, bot_decides = kind == "barred-door", board.state.bot_decides
    if is_door and bot_decides and figure.side == board.scenario.keys:
        return ["unlocked"]
    may_pick = is_door and (board.character(figure).lockpicking or not bot_decides)
    attempts: list[Attempt] = ["pick", "force"] if may_pick else ["force"]
    return [*attempts] if bot_decides else [*attempts, *DOOR_ACTIONS[kind]]


def best_way_through(board: Board, figure: Figure, edge: Point) -> DoorAction | Attempt:
    """How a figure does best to open a barred door: by a key, by its skill, or else by force."""
    ways = ways_to_use(board, figure, edge)
    return next(each for each in ways if each != "pick" or board.character(figure).lockpicking)


def work_door(
    referee: BoardReferee, figure: Figure, edge: Point, how: DoorAction | Attempt
) -> None:
    """Spend the active figure's action on a door."""
    rules, subject = referee.content.fight_rules, {_EDGE: edge_name(edge)}
    actions.spend(referee, actions.PARTIAL)
    if how == "force":
        stealth.make_noise(referee, figure, "forced")
        difficulty = rules.forcing_difficulty
        calling.call_test(referee, FORCING, figure, difficulty=difficulty, subject=subject)
    elif how == "pick":
        skill = [Term("lockpicking", referee.character(figure).lockpicking)]
        difficulty = rules.picking_difficulty
        calling.call_test(
            referee, PICKING, figure, difficulty=difficulty, terms=skill, subject=subject
        )
    else:
        change_door(referee, figure, edge, how)


def use_door(board: Board, ask: Ask) -> BoardEffect:
    figure, bot_decides = active_figure(board), board.state.bot_decides
    near = doors_near(board, figure)
    require(near and not board.state.owed)
    actions.require_free_action(board, ask, figure, actions.PARTIAL)
    (edge,) = edge_span(ask.one("door", near))
    how = ask_option(ask, "how", ways_to_use(board, figure, edge), always=not bot_decides)
    character = board.character(figure)
    board.limit(ask, how != "pick" or character.lockpicking, CannotPickLocks(name=character.name))
    return lambda referee: work_door(referee, figure, edge, how)
