"""What a figure's weapons and equipment do in a fight.

Nobody is asked about a card but ammunition: each is used at the first moment that it helps.
"""

from collections.abc import Iterable

from content.ad1666.card_schema import Equipment
from content.ad1666.fight_schema import Attribute, Effect, WeaponCard
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.referee import Referee
from rules.ad1666.model.scenario_events import EquipmentUsed
from rules.ad1666.model.sums import Term


def weapons_of(context: PlayContext, figure: Figure) -> tuple[WeaponCard, ...]:
    return context.content.weapons_of(context.character(figure), figure.weapons)


def melee_weapon(context: PlayContext, figure: Figure) -> WeaponCard:
    """The best weapon that a figure has for a melee."""
    held = (each for each in weapons_of(context, figure) if not each.shoots)
    return max(held, key=lambda each: (each.damage + each.bonus, each.bonus))


def _unspent(context: PlayContext, figure: Figure) -> list[Equipment]:
    """A figure's cards that can still work, each once, since like cards do not add up."""
    keys = dict.fromkeys(kit.card for kit in figure.kit if kit.state != "spent")
    return [context.content.equipment[key] for key in keys]


def _fits(card: Equipment, weapon: WeaponCard | None) -> bool:
    return not card.weapons or (weapon is not None and weapon.kind in card.weapons)


def ammunition_for(context: PlayContext, figure: Figure, weapon: WeaponCard) -> list[Equipment]:
    return [card for card in _unspent(context, figure) if card.ammunition and _fits(card, weapon)]


def cards_with(
    context: PlayContext, figure: Figure, effect: Effect, weapon: WeaponCard | None = None
) -> list[Equipment]:
    """A figure's cards that have this effect now, leaving ammunition aside."""
    cards = (card for card in _unspent(context, figure) if card.effect == effect)
    return [card for card in cards if not card.ammunition and _fits(card, weapon)]


def bonus_terms(
    context: PlayContext, figure: Figure, attribute: Attribute, weapon: WeaponCard | None = None
) -> list[Term]:
    cards = cards_with(context, figure, "bonus", weapon)
    return terms_of(card for card in cards if card.attribute in (attribute, None))


def terms_of(cards: Iterable[Equipment], sign: int = 1) -> list[Term]:
    return [Term("equipment", sign * card.amount, card.id) for card in cards if card.amount]


def use(referee: Referee, figure: Figure, card: str) -> None:
    """Spend a once-only card, or start one that lasts until the reshuffle."""
    lasts = referee.content.equipment[card].lasts
    copies = [kit for kit in figure.kit if kit.card == card and kit.state != "spent"]
    if copies and lasts != "always" and all(kit.state == "ready" for kit in copies):
        copies[0].state = "spent" if lasts == "once" else "active"
        referee.tell(EquipmentUsed(figure.tag, equipment=card, lasts=lasts))


def use_all(referee: Referee, figure: Figure, terms: Iterable[Term]) -> None:
    """Use the cards that some terms come from."""
    for term in terms:
        if term.cause == "equipment":
            use(referee, figure, term.card)
