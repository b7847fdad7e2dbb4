"""The list of mechanics, and what the rest of the rules ask of them all together."""

from collections.abc import Callable
from typing import Any, TypeVar

from content.ad1666.scenario_schema import Scenario
from rules.ad1666.mechanics import (
    alchemist,
    boat,
    bodies,
    capture,
    complications,
    crates,
    fuse,
    hiding_places,
    markers,
    neutrals,
    patrols,
    persuasion,
    pigeon,
    prisoner,
    random_placement,
    searching,
)
from rules.ad1666.mechanics.base import Mechanic, MechanicMove, OwedMove, PanelSection
from rules.ad1666.model.board import Board, BoardMove, BoardReferee
from rules.ad1666.model.board_state import OwedChoice
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.referee import Move
from rules.core.asking import Ask, require
from rules.core.caches import once_for_each

# In the order in which their moves are offered and their steps are taken.
MECHANICS: tuple[Mechanic[Any], ...] = (
    markers.Markers(),
    patrols.Patrols(),
    random_placement.RandomPlacement(),
    searching.Searching(),
    bodies.Bodies(),
    persuasion.Persuasion(),
    neutrals.Neutrals(),
    prisoner.Prisoner(),
    crates.Crates(),
    capture.Capturing(),
    fuse.Fuse(),
    pigeon.Pigeon(),
    alchemist.Alchemist(),
    hiding_places.HidingPlaces(),
    boat.Boat(),
    complications.Complications(),
)

MOVES = {move.verb: move for each in MECHANICS for move in each.moves}
_OWED = {verb: move for verb, move in MOVES.items() if isinstance(move, OwedMove)}
MARKS = {mark.name: mark for each in MECHANICS for mark in each.marks}
GOALS = {rule: scorer for each in MECHANICS for rule, scorer in each.goals.items()}
OBJECTIVES = {rule: scorer for each in MECHANICS for rule, scorer in each.objectives.items()}

ContextT = TypeVar("ContextT", bound=PlayContext)
EffectT = TypeVar("EffectT")


@once_for_each
def used_in(scenario: Scenario) -> tuple[Mechanic[Any], ...]:
    return tuple(each for each in MECHANICS if each.is_used_in(scenario))


def _only_where_used(
    mechanic: Mechanic[Any], move: Callable[[ContextT, Ask], EffectT]
) -> Callable[[ContextT, Ask], EffectT]:
    def guarded(context: ContextT, ask: Ask) -> EffectT:
        require(mechanic in used_in(context.scenario))
        return move(context, ask)

    return guarded


def table_moves(menu: PanelSection) -> dict[str, Move]:
    """The mechanics' moves for one menu at a table, by their verbs."""
    return {
        move.verb: _only_where_used(mechanic, move.at_table)
        for mechanic in MECHANICS
        for move in mechanic.moves
        if move.menu is menu
    }


def board_moves(menu: PanelSection) -> dict[str, BoardMove]:
    """The mechanics' moves for one menu by post. Those that only a photo offers come last."""
    pairs = [(mechanic, move) for mechanic in MECHANICS for move in mechanic.moves]
    return {
        move.verb: _only_where_used(mechanic, move.by_post)
        for mechanic, move in sorted(pairs, key=lambda pair: pair[1].is_automatic_on_map)
        if (move.menu_by_post or move.menu) is menu
    }


def has_set_up_step(context: PlayContext) -> bool:
    return any(each.has_set_up_step(context) for each in used_in(context.scenario))


def move_on_activating(board: Board, figure: Figure) -> MechanicMove | None:
    moves = (each.move_on_activating(board, figure) for each in used_in(board.scenario))
    return next(filter(None, moves), None)


def figure_due_to_act(board: Board) -> Figure | None:
    if board.state.owed:
        return board.figure[board.state.owed[0].figure]
    figures = (each.figure_due_to_act(board) for each in used_in(board.scenario))
    return next(filter(None, figures), None)


def takes_killing_blow(referee: BoardReferee, victim: Figure, winner: Figure) -> bool:
    mechanics = used_in(referee.scenario)
    return any(each.takes_killing_blow(referee, victim, winner) for each in mechanics)


def choices_still_owed(board: Board) -> list[OwedChoice]:
    """The owed choices, without those that what has happened since has made moot."""
    return [
        owed
        for owed in board.state.owed
        if board.play.stage == "play"
        and owed.figure in board.state.at
        and not _OWED[owed.verb].is_moot(board, board.figure[owed.figure])
    ]
