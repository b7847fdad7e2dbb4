"""What the random-play tester needs to know about each kind of game."""

from collections import Counter
from functools import partial

from content import shipped
from rules.ad1666.draft import Draft
from rules.imperium.game import Imperium
from tests.support.tester import Subject


def _forty_of_each(match):
    cards = Counter(match.supply) + Counter(match.turn.bought)
    for seat, player in enumerate(match.players):
        cards += Counter(player.deck + player.graveyard + player.discard)
        in_use = (player.hand or ()) + player.traps + match.turn.played * (seat == match.turn.seat)
        assert not Counter(in_use) - Counter(player.deck)
        squares = [
            (unit.column, row) for unit in player.field for row in (0, 1) if unit.covers(row)
        ]
        assert len(squares) == len(set(squares))
        for unit in player.field:
            cards[unit.card] += unit.size
    assert cards == dict.fromkeys(match.supply, 40)
    assert min(match.supply.values()) >= 0


def _other_secrets(content, match, seat, rng):
    """Other traps and another hand from the same deck, and no queued turn."""
    player = match.players[seat]
    unseen = Counter(player.deck) - Counter(match.turn.played * (seat == match.turn.seat))
    traps = [c for c in unseen.elements() if c in content.effect and content.effect[c].has("trap")]
    player.traps = tuple(rng.sample(traps, len(player.traps)))
    if player.hand is not None:
        pile = list((unseen - Counter(player.traps)).elements())
        player.hand = tuple(sorted(rng.sample(pile, len(player.hand))))
    player.plan = None


def _no_character_twice(draft):
    content = shipped.ad1666()
    held = Counter(draft.table + draft.drafters[0].pool + draft.drafters[1].pool)
    assert all(count == content.character[key].copies for key, count in held.items())
    picks = [len(drafter.picked) for drafter in draft.drafters]
    assert abs(picks[0] - picks[1]) <= 1


def imperium(content=None):
    content = content or shipped.imperium()
    return Subject(Imperium(content), _forty_of_each, partial(_other_secrets, content))


def draft():
    return Subject(Draft(shipped.ad1666()), _no_character_twice)


SUBJECTS = {"imperium": imperium, "draft": draft}
