"""Money and buying."""

from content.imperium.schema import Card, ImperiumContent
from rules.core.refusal import Reason, Refusal
from rules.imperium import events
from rules.imperium.events import ImperiumJournal
from rules.imperium.reasons import NoBuysLeft, SoldOut, TooExpensive
from rules.imperium.state import Match, added


def money(content: ImperiumContent, match: Match) -> int:
    """What the acting player can still spend. Coins count without being played."""
    worth, left = content.worth, -match.turn.spent
    for card in match.players[match.turn.seat].hand or ():
        left += worth[card]
    return left


def buy(content: ImperiumContent, match: Match, card: Card, journal: ImperiumJournal) -> None:
    """Buy a card for the acting player, or refuse with every reason."""
    turn, key, cost = match.turn, card.id, card.cost
    reasons: list[Reason] = []
    if not turn.buys:
        reasons.append(NoBuysLeft())
    if not match.supply[key]:
        reasons.append(SoldOut(card=card.name))
    if cost > (held := money(content, match)):
        reasons.append(TooExpensive(card=card.name, cost=cost, money=held))
    if reasons:
        raise Refusal(*reasons)

    turn.buys -= 1
    turn.spent += cost
    match.take_from_supply(key)
    if match.bought_to_hand:
        player = match.players[turn.seat]
        player.deck = added(player.deck, key)
        player.hand = added(player.hand or (), key)
    else:
        turn.bought = added(turn.bought, key)
    # The price shows that the hand held at least this much money.
    journal.reveal(turn.seat)
    journal.tell(events.bought(turn.seat, key))
