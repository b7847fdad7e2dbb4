"""Whether a map can carry a scenario: room for everybody, and a way to everything in time."""

from collections import Counter

from content.ad1666.archenemy_schema import ArchenemyScenario
from content.ad1666.map_schema import Map
from content.ad1666.scenario_schema import Scenario, Side
from content.ad1666.schema import Ad1666Content
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.mechanics.base import Extent, Mark, Need
from rules.ad1666.model.ground import BLOCKED, Ground, ground_of
from rules.ad1666.model.play_state import SIDES
from rules.ad1666.reasons.board import (
    MapMarkBlocked,
    MapMarkTooFar,
    MapMarkUnreachable,
    MapSquareOutsideRoom,
    MapTooFewSquares,
    MapTooManySquares,
    MapUnknownMark,
    MapWrongSquareCount,
)
from rules.core.reasons import NameUnknown
from rules.core.refusal import Reason

# House: the movement points that a figure is taken to have in a turn.
PACE = 4
_LARGEST_ROOM = 40
_STARTS = ("{side}", "{side}-hero", "either")
_OPTIONAL = ("red-one", "blue-one", "lockpick", "inconspicuous", "passage-a", "passage-b")
_MARKS = {
    "market": Mark("market", Extent.AREA),
    "document": Mark("document", is_counted=True),
} | all_mechanics.MARKS
_MOST_OF_A_COUNT = 8


def _mark(name: str) -> Mark:
    return _MARKS.get(name) or Mark(name)


def _mechanics_need(scenario: Scenario) -> list[Need]:
    return [need for each in all_mechanics.used_in(scenario) for need in each.map_needs(scenario)]


def _largest_band(content: Ad1666Content, scenario: Scenario, side: Side) -> dict[str, int]:
    if isinstance(scenario, ArchenemyScenario):
        team, each = scenario.largest_team, scenario.mini_band
        if side == "blue":
            return {"heroes": team * each.heroes, "commoners": team * each.commoners}
        # One more commoner, if a hero is traded for one.
        return {"heroes": team - 1, "commoners": team + scenario.more_commoners + 1}
    if scenario.slots is None:
        return {"heroes": max(faction.max_size for faction in content.factions)}
    slots = scenario.slots[side]
    return {"heroes": slots.heroes, "commoners": max((slots.commoners, *scenario.agreed_commoners))}


def figures_at_start(content: Ad1666Content, scenario: Scenario, side: Side) -> int:
    """The most that a side places by choice."""
    band, waiting = _largest_band(content, scenario, side), scenario.reserves.get(side)
    if waiting != "anyone":
        return sum(count for who, count in band.items() if who != waiting)
    picks = [pick for pick in scenario.picks if pick.side == side]
    if any(pick.half for pick in picks):
        return sum(band.values()) // 2
    return sum(pick.least for pick in picks)


def marks_needed(scenario: Scenario) -> dict[str, int]:
    """Each mark with the fewest squares that will do, starting squares aside."""
    needed = Counter(scenario.neutrals)
    for side, keys in scenario.joins.items():
        if scenario.every_copy_joins != side and scenario.draftless != side:
            needed.update(keys)
    for role, part in scenario.parts.items():
        if part.place == "hidden":
            needed[role] = 0
    for need in _mechanics_need(scenario):
        needed[need.mark] = need.count
    ways = {*scenario.ways, *(way for part in scenario.parts.values() for way in part.ways or ())}
    is_archenemy = isinstance(scenario, ArchenemyScenario)
    entries = {wave.side for wave in scenario.waves} | ({"red"} if is_archenemy else set())
    needed.update(f"{side}-entry" for side in sorted(entries))
    needed.update(items.kind for items in scenario.items if items.place == "ground")
    needed["exit"], needed["doors"] = int("marked" in ways), int("doors" in ways)
    needed["market"] = 4 * len(scenario.deployment.terrain)
    return dict(+needed)


def marks_known(scenario: Scenario) -> set[str]:
    starts = (each.format(side=side) for each in _STARTS for side in SIDES)
    return {*marks_needed(scenario), *starts, *_OPTIONAL, *scenario.parts, *scenario.cast}


def _starts(ground: Ground, scenario: Scenario, side: Side) -> list[str]:
    own = (pick.role for pick in scenario.picks if pick.side == side and not pick.neutral)
    marks = (*(each.format(side=side) for each in _STARTS), *own)
    return list(dict.fromkeys(square for mark in marks for square in ground.marked(mark)))


def _mark_faults(ground: Ground, scenario: Scenario, others: set[str]) -> list[Reason]:
    marks = ground.plan.marks
    found: list[Reason] = []
    for mark, squares in marks.items():
        blocked = [each for each in squares if ground.terrain[each] in BLOCKED]
        if mark not in others:
            found.append(MapUnknownMark(mark=mark, names=sorted(marks_known(scenario))))
        elif blocked and _mark(mark).extent is Extent.SQUARE:
            found.append(MapMarkBlocked(mark=mark, square=blocked[0]))
        elif mark.startswith("passage-") and len(squares) != 2:
            found.append(MapWrongSquareCount(mark=mark, count=2))
        elif _mark(mark).is_counted and len(squares) > _MOST_OF_A_COUNT:
            found.append(MapTooManySquares(mark=mark, count=_MOST_OF_A_COUNT))
    needs = _mechanics_need(scenario)
    exact = {need.mark for need in needs if need.is_exact}
    for mark, count in marks_needed(scenario).items():
        has, is_exact = len(marks.get(mark, ())), mark in exact
        if has < count or (is_exact and has > count):
            found.append(
                MapWrongSquareCount(mark=mark, count=count)
                if is_exact
                else MapTooFewSquares(mark=mark, count=count)
            )
    rooms = (square for need in needs if need.in_room for square in ground.marked(need.mark))
    return found + [
        MapSquareOutsideRoom(square=each)
        for each in rooms
        if len(ground.room(each)) > _LARGEST_ROOM
    ]


def _points_to(ground: Ground, start: str, mark: str) -> dict[str, int | None]:
    routes = ground.routes(start)
    if _mark(mark).extent is not Extent.OBJECT:
        return {s: routes[s].points if s in routes else None for s in ground.marked(mark)}
    return {
        thing: min((r.points for s, r in routes.items() if ground.touches(s, thing)), default=None)
        for thing in ground.marked(mark)
    }


def _way_faults(ground: Ground, scenario: Scenario) -> list[Reason]:
    """Find a mark that a side cannot get to, or cannot get to within the scenario's turns."""
    found: list[Reason] = []
    marks = [mark for mark in ground.plan.marks if _mark(mark).extent is not Extent.AREA]
    for side in SIDES:
        start = _starts(ground, scenario, side)[0]
        for mark in marks:
            if cut_off := [s for s, n in _points_to(ground, start, mark).items() if n is None]:
                found.append(MapMarkUnreachable(mark=mark, square=cut_off[0], start=start))
    if found or not (turns := scenario.clock.turns):
        return found[:1]
    goal = scenario.goal
    if goal and goal.rule == "escort":
        journeys = [(start, "doors", turns) for start in ground.marked(goal.subject)]
    elif goal and goal.rule == "chase":
        # In the last turn an escape is worth less.
        journeys = [(start, "exit", turns - 1) for start in _starts(ground, scenario, "blue")]
    else:
        wanted = (mark for mark in marks if mark in marks_needed(scenario))
        journeys = [
            (ground.marked("red")[0], mark, turns) for mark in wanted if ground.marked("red")
        ]
    for start, mark, time in journeys:
        # One more point takes the last step: off the board, or the action on the square.
        points = min(n or 0 for n in _points_to(ground, start, mark).values()) + 1
        if points > time * PACE:
            return [MapMarkTooFar(mark=mark, start=start, points=points, turns=time, pace=PACE)]
    return []


def faults(content: Ad1666Content, board: Map) -> list[Reason]:
    """Why a map cannot carry its scenarios. A photo has no faults, since nothing is known of it."""
    if unknown := [key for key in board.scenarios if key not in content.every_scenario]:
        return [NameUnknown(typed=unknown[0], names=list(content.every_scenario))]
    ground, found = ground_of(board.plan), list[Reason]()
    scenarios = [] if ground.is_photo else [content.every_scenario[key] for key in board.scenarios]
    known = {mark for scenario in scenarios for mark in marks_known(scenario)}
    for scenario in scenarios:
        found += _mark_faults(ground, scenario, known)
        for side in SIDES:
            needed = figures_at_start(content, scenario, side)
            if len(_starts(ground, scenario, side)) < needed:
                found.append(MapTooFewSquares(mark=side, count=needed))
        found += [] if found else _way_faults(ground, scenario)
    return [each for place, each in enumerate(found) if each not in found[:place]]
