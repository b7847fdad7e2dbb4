"""Taking turns to activate a figure."""

from collections.abc import Collection

from content.ad1666.scenario_schema import Side
from rules.ad1666.fight import actions, conditions, stealth
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_events import (
    Activated,
    ActivationEnded,
    FirstGoCeded,
    Narrated,
)
from rules.ad1666.model.board_state import Activation
from rules.ad1666.model.ground import Route
from rules.ad1666.model.play_state import Figure, enemy_of
from rules.ad1666.reasons.board import (
    BoardAlreadyActivated,
    BoardFigureNotYours,
    BoardInactiveInPeace,
    BoardSearchOrPlacementFirst,
    BoardTestsFirst,
)
from rules.ad1666.reasons.movement import FigureUnconscious
from rules.core.asking import Ask, Unanswered, require
from rules.core.reasons import MoveNotYourTurn
from rules.core.refusal import Reason, Refusal

LONGEST_LINE = 300


def _is_able(board: Board, figure: Figure) -> bool:
    return stealth.is_awake(board, figure) and not conditions.is_unconscious(board, figure)


def ready(board: Board, side: Side) -> list[Figure]:
    """A side's figures that can still be activated this turn."""
    fresh = (f for f in board.placed if f.side == side and f.id not in board.state.activated)
    return [figure for figure in fresh if figure.can_act and _is_able(board, figure)]


def require_my_activation(board: Board) -> None:
    board.require_phase("actions")
    state = board.state
    require(state.active is None and state.acting == board.side, MoveNotYourTurn())
    require(not state.tests, BoardTestsFirst())
    require(
        not board.unplaced and not all_mechanics.figure_due_to_act(board),
        BoardSearchOrPlacementFirst(),
    )


def ask_ready_figure(board: Board, ask: Ask) -> Figure:
    require_my_activation(board)

    def why_not(key: str) -> Reason | None:
        if (figure := board.figure.get(key)) is None:
            return None
        name = board.character(figure).name
        if fault := board.check_can_act(figure):
            return fault.reason
        if figure.side is None or board.controller(figure) != board.seat:
            return BoardFigureNotYours(name=name)
        if figure.id in board.state.activated:
            return BoardAlreadyActivated(name=name)
        if conditions.is_unconscious(board, figure):
            return FigureUnconscious(name=name)
        return BoardInactiveInPeace(name=name)

    mine = (f.id for f in ready(board, board.my_side) if board.controller(f) == board.seat)
    return board.figure[ask.one("figure", mine, why_not=why_not)]


def last_figure(board: Board) -> Figure | None:
    """The one figure that this seat could activate now, unless a card must begin its activation."""
    try:
        figure = ask_ready_figure(board, Ask({}))
    except (Refusal, Unanswered):
        return None
    return None if all_mechanics.move_on_activating(board, figure) else figure


def begin(referee: BoardReferee, figure: Figure) -> None:
    state = referee.state
    state.active = Activation(figure.id, referee.me)
    state.active.began_stunned = conditions.is_stunned(referee, figure)
    state.activated.append(figure.id)
    state.trails = [trail for trail in state.trails if trail.figure != figure.id]
    referee.tell(Activated(figure.tag, square=referee.square_of(figure)))
    stealth.challenge(referee, figure)


def begin_in_person(referee: BoardReferee, figure: Figure) -> None:
    """Begin an activation that its player makes, and drop that figure's queued moves."""
    orders = referee.mine.orders
    orders.queue = [each for each in orders.queue if each.figure != figure.id]
    orders.cancelled.pop(figure.id, None)
    begin(referee, figure)


def activate(board: Board, ask: Ask) -> BoardEffect:
    figure = ask_ready_figure(board, ask)
    first_move = all_mechanics.move_on_activating(board, figure)
    follows = first_move.by_post(board, ask) if first_move else None

    def effect(referee: BoardReferee) -> None:
        begin_in_person(referee, figure)
        if follows:
            follows(referee)

    return effect


def cede(board: Board, ask: Ask) -> BoardEffect:
    """Let the other side begin, as whoever has the initiative may unless the
    scenario forbids it.
    """
    require_my_activation(board)
    state, side = board.state, board.my_side
    must_begin = board.scenario.must_go_first and board.play.turn == 1
    require(not (state.activated or state.has_ceded or must_begin) and ready(board, enemy_of(side)))
    require(board.play.initiative == side and board.me == board.lead_seat(side))

    def effect(referee: BoardReferee) -> None:
        state.acting, state.has_ceded = enemy_of(side), True
        referee.tell(FirstGoCeded(side))

    return effect


def active_figure(board: Board) -> Figure:
    """The figure that this seat is in the middle of activating."""
    board.require_phase("actions")
    active, figure = board.state.active, board.active
    require(active and active.seat == board.seat, MoveNotYourTurn())
    assert figure is not None
    return figure


def routes_for(
    board: Board, figure: Figure, start: str | None = None, until: Collection[str] = ()
) -> dict[str, Route]:
    """The easiest way to every square, however far, or at least to those that it looks `until`."""
    return board.ground.routes(start or board.square_of(figure), _held(board, figure), until)


def costs_for(board: Board, figure: Figure, squares: Collection[str]) -> dict[str, int]:
    """The movement points of the easiest way to each of these squares that has an open one."""
    found = board.ground.costs(board.square_of(figure), _held(board, figure), squares)
    return {square: found[square] for square in squares if square in found}


def _held(board: Board, figure: Figure) -> set[str]:
    return {board.square_of(each) for each in board.enemies_of(figure)}


def route_to(board: Board, figure: Figure, square: str) -> Route | None:
    """The easiest way to one square, however far."""
    return routes_for(board, figure, until=[square]).get(square)


def narrate(board: Board, ask: Ask) -> BoardEffect:
    figure, line = active_figure(board), ask.words("line", LONGEST_LINE)
    return lambda referee: referee.tell(Narrated(figure.tag, text=line))


def finish(board: Board, ask: Ask) -> BoardEffect:
    """End the activation.

    A test may still be open: the opponent answers it and then activates, in one visit.
    """
    figure = active_figure(board)
    require(not actions.is_under_way(board), BoardTestsFirst())
    require(not all_mechanics.figure_due_to_act(board), BoardSearchOrPlacementFirst())

    def effect(referee: BoardReferee) -> None:
        referee.tell(ActivationEnded(figure.tag))
        referee.end_activation()

    return effect
