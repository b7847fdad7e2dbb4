"""Carrying out the active figure's move, with the tests on its way."""

from abc import abstractmethod
from itertools import pairwise

from content.ad1666.fight_schema import Attribute
from rules.ad1666.board import doors
from rules.ad1666.board.activations import route_to
from rules.ad1666.fight import actions, calling, conditions, forced_moves, reach, sneaking, stealth
from rules.ad1666.fight.reach import Hurdle, Reached
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.board import Board, BoardReferee
from rules.ad1666.model.board_events import AllowanceExceeded, Jumped, Walked
from rules.ad1666.model.board_state import CardTest
from rules.ad1666.model.ground import DOORS, Route
from rules.ad1666.model.movement_events import MoveStopped
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.sums import Outcome

# The book's difficulty for running under a clouded moon.
RUNNING_IN_THE_DARK = 7
_KEEPING = "keeping"


def _pay(referee: BoardReferee, figure: Figure, points: int, others: int) -> None:
    """Spend the moves that so many points take, and so many other actions."""
    active, budget = referee.state.active, reach.budget_of(referee, figure)
    assert active is not None
    moves = budget.moves_for(points)
    active.points, active.moves = active.points + points, active.moves + moves
    active.actions += moves + others
    active.spare_points = budget.spare_points + moves * budget.pace - points


def _lead_captive(referee: BoardReferee, keeper: Figure, route: Route) -> None:
    active = referee.state.active
    assert active is not None
    forced_moves.bring_captives(referee, keeper, route, active.captive_to)
    active.captive_to = None


def _follow(referee: BoardReferee, figure: Figure, route: Route) -> None:
    start, end = route.squares[0], route.squares[-1]
    referee.leave_trail(figure, list(route.squares))
    crossed = tuple(kind for kind, _ in route.crossed if kind not in DOORS)
    referee.tell(Walked(figure.tag, start=start, square=end, points=route.points, crossed=crossed))
    _lead_captive(referee, figure, route)
    for edge in (edge for kind, edge in route.crossed if kind == "shut-door"):
        doors.change_door(referee, figure, edge, "opened")
    stealth.watch_route(referee, figure, route)


def _arrive(referee: BoardReferee, figure: Figure, reached: Reached) -> None:
    _pay(referee, figure, reached.points, reached.actions - reached.moves)
    conditions.end(referee, figure, conditions.PRONE)
    _follow(referee, figure, reached.route)
    stealth.challenge(referee, figure)
    active = referee.state.active
    if active and reached.route.squares[-1] in reach.zones_of_control(referee, figure):
        active.spare_points = 0
    sneaking.sneak_along(referee, figure, reached.route.squares[1:])


def _overreach(referee: BoardReferee, figure: Figure, to: str) -> None:
    """Move past the limits, or on a photo. What is in the way is only pointed out."""
    start, active, is_photo = (
        referee.square_of(figure),
        referee.state.active,
        referee.ground.is_photo,
    )
    assert active is not None
    route = None if is_photo else route_to(referee, figure, to)
    if route and not route.is_locked:
        _pay(referee, figure, route.points, 0)
        _follow(referee, figure, route)
        stealth.try_window(referee, figure, route)
    else:
        referee.leave_trail(figure, [start, to])
        referee.tell(Jumped(figure.tag, start=start, square=to, has_no_way=not is_photo))
        leap = Route((start, to), 0, ())
        _lead_captive(referee, figure, leap)
        stealth.watch_route(referee, figure, leap)
    if active.allowance and active.points > active.allowance:
        referee.tell(AllowanceExceeded(active.allowance))


class _HurdleTest(calling.TestRule):
    """A test on the way. Passing it goes on with the move.

    Failing it cuts the move short and costs at least an action, and a fumble is a fall.
    """

    @abstractmethod
    def difficulty(self, board: Board) -> int: ...

    def squares_before(self, board: Board, figure: Figure, route: Route) -> tuple[str, ...]:
        """The squares of a route that the figure gets to even if it fails."""
        return ()

    def apply(self, referee: BoardReferee, test: CardTest, outcome: Outcome) -> None:
        figure, keeping = calling.tester(referee, test), int(test.subject[_KEEPING])
        reached = reach.reach(referee, figure, keeping=keeping).get(test.subject[actions.HEADING])
        # A correction may have changed the board since the test was called.
        if reached is None or figure is not referee.active:
            return
        if outcome.passed:
            order = list(HURDLES)
            taken = next(n for n, hurdle in enumerate(order) if HURDLES[hurdle] is self)
            ahead = [each for each in reached.hurdles if order.index(each) > taken]
            _go_on(referee, figure, reached, ahead, keeping)
            return
        self._stop_short(referee, figure, reached)
        if outcome.fumbled:
            conditions.knock_down(referee, figure)

    def _stop_short(self, referee: BoardReferee, figure: Figure, reached: Reached) -> None:
        active, within = referee.state.active, reach.reach(referee, figure)
        assert active is not None
        spent = active.actions
        before = (within.get(at) for at in self.squares_before(referee, figure, reached.route))
        if sure := [each for each in before if each and set(each.hurdles) <= {"leave"}]:
            _arrive(referee, figure, sure[-1])
        active.actions, active.spare_points = max(active.actions, spent + 1), 0
        referee.tell(MoveStopped(figure.tag, square=referee.square_of(figure)))


class _Leaving(_HurdleTest):
    name = purpose = "leaving"

    def attribute(self, board: Board) -> Attribute:
        return board.content.fight_rules.leaving_attribute

    def difficulty(self, board: Board) -> int:
        return board.content.fight_rules.leaving_difficulty


class _Climbing(_HurdleTest):
    name = purpose = "climbing"

    def attribute(self, board: Board) -> Attribute:
        return board.content.fight_rules.climbing_attribute

    def difficulty(self, board: Board) -> int:
        return board.content.fight_rules.climbing_difficulty

    def squares_before(self, board: Board, figure: Figure, route: Route) -> tuple[str, ...]:
        climb = next(
            place
            for place, (at, to) in enumerate(pairwise(route.squares))
            if any(step.to == to and step.is_climb for step in board.ground.steps[at])
        )
        return route.squares[1 : climb + 1]


class _Running(_HurdleTest):
    name = purpose = "running"

    def attribute(self, board: Board) -> Attribute:
        return board.content.fight_rules.climbing_attribute

    def difficulty(self, board: Board) -> int:
        return RUNNING_IN_THE_DARK

    def squares_before(self, board: Board, figure: Figure, route: Route) -> tuple[str, ...]:
        return route.squares[1:]

    def _stop_short(self, referee: BoardReferee, figure: Figure, reached: Reached) -> None:
        assert referee.state.active is not None
        spent = referee.state.active.actions
        super()._stop_short(referee, figure, reached)
        referee.state.active.actions = spent + reached.actions


HURDLES: dict[Hurdle, _HurdleTest] = {"leave": _Leaving(), "climb": _Climbing(), "run": _Running()}


def _go_on(
    referee: BoardReferee, figure: Figure, reached: Reached, ahead: list[Hurdle], keeping: int
) -> None:
    """Call the next test on the way, or make the move if none is left."""
    if not ahead:
        _arrive(referee, figure, reached)
        return
    if ahead[0] == "climb":
        stealth.try_window(referee, figure, reached.route)
    rule = HURDLES[ahead[0]]
    subject = {actions.HEADING: reached.route.squares[-1], _KEEPING: str(keeping)}
    calling.call_test(referee, rule, figure, difficulty=rule.difficulty(referee), subject=subject)


def _first_unexplored(board: Board, route: Route) -> str | None:
    """The free square, short of its end, on which a route enters a room that hides something."""
    mechanics = all_mechanics.used_in(board.scenario)
    unexplored = {square for each in mechanics for square in each.unexplored_squares(board)}
    if route.squares[0] in unexplored:
        return None
    return next(iter(board.free(at for at in route.squares[1:-1] if at in unexplored)), None)


def _walk_through(referee: BoardReferee, figure: Figure, entry: str, to: str, keeping: int) -> None:
    """Step into an unexplored room, and go on only if nobody is found and nothing is asked."""
    present = len(referee.on_board)
    walk(referee, figure, entry, keeping=keeping)
    if referee.square_of(figure) != entry:
        return
    for mechanic in all_mechanics.used_in(referee.scenario):
        mechanic.react_to_positions(referee)
    is_held_up = actions.is_being_tested(referee, figure) or all_mechanics.figure_due_to_act(
        referee
    )
    is_clear = len(referee.on_board) == present and not is_held_up
    if is_clear and to in reach.reach(referee, figure, keeping=keeping):
        walk(referee, figure, to, keeping=keeping)
    else:
        referee.tell(MoveStopped(figure.tag, square=entry))


def walk(referee: BoardReferee, figure: Figure, to: str, *, keeping: int = 0) -> None:
    """Move the active figure to a square, and spend what that takes.

    It goes by the route that `reach.reach` gives for the same `keeping`. It gets up first, opens
    the doors on its way and brings its captive. If the way needs a test, that is called, and the
    move is made when it passes. Where the bot decides, it only goes toward a square that is out
    of reach. A room that hides something is explored on the first step into it.
    """
    within = {} if referee.ground.is_photo else reach.reach(referee, figure, keeping=keeping)
    route = within[to].route if to in within else None
    if route is None and not (referee.state.bot_decides or referee.ground.is_photo):
        route = route_to(referee, figure, to)
    if entry := route and not route.is_locked and _first_unexplored(referee, route):
        _walk_through(referee, figure, entry, to, keeping)
    elif to in within:
        _go_on(referee, figure, within[to], list(within[to].hurdles), keeping)
    elif not referee.state.bot_decides:
        _overreach(referee, figure, to)
    elif (nearest := reach.nearest_to(referee, figure, to)) != referee.square_of(figure):
        walk(referee, figure, nearest)
