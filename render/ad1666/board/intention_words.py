"""Intentions and the standing orders made of them, in words."""

from typing import assert_never

from content.ad1666.squares import edge_span
from content.translations import N_, Translator
from render.ad1666.board import terms
from render.ad1666.board.labels import VERBS
from render.ad1666.board.marks import MARKS
from render.ad1666.mechanics import all_words
from render.ad1666.scenario import figures
from render.ad1666.scenario.questions import ReportQuestions
from render.markup import dotted
from render.presenter import Choice
from rules.ad1666.board import approaches, band_orders, intentions
from rules.ad1666.fight import conditions, odds, reach, sneaking
from rules.ad1666.fight.reach import Hurdle
from rules.ad1666.model.board import Board
from rules.ad1666.model.board_state import Obstacle
from rules.ad1666.model.figure_goal import FigureGoal
from rules.ad1666.model.intention import Intention
from rules.ad1666.model.play_state import Figure

ORDER_STOPPED: dict[Obstacle, str] = {
    "enemy": N_("The order for {figure} has stopped: an enemy came near."),
    "taken": N_("The order for {figure} has stopped: that square is taken."),
    "engaged": N_("The order for {figure} has stopped: an enemy forced a melee."),
    "blocked": N_("The order for {figure} has stopped: the way is blocked."),
    "done": N_("The order for {figure} has ended: nothing is left of it to do."),
}
_HURDLES: dict[Hurdle, str] = {
    "leave": N_("a test to leave the melee"),
    "climb": N_("a test to climb"),
    "run": N_("a test to run in the dark"),
}
_ORDERS = {band_orders.SHOOT: N_("Hold and shoot"), band_orders.CHARGE: N_("Charge the nearest")}


def _name(tr: Translator, board: Board, figure: Figure) -> str:
    return figures.name_of(tr, board.content, figure.tag)


def _item(tr: Translator, board: Board, key: str) -> str:
    item = next(each for each in board.play.items if each.id == key)
    return figures.item_name(tr, item.kind, face_down=board.is_face_down(item))


def _lying(tr: Translator, board: Board, goal: FigureGoal) -> str:
    """An item on the ground, with its square if there are others."""
    name = _item(tr, board, goal.subject)
    return f"{name} ({goal.squares[0]})" if len(board.state.lying) > 1 else name


def _heading(tr: Translator, board: Board, goal: FigureGoal) -> str:
    if goal.kind == "exit":
        return tr("Toward the exit")
    if goal.kind == "take":
        return tr("Toward the {thing}", thing=_lying(tr, board, goal))
    if (other := board.figure.get(goal.subject)) is None:
        return tr("Toward the {thing}", thing=tr(MARKS[goal.subject].name))
    told = N_("Keep by {name}") if goal.kind == "escort" else N_("Toward {name}")
    return tr(told, name=_name(tr, board, other))


def _doing(tr: Translator, board: Board, goal: FigureGoal) -> str:
    if goal.kind == "exit":
        return tr("Leave the board")
    if goal.kind == "take":
        return tr("Take the {thing}", thing=_lying(tr, board, goal))
    own = all_words.VERBS_ON_MAP.get(goal.verb) or VERBS.get(goal.verb)
    deed = tr(own) if own else ReportQuestions(tr, board).verb(goal.verb)
    other = board.figure.get(goal.subject)
    return f"{deed}: {_name(tr, board, other)}" if other else deed


def label(tr: Translator, board: Board, figure: Figure, intention: Intention) -> str:
    name = _name(tr, board, intention.target) if intention.target else ""
    match intention.kind:
        case "goal":
            assert intention.goal is not None
            return (_doing if intention.deed else _heading)(tr, board, intention.goal)
        case "door":
            assert intention.deed is not None
            barrier = board.ground.edges[edge_span(intention.deed.one("door"))[0]]
            return tr("Get through the {thing}", thing=tr(terms.EDGES[barrier]))
        case "charge":
            return tr("Charge {name}", name=name)
        case "approach":
            return tr("Toward {name}", name=name)
        case "shoot":
            stays = intention.to == board.square_of(figure)
            told = N_("Shoot {name}") if stays else N_("Move and shoot {name}")
            chance = "" if intention.chance is None else f" ({odds.percent(intention.chance)}%)"
            return tr(told, name=name) + chance
        case "reload":
            return tr("Reload")
        case "get_up":
            return tr("Get up")
        case "withdraw":
            return tr("Leave the melee")
        case "hold":
            return tr("Fight on") if conditions.is_engaged(board, figure) else tr("Stay here")
        case _:
            assert_never(intention.kind)


def _risks(tr: Translator, board: Board, figure: Figure, intention: Intention) -> list[str]:
    is_charge, risks = intention.kind == "charge", []
    is_attack = is_charge or intention.kind == "shoot"
    way = reach.reach(board, figure, keeping=intention.keeping, openly=is_charge).get(intention.to)
    if way:
        risks += [tr(_HURDLES[each]) for each in way.hurdles]
        if not is_charge and sneaking.difficulty_on(board, figure, way.route.squares[1:]):
            risks.append(tr("a test to stay unnoticed"))
    if not is_charge and intention.to in reach.zones_of_control(board, figure):
        if intention.deed and intention.deed.verb == "leave":
            risks.append(tr(_HURDLES["leave"]))
        elif way:
            risks.append(tr("ends in a melee"))
    if board.play.in_peace and (is_attack or (way and approaches.is_seen_on(board, figure, way))):
        risks.append(tr("ends Peace"))
    if is_attack and figure.marker:
        risks.append(tr("no longer Inconspicuous"))
    if intention.noise and board.play.tokens is not None:
        risks.append(tr("watch tokens −{count}", count=intention.noise))
    return risks


def _description(tr: Translator, board: Board, figure: Figure, intention: Intention) -> str:
    """Where it ends, what is left to do, and what it risks."""
    told = [f"→ {intention.to}"] if intention.to != board.square_of(figure) else []
    if intention.still_to_go:
        told.append(tr("{points} MP still to go", points=intention.still_to_go))
    if intention.kind == "charge" and intention.chance is not None:
        told.append(tr("{percent}% to win the melee", percent=odds.percent(intention.chance)))
    if intention.kind == "goal" and intention.chance is not None:
        told.append(tr("{percent}% with the top card", percent=odds.percent(intention.chance)))
    if not told and intention.kind == "hold":
        told.append(tr("ends the activation"))
    risks = ", ".join(_risks(tr, board, figure, intention))
    return dotted(*told, risks and f"⚠️ {risks}")


def choices(tr: Translator, board: Board, figure: Figure) -> list[Choice]:
    """A figure's intentions, numbered as they are in its close-up."""
    return [
        Choice(
            each.key,
            f"{number}. {label(tr, board, figure, each)}",
            _description(tr, board, figure, each),
        )
        for number, each in enumerate(intentions.listed(board, figure), 1)
    ]


def order_label(tr: Translator, board: Board, order: str, figure: Figure) -> str | None:
    """An order that a figure has or could have. None once its goal has gone."""
    if order in _ORDERS:
        return tr(_ORDERS[order])
    if (goal := band_orders.goal_orders(board, figure).get(order)) is None:
        return None
    if order.startswith(band_orders.FOR_ITEM):
        item = _item(tr, board, order.removeprefix(band_orders.FOR_ITEM))
        holder = board.figure.get(goal.subject) if goal.kind == "stop" else None
        told = tr("Go for the {thing}", thing=item if holder else _lying(tr, board, goal))
        return f"{told} ({_name(tr, board, holder)})" if holder else told
    if goal.kind == "stop":
        return tr("Charge {name}", name=_name(tr, board, board.figure[goal.subject]))
    return (_doing if goal.kind == "deed" else _heading)(tr, board, goal)
