"""Games by post in which a test chooses the hands, and the card on top of a deck."""

from tests.support.board_matches import BoardMatch
from tests.support.scenarios import SEATS

SUITS = ("clubs", "diamonds", "hearts", "spades")
RANKS = (*"23456789", "10", *"JQKA")
# The house values.
VALUES = dict(zip(RANKS, (1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6), strict=True))
FUMBLE, SURE = "1-joker", "2-joker"
DECK = [f"{rank}-{suit}" for rank in VALUES for suit in SUITS] + [FUMBLE, SURE]


def hold(game, side, *cards):
    game.hand(side)[:] = cards
    game.board_state.held[SEATS[side]] = len(cards)
    return game


def stack(game, side, card):
    """Leave one card in a side's deck, by discarding all the others."""
    game.board_state.discards[side] = [c for c in DECK if c != card and c not in game.hand(side)]
    return game


def tavern(decides="bot", **chosen):
    """Red to activate. Nobody is in a melee, and the street of rows 10 and 11 is clear."""
    game = BoardMatch("morderstwo-w-tawernie", decides=decides, **chosen)
    game.play("blue", "choose", "boss").deployed()
    game.stand(dartagnan="E1", porthos="B1", musketeer="C1", musketeer2="D1")
    return game.stand(boss="J2", fence="K2", henchman="L2", henchman2="J3")


def finish_activations(game, last="dartagnan"):
    """Have everybody stay put, with this figure of red's the last to activate."""
    figure = game.figure(last)
    game.board_state.activated = [f.id for f in game.play_state.figures if f is not figure]
    game.board_state.acting = "red"
    game.play("red", "activate", last)
    return game.play("red", "done") if game.board_state.active else game


def results(game, purpose):
    return [each for each in game.told("settled") if each["purpose"] == purpose]


def totals(result):
    return [each["worth"] + sum(t["value"] for t in each["terms"]) for each in result["sums"]]


def difficulty(result):
    return sum(term["value"] for term in result["difficulty"])
