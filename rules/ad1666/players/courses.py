"""The way that a figure takes to its task: round a crush, out of sight, or to head somebody off."""

from itertools import islice

from rules.ad1666.board import doors, goals
from rules.ad1666.fight import reach, stealth
from rules.ad1666.model.ground import LOCKED
from rules.ad1666.model.play_state import Figure
from rules.ad1666.players import paths
from rules.ad1666.players.outlook import Outlook
from rules.ad1666.players.paths import NO_WAY, Distances
from rules.ad1666.players.tasks import Task
from rules.ad1666.players.why import Why

# What a try at a barred door costs in movement points, and what a hand adds to its chance.
_A_TRY, _WITH_CARDS = 4, 0.12


def barred_door_cost(outlook: Outlook, figure: Figure) -> int:
    """What a barred door is likely to cost a figure. One who is too weak for it goes round."""
    board, rules = outlook.board, outlook.board.content.fight_rules
    edge = next((at for at, kind in outlook.ground.edges.items() if kind in LOCKED), None)
    if edge is None or not outlook.is_shrewd:
        return paths.BARRED_DOOR
    character = board.character(figure)
    skill = character.attribute(rules.picking_attribute) + character.lockpicking
    needed = {
        "force": rules.forcing_difficulty - character.attribute(rules.forcing_attribute),
        "pick": rules.picking_difficulty - skill,
    }.get(doors.best_way_through(board, figure, edge), 0)
    return round(_A_TRY / (outlook.reckoner.reaching(needed) + _WITH_CARDS))


def destination(outlook: Outlook, foe: Figure) -> Distances:
    """How far each square is from where an enemy is seen to be going. Empty if nowhere."""
    ends = (g.squares for g in goals.goals(outlook.board, foe) if g.kind in ("exit", "visit"))
    return paths.distances(outlook.ground, next(ends, ()))


def next_turn_at(outlook: Outlook, foe: Figure) -> str:
    """Where an enemy is likely to be after its next activation."""
    there = outlook.at[foe.id]
    way = paths.way_on(outlook.ground, there, destination(outlook, foe))
    return [there, *islice(way, 0 if outlook.opponents[foe.id] else outlook.stride(foe))][-1]


def _heading_off(outlook: Outlook, figure: Figure, foe: Figure) -> str:
    """The first square of a fleeing enemy's way that a figure can be at in time."""
    board, ground = outlook.board, outlook.ground
    there, mine, stride = outlook.at[foe.id], outlook.far_from(figure), outlook.stride(figure)
    if mine.get(there, NO_WAY) <= stride + 1 or outlook.opponents[foe.id]:
        return there
    if board.known.objective is not None:
        return there
    way = paths.way_on(ground, there, destination(outlook, foe))
    for steps, there in enumerate(way, 1):
        if mine.get(there, NO_WAY) / stride <= 1 + steps / outlook.stride(foe):
            break
    return there


def _ends(outlook: Outlook, figure: Figure, task: Task) -> tuple[str, ...]:
    if task.foe is None:
        return task.squares
    there = outlook.at[task.foe.id]
    if task.why is Why.STOP_THEM and outlook.is_shrewd:
        there = _heading_off(outlook, figure, task.foe)
    return tuple(sorted(outlook.ground.beside(there))) or (there,)


def course(outlook: Outlook, figure: Figure, task: Task) -> Distances:
    """How far each square is from where a task takes this figure."""
    board = outlook.board
    taken = {at for key, at in outlook.at.items() if key != figure.id}
    ends = _ends(outlook, figure, task)
    if task.goal or task.foe:
        ends = tuple(each for each in ends if each not in taken) or ends
    avoided = jammed = frozenset[str]()
    if outlook.is_shrewd:
        zones = reach.zones_of_control(board, figure)
        avoided = zones.difference(ends) if task.foe else zones
        # A move ends next to an enemy, so a friend who stands there cannot be passed either.
        jammed = frozenset(outlook.at[each.id] for each in outlook.enemies) | (zones & taken)
        if outlook.is_sneaking:
            avoided |= stealth.watched_squares(board, figure)
    captives = {outlook.at[each.id] for each in board.captives_of(figure)}
    if straight := bool(captives):
        # A keeper's one short move seldom gets it past anybody.
        jammed |= taken - captives
    barred = barred_door_cost(outlook, figure)
    return paths.distances(outlook.ground, ends, avoided, jammed, straight=straight, barred=barred)
