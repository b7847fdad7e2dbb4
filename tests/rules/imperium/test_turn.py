"""The turn, money and the end of a duel, by the rulebook and our rulings."""

from collections import Counter
from dataclasses import fields

import pytest

from content.imperium.shipped import shipped_imperium
from rules.core.contract import Result, SetUp
from rules.core.journal import Journal
from rules.imperium.game import Imperium
from rules.imperium.state import Turn
from tests.support.imperium import Position, content_with

CAP = "tampinha"


def test_a_duel_starts_with_30_life_and_five_caps_from_the_supply():
    duel = Position()
    assert duel.lives == [30, 30]
    assert [player.deck for player in duel.players] == [(CAP,) * 5] * 2
    assert duel.match.supply[CAP] == 30
    assert duel.players[0].country != duel.players[1].country


@pytest.mark.parametrize(("claims", "starters"), [((1,), {1}), ((), {0, 1}), ((0, 1), {0, 1})])
def test_the_one_who_was_in_a_fight_starts_and_otherwise_it_is_drawn(claims, starters):
    game, set_up = Imperium(shipped_imperium()), SetUp(2, Position().chosen, claims)
    assert {game.set_up(set_up, Journal(bytes([n]))).turn.seat for n in range(20)} == starters


def test_coins_are_worth_one_two_and_three_without_being_played():
    assert Position().holding(CAP, "nickel", "dollar", "soldado").view.money == 6


def test_one_buy_and_one_summon_in_any_order():
    duel = Position().holding("dollar", "dollar", "soldado", "tanque")
    duel.act("buy", card="soldado").summon("soldado", "a1")
    assert duel.refused("buy", card=CAP) == ["imperium.no_buys"]
    assert duel.refused("summon", card="tanque", place="0.b1") == ["imperium.no_summons"]
    assert duel.verbs == ["end"]


def test_with_no_coins_a_cap_can_still_be_bought():
    duel = Position().holding("soldado")
    assert duel.game.next_field(duel.view, "buy", {}).options == (CAP,)
    assert len(duel.act("buy", card=CAP).end().players[0].deck) == 7


def test_a_refusal_gives_every_reason():
    duel = Position().holding(CAP).act("buy", card=CAP)
    duel.match.supply["dollar"] = 0
    codes = ["imperium.no_buys", "imperium.sold_out", "imperium.too_dear"]
    assert duel.refused("buy", card="dollar") == codes


def test_a_bought_card_joins_the_deck_only_when_the_turn_ends():
    duel = Position().holding("dollar").act("buy", card="soldado")
    assert duel.refused("summon", card="soldado", place="0.a1") == ["imperium.not_in_hand"]
    assert "soldado" not in duel.players[0].deck
    assert "soldado" in duel.end().players[0].deck


def test_the_lobby_can_let_a_bought_card_be_used_at_once():
    duel = Position(bought="hand").holding("dollar").act("buy", card="soldado")
    assert duel.summon("soldado", "a1").at("0.a1").card == "soldado"


def test_everything_but_a_summoned_troop_goes_back_into_the_deck():
    duel = Position().holding("dollar", "soldado", "tanque").summon("tanque", "a1")
    duel.act("buy", card="soldado").end()
    assert Counter(duel.players[0].deck) == {CAP: 5, "dollar": 1, "soldado": 2}


def test_a_hand_is_five_cards_drawn_once_at_any_time_after_the_last_turn():
    duel = Position().holding("dollar", "nickel").end()
    assert len(duel.act("draw", seat=0).players[0].hand) == 5
    assert duel.refused("draw", seat=0) == ["imperium.hand_open"]
    assert duel.refused("buy", seat=0, card=CAP) == ["move.not_your_turn"]
    hand = duel.players[0].hand
    assert duel.end().view.hand == hand


def test_a_deck_of_fewer_than_five_gives_what_it_has():
    duel = Position()
    duel.players[0].deck = (CAP, CAP)
    assert duel.act("draw").view.hand == (CAP, CAP)


def test_the_duel_ends_when_life_reaches_zero():
    duel = Position()
    duel.players[1].life = 2
    duel.turn("mitsubishi", "a1")
    assert (duel.lives, duel.match.result) == ([30, 0], Result("last_standing", (0,)))
    assert duel.refused("draw", seat=1) == ["game.over"]


@pytest.mark.parametrize(("lives", "winners"), [((5, 6), (1,)), ((6, 6), ())])
def test_after_the_last_round_the_most_life_wins_and_level_is_a_draw(lives, winners):
    duel = Position(content_with(measures={"round_limit": 2}))
    duel.players[0].life, duel.players[1].life = lives
    assert duel.end().end().end().match.result is None
    assert duel.end().match.result == Result("round_limit", winners)


def test_a_copy_of_a_turn_has_every_field():
    turn = Turn(*(field.name for field in fields(Turn)))
    assert turn.copy() == turn
