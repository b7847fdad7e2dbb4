"""Imperium's events in words. The present tense keeps them free of grammatical gender."""

from typing import assert_never

from content.imperium.schema import ImperiumContent
from content.translations import Translator
from render.markup import plain, tally, times
from render.players import Players
from rules.imperium import events
from rules.imperium.field import Place


def event_text(
    content: ImperiumContent, tr: Translator, players: Players, event: events.ImperiumEvent
) -> str:
    player = players.bold

    def card(key: str) -> str:
        return plain(tr.name(content.card[key].name))

    def stack(troop: events.TroopEvent) -> str:
        return times(card(troop.card), troop.size)

    def square(troop: events.TroopEvent) -> str:
        return Place.of_key(troop.place).square.upper()

    match event:
        case events.Attacked():
            return tr(
                "{player} deals {damage} damage. {target} is on {life} life.",
                player=player(event.seat),
                damage=event.damage,
                target=player(event.target),
                life=event.life,
            )
        case events.Boosted():
            return tr(
                "{player} adds {amount} to this turn's attack.",
                player=player(event.seat),
                amount=event.amount,
            )
        case events.Bought():
            return tr("{player} buys {card}.", player=player(event.seat), card=card(event.card))
        case events.Copied():
            return tr("{player} copies {card}.", player=player(event.seat), card=card(event.card))
        case events.Destroyed():
            return tr(
                "{player} loses {stack} on {square}.",
                player=player(event.seat),
                stack=stack(event),
                square=square(event),
            )
        case events.Drew():
            return tr(
                "{player} draws: {cards}.",
                player=player(event.seat),
                cards=tally(map(card, event.cards)) or "—",
            )
        case events.DrewMore():
            return tr(
                "{player} draws {amount} more.", player=player(event.seat), amount=event.amount
            )
        case events.Eliminated():
            return tr("{player} is out.", player=player(event.seat))
        case events.FirstTurnClaimed():
            return tr(
                "{player} goes first, on account of the most recent fight.",
                player=player(event.seat),
            )
        case events.FirstTurnDrawn():
            return tr("{player} is drawn to go first.", player=player(event.seat))
        case events.Gained():
            return tr("{player} gains {card}.", player=player(event.seat), card=card(event.card))
        case events.Healed():
            return tr(
                "{player} gains {amount} life, and is on {life}.",
                player=player(event.seat),
                amount=event.amount,
                life=event.life,
            )
        case events.Infiltrated():
            return tr(
                "{player} plants {card} on {square}, in the field held by {host}.",
                player=player(event.seat),
                card=card(event.card),
                square=square(event),
                host=player(Place.of_key(event.place).seat),
            )
        case events.LateSeatCompensated():
            return tr(
                "{player} moves later, and so starts with extra life: {amount} (a house value).",
                player=player(event.seat),
                amount=event.amount,
            )
        case events.Moved():
            return tr(
                "{player} moves {stack} to {square}.",
                player=player(event.seat),
                stack=stack(event),
                square=square(event),
            )
        case events.NoTarget():
            return tr("There is no target for it.")
        case events.Paired():
            return tr(
                "{player} and {target} are drawn as a pair.",
                player=player(event.seat),
                target=player(event.target),
            )
        case events.Passed():
            return tr("{player} ends the turn with no attack.", player=player(event.seat))
        case events.PlanBegun():
            return tr("{player} starts to queue a turn.", player=player(event.seat))
        case events.PlanDropped():
            return tr("{player} has no turn queued any more.", player=player(event.seat))
        case events.PlanExtended():
            return tr("{player} queues a move.", player=player(event.seat))
        case events.PlanFollowed():
            return tr("{player} has queued this turn.", player=player(event.seat))
        case events.PlanReady():
            return tr("{player} has a whole turn queued.", player=player(event.seat))
        case events.PlanShortened():
            return tr("{player} takes back a queued move.", player=player(event.seat))
        case events.Played():
            return tr("{player} plays {card}.", player=player(event.seat), card=card(event.card))
        case events.Rescued():
            return tr(
                "{player} brings {card} back from the graveyard.",
                player=player(event.seat),
                card=card(event.card),
            )
        case events.ReturnedToDeck():
            return tr("{card} returns to the deck.", card=card(event.card))
        case events.RoundBegun():
            return tr("Round {round} begins.", round=event.round)
        case events.Sacrificed():
            return tr(
                "{player} sacrifices {stack} on {square}.",
                player=player(event.seat),
                stack=stack(event),
                square=square(event),
            )
        case events.ShieldLost():
            return tr(
                "{card} on {square} survives, but loses its shield.",
                card=card(event.card),
                square=square(event),
            )
        case events.Shielded():
            return tr(
                "{stack} on {square} gets a shield.", stack=stack(event), square=square(event)
            )
        case events.Silenced():
            return tr(
                "{player} has {stack} on {square} silenced.",
                player=player(event.seat),
                stack=stack(event),
                square=square(event),
            )
        case events.Stacked():
            return tr(
                "{player} adds {card} to {square}, making a stack of {size}.",
                player=player(event.seat),
                card=card(event.card),
                square=square(event),
                size=event.size,
            )
        case events.Stunned():
            return tr(
                "{player} has {stack} on {square} stunned.",
                player=player(event.seat),
                stack=stack(event),
                square=square(event),
            )
        case events.Summoned():
            return tr(
                "{player} summons {card} to {square}.",
                player=player(event.seat),
                card=card(event.card),
                square=square(event),
            )
        case events.TrapLaid():
            return tr("{player} lays a trap.", player=player(event.seat))
        case events.TrapNamed():
            return tr("The trap is {card}.", card=card(event.card))
        case events.TrapSprung():
            return tr(
                "A trap laid by {player} goes off: {card}.",
                player=player(event.seat),
                card=card(event.card),
            )
        case events.Trashed():
            return tr("{player} trashes {card}.", player=player(event.seat), card=card(event.card))
        case events.UsedUp():
            return tr("{card} goes to the graveyard.", card=card(event.card))
        case events.Wounded():
            return tr(
                "{target} loses {damage} life, and is on {life}.",
                target=player(event.target),
                damage=event.damage,
                life=event.life,
            )
        case _:
            assert_never(event)
