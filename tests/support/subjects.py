"""What the random-play tester needs to know about each kind of game."""

from collections import Counter
from functools import partial

from content.ad1666.shipped import shipped_ad1666
from content.ad1666.tutorial import TUTORIAL, tutorial_content
from content.imperium.shipped import shipped_imperium
from rules.ad1666.draft.state import Orders
from rules.ad1666.fight.cards import cards_left, whole_deck
from rules.ad1666.games.archenemy import ArchenemyGame
from rules.ad1666.games.draft import Draft
from rules.ad1666.games.scenario import ScenarioGame
from rules.ad1666.games.tutorial import TutorialGame
from rules.ad1666.model.board import Board
from rules.ad1666.model.board_state import StandingOrders
from rules.core.prompts import Action
from rules.imperium.game import Imperium
from tests.support.tester import Subject


def _played_by(match, seat):
    return match.turn.played if seat == match.turn.seat else ()


def _forty_of_each(match):
    cards = Counter(match.supply) + Counter(match.turn.bought)
    for seat, player in enumerate(match.players):
        cards += Counter(player.deck + player.graveyard + player.discard)
        in_use = (player.hand or ()) + player.traps + _played_by(match, seat)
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
    unseen = Counter(player.deck) - Counter(_played_by(match, seat))
    traps = [c for c in unseen.elements() if c in content.effect and content.effect[c].has("trap")]
    player.traps = tuple(rng.sample(traps, len(player.traps)))
    if player.hand is not None:
        pile = list((unseen - Counter(player.traps)).elements())
        player.hand = tuple(sorted(rng.sample(pile, len(player.hand))))
    player.plan = None


def _no_character_twice(state):
    content, draft = shipped_ad1666(), state.draft
    pools = [Counter(drafter.pool) for drafter in draft.drafters]
    # At an auction each player has their own commoners.
    held = pools if draft.method == "auction" else [pools[0] + pools[1]]
    assert all(n <= content.character[key].copies for each in held for key, n in each.items())
    assert not any(content.character[key].rank == "hero" for key in pools[0] & pools[1])


def _no_orders(state, seat, rng):
    state.orders[seat] = Orders()


def _everything_is_somewhere(state):
    if (play := state.play) is None:
        return
    figure = {each.id: each for each in play.figures}
    assert len(figure) == len(play.figures) >= sum(map(len, state.rosters))
    for item in play.items:
        assert (item.holder is not None) == (item.place in ("held", "off", "sent")), item
        assert item.place != "held" or figure[item.holder].place == "board", item
    dead = {each.id for each in play.figures if each.place == "dead"}
    assert dead <= {death.figure for death in play.deaths}
    if play.archenemy_mode:
        cards = state.secrets.hand + play.drawn
        assert (len(set(cards)), play.archenemy_mode.held) == (len(cards), len(state.secrets.hand))
    assert play.tokens is None or play.tokens >= 0
    if play.board:
        _cards_and_squares_are_unique(state)


def _cards_and_squares_are_unique(state):
    play, board_state = state.play, state.play.board
    content = tutorial_content() if play.scenario == TUTORIAL else shipped_ad1666()
    board = Board(content, play, None, state.secrets)
    squares = list(board_state.at.values())
    assert len(set(squares)) == len(squares)
    assert set(squares) <= set(board.ground.standing_room)
    assert set(board_state.at) <= {each.id for each in play.figures if each.place == "board"}
    assert set(board_state.lying) == {item.id for item in play.items if item.place == "ground"}
    assert board_state.held == [len(private.hand) for private in state.secrets.private.values()]
    for side in ("red", "blue"):
        cards = list(board_state.discards.get(side, ()))
        for seat in board.seats_of(side):
            private = state.secrets.private[seat]
            cards += [*private.hand, *private.face_down.values()]
        stakes = (s for test in board_state.tests for s in test.stakes if s.side == side)
        cards += [card for stake in stakes for card in stake.cards if "magic" not in card]
        assert len(set(cards)) == len(cards) == 54 - cards_left(board, side)


def _other_cards(state, seat, rng):
    """No orders, and the same cards shared differently between the hand and those face down."""
    private = state.secrets.private[seat]
    private.orders, private.backing = StandingOrders(), {}
    cards = [*private.hand, *private.face_down.values()]
    rng.shuffle(cards)
    private.face_down = {key: cards.pop() for key in private.face_down}
    private.hand = cards
    if state.play.sides.count(state.play.sides[seat]) == 1 and cards:
        # Where nobody shares the deck, the hand can have come out differently too.
        side, board_state = state.play.sides[seat], state.play.board
        seen = {*cards, *private.face_down.values(), *board_state.discards.get(side, ())}
        seen |= {
            c for each in board_state.tests for s in each.stakes if s.side == side for c in s.cards
        }
        unseen = sorted(set(whole_deck(shipped_ad1666(), side)) - seen)
        cards[0] = rng.choice(unseen or cards[:1])


def _other_plans(state, seat, rng):
    """No orders, the band in another order, other event cards and another true token."""
    if hasattr(state, "draft"):
        _no_orders(state.draft, seat, rng)
    play, secrets = state.play, state.secrets
    if play and play.board:
        _other_cards(state, seat, rng)
    if play is None:
        if not state.locked[seat] or hasattr(state, "draft"):
            state.rosters[seat] = state.rosters[seat] and state.rosters[seat][::-1]
    elif play.stage != "over" and play.sides[seat] == "red":
        unseen = [card for card in range(1, 25) if card not in play.drawn]
        secrets.hand = sorted(rng.sample(unseen, len(secrets.hand)))
        if secrets.objective is not None:
            secrets.card = rng.choice(unseen)
            secrets.objective = (secrets.card - 1) // 8
    elif (
        play.sides.count("blue") == 1
        and play.sides[seat] == "blue"
        and secrets.true_item
        and not play.true_item
    ):
        secrets.true_item = rng.choice([item.id for item in play.items if item.is_token])


def _another_card(twin, seat, action):
    """Laying down any other cards, with no reinforcements, must look the same to everybody else."""
    laid = (k for k, card in action.answers.items() if k.startswith("first_card") and "-" in card)
    own = twin.secrets.private.get(seat)
    others = dict(zip(laid, own.hand, strict=False)) if own else {}
    # A melee for which the reinforcements left no card took the top one unasked.
    tests = twin.play.board.tests if others else ()
    unasked = {f"first_card.{test.id}": "top" for test in tests}
    return Action(action.verb, {**unasked, **action.answers, **others})


def imperium(content=None):
    content = content or shipped_imperium()
    return Subject(Imperium(content), _forty_of_each, partial(_other_secrets, content))


def draft():
    return Subject(Draft(shipped_ad1666()), _no_character_twice, _no_orders)


def scenario():
    return Subject(
        ScenarioGame(shipped_ad1666()), _everything_is_somewhere, _other_plans, _another_card
    )


def archenemy():
    return Subject(
        ArchenemyGame(shipped_ad1666()), _everything_is_somewhere, _other_plans, _another_card
    )


def tutorial():
    return Subject(
        TutorialGame(tutorial_content()), _everything_is_somewhere, _other_plans, _another_card
    )


SUBJECTS = {
    "imperium": imperium,
    "draft": draft,
    "scenario": scenario,
    "archenemy": archenemy,
    "tutorial": tutorial,
}
