"""Taking turns to activate a figure, and moving it."""

from content.ad1666.map_schema import Edge
from content.ad1666.scenario_schema import Side
from content.ad1666.squares import Point, edge_name, edge_span, point_of, sides_of
from rules.ad1666.board import sites
from rules.ad1666.board.board import Board, BoardReferee, Effect
from rules.ad1666.board.ground import DOORS, Route
from rules.ad1666.board.state import Activation, Trail
from rules.ad1666.reasons.board import (
    BoardActivated,
    BoardAsleep,
    BoardCardFirst,
    BoardFinishFirst,
    BoardNotYours,
    BoardTableFirst,
    BoardTestsFirst,
)
from rules.ad1666.scenario import consequences, searches
from rules.ad1666.scenario.situation import Figure, enemy_of
from rules.core.asking import Ask, require
from rules.core.reasons import MoveNotYourTurn
from rules.core.refusal import Reason

LONGEST_LINE = 300
_TRAILS_KEPT = 4
_GUARD_POINTS = {"walks": 2, "strays": 1}
# What can be done to each kind of door, and what that leaves.
DOOR_DEEDS: dict[Edge, dict[str, Edge]] = {
    "open-door": {"shut": "shut-door"},
    "shut-door": {"opened": "open-door"},
    "barred-door": {"unlocked": "open-door", "forced": "open-door"},
    "weakened-wall": {"forced": "broken-wall"},
}


def _is_awake(board: Board, figure: Figure) -> bool:
    peace = board.scenario.peace
    if not (peace and board.now.in_peace and figure.side == "blue"):
        return True
    return peace.awake in figure.roles or any(part.holds for part in board.parts(figure))


def ready(board: Board, side: Side) -> list[Figure]:
    fresh = (f for f in board.placed if f.side == side and f.id not in board.post.activated)
    return [figure for figure in fresh if figure.can_act and _is_awake(board, figure)]


def is_on_watch(board: Board, figure: Figure) -> bool:
    return figure in searches.guards_to_move(board)


def require_my_activation(board: Board) -> None:
    board.require_phase("actions")
    post = board.post
    require(post.active is None and post.acting == board.side, MoveNotYourTurn())
    require(not post.contests, BoardTestsFirst())
    require(not board.unplaced and not sites.search_due(board), BoardTableFirst())


def _ask_fresh(board: Board, ask: Ask) -> Figure:
    require_my_activation(board)

    def why_not(key: str) -> Reason | None:
        if (figure := board.figure.get(key)) is None:
            return None
        name = board.character(figure).name
        if fault := board.helpless(figure):
            return fault.reason
        if figure.side is None or board.controller(figure) != board.seat:
            return BoardNotYours(name=name)
        if figure.id in board.post.activated:
            return BoardActivated(name=name)
        return BoardAsleep(name=name)

    mine = (f.id for f in ready(board, board.my_side) if board.controller(f) == board.seat)
    return board.figure[ask.one("figure", mine, always=True, why_not=why_not)]


def begin(steward: BoardReferee, figure: Figure) -> Activation:
    post = steward.post
    post.active = Activation(figure.id, steward.me)
    post.activated.append(figure.id)
    post.trails = [trail for trail in post.trails if trail.figure != figure.id]
    steward.tell("activated", figure=figure, square=steward.square_of(figure))
    return post.active


def begin_in_person(steward: BoardReferee, figure: Figure) -> Activation:
    orders = steward.mine.orders
    orders.queue = [each for each in orders.queue if each.figure != figure.id]
    orders.cancelled = None
    return begin(steward, figure)


def end(steward: BoardReferee) -> None:
    post = steward.post
    if post.active and post.active.figure not in post.finished:
        post.finished.append(post.active.figure)
        steward.now.progress += 1
    post.active, post.acting = None, enemy_of(post.acting)
    steward.journal.post_table()


def activate(board: Board, ask: Ask) -> Effect:
    figure = _ask_fresh(board, ask)
    patrol = searches.patrol(board, ask) if is_on_watch(board, figure) else None

    def effect(steward: BoardReferee) -> None:
        activation = begin_in_person(steward, figure)
        if patrol:
            patrol(steward)
            does = steward.journal.events[-1].data["does"]
            activation.allowance = _GUARD_POINTS.get(does)
            if does == "strays":
                activation.seat = steward.voice_of(enemy_of(steward.my_side))
            elif does == "stands":
                end(steward)

    return effect


def cede(board: Board, ask: Ask) -> Effect:
    """Whoever has the initiative may let the other side begin, unless the scenario forbids it."""
    require_my_activation(board)
    post, side = board.post, board.my_side
    must_begin = board.scenario.must_go_first and board.now.turn == 1
    require(not (post.activated or post.has_ceded or must_begin) and ready(board, enemy_of(side)))
    require(board.now.initiative == side and board.me == board.voice_of(side))

    def effect(steward: BoardReferee) -> None:
        post.acting, post.has_ceded = enemy_of(side), True
        steward.tell("ceded", side=side)

    return effect


def in_hand(board: Board) -> Figure:
    """The figure that this seat is in the middle of activating."""
    board.require_phase("actions")
    active, figure = board.post.active, board.active
    require(active and active.seat == board.seat, MoveNotYourTurn())
    assert figure is not None
    return figure


def routes_for(board: Board, figure: Figure, start: str | None = None) -> dict[str, Route]:
    enemies = {board.square_of(each) for each in board.enemies_of(figure)}
    return board.ground.routes(start or board.square_of(figure), enemies)


def _set_edge(steward: BoardReferee, figure: Figure, edge: Point, became: Edge, how: str) -> None:
    steward.post.edges[edge_name(edge)] = became
    steward.tell("door", figure=figure, edge=edge_name(edge), became=became, how=how)
    if how == "forced" and figure.side == "red":
        consequences.end_peace(steward, "forced")
    if became != "shut-door":
        sites.look_through(steward, figure, sides_of(edge))


def _warn_of_peace(steward: BoardReferee, figure: Figure, route: Route | None) -> None:
    """Sight and routes are advice, so Peace is for the players to end."""
    peace, blues = steward.scenario.peace, [f for f in steward.placed if f.side == "blue"]
    assert peace is not None
    climbs = route and figure.side == "red" and "window" in dict(route.crossed)
    if climbs and "window" in peace.ends:
        steward.post.peace_in_doubt = True
        steward.tell("climbed_in", figure=figure)
    for red in (f for f in steward.placed if f.side == "red" and f.can_act and f.marker != "own"):
        # A marker that the scenario gave hides from those who are awake, and from nobody else.
        watchers = (blue for blue in blues if not (red.marker and _is_awake(steward, blue)))
        for blue in watchers:
            if steward.sees(steward.square_of(blue), steward.square_of(red)):
                steward.post.peace_in_doubt = True
                steward.tell("spotted", figure=red, other=blue)
                return


def leave_trail(steward: BoardReferee, figure: Figure, squares: list[str]) -> None:
    post = steward.post
    post.at[figure.id] = squares[-1]
    last = post.trails[-1] if post.trails else None
    if last and last.figure == figure.id and last.squares[-1] == squares[0]:
        last.squares += squares[1:]
    else:
        post.trails = [*post.trails[1 - _TRAILS_KEPT :], Trail(figure.id, squares)]


def walk(steward: BoardReferee, figure: Figure, to: str) -> None:
    """A shut door on the way is opened. Whatever else is in the way is only pointed out."""
    start, active = steward.square_of(figure), steward.post.active
    assert active is not None
    route = None if steward.ground.is_free else routes_for(steward, figure).get(to)
    is_open = route is not None and not route.is_locked
    leave_trail(steward, figure, list(route.squares) if route and is_open else [start, to])
    active.points += route.points if route and is_open else 0
    told = {"figure": figure, "start": start, "square": to}
    if route and is_open:
        crossed = [kind for kind, _ in route.crossed if kind not in DOORS]
        steward.tell("moved", points=route.points, crossed=crossed, **told)
        for edge in (edge for kind, edge in route.crossed if kind == "shut-door"):
            _set_edge(steward, figure, edge, "open-door", "opened")
    else:
        steward.tell("jumped", has_no_way=not steward.ground.is_free, **told)
    if active.allowance and active.points > active.allowance:
        steward.tell("overreached", count=active.allowance)
    if steward.now.in_peace and not steward.ground.is_free:
        _warn_of_peace(steward, figure, route)


def _ask_mover(board: Board, ask: Ask) -> Figure:
    """A typed move names its figure, and so begins the activation too."""
    if board.post.active is None and ask.has("figure"):
        figure = _ask_fresh(board, ask)
        name = board.character(figure).name
        require(not is_on_watch(board, figure), BoardCardFirst(name=name))
        return figure
    figure = in_hand(board)
    unfinished = BoardFinishFirst(name=board.character(figure).name)
    ask.one("figure", [figure.id], why_not=lambda _: unfinished)
    require(not sites.search_due(board), BoardTableFirst())
    return figure


def _ask_captives_squares(board: Board, ask: Ask, keeper: Figure, to: str) -> dict[str, str]:
    squares = {}
    for captive in (each for each in board.captives_of(keeper) if each.id in board.post.at):
        vacated, beside = (
            {board.square_of(keeper), board.square_of(captive)},
            board.ground.beside(to),
        )
        if room := [*board.free(beside), *sorted(vacated.intersection(beside))]:
            squares[captive.id] = board.ask_square(ask, "captive_square", room)
    return squares


def move(board: Board, ask: Ask) -> Effect:
    figure = _ask_mover(board, ask)
    # Typing the square that it stands on activates it in place.
    stay = [board.square_of(figure)] * (ask.has("to") and board.post.active is None)
    to = board.ask_square(ask, "to", board.free_anywhere + stay)
    led = {} if [to] == stay else _ask_captives_squares(board, ask, figure, to)
    line = ask.text("line", LONGEST_LINE).strip() if ask.has("line") else ""

    def effect(steward: BoardReferee) -> None:
        if steward.post.active is None:
            begin_in_person(steward, figure)
        # Before the walk, whose door may bring somebody on to the board.
        steward.post.at |= led
        if [to] != stay:
            walk(steward, figure, to)
        for key, square in led.items():
            steward.put(steward.figure[key], square)
        if line:
            steward.tell("narrated", figure=figure, text=line)

    return effect


def doors_near(board: Board, figure: Figure) -> list[str]:
    """Those that it stands by, or has passed in this activation."""
    trail = (each.squares for each in board.post.trails[-1:] if each.figure == figure.id)
    near = [point_of(square) for square in next(trail, [board.square_of(figure)])]
    return [
        edge_name((x, y))
        for (x, y), kind in board.ground.edges.items()
        if kind in DOORS and any(abs(x - 2 * u - 1) + abs(y - 2 * v - 1) <= 3 for u, v in near)
    ]


def use_door(board: Board, ask: Ask) -> Effect:
    figure = in_hand(board)
    (edge,) = edge_span(ask.one("door", doors_near(board, figure)))
    deeds = DOOR_DEEDS[board.ground.edges[edge]]
    how = ask.one("how", deeds, always=True)
    return lambda steward: _set_edge(steward, figure, edge, deeds[how], how)


def narrate(board: Board, ask: Ask) -> Effect:
    figure, line = in_hand(board), ask.words("line", LONGEST_LINE)
    return lambda steward: steward.tell("narrated", figure=figure, text=line)


def finish(board: Board, ask: Ask) -> Effect:
    """A test may still be open: the opponent answers it and then activates, in one visit."""
    figure = in_hand(board)
    require(not sites.search_due(board), BoardTableFirst())

    def effect(steward: BoardReferee) -> None:
        steward.tell("activation_ended", figure=figure)
        end(steward)

    return effect
