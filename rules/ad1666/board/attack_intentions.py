"""The intentions that attack: a charge, a shot from here or from a better square, and reloading."""

from collections.abc import Iterator, Mapping, Sequence

from rules.ad1666.board import approaches
from rules.ad1666.fight import actions, conditions, cover, melee, reach, shooting
from rules.ad1666.model.board import Board
from rules.ad1666.model.ground import distance
from rules.ad1666.model.intention import Intention
from rules.ad1666.model.play_state import Figure
from rules.core.prompts import Action

# Shots are looked for at only this many enemies, the nearest, to keep a panel quick.
_MOST_TARGETS = 4


def charges(board: Board, figure: Figure, enemies: Sequence[Figure]) -> list[Intention | None]:
    """For each enemy, the charge at it, if there is one."""
    within = reach.reach(board, figure, openly=True) if enemies else {}
    return [_charge(board, figure, enemy, within) for enemy in enemies]


def charge(board: Board, figure: Figure, enemy: Figure) -> Intention | None:
    return charges(board, figure, [enemy])[0]


def _charge(
    board: Board, figure: Figure, enemy: Figure, within: Mapping[str, reach.Reached]
) -> Intention | None:
    """Going into a melee with an enemy, by the square that is next to the fewest others."""
    here, around = board.square_of(figure), board.ground.beside(board.square_of(enemy))
    others = {board.square_of(each) for each in board.enemies_of(figure)}

    def cost(square: str) -> tuple[int, int, tuple[int, int, int]]:
        crowd = len(others.intersection(board.ground.beside(square)))
        return len(within[square].hurdles), crowd, approaches.effort(within[square])

    squares = (each for each in around if each in within)
    # An Inconspicuous figure that is there already has only to show itself.
    to = here if figure.marker and here in around else min(squares, key=cost, default=None)
    if to is None:
        return None
    chance = melee.chance(board, figure, enemy, len(conditions.opponents(board, enemy)))
    return Intention("charge", to, 30 + 45 * float(chance), target=enemy, chance=chance)


def _firing_square(board: Board, figure: Figure, target: Figure, squares: list[str]) -> str | None:
    """The square with the easiest shot at a target. Of equal ones, the farthest from it."""
    rules, there = board.content.fight_rules, board.square_of(target)
    longest = max(each.range for each in shooting.loaded_weapons(board, figure))
    spans = ((distance(square, there), square) for square in squares)
    ranked = sorted((rules.shot_difficulty(far), -far, at) for far, at in spans if far <= longest)
    best, least = None, None
    for difficulty, _, square in ranked:
        if least is not None and difficulty >= least:
            break
        if board.sees(square, there):
            needed = difficulty + (
                rules.cover if cover.has_cover(board, square, there, figure) else 0
            )
            if least is None or needed < least:
                best, least = square, needed
    return best


def _taking(board: Board, shot: shooting.Shot, square: str, keeping: int) -> Intention:
    return Intention(
        "shoot",
        square,
        30 + 45 * float(shot.chance),
        Action("shoot", {"shot": shot.key}),
        keeping,
        target=shot.target,
        chance=shot.chance,
        noise=board.content.fight_rules.firearm_noise if shot.weapon.kind == "firearm" else 0,
    )


def _best_by_target(
    board: Board, figure: Figure, square: str | None, only: Figure | None = None
) -> dict[str, shooting.Shot]:
    """Special ammunition is its player's to spend, so no intention uses it."""
    plain = (shot for shot in shooting.shots(board, figure, square, only) if not shot.ammunition)
    return {shot.target.id: shot for shot in reversed(list(plain))}


def shots(board: Board, figure: Figure, *, may_move: bool = True) -> Iterator[Intention]:
    """The shots from where a figure stands, and those after a move that are likelier to hit."""
    if not (actions.actions_left(board, figure) and shooting.loaded_weapons(board, figure)):
        return
    here, standing = board.square_of(figure), _best_by_target(board, figure, None)
    yield from (_taking(board, shot, here, 0) for shot in standing.values())
    within = reach.reach(board, figure, keeping=1) if may_move else {}
    zones = reach.zones_of_control(board, figure)
    squares = [at for at, way in within.items() if not way.hurdles and at not in zones]
    targets = shooting.targets(board, figure)
    targets.sort(key=lambda each: distance(here, board.square_of(each)))
    for target in targets[:_MOST_TARGETS]:
        square = _firing_square(board, figure, target, squares)
        shot = _best_by_target(board, figure, square, target).get(target.id) if square else None
        is_better = shot and (target.id not in standing or shot.chance > standing[target.id].chance)
        if square and shot and is_better:
            yield _taking(board, shot, square, 1)


def reloading(board: Board, figure: Figure) -> Intention | None:
    cost = shooting.reload_cost(board, figure)
    if not (cost and actions.can_afford(board, figure, cost)) or conditions.hindrance(
        board, figure
    ):
        return None
    return Intention("reload", board.square_of(figure), 45, Action("reload"))
