"""Playing an effect, and what each of its verbs does once its target is known."""

from collections.abc import Callable
from dataclasses import dataclass

from content.imperium.schema import Effect, ImperiumContent
from rules.core.refusal import Reason, Refusal
from rules.imperium import events, life, troops
from rules.imperium.events import ImperiumJournal
from rules.imperium.field import BOTH, Place
from rules.imperium.reasons import NoEffectsLeft, NotInHand
from rules.imperium.state import Match, Player, Step, added, removed


def steps_of(effect: Effect) -> list[Step]:
    """The steps that playing an effect sets going."""
    return [Step(each.verb, each.amount, each.aim, each.card or "") for each in effect.does]


def play(match: Match, effect: Effect, journal: ImperiumJournal) -> None:
    """Play an effect from the acting hand. A trap is laid; any other queues its steps."""
    turn = match.turn
    player = match.players[turn.seat]
    reasons: list[Reason] = []
    if not turn.effects:
        reasons.append(NoEffectsLeft())
    if effect.id not in (player.hand or ()):
        reasons.append(NotInHand(card=effect.name))
    if reasons:
        raise Refusal(*reasons)

    turn.effects -= 1
    player.hand = removed(player.hand or (), effect.id)
    journal.reveal(turn.seat)
    _apply_seals(match, effect)
    if effect.has("trap"):
        player.traps += (effect.id,)
        journal.tell(events.TrapLaid(seat=turn.seat))
        journal.tell(events.TrapNamed(card=effect.id), (turn.seat,))
        return
    journal.tell(events.Played(seat=turn.seat, card=effect.id))
    turn.steps = (*steps_of(effect), Step("put_away", target=effect.goes_to, subject=effect.id))
    turn.played = added(turn.played, effect.id)


def _apply_seals(match: Match, effect: Effect) -> None:
    """Add the money, buys, summons and effects that a card's seals give to this turn."""
    turn, seals = match.turn, effect.seals
    turn.spent -= seals.money
    turn.buys += seals.buys
    turn.summons += seals.summons
    turn.effects += seals.effects


@dataclass(slots=True)
class Doing:
    """One step being carried out for the acting player. `choice` is empty if it took none."""

    content: ImperiumContent
    match: Match
    step: Step
    choice: str
    journal: ImperiumJournal

    @property
    def seat(self) -> int:
        return self.match.turn.seat

    @property
    def player(self) -> Player:
        return self.match.players[self.seat]

    @property
    def place(self) -> Place:
        return Place.of_key(self.choice)

    def then(self, *steps: Step) -> None:
        """Queue steps ahead of those that are waiting."""
        self.match.turn.steps = steps + self.match.turn.steps

    def again(self) -> None:
        """Queue this step once more, if it may be done several times."""
        if self.step.amount > 1:
            self.then(self.step._replace(amount=self.step.amount - 1))


def _boost(doing: Doing) -> None:
    doing.match.turn.boost += doing.step.amount
    doing.journal.tell(events.Boosted(seat=doing.seat, amount=doing.step.amount))


def _copy(doing: Doing) -> None:
    effect = doing.content.effect[doing.choice]
    doing.journal.reveal(doing.seat)
    doing.journal.tell(events.Copied(seat=doing.seat, card=effect.id))
    _apply_seals(doing.match, effect)
    doing.then(*steps_of(effect))


def _damage(doing: Doing) -> None:
    for foe in [int(doing.choice)] if doing.choice else doing.match.foes(doing.seat):
        life.wound(doing.match, foe, doing.step.amount, events.Wounded, doing.journal)


def _destroy(doing: Doing) -> None:
    troops.harm(doing.match, doing.place, None, events.Destroyed, doing.journal)


def _draw(doing: Doing) -> None:
    player, hand = doing.player, doing.player.hand or ()
    pile = removed(player.deck, *hand, *player.traps, *doing.match.turn.played)
    cards = doing.journal.deal("effect", pile, doing.step.amount, (doing.seat,))
    if cards:
        player.hand = added(hand, *cards)
        doing.journal.tell(events.DrewMore(seat=doing.seat, amount=len(cards)))
        doing.journal.tell(events.Drew(seat=doing.seat, cards=tuple(sorted(cards))), (doing.seat,))


def _gain(doing: Doing) -> None:
    card, player = doing.step.subject, doing.player
    if doing.match.supply[card]:
        doing.match.supply[card] -= 1
        player.deck, player.hand = added(player.deck, card), added(player.hand or (), card)
        doing.journal.tell(events.Gained(seat=doing.seat, card=card))


def _heal(doing: Doing) -> None:
    doing.player.life += doing.step.amount
    doing.journal.tell(
        events.Healed(seat=doing.seat, amount=doing.step.amount, life=doing.player.life)
    )


def _move(doing: Doing) -> None:
    doing.then(Step("move_to", subject=doing.choice))


def _move_to(doing: Doing) -> None:
    origin, place = Place.of_key(doing.step.subject), doing.place
    unit = troops.occupant(doing.match, origin)
    moved = unit._replace(column=place.column, row=BOTH if unit.row == BOTH else place.row)
    troops.change(doing.match, origin, moved, events.Moved, doing.journal)


def _plague(doing: Doing) -> None:
    for foe in doing.match.foes(doing.seat):
        if stacks := sum(unit.owner == foe for unit in doing.match.players[foe].field):
            life.wound(doing.match, foe, stacks * doing.step.amount, events.Wounded, doing.journal)


def _put_away(doing: Doing) -> None:
    """Move a played effect to its pile. That comes after it acts, so it cannot rescue itself."""
    card, player, turn = doing.step.subject, doing.player, doing.match.turn
    if doing.step.target == "deck":
        return
    turn.played, player.deck = removed(turn.played, card), removed(player.deck, card)
    if doing.step.target == "discard":
        player.discard = added(player.discard, card)
    else:
        player.graveyard = added(player.graveyard, card)
        doing.journal.tell(events.UsedUp(seat=doing.seat, card=card))


def _rescue(doing: Doing) -> None:
    player, card = doing.player, doing.choice
    player.graveyard, player.discard = removed(player.graveyard, card), added(player.discard, card)
    doing.journal.tell(events.Rescued(seat=doing.seat, card=card))
    doing.again()


def _sacrifice(doing: Doing) -> None:
    unit = troops.occupant(doing.match, doing.place)
    troops.change(doing.match, doing.place, None, events.Sacrificed, doing.journal)
    damage = doing.step.amount + doing.content.troop[unit.card].attack * unit.size
    doing.then(Step("damage", damage, "opponent"))


def _shield(doing: Doing) -> None:
    unit = troops.occupant(doing.match, doing.place)
    troops.change(
        doing.match, doing.place, unit._replace(shielded=True), events.Shielded, doing.journal
    )


def _silence(doing: Doing) -> None:
    unit = troops.occupant(doing.match, doing.place)
    # It lasts to the end of the owner's next turn, and this turn is not that one.
    silenced = unit._replace(silenced=2 if unit.owner == doing.seat else 1)
    troops.harm(doing.match, doing.place, silenced, events.Silenced, doing.journal)


def _spring(doing: Doing) -> None:
    troops.spring_traps(doing.content, doing.match, doing.step, doing.journal)


def _stun(doing: Doing) -> None:
    host, _, row = doing.place
    units = (
        [troops.occupant(doing.match, doing.place)]
        if doing.step.target != "enemy_row"
        else [
            unit
            for unit in doing.match.players[host].field
            if unit.owner == host and unit.covers(row)
        ]
    )
    for unit in units:
        stunned = unit._replace(stunned=True)
        troops.harm(doing.match, Place.of_unit(host, unit), stunned, events.Stunned, doing.journal)


def _trash(doing: Doing) -> None:
    player, card = doing.player, doing.choice
    player.hand, player.deck = removed(player.hand or (), card), removed(player.deck, card)
    player.graveyard = added(player.graveyard, card)
    doing.journal.tell(events.Trashed(seat=doing.seat, card=card))
    doing.again()


# Stored games hold these names in their pending steps, so none is ever removed.
CARRY_OUT: dict[str, Callable[[Doing], None]] = {
    "boost": _boost,
    "copy": _copy,
    "damage": _damage,
    "destroy": _destroy,
    "draw": _draw,
    "gain": _gain,
    "heal": _heal,
    "move": _move,
    "move_to": _move_to,
    "plague": _plague,
    "put_away": _put_away,
    "rescue": _rescue,
    "sacrifice": _sacrifice,
    "shield": _shield,
    "silence": _silence,
    "spring": _spring,
    "strike": _destroy,
    "stun": _stun,
    "trash": _trash,
}
