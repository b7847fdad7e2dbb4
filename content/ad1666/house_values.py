"""The house values that fill in whatever a card does not say about fights."""

from functools import cache
from typing import Any

from content.data_files import load_data

Values = dict[str, Any]


@cache
def _data() -> Values:
    found: Values = load_data("content.ad1666", "profiles")
    return found


def _row(key: object) -> Values:
    row = _data()["profiles"].get(key) if isinstance(key, str) else None
    return dict(zip(_data()["columns"], row, strict=True)) if row else {}


def profile_for(card: Values) -> Values:
    """A character's own house profile, or that of which it is a version, or its rank's."""
    usual = _row("any hero" if card.get("rank") == "hero" else "any commoner")
    own = _row(card.get("id")) or _row(card.get("form_of")) or usual
    # A commoner whose real card is a hero's must outlast the wounds that a hero may begin with.
    return (
        own | {"health": max(own["health"], usual["health"])} if card.get("rank") == "hero" else own
    )


def effect_for(card: Values) -> Values:
    """The house effect of a piece of equipment. A server's own has none."""
    effect: Values = _data()["effects"].get(str(card.get("id")), {})
    return {"effect": None, "amount": 0, "attribute": None} | effect


def weapon_cards() -> list[Values]:
    return list(_data()["weapon_cards"])


def usual_weapon(kind: str) -> str:
    """The id of the weapon that a character has if only its kind is known."""
    return str(_data()["usual_weapons"][kind])
