"""Summoning troops, their keywords, and their removal."""

from content.schema.imperium import ImperiumContent, Troop
from rules.core.journal import Journal
from rules.core.refusal import Refusal, reason
from rules.imperium.field import BOTH, Place, Unit, places_for, replaced, unit_at
from rules.imperium.state import Match, Step, added, removed


def open_places(content: ImperiumContent, match: Match, troop: Troop) -> list[Place]:
    seat = match.turn.seat
    return places_for(troop, seat, match.foes(seat), match.fields(), content.measures.columns)


def check_summon(
    content: ImperiumContent, match: Match, troop: Troop, key: str, *, free: bool
) -> Place:
    reasons = []
    if not free and not match.turn.summons:
        reasons.append(reason("imperium.no_summons"))
    if troop.id not in (match.players[match.turn.seat].hand or ()):
        reasons.append(reason("imperium.not_in_hand", card=troop.name))
    place = next((each for each in open_places(content, match, troop) if each.key == key), None)
    if place is None:
        reasons.append(reason("imperium.bad_square", card=troop.name))
    if reasons or place is None:
        raise Refusal(*reasons)
    return place


def summon(match: Match, troop: Troop, place: Place, journal: Journal) -> None:
    """Move a troop from the acting hand to a legal square, and queue its keywords."""
    seat = match.turn.seat
    player, host = match.players[seat], match.players[place.seat]
    player.hand = removed(player.hand or (), troop.id)
    player.deck = removed(player.deck, troop.id)

    stack = unit_at(host.field, place.column, place.row)
    row = BOTH if "colossus" in troop.keywords else place.row
    before = stack or Unit(troop.id, seat, place.column, row, size=0)
    waits = troop.troop_class != "air" and place.seat == seat
    unit = before._replace(
        size=before.size + 1,
        waiting=before.waiting + waits,
        shielded=before.shielded or "armoured" in troop.keywords,
    )
    host.field = replaced(host.field, stack, unit)

    journal.reveal(seat)
    kind = "stacked" if stack else "summoned" if place.seat == seat else "infiltrated"
    journal.tell(kind, seat=seat, card=troop.id, place=place.key, size=unit.size)
    steps = [Step("strike", troop.strike)] if troop.strike else []
    if "reinforce" in troop.keywords:
        steps.append(Step("reinforce"))
    match.turn.steps = (*steps, *match.turn.steps)


def destroy(match: Match, place: Place, journal: Journal) -> None:
    """Send a whole stack to its owner's graveyard, unless a shield takes the blow."""
    host = match.players[place.seat]
    unit = unit_at(host.field, place.column, place.row)
    assert unit is not None
    if unit.shielded:
        host.field = replaced(host.field, unit, unit._replace(shielded=False))
        journal.tell("shield_lost", seat=unit.owner, card=unit.card, place=place.key)
        return
    host.field = replaced(host.field, unit, None)
    owner = match.players[unit.owner]
    owner.graveyard = added(owner.graveyard, *[unit.card] * unit.size)
    journal.tell("destroyed", seat=unit.owner, card=unit.card, place=place.key, size=unit.size)
