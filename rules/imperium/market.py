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
    turn = match.turn
    player = match.players[turn.seat]
    reasons: list[Reason] = []
    if not turn.buys:
        reasons.append(NoBuysLeft())
    if not match.supply[card.id]:
        reasons.append(SoldOut(card=card.name))
    if card.cost > (held := money(content, match)):
        reasons.append(TooExpensive(card=card.name, cost=card.cost, money=held))
    if reasons:
        raise Refusal(*reasons)

    turn.buys -= 1
    turn.spent += card.cost
    match.supply[card.id] -= 1
    if match.bought_to_hand:
        player.deck = added(player.deck, card.id)
        player.hand = added(player.hand or (), card.id)
    else:
        turn.bought = added(turn.bought, card.id)
    # The price shows that the hand held at least this much money.
    journal.reveal(turn.seat)
    journal.tell(events.Bought(turn.seat, card.id))
