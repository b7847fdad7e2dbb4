"""What each turn adds: the Archenemy's cards, and the leader's token passing on."""

from dataclasses import dataclass

from content.ad1666.schema import ArchenemyScenario
from rules.ad1666.scenario.scene import Referee, Scene
from rules.ad1666.scenario.situation import ArchenemyProgress, Figure
from rules.core.asking import require

TEAM_CARDS, TEAM_HAND_LIMIT = 2, 3
EVENT_HAND_LIMIT = 9


@dataclass(frozen=True, slots=True)
class Allowance:
    cards: int
    event_cards: int
    hand_limit: int


_BY_TEAM_SIZE = {2: Allowance(3, 2, 5), 3: Allowance(4, 3, 7), 4: Allowance(5, 4, 7)}


def allowance(scenario: ArchenemyScenario, team_size: int) -> Allowance:
    usual = _BY_TEAM_SIZE[team_size]
    return Allowance(usual.cards, usual.event_cards + scenario.more_event_cards, usual.hand_limit)


def hunt_of(scene: Scene) -> tuple[ArchenemyProgress, ArchenemyScenario]:
    """Refuses in a game for two."""
    require(scene.now.hunt)
    assert scene.now.hunt is not None
    assert isinstance(scene.scenario, ArchenemyScenario)
    return scene.now.hunt, scene.scenario


def controller(scene: Scene, figure: Figure) -> int:
    """A Team figure that is nobody's own is the leader's."""
    hunt, _ = hunt_of(scene)
    return figure.seat if figure.seat is not None and figure.seat in hunt.team else hunt.leader


def pass_leadership(referee: Referee) -> None:
    hunt, _ = hunt_of(referee)
    hunt.leader = next((seat for seat in hunt.team if seat > hunt.leader), hunt.team[0])


def open_turn(referee: Referee) -> None:
    hunt, scenario = hunt_of(referee)
    hunt.step, hunt.is_dark, hunt.effects = "target", False, []
    if referee.now.turn == 1:
        return
    pass_leadership(referee)
    referee.tell("leader", seat=hunt.leader)
    if referee.now.real_cards:
        return
    audience = referee.seats_of("red")
    count = allowance(scenario, hunt.size).event_cards
    for _ in range(count):
        referee.known.hand.append(referee.sample_event_deck("archenemy", audience))
    referee.known.hand.sort()
    hunt.held = len(referee.known.hand)
    referee.tell("event_cards_drawn", count=count, left=hunt.held)
