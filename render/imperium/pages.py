"""What can be looked at besides the table."""

from content.imperium.schema import Card
from render.imperium.card_text import card_text, price
from render.imperium.match_text import MatchText
from render.markup import bold, bullets, dotted, lines, plain, small, times
from rules.imperium.field import attack_of
from rules.imperium.state import removed

_FEW = 10


def by_price(words: MatchText) -> list[Card]:
    return sorted(words.content.card.values(), key=lambda card: card.cost)


def market(words: MatchText) -> str:
    """Every card with its price and its text. A pile's size matters only once it runs low."""
    tr, content, supply = words.tr, words.content, words.view.supply

    def line(card: Card) -> str:
        left = tr("{count} left", count=supply[card.id]) if supply[card.id] <= _FEW else None
        if not supply[card.id]:
            return f"{bold(tr.name(card.name))}: {tr('sold out')}"
        terms = plain(dotted(price(tr, card), left))
        return f"{bold(tr.name(card.name))} ({terms}): {plain(card_text(content, tr, card))}"

    return bullets(map(line, by_price(words)))


def deck(words: MatchText) -> str:
    tr, view, me = words.tr, words.view, words.view.me
    cards = removed(me.deck, *view.traps)
    coming = me.discard + (view.turn.bought if view.turn else ())
    return lines(
        tr.plural("**Your deck: {n} card**", "**Your deck: {n} cards**", len(cards)),
        words.pile(cards),
        small(tr("The cards in your hand, and those played this turn, are among them.")),
        tr("Joining it before your next hand: {cards}", cards=words.pile(coming))
        if coming
        else None,
        tr("Your traps: {cards}", cards=words.pile(view.traps)) if view.traps else None,
    )


def graveyards(words: MatchText) -> str:
    tr, told = words.tr, []
    for seat in words.view.order:
        player = words.view.players[seat]
        discard = tr("discard pile: {cards}", cards=words.pile(player.discard))
        graveyard = tr("graveyard: {cards}", cards=words.pile(player.graveyard))
        told.append(
            dotted(words.players.bold(seat), graveyard, discard if player.discard else None)
        )
    return bullets(told)


def threats(words: MatchText) -> str:
    """Each enemy's attack, with the troops that make it up."""
    tr, view, told = words.tr, words.view, []
    for foe in view.foes:
        field = view.players[foe].field
        parts = [
            f"{times(words.card_name(unit.card), unit.size)}: {dealt}"
            for unit in field
            if (dealt := attack_of(words.content, foe, field, unit))
        ]
        attack = tr("attack {attack}", attack=words.damage(foe))
        told.append(dotted(words.players.bold(foe), plain(attack), plain(", ".join(parts))))
    caveat = tr(
        "Each enemy attacks one opponent, and may add air troops and effects on their turn."
    )
    return lines(words.danger(), bullets(told), small(caveat))
