"""Free-for-all and co-op."""

import pytest

from content.imperium.shipped import shipped_imperium
from rules.core import lobby
from rules.core.contract import Result, SetUp
from rules.core.journal import Journal
from rules.core.refusal import Refusal
from rules.imperium.game import Imperium
from rules.imperium.setup import typed_options
from tests.support.imperium import Position, content_with

GAME = Imperium(shipped_imperium())


def three():
    return Position(mode="ffa", players="3")


def coop(content=None):
    """Seats 0 and 2 against 1 and 3."""
    table = Position(content, mode="coop")
    table.match.order, table.match.teams = (0, 1, 2, 3), (0, 1, 0, 1)
    return table


@pytest.mark.parametrize(
    ("chosen", "lives"),
    [
        ({}, [30] * 2),
        ({"mode": "ffa", "players": "2"}, [20] * 2),
        ({"mode": "coop", "players": "6"}, [20] * 6),
        ({"life": "7"}, [7] * 2),
    ],
)
def test_starting_life(chosen, lives):
    assert Position(**chosen).lives == lives


def test_later_seats_get_extra_life_unless_the_lobby_turns_it_off():
    content = content_with(measures={"late_seat_life": {2: [0, 3]}})
    assert Position(content).lives == [30, 33]
    assert Position(content, late="off").lives == [30, 30]


@pytest.mark.parametrize("players", [4, 6])
def test_pairs_are_drawn_and_sit_alternately(players):
    options, pairings = lobby.options(GAME, {"mode": "coop", "players": str(players)}), set()
    assert GAME.wishes(options) == (), "countries are always drawn in co-op"
    for seed in range(20):
        match = GAME.set_up(SetUp(players, options), Journal(bytes([seed])))
        in_turn = [match.teams[seat] for seat in match.order]
        assert in_turn[: players // 2] == in_turn[players // 2 :]
        assert len(set(in_turn)) == players // 2
        pairings.add(match.teams.index(match.teams[0], 1))
    assert len(pairings) > 2


def test_a_chosen_country_is_kept_and_the_rest_are_drawn_from_those_left():
    options = lobby.options(GAME, {"mode": "ffa", "players": "6"})
    match = GAME.set_up(SetUp(6, options, wishes={4: "italy"}), Journal(b"seed"))
    assert match.players[4].country == "italy"
    assert len({player.country for player in match.players}) == 6


@pytest.mark.parametrize(
    ("typed", "mode", "players"),
    [
        ((None, None, 1), "duel", "2"),
        ((None, None, 3), "ffa", "4"),
        ((None, 5, None), "ffa", "5"),
        (("coop", None, 4), "coop", "6"),
    ],
)
def test_a_command_implies_its_mode_and_size(typed, mode, players):
    options = lobby.options(GAME, typed_options(*typed, None, None))
    assert (options["mode"], options["players"]) == (mode, players)


@pytest.mark.parametrize(
    "typed", [("duel", 3, None), ("coop", 5, None), ("ffa", 3, 3), ("duel", None, 2)]
)
def test_a_table_that_cannot_be_is_refused(typed):
    with pytest.raises(Refusal, match="bad_table"):
        typed_options(*typed, None, None)


def test_all_damage_goes_to_one_chosen_opponent():
    table = three().put("0.a1", "tanque").put("0.b1", "soldado").holding()
    assert table.refused("end") == table.refused("end", target="0") == ["imperium.bad_opponent"]
    assert table.end(target="2").lives == [20, 20, 17]


def test_alvejar_hits_any_opponents_field_and_a_third_players_spy():
    table = (
        three().put("1.a1", "espiao", owner=2).put("1.b1", "espiao", owner=0).put("2.a1", "soldado")
    )
    assert table.holding("lightning").summon("lightning", "a1").options == ["1.a1", "2.a1"]


def test_an_eliminated_players_cards_leave_play_and_their_turn_is_skipped():
    table = (
        three().put("0.a1", "tanque").put("1.a1", "espiao", owner=2).put("2.a1", "espiao", owner=1)
    )
    table.players[1].life = 2
    table.end(target="1")
    assert [player.field for player in table.players[1:]] == [(), ()]
    assert (table.players[2].graveyard, table.players[1].deck) == (("espiao",), ())
    assert (table.seat, table.match.result) == (2, None)
    assert table.refused("draw", seat=1) == ["game.out"]


def test_rounds_go_on_when_the_first_player_is_out():
    table = three()
    table.game.concede(table.match, 0, table.journal)
    assert (table.end().end().match.round, table.seat) == (2, 1)


def test_allies_are_never_targets():
    table = coop().put("2.a1", "soldado").put("1.a1", "espiao", owner=2).put("0.a1", "tanque")
    table.holding("lightning", "espiao", "barrage").play("barrage")
    assert table.lives == [20, 19, 20, 19]
    assert table.game.next_field(table.view, "summon", {"card": "espiao"}).options == ("1", "3")
    assert table.summon("lightning", "b1").at("1.a1") is not None
    assert table.refused("end", target="2") == ["imperium.bad_opponent"]


def test_an_allys_trap_does_not_fire():
    assert coop().cast("campo-minado").end().turn().turn("soldado", "a1").at("2.a1") is not None


def test_a_pair_wins_together_even_if_one_has_fallen():
    table = coop().put("0.a1", "tanque")
    table.players[2].life, table.players[3].life, table.players[1].life = 0, 0, 2
    assert table.end().match.result == Result("last_standing", (0, 2))


def test_at_the_round_limit_a_pairs_life_is_added_together():
    table = coop(content_with(measures={"round_limit": 1}))
    for player, life in zip(table.players, (15, 9, 1, 9), strict=True):
        player.life = life
    assert table.end().end().end().end().match.result == Result("round_limit", (1, 3))


def test_with_an_owners_cards_a_duel_starts_at_the_books_30_each():
    late, tank = {"late_seat_life": {2: [0, 3]}}, {"owner": ["cost"]}
    assert Position(content_with(measures=late, tanque=tank)).lives == [30, 30]
    assert Position(content_with(measures=late, tanque=tank), late="on").lives == [30, 33]
    own = late | {"owner": ["late_seat_life"]}
    assert Position(content_with(measures=own, tanque=tank)).lives == [30, 33]
