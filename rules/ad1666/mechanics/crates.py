"""The crates of supplies, which red may smash."""

from content.ad1666.fight_schema import Attribute
from content.ad1666.scenario_schema import Scenario
from rules.ad1666.mechanics.action import ActionWithTest
from rules.ad1666.mechanics.base import (
    Mark,
    Mechanic,
    MechanicMove,
    Need,
    PanelSection,
    Saved,
)
from rules.ad1666.model.board import Board, BoardReferee
from rules.ad1666.model.context import Check, PlayContext
from rules.ad1666.model.event_parts import FigureEvent
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.scenario.goals import FULL, PART
from rules.core.asking import Ask, require
from rules.core.events import Event

CRATES = 3
_DIFFICULTY = 6
SMASHED = Saved("crates_smashed", 0)
SUPPLIES = Mark("supplies", is_used_up=True)


class CrateSmashed(FigureEvent, kind="smashed"):
    # How many are smashed in all.
    count: int


class CratesCorrected(Event, kind="fixed_crates"):
    count: int


CratesEvent = CrateSmashed | CratesCorrected


class SmashCrate(ActionWithTest):
    """A red figure smashes a crate, whose square becomes floor."""

    verb = name = "smash"
    purpose = "strength"
    serves = "smash"
    reaches_beside = True

    def require_possible(self, context: PlayContext) -> None:
        require(SMASHED.get(context) < CRATES)

    def who(self, context: PlayContext) -> list[Check]:
        return [context.check_acts_for(["red"])]

    def where(self, scenario: Scenario) -> Mark:
        return SUPPLIES

    def attribute(self, board: Board) -> Attribute:
        return "strength"

    def difficulty(self, scenario: Scenario) -> int:
        return _DIFFICULTY

    def outcome(self, context: PlayContext, ask: Ask, figure: Figure) -> Effect:
        count = SMASHED.get(context) + 1

        def effect(referee: Referee) -> None:
            SMASHED.set(referee, count)
            Crates.tell(referee, CrateSmashed(figure.tag, count))

        return effect

    def use_up(self, referee: BoardReferee, mark: Mark, square: str) -> None:
        super().use_up(referee, mark, square)
        referee.state.squares[square] = "floor"


class CorrectCrates(MechanicMove):
    """Set how many crates are smashed."""

    verb = "fix_crates"
    menu = PanelSection.CORRECTIONS

    def at_table(self, context: PlayContext, ask: Ask) -> Effect:
        count = ask.number("crates", range(CRATES + 1))

        def effect(referee: Referee) -> None:
            SMASHED.set(referee, count)
            Crates.tell(referee, CratesCorrected(count))

        return effect


def _score_smash(context: PlayContext, subject: str) -> int:
    return {CRATES: FULL, CRATES - 1: PART}.get(SMASHED.get(context), 0)


class Crates(Mechanic[CratesEvent]):
    """Counts the smashed crates for red's objective."""

    deeds = ("smash",)
    moves = (SmashCrate(), CorrectCrates())
    test_rules = (SmashCrate(),)
    marks = (SUPPLIES,)
    events = CratesEvent
    objectives = {"smash": _score_smash}

    def map_needs(self, scenario: Scenario) -> list[Need]:
        return [Need(SUPPLIES.name, CRATES)]
