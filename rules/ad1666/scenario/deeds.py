"""What only some scenarios allow: persuading, freeing, capturing, the crates, fuse and pigeon."""

from content.ad1666.scenario_schema import Deed, Talk
from rules.ad1666.model.context import Check, PlayContext
from rules.ad1666.model.play_state import CRATES, FUSE, SIDES, Figure, enemy_of
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.reasons.board import BoardNotAdjacent
from rules.ad1666.reasons.scenario import (
    ScenarioCannotBeCaptured,
    ScenarioNeedsHero,
    ScenarioNoMarker,
    ScenarioNoRing,
    ScenarioOnlyOneCaptive,
)
from rules.ad1666.scenario.captives import ask_heir, set_keeper
from rules.ad1666.scenario.clock import end_play
from rules.ad1666.scenario.items import give_item, turn_up_tokens
from rules.core.asking import Ask, require


def _allowed(context: PlayContext, deed: Deed) -> None:
    require(deed in context.scenario.deeds)
    context.require_play()


def _no_hero(context: PlayContext) -> Check:
    def check(figure: Figure) -> RuleFault | None:
        character = context.character(figure)
        if character.rank == "hero":
            return None
        return RuleFault(ScenarioNeedsHero(name=character.name), not character.is_house("rank"))

    return check


def _beyond_reach(context: PlayContext, others: list[Figure]) -> Check:
    def check(figure: Figure) -> RuleFault | None:
        why = BoardNotAdjacent(name=context.character(figure).name)
        is_far = all(context.are_adjacent(figure, other) is False for other in others)
        return context.firm(why) if is_far else None

    return check


def talker_checks(context: PlayContext, rule: Talk) -> list[Check]:
    def no_marker(figure: Figure) -> RuleFault | None:
        why = ScenarioNoMarker(name=context.character(figure).name)
        return context.firm(why) if rule.needs_marker and not figure.marker else None

    return [context.check_acts_for(SIDES), no_marker]


def talk(context: PlayContext, ask: Ask) -> Effect:
    """Only an outcome that changes something is reported."""
    require(context.scenario.talks)
    context.require_play()
    listeners = {
        figure.id: rule
        for rule in context.scenario.talks
        for figure in context.band(None)
        if rule.character in figure.roles
        and figure.can_act
        and ("joins" in rule.outcomes or context.held_by(figure))
        and context.eligible(*talker_checks(context, rule))
    }
    listener = context.figure[ask.one("listener", listeners)]
    rule, held = listeners[listener.id], context.held_by(listener)
    talker = context.ask_figure(ask, "figure", *talker_checks(context, rule))
    outcome = ask.one("outcome", (each for each in rule.outcomes if held or each != "hands_over"))
    passed_on = outcome == "hands_over" or bool(
        outcome == "joins" and held and not ask.whether("keeps")
    )

    def effect(referee: Referee) -> None:
        referee.tell("talked", figure=talker, other=listener, outcome=outcome)
        if outcome == "joins":
            listener.side = talker.side
        elif outcome == "unmasks":
            talker.marker = None
        for item in held * passed_on:
            give_item(referee, item, talker)

    return effect


def open_cell(context: PlayContext, ask: Ask) -> Effect:
    _allowed(context, "open_cell")
    inside = [figure for figure in context.play.figures if figure.place == "hidden"]
    require(inside and any(figure.can_act for figure in context.play.figures))

    def effect(referee: Referee) -> None:
        for figure in inside:
            figure.place = "board"
            referee.tell("appeared", figure=figure)

    return effect


def free(context: PlayContext, ask: Ask) -> Effect:
    _allowed(context, "free")
    prisoner = next((figure for figure in context.on_board if figure.is_bound), None)
    require(prisoner)
    assert prisoner is not None
    rescuer = context.ask_figure(ask, "figure", context.check_acts_for([prisoner.side or "red"]))

    def effect(referee: Referee) -> None:
        prisoner.is_bound = False
        referee.tell("freed", figure=prisoner, other=rescuer)

    return effect


def capture(context: PlayContext, ask: Ask) -> Effect:
    rule = context.scenario.capture
    require(rule)
    assert rule is not None
    context.require_play()
    require(not any(figure.keeper for figure in context.on_board), ScenarioOnlyOneCaptive())
    require(context.eligible(context.check_acts_for([rule.by])))

    def not_wanted(figure: Figure) -> RuleFault | None:
        why = ScenarioCannotBeCaptured(name=context.character(figure).name)
        wanted = rule.role in figure.roles if rule.role else not figure.is_extra
        return None if wanted else context.firm(why)

    checks = [
        context.check_acts_for([enemy_of(rule.by)]),
        not_wanted,
        *[_no_hero(context)] * (not rule.role),
    ]
    captors = context.eligible(context.check_acts_for([rule.by]))
    captive = context.ask_figure(ask, "figure", *checks, _beyond_reach(context, captors))
    keeper = context.ask_figure(
        ask, "captor", context.check_acts_for([rule.by]), _beyond_reach(context, [captive])
    )

    def effect(referee: Referee) -> None:
        captive.marker = None
        set_keeper(referee, captive, keeper)

    return effect


def change_keeper(context: PlayContext, ask: Ask) -> Effect:
    context.require_play()
    captive = next((figure for figure in context.on_board if figure.keeper), None)
    require(captive)
    assert captive is not None
    heir = ask_heir(context, ask, context.figure[captive.keeper or ""])
    return lambda referee: set_keeper(referee, captive, heir)


def smash(context: PlayContext, ask: Ask) -> Effect:
    _allowed(context, "smash")
    require(context.play.crates_smashed < CRATES)
    figure = context.ask_figure(ask, "figure", context.check_acts_for(["red"]))

    def effect(referee: Referee) -> None:
        referee.play.crates_smashed += 1
        referee.tell("smashed", figure=figure, count=referee.play.crates_smashed)

    return effect


def light_fuse(context: PlayContext, ask: Ask) -> Effect:
    _allowed(context, "light_fuse")
    require(context.play.fuse is None)
    hero = context.ask_figure(ask, "figure", context.check_acts_for(["red"]), _no_hero(context))

    def effect(referee: Referee) -> None:
        referee.play.fuse = FUSE
        referee.tell("fuse_lit", figure=hero)

    return effect


def send_pigeon(context: PlayContext, ask: Ask) -> Effect:
    """Offered only to a seat that knows the true ring, so it cannot be used to find out."""
    _allowed(context, "pigeon")
    ring = next((item for item in context.play.items if item.id == context.known.true_item), None)
    require(ring and ring.place == "held")
    assert ring is not None

    def empty_handed(figure: Figure) -> RuleFault | None:
        why = ScenarioNoRing(name=context.character(figure).name)
        return None if figure.id == ring.holder else context.firm(why)

    sender = context.ask_figure(
        ask, "figure", context.check_acts_for(["blue"]), empty_handed, always=False
    )

    def effect(referee: Referee) -> None:
        referee.tell("pigeon", figure=sender)
        turn_up_tokens(referee)
        ring.place, ring.taken_by = "sent", "blue"
        end_play(referee, "pigeon")

    return effect
