"""What only one Archenemy scenario allows: the alchemist's errands, and finding the Urchin."""

from collections import Counter

from content.ad1666.scenario_schema import Deed
from rules.ad1666.archenemy.turn import controller, hunt_of
from rules.ad1666.bands.band import alignment_fault
from rules.ad1666.reasons.scenario import ScenarioNothingHidden
from rules.ad1666.scenario import consequences
from rules.ad1666.scenario.scene import Effect, Referee, Scene
from rules.ad1666.scenario.situation import SIDES, Item
from rules.core.asking import Ask, require

# Against this many, the Archenemy finds the Urchin one room sooner.
_LARGE_TEAM = 4


def _untouched(scene: Scene, deed: Deed, kind: str) -> Item:
    require(deed in scene.scenario.deeds)
    scene.require_play()
    left = [item for item in scene.items(kind) if item.place == "hidden"]
    require(left, ScenarioNothingHidden())
    return left[0]


def cut_hand(scene: Scene, ask: Ask) -> Effect:
    hand = _untouched(scene, "cut_hand", "hand")
    figure = scene.ask_figure(
        ask,
        "figure",
        scene.outside(SIDES),
        lambda f: alignment_fault(scene.character(f), or_good=True),
    )
    return lambda referee: consequences.give(referee, hand, figure)


def dig_root(scene: Scene, ask: Ask) -> Effect:
    root = _untouched(scene, "dig_root", "root")
    figure = scene.ask_figure(ask, "figure", scene.outside(SIDES))
    is_ruined = ask.one("outcome", ("dug_up", "ruined")) == "ruined"

    def effect(referee: Referee) -> None:
        if is_ruined:
            root.place = "gone"
            referee.tell("ruined", figure=figure)
        else:
            consequences.give(referee, root, figure)

    return effect


def _with_fewest_figures(scene: Scene) -> list[int]:
    hunt, _ = hunt_of(scene)
    counts = Counter(controller(scene, f) for f in scene.band("blue") if f.place == "board")
    fewest = min(counts[seat] for seat in hunt.team)
    return [seat for seat in hunt.team if counts[seat] == fewest]


def _lowest_card(referee: Referee, tied: list[int]) -> int:
    cards = {seat: referee.draw_event("urchin") for seat in tied}
    for seat, card in cards.items():
        referee.tell("drew_for_him", seat=seat, card=card)
    return min(tied, key=cards.__getitem__)


def look_in(scene: Scene, ask: Ask) -> Effect:
    hunt, scenario = hunt_of(scene)
    scene.require_play()
    require(scenario.hiding_places and scene.now.markers and scenario.goal)
    assert scenario.goal is not None
    urchin = scene.playing(scenario.goal.subject)
    require(urchin.place == "hidden", ScenarioNothingHidden())
    searcher = scene.ask_figure(ask, "figure", scene.outside(SIDES))
    is_found = searcher.side == "blue" or scene.now.markers <= 1 + (hunt.size >= _LARGE_TEAM)
    tied = _with_fewest_figures(scene)
    if is_found and scene.now.real_cards:
        tied = [ask.number("lowest", tied)]

    def effect(referee: Referee) -> None:
        referee.tell("looked_in", figure=searcher)
        referee.now.markers = 0 if is_found else referee.now.markers - 1
        if not is_found:
            referee.tell("not_here", count=referee.now.markers)
            return
        urchin.place, urchin.side = "board", "blue"
        referee.tell("appeared", figure=urchin)
        urchin.seat = _lowest_card(referee, tied) if tied[1:] else tied[0]
        referee.tell("controls", seat=urchin.seat, figure=urchin)

    return effect
