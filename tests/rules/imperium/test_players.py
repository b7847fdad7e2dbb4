"""The computer players. Their strength is measured in `bench/`."""

from collections import Counter

import pytest

from rules.imperium import simulation
from rules.imperium.game import Imperium
from rules.imperium.players import hard
from tests.support.imperium import EVERY_VERB, Position

SEED = bytes(32)


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(hard, "PLAYOUTS", {"buy": 6, "other": 2})


@pytest.mark.parametrize(
    "chosen", [{"life": "15"}, {"mode": "ffa", "life": "6"}, {"mode": "coop", "life": "5"}], ids=str
)
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_level_plays_legally_to_the_end_and_repeats_from_its_seed(level, chosen):
    game = Imperium(EVERY_VERB)
    table = simulation.table_for(game, chosen)
    seated = [simulation.computer(game, level)] + [simulation.computer(game, "normal")] * (
        table.seats - 1
    )
    first, again = (simulation.play(game, table, seated, "x") for _ in range(2))
    assert first == again
    assert first.result.ending == "last_standing"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_kill_is_taken(level):
    table = Position(mode="ffa", players="3").put("0.a1", "tanque").holding()
    table.players[2].life, table.match.turn.buys = 2, 0
    table.put("2.a1", "alabama").players[0].life = 4
    assert table.game.computer_move(table.view, level, SEED).answers == {"target": "2"}


def test_normal_blocks_a_ship_with_a_spy_and_never_its_own():
    duel = Position().put("1.c2", "akagi").put("0.a2", "akagi")
    assert duel.game.suggestion(duel.holding("espiao").view).action.answers["place"] == "1.c1"
    assert duel.game.suggestion(duel.holding("tanque").view).action.answers["place"] != "0.a1"


def test_hard_cannot_tell_one_hidden_trap_or_hand_from_another():
    moves = []
    for trap, hand in (("flak", ("campo-minado",)), ("campo-minado", ("flak",))):
        duel = Position().holding("soldado", "mitsubishi", "dollar")
        enemy = duel.players[1]
        enemy.deck, enemy.traps, enemy.hand = ("campo-minado", "flak", *enemy.deck), (trap,), hand
        moves.append([duel.game.computer_move(duel.view, "hard", bytes([n])) for n in range(4)])
    assert moves[0] == moves[1]


def count_playouts(monkeypatch, score_of):
    """Make hard's playouts score as `score_of` says, and list the moves that it tries."""
    tried = []

    def playout(self, view, idea, seed):
        tried.append(idea)
        return score_of(idea)

    monkeypatch.setattr(hard, "PLAYOUTS", {"buy": 240, "other": 40})
    monkeypatch.setattr(hard.HardPlayer, "_playout", playout)
    return tried


def test_hard_stops_searching_once_a_move_is_plainly_ahead(monkeypatch):
    duel = Position().holding("dollar", "dollar", "dollar")
    level = count_playouts(monkeypatch, lambda idea: 0.0)
    duel.game.computer_move(duel.view, "hard", SEED)
    runner_up = level[1]
    plain = count_playouts(monkeypatch, lambda idea: 1.0 if idea == runner_up else -1.0)
    assert duel.game.computer_move(duel.view, "hard", SEED) == runner_up
    assert len(plain) < 30 < len(level) <= 240


def test_a_playout_deals_every_hand_equally_often():
    journal = hard._PlayoutJournal(SEED)
    hands = Counter(frozenset(journal.deal("hand", "abcde", 2)) for _ in range(5000))
    # Ten hands, each expected 500 times with a deviation of 21.
    assert len(hands) == 10
    assert all(len(hand) == 2 and 420 < times < 580 for hand, times in hands.items())
    assert sorted(journal.deal("hand", "ba", 5)) == ["a", "b"]
