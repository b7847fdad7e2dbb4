"""The reasons for a refusal in a scenario, or at the event deck."""

from content.schema import Name
from rules.core.refusal import Reason


class EventEmpty(Reason, code="event.empty"): ...


class EventMovedOn(Reason, code="event.moved_on"): ...


class EventNoSuchCard(Reason, code="event.no_such_card"):
    typed: str


class EventShuffledForYou(Reason, code="event.shuffled_for_you"): ...


class EventWhichGame(Reason, code="event.which_game"): ...


class ScenarioArrivalsFirst(Reason, code="scenario.arrivals_first"): ...


class ScenarioCaptive(Reason, code="scenario.captive"):
    name: Name


class ScenarioConspicuous(Reason, code="scenario.conspicuous"):
    name: Name


class ScenarioDead(Reason, code="scenario.dead"):
    name: Name


class ScenarioEnded(Reason, code="scenario.ended"): ...


class ScenarioFaithful(Reason, code="scenario.faithful"):
    name: Name


class ScenarioGood(Reason, code="scenario.good"):
    name: Name


class ScenarioLawful(Reason, code="scenario.lawful"):
    name: Name


class ScenarioNoHero(Reason, code="scenario.no_hero"):
    name: Name


class ScenarioNoItem(Reason, code="scenario.no_item"): ...


class ScenarioNoMarker(Reason, code="scenario.no_marker"):
    name: Name


class ScenarioNoRing(Reason, code="scenario.no_ring"):
    name: Name


class ScenarioNoRound(Reason, code="scenario.no_round"):
    name: Name


class ScenarioNoWay(Reason, code="scenario.no_way"): ...


class ScenarioNotBegun(Reason, code="scenario.not_begun"): ...


class ScenarioNotWanted(Reason, code="scenario.not_wanted"):
    name: Name


class ScenarioNothingHidden(Reason, code="scenario.nothing_hidden"): ...


class ScenarioOffBoard(Reason, code="scenario.off_board"):
    name: Name


class ScenarioOneCaptive(Reason, code="scenario.one_captive"): ...


class ScenarioRealCards(Reason, code="scenario.real_cards"): ...


class ScenarioWrongSide(Reason, code="scenario.wrong_side"):
    name: Name


ScenarioReason = (
    EventEmpty | EventMovedOn | EventNoSuchCard | EventShuffledForYou | EventWhichGame
    | ScenarioArrivalsFirst | ScenarioCaptive | ScenarioConspicuous | ScenarioDead | ScenarioEnded
    | ScenarioFaithful | ScenarioGood | ScenarioLawful | ScenarioNoHero | ScenarioNoItem
    | ScenarioNoMarker | ScenarioNoRing | ScenarioNoRound | ScenarioNoWay | ScenarioNotBegun
    | ScenarioNotWanted | ScenarioNothingHidden | ScenarioOffBoard | ScenarioOneCaptive
    | ScenarioRealCards | ScenarioWrongSide
)  # fmt: skip
