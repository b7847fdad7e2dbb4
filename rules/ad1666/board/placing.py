"""Where the bot puts figures and terrain, in a quick start and as a player.

It reads no secret, so the squares say nothing of red's objective or of the true token.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import inf

from content.ad1666.map_schema import Terrain
from content.ad1666.scenario_schema import Side
from rules.ad1666.board import deployment
from rules.ad1666.board.casting import figure_worth
from rules.ad1666.board.goals import goals
from rules.ad1666.fight.reach import distances_to
from rules.ad1666.model.board import GUARD, Board
from rules.ad1666.model.ground import distance
from rules.ad1666.model.play_state import Figure, Secrets, enemy_of

# The best spots for terrain, among which chance chooses.
_GOOD_SPOTS = 4


def _starts(board: Board, side: Side) -> list[str]:
    return [*board.ground.marked(side), *board.ground.marked(f"{side}-hero")]


def _enemy_squares(board: Board, side: Side) -> list[str]:
    enemy = enemy_of(side)
    return [board.square_of(f) for f in board.placed if f.side == enemy] or _starts(board, enemy)


def _aims(board: Board, figure: Figure, square: str) -> list[str]:
    """The squares that a figure would head for from here, once play has begun."""
    state = replace(board.state, at=board.state.at | {figure.id: square})
    begun = Board(board.content, replace(board.play, stage="play", board=state), None, Secrets())
    found = goals(begun, figure)
    pressing = [each for each in found if each.kind != "escort"] or found
    first = [at for each in pressing if each.kind == pressing[0].kind for at in each.squares]
    return first or _enemy_squares(board, figure.side or "red")


def nearest(board: Board, squares: Sequence[str], aims: Iterable[str]) -> str:
    """Of these squares, the one with the shortest way to any of the aims."""
    far = distances_to(board.ground, aims)
    return min(squares, key=lambda each: far.get(each, inf))


def best_square(board: Board, figure: Figure, squares: Sequence[str]) -> str:
    """The square nearest a figure's goals: on guard if it may be, and not breaking the Peace."""
    guarded = [each for each in squares if each in board.ground.marked(GUARD)]
    squares = guarded or squares
    if board.scenario.peace and board.play.peace_ended is None and figure.side == "red":
        watchers = () if figure.marker else _enemy_squares(board, "red")
        squares = [s for s in squares if not any(board.sees(w, s) for w in watchers)] or squares
    return nearest(board, squares, _aims(board, figure, squares[0]))


def next_placing(board: Board, due: Sequence[Figure]) -> tuple[Figure, str]:
    """The figure to place and its square. Bearers have first choice, and then the strongest."""
    figure = max(due, key=lambda f: (bool(board.held_by(f)), figure_worth(board, f)))
    free = deployment.squares_for(board, figure)
    sure = [each for each in free if not deployment.doubt_about(board, figure, each)]
    return figure, best_square(board, figure, sure or free)


def good_spots(board: Board, side: Side, kind: Terrain) -> list[tuple[str, ...]]:
    """Where to lay terrain: blue across the straight way between the bands, and red clear of it."""
    own, enemy = _starts(board, side), _starts(board, enemy_of(side))

    def detour(spot: tuple[str, ...]) -> int:
        return sum(distance(spot[0], each) for each in (*own, *enemy))

    spots = deployment.terrain_spots(board, kind)
    return sorted(spots, key=detour, reverse=side == "red")[:_GOOD_SPOTS]
