"""The Archenemy's hand of event cards, and the minions that it buys."""

from content.ad1666.schema import Character
from rules.ad1666.archenemy import combinations
from rules.ad1666.archenemy.combinations import GOLD, Combination
from rules.ad1666.archenemy.turn import EVENT_HAND_LIMIT, hunt_of
from rules.ad1666.bands.brief import BandFault
from rules.ad1666.event_deck import EventCard
from rules.ad1666.reasons.archenemy import SummonsDiscardFirst, SummonsOnlyThug, SummonsTooDear
from rules.ad1666.scenario.mustering import number_namesakes
from rules.ad1666.scenario.scene import Effect, Referee, Scene
from rules.ad1666.scenario.situation import Figure
from rules.core.asking import Ask, require

THUG = "thug"


def minions(scene: Scene) -> list[Character]:
    """The pool, one entry for each copy. Nobody who has been on the board returns to it."""
    hunt, _ = hunt_of(scene)
    pool = (scene.content.character[key] for key in hunt.minions)
    return sorted(pool, key=lambda each: -each.cost)


def too_dear(kind: str, minion: Character) -> BandFault | None:
    if (gold := GOLD[kind]) is None:
        return None if minion.base == THUG else BandFault(SummonsOnlyThug(), firm=True)
    if minion.cost <= gold or minion.base == THUG:
        return None
    why = SummonsTooDear(name=minion.name, limit=gold)
    return BandFault(why, not minion.is_house("cost"))


def affordable(scene: Scene, kind: str) -> list[Character]:
    return [minion for minion in minions(scene) if not too_dear(kind, minion)]


def in_hand(scene: Scene) -> dict[str, list[Combination]]:
    faces = scene.content.event_faces
    return combinations.find(EventCard.numbered(number, faces) for number in scene.known.hand)


def ask_version(scene: Scene, ask: Ask, key: str) -> str:
    return ask.one("version", (form.id for form in scene.content.forms[key] if not form.promotion))


def bring_in(referee: Referee, version: str) -> Figure:
    hunt, _ = hunt_of(referee)
    character, now = referee.content.character[version], referee.now
    figure = Figure(f"r{len(referee.band('red')) + 1}", version, "red", is_extra=True)
    hunt.minions.remove(character.base)
    now.figures.append(figure)
    referee.figure[figure.id] = figure
    if character.inconspicuous and referee.may_have_marker(figure):
        figure.marker = "own"
    number_namesakes(now.figures)
    return figure


def require_hand_in_order(scene: Scene) -> None:
    hunt, _ = hunt_of(scene)
    scene.require_play()
    require(scene.side == "red" and hunt.step == "target")
    require(hunt.held <= EVENT_HAND_LIMIT, SummonsDiscardFirst(limit=EVENT_HAND_LIMIT))


def _spend(referee: Referee, cards: list[int]) -> None:
    hunt, _ = hunt_of(referee)
    referee.reveal("red")
    referee.known.hand = [card for card in referee.known.hand if card not in cards]
    referee.now.drawn += cards
    hunt.held = len(referee.known.hand)


def discard(scene: Scene, ask: Ask) -> Effect:
    hunt, _ = hunt_of(scene)
    scene.require_play()
    excess = hunt.held - EVENT_HAND_LIMIT
    require(scene.side == "red" and excess > 0)
    chosen = ask.some("discarded", map(str, scene.known.hand), excess, excess, ticked=())

    def effect(referee: Referee) -> None:
        _spend(referee, [int(card) for card in chosen])
        referee.tell("discarded", hand=sorted(map(int, chosen)))

    return effect


def summon(scene: Scene, ask: Ask) -> Effect:
    require_hand_in_order(scene)
    require(scene.now.turn > 1)
    pool, held = {each.id: each for each in minions(scene)}, in_hand(scene)

    def within_reach(kind: str) -> list[str]:
        faults = ((key, too_dear(kind, minion)) for key, minion in pool.items())
        return [
            key
            for key, fault in sorted(faults, key=lambda f: bool(f[1]))
            if not (fault and fault.firm)
        ]

    kinds = (kind for kind in (GOLD if scene.now.real_cards else held) if within_reach(kind))
    kind = ask.one("combination", kinds, always=True)
    sets = {each.key: [card.number for card in each.cards] for each in held.get(kind, ())}
    cards = sets[ask.one("cards", sets)] if sets else []
    faults = {key: too_dear(kind, minion) for key, minion in pool.items()}
    key = ask.one(
        "minion",
        within_reach(kind),
        always=True,
        why_not=lambda answer: fault.reason if (fault := faults.get(answer)) else None,
    )
    version = ask_version(scene, ask, key)
    if doubt := too_dear(kind, scene.content.character[version]):
        require(not doubt.firm, doubt.reason)
        ask.overrule(doubt.reason)

    def effect(referee: Referee) -> None:
        _spend(referee, cards)
        referee.tell("summoned", figure=bring_in(referee, version), combination=kind, hand=cards)

    return effect
