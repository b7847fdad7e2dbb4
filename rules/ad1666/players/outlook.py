"""How the game stands for one side: the score, the clock, and what each figure is worth."""

from dataclasses import replace
from functools import cached_property

from content.ad1666.fight_schema import WeaponCard
from rules.ad1666.board import goals
from rules.ad1666.fight import conditions, reach
from rules.ad1666.model.board import Board
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.figure_goal import FigureGoal
from rules.ad1666.model.play_state import Figure, enemy_of
from rules.ad1666.play import scoring
from rules.ad1666.players import fighting, paths, tasks
from rules.ad1666.players.fighting import Fighter
from rules.ad1666.players.paths import NO_WAY, Distances
from rules.ad1666.players.tasks import Task
from rules.ad1666.scenario.goals import FULL

# An errand with this many squares, such as the board's edge, is no place that can be blocked.
_A_PLACE = 20
# How near an enemy must be to stand in a task's way, or to threaten a friend who matters.
_IN_THE_WAY, _THREATENING = 2, 7
# How near an enemy must be to a place that is guarded. A barred door counts for most of it.
_APPROACHING = 11
# The stake in an enemy who could be taken captive, while another is easier to take.
_SECOND_CHOICE = 1.5
# A shot that would kill at this margin is not risked on somebody who is wanted alive.
_WIDE_MARGIN = 3
# About how many watch tokens a turn with some fighting takes.
_TOKENS_A_TURN = 2.5


class Outlook:
    """One seat's judgement of the board. Each part is worked out when it is first needed."""

    def __init__(self, board: Board, *, is_shrewd: bool) -> None:
        self.board, self.ground, self.at = board, board.ground, board.state.at
        # Without this it minds neither the clock nor danger, and heads nobody off.
        self.is_shrewd = is_shrewd
        self.side = board.my_side
        self.reckoner = fighting.reckoner(board.content)
        able = [each for each in board.placed if each.can_act]
        self.friends = [each for each in able if each.side == self.side]
        self.others = [each for each in able if each.side != self.side]
        self.enemies = [each for each in self.others if each.side]
        self._fighters: dict[str, Fighter] = {}
        self._worths: dict[str, float] = {}

    def fighter(self, figure: Figure) -> Fighter:
        if figure.id not in self._fighters:
            self._fighters[figure.id] = fighting.fighter(self.board, figure)
        return self._fighters[figure.id]

    def far_from(self, figure: Figure) -> Distances:
        return paths.distances(self.ground, (self.at[figure.id],))

    def stride(self, figure: Figure) -> int:
        """How far a figure can go in a whole activation."""
        moves = 1 if self.board.captives_of(figure) else self.board.content.fight_rules.actions
        return moves * reach.pace_of(self.board, figure)

    @cached_property
    def turns_left(self) -> float:
        """How many turns the game is likely to last, with this one."""
        play, turns = self.board.play, self.board.scenario.clock.turns
        return turns - play.turn + 1 if turns else (play.tokens or 0) / _TOKENS_A_TURN

    @cached_property
    def lead(self) -> float:
        """This side's lead if the game ended now, averaged over red's possible objectives."""
        board, known = self.board, self.board.known
        unknown = range(len(board.scenario.objectives) if known.objective is None else 0)
        guesses = [replace(known, objective=each) for each in unknown] or [known]
        contexts = (PlayContext(board.content, board.play, board.seat, each) for each in guesses)
        tie = {self.side: 0.5, enemy_of(self.side): -0.5, None: 0}
        return sum(
            score.total(self.side) - score.total(enemy_of(self.side)) + tie[score.wins_tie]
            for score in map(scoring.score, contexts)
        ) / len(guesses)

    @cached_property
    def _goals(self) -> dict[str, list[FigureGoal]]:
        return {each.id: goals.goals(self.board, each) for each in self.friends}

    @cached_property
    def errands(self) -> dict[str, list[Task]]:
        """What the scenario asks of each friend, apart from fighting."""
        board = self.board
        return {f.id: tasks.scenario_tasks(board, f, self._goals[f.id]) for f in self.friends}

    @cached_property
    def wanted_alive(self) -> list[Figure]:
        """The enemies whom this side would take captive."""
        board, rule = self.board, self.board.scenario.capture
        if not (rule and rule.by == self.side) or any(each.keeper for each in board.on_board):
            return []
        wanted = {
            goal.subject
            for friend in self.friends
            if goals.wants_captive(board, friend)
            for goal in self._goals[friend.id]
            if goal.kind == "stop" and goal.serves == (rule.role or "kidnap")
        }
        return [each for each in self.enemies if each.id in wanted]

    def _toughness(self, foe: Figure) -> float:
        """Roughly how many turns it would take to reach an enemy and beat it."""
        fighter, far = self.fighter(foe), self.far_from(foe)
        dealt = max(self.reckoner.melee(self.fighter(f), fighter, 2)[0] for f in self.friends)
        walks = (far.get(self.at[f.id], NO_WAY) / max(1, self.stride(f)) for f in self.friends)
        guards = sum(far.get(self.at[each.id], NO_WAY) <= _IN_THE_WAY for each in self.enemies)
        return 1 / (dealt + 0.1) + sum(walks) / len(self.friends) + guards / 2

    @cached_property
    def stakes(self) -> dict[str, float]:
        """The victory points that hang on a figure of either side, besides those for its death."""
        about = (g for each in self._goals.values() for g in each if g.kind in ("stop", "escort"))
        found = {
            key: tasks.stake_in(self.board, goal)
            for key, goal in {goal.subject: goal for goal in about}.items()
        }
        if wanted := self.wanted_alive:
            # One captive is enough, so the band goes for the easiest.
            easiest = min(wanted, key=self._toughness)
            found |= {each.id: _SECOND_CHOICE for each in wanted if each is not easiest}
        for key, errands in self.errands.items():
            for task in (each for each in errands if each.is_flight):
                found[key] = min(task.weight, FULL)
        return {key: stake for key, stake in found.items() if stake}

    @cached_property
    def _to_guard(self) -> dict[tuple[str, ...], float]:
        """The places where the enemy has something to do, with what hangs on each."""
        if not self.is_shrewd:
            return {}
        return {
            goal.squares: tasks.stake_in_place(self.board, goal)
            for foe in self.enemies
            for goal in goals.goals(self.board, foe)
            if goal.kind in ("deed", "take") and goal.verb != "steal"
        }

    @cached_property
    def nuisances(self) -> dict[str, float]:
        """How much each enemy is in an errand's way, or threatens a friend or a place."""
        places = {task.squares: task.weight for each in self.errands.values() for task in each}
        zones = [
            (paths.distances(self.ground, squares), _IN_THE_WAY, min(weight, FULL))
            for squares, weight in places.items()
            if len(squares) < _A_PLACE
        ]
        zones += [
            (paths.distances(self.ground, squares), _APPROACHING, weight)
            for squares, weight in self._to_guard.items()
            if squares not in places
        ]
        wards = (each for each in self.friends if each.id in self.stakes)
        zones += [(self.far_from(each), _THREATENING, self.stakes[each.id]) for each in wards]
        return {
            other.id: max(
                (
                    weight * (0.6 if far[at] <= 1 else 0.35)
                    for far, near, weight in zones
                    if far.get(at := self.at[other.id], NO_WAY) <= near
                ),
                default=0,
            )
            for other in self.others
        }

    def worth(self, figure: Figure) -> float:
        """What a figure's death would cost its side, or gain this one."""
        if figure.id not in self._worths:
            board = self.board
            points = 2 if board.character(figure).rank == "hero" else 1
            is_scored = figure.side and not any(part.worthless for part in board.parts(figure))
            own = points * (1.2 if is_scored and board.scenario.scores_kills else 0.4)
            more = self.stakes.get(figure.id, 0) + self.nuisances.get(figure.id, 0) / 2
            self._worths[figure.id] = (own if figure.side else 0) + more
        return self._worths[figure.id]

    @cached_property
    def caution(self) -> float:
        """How much a loss of its own counts against the same loss of the enemy's."""
        if not self.is_shrewd:
            return 0.5
        return 1 if self.lead > 0 and not self.is_pressed else 0.85

    @cached_property
    def is_pressed(self) -> bool:
        """Whether the scenario still has something for this side to do, which takes time."""
        has_quarry = any(each.id in self.stakes for each in self.others)
        errands = (task for each in self.errands.values() for task in each)
        is_attacker = self.lead <= 0 or not self.board.scenario.objectives or self.side == "red"
        return is_attacker and (has_quarry or any(errands))

    def exchange(self, friend: Figure, foe: Figure, friends: int) -> float:
        """What a melee is likely to gain. `friends` is below 0 where the foe has the support."""
        dealt, taken = self.reckoner.melee(self.fighter(friend), self.fighter(foe), friends)
        return dealt * self.worth(foe) - taken * self.worth(friend) * self.caution

    def shot_gain(self, needed: int, damage: int, foe: Figure) -> float:
        """What a shot that needs a card of this value is likely to gain."""
        victim = self.fighter(foe)
        if foe in self.wanted_alive and self.reckoner.hit(damage, _WIDE_MARGIN, victim) == 1:
            return -FULL
        return self.reckoner.shot(needed, damage, victim) * self.worth(foe)

    def noise_value(self, weapon: WeaponCard) -> float:
        """What it gains to spend the watch tokens that a shot does. They help whoever leads."""
        tokens, noise = self.board.play.tokens, self.board.content.fight_rules.firearm_noise
        if not (self.is_shrewd and tokens and noise and weapon.kind == "firearm"):
            return 0
        if tokens <= noise:
            return FULL if self.lead > 0 else -FULL
        if self.lead > 0 and not self.is_pressed:
            return 0.3 * noise
        return -noise * (10 if self.is_pressed else 2) / tokens

    @cached_property
    def is_sneaking(self) -> bool:
        """Whether Peace helps this side: it does red, unless red's reserves wait for its end."""
        waits = any(wave.after_peace and wave.side == "red" for wave in self.board.scenario.waves)
        return self.board.play.in_peace and self.side == "red" and not waits

    def way_to(self, figure: Figure, task: Task) -> int:
        return paths.distances(self.ground, task.squares).get(self.at[figure.id], NO_WAY)

    @cached_property
    def opponents(self) -> dict[str, list[Figure]]:
        """Whom each figure is in a melee with."""
        found: dict[str, list[Figure]] = {each.id: [] for each in (*self.friends, *self.others)}
        for friend in self.friends:
            around = self.ground.beside(self.at[friend.id])
            if any(self.at[other.id] in around for other in self.others):
                for foe in conditions.opponents(self.board, friend):
                    found[friend.id].append(foe)
                    found[foe.id].append(friend)
        return found
