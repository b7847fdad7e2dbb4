"""What each turn adds: the Archenemy's cards, and the leader's token passing on."""

from dataclasses import dataclass

from content.ad1666.archenemy_schema import ArchenemyScenario
from rules.ad1666.model.archenemy_events import EventHandDrawn, LeaderNamed
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import ArchenemyProgress
from rules.ad1666.model.referee import Referee
from rules.core.asking import require

TEAM_CARDS, TEAM_HAND_LIMIT = 2, 3
EVENT_HAND_LIMIT = 9


@dataclass(frozen=True, slots=True)
class Allowance:
    """What the Archenemy draws each turn, and how many player cards it may keep."""

    cards: int
    event_cards: int
    hand_limit: int


_BY_TEAM_SIZE = {2: Allowance(3, 2, 5), 3: Allowance(4, 3, 7), 4: Allowance(5, 4, 7)}


def allowance(scenario: ArchenemyScenario, team_size: int) -> Allowance:
    usual = _BY_TEAM_SIZE[team_size]
    return Allowance(usual.cards, usual.event_cards + scenario.more_event_cards, usual.hand_limit)


def mode_of(context: PlayContext) -> tuple[ArchenemyProgress, ArchenemyScenario]:
    """The state and the scenario of Archenemy mode, or a refusal in a game for two."""
    require(context.play.archenemy_mode)
    assert context.play.archenemy_mode is not None
    assert isinstance(context.scenario, ArchenemyScenario)
    return context.play.archenemy_mode, context.scenario


def pass_leadership(referee: Referee) -> None:
    mode, _ = mode_of(referee)
    mode.leader = next((seat for seat in mode.team if seat > mode.leader), mode.team[0])


def open_turn(referee: Referee) -> None:
    """Pass the leader's token on, and draw the Archenemy's event cards."""
    mode, scenario = mode_of(referee)
    mode.step, mode.is_dark, mode.effects = "target", False, []
    if referee.play.turn == 1:
        return
    pass_leadership(referee)
    referee.tell(LeaderNamed(mode.leader))
    if referee.play.real_cards:
        return
    audience = referee.seats_of("red")
    count = allowance(scenario, mode.size).event_cards
    for _ in range(count):
        referee.known.hand.append(referee.sample_event_deck("archenemy", audience))
    referee.known.hand.sort()
    mode.held = len(referee.known.hand)
    referee.tell(EventHandDrawn(count=count, left=mode.held))
