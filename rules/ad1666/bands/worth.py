"""What a character or a card is worth to a band, estimated from the cards' data alone.

The estimates only rank the choices of a suggestion or a computer. No rule reads them.
"""

from collections.abc import Iterable
from functools import partial
from math import sqrt

from content.ad1666.card_schema import Character, Equipment
from content.ad1666.fight_schema import WeaponCard
from content.ad1666.scenario_schema import Scenario, Side
from content.ad1666.schema import Ad1666Content
from rules.ad1666.model.carry_over import RETURNING_WOUNDS, RosterEntry

# The worth that a kreuzer buys as equipment.
KREUZER = 0.25
# The opponent that everybody is measured against: its bonus in a melee, and its blow.
_USUAL_BONUS, _USUAL_BLOW = 2, 2.8
# What a point on a test adds to its chance.
_POINT = 0.13
# A parry serves once a turn, and is often taken up by a second enemy.
_PARRY_SHARE = 0.45
# Shots for each melee that a figure fights, by the weapon's reloading.
_SHOTS = {"none": 0.8, "partial": 0.6, "full": 0.35}
_USUAL_MOVEMENT, _USUAL_RANGE = 4, 8
# The share of a game for which a card works.
_LASTING = {"always": 1.0, "until_reshuffle": 0.4, "once": 0.3}


def _chance(bonus: float) -> float:
    """The chance to win an even contest with this much in hand."""
    return min(max(0.45 + _POINT * bonus, 0.08), 0.92)


def _wins_melee(content: Ad1666Content, character: Character, weapon: WeaponCard) -> float:
    skill = character.attribute(content.fight_rules.melee_attribute)
    return _chance(skill + weapon.bonus - _USUAL_BONUS)


def _wounds_dealt(content: Ad1666Content, character: Character, weapon: WeaponCard) -> float:
    """The wounds that a weapon deals in a turn of fighting. A better chance widens the margin."""
    if not weapon.shoots:
        wins = _wins_melee(content, character, weapon)
        return wins * (weapon.damage + wins)
    hits = _chance(character.attribute(content.fight_rules.shot_attribute) + weapon.bonus - 2)
    reach = sqrt(min(weapon.range / _USUAL_RANGE, 1))
    return hits * (weapon.damage + hits) * _SHOTS[weapon.reloading] * reach


def might(
    content: Ad1666Content, character: Character, extra: Iterable[str] = (), wounds: int = 0
) -> float:
    """How much a character counts for in a fight. Two of half the might are about its match."""
    weapons = content.weapons_of(character, extra)
    dealt = partial(_wounds_dealt, content, character)
    blade = max((each for each in weapons if not each.shoots), key=dealt)
    shots = max((dealt(each) for each in weapons if each.shoots), default=0)
    softened = character.armour + _PARRY_SHARE * character.fencing * content.fight_rules.parry
    taken = max(_USUAL_BLOW - softened, 1) * (1.2 - _wins_melee(content, character, blade))
    return sqrt((dealt(blade) + shots) * max(character.health - wounds, 1) / taken)


def sneaks(scenario: Scenario, side: Side) -> bool:
    """Whether an Inconspicuous marker of its own helps this side toward a goal."""
    slips_past = side == "red" and scenario.peace is not None and side not in scenario.reserves
    talks = any(each.needs_marker for each in scenario.talks)
    return (slips_past or talks) and not scenario.no_inconspicuous


def _fitness(scenario: Scenario, side: Side, character: Character) -> float:
    """By how much the skills that a scenario calls for multiply a character's might."""
    is_runner = scenario.goal is not None and scenario.goal.rule == "chase" and side == "blue"
    share = (0.35 if is_runner else 0.08) * (character.movement - _USUAL_MOVEMENT)
    share += 0.1 * character.agility if is_runner else 0
    share += 0.05 * character.charisma if scenario.talks else 0
    share += 0.25 if character.inconspicuous and sneaks(scenario, side) else 0
    share += 0.05 * character.card_halves if scenario.cards is None else 0
    if scenario.search:
        share += 0.04 * sum(getattr(character, skill) for skill in scenario.search.skills)
    return max(1 + share, 0.1)


def worth(
    content: Ad1666Content,
    scenario: Scenario,
    side: Side,
    character: Character,
    soldier: RosterEntry | None = None,
) -> float:
    """What a character is worth to one side of a scenario, with its record in any campaign."""
    soldier = soldier or RosterEntry()
    wounds = RETURNING_WOUNDS if soldier.has_fallen else 0
    seasoned = 1 + 0.03 * soldier.experience
    fights = might(content, character, soldier.weapons, wounds)
    return fights * seasoned * _fitness(scenario, side, character)


def _share_of_wounds(content: Ad1666Content, character: Character, card: Equipment) -> float:
    """The share by which a card that works on weapons raises the wounds that its bearer deals."""
    rules, gain, total = content.fight_rules, 0.0, 0.0
    for weapon in content.weapons_of(character):
        total += (dealt := _wounds_dealt(content, character, weapon))
        attribute = rules.shot_attribute if weapon.shoots else rules.melee_attribute
        if card.weapons and weapon.kind not in card.weapons:
            continue
        if card.effect == "damage":
            gain += dealt * card.amount / (weapon.damage + 1)
        elif card.effect == "quick_reload" and weapon.reloading != "none":
            gain += dealt * 0.4
        elif card.effect == "bonus" and card.attribute in (attribute, None):
            gain += dealt * card.amount * 0.4
    return gain / total if total else 0


def card_worth(
    content: Ad1666Content, scenario: Scenario, side: Side, character: Character, card: Equipment
) -> float:
    """What a card adds to its bearer's might. It is 0 where the card would serve no purpose."""
    match card.effect:
        case "disguise":
            share = 0.7 if sneaks(scenario, side) and not character.inconspicuous else 0
        case "heal":
            share = min(card.amount, character.health / 2) / character.health
        case "armour":
            share = card.amount / _USUAL_BLOW * _LASTING[card.lasts]
        case None:
            # Only its owner knows what it does.
            share = 0.01
        case _:
            share = _share_of_wounds(content, character, card) * _LASTING[card.lasts]
            if card.effect == "bonus" and not share:
                is_nerve = card.attribute == content.fight_rules.morale_attribute
                share = 0 if is_nerve and character.rank == "hero" else 0.02 * card.amount
    return share * might(content, character) / 2
