"""Playing an effect, and what each of its verbs does once its target is known."""

from collections.abc import Callable
from dataclasses import dataclass

from content.imperium.schema import Effect, ImperiumContent
from rules.core.caches import once_for_each
from rules.core.refusal import Reason, Refusal
from rules.imperium import events, life, troops
from rules.imperium.events import ImperiumJournal
from rules.imperium.field import BOTH, Place
from rules.imperium.reasons import NoEffectsLeft, NotInHand
from rules.imperium.state import Match, Player, Step, added, removed


@once_for_each
def steps_of(effect: Effect) -> tuple[Step, ...]:
    """The steps that playing an effect sets going."""
    return tuple(Step(each.verb, each.amount, each.aim, each.card or "") for each in effect.does)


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
class StepContext:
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


def _boost(context: StepContext) -> None:
    context.match.turn.boost += context.step.amount
    context.journal.tell(events.Boosted(seat=context.seat, amount=context.step.amount))


def _copy(context: StepContext) -> None:
    effect = context.content.effect[context.choice]
    context.journal.reveal(context.seat)
    context.journal.tell(events.Copied(seat=context.seat, card=effect.id))
    _apply_seals(context.match, effect)
    context.then(*steps_of(effect))


def _damage(context: StepContext) -> None:
    for foe in [int(context.choice)] if context.choice else context.match.foes(context.seat):
        life.wound(context.match, foe, context.step.amount, events.Wounded, context.journal)


def _destroy(context: StepContext) -> None:
    troops.harm(context.match, context.place, None, events.Destroyed, context.journal)


def _draw(context: StepContext) -> None:
    player, hand = context.player, context.player.hand or ()
    pile = removed(player.deck, *hand, *player.traps, *context.match.turn.played)
    cards = context.journal.deal("effect", pile, context.step.amount, (context.seat,))
    if cards:
        player.hand = added(hand, *cards)
        context.journal.tell(events.DrewMore(seat=context.seat, amount=len(cards)))
        context.journal.tell(
            events.Drew(seat=context.seat, cards=tuple(sorted(cards))), (context.seat,)
        )


def _gain(context: StepContext) -> None:
    card, player = context.step.subject, context.player
    if context.match.supply[card]:
        context.match.take_from_supply(card)
        player.deck, player.hand = added(player.deck, card), added(player.hand or (), card)
        context.journal.tell(events.Gained(seat=context.seat, card=card))


def _heal(context: StepContext) -> None:
    context.player.life += context.step.amount
    context.journal.tell(
        events.Healed(seat=context.seat, amount=context.step.amount, life=context.player.life)
    )


def _move(context: StepContext) -> None:
    context.then(Step("move_to", subject=context.choice))


def _move_to(context: StepContext) -> None:
    origin, place = Place.of_key(context.step.subject), context.place
    unit = troops.occupant(context.match, origin)
    moved = unit._replace(column=place.column, row=BOTH if unit.row == BOTH else place.row)
    troops.change(context.match, origin, moved, events.Moved, context.journal)


def _plague(context: StepContext) -> None:
    for foe in context.match.foes(context.seat):
        if stacks := sum(unit.owner == foe for unit in context.match.players[foe].field):
            life.wound(
                context.match, foe, stacks * context.step.amount, events.Wounded, context.journal
            )


def _put_away(context: StepContext) -> None:
    """Move a played effect to its pile. That comes after it acts, so it cannot rescue itself."""
    card, player, turn = context.step.subject, context.player, context.match.turn
    if context.step.target == "deck":
        return
    turn.played, player.deck = removed(turn.played, card), removed(player.deck, card)
    if context.step.target == "discard":
        player.discard = added(player.discard, card)
    else:
        player.graveyard = added(player.graveyard, card)
        context.journal.tell(events.UsedUp(seat=context.seat, card=card))


def _rescue(context: StepContext) -> None:
    player, card = context.player, context.choice
    player.graveyard, player.discard = removed(player.graveyard, card), added(player.discard, card)
    context.journal.tell(events.Rescued(seat=context.seat, card=card))
    context.again()


def _sacrifice(context: StepContext) -> None:
    unit = troops.occupant(context.match, context.place)
    troops.change(context.match, context.place, None, events.Sacrificed, context.journal)
    damage = context.step.amount + context.content.troop[unit.card].attack * unit.size
    context.then(Step("damage", damage, "opponent"))


def _shield(context: StepContext) -> None:
    unit = troops.occupant(context.match, context.place)
    troops.change(
        context.match, context.place, unit._replace(shielded=True), events.Shielded, context.journal
    )


def _silence(context: StepContext) -> None:
    unit = troops.occupant(context.match, context.place)
    # It lasts to the end of the owner's next turn, and this turn is not that one.
    silenced = unit._replace(silenced=2 if unit.owner == context.seat else 1)
    troops.harm(context.match, context.place, silenced, events.Silenced, context.journal)


def _spring(context: StepContext) -> None:
    troops.spring_traps(context.content, context.match, context.step, context.journal)


def _stun(context: StepContext) -> None:
    host, _, row = context.place
    units = (
        [troops.occupant(context.match, context.place)]
        if context.step.target != "enemy_row"
        else [
            unit
            for unit in context.match.players[host].field
            if unit.owner == host and unit.covers(row)
        ]
    )
    for unit in units:
        stunned = unit._replace(stunned=True)
        troops.harm(
            context.match, Place.of_unit(host, unit), stunned, events.Stunned, context.journal
        )


def _trash(context: StepContext) -> None:
    player, card = context.player, context.choice
    player.hand, player.deck = removed(player.hand or (), card), removed(player.deck, card)
    player.graveyard = added(player.graveyard, card)
    context.journal.tell(events.Trashed(seat=context.seat, card=card))
    context.again()


# Stored games hold these names in their pending steps, so none is ever removed.
CARRY_OUT: dict[str, Callable[[StepContext], None]] = {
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
