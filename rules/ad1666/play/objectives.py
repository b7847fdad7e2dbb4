"""Red's secret objectives in the battles. Each says how far it was met: FULL, PART or 0."""

from content.ad1666.scenario_schema import Objective, ObjectiveRule, Penalty
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import Death
from rules.ad1666.scenario.goals import FULL, PART, ObjectiveScorer, Verdict, award, holding_side
from rules.core.contract import ScoreLine


def keep(context: PlayContext, role: str) -> int:
    figure = context.playing(role)
    if figure.side == "red" and figure.can_act:
        return PART if figure.is_seriously_wounded else FULL
    return 0


def hold(context: PlayContext, kind: str) -> int:
    item = context.items(kind)[0]
    return FULL if holding_side(context, item) == "red" or item.taken_by == "blue" else 0


def carry_off(context: PlayContext, kind: str) -> int:
    """Score carrying an item off.

    If blue takes it off, the points go to its opponent, which comes to the same.
    """
    item = context.items(kind)[0]
    if item.place == "off":
        return FULL
    return PART if holding_side(context, item) == "red" else 0


def smuggle(context: PlayContext, role: str) -> int:
    item = context.items(context.scenario.parts[role].holds or "")[0]
    thief = context.playing(role)
    led_off = thief.place == "left" and thief.keeper is not None
    if item.place == "off":
        return FULL
    return PART if thief.can_act or led_off else 0


def assassinate(context: PlayContext, role: str) -> int:
    target = context.playing(role)
    if target.place in ("dead", "left"):
        return FULL
    return PART if target.is_seriously_wounded else 0


ALL_OBJECTIVES: dict[ObjectiveRule, ObjectiveScorer] = {
    "assassinate": assassinate,
    "carry_off": carry_off,
    "hold": hold,
    "keep": keep,
    "smuggle": smuggle,
    **all_mechanics.OBJECTIVES,
}


def _death(context: PlayContext, objective: Objective) -> Death | None:
    if objective.penalty is None:
        return None
    figure = context.playing(objective.subject)
    return next((death for death in context.play.deaths if death.figure == figure.id), None)


def _penalty(penalty: Penalty | None, death: Death, *, spared: bool) -> ScoreLine | None:
    """The score line for a death that an objective penalises, if it applies.

    `spared` if that figure's objective was drawn, or may have been for all the reader knows.
    """
    if penalty == "innocent_blood" and death.side is None and death.killer_side:
        return ScoreLine(death.killer_side, -2, penalty, death.figure)
    if spared:
        return None
    if penalty == "hasty_execution" and death.was_captive and death.killer_side == "blue":
        return ScoreLine("red", 2, penalty, death.figure)
    return ScoreLine("blue", -2, penalty, death.figure) if penalty == "child_killed" else None


def penalties(context: PlayContext) -> list[ScoreLine]:
    lines = []
    for index, objective in enumerate(context.scenario.objectives):
        if death := _death(context, objective):
            spared = context.known.objective in (index, None)
            lines.append(_penalty(objective.penalty, death, spared=spared))
    return [line for line in lines if line]


def judge(context: PlayContext) -> Verdict:
    """Score the objective that red drew, if the reader knows it."""
    if context.known.objective is None:
        return Verdict()
    objective = context.scenario.objectives[context.known.objective]
    death = _death(context, objective)
    if objective.penalty == "innocent_blood" and death and death.side is None:
        return Verdict(wins_tie="blue")
    points = ALL_OBJECTIVES[objective.rule](context, objective.subject)
    if not points:
        return award("blue", FULL, "foiled")
    return award("red", points, "objective" if points == FULL else "objective_in_part")
