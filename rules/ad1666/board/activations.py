"""Taking turns to activate a figure, and moving it."""

from content.ad1666.map_schema import Edge
from content.ad1666.scenario_schema import Side
from content.ad1666.squares import Point, edge_name, edge_span, point_of
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_events import (
    Activated,
    ActivationEnded,
    AllowanceExceeded,
    DoorAction,
    DoorChanged,
    FirstGoCeded,
    Jumped,
    Narrated,
    Spotted,
    Walked,
    WindowClimbed,
)
from rules.ad1666.model.board_state import Activation, Trail
from rules.ad1666.model.context import ask_option
from rules.ad1666.model.ground import DOORS, Route
from rules.ad1666.model.play_state import Figure, enemy_of
from rules.ad1666.reasons.board import (
    BoardActivationUnfinished,
    BoardAlreadyActivated,
    BoardFigureNotYours,
    BoardGuardMovesByCard,
    BoardInactiveInPeace,
    BoardSearchOrPlacementFirst,
    BoardTestsFirst,
)
from rules.ad1666.scenario import clock
from rules.core.asking import Ask, require
from rules.core.reasons import MoveNotYourTurn
from rules.core.refusal import Reason

LONGEST_LINE = 300
_TRAILS_KEPT = 4
# What can be done to each kind of door, and what that leaves.
DOOR_ACTIONS: dict[Edge, dict[DoorAction, Edge]] = {
    "open-door": {"shut": "shut-door"},
    "shut-door": {"opened": "open-door"},
    "barred-door": {"unlocked": "open-door", "forced": "open-door"},
    "weakened-wall": {"forced": "broken-wall"},
}


def _may_act(board: Board, figure: Figure) -> bool:
    """Whether a figure may act. During Peace only some of blue's may."""
    peace = board.scenario.peace
    if not (peace and board.play.in_peace and figure.side == "blue"):
        return True
    return peace.awake in figure.roles or any(part.holds for part in board.parts(figure))


def ready(board: Board, side: Side) -> list[Figure]:
    """A side's figures that can still be activated this turn."""
    fresh = (f for f in board.placed if f.side == side and f.id not in board.state.activated)
    return [figure for figure in fresh if figure.can_act and _may_act(board, figure)]


def require_my_activation(board: Board) -> None:
    board.require_phase("actions")
    state = board.state
    require(state.active is None and state.acting == board.side, MoveNotYourTurn())
    require(not state.tests, BoardTestsFirst())
    require(
        not board.unplaced and not all_mechanics.figure_due_to_act(board),
        BoardSearchOrPlacementFirst(),
    )


def _ask_ready_figure(board: Board, ask: Ask) -> Figure:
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
        return BoardInactiveInPeace(name=name)

    mine = (f.id for f in ready(board, board.my_side) if board.controller(f) == board.seat)
    return board.figure[ask.one("figure", mine, always=True, why_not=why_not)]


def begin(referee: BoardReferee, figure: Figure) -> None:
    state = referee.state
    state.active = Activation(figure.id, referee.me)
    state.activated.append(figure.id)
    state.trails = [trail for trail in state.trails if trail.figure != figure.id]
    referee.tell(Activated(figure.tag, square=referee.square_of(figure)))


def begin_in_person(referee: BoardReferee, figure: Figure) -> None:
    """Begin an activation that its player makes, and drop that figure's queued moves."""
    orders = referee.mine.orders
    orders.queue = [each for each in orders.queue if each.figure != figure.id]
    orders.cancelled = None
    begin(referee, figure)


def activate(board: Board, ask: Ask) -> BoardEffect:
    figure = _ask_ready_figure(board, ask)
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


def routes_for(board: Board, figure: Figure, start: str | None = None) -> dict[str, Route]:
    enemies = {board.square_of(each) for each in board.enemies_of(figure)}
    return board.ground.routes(start or board.square_of(figure), enemies)


def _set_edge(
    referee: BoardReferee, figure: Figure, edge: Point, became: Edge, how: DoorAction
) -> None:
    referee.state.edges[edge_name(edge)] = became
    referee.tell(DoorChanged(figure=figure.tag, edge=edge_name(edge), became=became, how=how))
    if how == "forced" and figure.side == "red":
        clock.end_peace(referee, "forced")
    if became != "shut-door":
        for mechanic in all_mechanics.used_in(referee.scenario):
            mechanic.door_opened(referee, figure, edge)


def _warn_of_peace(referee: BoardReferee, figure: Figure, route: Route | None) -> None:
    """Say so if by the map Peace has ended. Sight and routes are advice, so the players end it."""
    peace, blues = referee.scenario.peace, [f for f in referee.placed if f.side == "blue"]
    assert peace is not None
    climbs = route and figure.side == "red" and "window" in dict(route.crossed)
    if climbs and "window" in peace.ends:
        referee.state.peace_in_doubt = True
        referee.tell(WindowClimbed(figure.tag))
    for red in (f for f in referee.placed if f.side == "red" and f.can_act and f.marker != "own"):
        # A marker that the scenario gave hides from those who are awake, and from nobody else.
        watchers = (blue for blue in blues if not (red.marker and _may_act(referee, blue)))
        for blue in watchers:
            if referee.sees(referee.square_of(blue), referee.square_of(red)):
                referee.state.peace_in_doubt = True
                referee.tell(Spotted(figure=red.tag, other=blue.tag))
                return


def leave_trail(referee: BoardReferee, figure: Figure, squares: list[str]) -> None:
    state = referee.state
    state.at[figure.id] = squares[-1]
    last = state.trails[-1] if state.trails else None
    if last and last.figure == figure.id and last.squares[-1] == squares[0]:
        last.squares += squares[1:]
    else:
        state.trails = [*state.trails[1 - _TRAILS_KEPT :], Trail(figure.id, squares)]


def walk(referee: BoardReferee, figure: Figure, to: str) -> None:
    """Move the active figure to a square.

    A shut door on the way is opened. Whatever else is in the way is only pointed out.
    """
    start, active = referee.square_of(figure), referee.state.active
    assert active is not None
    route = None if referee.ground.is_photo else routes_for(referee, figure).get(to)
    is_open = route is not None and not route.is_locked
    leave_trail(referee, figure, list(route.squares) if route and is_open else [start, to])
    active.points += route.points if route and is_open else 0
    if route and is_open:
        crossed = tuple(kind for kind, _ in route.crossed if kind not in DOORS)
        referee.tell(
            Walked(figure.tag, start=start, square=to, points=route.points, crossed=crossed)
        )
        for edge in (edge for kind, edge in route.crossed if kind == "shut-door"):
            _set_edge(referee, figure, edge, "open-door", "opened")
    else:
        referee.tell(
            Jumped(figure.tag, start=start, square=to, has_no_way=not referee.ground.is_photo)
        )
    if active.allowance and active.points > active.allowance:
        referee.tell(AllowanceExceeded(active.allowance))
    if referee.play.in_peace and not referee.ground.is_photo:
        _warn_of_peace(referee, figure, route)


def _ask_mover(board: Board, ask: Ask) -> Figure:
    """The figure to move. A typed move names its figure, and so begins the activation too."""
    if board.state.active is None and ask.has("figure"):
        figure = _ask_ready_figure(board, ask)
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


def _ask_captives_squares(board: Board, ask: Ask, keeper: Figure, to: str) -> dict[str, str]:
    squares = {}
    for captive in (each for each in board.captives_of(keeper) if each.id in board.state.at):
        vacated, beside = (
            {board.square_of(keeper), board.square_of(captive)},
            board.ground.beside(to),
        )
        if room := [*board.free(beside), *sorted(vacated.intersection(beside))]:
            squares[captive.id] = board.ask_square(ask, "captive_square", room)
    return squares


def move(board: Board, ask: Ask) -> BoardEffect:
    figure = _ask_mover(board, ask)
    # Typing the square that it stands on activates it in place.
    stay = [board.square_of(figure)] if ask.has("to") and board.state.active is None else []
    to = board.ask_square(ask, "to", board.free_anywhere + stay)
    led = {} if [to] == stay else _ask_captives_squares(board, ask, figure, to)
    line = ask.text("line", LONGEST_LINE).strip() if ask.has("line") else ""

    def effect(referee: BoardReferee) -> None:
        if referee.state.active is None:
            begin_in_person(referee, figure)
        # Before the walk, whose door may bring somebody on to the board.
        referee.state.at |= led
        if [to] != stay:
            walk(referee, figure, to)
        for key, square in led.items():
            referee.put(referee.figure[key], square)
        if line:
            referee.tell(Narrated(figure.tag, text=line))

    return effect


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
    actions = DOOR_ACTIONS[board.ground.edges[edge]]
    how = ask_option(ask, "how", actions, always=True)
    return lambda referee: _set_edge(referee, figure, edge, actions[how], how)


def narrate(board: Board, ask: Ask) -> BoardEffect:
    figure, line = active_figure(board), ask.words("line", LONGEST_LINE)
    return lambda referee: referee.tell(Narrated(figure.tag, text=line))


def finish(board: Board, ask: Ask) -> BoardEffect:
    """End the activation.

    A test may still be open: the opponent answers it and then activates, in one visit.
    """
    figure = active_figure(board)
    require(not all_mechanics.figure_due_to_act(board), BoardSearchOrPlacementFirst())

    def effect(referee: BoardReferee) -> None:
        referee.tell(ActivationEnded(figure.tag))
        referee.end_activation()

    return effect


def push(board: Board, ask: Ask) -> BoardEffect:
    """Move a figure outside an activation: a retreat, a dodge, a neutral who bolts."""
    board.require_play(or_closing=True)
    figure = board.ask_among(ask, "figure", board.placed)
    start, to = board.square_of(figure), board.ask_square(ask, "to", board.free_anywhere)

    def effect(referee: BoardReferee) -> None:
        leave_trail(referee, figure, [start, to])
        referee.tell(Jumped(figure.tag, start=start, square=to, has_no_way=False))

    return effect
