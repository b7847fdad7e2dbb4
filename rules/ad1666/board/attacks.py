"""The moves that begin a fight: a shot, reloading, and pairing the melees."""

from content.ad1666.scenario_schema import Side
from rules.ad1666.fight import actions, conditions, equipment, melee, shooting
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.ground import distance
from rules.ad1666.model.play_state import Figure
from rules.ad1666.reasons.fight import ShotOutOfRange, ShotOutOfSight, WeaponEmpty
from rules.core.asking import Ask, require


def shots_on_offer(board: Board, figure: Figure) -> dict[str, shooting.Shot]:
    """The shots that the rules allow and, where the players decide, those that they warn of."""
    offered = {shot.key: shot for shot in shooting.shots(board, figure)}
    if board.state.bot_decides:
        return offered
    doubtful = (
        shooting.aim(board, figure, target, weapon, ammunition)
        for weapon in shooting.guns_of(board, figure)
        for target in shooting.targets(board, figure)
        for ammunition in (None, *equipment.ammunition_for(board, figure, weapon))
    )
    return offered | {shot.key: shot for shot in doubtful}


def shoot(board: Board, ask: Ask) -> BoardEffect:
    figure = board.require_own_active_figure()
    offered = shots_on_offer(board, figure)
    require(offered)
    actions.require_action(board, ask, figure, actions.PARTIAL)
    conditions.require_free(board, ask, figure)
    shot = offered[ask.one("shot", offered, always=True)]
    weapon, here, there = shot.weapon, board.square_of(figure), board.square_of(shot.target)
    is_loaded = weapon in shooting.loaded_weapons(board, figure)
    board.limit(ask, is_loaded, WeaponEmpty(weapon=weapon.name))
    too_far = ShotOutOfRange(weapon=weapon.name, count=weapon.range)
    board.limit(ask, distance(here, there) <= weapon.range, too_far)
    unseen = ShotOutOfSight(name=board.character(shot.target).name)
    board.limit(ask, board.sees(here, there), unseen)
    return lambda referee: shooting.take(referee, figure, shot)


def reload(board: Board, ask: Ask) -> BoardEffect:
    figure = board.require_own_active_figure()
    cost = shooting.reload_cost(board, figure)
    require(cost)
    assert cost is not None
    actions.require_action(board, ask, figure, cost)
    conditions.require_free(board, ask, figure)
    return lambda referee: shooting.reload(referee, figure)


def pairing_side(board: Board) -> Side:
    """The side that pairs the melees: the one that activated last, which is here already."""
    last = (board.figure[key].side for key in reversed(board.state.activated))
    return next(filter(None, last), board.play.initiative or "red")


def pair_off(board: Board, ask: Ask) -> BoardEffect:
    """Pair every engaged figure, asking only where the choice makes a difference."""
    pairs, chosen = melee.engaged(board), list[melee.Pair]()
    own = 0 if pairing_side(board) == "red" else 1
    while pairs:
        options = melee.next_choice(board, pairs)
        if options[1:]:
            options.sort(key=lambda pair: -melee.chance(board, pair[own], pair[1 - own]))
        named = {f"{red.id}.{blue.id}": (red, blue) for red, blue in options}
        chosen.append(named[ask.one(f"pairing.{len(chosen)}", named)])
        pairs = melee.without(pairs, chosen[-1])

    def effect(referee: BoardReferee) -> None:
        referee.state.phase, referee.state.melees_are_named = "end", True
        melee.begin_all(referee, chosen)

    return effect


def name_melees(board: Board, ask: Ask) -> BoardEffect:
    board.require_phase("melee")
    require(board.side == pairing_side(board))
    return pair_off(board, ask)
