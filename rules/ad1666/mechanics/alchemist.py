"""The alchemist's contract: cutting off hanged men's hands, and digging for mandrake roots."""

from content.ad1666.fight_schema import Attribute
from content.ad1666.scenario_schema import Scenario
from rules.ad1666.mechanics.action import ActionWithTest, ScenarioAction
from rules.ad1666.mechanics.base import Mark, Mechanic, Need
from rules.ad1666.model.board import Board
from rules.ad1666.model.characters import alignment_fault
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.event_parts import FigureEvent
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.model.sums import Outcome
from rules.ad1666.scenario.goals import FULL, PART, Verdict, holding_side
from rules.ad1666.scenario.items import give_item, require_hidden_item
from rules.core.asking import Ask, require
from rules.core.contract import ScoreLine

HAND = Mark("hand", is_used_up=True, is_counted=True)
ROOT = Mark("root", is_used_up=True, is_counted=True)
_ROOT_DIFFICULTY = 6


class RootRuined(FigureEvent, kind="ruined"): ...


class CutHand(ScenarioAction):
    """Take a hand, which good and lawful characters and those with Faith will not do."""

    verb = "cut_hand"

    def require_possible(self, context: PlayContext) -> None:
        require("cut_hand" in context.scenario.deeds)
        require_hidden_item(context, "hand")

    def unwillingness(self, context: PlayContext, figure: Figure) -> RuleFault | None:
        return alignment_fault(context.character(figure), or_good=True)

    def where(self, scenario: Scenario) -> Mark:
        return HAND

    def outcome(self, context: PlayContext, ask: Ask, figure: Figure) -> Effect:
        hand = require_hidden_item(context, "hand")
        return lambda referee: give_item(referee, hand, figure)


class DigRoot(ActionWithTest):
    """Dig a root up, or ruin it by a fumble."""

    verb = name = "dig_root"
    purpose = "senses"

    def require_possible(self, context: PlayContext) -> None:
        require("dig_root" in context.scenario.deeds)
        require_hidden_item(context, "root")

    def where(self, scenario: Scenario) -> Mark:
        return ROOT

    def attribute(self, board: Board) -> Attribute:
        return "senses"

    def difficulty(self, scenario: Scenario) -> int:
        return _ROOT_DIFFICULTY

    def report_of(self, outcome: Outcome) -> Ask | None:
        if outcome.passed:
            return Ask({"outcome": "dug_up"})
        return Ask({"outcome": "ruined"}) if outcome.fumbled else None

    def outcome(self, context: PlayContext, ask: Ask, figure: Figure) -> Effect:
        root = require_hidden_item(context, "root")
        is_ruined = ask.one("outcome", ("dug_up", "ruined")) == "ruined"

        def effect(referee: Referee) -> None:
            if is_ruined:
                root.place = "gone"
                Alchemist.tell(referee, RootRuined(figure.tag))
            else:
                give_item(referee, root, figure)

        return effect


def _score_contract(context: PlayContext, _: str) -> Verdict:
    """Whatever the Archenemy takes off the board counts for the Team, by the general rule."""
    off = [item.kind for item in context.play.items if item.place == "off"]
    kinds = len(set(off))
    caught = sum(holding_side(context, item) == "blue" for item in context.play.items)
    lines = [
        ScoreLine(
            "blue", *((FULL, "both_kinds") if kinds > 1 else (PART, "one_kind")), count=kinds
        ),
        ScoreLine("blue", len(off) - kinds, "further_markers", count=len(off) - kinds),
        ScoreLine("red", caught, "caught_with", count=caught),
    ]
    return Verdict([line for line in lines if line.count])


class Alchemist(Mechanic[RootRuined]):
    """Scores the hands and roots that are carried off."""

    deeds = ("cut_hand", "dig_root")
    moves = (CutHand(), DigRoot())
    test_rules = (DigRoot(),)
    marks = (HAND, ROOT)
    events = RootRuined
    goals = {"contract": _score_contract}

    def map_needs(self, scenario: Scenario) -> list[Need]:
        pairs = zip(self.deeds, self.marks, strict=True)
        return [Need(mark.name) for deed, mark in pairs if deed in scenario.deeds]
