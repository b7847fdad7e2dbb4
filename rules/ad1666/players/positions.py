"""What it is worth to a figure to end its activation on a square."""

from collections import Counter
from dataclasses import replace
from functools import cached_property

from content.ad1666.fight_schema import WeaponCard
from rules.ad1666.fight import conditions, cover, shooting
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.ground import distance
from rules.ad1666.model.play_state import Figure
from rules.ad1666.players import courses, fighting, hemming_in
from rules.ad1666.players.duties import Duties
from rules.ad1666.players.paths import NO_WAY, Distances
from rules.ad1666.players.tasks import Task
from rules.ad1666.players.why import Why

# What a movement point toward a task gains, for each point of the task's weight.
_PULL = 0.04
# The share of a task's weight that is gained by standing at its place.
_ARRIVAL = 0.12
# The share of the stake in an enemy that is gained by being the first to hold it in a melee.
_PINNING = 0.2
# What it costs to stand where a friend needs to.
_IN_A_FRIENDS_WAY = 1.0
_ALARM = 2.0
# How much each friend at its side lessens the danger to a figure.
_A_BODYGUARD = 0.4
# The turns that an escorted figure keeps in hand for mishaps.
_SPARE_TURNS = 2.5
# A place with no more squares than this is easily blocked.
_NARROW = 4


class Positions:
    """Judges squares for one figure and its task."""

    def __init__(self, duties: Duties, figure: Figure, task: Task) -> None:
        outlook, self._assigned = duties.outlook, duties.assigned
        self.outlook, self.board, self.figure, self.task = outlook, outlook.board, figure, task
        self.here = outlook.at[figure.id]
        self.far: Distances = courses.course(outlook, figure, task) if task.squares else {}
        unmasked = replace(figure, marker=None) if figure.marker else figure
        self.foes = [each for each in outlook.others if self.board.are_enemies(unmasked, each)]
        self._hemming = hemming_in.gains(outlook, figure)
        self._melees: dict[tuple[str, ...], float] = {}

    def value(self, square: str) -> float:
        return (
            self.progress(square)
            + self.melee(square)
            + self._hemming.get(square, 0)
            + self._spotting(square)
            - self._danger(square)
            - self._drawbacks.get(square, 0)
        )

    def progress(self, square: str) -> float:
        task = self.task
        if not self.far:
            return 0
        far = max(self.far.get(square, NO_WAY), task.slack)
        gained: float = max(self.far.get(self.here, NO_WAY), task.slack) - far
        if task.foe and self.outlook.is_shrewd and self.outlook.opponents[self.figure.id]:
            # It is of use where it is, and the enemy will have moved on before it gets there.
            gained /= 3
        if self._has_time:
            gained /= 4
        return task.weight * (_PULL * gained + (0 if far or task.foe else _ARRIVAL))

    @cached_property
    def _has_time(self) -> bool:
        """Whether it is the one being escorted, and the clock lets it wait for a clear way."""
        outlook, goal = self.outlook, self.board.scenario.goal
        if not (outlook.is_shrewd and self.task.is_flight and goal and goal.rule == "escort"):
            return False
        turns = outlook.way_to(self.figure, self.task) / max(1, outlook.stride(self.figure))
        return turns > 1 and turns + _SPARE_TURNS < outlook.turns_left

    def _spotting(self, square: str) -> float:
        """What a guard gains by catching sight of somebody, which ends Peace."""
        board = self.board
        if not (board.play.in_peace and any(part.patrols for part in board.parts(self.figure))):
            return 0
        seen = (board.sees(square, board.square_of(foe)) for foe in self.foes if not foe.marker)
        return _ALARM if any(seen) else 0

    @cached_property
    def foes_beside(self) -> dict[str, list[Figure]]:
        """For each square, the enemies that the figure would fight there."""
        found: dict[str, list[Figure]] = {}
        for foe in self.foes:
            is_hidden = foe.marker and (self.board.play.in_peace or not foe.side)
            if not (is_hidden or conditions.is_unconscious(self.board, foe)):
                for square in self.outlook.ground.beside(self.outlook.at[foe.id]):
                    found.setdefault(square, []).append(foe)
        return found

    def melee(self, square: str) -> float:
        """What the melee on a square is likely to gain. The Inconspicuous may decline it."""
        if not (foes := self.foes_beside.get(square)):
            return 0
        key = tuple(foe.id for foe in foes)
        if key not in self._melees:
            self._melees[key] = self._melee_with(foes)
        if self.outlook.is_shrewd and self.task.is_flight:
            # No melee is worth as much as getting on.
            return 0 if self.figure.marker else min(self._melees[key], 0)
        if not self.figure.marker:
            return self._melees[key]
        return max(self._melees[key], 0) if self.task.foe else 0

    def _helpers(self, foe: Figure) -> list[Figure]:
        """The friends that already fight an enemy, and nobody else."""
        opponents = self.outlook.opponents
        return [
            each
            for each in opponents[foe.id]
            if each is not self.figure and all(f is foe for f in opponents[each.id])
        ]

    def _melee_with(self, foes: list[Figure]) -> float:
        outlook, figure = self.outlook, self.figure
        free = [each for each in foes if not self._helpers(each)]
        if not free:
            return max(map(self._joining, foes))
        stakes = (outlook.stakes.get(f.id, 0) + outlook.nuisances[f.id] / 2 for f in free)
        pinning = 0 if figure.id in outlook.stakes else _PINNING * max(stakes)
        if free[1:]:
            return pinning + min(outlook.exchange(figure, foe, 1 - len(free)) for foe in free)
        foe = free[0]
        support = int(self._could_join(outlook.friends, figure, foe))
        if outlook.is_shrewd:
            support -= self._could_join(outlook.enemies, foe, foe)
        # Whoever could join in does so about half the time.
        return pinning + sum(outlook.exchange(figure, foe, each) for each in (0, support)) / 2

    def _joining(self, foe: Figure) -> float:
        """What one more figure adds to a melee that is under way."""
        outlook, helpers = self.outlook, self._helpers(foe)
        before = max(outlook.exchange(each, foe, len(helpers) - 1) for each in helpers)
        after = max(outlook.exchange(each, foe, len(helpers)) for each in (*helpers, self.figure))
        return after - before

    def _could_join(self, band: list[Figure], fighter: Figure, foe: Figure) -> bool:
        """Whether one of a band could still come to its fighter's aid, in a melee at a foe."""
        outlook, far = self.outlook, self.outlook.far_from(foe)
        return any(
            far.get(outlook.at[each.id], NO_WAY) <= outlook.stride(each)
            for each in band
            if each is not fighter and each.id not in self.board.state.activated
            if not outlook.opponents[each.id] and each.id not in outlook.stakes
        )

    @cached_property
    def _threats(self) -> list[tuple[Distances, int, float]]:
        """For a figure that must not be caught: where each enemy can get, and the harm it does."""
        outlook, figure = self.outlook, self.figure
        is_hiding = self.task.why is Why.KEEP_SAFE or self._has_time
        if not (outlook.is_shrewd and (is_hiding or self.task.is_flight)):
            return []
        found = []
        for foe in outlook.enemies:
            _, taken = outlook.reckoner.melee(outlook.fighter(figure), outlook.fighter(foe), 0)
            is_busy = any(each is not figure for each in outlook.opponents[foe.id])
            harm = (0.1 + taken) * outlook.worth(figure) * (0.6 if is_hiding else 0.3)
            harm *= 0.5 if is_busy else 1
            harm *= 0.5 if foe.id in self.board.state.activated else 1
            found.append((outlook.far_from(foe), outlook.stride(foe) + 1, harm))
        return found

    def _danger(self, square: str) -> float:
        total = 0.0
        for far, stride, harm in self._threats:
            away = far.get(square, NO_WAY)
            if away < 2 * stride:
                total += harm * ((0.5 if away <= stride else 0) + 0.5 - away / (4 * stride))
        return total and total / (1 + _A_BODYGUARD * self._company[square])

    @cached_property
    def _company(self) -> Counter[str]:
        """How many friends stand beside each square."""
        outlook = self.outlook
        posts = (outlook.at[each.id] for each in outlook.friends if each is not self.figure)
        return Counter(square for post in posts for square in outlook.ground.beside(post))

    @cached_property
    def _drawbacks(self) -> dict[str, float]:
        """The squares that a friend needs, and those that the scenario makes harmful."""
        outlook, figure = self.outlook, self.figure
        found = {
            square: _IN_A_FRIENDS_WAY
            for key, task in self._assigned.items()
            if key != figure.id and task.goal and len(task.squares) <= _NARROW
            for square in task.squares
            if square not in self.task.squares
        }
        for mechanic in all_mechanics.used_in(self.board.scenario):
            for square, share in mechanic.perils(self.board, figure).items():
                found[square] = share * (outlook.worth(figure) + 2)
        return found

    def shot(self, square: str) -> float:
        """What the best plain shot from a square is likely to gain, or 0 if there is none."""
        outlook, board, best = self.outlook, self.board, 0.0
        rules = board.content.fight_rules
        for foe, weapon, bonus, noise in self._aims:
            there = outlook.at[foe.id]
            if (far := distance(square, there)) > weapon.range:
                continue
            needed = rules.shot_difficulty(far) - bonus
            needed += rules.cover if outlook.opponents[foe.id] else 0
            if outlook.shot_gain(needed, weapon.damage, foe) + noise <= best:
                continue
            if board.sees(square, there):
                needed += rules.cover if cover.has_cover(board, square, there, self.figure) else 0
                best = max(best, outlook.shot_gain(needed, weapon.damage, foe) + noise)
        return best

    @cached_property
    def _aims(self) -> list[tuple[Figure, WeaponCard, int, float]]:
        """Each target and loaded weapon, with the shooter's bonus and what the noise is worth."""
        board, figure = self.board, self.figure
        if conditions.is_stunned(board, figure):
            return []
        return [
            (foe, weapon, bonus, self.outlook.noise_value(weapon))
            for weapon in shooting.loaded_weapons(board, figure)
            for bonus in [fighting.marksmanship(board, figure, weapon)]
            for foe in shooting.targets(board, figure)
        ]

    @property
    def can_shoot(self) -> bool:
        return bool(self._aims)
