"""Summoning troops, their keywords, and what can happen to them."""

from content.imperium.schema import ImperiumContent, Troop
from rules.core.refusal import Reason, Refusal
from rules.imperium import events
from rules.imperium.events import ImperiumJournal
from rules.imperium.field import (
    BOTH,
    PLACES,
    Place,
    Unit,
    hosts_for,
    places_for,
    replaced,
    unit_at,
)
from rules.imperium.reasons import BadSquare, NoSummonsLeft, NotInHand
from rules.imperium.state import Match, Step, added, removed


def check_summon(
    content: ImperiumContent, match: Match, troop: Troop, key: str, *, free: bool
) -> Place:
    """Find the square with this key, or refuse the summon with every reason."""
    seat = match.turn.seat
    reasons: list[Reason] = []
    if not free and not match.turn.summons:
        reasons.append(NoSummonsLeft())
    if troop.id not in (match.players[seat].hand or ()):
        reasons.append(NotInHand(card=troop.name))
    place, players, columns = PLACES.get(key), match.players, content.measures.columns
    if (
        place is None
        or place.seat not in hosts_for(troop, seat, match.foes(seat))
        or place not in places_for(troop, seat, place.seat, players[place.seat].field, columns)
    ):
        reasons.append(BadSquare(card=troop.name))
    if reasons or place is None:
        raise Refusal(*reasons)
    return place


def summon(match: Match, troop: Troop, place: Place, journal: ImperiumJournal) -> None:
    """Move a troop from the acting hand to a legal square, and queue its keywords and any trap."""
    seat, key, card, keywords = match.turn.seat, place.key, troop.id, troop.keywords
    player, host = match.players[seat], match.players[place.seat]
    player.hand = removed(player.hand or (), card)
    player.deck = removed(player.deck, card)

    stack = unit_at(host.field, place.column, place.row)
    row = BOTH if "colossus" in keywords else place.row
    waits = 1 if troop.troop_class != "air" and place.seat == seat else 0
    unit = Unit(card, seat, place.column, row, 1, waits, "armoured" in keywords)
    if stack is not None:
        unit = stack.joined_by(unit)
    host.field = replaced(host.field, stack, unit)

    journal.reveal(seat)
    if stack:
        journal.tell(events.stacked(seat, card, key, unit.size))
    elif place.seat == seat:
        journal.tell(events.summoned(seat, card, key, unit.size))
    else:
        journal.tell(events.Infiltrated(seat, card, key, unit.size))
    steps = [Step("strike", troop.strike)] if troop.strike else []
    if "reinforce" in keywords:
        steps.append(Step("reinforce"))
    for other in match.players:
        if other.traps:
            steps.append(Step("spring", target=troop.troop_class, subject=key))
            break
    if steps:
        match.turn.steps = (*steps, *match.turn.steps)


def occupant(match: Match, place: Place) -> Unit:
    unit = unit_at(match.players[place.seat].field, place.column, place.row)
    assert unit is not None
    return unit


def change(
    match: Match,
    place: Place,
    new: Unit | None,
    told_as: type[events.TroopChange],
    journal: ImperiumJournal,
) -> None:
    """Replace the unit on a square, or with None send it to its owner's graveyard."""
    host, unit = match.players[place.seat], occupant(match, place)
    host.field = replaced(host.field, unit, new)
    if new is None:
        owner = match.players[unit.owner]
        owner.graveyard = added(owner.graveyard, *[unit.card] * unit.size)
    key = Place.of_unit(place.seat, new or unit).key
    journal.tell(told_as(seat=unit.owner, card=unit.card, place=key, size=unit.size))


def harm(
    match: Match,
    place: Place,
    new: Unit | None,
    told_as: type[events.TroopChange],
    journal: ImperiumJournal,
) -> None:
    """Make a harmful change to a whole stack. Its shield takes it instead, if it has one."""
    unit = occupant(match, place)
    if unit.shielded:
        new, told_as = unit._replace(shielded=False), events.ShieldLost
    change(match, place, new, told_as, journal)


def spring_traps(
    content: ImperiumContent, match: Match, step: Step, journal: ImperiumJournal
) -> None:
    """Set off the enemies' traps for this class, in turn order, for as long as the troop stands."""
    place = Place.of_key(step.subject)
    for foe in match.foes(match.turn.seat):
        player = match.players[foe]
        for trap in player.traps:
            # Even a trap that stays quiet has told something of what it is.
            journal.reveal(foe)
            stands = unit_at(match.players[place.seat].field, place.column, place.row)
            if stands and content.effect[trap].does[0].aim == step.target:
                player.traps = removed(player.traps, trap)
                player.deck = removed(player.deck, trap)
                player.graveyard = added(player.graveyard, trap)
                journal.tell(events.TrapSprung(seat=foe, card=trap))
                harm(match, place, None, events.Destroyed, journal)
