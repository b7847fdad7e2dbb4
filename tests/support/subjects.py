"""What the random-play tester needs to know about each kind of game."""

from collections import Counter
from functools import partial

from content import shipped
from rules.ad1666.archenemy.game import ArchenemyGame
from rules.ad1666.draft.game import Draft
from rules.ad1666.draft.state import Orders
from rules.ad1666.scenario.game import ScenarioGame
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


def _no_character_twice(state):
    content, draft = shipped.ad1666(), state.draft
    pools = [Counter(drafter.pool) for drafter in draft.drafters]
    # At an auction each player has their own commoners.
    held = pools if draft.method == "auction" else [pools[0] + pools[1]]
    assert all(n <= content.character[key].copies for each in held for key, n in each.items())
    assert not any(content.character[key].rank == "hero" for key in pools[0] & pools[1])


def _no_orders(state, seat, rng):
    state.orders[seat] = Orders()


def _everything_is_somewhere(state):
    if (now := state.now) is None:
        return
    figure = {each.id: each for each in now.figures}
    assert len(figure) == len(now.figures) >= sum(map(len, state.rosters))
    for item in now.items:
        assert (item.holder is not None) == (item.place in ("held", "off", "sent")), item
        assert item.place != "held" or figure[item.holder].place == "board", item
    dead = {each.id for each in now.figures if each.place == "dead"}
    assert dead <= {death.figure for death in now.deaths}
    if now.hunt:
        cards = state.secrets.hand + now.drawn
        assert (len(set(cards)), now.hunt.held) == (len(cards), len(state.secrets.hand))
    assert now.tokens is None or now.tokens >= 0


def _other_plans(state, seat, rng):
    """No orders, the band in another order, another objective and another true token."""
    if hasattr(state, "draft"):
        _no_orders(state.draft, seat, rng)
    now, secrets = state.now, state.secrets
    if now is None:
        if not state.locked[seat] or hasattr(state, "draft"):
            state.rosters[seat] = state.rosters[seat] and state.rosters[seat][::-1]
    elif now.stage != "over" and now.sides[seat] == "red" and secrets.objective is not None:
        secrets.objective = rng.randrange(3)
    elif (
        now.sides.count("blue") == 1
        and now.sides[seat] == "blue"
        and secrets.true_item
        and not now.true_item
    ):
        secrets.true_item = rng.choice([item.id for item in now.items if item.is_token])


def imperium(content=None):
    content = content or shipped.imperium()
    return Subject(Imperium(content), _forty_of_each, partial(_other_secrets, content))


def draft():
    return Subject(Draft(shipped.ad1666()), _no_character_twice, _no_orders)


def scenario():
    return Subject(ScenarioGame(shipped.ad1666()), _everything_is_somewhere, _other_plans)


def archenemy():
    return Subject(ArchenemyGame(shipped.ad1666()), _everything_is_somewhere, _other_plans)


SUBJECTS = {"imperium": imperium, "draft": draft, "scenario": scenario, "archenemy": archenemy}
