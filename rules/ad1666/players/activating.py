"""The computer's activations: which figure goes next, and each of its steps."""

from rules.ad1666.board import activations, intending, intentions
from rules.ad1666.fight import actions, reach
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.ground import distance
from rules.ad1666.model.play_state import Figure
from rules.ad1666.players import card_play
from rules.ad1666.players.duties import Duties
from rules.ad1666.players.outlook import Outlook
from rules.ad1666.players.paths import NO_WAY
from rules.ad1666.players.planning import Plan, Planner
from rules.ad1666.players.player import NORMAL, Choice, Player, first_option
from rules.ad1666.players.tasks import Task
from rules.ad1666.players.why import Why
from rules.core.prompts import Action


def _can_bide(outlook: Outlook, figure: Figure, task: Task) -> bool:
    """Whether a runner can wait and watch the enemy, since it can neither arrive nor be caught."""
    far = outlook.far_from(figure)
    return outlook.way_to(figure, task) > outlook.stride(figure) and not any(
        far.get(outlook.at[foe.id], NO_WAY) <= outlook.stride(foe) + 1
        for foe in outlook.enemies
        if foe.id not in outlook.board.state.activated
    )


def _urgency(duties: Duties, figure: Figure) -> float:
    """How soon a figure should go. One that will only fight on goes early, to gain time."""
    outlook, task = duties.outlook, duties.assigned.get(figure.id)
    if task is None:
        return 0
    if task.why is Why.BRING_IT_THERE and any(
        other.squares == task.squares and key != figure.id for key, other in duties.assigned.items()
    ):
        # Whoever is to go along gets there first.
        return 0
    if task.is_flight and _can_bide(outlook, figure, task):
        return 0
    is_held = outlook.opponents[figure.id] and task.foe
    return 2 if is_held else duties.appeal(figure, task)


def _activating(player: Player, figure: Figure, why: Why) -> Choice:
    return Choice(player.fill("activate", first_option, figure=figure.id), why)


def _is_ambush(planner: Planner, plan: Plan) -> bool:
    """Whether an Inconspicuous figure walks up to an enemy in order to fight."""
    return bool(planner.figure.marker and plan.to and planner.positions.melee(plan.to) > 0)


def begin(player: Player) -> Choice:
    """Activate a figure, with its walk if it begins with one."""
    board = player.board
    if offer := card_play.offer_to_teammates(player):
        return offer
    duties = Duties(Outlook(board, is_shrewd=player.level == NORMAL))
    ready = [f for f in activations.ready(board, board.my_side) if board.controller(f) == board.me]
    if duties.outlook.is_shrewd:
        figure = max(ready, key=lambda each: _urgency(duties, each))
    else:
        figure = player.chance.choice(ready)
    if all_mechanics.move_on_activating(board, figure):
        return _activating(player, figure, Why.CLOSE_IN)
    planner = Planner(duties, figure)
    plan = planner.best()
    if plan.to and not _is_ambush(planner, plan):
        return Choice(Action("move", {"figure": figure.id, "to": plan.to}), plan.why)
    return _activating(player, figure, plan.why)


def _lead_astray(player: Player, guard: Figure) -> Choice:
    """Move the enemy's straying guard away from this side's figures."""
    board = player.board
    own = [board.square_of(each) for each in board.placed if each.side == board.side]

    def remoteness(square: str) -> tuple[int, int]:
        seen = sum(board.sees(square, each) for each in own)
        return -seen, min((distance(square, each) for each in own), default=0)

    here = board.square_of(guard)
    to = max((here, *reach.reach(board, guard)), key=remoteness)
    return Choice(Action("done") if to == here else Action("move", {"to": to}), Why.LEAD_ASTRAY)


def _charge(planner: Planner, plan: Plan) -> Action | None:
    """The intention that drops a figure's marker and takes it into the planned melee."""
    foes = planner.positions.foes_beside[plan.to or ""]
    for each in intentions.intentions(planner.board, planner.figure):
        if each.kind == "charge" and any(each.target is foe for foe in foes):
            return Action(intending.INTEND, {intending.INTENTION: each.key})
    return None


def go_on(player: Player) -> Choice:
    """The active figure's next step."""
    board = player.board
    figure = activations.active_figure(board)
    if figure.side != board.side:
        return _lead_astray(player, figure)
    has_walked = actions.activation_of(board, figure).points
    has_more = actions.actions_left(board, figure) or figure.marker or player.is_open("leave")
    if has_walked and not has_more:
        return Choice(Action("done"), Why.STAY)
    planner = Planner(Duties(Outlook(board, is_shrewd=player.level == NORMAL)), figure)
    plan = planner.best()
    if plan.to:
        charge = _charge(planner, plan) if _is_ambush(planner, plan) else None
        return Choice(charge or Action("move", {"to": plan.to}), plan.why)
    if plan.deed and (deed := player.completed(plan.deed)):
        return Choice(deed, plan.why)
    return Choice(Action("done"), Why.STAY if plan.deed else plan.why)
