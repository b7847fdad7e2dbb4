"""What a player may choose among, worked out from their view. Prompts and `apply` both ask here."""

from collections.abc import Callable

from content.imperium.schema import ImperiumContent
from rules.imperium.field import (
    BACK,
    FRONT,
    Place,
    Unit,
    hosts_for,
    places_for,
    replaced,
    unit_at,
)
from rules.imperium.state import Step
from rules.imperium.view import MatchView

# Steps that the player may pass up.
OPTIONAL = ("move", "reinforce", "rescue", "silence", "trash")
# Steps of an effect that come to nothing without a troop to aim at.
AIMED = ("destroy", "sacrifice", "stun")


def places(content: ImperiumContent, view: MatchView, card: str) -> list[Place]:
    """Every square where this troop may be summoned."""
    assert view.seat is not None
    troop, columns = content.troop[card], content.measures.columns
    found: list[Place] = []
    for host in hosts_for(troop, view.seat, view.foes):
        found += places_for(troop, view.seat, host, view.players[host].field, columns)
    return found


def summonable(content: ImperiumContent, view: MatchView) -> tuple[str, ...]:
    """The troops in hand that have a square to go to."""
    held = dict.fromkeys(view.hand or ())
    return tuple(card for card in held if card in content.troop and places(content, view, card))


def playable(content: ImperiumContent, view: MatchView) -> tuple[str, ...]:
    """The effects in hand."""
    return tuple(card for card in dict.fromkeys(view.hand or ()) if card in content.effect)


def affordable(content: ImperiumContent, view: MatchView) -> tuple[str, ...]:
    """The cards in the market that the player's money can buy."""
    cards = content.card.items()
    return tuple(key for key, card in cards if card.cost <= view.money and view.supply[key])


def unit_on(view: MatchView, place: Place) -> Unit | None:
    return unit_at(view.players[place.seat].field, place.column, place.row)


def _is_aimed_at(
    content: ImperiumContent, view: MatchView, target: str, host: int, unit: Unit
) -> bool:
    """Whether a unit on `host`'s field is among those that a step's `target` describes."""
    is_enemy = unit.owner in view.foes
    if target == "sea_or_spy":
        return is_enemy and (unit.owner != host or content.troop[unit.card].troop_class == "sea")
    is_own = host == unit.owner == view.seat
    # A spy on one's own field is out of reach of all but effects that name spies.
    in_reach = is_enemy and host in view.foes
    if target == "enemy_front":
        return in_reach and unit.covers(FRONT)
    return is_own if target == "own_troop" else in_reach or (is_own and target == "any_troop")


def destinations(content: ImperiumContent, view: MatchView, origin: Place) -> list[Place]:
    """The empty squares that a troop may move to, within its class's rows."""
    unit = unit_on(view, origin)
    assert unit is not None
    field = replaced(view.me.field, unit, None)
    troop, columns = content.troop[unit.card], content.measures.columns
    return [
        place
        for place in places_for(troop, unit.owner, origin.seat, field, columns)
        if place != origin and not unit_at(field, place.column, place.row)
    ]


def _units(content: ImperiumContent, view: MatchView, step: Step) -> list[str]:
    """The squares of the units that a step may be aimed at."""

    def suits(host: int, unit: Unit) -> bool:
        if step.kind == "shield":
            return not unit.shielded and not unit.silenced
        if step.kind == "move":
            return bool(destinations(content, view, Place.of_unit(host, unit)))
        # A spy has no attack or keyword that a token could take away.
        return unit.owner == host or step.kind not in ("stun", "silence")

    return [
        Place.of_unit(host, unit).key
        for host, player in enumerate(view.players)
        for unit in player.field
        if _is_aimed_at(content, view, step.target or "enemy_troop", host, unit)
        and suits(host, unit)
    ]


def _rows_or_units(content: ImperiumContent, view: MatchView, step: Step) -> list[str]:
    """What a stun may be aimed at. A row is named by its first square."""
    if step.target != "enemy_row":
        return _units(content, view, step)
    return [
        Place(foe, 0, row).key
        for foe in view.foes
        for row in (FRONT, BACK)
        if any(unit.owner == foe and unit.covers(row) for unit in view.players[foe].field)
    ]


def _copyable(content: ImperiumContent, view: MatchView, step: Step) -> list[str]:
    """The effects in hand that can be copied."""
    effects = [content.effect[card] for card in playable(content, view)]
    return [effect.id for effect in effects if not effect.has("copy") and not effect.has("trap")]


def _trashable(content: ImperiumContent, view: MatchView, step: Step) -> list[str]:
    """The cards that can be trashed. A coin that has paid for a purchase is no longer in hand."""
    return [card for card in dict.fromkeys(view.hand or ()) if content.worth[card] <= view.money]


_OPTIONS: dict[str, Callable[[ImperiumContent, MatchView, Step], list[str]]] = {
    "copy": _copyable,
    "damage": lambda content, view, step: [str(foe) for foe in view.foes],
    "destroy": _units,
    "move": _units,
    "move_to": lambda content, view, step: [
        place.key for place in destinations(content, view, Place.of_key(step.subject))
    ],
    "reinforce": lambda content, view, step: list(summonable(content, view)),
    "rescue": lambda content, view, step: list(dict.fromkeys(view.me.graveyard)),
    "sacrifice": _units,
    "shield": _units,
    "silence": _units,
    "strike": _units,
    "stun": _rows_or_units,
    "trash": _trashable,
}


def is_chosen(step: Step) -> bool:
    """Whether a step needs the player to choose something."""
    return step.kind in _OPTIONS and step.target != "each_opponent"


def options(content: ImperiumContent, view: MatchView, step: Step) -> tuple[str, ...]:
    """What the player may choose among for a step."""
    return tuple(_OPTIONS[step.kind](content, view, step))
