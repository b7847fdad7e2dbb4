"""Each turn's complication: its target, its card, the test, and what follows."""

from collections.abc import Callable

from content.ad1666.scenario_schema import EVENT_CARDS
from content.ad1666.schema import Complication, Outcome, Suit
from rules.ad1666.archenemy import summoning
from rules.ad1666.archenemy.turn import controller, hunt_of
from rules.ad1666.bands.brief import BandFault
from rules.ad1666.event_deck import complication
from rules.ad1666.reasons.archenemy import ArchenemyExempt, ArchenemyNotYours, ArchenemyTwice
from rules.ad1666.scenario import consequences
from rules.ad1666.scenario.cards import ask_suit
from rules.ad1666.scenario.scene import Effect, Referee, Scene
from rules.ad1666.scenario.situation import Figure
from rules.core.asking import Ask, require

# The book leaves it to the players to give each edge a suit, so this order is house.
DIRECTIONS: dict[Suit, str] = {
    "clubs": "north",
    "diamonds": "east",
    "hearts": "south",
    "spades": "west",
}
_TOKENS: dict[Outcome, int] = {"discard_watch_token": 1, "discard_two_watch_tokens": 2}


def row_in_hand(scene: Scene) -> Complication:
    hunt, scenario = hunt_of(scene)
    return complication(scenario, hunt.card)


def difficulty(row: Complication, target: Figure) -> int:
    assert row.test is not None
    return (target.marker and row.test.inconspicuous_difficulty) or row.test.difficulty


def _ask_target(scene: Scene, ask: Ask) -> Figure | None:
    hunt, scenario = hunt_of(scene)

    def exempt(figure: Figure) -> BandFault | None:
        why = ArchenemyExempt(name=scene.character(figure).name)
        return scene.firm(why) if scenario.exempt in figure.roles else None

    possible = scene.eligible(scene.outside(["blue"]), exempt)

    def named_last(figure: Figure) -> BandFault | None:
        why = ArchenemyTwice(name=scene.character(figure).name)
        return scene.firm(why) if figure.id == hunt.target and possible[1:] else None

    if not possible:
        return None
    return scene.ask_figure(ask, "figure", scene.outside(["blue"]), exempt, named_last)


def _apply_general(referee: Referee, outcome: Outcome) -> None:
    hunt, _ = hunt_of(referee)
    if outcome == "thug" and any(each.id == summoning.THUG for each in summoning.minions(referee)):
        hunt.step = "thug"
    elif outcome == "thug":
        referee.tell("no_thug")
    elif outcome == "drizzle":
        hunt.is_raining = not hunt.is_raining
        referee.tell("rain", falls=hunt.is_raining)
    elif outcome == "add_watch_token" and referee.now.tokens:
        referee.now.tokens += 1
        referee.tell("token_added", left=referee.now.tokens)
    else:
        hunt.is_dark = outcome == "darkness"
        referee.tell("outcome", outcome=outcome)


def complicate(scene: Scene, ask: Ask) -> Effect:
    summoning.require_hand_in_order(scene)
    target = _ask_target(scene, ask)
    entered = ask.number("card", range(1, EVENT_CARDS + 1)) if scene.now.real_cards else None

    def effect(referee: Referee) -> None:
        hunt, scenario = hunt_of(referee)
        hunt.card = entered or referee.draw_event("complication")
        hunt.target, hunt.step = target.id if target else None, "done"
        row = row_in_hand(referee)
        referee.tell("complication", scenario=scenario.id, card=hunt.card, figure=target)
        if row.test is None:
            _apply_general(referee, row.outcome)
        elif target:
            hunt.step = "test"

    return effect


def _suffer(
    referee: Referee,
    target: Figure,
    outcome: Outcome,
    draw: Callable[[Referee], tuple[int | None, Suit]] | None,
) -> None:
    hunt, _ = hunt_of(referee)
    if outcome in _TOKENS:
        consequences.discard_tokens(referee, _TOKENS[outcome])
        return
    if draw:
        card, suit = draw(referee)
        referee.tell("wandered", figure=target, card=card, suit=suit, direction=DIRECTIONS[suit])
    elif outcome != "nothing":
        referee.tell("outcome", outcome=outcome)
    if outcome not in ("nothing", "sidestep"):
        hunt.effects.append((target.id, "partial_action" if draw else outcome))


def take_test(scene: Scene, ask: Ask) -> Effect:
    hunt, _ = hunt_of(scene)
    scene.require_play()
    require(hunt.step == "test")
    target, row = scene.figure[hunt.target or ""], row_in_hand(scene)
    require(scene.seat == controller(scene, target), ArchenemyNotYours())
    passed = ask.whether("passed")
    outcome = row.on_pass if passed else row.outcome
    draw = ask_suit(scene, ask) if outcome == "wander" else None

    def effect(referee: Referee) -> None:
        hunt.step = "done"
        referee.tell("tested", figure=target, passed=passed)
        _suffer(referee, target, outcome, draw)

    return effect


def place_thug(scene: Scene, ask: Ask) -> Effect:
    hunt, _ = hunt_of(scene)
    scene.require_play()
    require(hunt.step == "thug" and scene.side == "red")
    is_left = any(each.id == summoning.THUG for each in summoning.minions(scene))
    enters = is_left and ask.whether("entry")
    version = summoning.ask_version(scene, ask, summoning.THUG) if enters else None

    def effect(referee: Referee) -> None:
        hunt.step = "done"
        if version:
            referee.tell("arrived", figure=summoning.bring_in(referee, version))
        else:
            referee.tell("no_thug")

    return effect


def awaited(scene: Scene) -> tuple[int, ...]:
    """Whose answer the turn's complication is waiting for, if anybody's."""
    hunt, _ = hunt_of(scene)
    if hunt.step == "test":
        return (controller(scene, scene.figure[hunt.target or ""]),)
    return () if hunt.step == "done" else scene.seats_of("red")
