"""Setting any fact right: for an organiser, and for players catching up from paper.

A correction changes what it names and nothing else, so it discards no token and ends no Peace.
"""

from content.ad1666.scenario_schema import Side
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.mechanics.base import PanelSection
from rules.ad1666.model.archenemy_events import RainChanged
from rules.ad1666.model.context import PlayContext, ask_option
from rules.ad1666.model.play_state import SIDES, Figure, Place
from rules.ad1666.model.referee import Effect, Move, Referee
from rules.ad1666.model.scenario_events import (
    FateCorrected,
    ItemCorrected,
    PeaceCorrected,
    PlayResumed,
    PointsAdjusted,
    SideCorrected,
    TurnCorrected,
    WatchTokensCorrected,
)
from rules.ad1666.play.reports import GROUND, ask_way, ask_wounds
from rules.ad1666.play.turns import open_turn, turns_possible
from rules.ad1666.scenario import departures, reinforcements
from rules.ad1666.scenario.items import drop_item, show_if_taken
from rules.core.asking import Ask, require

_MOST_TOKENS = 40
_ADJUSTMENTS = (*range(-10, 0), *range(1, 11))
_PLACES: dict[str, Place] = {"reserve": "reserve", "hidden": "hidden", "left": "left"}
HIDDEN, NEUTRAL = "hidden", "neutral"


def _any_figure(context: PlayContext, ask: Ask) -> Figure:
    return context.figure[ask.one("figure", context.figure, always=True)]


def turn(context: PlayContext, ask: Ask) -> Effect:
    number = ask.number("turn", turns_possible(context))

    def effect(referee: Referee) -> None:
        referee.play.turn = number
        reinforcements.recount(referee)
        referee.tell(TurnCorrected(number))

    return effect


def tokens(context: PlayContext, ask: Ask) -> Effect:
    require(context.play.tokens is not None and context.play.stage != "over")
    left = ask.number("tokens", range(1, _MOST_TOKENS + 1))

    def effect(referee: Referee) -> None:
        referee.play.tokens = left
        referee.tell(WatchTokensCorrected(left))

    return effect


def peace(context: PlayContext, ask: Ask) -> Effect:
    require(context.scenario.peace and context.play.stage != "over")
    holds = ask.whether("in_peace")
    ended = None if holds else ask.number("peace_ended", range(1, context.play.turn + 1))

    def effect(referee: Referee) -> None:
        referee.play.in_peace, referee.play.peace_ended = holds, ended
        reinforcements.recount(referee)
        referee.tell(PeaceCorrected(holds))

    return effect


def _move_items_and_captives(referee: Referee, figure: Figure, side: Side | None) -> None:
    """Put a figure's items and captives where its own new fate implies."""
    stays, walked_off = figure.place == "board", figure.place == "left" and figure.way != "fled"
    for item in (each for each in referee.play.items if each.holder == figure.id):
        if stays or walked_off:
            item.place, item.taken_by = ("held", None) if stays else ("off", side)
        else:
            drop_item(referee, item)
    for captive in (each for each in referee.play.figures if each.keeper == figure.id):
        captive.place = "left" if walked_off else "board"
        captive.way, captive.keeper = figure.way, figure.id if stays or walked_off else None
        _move_items_and_captives(referee, captive, side)


def figure_fate(context: PlayContext, ask: Ask) -> Effect:
    """Set where a figure is, or that it is dead."""
    figure = _any_figure(context, ask)
    bound = ["bound"] if any(part.bound for part in context.parts(figure)) else []
    fate = ask.one("fate", ("board", *bound, "reserve", HIDDEN, "left", "dead"))
    others = (each for each in context.play.figures if each is not figure)
    killer = context.ask_figure_or_nobody(ask, "killer", others) if fate == "dead" else None
    mechanics = all_mechanics.used_in(context.scenario)
    further_ways = tuple(way for each in mechanics for way in each.ways_off(context, figure))
    way = ask_way(context, ask, figure, further_ways) if fate == "left" else None
    left_in = ask.number("turn", range(1, context.play.turn + 1)) if way else 0

    def effect(referee: Referee) -> None:
        deaths = referee.play.deaths
        if figure.place == "dead":
            del deaths[max(n for n, death in enumerate(deaths) if death.figure == figure.id)]
        if figure.place == "hidden" and fate != HIDDEN and referee.play.archenemy_mode:
            figure.side, referee.play.markers = figure.side or "blue", 0
        if (
            fate == HIDDEN
            and set(figure.roles) & set(context.scenario.neutrals)
            and not referee.play.markers
        ):
            referee.play.markers = 1
        if way and figure.keeper:
            figure.place, figure.way = "left", way
        elif fate == "dead" or departures.is_cut_off(referee, figure, way):
            departures.record_death(referee, figure, killer)
            figure.way = None
        else:
            figure.place, figure.keeper = _PLACES.get(fate, "board"), None
            figure.is_bound = fate == "bound" or (figure.is_bound and fate == HIDDEN)
            figure.way, figure.left_in_turn = way, left_in
        referee.tell(FateCorrected(figure.tag, fate="bound" if fate == "bound" else figure.place))
        _move_items_and_captives(referee, figure, figure.side)

    return effect


def figure_wounds(context: PlayContext, ask: Ask) -> Effect:
    return ask_wounds(ask, _any_figure(context, ask))


def figure_side(context: PlayContext, ask: Ask) -> Effect:
    neutrals = (f.id for f in context.play.figures if set(f.roles) & set(context.scenario.neutrals))
    figure = context.figure[ask.one("figure", neutrals, always=True)]
    answer = ask.one("side", (*SIDES, NEUTRAL))
    side = next((each for each in SIDES if each == answer), None)

    def effect(referee: Referee) -> None:
        figure.side = side
        for death in (each for each in referee.play.deaths if each.figure == figure.id):
            death.side = side
        referee.tell(SideCorrected(figure.tag, side=side or "neutral"))

    return effect


def item_place(context: PlayContext, ask: Ask) -> Effect:
    items = {
        item.id: item for item in context.play.items if item.place != "gone" or not item.is_token
    }
    item = items[ask.one("item", items, always=True)]
    holders = (figure.id for figure in context.play.figures if figure.place in ("board", "left"))
    places = (GROUND,) if item.is_token else (GROUND, HIDDEN)
    answer = ask.one("taker", (*holders, *places))
    holder = context.figure.get(answer)

    def effect(referee: Referee) -> None:
        item.holder, item.taken_by = holder.id if holder else None, None
        item.place = "hidden" if answer == HIDDEN else "held" if holder else "ground"
        if holder and holder.place == "left":
            item.place, item.taken_by = "off", holder.side
        referee.tell(
            ItemCorrected(item=item.kind, figure=holder.tag if holder else None, place=item.place)
        )
        if holder:
            show_if_taken(referee, item, holder)

    return effect


def rain(context: PlayContext, ask: Ask) -> Effect:
    mode = context.play.archenemy_mode
    require(mode and context.play.stage != "over")
    assert mode is not None
    falls = ask.whether("rain")

    def effect(referee: Referee) -> None:
        mode.is_raining = falls
        referee.tell(RainChanged(falls))

    return effect


def points(context: PlayContext, ask: Ask) -> Effect:
    require(context.seat is None)
    side, change = ask_option(ask, "side", SIDES), ask.number("points", _ADJUSTMENTS)

    def effect(referee: Referee) -> None:
        totals = {each: referee.play.adjustments.get(each, 0) for each in SIDES}
        totals[side] += change
        referee.play.adjustments = totals
        referee.tell(PointsAdjusted(side=side, count=change))

    return effect


def resume(context: PlayContext, ask: Ask) -> Effect:
    """Go on with a game whose end was reached by mistake."""
    require(context.play.stage == "closing" and context.seat is None)
    left = ask.number("tokens", range(1, _MOST_TOKENS + 1)) if context.play.tokens == 0 else None

    def effect(referee: Referee) -> None:
        play = referee.play
        play.stage, play.ending, play.tokens = "play", None, left or play.tokens
        referee.tell(PlayResumed())
        if play.turn_is_over and play.turn != referee.scenario.clock.turns:
            play.turn += 1
            open_turn(referee)
        play.turn_is_over = False

    return effect


CORRECTIONS: dict[str, Move] = {
    "fix_fate": figure_fate,
    "fix_wounds": figure_wounds,
    "fix_side": figure_side,
    **all_mechanics.table_moves(PanelSection.FIGURE_CORRECTIONS),
    "fix_item": item_place,
    **all_mechanics.table_moves(PanelSection.CORRECTIONS),
    "fix_turn": turn,
    "fix_tokens": tokens,
    "fix_peace": peace,
    "fix_rain": rain,
    "fix_points": points,
    "fix_resume": resume,
}
