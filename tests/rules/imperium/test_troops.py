"""The three classes and the seven keywords."""

import random

import pytest

from rules.imperium.field import attack_of, attack_of_field
from tests.support.imperium import Position, content_with

FRONT, BACK = ["a1", "b1", "c1", "d1"], ["a2", "b2", "c2", "d2"]


@pytest.mark.parametrize(
    ("card", "squares"), [("lightning", FRONT), ("akagi", BACK), ("tanque", sorted(FRONT + BACK))]
)
def test_air_stands_in_front_sea_behind_and_land_anywhere(card, squares):
    assert Position().holding(card).squares_for(card) == squares


def test_a_wrong_row_or_a_taken_square_is_refused():
    duel = Position().turn("tanque", "a2").turn().holding("akagi")
    for key in ("0.a1", "0.a2", "1.b2", "0.e2", "nonsense"):
        assert duel.refused("summon", card="akagi", place=key) == ["imperium.bad_square"]


@pytest.mark.parametrize(
    ("card", "square", "at_once", "later"),
    [
        ("lightning", "a1", 1, 1),
        ("tanque", "a1", 0, 2),
        ("tanque", "a2", 0, 2),
        ("akagi", "a2", 0, 2),
    ],
)
def test_only_air_attacks_on_the_turn_that_it_arrives(card, square, at_once, later):
    duel = Position().turn(card, square)
    assert duel.lives == [30, 30 - at_once]
    assert duel.turn().turn().lives == [30, 30 - at_once - later]


def test_a_troop_in_front_stops_the_one_behind_it():
    assert Position().turn("tanque", "a2").turn().turn("soldado", "a1").lives == [30, 30]
    assert Position().turn("tanque", "a2").turn().turn("soldado", "b1").lives == [30, 28]


def test_colosso_needs_an_empty_column_and_fills_it():
    duel = Position().turn("soldado", "a1").turn().turn("soldado", "b2").turn().holding("alabama")
    assert duel.squares_for("alabama") == ["c1", "d1"]
    duel.summon("alabama", "c1").end().turn().holding("tanque")
    assert duel.squares_for("tanque") == ["a2", "b1", "d1", "d2"]


def test_colosso_does_not_block_itself():
    assert Position().turn("alabama", "a1").turn().turn().lives == [30, 26]


def test_agrupar_adds_attack_once_the_newcomer_could_attack_alone():
    duel = Position().turn("soldado", "a1").turn().turn("soldado", "a1")
    assert (duel.at("0.a1").size, duel.lives) == (2, [30, 29])
    assert duel.turn().turn().lives == [30, 27]


def test_agrupar_joins_only_troops_of_the_same_name():
    duel = Position().turn("tanque", "a1").turn().holding("soldado", "tanque")
    assert "a1" not in duel.squares_for("soldado") + duel.squares_for("tanque")


def test_reforco_is_free_and_chains():
    duel = Position().holding("akagi", "akagi", "tanque").summon("akagi", "a2")
    assert duel.verbs == ["reinforce", "decline"]
    assert duel.refused("end") == ["imperium.decide_first"]
    duel.act("reinforce", card="akagi", place="0.b2").act("reinforce", card="tanque", place="0.c1")
    assert [unit.card for unit in duel.players[0].field] == ["akagi", "akagi", "tanque"]


def test_reforco_is_optional_and_does_not_keep():
    duel = Position().holding("akagi", "tanque").summon("akagi", "a2").act("decline")
    assert duel.refused("reinforce", card="tanque", place="0.b1") == ["move.not_offered"]


def test_reforco_needs_a_legal_square():
    duel = Position(content_with(measures={"columns": 1})).holding("akagi", "alabama")
    assert "reinforce" not in duel.summon("akagi", "a2").verbs


def test_alvejar_removes_a_whole_stack_to_its_owners_graveyard():
    duel = Position().turn("soldado", "a1").turn().turn("soldado", "a1").turn("lightning", "a1")
    assert (duel.players[0].field, duel.players[0].graveyard) == ((), ("soldado", "soldado"))


def test_alvejar_is_compulsory_and_asks_only_when_there_is_a_choice():
    duel = Position().turn("soldado", "a1").turn().turn("akagi", "b2")
    duel.holding("lightning").summon("lightning", "a1")
    assert duel.verbs == ["strike"]
    assert duel.refused("strike", targets=()) == ["imperium.bad_targets"]
    assert duel.refused("strike", targets=("1.a1",)) == ["imperium.bad_targets"]
    assert duel.act("strike", targets=("0.b2",)).players[0].graveyard == ("akagi",)


def test_alvejar_2_removes_two_different_troops():
    duel = Position(content_with(lightning={"strike": 2}))
    duel.turn("soldado", "a1").turn().turn("soldado", "b1").turn().turn("soldado", "c1")
    duel.holding("lightning").summon("lightning", "a1")
    assert duel.refused("strike", targets=("0.a1", "0.a1")) == ["imperium.bad_targets"]
    assert len(duel.act("strike", targets=("0.a1", "0.c1")).players[0].field) == 1


def test_alvejar_hits_no_spy_of_either_side_in_a_duel():
    duel = Position().turn("espiao", "1.a1").turn("espiao", "0.a1").turn("lightning", "b1")
    assert (duel.at("0.a1").card, duel.at("1.a1").card) == ("espiao", "espiao")


def test_blindado_absorbs_one_blow():
    duel = Position().turn("tanque", "a1").turn("lightning", "a1")
    assert not duel.at("0.a1").shielded
    assert duel.turn().turn("lightning", "b1").at("0.a1") is None


def test_agil_attacks_and_then_returns_to_the_deck():
    duel = Position().turn("mitsubishi", "a1")
    assert (duel.lives, duel.players[0].field) == ([30, 27], ())
    assert "mitsubishi" in duel.players[0].deck


def test_infiltrado_takes_any_empty_enemy_square():
    duel = Position().turn("alabama", "a1").holding("espiao")
    assert duel.squares_for("espiao") == [f"0.{s}" for s in sorted(FRONT[1:] + BACK[1:])]


def test_infiltrado_blocks_its_square_and_the_troop_behind_and_never_attacks():
    duel = Position().turn("akagi", "a2").turn("espiao", "0.a1").holding("tanque")
    assert "a1" not in duel.squares_for("tanque")
    assert duel.end().turn().turn().lives == [30, 30]


def test_a_fields_attack_is_that_of_its_troops_added_up():
    rng, content = random.Random(0), content_with()
    for _ in range(100):
        duel = Position(content)
        for square in rng.sample(FRONT + BACK, rng.randint(1, 8)):
            tokens = {"stunned": rng.random() < 0.2, "size": 2, "waiting": rng.randint(0, 2)}
            duel.put(f"0.{square}", "tanque", owner=int(rng.random() < 0.2), **tokens)
        field = duel.players[0].field
        each = (attack_of(content, 0, field, unit) for unit in field)
        assert attack_of_field(content, 0, field) == sum(each)


def test_a_purchase_leaves_an_earlier_view_of_the_market_as_it_was():
    duel = Position().holding(*["dollar"] * 5)
    view, left = duel.view, duel.match.supply["dollar"]
    duel.act("buy", card="dollar")
    assert (view.supply["dollar"], duel.view.supply["dollar"]) == (left, left - 1)
