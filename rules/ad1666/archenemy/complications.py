"""Each turn's complication: its target, its card, the test, and what follows."""

from collections.abc import Callable

from content.ad1666.archenemy_schema import Complication, Outcome
from content.ad1666.deck_schema import Suit
from content.ad1666.scenario_schema import EVENT_CARDS
from rules.ad1666.archenemy import summoning
from rules.ad1666.archenemy.turn import mode_of
from rules.ad1666.model.archenemy_events import (
    ComplicationApplied,
    ComplicationDrawn,
    ComplicationTested,
    Direction,
    NoThugCame,
    RainChanged,
    Wandered,
    WatchTokenAdded,
)
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.event_deck import complication
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.model.scenario_events import Arrived
from rules.ad1666.reasons.archenemy import (
    ArchenemyTargetExempt,
    ArchenemyTargetRepeated,
    ArchenemyTestNotYours,
)
from rules.ad1666.scenario import clock
from rules.ad1666.scenario.event_cards import ask_suit
from rules.core.asking import Ask, require

# The book leaves it to the players to give each edge a suit, so this order is house.
DIRECTIONS: dict[Suit, Direction] = {
    "clubs": "north",
    "diamonds": "east",
    "hearts": "south",
    "spades": "west",
}
TOKENS_LOST: dict[Outcome, int] = {"discard_watch_token": 1, "discard_two_watch_tokens": 2}


def current_complication(context: PlayContext) -> Complication:
    mode, scenario = mode_of(context)
    return complication(scenario, mode.card)


def difficulty(row: Complication, target: Figure) -> int:
    assert row.test is not None
    return (target.marker and row.test.inconspicuous_difficulty) or row.test.difficulty


def _ask_target(context: PlayContext, ask: Ask) -> Figure | None:
    mode, scenario = mode_of(context)

    def exempt(figure: Figure) -> RuleFault | None:
        why = ArchenemyTargetExempt(name=context.character(figure).name)
        return context.firm(why) if scenario.exempt in figure.roles else None

    possible = context.eligible(context.check_acts_for(["blue"]), exempt)

    def named_last(figure: Figure) -> RuleFault | None:
        why = ArchenemyTargetRepeated(name=context.character(figure).name)
        return context.firm(why) if figure.id == mode.target and possible[1:] else None

    if not possible:
        return None
    return context.ask_figure(ask, "figure", context.check_acts_for(["blue"]), exempt, named_last)


def _apply_general(referee: Referee, outcome: Outcome) -> None:
    mode, _ = mode_of(referee)
    if outcome == "thug" and any(each.id == summoning.THUG for each in summoning.minions(referee)):
        mode.step = "thug"
    elif outcome == "thug":
        referee.tell(NoThugCame())
    elif outcome == "drizzle":
        mode.is_raining = not mode.is_raining
        referee.tell(RainChanged(mode.is_raining))
    elif outcome == "add_watch_token" and referee.play.tokens:
        referee.play.tokens += 1
        referee.tell(WatchTokenAdded(referee.play.tokens))
    else:
        mode.is_dark = outcome == "darkness"
        referee.tell(ComplicationApplied(outcome))


def complicate(context: PlayContext, ask: Ask) -> Effect:
    """Name the target and draw the turn's complication."""
    summoning.require_hand_in_order(context)
    target = _ask_target(context, ask)
    entered = ask.number("card", range(1, EVENT_CARDS + 1)) if context.play.real_cards else None

    def effect(referee: Referee) -> None:
        mode, scenario = mode_of(referee)
        mode.card = entered or referee.draw_event("complication")
        mode.target, mode.step = target.id if target else None, "done"
        row = current_complication(referee)
        referee.tell(
            ComplicationDrawn(
                scenario=scenario.id, card=mode.card, figure=target.tag if target else None
            )
        )
        if row.test is None:
            _apply_general(referee, row.outcome)
        elif target:
            mode.step = "test"

    return effect


def apply_to_target(
    referee: Referee,
    target: Figure,
    outcome: Outcome,
    draw: Callable[[Referee], tuple[int | None, Suit]] | None,
) -> Direction | None:
    """Apply what needs no board, and return the direction in which the target wanders, if any."""
    mode, _ = mode_of(referee)
    if outcome in TOKENS_LOST:
        clock.discard_tokens(referee, TOKENS_LOST[outcome])
        return None
    direction = None
    if draw:
        card, suit = draw(referee)
        direction = DIRECTIONS[suit]
        referee.tell(Wandered(figure=target.tag, card=card, suit=suit, direction=direction))
    elif outcome != "nothing":
        referee.tell(ComplicationApplied(outcome))
    if outcome not in ("nothing", "sidestep"):
        mode.effects.append((target.id, "partial_action" if draw else outcome))
    return direction


def take_test(context: PlayContext, ask: Ask) -> Effect:
    """Report the target's test, and apply what follows."""
    mode, _ = mode_of(context)
    context.require_play()
    require(mode.step == "test")
    target, row = context.figure[mode.target or ""], current_complication(context)
    require(context.seat == mode.controller(target), ArchenemyTestNotYours())
    passed = ask.whether("passed")
    outcome = row.on_pass if passed else row.outcome
    draw = ask_suit(context, ask) if outcome == "wander" else None

    def effect(referee: Referee) -> None:
        mode.step = "done"
        referee.tell(ComplicationTested(figure=target.tag, passed=passed))
        apply_to_target(referee, target, outcome, draw)

    return effect


def place_thug(context: PlayContext, ask: Ask) -> Effect:
    """Bring in the Thug that a complication gives, if there is one left and room for him."""
    mode, _ = mode_of(context)
    context.require_play()
    require(mode.step == "thug" and context.side == "red")
    is_left = any(each.id == summoning.THUG for each in summoning.minions(context))
    enters = is_left and ask.whether("entry")
    version = summoning.ask_version(context, ask, summoning.THUG) if enters else None

    def effect(referee: Referee) -> None:
        mode.step = "done"
        if version:
            referee.tell(Arrived(summoning.bring_in(referee, version).tag))
        else:
            referee.tell(NoThugCame())

    return effect


def awaited(context: PlayContext) -> tuple[int, ...]:
    """Whose answer the turn's complication is waiting for, if anybody's."""
    mode, _ = mode_of(context)
    if mode.step == "test":
        return (mode.controller(context.figure[mode.target or ""]),)
    return () if mode.step == "done" else context.seats_of("red")
