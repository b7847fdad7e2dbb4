"""The draft's events in words."""

from typing import assert_never

from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render.ad1666.draft.names import DraftNames
from render.players import Players
from rules.ad1666.draft import events


def event_text(
    content: Ad1666Content, tr: Translator, players: Players, event: events.DraftEvent
) -> str:
    player, names = players.bold, DraftNames(content, tr)
    match event:
        case events.Bid():
            return tr("{player} bids {amount}.", player=player(event.seat), amount=event.amount)
        case events.BidLimitOverruled():
            return tr(
                "{player} says that the real cards allow this bid.", player=player(event.seat)
            )
        case events.CharacterClaimed():
            return tr(
                "{player} takes into the pool, without drafting: {character}.",
                player=player(event.seat),
                character=names.character(event.character),
            )
        case events.CharactersDealt():
            return tr(
                "{player} is dealt: {characters}.",
                player=player(event.seat),
                characters=names.characters(event.characters) or "—",
            )
        case events.CollectionListed():
            return tr(
                "{player} lists a collection. Characters in it: {count}.",
                player=player(event.seat),
                count=event.count,
            )
        case events.FactionTaken():
            return tr(
                "{player} takes a faction: {faction}.",
                player=player(event.seat),
                faction=names.faction(event.faction),
            )
        case events.LotLaid():
            return tr(
                "{player} lays down: {character}.",
                player=player(event.seat),
                character=names.character(event.character),
            )
        case events.LotSold():
            return tr(
                "{player} pays {amount} and takes: {character}.",
                player=player(event.seat),
                amount=event.amount,
                character=names.character(event.character),
            )
        case events.MaximumSet():
            return tr(
                "Your secret maximum: {lot}, {amount}.",
                lot=names.lot(event.lot),
                amount=event.amount,
            )
        case events.MercenariesLaidOut():
            return tr(
                "These mercenaries are drawn and laid out beside the Viennese: {characters}.",
                characters=names.characters(event.characters) or "—",
            )
        case events.OfferDeclined():
            return tr("{player} declines the scenario's offer.", player=player(event.seat))
        case events.OrdersCancelled():
            return tr("You cancel your orders.")
        case events.PickForced():
            return tr(
                "{player} has no other choice, and takes: {character}.",
                player=player(event.seat),
                character=names.character(event.character),
            )
        case events.Picked():
            return tr(
                "{player} picks: {character}.",
                player=player(event.seat),
                character=names.character(event.character),
            )
        case events.PicksEntered():
            return tr(
                "{player} enters these picks: {characters}.",
                player=player(event.seat),
                characters=names.characters(event.characters) or "—",
            )
        case events.SidesChosen():
            return tr(
                "{player} is red and {target} is blue.",
                player=player(event.seat),
                target=player(event.target),
            )
        case events.SidesDrawn():
            return tr(
                "Sides are drawn: {player} is red and {target} is blue.",
                player=player(event.seat),
                target=player(event.target),
            )
        case events.SlotSwapped():
            return tr("{player} swaps a commoner's slot for a hero's.", player=player(event.seat))
        case events.WishesRanked():
            return tr(
                "Your wish list: {characters}.",
                characters=names.characters(event.characters) or "—",
            )
        case _:
            assert_never(event)
