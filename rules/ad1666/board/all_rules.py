"""Every `TestRule`, by the name under which an open test stores it."""

from rules.ad1666.board import doors, figure_actions, item_actions, walking
from rules.ad1666.fight import initiative, melee, morale, shooting, sneaking
from rules.ad1666.fight.calling import TestRule
from rules.ad1666.mechanics import all_mechanics

_OF_MOVEMENT: tuple[TestRule, ...] = (
    *walking.HURDLES.values(),
    figure_actions.ESCAPING,
    figure_actions.RUNNING_OFF,
    sneaking.SNEAKING,
    doors.FORCING,
    doors.PICKING,
    item_actions.STEALING,
)
_GENERAL: tuple[TestRule, ...] = (
    initiative.Initiative(),
    melee.Melee(all_mechanics.takes_killing_blow),
    morale.MORALE,
    shooting.SHOOTING,
)
_OF_MECHANICS = (rule for each in all_mechanics.MECHANICS for rule in each.test_rules)
RULES: dict[str, TestRule] = {
    rule.name: rule for rule in (*_GENERAL, *_OF_MOVEMENT, *_OF_MECHANICS)
}
