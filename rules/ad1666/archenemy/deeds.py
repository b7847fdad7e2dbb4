"""What only one Archenemy scenario allows: the alchemist's errands, and finding the Urchin."""

from collections import Counter

from content.ad1666.scenario_schema import Deed
from rules.ad1666.archenemy.turn import controller, mode_of
from rules.ad1666.model.characters import alignment_fault
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import SIDES, Item
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.reasons.scenario import ScenarioNothingHidden
from rules.ad1666.scenario.items import give_item
from rules.core.asking import Ask, require

# Against this many, the Archenemy finds the Urchin one room sooner.
_LARGE_TEAM = 4


def _untouched(context: PlayContext, deed: Deed, kind: str) -> Item:
    require(deed in context.scenario.deeds)
    context.require_play()
    left = [item for item in context.items(kind) if item.place == "hidden"]
    require(left, ScenarioNothingHidden())
    return left[0]


def cut_hand(context: PlayContext, ask: Ask) -> Effect:
    hand = _untouched(context, "cut_hand", "hand")
    figure = context.ask_figure(
        ask,
        "figure",
        context.check_acts_for(SIDES),
        lambda f: alignment_fault(context.character(f), or_good=True),
    )
    return lambda referee: give_item(referee, hand, figure)


def dig_root(context: PlayContext, ask: Ask) -> Effect:
    root = _untouched(context, "dig_root", "root")
    figure = context.ask_figure(ask, "figure", context.check_acts_for(SIDES))
    is_ruined = ask.one("outcome", ("dug_up", "ruined")) == "ruined"

    def effect(referee: Referee) -> None:
        if is_ruined:
            root.place = "gone"
            referee.tell("ruined", figure=figure)
        else:
            give_item(referee, root, figure)

    return effect


def _with_fewest_figures(context: PlayContext) -> list[int]:
    mode, _ = mode_of(context)
    counts = Counter(controller(context, f) for f in context.band("blue") if f.place == "board")
    fewest = min(counts[seat] for seat in mode.team)
    return [seat for seat in mode.team if counts[seat] == fewest]


def _lowest_card(referee: Referee, tied: list[int]) -> int:
    cards = {seat: referee.draw_event("urchin") for seat in tied}
    for seat, card in cards.items():
        referee.tell("drew_for_him", seat=seat, card=card)
    return min(tied, key=cards.__getitem__)


def look_in(context: PlayContext, ask: Ask) -> Effect:
    mode, scenario = mode_of(context)
    context.require_play()
    require(scenario.hiding_places and context.play.markers and scenario.goal)
    assert scenario.goal is not None
    urchin = context.playing(scenario.goal.subject)
    require(urchin.place == "hidden", ScenarioNothingHidden())
    searcher = context.ask_figure(ask, "figure", context.check_acts_for(SIDES))
    is_found = searcher.side == "blue" or context.play.markers <= 1 + (mode.size >= _LARGE_TEAM)
    tied = _with_fewest_figures(context)
    if is_found and context.play.real_cards:
        tied = [ask.number("lowest", tied)]

    def effect(referee: Referee) -> None:
        referee.tell("looked_in", figure=searcher)
        referee.play.markers = 0 if is_found else referee.play.markers - 1
        if not is_found:
            referee.tell("not_here", count=referee.play.markers)
            return
        urchin.place, urchin.side = "board", "blue"
        referee.tell("appeared", figure=urchin)
        urchin.seat = _lowest_card(referee, tied) if tied[1:] else tied[0]
        referee.tell("controls", seat=urchin.seat, figure=urchin)

    return effect
