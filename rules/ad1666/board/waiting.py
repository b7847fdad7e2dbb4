"""Whom a game by post is waiting for."""

from rules.ad1666.board import (
    activations,
    arrivals,
    attacks,
    card_tests,
    deployment,
    free_tests,
    outcomes,
)
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.board import Board
from rules.ad1666.model.play_state import enemy_of
from rules.ad1666.scenario import setting_up


def _owing_tests(board: Board, last_mover: int) -> set[int]:
    """The seats that the open tests are waiting for."""
    seats, active = set[int](), board.state.active
    for test in board.state.tests:
        if not test.is_shown:
            seats |= {s.seat for s in test.stakes if card_tests.is_due(board, test, s)}
        elif test.proposal:
            seats.add(outcomes.answering_seat(board, test, test.proposal.awaits))
            # An activation can be finished first, so that the answer costs no visit of its own.
            seats |= {active.seat} if active and active.seat == last_mover else set()
        else:
            seats |= free_tests.owing(test, last_mover)
    return seats


def _owing_in_phase(board: Board, last_mover: int) -> set[int]:
    state = board.state
    if state.phase == "complication":
        return {board.lead_seat("red")}
    if state.phase == "melee":
        side = attacks.pairing_side(board)
        return {last_mover if board.play.sides[last_mover] == side else board.lead_seat(side)}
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
        return _owing_tests(board, last_mover) or {last_mover}
    if state.owed:
        return {state.owed[0].seat}
    due = all_mechanics.figure_due_to_act(board)
    return (
        set(map(board.controller, [due] if due else board.unplaced))
        or set(map(board.lead_seat, arrivals.sides_arriving(board)))
        or _owing_tests(board, last_mover) | set(state.over_limit)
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
