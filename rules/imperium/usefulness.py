"""Whether a move would achieve anything, for the panel's warnings and for the computer players."""

from content.imperium.schema import Effect, ImperiumContent, Troop
from rules.imperium import choices
from rules.imperium.effects import steps_of
from rules.imperium.field import BACK, FRONT, Place, Unit, attack_of, unit_at
from rules.imperium.state import Step
from rules.imperium.turns import damage_due
from rules.imperium.view import MatchView


def troop_behind(view: MatchView, place: Place) -> Unit | None:
    """The host's troop that a newcomer to this square would block."""
    field = view.players[place.seat].field
    if place.row != FRONT or unit_at(field, place.column, FRONT):
        return None
    behind = unit_at(field, place.column, BACK)
    return behind if behind and behind.owner == place.seat else None


def troop_in_front(view: MatchView, place: Place) -> Unit | None:
    """The troop that would block a newcomer to this square."""
    field = view.players[place.seat].field
    return unit_at(field, place.column, FRONT) if place.row == BACK else None


def is_useful_summon(content: ImperiumContent, view: MatchView, troop: Troop, place: Place) -> bool:
    """Whether a troop on this square adds to the attack, hinders an enemy or strikes one."""
    if place.seat != view.seat:
        return True
    if troop.strike and choices.options(content, view, Step("strike", troop.strike)):
        return True
    if place.row == BACK:
        return troop_in_front(view, place) is None
    behind = troop_behind(view, place)
    return behind is None or troop.attack > content.troop[behind.card].attack * behind.size


def is_winning_attack(content: ImperiumContent, view: MatchView) -> bool:
    """Whether ending the turn now wins the match."""
    if len(view.foes) > 1:
        return False
    life = view.players[view.foes[0]].life
    return damage_due(content, view.acting, view.me.field, view.boost) >= life


def _is_useful_silence(content: ImperiumContent, view: MatchView, unit: Unit) -> bool:
    keywords = content.troop[unit.card].keywords
    if unit.owner == view.seat:
        # It keeps an agile troop on the field for another turn.
        return "agile" in keywords and not unit.shielded and unit.silenced < 2
    return unit.shielded or ("group" in keywords and not unit.silenced)


def _is_useful_stun(content: ImperiumContent, view: MatchView, step: Step, place: Place) -> bool:
    field = view.players[place.seat].field
    return any(
        unit.shielded or attack_of(content, place.seat, field, unit)
        for unit in field
        if unit.owner == place.seat
        and unit.covers(place.row)
        and (step.target == "enemy_row" or unit.column == place.column)
    )


def is_useful_choice(content: ImperiumContent, view: MatchView, step: Step, choice: str) -> bool:
    """Whether answering a step with this choice would make a difference."""
    if step.kind == "copy":
        return is_useful_effect(content, view, content.effect[choice])
    if step.kind == "stun":
        return _is_useful_stun(content, view, step, Place.of_key(choice))
    if step.kind == "silence":
        unit = choices.unit_on(view, Place.of_key(choice))
        return unit is not None and _is_useful_silence(content, view, unit)
    return True


def is_useful_step(content: ImperiumContent, view: MatchView, step: Step) -> bool:
    """Whether one of an effect's steps could make a difference on this table."""
    if choices.is_chosen(step):
        options = choices.options(content, view, step)
        return any(is_useful_choice(content, view, step, each) for each in options)
    if step.kind == "draw":
        played = view.turn.played if view.turn else ()
        return len(view.me.deck) > len(view.hand or ()) + len(view.traps) + len(played)
    if step.kind == "plague":
        return any(unit.owner == foe for foe in view.foes for unit in view.players[foe].field)
    if step.kind == "boost":
        return damage_due(content, view.acting, view.me.field, 0) > 0
    return step.kind != "gain" or view.supply[step.subject] > 0


def lacks_target(content: ImperiumContent, view: MatchView, effect: Effect) -> bool:
    """Whether an effect is aimed at troops, and there is none that it would do anything to."""
    aimed = [step for step in steps_of(effect) if step.kind in choices.AIMED]
    return bool(aimed) and not any(is_useful_step(content, view, step) for step in aimed)


def gives_useful_summon(content: ImperiumContent, view: MatchView, effect: Effect) -> bool:
    """Whether an effect's green seal lets one more of the troops in hand be summoned."""
    if not effect.seals.summons or view.turn is None:
        return False
    summonable = choices.summonable(content, view)
    return sum(card in summonable for card in view.hand or ()) > view.turn.summons


def _gives_useful_money(content: ImperiumContent, view: MatchView, effect: Effect) -> bool:
    """Whether an effect's yellow and red seals bring a card within reach."""
    assert view.turn is not None
    if not view.turn.buys + effect.seals.buys:
        return False
    within_reach = view.money if view.turn.buys and not effect.seals.buys else 0
    return any(
        within_reach < card.cost <= view.money + effect.seals.money and view.supply[key]
        for key, card in content.card.items()
    )


def is_useful_effect(content: ImperiumContent, view: MatchView, effect: Effect) -> bool:
    """Whether playing an effect now would do something, by its steps or by its seals."""
    return (
        any(is_useful_step(content, view, step) for step in steps_of(effect))
        or gives_useful_summon(content, view, effect)
        or _gives_useful_money(content, view, effect)
    )
