"""What only some scenarios allow: persuading, freeing, capturing, the crates, fuse and pigeon."""

from content.ad1666.scenario_schema import Deed, Talk
from rules.ad1666.bands.brief import BandFault
from rules.ad1666.reasons.board import BoardNotAdjacent
from rules.ad1666.reasons.scenario import (
    ScenarioNoHero,
    ScenarioNoMarker,
    ScenarioNoRing,
    ScenarioNotWanted,
    ScenarioOneCaptive,
)
from rules.ad1666.scenario import consequences
from rules.ad1666.scenario.reports import ask_heir
from rules.ad1666.scenario.scene import Bar, Effect, Referee, Scene
from rules.ad1666.scenario.situation import CRATES, FUSE, SIDES, Figure, enemy_of
from rules.core.asking import Ask, require


def _allowed(scene: Scene, deed: Deed) -> None:
    require(deed in scene.scenario.deeds)
    scene.require_play()


def _no_hero(scene: Scene) -> Bar:
    def bar(figure: Figure) -> BandFault | None:
        character = scene.character(figure)
        if character.rank == "hero":
            return None
        return BandFault(ScenarioNoHero(name=character.name), not character.is_house("rank"))

    return bar


def _beyond_reach(scene: Scene, others: list[Figure]) -> Bar:
    def bar(figure: Figure) -> BandFault | None:
        why = BoardNotAdjacent(name=scene.character(figure).name)
        is_far = all(scene.are_adjacent(figure, other) is False for other in others)
        return scene.firm(why) if is_far else None

    return bar


def talker_bars(scene: Scene, rule: Talk) -> list[Bar]:
    def no_marker(figure: Figure) -> BandFault | None:
        why = ScenarioNoMarker(name=scene.character(figure).name)
        return scene.firm(why) if rule.needs_marker and not figure.marker else None

    return [scene.outside(SIDES), no_marker]


def talk(scene: Scene, ask: Ask) -> Effect:
    """Only an outcome that changes something is reported."""
    require(scene.scenario.talks)
    scene.require_play()
    listeners = {
        figure.id: rule
        for rule in scene.scenario.talks
        for figure in scene.band(None)
        if rule.character in figure.roles
        and figure.can_act
        and ("joins" in rule.outcomes or scene.held_by(figure))
        and scene.eligible(*talker_bars(scene, rule))
    }
    listener = scene.figure[ask.one("listener", listeners)]
    rule, held = listeners[listener.id], scene.held_by(listener)
    talker = scene.ask_figure(ask, "figure", *talker_bars(scene, rule))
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
            consequences.give(referee, item, talker)

    return effect


def open_cell(scene: Scene, ask: Ask) -> Effect:
    _allowed(scene, "open_cell")
    inside = [figure for figure in scene.now.figures if figure.place == "hidden"]
    require(inside and any(figure.can_act for figure in scene.now.figures))

    def effect(referee: Referee) -> None:
        for figure in inside:
            figure.place = "board"
            referee.tell("appeared", figure=figure)

    return effect


def free(scene: Scene, ask: Ask) -> Effect:
    _allowed(scene, "free")
    prisoner = next((figure for figure in scene.on_board if figure.is_bound), None)
    require(prisoner)
    assert prisoner is not None
    rescuer = scene.ask_figure(ask, "figure", scene.outside([prisoner.side or "red"]))

    def effect(referee: Referee) -> None:
        prisoner.is_bound = False
        referee.tell("freed", figure=prisoner, other=rescuer)

    return effect


def capture(scene: Scene, ask: Ask) -> Effect:
    rule = scene.scenario.capture
    require(rule)
    assert rule is not None
    scene.require_play()
    require(not any(figure.keeper for figure in scene.on_board), ScenarioOneCaptive())
    require(scene.eligible(scene.outside([rule.by])))

    def not_wanted(figure: Figure) -> BandFault | None:
        why = ScenarioNotWanted(name=scene.character(figure).name)
        wanted = rule.role in figure.roles if rule.role else not figure.is_extra
        return None if wanted else scene.firm(why)

    bars = [scene.outside([enemy_of(rule.by)]), not_wanted, *[_no_hero(scene)] * (not rule.role)]
    captors = scene.eligible(scene.outside([rule.by]))
    captive = scene.ask_figure(ask, "figure", *bars, _beyond_reach(scene, captors))
    keeper = scene.ask_figure(
        ask, "captor", scene.outside([rule.by]), _beyond_reach(scene, [captive])
    )

    def effect(referee: Referee) -> None:
        captive.marker = None
        consequences.hand_over(referee, captive, keeper)

    return effect


def change_keeper(scene: Scene, ask: Ask) -> Effect:
    scene.require_play()
    captive = next((figure for figure in scene.on_board if figure.keeper), None)
    require(captive)
    assert captive is not None
    heir = ask_heir(scene, ask, scene.figure[captive.keeper or ""])
    return lambda referee: consequences.hand_over(referee, captive, heir)


def smash(scene: Scene, ask: Ask) -> Effect:
    _allowed(scene, "smash")
    require(scene.now.crates_smashed < CRATES)
    figure = scene.ask_figure(ask, "figure", scene.outside(["red"]))

    def effect(referee: Referee) -> None:
        referee.now.crates_smashed += 1
        referee.tell("smashed", figure=figure, count=referee.now.crates_smashed)

    return effect


def light_fuse(scene: Scene, ask: Ask) -> Effect:
    _allowed(scene, "light_fuse")
    require(scene.now.fuse is None)
    hero = scene.ask_figure(ask, "figure", scene.outside(["red"]), _no_hero(scene))

    def effect(referee: Referee) -> None:
        referee.now.fuse = FUSE
        referee.tell("fuse_lit", figure=hero)

    return effect


def send_pigeon(scene: Scene, ask: Ask) -> Effect:
    """Offered only to a seat that knows the true ring, so it cannot be used to find out."""
    _allowed(scene, "pigeon")
    ring = next((item for item in scene.now.items if item.id == scene.known.true_item), None)
    require(ring and ring.place == "held")
    assert ring is not None

    def empty_handed(figure: Figure) -> BandFault | None:
        why = ScenarioNoRing(name=scene.character(figure).name)
        return None if figure.id == ring.holder else scene.firm(why)

    sender = scene.ask_figure(ask, "figure", scene.outside(["blue"]), empty_handed, always=False)

    def effect(referee: Referee) -> None:
        referee.tell("pigeon", figure=sender)
        consequences.turn_up(referee)
        ring.place, ring.taken_by = "sent", "blue"
        consequences.close(referee, "pigeon")

    return effect
