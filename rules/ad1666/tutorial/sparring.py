"""The opponent in Learn to play, which holds back so that each step can be tried in peace."""

from collections.abc import Collection

from rules.ad1666.board import activations, intending, intentions, moves
from rules.ad1666.model.board import Board
from rules.ad1666.model.play_state import Figure
from rules.ad1666.play import turns
from rules.ad1666.tutorial import steps
from rules.ad1666.tutorial.steps import Step
from rules.core.asking import is_open
from rules.core.prompts import Action


def _intention(board: Board, figure: Figure, practised: Collection[Step]) -> str:
    """The bearer stands its ground. Its friend attacks, but only after the first melee."""
    attacks = Step.MELEE in practised and figure is not steps.bearer(board)
    wanted = ("get_up", "charge", "approach", "hold") if attacks else ("get_up", "hold")
    offered = intentions.intentions(board, figure)
    return next(each.key for kind in wanted for each in offered if each.kind == kind)


def activation(board: Board, practised: Collection[Step]) -> Action | None:
    """Its next move with a figure. None leaves the question, such as a card, to the computer."""
    if is_open(turns.run_out, board):
        return Action("report", {moves.WHAT: "run_out"})
    figure = intending.figure_intending(board)
    if figure and is_open(intending.intend, board):
        return Action(intending.INTEND, {intending.INTENTION: _intention(board, figure, practised)})
    if is_open(activations.finish, board):
        return Action("done")
    if is_open(activations.activate, board):
        return Action("activate", {"figure": activations.ready(board, board.my_side)[0].id})
    return None
