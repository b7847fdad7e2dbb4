"""What players report about their figures in any scenario."""

from content.ad1666.scenario_schema import Way
from rules.ad1666.bands.brief import BandFault
from rules.ad1666.reasons.scenario import ScenarioConspicuous, ScenarioNoItem, ScenarioNoWay
from rules.ad1666.scenario import consequences, reinforcements
from rules.ad1666.scenario.scene import Effect, Referee, Scene
from rules.ad1666.scenario.situation import SIDES, Figure, Item
from rules.core.asking import Ask

GROUND = "ground"
MOST_WOUNDS = 12


def _action_goes_on(scene: Scene, *, or_after_a_blast: bool = False) -> None:
    """The last token lets the action in hand finish, and a blast's wounds may still kill."""
    now = scene.now
    scene.require_play(
        or_closing=now.ending == "watch"
        and (not now.turn_is_over or (or_after_a_blast and now.fuse == 0))
    )


def ask_heir(scene: Scene, ask: Ask, keeper: Figure) -> Figure | None:
    if not scene.captives_of(keeper):
        return None
    allies = [each for each in scene.band(keeper.side) if each.can_act and each is not keeper]
    near = {each.id: scene.are_adjacent(each, scene.captives_of(keeper)[0]) for each in allies}
    if any(near.values()):
        return scene.figure[ask.one("keeper", (key for key, is_near in near.items() if is_near))]
    return scene.ask_figure_or_nobody(ask, "keeper", (f for f in allies if near[f.id] is None))


def kill(scene: Scene, ask: Ask) -> Effect:
    _action_goes_on(scene, or_after_a_blast=True)
    victim = scene.ask_figure(ask, "figure", scene.absent)
    # Two can kill each other, and on paper the killer may have been gone for turns.
    late = {d.figure for d in scene.now.deaths if d.turn == scene.now.turn or scene.now.catching_up}
    suspects = [f for f in scene.now.figures if (f.can_act or f.id in late) and f is not victim]
    suspects.sort(key=lambda figure: (figure.side == victim.side, not figure.can_act))
    killer = scene.ask_figure_or_nobody(ask, "killer", suspects)
    heir = ask_heir(scene, ask, victim)

    def effect(referee: Referee) -> None:
        consequences.kill(referee, victim, killer, heir)
        if referee.now.catching_up:
            # It happened in an earlier turn, so the figure may be due back already.
            referee.now.deaths[-1].turn -= 1
            reinforcements.recount(referee)

    return effect


def ask_wounds(ask: Ask, figure: Figure) -> Effect:
    wounds = ask.number("wounds", range(MOST_WOUNDS + 1))
    serious = wounds > 0 and ask.whether("serious")

    def effect(referee: Referee) -> None:
        newly = serious and not figure.is_seriously_wounded
        figure.wounds, figure.is_seriously_wounded = wounds, serious
        referee.tell("wounded", figure=figure, count=wounds, serious=serious)
        if newly and any(part.steadfast for part in referee.parts(figure)):
            referee.tell("steadfast", figure=figure)

    return effect


def wound(scene: Scene, ask: Ask) -> Effect:
    _action_goes_on(scene, or_after_a_blast=True)
    hurt = ask_wounds(ask, scene.ask_figure(ask, "figure", scene.absent))
    attacked = scene.now.in_peace and ask.whether("attacked")

    def effect(referee: Referee) -> None:
        hurt(referee)
        if attacked:
            consequences.end_peace(referee, "attack")

    return effect


def ways_for(scene: Scene, figure: Figure) -> tuple[Way, ...]:
    if figure.side is None:
        return ("fled",)
    return next((part.ways for part in scene.parts(figure) if part.ways), scene.scenario.ways)


def ask_way(scene: Scene, ask: Ask, figure: Figure, also: tuple[Way, ...] = ()) -> Way:
    ways, refused = ways_for(scene, figure) + also, ScenarioNoWay()
    answer = ask.one("way", ways, always=True, why_not=lambda _: refused)
    return next(way for way in ways if way == answer)


def leave(scene: Scene, ask: Ask) -> Effect:
    _action_goes_on(scene)
    figure = scene.ask_figure(ask, "figure", scene.helpless)
    way = ask_way(scene, ask, figure)
    heir = ask_heir(scene, ask, figure) if way == "fled" else None
    now = scene.now
    is_timed = now.catching_up and figure.side == scene.scenario.cut_off and way == "marked"
    turn = ask.number("turn", range(1, now.turn + 1)) if is_timed else now.turn

    def effect(referee: Referee) -> None:
        consequences.leave(referee, figure, way, heir)
        figure.left_in_turn = turn

    return effect


def _takers(scene: Scene, item: Item) -> list[str]:
    able = [f.id for f in scene.now.figures if f.side and f.can_act and f.id != item.holder]
    holder = scene.figure.get(item.holder or "")
    specs = (each for each in scene.scenario.items if each.kind == item.kind)
    hidden = scene.is_face_down(item)
    is_kept = any(each.kept or (hidden and each.shown_when_dropped) for each in specs)
    return [*able, GROUND] if holder and holder.side and holder.can_act and not is_kept else able


def move_item(scene: Scene, ask: Ask) -> Effect:
    _action_goes_on(scene)
    # Like items in one place are one choice. Tokens are never alike.
    distinct = {
        (item.id if item.is_token else item.kind, item.holder): item
        for item in scene.now.items
        if item.place in ("ground", "held") and _takers(scene, item)
    }
    items = {item.id: item for item in distinct.values()}
    item = items[ask.one("item", items, why_not=lambda _: ScenarioNoItem())]
    taker = scene.figure.get(ask.one("taker", _takers(scene, item), always=True))

    def effect(referee: Referee) -> None:
        if taker:
            consequences.give(referee, item, taker)
        else:
            consequences.drop(referee, item)

    return effect


def flip_marker(scene: Scene, ask: Ask) -> Effect:
    scene.require_play()

    def cannot_hide(figure: Figure) -> BandFault | None:
        character = scene.character(figure)
        if figure.marker or (character.inconspicuous and scene.may_have_marker(figure)):
            return None
        firm = not scene.may_have_marker(figure) or not character.is_house("inconspicuous")
        return BandFault(ScenarioConspicuous(name=character.name), firm)

    figure = scene.ask_figure(ask, "figure", scene.absent, cannot_hide)

    def effect(referee: Referee) -> None:
        figure.marker = None if figure.marker else "own"
        if figure.marker:
            referee.tell("masked", figure=figure)
        else:
            referee.tell("unmasked", figure=figure, peace=referee.now.in_peace)

    return effect


def use_equipment(scene: Scene, ask: Ask) -> Effect:
    scene.require_play()
    lasts = {key: card.lasts for key, card in scene.content.equipment.items()}
    usable = {
        f"{figure.id}.{index}": (figure, kit)
        for figure in scene.on_board
        for index, kit in enumerate(figure.kit)
        if kit.state == "ready" and lasts[kit.card] != "always"
    }
    figure, kit = usable[ask.one("kit", usable, always=True)]

    def effect(referee: Referee) -> None:
        kit.state = "spent" if lasts[kit.card] == "once" else "active"
        referee.tell("used", figure=figure, equipment=kit.card, lasts=lasts[kit.card])

    return effect


def spend_experience(scene: Scene, ask: Ask) -> Effect:
    scene.require_play()
    seasoned = (figure.id for figure in scene.on_board if figure.experience)
    figure = scene.figure[ask.one("figure", seasoned, always=True)]

    def effect(referee: Referee) -> None:
        figure.experience -= 1
        referee.tell("experience_spent", figure=figure, left=figure.experience)

    return effect


def reshuffle(scene: Scene, ask: Ask) -> Effect:
    """A player's own deck, whose reshuffle ends the cards that last until then."""
    scene.require_play()
    active = {
        side: [kit for f in scene.band(side) for kit in f.kit if kit.state == "active"]
        for side in SIDES
    }
    answer = ask.one("side", (side for side in SIDES if active[side]), always=True)
    side = next(each for each in SIDES if each == answer)

    def effect(referee: Referee) -> None:
        for kit in active[side]:
            kit.state = "spent"
        referee.tell("expired", side=side, spent=[kit.card for kit in active[side]])

    return effect
