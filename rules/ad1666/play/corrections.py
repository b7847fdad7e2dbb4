"""Setting any fact right: for an organiser, and for players catching up from paper.

A correction changes what it names and nothing else, so it discards no token and ends no Peace.
"""

from content.ad1666.scenario_schema import Side, Way
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import CRATES, FUSE, SIDES, Figure, Place
from rules.ad1666.model.referee import Effect, Move, Referee
from rules.ad1666.play.turns import open_turn, turns_possible
from rules.ad1666.scenario import departures, reinforcements
from rules.ad1666.scenario.captives import set_keeper
from rules.ad1666.scenario.items import drop_item, show_if_taken
from rules.ad1666.scenario.reports import GROUND, ask_way, ask_wounds
from rules.core.asking import Ask, require

_MOST_TOKENS, _MOST_ROOMS = 40, 8
_ADJUSTMENTS = (*range(-10, 0), *range(1, 11))
_PLACES: dict[str, Place] = {"reserve": "reserve", "hidden": "hidden", "left": "left"}
_BY_BOAT: tuple[Way, ...] = ("boat", "adrift")
HIDDEN, NEUTRAL, UNLIT = "hidden", "neutral", "unlit"


def _any_figure(context: PlayContext, ask: Ask) -> Figure:
    return context.figure[ask.one("figure", context.figure, always=True)]


def _setting(name: str, value: object, told: str, **data: object) -> Effect:
    def effect(referee: Referee) -> None:
        setattr(referee.play, name, value)
        referee.tell(told, **data)

    return effect


def turn(context: PlayContext, ask: Ask) -> Effect:
    number = ask.number("turn", turns_possible(context))

    def effect(referee: Referee) -> None:
        referee.play.turn = number
        reinforcements.recount(referee)
        referee.tell("fixed_turn", turn=number)

    return effect


def tokens(context: PlayContext, ask: Ask) -> Effect:
    require(context.play.tokens is not None and context.play.stage != "over")
    left = ask.number("tokens", range(1, _MOST_TOKENS + 1))
    return _setting("tokens", left, "fixed_tokens", left=left)


def peace(context: PlayContext, ask: Ask) -> Effect:
    require(context.scenario.peace and context.play.stage != "over")
    holds = ask.whether("in_peace")
    ended = None if holds else ask.number("peace_ended", range(1, context.play.turn + 1))

    def effect(referee: Referee) -> None:
        referee.play.in_peace, referee.play.peace_ended = holds, ended
        reinforcements.recount(referee)
        referee.tell("fixed_peace", holds=holds)

    return effect


def _take_along(referee: Referee, figure: Figure, side: Side | None) -> None:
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
        _take_along(referee, captive, side)


def figure_fate(context: PlayContext, ask: Ask) -> Effect:
    figure, goal = _any_figure(context, ask), context.scenario.goal
    can_be_bound = any(part.bound for part in context.parts(figure))
    fate = ask.one("fate", ("board", *["bound"] * can_be_bound, "reserve", HIDDEN, "left", "dead"))
    others = (each for each in context.play.figures if each is not figure)
    killer = context.ask_figure_or_nobody(ask, "killer", others) if fate == "dead" else None
    sails = (
        bool({"boat", "ferry"} & set(context.scenario.deeds))
        and goal is not None
        and goal.subject in figure.roles
    )
    way = ask_way(context, ask, figure, _BY_BOAT * sails) if fate == "left" else None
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
        referee.tell(
            "fixed_figure", figure=figure, fate="bound" if fate == "bound" else figure.place
        )
        _take_along(referee, figure, figure.side)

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
        referee.tell("fixed_side", figure=figure, side=answer)

    return effect


def captivity(context: PlayContext, ask: Ask) -> Effect:
    rule = context.scenario.capture
    require(rule)
    assert rule is not None
    enemies = (f.id for f in context.play.figures if f.side not in (rule.by, None))
    figure = context.figure[ask.one("figure", enemies, always=True)]
    keepers = (each for each in context.band(rule.by) if each.place == figure.place)
    keeper = context.ask_figure_or_nobody(ask, "keeper", keepers)
    return lambda referee: set_keeper(referee, figure, keeper)


def item_place(context: PlayContext, ask: Ask) -> Effect:
    items = {
        item.id: item for item in context.play.items if item.place != "gone" or not item.is_token
    }
    item = items[ask.one("item", items, always=True)]
    holders = (figure.id for figure in context.play.figures if figure.place in ("board", "left"))
    answer = ask.one("taker", (*holders, GROUND, *[HIDDEN] * (not item.is_token)))
    holder = context.figure.get(answer)

    def effect(referee: Referee) -> None:
        item.holder, item.taken_by = holder.id if holder else None, None
        item.place = "hidden" if answer == HIDDEN else "held" if holder else "ground"
        if holder and holder.place == "left":
            item.place, item.taken_by = "off", holder.side
        referee.tell("fixed_item", item=item.kind, figure=holder, place=item.place)
        if holder:
            show_if_taken(referee, item, holder)

    return effect


def markers(context: PlayContext, ask: Ask) -> Effect:
    search = context.scenario.search
    require(search or getattr(context.scenario, "hiding_places", 0))
    left = ask.number("markers", range(len(search.table) + 2 if search else _MOST_ROOMS + 1))

    def effect(referee: Referee) -> None:
        referee.play.markers = left
        referee.play.grave_found = search is not None and search.finds == "grave" and not left
        referee.tell("fixed_markers", count=left)

    return effect


def crates(context: PlayContext, ask: Ask) -> Effect:
    require("smash" in context.scenario.deeds)
    count = ask.number("crates", range(CRATES + 1))
    return _setting("crates_smashed", count, "fixed_crates", count=count)


def fuse(context: PlayContext, ask: Ask) -> Effect:
    require("light_fuse" in context.scenario.deeds)
    answer = ask.one("fuse", (UNLIT, *map(str, range(FUSE, -1, -1))))
    return _setting("fuse", None if answer == UNLIT else int(answer), "fixed_fuse", fuse=answer)


def rain(context: PlayContext, ask: Ask) -> Effect:
    mode = context.play.archenemy_mode
    require(mode and context.play.stage != "over")
    assert mode is not None
    falls = ask.whether("rain")

    def effect(referee: Referee) -> None:
        mode.is_raining = falls
        referee.tell("rain", falls=falls)

    return effect


def points(context: PlayContext, ask: Ask) -> Effect:
    require(context.seat is None)
    side = "red" if ask.one("side", SIDES) == "red" else "blue"
    change = ask.number("points", _ADJUSTMENTS)
    totals = {**context.play.adjustments}
    for each in SIDES:
        totals[each] = totals.get(each, 0) + change * (each == side)
    return _setting("adjustments", totals, "fixed_points", side=side, count=change)


def resume(context: PlayContext, ask: Ask) -> Effect:
    require(context.play.stage == "closing" and context.seat is None)
    left = ask.number("tokens", range(1, _MOST_TOKENS + 1)) if context.play.tokens == 0 else None

    def effect(referee: Referee) -> None:
        play = referee.play
        play.stage, play.ending, play.tokens = "play", None, left or play.tokens
        referee.tell("resumed")
        if play.turn_is_over and play.turn != referee.scenario.clock.turns:
            play.turn += 1
            open_turn(referee)
        play.turn_is_over = False

    return effect


CORRECTIONS: dict[str, Move] = {
    "fix_fate": figure_fate,
    "fix_wounds": figure_wounds,
    "fix_side": figure_side,
    "fix_captive": captivity,
    "fix_item": item_place,
    "fix_markers": markers,
    "fix_crates": crates,
    "fix_fuse": fuse,
    "fix_turn": turn,
    "fix_tokens": tokens,
    "fix_peace": peace,
    "fix_rain": rain,
    "fix_points": points,
    "fix_resume": resume,
}
