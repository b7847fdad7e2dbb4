"""A troop with any two of the seven keywords does what each of them says."""

from itertools import combinations

import pytest

from tests.support.imperium import Position, content_with

KEYWORDS = ("agile", "armoured", "colossus", "group", "infiltrator", "reinforce", "strike")


@pytest.mark.parametrize("pair", list(combinations(KEYWORDS, 2)), ids="+".join)
def test_two_keywords_together(pair):
    troop = {"keywords": [k for k in pair if k != "strike"], "strike": int("strike" in pair)}
    duel = Position(content_with(mitsubishi=troop)).put("1.d2", "akagi")
    host = int("infiltrator" in pair)
    duel.holding("mitsubishi", "mitsubishi").summon("mitsubishi", f"{host}.a1")

    assert duel.at(f"{host}.a1").shielded is ("armoured" in pair)
    assert (duel.at(f"{host}.a2") is not None) is ("colossus" in pair)
    assert (duel.at("1.d2") is None) is ("strike" in pair)
    assert ("reinforce" in duel.verbs) is ("reinforce" in pair)
    squares = [square[-2:] for square in duel.squares_for("mitsubishi")]
    assert ("a1" in squares) is ("group" in pair)

    if "reinforce" in pair:
        duel.act("decline")
    duel.end()
    assert duel.lives == [30, 30 if host else 27]
    assert (duel.at(f"{host}.a1") is None) is ("agile" in pair)
    assert duel.players[0].deck.count("mitsubishi") == 1 + ("agile" in pair)


def test_a_stack_of_armoured_troops_has_one_shield():
    duel = Position(content_with(tanque={"keywords": ["armoured", "group"]}))
    duel.turn("tanque", "a1").turn().turn("tanque", "a1").turn("lightning", "a1").turn()
    assert duel.turn("lightning", "b1").players[0].graveyard == ("tanque", "tanque")
