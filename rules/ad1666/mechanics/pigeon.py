"""The pigeon: blue wins an ambush by sending the true ring away from the pigeon's square."""

from content.ad1666.scenario_schema import Scenario
from content.schema import Name
from rules.ad1666.fight import actions
from rules.ad1666.mechanics.action import ScenarioAction
from rules.ad1666.mechanics.base import Mark, Mechanic
from rules.ad1666.model.board import Board
from rules.ad1666.model.context import Check, PlayContext
from rules.ad1666.model.event_parts import FigureEvent
from rules.ad1666.model.figure_goal import FigureGoal
from rules.ad1666.model.play_state import Figure, Item
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.scenario.clock import end_play
from rules.ad1666.scenario.goals import FULL, PART, Verdict, award, holding_side, true_token
from rules.ad1666.scenario.items import turn_up_tokens
from rules.core.asking import Ask, require
from rules.core.refusal import Reason

ENDING = "pigeon"
PIGEON = Mark("pigeon")


class PigeonSent(FigureEvent, kind="pigeon"): ...


class ScenarioNoRing(Reason, code="scenario.no_ring"):
    name: Name


def _require_held_ring(context: PlayContext) -> Item:
    ring = true_token(context)
    require(ring and ring.place == "held")
    assert ring is not None
    return ring


class SendPigeon(ScenarioAction):
    """Send the ring.

    Only a seat that knows the true one is offered this, so it gives nothing away.
    """

    verb = "pigeon"
    always_asks_who = False

    def require_possible(self, context: PlayContext) -> None:
        _require_held_ring(context)

    def cost(self, scenario: Scenario) -> actions.Cost:
        return actions.FULL

    def who(self, context: PlayContext) -> list[Check]:
        ring = _require_held_ring(context)

        def check_has_ring(figure: Figure) -> RuleFault | None:
            why = ScenarioNoRing(name=context.character(figure).name)
            return None if figure.id == ring.holder else context.firm(why)

        return [context.check_acts_for(["blue"]), check_has_ring]

    def where(self, scenario: Scenario) -> Mark:
        return PIGEON

    def goals_for(self, board: Board, figure: Figure) -> list[FigureGoal]:
        """The false token's bearer may go too, or the way that each took would tell them apart."""
        is_bearer = figure.side == "blue" and any(each.is_token for each in board.held_by(figure))
        visit = FigureGoal("visit", PIGEON.name, tuple(PIGEON.squares(board)))
        return super().goals_for(board, figure) or ([visit] if is_bearer else [])

    def outcome(self, context: PlayContext, ask: Ask, figure: Figure) -> Effect:
        ring = _require_held_ring(context)

        def effect(referee: Referee) -> None:
            Pigeon.tell(referee, PigeonSent(figure.tag))
            turn_up_tokens(referee)
            ring.place, ring.taken_by = "sent", "blue"
            end_play(referee, ENDING)

        return effect


def _score_ambush(context: PlayContext, kind: str) -> Verdict:
    if (ring := true_token(context)) is None:
        return Verdict()
    if ring.place == "off":
        return award("red", FULL, "carried_off", kind)
    if ring.place == "sent":
        return award("blue", FULL, "sent", kind)
    return award(holding_side(context, ring), PART, "held", kind)


class Pigeon(Mechanic[PigeonSent]):
    """Adds the pigeon's ending, and the ambush's score."""

    deeds = ("pigeon",)
    moves = (SendPigeon(),)
    marks = (PIGEON,)
    events = PigeonSent
    goals = {"ambush": _score_ambush}
