"""Setting any fact right: for an organiser, and for players catching up from paper.

A correction changes what it names and nothing else, so it discards no token and ends no Peace.
"""

from content.ad1666.scenario_schema import Side, Way
from rules.ad1666.scenario import consequences, reinforcements
from rules.ad1666.scenario.clock import open_turn, turns_possible
from rules.ad1666.scenario.reports import GROUND, ask_way, ask_wounds
from rules.ad1666.scenario.scene import Effect, Referee, Report, Scene
from rules.ad1666.scenario.situation import CRATES, FUSE, SIDES, Figure, Place
from rules.core.asking import Ask, require

_MOST_TOKENS, _MOST_ROOMS = 40, 8
_ADJUSTMENTS = (*range(-10, 0), *range(1, 11))
_PLACES: dict[str, Place] = {"reserve": "reserve", "hidden": "hidden", "left": "left"}
_BY_BOAT: tuple[Way, ...] = ("boat", "adrift")
HIDDEN, NEUTRAL, UNLIT = "hidden", "neutral", "unlit"


def _any_figure(scene: Scene, ask: Ask) -> Figure:
    return scene.figure[ask.one("figure", scene.figure, always=True)]


def _setting(name: str, value: object, told: str, **data: object) -> Effect:
    def effect(referee: Referee) -> None:
        setattr(referee.now, name, value)
        referee.tell(told, **data)

    return effect


def turn(scene: Scene, ask: Ask) -> Effect:
    number = ask.number("turn", turns_possible(scene))

    def effect(referee: Referee) -> None:
        referee.now.turn = number
        reinforcements.recount(referee)
        referee.tell("fixed_turn", turn=number)

    return effect


def tokens(scene: Scene, ask: Ask) -> Effect:
    require(scene.now.tokens is not None and scene.now.stage != "over")
    left = ask.number("tokens", range(1, _MOST_TOKENS + 1))
    return _setting("tokens", left, "fixed_tokens", left=left)


def peace(scene: Scene, ask: Ask) -> Effect:
    require(scene.scenario.peace and scene.now.stage != "over")
    holds = ask.whether("in_peace")
    ended = None if holds else ask.number("peace_ended", range(1, scene.now.turn + 1))

    def effect(referee: Referee) -> None:
        referee.now.in_peace, referee.now.peace_ended = holds, ended
        reinforcements.recount(referee)
        referee.tell("fixed_peace", holds=holds)

    return effect


def _take_along(referee: Referee, figure: Figure, side: Side | None) -> None:
    """Put a figure's items and captives where its own new fate implies."""
    stays, walked_off = figure.place == "board", figure.place == "left" and figure.way != "fled"
    for item in (each for each in referee.now.items if each.holder == figure.id):
        if stays or walked_off:
            item.place, item.taken_by = ("held", None) if stays else ("off", side)
        else:
            consequences.drop(referee, item)
    for captive in (each for each in referee.now.figures if each.keeper == figure.id):
        captive.place = "left" if walked_off else "board"
        captive.way, captive.keeper = figure.way, figure.id if stays or walked_off else None
        _take_along(referee, captive, side)


def figure_fate(scene: Scene, ask: Ask) -> Effect:
    figure, goal = _any_figure(scene, ask), scene.scenario.goal
    can_be_bound = any(part.bound for part in scene.parts(figure))
    fate = ask.one("fate", ("board", *["bound"] * can_be_bound, "reserve", HIDDEN, "left", "dead"))
    others = (each for each in scene.now.figures if each is not figure)
    killer = scene.ask_figure_or_nobody(ask, "killer", others) if fate == "dead" else None
    sails = (
        bool({"boat", "ferry"} & set(scene.scenario.deeds))
        and goal is not None
        and goal.subject in figure.roles
    )
    way = ask_way(scene, ask, figure, _BY_BOAT * sails) if fate == "left" else None
    left_in = ask.number("turn", range(1, scene.now.turn + 1)) if way else 0

    def effect(referee: Referee) -> None:
        deaths = referee.now.deaths
        if figure.place == "dead":
            del deaths[max(n for n, death in enumerate(deaths) if death.figure == figure.id)]
        if figure.place == "hidden" and fate != HIDDEN and referee.now.hunt:
            figure.side, referee.now.markers = figure.side or "blue", 0
        if (
            fate == HIDDEN
            and set(figure.roles) & set(scene.scenario.neutrals)
            and not referee.now.markers
        ):
            referee.now.markers = 1
        if way and figure.keeper:
            figure.place, figure.way = "left", way
        elif fate == "dead" or consequences.is_cut_off(referee, figure, way):
            consequences.record_death(referee, figure, killer)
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


def figure_wounds(scene: Scene, ask: Ask) -> Effect:
    return ask_wounds(ask, _any_figure(scene, ask))


def figure_side(scene: Scene, ask: Ask) -> Effect:
    neutrals = (f.id for f in scene.now.figures if set(f.roles) & set(scene.scenario.neutrals))
    figure = scene.figure[ask.one("figure", neutrals, always=True)]
    answer = ask.one("side", (*SIDES, NEUTRAL))
    side = next((each for each in SIDES if each == answer), None)

    def effect(referee: Referee) -> None:
        figure.side = side
        for death in (each for each in referee.now.deaths if each.figure == figure.id):
            death.side = side
        referee.tell("fixed_side", figure=figure, side=answer)

    return effect


def captivity(scene: Scene, ask: Ask) -> Effect:
    rule = scene.scenario.capture
    require(rule)
    assert rule is not None
    enemies = (f.id for f in scene.now.figures if f.side not in (rule.by, None))
    figure = scene.figure[ask.one("figure", enemies, always=True)]
    keepers = (each for each in scene.band(rule.by) if each.place == figure.place)
    keeper = scene.ask_figure_or_nobody(ask, "keeper", keepers)
    return lambda referee: consequences.hand_over(referee, figure, keeper)


def item_place(scene: Scene, ask: Ask) -> Effect:
    items = {item.id: item for item in scene.now.items if item.place != "gone" or not item.is_token}
    item = items[ask.one("item", items, always=True)]
    holders = (figure.id for figure in scene.now.figures if figure.place in ("board", "left"))
    answer = ask.one("taker", (*holders, GROUND, *[HIDDEN] * (not item.is_token)))
    holder = scene.figure.get(answer)

    def effect(referee: Referee) -> None:
        item.holder, item.taken_by = holder.id if holder else None, None
        item.place = "hidden" if answer == HIDDEN else "held" if holder else "ground"
        if holder and holder.place == "left":
            item.place, item.taken_by = "off", holder.side
        referee.tell("fixed_item", item=item.kind, figure=holder, place=item.place)
        if holder:
            consequences.show_if_taken(referee, item, holder)

    return effect


def markers(scene: Scene, ask: Ask) -> Effect:
    search = scene.scenario.search
    require(search or getattr(scene.scenario, "hiding_places", 0))
    left = ask.number("markers", range(len(search.table) + 2 if search else _MOST_ROOMS + 1))

    def effect(referee: Referee) -> None:
        referee.now.markers = left
        referee.now.grave_found = search is not None and search.finds == "grave" and not left
        referee.tell("fixed_markers", count=left)

    return effect


def crates(scene: Scene, ask: Ask) -> Effect:
    require("smash" in scene.scenario.deeds)
    count = ask.number("crates", range(CRATES + 1))
    return _setting("crates_smashed", count, "fixed_crates", count=count)


def fuse(scene: Scene, ask: Ask) -> Effect:
    require("light_fuse" in scene.scenario.deeds)
    answer = ask.one("fuse", (UNLIT, *map(str, range(FUSE, -1, -1))))
    return _setting("fuse", None if answer == UNLIT else int(answer), "fixed_fuse", fuse=answer)


def rain(scene: Scene, ask: Ask) -> Effect:
    hunt = scene.now.hunt
    require(hunt and scene.now.stage != "over")
    assert hunt is not None
    falls = ask.whether("rain")

    def effect(referee: Referee) -> None:
        hunt.is_raining = falls
        referee.tell("rain", falls=falls)

    return effect


def points(scene: Scene, ask: Ask) -> Effect:
    require(scene.seat is None)
    side = "red" if ask.one("side", SIDES) == "red" else "blue"
    change = ask.number("points", _ADJUSTMENTS)
    totals = {**scene.now.adjustments}
    for each in SIDES:
        totals[each] = totals.get(each, 0) + change * (each == side)
    return _setting("adjustments", totals, "fixed_points", side=side, count=change)


def resume(scene: Scene, ask: Ask) -> Effect:
    require(scene.now.stage == "closing" and scene.seat is None)
    left = ask.number("tokens", range(1, _MOST_TOKENS + 1)) if scene.now.tokens == 0 else None

    def effect(referee: Referee) -> None:
        now = referee.now
        now.stage, now.ending, now.tokens = "play", None, left or now.tokens
        referee.tell("resumed")
        if now.turn_is_over and now.turn != referee.scenario.clock.turns:
            now.turn += 1
            open_turn(referee)
        now.turn_is_over = False

    return effect


CORRECTIONS: dict[str, Report] = {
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
