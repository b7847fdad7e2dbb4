"""Which of its tasks each figure of a band takes on."""

from collections import Counter
from dataclasses import replace
from functools import cached_property

from rules.ad1666.board import goals
from rules.ad1666.fight import conditions
from rules.ad1666.model.play_state import Figure
from rules.ad1666.play import reports
from rules.ad1666.players.outlook import Outlook
from rules.ad1666.players.tasks import Task
from rules.ad1666.players.why import Why
from rules.ad1666.scenario.goals import FULL

# The weight of a fight with nothing more at stake, and of keeping by a friend who matters.
_A_FIGHT, _AN_ESCORT = 1.5, 1.2
# A task this many movement points away counts for half.
_HALVED_AT = 10
# The share of those in a melee that a band must expect to lose if the rest withdraw.
_LEFT_BEHIND = 0.35
# The secret objectives that are met only for as long as red stays on the board.
_KEPT_UP = ("keep", "hold")


class Duties:
    """Shares out the errands, the fights and the escorts among one side's figures."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.board = outlook, outlook.board

    @cached_property
    def _is_won(self) -> bool:
        """Whether it leads with the goal settled, so that a fight could only lose the game."""
        outlook, board, goal = self.outlook, self.board, self.board.scenario.goal
        if outlook.is_shrewd and goal and (goal.rule, outlook.side) == ("contract", "blue"):
            # Further markers add little, and the Archenemy grows stronger with every turn.
            return outlook.lead > 0
        if not outlook.is_shrewd or outlook.stakes or outlook.is_pressed:
            return False
        engaged = (each for each in outlook.friends if outlook.opponents[each.id])
        if outlook.lead <= _LEFT_BEHIND * sum(map(outlook.worth, engaged)):
            return False
        if board.scenario.objectives:
            secret = board.known.objective if outlook.side == "red" else None
            return secret is not None and board.scenario.objectives[secret].rule not in _KEPT_UP
        is_open = any(item.place in ("hidden", "ground", "held") for item in board.play.items)
        if not goal or is_open or board.play.markers:
            return False
        return not any(goal.subject in each.roles for each in board.on_board)

    def _retreats(self, figure: Figure) -> list[Task]:
        ways = reports.ways_for(self.board, figure)
        safe = goals.exit_by(self.board, [way for way in ("edge", "marked") if way in ways])
        return [Task(each.squares, 2, Why.KEEP_THE_LEAD, each, shared=1) for each in safe]

    def _fights(self, figure: Figure) -> list[Task]:
        outlook, found = self.outlook, []
        # With several to stop, two on each is enough.
        has_several = (
            sum(outlook.stakes.get(each.id, 0) >= FULL / 2 for each in outlook.enemies) > 1
        )
        for other in outlook.others:
            stake = outlook.stakes.get(other.id, 0)
            is_hostile = other.side or self.board.are_enemies(replace(figure, marker=None), other)
            weight = (_A_FIGHT if other.side else 0) + outlook.nuisances[other.id] + stake
            if is_hostile and weight:
                why = Why.STOP_THEM if stake else Why.CLOSE_IN
                shared = 0.6 if stake and has_several else 0.85
                found.append(Task((outlook.at[other.id],), weight, why, foe=other, shared=shared))
        return found

    def _is_contested(self, figure: Figure, task: Task) -> bool:
        """Whether a deed must wait, since an enemy stands on or by each of its squares."""
        if figure.marker or task.goal is None or task.goal.kind not in ("deed", "take"):
            return False
        return self._held_by_enemies.issuperset(task.squares)

    @cached_property
    def _held_by_enemies(self) -> set[str]:
        outlook = self.outlook
        posts = [outlook.at[f.id] for f in outlook.enemies if conditions.takes_part(self.board, f)]
        return {square for post in posts for square in (post, *outlook.ground.beside(post))}

    def _options(self, figure: Figure) -> list[Task]:
        outlook = self.outlook
        errands = outlook.errands[figure.id]
        if self._is_won and (retreats := self._retreats(figure)):
            return retreats
        if figure.id in outlook.stakes and (outlook.is_shrewd or errands):
            is_flying = any(task.is_flight for task in errands)
            return errands if is_flying else [Task((), 1, Why.KEEP_SAFE)]
        errands = [task for task in errands if not self._is_contested(figure, task)]
        if outlook.is_sneaking and errands:
            return errands
        escorts = [
            Task((outlook.at[ward.id],), _AN_ESCORT, Why.ESCORT, shared=0.8, slack=2)
            for ward in outlook.friends
            if ward.id in outlook.stakes and ward is not figure
        ]
        return [*errands, *self._fights(figure), *escorts]

    def appeal(self, figure: Figure, task: Task) -> float:
        if not task.squares:
            return task.weight
        return task.weight / (1 + self.outlook.way_to(figure, task) / _HALVED_AT)

    @cached_property
    def assigned(self) -> dict[str, Task]:
        """Each friend's task. The best placed chooses first, and leaves less for the rest."""
        bids = [
            (self.appeal(figure, task) * self._freedom(figure, task), figure.id, task.key, task)
            for figure in self.outlook.friends
            for task in self._options(figure)
        ]
        chosen: dict[str, Task] = {}
        takers = Counter[object]()
        while bids:
            _, key, place, task = max(bids, key=lambda b: b[0] * b[3].shared ** takers[b[2]])
            chosen[key] = task
            takers[place] += 1
            bids = [bid for bid in bids if bid[1] != key]
        return chosen

    def _freedom(self, figure: Figure, task: Task) -> float:
        """A figure that is in a melee is the last that should be sent elsewhere."""
        foes = self.outlook.opponents[figure.id]
        return 0.6 if foes and not task.is_flight and not any(f is task.foe for f in foes) else 1
