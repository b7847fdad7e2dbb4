"""A character's profile, its weapons and equipment's effects, in words."""

from collections.abc import Iterable
from typing import assert_never

from content.ad1666.card_schema import Character, Equipment
from content.ad1666.fight_schema import WeaponCard
from content.ad1666.fight_tables import ATTRIBUTE_NAMES
from content.ad1666.schema import Ad1666Content
from content.translations import N_, Translator
from render.markup import dotted, marked

# Abbreviated, since a menu's description has room for 100 characters.
_IN_BRIEF = {
    "movement": N_("Move {value}"),
    "fight": N_("Fight {value}"),
    "shooting": N_("Shoot {value}"),
    "health": N_("Health {value}"),
    "armour": N_("Armour {value}"),
    "fencing": N_("Fencing {value}"),
}
_RELOADING = {
    "partial": N_("reloads in a partial action"),
    "full": N_("reloads in a full action"),
}


def profile_line(
    tr: Translator,
    content: Ad1666Content,
    character: Character,
    extra_weapons: Iterable[str] = (),
    *,
    wounds: int | None = None,
    is_brief: bool = False,
) -> str:
    """What matters most in a fight, in about 50 characters of no markdown.

    Shooting is left out for a character with nothing to shoot, and so is any armour or Fencing of
    0, or with `is_brief` of any value. Given `wounds`, they stand in for Health, as in 2/6.
    """
    shoots = any(each.shoots for each in content.weapons_of(character, extra_weapons))
    left_out = {
        field for field in ("armour", "fencing") if is_brief or not getattr(character, field)
    }
    left_out |= set() if shoots else {"shooting"}
    parts = {
        field: tr(text, value=marked(getattr(character, field), character, field))
        for field, text in _IN_BRIEF.items()
        if field not in left_out
    }
    if wounds is not None:
        parts["health"] = tr("Wounds {wounds}/{health}", wounds=wounds, health=character.health)
    return ", ".join(parts.values())


def weapon_names(
    tr: Translator, content: Ad1666Content, character: Character, extra_weapons: Iterable[str] = ()
) -> str:
    return ", ".join(tr.name(each.name) for each in content.weapons_of(character, extra_weapons))


def weapon_text(tr: Translator, weapon: WeaponCard) -> str:
    """What a weapon does, without its name."""
    reloading = _RELOADING.get(weapon.reloading)
    return dotted(
        tr("damage {value}", value=marked(weapon.damage, weapon, "damage")),
        tr("range {value}", value=marked(weapon.range, weapon, "range")) if weapon.shoots else None,
        tr("{value} to its tests", value=marked(f"{weapon.bonus:+}", weapon, "bonus"))
        if weapon.bonus
        else None,
        reloading and marked(tr(reloading), weapon, "reloading"),
    )


def _effect(tr: Translator, card: Equipment) -> str:
    match card.effect:
        case None:
            return ""
        case "bonus":
            attribute = tr(ATTRIBUTE_NAMES[card.attribute]) if card.attribute else ""
            return attribute and f"{attribute} +{card.amount}"
        case "damage":
            return tr("damage {value}", value=f"+{card.amount}")
        case "armour":
            return tr("armour {value}", value=f"+{card.amount}")
        case "heal":
            return tr.plural("heals {n} wound", "heals {n} wounds", card.amount)
        case "quick_reload":
            return tr("reloads faster")
        case "disguise":
            return tr("makes its bearer Inconspicuous")
        case _:
            assert_never(card.effect)


def effect_text(tr: Translator, card: Equipment) -> str:
    """What a card of equipment does in a fight, or nothing."""
    text = _effect(tr, card)
    return text and marked(text, card, "effect")
