"""The reasons for a refusal in a scenario, or at the event deck."""

from content.schema import Name
from rules.core.refusal import Reason


class EventDeckEmpty(Reason, code="event.empty"): ...


class EventDeckMovedOn(Reason, code="event.moved_on"): ...


class EventNoSuchCard(Reason, code="event.no_such_card"):
    typed: str


class EventShuffledForYou(Reason, code="event.shuffled_for_you"): ...


class EventWhichGame(Reason, code="event.which_game"): ...


class ScenarioArrivalsFirst(Reason, code="scenario.arrivals_first"): ...


class ScenarioCaptiveCannotAct(Reason, code="scenario.captive"):
    name: Name


class ScenarioNotInconspicuous(Reason, code="scenario.conspicuous"):
    name: Name


class ScenarioFigureDead(Reason, code="scenario.dead"):
    name: Name


class ScenarioEnded(Reason, code="scenario.ended"): ...


class ScenarioFaithfulSparesTheDead(Reason, code="scenario.faithful"):
    name: Name


class ScenarioGoodSparesTheDead(Reason, code="scenario.good"):
    name: Name


class ScenarioLawfulSparesTheDead(Reason, code="scenario.lawful"):
    name: Name


class ScenarioNeedsHero(Reason, code="scenario.no_hero"):
    name: Name


class ScenarioNoItem(Reason, code="scenario.no_item"): ...


class ScenarioExitNotAllowed(Reason, code="scenario.no_way"): ...


class ScenarioNotBegun(Reason, code="scenario.not_begun"): ...


class ScenarioNothingHidden(Reason, code="scenario.nothing_hidden"): ...


class ScenarioOffBoard(Reason, code="scenario.off_board"):
    name: Name


class ScenarioUsesRealCards(Reason, code="scenario.real_cards"): ...


class ScenarioWrongSide(Reason, code="scenario.wrong_side"):
    name: Name


class RematchNotForTutorial(Reason, code="rematch.tutorial"): ...


ScenarioReason = (
    EventDeckEmpty | EventDeckMovedOn | EventNoSuchCard | EventShuffledForYou | EventWhichGame
    | RematchNotForTutorial | ScenarioArrivalsFirst
    | ScenarioCaptiveCannotAct | ScenarioEnded | ScenarioExitNotAllowed
    | ScenarioFaithfulSparesTheDead | ScenarioFigureDead | ScenarioGoodSparesTheDead
    | ScenarioLawfulSparesTheDead | ScenarioNeedsHero | ScenarioNoItem
    | ScenarioNotBegun | ScenarioNotInconspicuous | ScenarioNothingHidden
    | ScenarioOffBoard | ScenarioUsesRealCards | ScenarioWrongSide
)  # fmt: skip
