"""Choosing the square to walk to, on the way to a goal or away from a melee."""

from collections.abc import Iterable, Mapping

from rules.ad1666.fight import reach, stealth
from rules.ad1666.fight.reach import Reached
from rules.ad1666.model.board import Board
from rules.ad1666.model.ground import Step, distance
from rules.ad1666.model.play_state import Figure

# How many movement points of progress it is worth giving up to avoid a test, or a melee.
_TEST_AVOIDED, _MELEE_AVOIDED = 4, 3


def is_seen_on(board: Board, figure: Figure, way: Reached) -> bool:
    """Whether going this way would end Peace."""
    return any(stealth.seen_by(board, figure, square) for square in way.route.squares[1:])


def effort(way: Reached) -> tuple[int, int, int]:
    """For choosing between ways: the fewest tests, then actions, then movement points."""
    return len(way.hurdles), way.actions, way.points


def unseen_first(
    board: Board, figure: Figure, ranked: Iterable[str], within: Mapping[str, Reached]
) -> str | None:
    """The first of these squares that keeps the Peace, or else the first."""
    squares = list(ranked)
    quiet = (each for each in squares if not is_seen_on(board, figure, within[each]))
    return next(quiet, squares[0]) if squares else None


def arrival(
    board: Board, figure: Figure, squares: Iterable[str], within: Mapping[str, Reached]
) -> str | None:
    """The easiest of these squares to stand on in this activation, if it can reach any."""
    wanted = set(squares)
    if (here := board.square_of(figure)) in wanted:
        return here
    ranked = sorted((each for each in within if each in wanted), key=lambda s: effort(within[s]))
    return unseen_first(board, figure, ranked, within)


def with_a_step_left(board: Board, figure: Figure) -> dict[str, Reached]:
    """The squares that a figure can get to with a movement point to spare."""
    budget, zones = reach.budget_of(board, figure), reach.zones_of_control(board, figure)
    return {
        square: way
        for square, way in reach.reach(board, figure).items()
        if way.points < budget.points(way.actions - way.moves - budget.must_get_up)
        # Next to an enemy the move ends, so stepping off takes another.
        if square not in zones or (way.actions < budget.actions and way.moves < budget.most_moves)
    }


def step_toward(board: Board, figure: Figure, far: Mapping[str, int]) -> str | None:
    """The square in reach that best shortens a distance, if any does."""
    here, within = board.square_of(figure), reach.reach(board, figure)
    zones = reach.zones_of_control(board, figure)

    def cost(square: str) -> tuple[int, tuple[int, int, int]]:
        risks = _TEST_AVOIDED * len(within[square].hurdles) + _MELEE_AVOIDED * (square in zones)
        return far[square] + risks, effort(within[square])

    nearer = (each for each in within if here in far and far.get(each, far[here]) < far[here])
    return unseen_first(board, figure, sorted(nearer, key=cost), within)


def way_on(board: Board, square: str, far: Mapping[str, int]) -> list[Step]:
    """The steps from a square to the nearest of the squares that `far` is measured from."""
    ground, steps = board.ground, list[Step]()
    while far.get(square):
        steps.append(
            next(
                step
                for step in ground.steps[square]
                if step.to in far
                and (square, far[square] - far[step.to]) in ground.efforts_into[step.to]
            )
        )
        square = steps[-1].to
    return steps


def way_out_of_melee(board: Board, figure: Figure) -> str | None:
    """The square in reach that is farthest from the enemies, and in no melee."""
    within, zones = reach.reach(board, figure), reach.zones_of_control(board, figure)
    enemies = [board.square_of(each) for each in board.enemies_of(figure)]

    def safety(square: str) -> tuple[int, int]:
        return -len(within[square].hurdles), min(distance(square, each) for each in enemies)

    return max((each for each in within if each not in zones), key=safety, default=None)
