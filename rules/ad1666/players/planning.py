"""The best next step of one figure's activation: a walk, a deed, a shot, or its end."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from content.ad1666.squares import edge_name
from rules.ad1666.board import approaches, doors, intentions
from rules.ad1666.fight import actions, cards, conditions, reach, shooting, stealth, totals
from rules.ad1666.fight.reach import Reached
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.ground import LOCKED
from rules.ad1666.model.play_state import Figure
from rules.ad1666.players import courses, fighting, paths
from rules.ad1666.players.duties import Duties
from rules.ad1666.players.positions import Positions
from rules.ad1666.players.tasks import Task
from rules.ad1666.players.why import Why
from rules.core.prompts import Action

# The shares of a task's weight that are gained by its deed, and by opening a door on its way.
_DEED, _DOOR = 0.5, 0.2
# What a step costs, so that nobody walks for nothing.
_EFFORT = 0.002
_RELOADING, _GETTING_UP, _A_TEST, _AMMUNITION = 0.2, 0.4, 0.12, 0.1
# What it costs to leave an enemy free to act.
_LETTING_GO = 0.25
# What it costs to go back on its tracks, so that two tasks do not pull it to and fro.
_TURNING_BACK = 0.6
# What ending Peace costs at first, and the turn by which waiting for a better moment is given up.
_PEACE, _PATIENCE = 2.0, 9
# Shots are looked for from only this many squares, the best otherwise.
_FIRING_SQUARES = 14


@dataclass(frozen=True, slots=True)
class Plan:
    """A walk, or else a deed on the spot. With neither, the activation ends."""

    value: float
    why: Why
    to: str | None = None
    deed: Action | None = None


class Planner:
    """Weighs all that a figure can still do in its activation."""

    def __init__(self, duties: Duties, figure: Figure) -> None:
        outlook = duties.outlook
        self.outlook, self.board, self.figure = outlook, outlook.board, figure
        self.task = duties.assigned.get(figure.id) or Task((), 0, Why.STAY)
        self.positions = Positions(duties, figure, self.task)
        self.here = outlook.at[figure.id]
        self.left = actions.actions_left(self.board, figure)
        self.within = reach.reach(self.board, figure)
        self.values = {at: self.positions.value(at) for at in (self.here, *self.within)}
        self.is_free = not conditions.hindrance(self.board, figure)

    def best(self) -> Plan:
        if self._can_leave_from(self.here):
            return Plan(self.task.weight, self.task.why, deed=self._leaving())
        plans = [self._staying(), *self._on_the_spot(), *self._walks()]
        return max(plans, key=lambda plan: plan.value)

    def _staying(self) -> Plan:
        is_engaged = self.outlook.opponents[self.figure.id]
        if self.figure.marker and self.positions.melee(self.here) > self._loudness:
            return Plan(self.values[self.here], Why.GOOD_MELEE, deed=Action("unmask"))
        return Plan(self.values[self.here], Why.FIGHT_ON if is_engaged else Why.STAY)

    @cached_property
    def _loudness(self) -> float:
        """What it costs to end Peace."""
        if not (self.outlook.is_sneaking and self.outlook.is_shrewd):
            return 0
        return _PEACE * max(0, 1 - self.board.play.turn / _PATIENCE)

    def _afterwards(self, spent: int) -> float:
        """The best that it can do with what is left after so many actions on the spot."""
        ways = self.within.items()
        near = (at for at, way in ways if way.actions <= self.left - spent and not way.hurdles)
        return max(self.values[at] for at in (self.here, *near))

    def _on_the_spot(self) -> Iterator[Plan]:
        board, figure, stay = self.board, self.figure, self.values[self.here]
        if not self.left:
            return
        if conditions.is_prone(board, figure):
            yield Plan(stay + _GETTING_UP, Why.GET_UP, deed=Action("get_up"))
        if not self.is_free:
            return
        if found := self._deed_at(self.here, self.left):
            yield Plan(self._afterwards(1) + found.value, found.why, deed=found.deed)
        if shot := self._best_shot():
            yield Plan(self._afterwards(1) + shot.value, shot.why, deed=shot.deed)
        cost = shooting.reload_cost(board, figure)
        if cost and self.outlook.enemies and actions.can_afford(board, figure, cost):
            value = self._afterwards(actions.size_of(board, cost)) + _RELOADING
            yield Plan(value, Why.RELOAD, deed=Action("reload"))

    def _best_shot(self) -> Plan | None:
        outlook, board, plans = self.outlook, self.board, []
        if not (self.positions.can_shoot and self.positions.shot(self.here)):
            return None
        for shot in shooting.shots(board, self.figure):
            loaded = shot.ammunition
            damage = shot.weapon.damage + (loaded.amount if loaded and not shot.terms else 0)
            bonus = fighting.marksmanship(board, self.figure, shot.weapon)
            needed = totals.added(shot.difficulty) - bonus - totals.added(shot.terms)
            value = outlook.shot_gain(needed, damage, shot.target) - (_AMMUNITION if loaded else 0)
            noise = outlook.noise_value(shot.weapon)
            why = Why.RUN_THE_CLOCK if noise > value else Why.GOOD_SHOT
            deed = Action("shoot", {"shot": shot.key})
            plans.append(Plan(value + noise - self._loudness, why, deed=deed))
        return max((p for p in plans if p.value > 0), key=lambda plan: plan.value, default=None)

    def _leaving(self) -> Action:
        assert self.task.goal is not None
        return Action("leave", {"way": self.task.goal.subject})

    @cached_property
    def _exits(self) -> set[str]:
        """The squares from which it can step off the board in this activation."""
        board, figure, goal = self.board, self.figure, self.task.goal
        if goal is None or goal.kind != "exit":
            return set()
        here = [self.here] if reach.budget_of(board, figure).points() else []
        return {*here, *approaches.with_a_step_left(board, figure)}.intersection(goal.squares)

    def _can_leave_from(self, square: str) -> bool:
        return square in self._exits

    @cached_property
    def _deeds(self) -> dict[str, tuple[Task, int]]:
        """By square, the weightiest errand that can be done there, and the actions it takes."""
        board, found = self.board, dict[str, tuple[Task, int]]()
        for task in sorted(self.outlook.errands[self.figure.id], key=lambda each: each.weight):
            if task.goal and task.goal.kind in ("deed", "take"):
                move = all_mechanics.MOVES.get(task.goal.verb)
                cost = (move and move.cost(board.scenario)) or actions.PARTIAL
                found |= dict.fromkeys(task.squares, (task, actions.size_of(board, cost)))
        return found

    @cached_property
    def _barred(self) -> set[str]:
        """The squares at a barred door."""
        steps = self.outlook.ground.steps
        return {at for at in self.values if any(step.way in LOCKED for step in steps[at])}

    def _deed_at(self, square: str, left: int) -> Plan | None:
        """The errand that it could do on a square, or the door that it could open."""
        task, size = self._deeds.get(square, (None, 0))
        if task and task.goal and size <= left:
            return Plan(_DEED * task.weight, task.why, deed=intentions.deed_at(task.goal))
        if square not in self._barred:
            return None
        barred = courses.barred_door_cost(self.outlook, self.figure)
        step = paths.next_step(self.outlook.ground, square, self.positions.far, barred)
        if step is None or step.way not in LOCKED:
            return None
        how = doors.best_way_through(self.board, self.figure, step.edge)
        value = _DOOR * self.task.weight - (self._loudness / 4 if how == "force" else 0)
        deed = Action("door", {"door": edge_name(step.edge), "how": how})
        return Plan(value, Why.OPEN_THE_WAY, deed=deed)

    @cached_property
    def _passing(self) -> float:
        """The chance of passing a test on the way, with a card from the hand if one will do."""
        board, rules = self.board, self.board.content.fight_rules
        agility = board.character(self.figure).attribute(rules.leaving_attribute)
        needed = rules.leaving_difficulty - agility
        if any(cards.value_of(board.content, card) >= needed for card in board.mine.hand):
            return 0.95
        return self.outlook.reckoner.reaching(needed)

    @cached_property
    def _watched(self) -> frozenset[str]:
        return stealth.watched_squares(self.board, self.figure) if self._loudness else frozenset()

    @cached_property
    def _trodden(self) -> set[str]:
        """The squares that it has passed in this activation."""
        if not actions.activation_of(self.board, self.figure).points or self.task.is_flight:
            return set()
        trails = self.board.state.trails
        return {at for each in trails if each.figure == self.figure.id for at in each.squares}

    def _letting_go(self, square: str) -> float:
        """What it costs to leave enemies who have yet to act, and so can shoot or follow."""
        outlook, figure = self.outlook, self.figure
        is_leaving = self.task.is_flight or self.task.why is Why.KEEP_THE_LEAD
        if not (outlook.is_shrewd and outlook.opponents[figure.id]) or is_leaving:
            return 0
        is_freeing = any(
            foe.id not in self.board.state.activated and not outlook.opponents[foe.id][1:]
            for foe in outlook.opponents[figure.id]
            if foe not in self.positions.foes_beside.get(square, ())
        )
        escaped = max(0, -self.positions.melee(self.here))
        return 2 * _A_TEST + (_LETTING_GO + escaped / 2 if is_freeing else 0)

    def _walk(self, square: str, way: Reached, gain: float, why: Why) -> Plan:
        value = self.values[square] + gain - _EFFORT * way.points
        if square in self._trodden and not gain:
            value -= _TURNING_BACK
        if self._loudness:
            route = way.route
            is_seen = not self._watched.isdisjoint(route.squares)
            is_loud = is_seen or self.positions.melee(square) or "window" in dict(route.crossed)
            value -= self._loudness if is_loud else 0
        if way.hurdles:
            odds = self._passing ** len(way.hurdles)
            value = odds * value + (1 - odds) * self.values[self.here] - _A_TEST
            value -= self._letting_go(square)
        return Plan(value, why, square)

    def _why_walk(self, square: str) -> Why:
        if square in self.positions.foes_beside and self.positions.melee(square) > 0:
            return Why.STOP_THEM if self.task.why is Why.STOP_THEM else Why.GOOD_MELEE
        return self.task.why if self.positions.progress(square) > 0 else Why.KEEP_SAFE

    def _walks(self) -> Iterator[Plan]:
        zones = () if self.figure.marker else self.positions.foes_beside
        firing = []
        for square, way in self.within.items():
            left = 0 if square in zones else self.left - way.actions
            if self._can_leave_from(square):
                # It is gone before anybody can fight it there.
                gain = 2 * self.task.weight - self.values[square]
                yield self._walk(square, way, gain, self.task.why)
            elif left and (found := self._deed_at(square, left)):
                yield self._walk(square, way, found.value, found.why)
            else:
                yield self._walk(square, way, 0, self._why_walk(square))
                firing += [square] if left and not way.hurdles else []
        if self.positions.can_shoot and not self._loudness:
            firing.sort(key=self.values.__getitem__, reverse=True)
            for square in firing[:_FIRING_SQUARES]:
                if gain := self.positions.shot(square):
                    yield self._walk(square, self.within[square], gain, Why.FIND_A_SHOT)
