"""What the random-play tester needs to know about each kind of game."""

from collections import Counter

from content import shipped
from rules.ad1666.draft import Draft
from rules.imperium.game import Imperium
from tests.support.tester import Subject


def _forty_of_each(match):
    cards = Counter(match.supply) + Counter(match.turn.bought)
    for player in match.players:
        cards += Counter(player.deck + player.graveyard)
        assert not Counter(player.hand or ()) - Counter(player.deck)
        squares = [
            (unit.column, row) for unit in player.field for row in (0, 1) if unit.covers(row)
        ]
        assert len(squares) == len(set(squares))
        for unit in player.field:
            cards[unit.card] += unit.size
    assert cards == dict.fromkeys(match.supply, 40)
    assert min(match.supply.values()) >= 0


def _another_hand(match, seat, rng):
    player = match.players[seat]
    if player.hand is not None:
        player.hand = tuple(sorted(rng.sample(player.deck, len(player.hand))))


def _no_character_twice(draft):
    content = shipped.ad1666()
    held = Counter(draft.table + draft.drafters[0].pool + draft.drafters[1].pool)
    assert all(count == content.character[key].copies for key, count in held.items())
    picks = [len(drafter.picked) for drafter in draft.drafters]
    assert abs(picks[0] - picks[1]) <= 1


def imperium(content=None):
    return Subject(Imperium(content or shipped.imperium()), _forty_of_each, _another_hand)


def draft():
    return Subject(Draft(shipped.ad1666()), _no_character_twice)


SUBJECTS = {"imperium": imperium, "draft": draft}
