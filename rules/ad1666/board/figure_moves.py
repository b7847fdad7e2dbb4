"""Choosing where a figure moves, and saying why it cannot go further."""

from rules.ad1666.board import walking
from rules.ad1666.board.activations import (
    LONGEST_LINE,
    active_figure,
    ask_ready_figure,
    begin_in_person,
    last_figure,
    route_to,
)
from rules.ad1666.fight import actions, reach
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_events import Jumped, Narrated
from rules.ad1666.model.play_state import Figure
from rules.ad1666.reasons.board import (
    BoardActivationUnfinished,
    BoardGuardMovesByCard,
    BoardSearchOrPlacementFirst,
    BoardTestsFirst,
)
from rules.ad1666.reasons.movement import (
    KeeperGoesStraight,
    NoActionLeft,
    SquareCutOff,
    SquareTooFar,
    WayHindered,
)
from rules.core.asking import Ask, require
from rules.core.refusal import Reason


def _ask_mover(board: Board, ask: Ask) -> Figure:
    """The figure to move. A typed move names its figure, and so begins the activation too."""
    if board.state.active is None and (ask.has("figure") or last_figure(board)):
        figure = ask_ready_figure(board, ask)
        name = board.character(figure).name
        require(
            not all_mechanics.move_on_activating(board, figure), BoardGuardMovesByCard(name=name)
        )
        return figure
    figure = active_figure(board)
    unfinished = BoardActivationUnfinished(name=board.character(figure).name)
    ask.one("figure", [figure.id], why_not=lambda _: unfinished)
    require(not all_mechanics.figure_due_to_act(board), BoardSearchOrPlacementFirst())
    return figure


def why_out_of_reach(board: Board, figure: Figure, square: str) -> Reason:
    """Why a figure cannot get to a free square, and how far it can go."""
    name, left = board.character(figure).name, reach.budget_of(board, figure).points()
    if not left:
        return NoActionLeft(name=name)
    route = route_to(board, figure, square)
    if route is None or route.is_locked:
        return SquareCutOff(name=name, square=square, left=left)
    if route.points > left:
        return SquareTooFar(name=name, square=square, points=route.points, left=left)
    if board.captives_of(figure):
        return KeeperGoesStraight(name=name, square=square, left=left)
    return WayHindered(name=name, square=square, nearest=reach.nearest_to(board, figure, square))


def _ask_destination(board: Board, ask: Ask, figure: Figure) -> str:
    # Typing the square that it stands on activates it in place.
    stay = [board.square_of(figure)] if ask.has("to") and board.state.active is None else []
    if board.ground.is_photo:
        return board.ask_square(ask, "to", board.free_anywhere + stay)
    within = [*reach.reach(board, figure), *stay]
    # A typed square may be any, so that the limit can say what is wrong with it.
    is_limited = board.state.bot_decides and not ask.has("to")
    to = board.ask_square(ask, "to", within if is_limited else {*board.free_anywhere, *within})
    if to not in within:
        board.limit(ask, False, why_out_of_reach(board, figure, to))
    return to


def _ask_captives_square(board: Board, ask: Ask, keeper: Figure, to: str) -> str | None:
    """Ask where a captive goes. Where the bot decides, it just follows."""
    captives = [each for each in board.captives_of(keeper) if each.id in board.state.at]
    if board.state.bot_decides or not captives:
        return None
    vacated, beside = (
        {board.square_of(keeper), board.square_of(captives[0])},
        board.ground.beside(to),
    )
    room = [*board.free(beside), *sorted(vacated.intersection(beside))]
    return board.ask_square(ask, "captive_square", room) if room else None


def move(board: Board, ask: Ask) -> BoardEffect:
    figure = _ask_mover(board, ask)
    is_tested = actions.is_being_tested(board, figure)
    require(not (is_tested and board.state.bot_decides), BoardTestsFirst())
    require(not actions.is_under_way(board), BoardTestsFirst())
    to = _ask_destination(board, ask, figure)
    stays = to == board.square_of(figure)
    captive_to = None if stays else _ask_captives_square(board, ask, figure, to)
    line = ask.text("line", LONGEST_LINE).strip() if ask.has("line") else ""

    def effect(referee: BoardReferee) -> None:
        if referee.state.active is None:
            begin_in_person(referee, figure)
        assert referee.state.active is not None
        referee.state.active.captive_to = captive_to
        if not stays:
            walking.walk(referee, figure, to)
        if line:
            referee.tell(Narrated(figure.tag, text=line))

    return effect


def push(board: Board, ask: Ask) -> BoardEffect:
    """Move a figure outside an activation: a retreat, a dodge, a neutral who bolts."""
    board.require_play(or_closing=True)
    figure = board.ask_among(ask, "figure", board.placed)
    start, to = board.square_of(figure), board.ask_square(ask, "to", board.free_anywhere)

    def effect(referee: BoardReferee) -> None:
        referee.leave_trail(figure, [start, to])
        referee.tell(Jumped(figure.tag, start=start, square=to, has_no_way=False))

    return effect
