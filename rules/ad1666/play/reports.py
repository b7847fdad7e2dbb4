"""What players report about their figures in any scenario."""

from content.ad1666.scenario_schema import Way
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.context import PlayContext, ask_option
from rules.ad1666.model.play_state import SIDES, Ending, Figure, Item
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.model.scenario_events import (
    EquipmentExpired,
    EquipmentUsed,
    ExperienceSpent,
    InconspicuousGained,
    InconspicuousLost,
    MoraleTestSpared,
    Wounded,
)
from rules.ad1666.reasons.scenario import (
    ScenarioExitNotAllowed,
    ScenarioNoItem,
    ScenarioNotInconspicuous,
)
from rules.ad1666.scenario import clock, departures, reinforcements
from rules.ad1666.scenario.captives import ask_heir
from rules.ad1666.scenario.items import drop_item, give_item
from rules.core.asking import Ask

GROUND = "ground"
MOST_WOUNDS = 12


def _require_action_goes_on(context: PlayContext, *, is_harm: bool = False) -> None:
    """Refuse a report once play has ended, unless it finishes what the last watch token cut short.

    That is the action in hand, or else harm that a mechanic did as the turn ended.
    """
    play, mechanics = context.play, all_mechanics.used_in(context.scenario)
    is_unreported = is_harm and any(each.has_done_harm(context) for each in mechanics)
    context.require_play(
        or_closing=play.ending == Ending.WATCH and (not play.turn_is_over or is_unreported)
    )


def kill(context: PlayContext, ask: Ask) -> Effect:
    _require_action_goes_on(context, is_harm=True)
    victim = context.ask_figure(ask, "figure", context.check_on_board)
    # Two can kill each other, and on paper the killer may have been gone for turns.
    late = {
        d.figure
        for d in context.play.deaths
        if d.turn == context.play.turn or context.play.catching_up
    }
    suspects = [f for f in context.play.figures if (f.can_act or f.id in late) and f is not victim]
    suspects.sort(key=lambda figure: (figure.side == victim.side, not figure.can_act))
    killer = context.ask_figure_or_nobody(ask, "killer", suspects)
    heir = ask_heir(context, ask, victim)

    def effect(referee: Referee) -> None:
        departures.kill(referee, victim, killer, heir)
        if referee.play.catching_up:
            # It happened in an earlier turn, so the figure may be due back already.
            referee.play.deaths[-1].turn -= 1
            reinforcements.recount(referee)

    return effect


def ask_wounds(ask: Ask, figure: Figure) -> Effect:
    # None at all is the least likely answer: a healing, or an attack that missed.
    wounds = ask.number("wounds", [*range(1, MOST_WOUNDS + 1), 0])
    serious = wounds > 0 and ask.whether("serious")

    def effect(referee: Referee) -> None:
        newly = serious and not figure.is_seriously_wounded
        figure.wounds, figure.is_seriously_wounded = wounds, serious
        referee.tell(Wounded(figure.tag, count=wounds, serious=serious))
        if newly and any(part.never_flees for part in referee.parts(figure)):
            referee.tell(MoraleTestSpared(figure.tag))

    return effect


def wound(context: PlayContext, ask: Ask) -> Effect:
    _require_action_goes_on(context, is_harm=True)
    hurt = ask_wounds(ask, context.ask_figure(ask, "figure", context.check_on_board))
    attacked = context.play.in_peace and ask.whether("attacked")

    def effect(referee: Referee) -> None:
        hurt(referee)
        if attacked:
            clock.end_peace(referee, "attack")

    return effect


def ways_for(context: PlayContext, figure: Figure) -> tuple[Way, ...]:
    if figure.side is None:
        return ("fled",)
    return next((part.ways for part in context.parts(figure) if part.ways), context.scenario.ways)


def ask_way(context: PlayContext, ask: Ask, figure: Figure, also: tuple[Way, ...] = ()) -> Way:
    ways, refused = ways_for(context, figure) + also, ScenarioExitNotAllowed()
    answer = ask.one("way", ways, always=True, why_not=lambda _: refused)
    return next(way for way in ways if way == answer)


def leave(context: PlayContext, ask: Ask) -> Effect:
    _require_action_goes_on(context)
    figure = context.ask_figure(ask, "figure", context.check_can_act)
    way = ask_way(context, ask, figure)
    heir = ask_heir(context, ask, figure) if way == "fled" else None
    play = context.play
    is_timed = play.catching_up and figure.side == context.scenario.cut_off and way == "marked"
    turn = ask.number("turn", range(1, play.turn + 1)) if is_timed else play.turn

    def effect(referee: Referee) -> None:
        departures.leave(referee, figure, way, heir)
        figure.left_in_turn = turn

    return effect


def _takers(context: PlayContext, item: Item) -> list[str]:
    able = [f.id for f in context.play.figures if f.side and f.can_act and f.id != item.holder]
    holder = context.figure.get(item.holder or "")
    specs = (each for each in context.scenario.items if each.kind == item.kind)
    hidden = context.is_face_down(item)
    is_kept = any(each.kept or (hidden and each.shown_when_dropped) for each in specs)
    return [*able, GROUND] if holder and holder.side and holder.can_act and not is_kept else able


def move_item(context: PlayContext, ask: Ask) -> Effect:
    _require_action_goes_on(context)
    # Like items in one place are one choice. Tokens are never alike.
    distinct = {
        (item.id if item.is_token else item.kind, item.holder): item
        for item in context.play.items
        if item.place in ("ground", "held") and _takers(context, item)
    }
    items = {item.id: item for item in distinct.values()}
    item = items[ask.one("item", items, why_not=lambda _: ScenarioNoItem())]
    taker = context.figure.get(ask.one("taker", _takers(context, item), always=True))

    def effect(referee: Referee) -> None:
        if taker:
            give_item(referee, item, taker)
        else:
            drop_item(referee, item)

    return effect


def flip_marker(context: PlayContext, ask: Ask) -> Effect:
    """Report that a figure loses or gains its Inconspicuous marker."""
    context.require_play()

    def cannot_hide(figure: Figure) -> RuleFault | None:
        character = context.character(figure)
        if figure.marker or (character.inconspicuous and context.may_have_marker(figure)):
            return None
        firm = not context.may_have_marker(figure) or not character.is_house("inconspicuous")
        return RuleFault(ScenarioNotInconspicuous(name=character.name), firm)

    figure = context.ask_figure(ask, "figure", context.check_on_board, cannot_hide)

    def effect(referee: Referee) -> None:
        figure.marker = None if figure.marker else "own"
        if figure.marker:
            referee.tell(InconspicuousGained(figure.tag))
        else:
            referee.tell(InconspicuousLost(figure.tag, peace=referee.play.in_peace))

    return effect


def use_equipment(context: PlayContext, ask: Ask) -> Effect:
    context.require_play()
    lasts = {key: card.lasts for key, card in context.content.equipment.items()}
    usable = {
        f"{figure.id}.{index}": (figure, kit)
        for figure in context.on_board
        for index, kit in enumerate(figure.kit)
        if kit.state == "ready" and lasts[kit.card] != "always"
    }
    figure, kit = usable[ask.one("kit", usable, always=True)]

    def effect(referee: Referee) -> None:
        kit.state = "spent" if lasts[kit.card] == "once" else "active"
        referee.tell(EquipmentUsed(figure.tag, equipment=kit.card, lasts=lasts[kit.card]))

    return effect


def spend_experience(context: PlayContext, ask: Ask) -> Effect:
    context.require_play()
    seasoned = (figure.id for figure in context.on_board if figure.experience)
    figure = context.figure[ask.one("figure", seasoned, always=True)]

    def effect(referee: Referee) -> None:
        figure.experience -= 1
        referee.tell(ExperienceSpent(figure.tag, left=figure.experience))

    return effect


def reshuffle(context: PlayContext, ask: Ask) -> Effect:
    """Report that a player's own deck was reshuffled, which ends the cards that last until then."""
    context.require_play()
    active = {
        side: [kit for f in context.band(side) for kit in f.kit if kit.state == "active"]
        for side in SIDES
    }
    side = ask_option(ask, "side", (side for side in SIDES if active[side]), always=True)

    def effect(referee: Referee) -> None:
        for kit in active[side]:
            kit.state = "spent"
        referee.tell(EquipmentExpired(side=side, spent=tuple(kit.card for kit in active[side])))

    return effect
