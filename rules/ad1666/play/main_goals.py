"""Which sides did what a scenario sent them to do, whoever won on points. Simulations count it."""

from content.ad1666.scenario_schema import GoalRule, Side
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import SIDES, enemy_of
from rules.ad1666.play import scoring

_Causes = dict[Side, tuple[str, ...]]

# The causes of the score lines that a side's full goal gives. A side that has none only hinders.
CAUSES: dict[GoalRule, _Causes] = {
    "ambush": {"red": ("carried_off",), "blue": ("sent",)},
    "burglary": {"red": ("carried_off",), "blue": ("kept_safe",)},
    "chase": {"blue": ("got_away", "late", "late_with_ring", "late_with_papers")},
    "contract": {"blue": ("both_kinds",)},
    "escort": {"red": ("stopped",), "blue": ("delivered",)},
    "kidnapping": {"red": ("led_off",), "blue": ("ferried",)},
    "prize": dict.fromkeys(SIDES, ("carried_off",)),
    "recruit": dict.fromkeys(SIDES, ("got_away",)),
    "relic": dict.fromkeys(SIDES, ("carried_off",)),
    "rescue": {"red": ("sailed",), "blue": ("never_freed", "walked_off", "routed")},
}
_OF_AN_OBJECTIVE: _Causes = {"red": ("objective",), "blue": ("foiled",)}


def _at_stake(context: PlayContext) -> int:
    """How many items or figures a goal is about."""
    goal = context.scenario.goal
    if goal and goal.rule == "burglary":
        return len(context.items(goal.subject))
    return len(context.band("blue")) if goal and goal.rule == "chase" else 1


def met_by(context: PlayContext) -> tuple[Side, ...]:
    """The sides that have met their main goal, for a context that knows every secret.

    A goal about several items or figures takes more than half of them. A side that the book sets
    no goal meets its own whenever the other side does not.
    """
    goal, lines = context.scenario.goal, scoring.score(context).lines
    causes = CAUSES[goal.rule] if goal and not context.scenario.objectives else _OF_AN_OBJECTIVE

    def has_met(side: Side) -> bool:
        if side not in causes:
            return not has_met(enemy_of(side))
        done = sum(line.count for line in lines if line.team == side and line.cause in causes[side])
        return 2 * done > _at_stake(context)

    return tuple(filter(has_met, SIDES))
