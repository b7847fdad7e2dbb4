"""The procedures that read an event card: searching, digging and the guards' rounds."""

from content.ad1666.scenario_schema import Search
from rules.ad1666.bands.band import alignment_fault
from rules.ad1666.bands.brief import BandFault
from rules.ad1666.reasons.scenario import ScenarioNoRound, ScenarioNothingHidden
from rules.ad1666.scenario import consequences
from rules.ad1666.scenario.cards import Modifier, ask_reading, ask_suit
from rules.ad1666.scenario.scene import Bar, Effect, Referee, Scene
from rules.ad1666.scenario.situation import SIDES, Figure, Item
from rules.core.asking import Ask, require

# The highest value for each thing that a guard can do.
_ROUNDS = ((8, "walks"), (16, "stands"), (24, "strays"))


def scruples(scene: Scene) -> Bar:
    return lambda figure: (
        alignment_fault(scene.character(figure)) if scene.scenario.scruples else None
    )


def _hidden_item(scene: Scene) -> Item:
    hidden = [item for item in scene.now.items if item.place == "hidden"]
    require(hidden, ScenarioNothingHidden())
    return hidden[0]


def search_modifier(scene: Scene, searcher: Figure) -> Modifier:
    search = scene.scenario.search
    assert search is not None
    helpers = [figure for figure in scene.band(searcher.side) if figure.place == "board"]
    modifier = Modifier.of(scene, helpers if search.whole_band else [searcher], search.skills)
    # Only Senses above 0 count, so a dull searcher keeps their Divination.
    return Modifier([part for part in modifier.parts if part[2] > 0], modifier.is_house)


def card_needed(search: Search, markers: int) -> int | None:
    """None for the last marker, which needs no card."""
    return search.table[len(search.table) + 1 - markers] if markers > 1 else None


def _found(referee: Referee, search: Search, searcher: Figure) -> None:
    referee.now.markers = 0
    if search.finds == "grave":
        referee.now.grave_found = True
        referee.tell("grave", scenario=referee.scenario.id)
    elif search.finds == "item":
        for item in (each for each in referee.now.items if each.place == "hidden"):
            consequences.give(referee, item, searcher)
    else:
        for figure in (each for each in referee.now.figures if each.place == "hidden"):
            figure.place = "board"
            referee.tell("appeared", figure=figure)


def search(scene: Scene, ask: Ask) -> Effect:
    scene.require_play()
    rule = scene.scenario.search
    require(rule and scene.now.markers, ScenarioNothingHidden())
    assert rule is not None
    searcher = scene.ask_figure(ask, "figure", scene.outside(SIDES), scruples(scene))
    needed = card_needed(rule, scene.now.markers)
    side = searcher.side or "red"
    informed = bool(needed and scene.now.information.get(side) and ask.whether("information"))
    modifier = search_modifier(scene, searcher)
    read = ask_reading(scene, ask, "search", modifier) if needed else None

    def effect(referee: Referee) -> None:
        if read is None or needed is None:
            referee.tell("last_marker", figure=searcher)
            _found(referee, rule, searcher)
            return
        reading = read(referee)
        if informed:
            referee.now.information[side] -= 1
            # Real cards are entered as the lower of the two.
            both = sorted((reading, read(referee)), key=lambda each: each.card)
            reading = both[0]
            referee.tell("informed", left=referee.now.information[side])
        referee.tell("searched", figure=searcher, needed=needed, **reading.told)
        if reading.value <= needed:
            _found(referee, rule, searcher)
        else:
            referee.now.markers -= 1
            referee.tell("not_here", count=referee.now.markers)

    return effect


def find(scene: Scene, ask: Ask) -> Effect:
    """The players have made the test themselves, and it was passed."""
    scene.require_play()
    require(scene.scenario.finders and (scene.now.grave_found or not scene.scenario.search))
    item = _hidden_item(scene)
    finder = scene.ask_figure(ask, "figure", scene.outside(scene.scenario.finders), scruples(scene))
    return lambda referee: consequences.give(referee, item, finder)


def search_body(scene: Scene, ask: Ask) -> Effect:
    scene.require_play()
    require("search_body" in scene.scenario.deeds)
    item = _hidden_item(scene)
    searcher = scene.ask_figure(ask, "figure", scene.outside(SIDES))
    # The book searches once. Only a correction, which a player may make, allows it again.
    draw = ask_suit(scene, ask, freely=scene.now.body_searched)

    def effect(referee: Referee) -> None:
        card, suit = draw(referee)
        referee.now.body_searched = True
        referee.tell("body_searched", figure=searcher, card=card, suit=suit)
        if suit in ("diamonds", "hearts"):
            consequences.give(referee, item, searcher)
        else:
            item.place = "ground"
            referee.tell("other_body")

    return effect


def patrol_modifier(scene: Scene, guard: Figure) -> Modifier:
    return Modifier.of(scene, [guard], ("intelligence", "senses"))


def guards_to_move(scene: Scene) -> list[Figure]:
    guards = [f for f in scene.on_board if any(part.patrols for part in scene.parts(f))]
    return [guard for guard in guards if scene.now.in_peace and guard.id not in scene.now.patrolled]


def patrol(scene: Scene, ask: Ask) -> Effect:
    scene.require_play()
    waiting = guards_to_move(scene)
    require(waiting)

    def off_duty(figure: Figure) -> BandFault | None:
        why = ScenarioNoRound(name=scene.character(figure).name)
        return None if figure in waiting else scene.firm(why)

    guard = scene.ask_figure(ask, "figure", off_duty)
    read = ask_reading(scene, ask, "guard", patrol_modifier(scene, guard))

    def effect(referee: Referee) -> None:
        reading = read(referee)
        referee.now.patrolled.append(guard.id)
        does = next(does for highest, does in _ROUNDS if reading.value <= highest)
        referee.tell("patrolled", figure=guard, does=does, **reading.told)

    return effect
