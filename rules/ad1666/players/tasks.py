"""What the scenario asks of each figure, and how many victory points hang on it."""

from dataclasses import dataclass

from content.ad1666.scenario_schema import GoalRule
from rules.ad1666.board import goals
from rules.ad1666.model.board import Board
from rules.ad1666.model.figure_goal import FigureGoal
from rules.ad1666.model.play_state import Figure, Item
from rules.ad1666.players.why import Why
from rules.ad1666.scenario.goals import FULL

# The goals that score item by item, with what each is worth.
_EACH_ITEM: dict[GoalRule, float] = {"burglary": 3, "contract": 3, "chase": 0}
# Blue does not know which of red's objectives is real, so each counts for less.
_IN_DOUBT = 0.55
# Getting away with the prize comes before all else.
_GETTING_AWAY = 8
# A decoy goes along, but stays this far from the place.
_ALONGSIDE = 2


@dataclass(frozen=True, slots=True)
class Task:
    """Somewhere for a figure to go, and how much that matters."""

    squares: tuple[str, ...]
    weight: float
    why: Why
    # What it is to do there, if anything.
    goal: FigureGoal | None = None
    # The enemy that it is to fight.
    foe: Figure | None = None
    # The share of the weight that is left for each further figure.
    shared: float = 0.5
    # How near is near enough.
    slack: int = 0

    @property
    def key(self) -> object:
        return self.foe.id if self.foe else self.squares

    @property
    def is_flight(self) -> bool:
        """Whether the figure itself is what must get there, so that it shuns fights on the way."""
        return self.why in (Why.GET_AWAY, Why.BRING_IT_THERE)


def _item_weight(board: Board, item: Item) -> float:
    goal, true_item = board.scenario.goal, board.known.true_item
    if item.is_token and true_item not in (None, item.id):
        return 0
    return _EACH_ITEM.get(goal.rule, FULL) if goal else FULL


def _is_subject(board: Board, figure: Figure) -> bool:
    """Whether the scenario's goal is about this figure's own fate."""
    goal = board.scenario.goal
    return bool(
        goal and (goal.subject in figure.roles or (goal.rule, figure.side) == ("chase", "blue"))
    )


def _share(board: Board, goal: FigureGoal) -> float:
    """How likely a goal is to count, as far as this seat knows."""
    if goals.is_feint(board, goal):
        return 0
    return _IN_DOUBT if board.scenario.objectives and board.known.objective is None else 1


def _carried(board: Board, figure: Figure) -> float:
    return sum(_item_weight(board, item) for item in board.held_by(figure))


def stake_in(board: Board, goal: FigureGoal) -> float:
    """What hangs on the figure that a goal is to stop or to escort."""
    other = board.figure[goal.subject]
    if other.side is None and board.known.objective is None:
        # What a neutral holds is as good as denied to red.
        return 0
    is_only_a_carrier = board.scenario.goal and not (
        _is_subject(board, other) or board.captives_of(other)
    )
    return _share(board, goal) * (_carried(board, other) if is_only_a_carrier else FULL)


def stake_in_place(board: Board, goal: FigureGoal) -> float:
    """What hangs on keeping the enemy from one of its own goals."""
    return FULL * _share(board, goal)


def _exit(board: Board, figure: Figure, goal: FigureGoal) -> Task:
    rule = board.scenario.goal and board.scenario.goal.rule
    is_piecemeal = rule in _EACH_ITEM and not _is_subject(board, figure)
    weight = 1 + _carried(board, figure) if is_piecemeal else _GETTING_AWAY
    return Task(goal.squares, weight, Why.GET_AWAY, goal, shared=1)


def _visits(board: Board, figure: Figure, goal: FigureGoal) -> list[Task]:
    if _is_subject(board, figure):
        return [Task(goal.squares, _GETTING_AWAY, Why.BRING_IT_THERE, goal, shared=1)]
    if any(item.is_token for item in board.held_by(figure)):
        return [Task(goal.squares, FULL / 2, Why.ACT_AS_DECOY, shared=1, slack=_ALONGSIDE)]
    weight, ground = FULL * _share(board, goal), board.ground
    if not board.play.markers:
        # A secret objective wins or loses a battle, so more go for it.
        shared = 0.3 if board.known.objective is None else 0.7
        return [Task(goal.squares, weight, Why.HOLD_THE_PLACE, goal, shared=shared)]
    rooms = dict.fromkeys(min(ground.room(square)) for square in goal.squares)
    return [Task(tuple(sorted(ground.room(each))), weight, Why.SEARCH, goal) for each in rooms]


def _deeds(board: Board, figure: Figure, goal: FigureGoal) -> list[Task]:
    if _carried(board, figure) and any(item.is_token for item in board.held_by(figure)):
        return [Task(goal.squares, _GETTING_AWAY, Why.BRING_IT_THERE, goal, shared=1)]
    weight = FULL * _share(board, goal)
    if goal.subject in board.figure:
        # A theft, or a talk with whoever had the prize, is worth what that figure carries.
        aim = board.scenario.goal
        is_for_item = goal.verb == "steal" or (aim and aim.rule == "prize")
        is_empty = is_for_item and not _carried(board, board.figure[goal.subject])
        return [Task(goal.squares, 0 if is_empty else weight, Why.DO_THE_DEED, goal, shared=0.7)]
    marked = board.state.marks_left.get(goal.subject, ())
    if set(goal.squares) <= set(marked):
        return [Task((square,), weight, Why.SEARCH, goal) for square in goal.squares]
    return [Task(goal.squares, weight, Why.DO_THE_DEED, goal, shared=0.8)]


def _tasks_for(board: Board, figure: Figure, goal: FigureGoal) -> list[Task]:
    match goal.kind:
        case "exit":
            return [_exit(board, figure, goal)]
        case "visit":
            return _visits(board, figure, goal)
        case "deed":
            return _deeds(board, figure, goal)
        case "take":
            item = next(each for each in board.play.items if each.id == goal.subject)
            weight = 1.3 * _item_weight(board, item) * _share(board, goal)
            return [Task(goal.squares, weight, Why.PICK_IT_UP, goal)]
        case _:
            return []


def scenario_tasks(board: Board, figure: Figure, wanted: list[FigureGoal]) -> list[Task]:
    """A figure's goals as tasks, but for those about fighting or guarding somebody."""
    return [task for goal in wanted for task in _tasks_for(board, figure, goal) if task.weight]
