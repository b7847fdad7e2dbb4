"""What a figure could do with its activation, the likeliest first.

All of it is worked out from one seat's view. `intending.py` carries an intention out.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from content.ad1666.squares import edge_name, edge_span
from rules.ad1666.board import approaches, attack_intentions, doors, goals
from rules.ad1666.fight import actions, conditions, odds, reach
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.board import Board
from rules.ad1666.model.figure_goal import FigureGoal, GoalKind
from rules.ad1666.model.ground import LOCKED
from rules.ad1666.model.intention import Intention
from rules.ad1666.model.play_state import Figure
from rules.core import asking
from rules.core.prompts import Action

# Besides holding, which is always offered.
_MOST_OFFERED = 5
_MOST_OF_A_KIND = {"shoot": 2, "charge": 2, "approach": 2}
# A shot that is less likely than this is not listed.
_LEAST_PERCENT = 10
# The appeal of getting to a goal in this activation, and of heading for it.
_APPEAL: dict[GoalKind, tuple[int, int]] = {
    "exit": (99, 88),
    "deed": (92, 58),
    "take": (92, 60),
    "visit": (75, 56),
    "stop": (50, 50),
    "escort": (32, 30),
}
# What a goal adds to an attack on its figure, and the appeal of staying in a melee or at a goal.
_MARKED, _FIGHTING_ON, _IN_PLACE = 15, 78, 60
# The shares of its appeal that an intention keeps as a bluff, out of a melee, or against Peace.
_FEINT, _LEAVING_A_MELEE, _ENDING_PEACE = 0.3, 0.8, 0.6


def deed_at(goal: FigureGoal) -> Action | None:
    match goal.kind:
        case "take":
            return Action("pick_up")
        case "exit":
            return Action("leave", {"way": goal.subject})
        case "deed":
            # A deed that is done to a figure asks for it under one of these names.
            return Action(goal.verb, {"listener": goal.subject, "target": goal.subject})
        case _:
            return None


def _leaving(board: Board, figure: Figure, goal: FigureGoal, deed: Action) -> Intention | None:
    """Walking to an exit with a movement point left, which takes a figure off the board."""
    budget, here = reach.budget_of(board, figure), board.square_of(figure)
    within = approaches.with_a_step_left(board, figure)
    squares = (each for each in goal.squares if each != here or budget.points())
    to = approaches.arrival(board, figure, squares, within)
    return Intention("goal", to, _APPEAL[goal.kind][0], deed, goal=goal) if to else None


def _has_question_left(board: Board, deed: Action) -> bool:
    """Whether a deed on the spot needs an answer, so that only its own button can make it."""
    move = all_mechanics.MOVES.get(deed.verb)
    return bool(move and asking.next_field(move.on_map, board, deed.answers))


def _doing(board: Board, figure: Figure, goal: FigureGoal, deed: Action) -> Intention | None:
    """Walking to a goal and doing its deed, if the actions allow and no enemy would hinder it."""
    move = all_mechanics.MOVES.get(deed.verb)
    size = actions.size_of(board, (move and move.cost(board.scenario)) or actions.PARTIAL)
    if actions.actions_left(board, figure) < size:
        return None
    here, zones = board.square_of(figure), reach.zones_of_control(board, figure)
    even_stunned = bool(move and move.suits_the_stunned(board.scenario))
    is_hindered = conditions.hindrance(board, figure, even_stunned=even_stunned)
    free = (at for at in goal.squares if not (is_hindered if at == here else at in zones))
    to = approaches.arrival(board, figure, free, reach.reach(board, figure, keeping=size))
    if to is None or (to == here and _has_question_left(board, deed)):
        return None
    chance = move.chance(board, figure, goal.subject) if move else None
    return Intention("goal", to, _APPEAL[goal.kind][0], deed, size, goal, chance=chance)


def _opening(
    board: Board, figure: Figure, square: str, door: str, appeal: float
) -> Intention | None:
    """Going to a square and working on the barred door there, if the actions allow."""
    if square == board.square_of(figure):
        is_able = actions.actions_left(board, figure) and not conditions.hindrance(board, figure)
    else:
        is_free = square not in reach.zones_of_control(board, figure)
        is_able = is_free and square in reach.reach(board, figure, keeping=1)
    how = doors.best_way_through(board, figure, edge_span(door)[0])
    deed = Action("door", {"door": door, "how": how})
    return Intention("door", square, appeal, deed, keeping=1) if is_able else None


def heading_for(
    board: Board, figure: Figure, far: Mapping[str, int], plain: Intention
) -> Intention | None:
    """The `plain` intention, with the square that takes it furthest or the door that bars it."""
    here = board.square_of(figure)
    to = approaches.step_toward(board, figure, far) or here
    # Of two goals of a kind, the nearer is the likelier.
    appeal = plain.appeal + 1 / (1 + far.get(here, 0))
    rest = approaches.way_on(board, to, far)
    door = next((edge_name(step.edge) for step in rest[:1] if step.way in LOCKED), None)
    if opening := door and _opening(board, figure, to, door, appeal):
        return opening
    points = sum(step.points for step in rest)
    return replace(plain, to=to, appeal=appeal, still_to_go=points) if to != here else None


def closing_on(board: Board, figure: Figure, enemy: Figure, appeal: float) -> Intention | None:
    """Charging an enemy, or else heading for it."""
    if enemy in conditions.opponents(board, figure):
        return None
    charge = attack_intentions.charge(board, figure, enemy)
    return charge or _approaching(board, figure, enemy, appeal)


def _approaching(board: Board, figure: Figure, enemy: Figure, appeal: float) -> Intention | None:
    here, around = board.square_of(figure), board.ground.beside(board.square_of(enemy))
    plain = Intention("approach", here, appeal, target=enemy)
    return heading_for(board, figure, reach.distances_to(board.ground, around), plain)


def pursuing(board: Board, figure: Figure, goal: FigureGoal) -> Intention | None:
    """The most that a figure can do for a goal now. None if it can get no nearer."""
    here, (arriving, heading) = board.square_of(figure), _APPEAL[goal.kind]
    if goal.kind == "stop":
        return closing_on(board, figure, board.figure[goal.subject], heading)
    deed = deed_at(goal)
    if deed and (doing := (_leaving if goal.kind == "exit" else _doing)(board, figure, goal, deed)):
        return doing
    if to := approaches.arrival(board, figure, goal.squares, reach.reach(board, figure)):
        return (
            Intention("goal", to, heading if deed else arriving, goal=goal) if to != here else None
        )
    far = reach.distances_to(board.ground, goal.squares)
    return heading_for(board, figure, far, Intention("goal", here, heading, goal=goal))


def nearest_enemies(board: Board, figure: Figure) -> list[Figure]:
    """The enemies by how far a figure has to walk to them. The Inconspicuous come last."""
    far = reach.distances_to(board.ground, [board.square_of(figure)])
    enemies = (each for each in board.enemies_of(figure) if each.can_act)
    return sorted(enemies, key=lambda f: (bool(f.marker), far.get(board.square_of(f), len(far))))


def holding(board: Board, figure: Figure, appeal: float = 0) -> Intention:
    return Intention("hold", board.square_of(figure), appeal)


def getting_up(board: Board, figure: Figure) -> Intention | None:
    if not (conditions.is_prone(board, figure) and actions.actions_left(board, figure)):
        return None
    appeal = 85 if conditions.is_engaged(board, figure) else 40
    return Intention("get_up", board.square_of(figure), appeal, Action("get_up"))


def _for_itself(board: Board, figure: Figure, wanted: list[FigureGoal]) -> Iterator[Intention]:
    """Getting up, leaving a melee, and staying."""
    here, is_engaged = board.square_of(figure), conditions.is_engaged(board, figure)
    if rising := getting_up(board, figure):
        yield rising
    if is_engaged and (to := approaches.way_out_of_melee(board, figure)):
        yield Intention("withdraw", to, 55 if figure.is_seriously_wounded else 25)
    is_there = any(goal.kind in ("visit", "escort") and here in goal.squares for goal in wanted)
    yield holding(board, figure, _FIGHTING_ON if is_engaged else _IN_PLACE if is_there else 0)


def _candidates(board: Board, figure: Figure) -> Iterator[Intention]:
    wanted, is_engaged = goals.goals(board, figure), conditions.is_engaged(board, figure)
    marked = {g.subject for g in wanted if g.kind == "stop" and not goals.is_feint(board, g)}
    for goal in wanted:
        if found := pursuing(board, figure, goal):
            bonus = _MARKED if found.kind == "charge" else 0
            share = _FEINT if goals.is_feint(board, goal) else 1
            yield replace(found, appeal=(found.appeal + bonus) * share)
    enemies = [] if is_engaged else nearest_enemies(board, figure)
    charges = attack_intentions.charges(board, figure, enemies[:3])
    shots = attack_intentions.shots(board, figure)
    for attack in filter(None, (*charges, *shots)):
        is_marked = attack.target and attack.target.id in marked
        yield replace(attack, appeal=attack.appeal + _MARKED) if is_marked else attack
    if enemies and not charges[0] and (closing := _approaching(board, figure, enemies[0], 35)):
        yield closing
    if reloading := attack_intentions.reloading(board, figure):
        yield reloading
    yield from _for_itself(board, figure, wanted)


def can_do_more_than_hold(board: Board, figure: Figure) -> bool:
    return any(each.kind != "hold" for each in _candidates(board, figure))


def every_intention(board: Board, figure: Figure) -> list[Intention]:
    """All that is worth considering for a figure on a drawn map, the likeliest first."""
    here, is_engaged = board.square_of(figure), conditions.is_engaged(board, figure)
    is_sneaking = board.play.in_peace and figure.side == "red"

    def appeal(intention: Intention) -> float:
        is_loud = is_sneaking and intention.kind in ("charge", "shoot")
        share = _LEAVING_A_MELEE if is_engaged and intention.to != here else 1
        return intention.appeal * (_ENDING_PEACE if is_loud else share)

    distinct: dict[str, Intention] = {}
    for intention in sorted(_candidates(board, figure), key=appeal, reverse=True):
        distinct.setdefault(intention.key, intention)
    return list(distinct.values())


def intentions(board: Board, figure: Figure) -> list[Intention]:
    """The few that can be chosen."""
    offered: list[Intention] = []
    for intention in every_intention(board, figure):
        others = [each for each in offered if each.kind != "hold"]
        alike = sum(each.kind == intention.kind for each in others)
        has_room = len(others) < _MOST_OFFERED and alike < _MOST_OF_A_KIND.get(intention.kind, 3)
        is_walk = intention.kind in ("goal", "approach") and not intention.deed
        is_repeat = is_walk and any(each.to == intention.to and not each.deed for each in others)
        if (has_room and not is_repeat) or intention.kind == "hold":
            offered.append(intention)
    return offered


def _is_long_shot(intention: Intention) -> bool:
    chance = intention.chance if intention.kind == "shoot" else None
    return chance is not None and odds.percent(chance) < _LEAST_PERCENT


def listed(board: Board, figure: Figure) -> list[Intention]:
    """Those that a panel lists. A long shot is left to the ordinary move."""
    return [each for each in intentions(board, figure) if not _is_long_shot(each)]
