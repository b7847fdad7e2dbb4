"""Whom a game by post is waiting for."""

from rules.ad1666.board import activations, arrivals, card_tests, deployment
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.board import Board
from rules.ad1666.model.play_state import enemy_of
from rules.ad1666.scenario import setting_up


def _owing_in_phase(board: Board, last_mover: int) -> set[int]:
    state = board.state
    if state.phase == "complication":
        return {board.lead_seat("red")}
    if state.phase != "actions":
        return {
            board.lead_seat("blue") if state.peace_in_doubt and board.play.in_peace else last_mover
        }
    if state.active:
        return {state.active.seat}
    return {board.controller(figure) for figure in activations.ready(board, state.acting)}


def _owing(board: Board, last_mover: int) -> set[int]:
    state, stage = board.state, board.play.stage
    if stage == "set_up":
        sides = setting_up.sides_owing(board) or filter(None, [deployment.laying_side(board)])
        seats = {seat for side in sides for seat in board.seats_left(side)}
        return seats or set(map(board.controller, deployment.due(board)))
    if stage == "closing":
        return card_tests.owing(board, last_mover) or {last_mover}
    if state.owed:
        return {state.owed[0].seat}
    due = all_mechanics.figure_due_to_act(board)
    return (
        set(map(board.controller, [due] if due else board.unplaced))
        or set(map(board.lead_seat, arrivals.sides_arriving(board)))
        or card_tests.owing(board, last_mover) | set(state.over_limit)
        or _owing_in_phase(board, last_mover)
    )


def owing(board: Board) -> tuple[int, ...]:
    """The seats that owe a move, leaving aside the answer to any question."""
    if board.play.stage == "over":
        return ()
    last_mover = board.state.last_mover
    seats = _owing(board, board.lead_seat("red") if last_mover is None else last_mover)
    return tuple(sorted(seats))


def awaited(board: Board) -> tuple[int, ...]:
    """The seats that the game waits for.

    Whoever is here finishes first, so that the others find everything ready in one visit.
    """
    query, last_mover = board.state.query, board.state.last_mover
    if query and query.holds_play and board.play.stage not in ("set_up", "over"):
        return (board.lead_seat(enemy_of(board.play.sides[query.seat])),)
    seats = owing(board)
    return (last_mover,) if last_mover is not None and last_mover in seats else seats
