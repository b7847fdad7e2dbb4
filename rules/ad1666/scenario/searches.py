"""The procedures that read an event card: searching, digging and the guards' rounds."""

from content.ad1666.scenario_schema import Search
from rules.ad1666.model.characters import alignment_fault
from rules.ad1666.model.context import Check, PlayContext
from rules.ad1666.model.play_state import SIDES, Figure, Item
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.reasons.scenario import ScenarioCannotPatrol, ScenarioNothingHidden
from rules.ad1666.scenario.event_cards import Modifier, ask_reading, ask_suit
from rules.ad1666.scenario.items import give_item
from rules.core.asking import Ask, require

# The highest value for each thing that a guard can do.
_ROUNDS = ((8, "walks"), (16, "stands"), (24, "strays"))


def scruples(context: PlayContext) -> Check:
    return lambda figure: (
        alignment_fault(context.character(figure)) if context.scenario.scruples else None
    )


def _hidden_item(context: PlayContext) -> Item:
    hidden = [item for item in context.play.items if item.place == "hidden"]
    require(hidden, ScenarioNothingHidden())
    return hidden[0]


def search_modifier(context: PlayContext, searcher: Figure) -> Modifier:
    search = context.scenario.search
    assert search is not None
    helpers = [figure for figure in context.band(searcher.side) if figure.place == "board"]
    modifier = Modifier.of(context, helpers if search.whole_band else [searcher], search.skills)
    # Only Senses above 0 count, so a dull searcher keeps their Divination.
    return Modifier([part for part in modifier.parts if part[2] > 0], modifier.is_house)


def card_needed(search: Search, markers: int) -> int | None:
    """None for the last marker, which needs no card."""
    return search.table[len(search.table) + 1 - markers] if markers > 1 else None


def _found(referee: Referee, search: Search, searcher: Figure) -> None:
    referee.play.markers = 0
    if search.finds == "grave":
        referee.play.grave_found = True
        referee.tell("grave", scenario=referee.scenario.id)
    elif search.finds == "item":
        for item in (each for each in referee.play.items if each.place == "hidden"):
            give_item(referee, item, searcher)
    else:
        for figure in (each for each in referee.play.figures if each.place == "hidden"):
            figure.place = "board"
            referee.tell("appeared", figure=figure)


def search(context: PlayContext, ask: Ask) -> Effect:
    context.require_play()
    rule = context.scenario.search
    require(rule and context.play.markers, ScenarioNothingHidden())
    assert rule is not None
    searcher = context.ask_figure(ask, "figure", context.check_acts_for(SIDES), scruples(context))
    needed = card_needed(rule, context.play.markers)
    side = searcher.side or "red"
    informed = bool(needed and context.play.information.get(side) and ask.whether("information"))
    modifier = search_modifier(context, searcher)
    read = ask_reading(context, ask, "search", modifier) if needed else None

    def effect(referee: Referee) -> None:
        if read is None or needed is None:
            referee.tell("last_marker", figure=searcher)
            _found(referee, rule, searcher)
            return
        reading = read(referee)
        if informed:
            referee.play.information[side] -= 1
            # Real cards are entered as the lower of the two.
            both = sorted((reading, read(referee)), key=lambda each: each.card)
            reading = both[0]
            referee.tell("informed", left=referee.play.information[side])
        referee.tell("searched", figure=searcher, needed=needed, **reading.told)
        if reading.value <= needed:
            _found(referee, rule, searcher)
        else:
            referee.play.markers -= 1
            referee.tell("not_here", count=referee.play.markers)

    return effect


def find(context: PlayContext, ask: Ask) -> Effect:
    """The players have made the test themselves, and it was passed."""
    context.require_play()
    require(context.scenario.finders and (context.play.grave_found or not context.scenario.search))
    item = _hidden_item(context)
    finder = context.ask_figure(
        ask, "figure", context.check_acts_for(context.scenario.finders), scruples(context)
    )
    return lambda referee: give_item(referee, item, finder)


def search_body(context: PlayContext, ask: Ask) -> Effect:
    context.require_play()
    require("search_body" in context.scenario.deeds)
    item = _hidden_item(context)
    searcher = context.ask_figure(ask, "figure", context.check_acts_for(SIDES))
    # The book searches once. Only a correction, which a player may make, allows it again.
    draw = ask_suit(context, ask, freely=context.play.body_searched)

    def effect(referee: Referee) -> None:
        card, suit = draw(referee)
        referee.play.body_searched = True
        referee.tell("body_searched", figure=searcher, card=card, suit=suit)
        if suit in ("diamonds", "hearts"):
            give_item(referee, item, searcher)
        else:
            item.place = "ground"
            referee.tell("other_body")

    return effect


def patrol_modifier(context: PlayContext, guard: Figure) -> Modifier:
    return Modifier.of(context, [guard], ("intelligence", "senses"))


def guards_to_move(context: PlayContext) -> list[Figure]:
    guards = [f for f in context.on_board if any(part.patrols for part in context.parts(f))]
    return [
        guard
        for guard in guards
        if context.play.in_peace and guard.id not in context.play.patrolled
    ]


def patrol(context: PlayContext, ask: Ask) -> Effect:
    context.require_play()
    waiting = guards_to_move(context)
    require(waiting)

    def off_duty(figure: Figure) -> RuleFault | None:
        why = ScenarioCannotPatrol(name=context.character(figure).name)
        return None if figure in waiting else context.firm(why)

    guard = context.ask_figure(ask, "figure", off_duty)
    read = ask_reading(context, ask, "guard", patrol_modifier(context, guard))

    def effect(referee: Referee) -> None:
        reading = read(referee)
        referee.play.patrolled.append(guard.id)
        does = next(does for highest, does in _ROUNDS if reading.value <= highest)
        referee.tell("patrolled", figure=guard, does=does, **reading.told)

    return effect
