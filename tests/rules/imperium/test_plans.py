"""Queueing a turn while waiting."""

from tests.support.imperium import Position


def queued(*hand, moves):
    """Seat 0 is to act, and seat 1 has queued these moves and the end of its turn."""
    duel = Position()
    duel.players[1].hand = tuple(sorted(hand))
    duel.players[1].deck = tuple(sorted(duel.players[1].deck + hand))
    duel.act("plan", seat=1)
    for verb, answers in [*moves, ("end", {})]:
        duel.act(verb, seat=1, **answers)
    return duel


SUMMON_AND_BUY = [("summon", {"card": "soldado", "place": "1.a1"}), ("buy", {"card": "soldado"})]


def test_nothing_happens_and_nothing_shows_until_the_turn_comes():
    duel = queued("soldado", "dollar", moves=SUMMON_AND_BUY)
    assert (duel.at("1.a1"), duel.match.supply["soldado"]) == (None, 40)
    assert all(
        event.audience == (1,) for event in duel.journal.events if event.kind.startswith("plan")
    )
    duel.end().act("follow")
    assert (duel.at("1.a1").card, duel.match.supply["soldado"], duel.seat) == ("soldado", 39, 0)


def test_an_illegal_move_cannot_be_queued():
    duel = queued(moves=[]).act("unplan", seat=1).act("plan", seat=1)
    assert duel.refused("buy", seat=1, card="dollar") == ["imperium.too_dear"]


def test_if_the_table_has_changed_none_of_it_is_played():
    duel = (
        queued("soldado", "dollar", moves=SUMMON_AND_BUY[::-1]).turn("espiao", "1.a1").act("follow")
    )
    assert (duel.seat, duel.match.supply["soldado"]) == (1, 40)
    assert duel.view.turn.plan_failed
    assert "summon" in duel.verbs


def test_a_trap_that_spoils_it_stops_it_part_way():
    moves = [SUMMON_AND_BUY[0], ("play", {"card": "mobilizar"}), ("choose", {"choice": "1.a1"})]
    duel = queued("soldado", "mobilizar", moves=[*moves, ("choose", {"choice": "1.b1"})])
    duel.cast("campo-minado").end().act("follow")
    assert (duel.seat, duel.players[1].graveyard, duel.view.turn.plan_failed) == (
        1,
        ("soldado",),
        True,
    )


def test_rehearsing_draws_no_card():
    duel = queued("we-can-do-it", moves=[("play", {"card": "we-can-do-it"})])
    assert [draw for draw in duel.journal.draws if draw.purpose == "effect"] == []
    assert duel.game.view(duel.match, 1).players[1].deck == duel.players[1].deck


def test_a_half_queued_turn_is_dropped_and_the_player_is_told():
    duel = queued("dollar", moves=[]).act("unplan", seat=1).act("plan", seat=1)
    duel.act("buy", seat=1, card="soldado").end().act("follow")
    assert (duel.seat, duel.view.turn.buys, duel.view.turn.plan_failed) == (1, 1, True)


def test_a_trap_does_not_stop_what_still_holds():
    duel = (
        queued("soldado", "dollar", moves=SUMMON_AND_BUY).cast("campo-minado").end().act("follow")
    )
    assert (duel.seat, duel.players[1].graveyard) == (0, ("soldado",))


def test_a_forced_choice_never_falls_on_another_troop():
    duel = Position().put("1.b1", "alabama")
    duel.players[1].hand = duel.players[1].deck = ("pela-patria", "soldado")
    duel.act("plan", seat=1).act("summon", seat=1, card="soldado", place="1.a1")
    duel.act("play", seat=1, card="pela-patria").act("choose", seat=1, choice="1.a1").act(
        "end", seat=1
    )
    duel.cast("campo-minado").end().act("follow")
    assert (duel.at("1.b1").card, duel.view.hand) == ("alabama", ("pela-patria",))


def test_a_one_use_card_is_not_spent_on_a_target_that_has_gone():
    duel = Position().holding("mitsubishi").summon("mitsubishi", "a1")
    duel.players[1].hand = duel.players[1].deck = ("emboscada",)
    duel.act("plan", seat=1).act("play", seat=1, card="emboscada").act("end", seat=1)
    assert duel.end().act("follow").view.hand == ("emboscada",)


def test_a_drawn_troop_does_not_stop_it_by_offering_reforco():
    moves = [("play", {"card": "we-can-do-it"}), ("summon", {"card": "akagi", "place": "1.a2"})]
    duel = queued("we-can-do-it", "akagi", moves=moves)
    duel.players[1].deck = ("akagi", "tanque", "we-can-do-it")
    assert (duel.end().act("follow").seat, len(duel.players[1].field)) == (0, 1)


def stopped(duel):
    """Why seat 1's queue stopped when its turn came, and at which move."""
    plan = duel.act("follow").view.turn.stopped_plan
    return plan.fault, plan.at


def test_a_stopped_queue_knows_why_and_where():
    duel = queued("soldado", "dollar", moves=SUMMON_AND_BUY[::-1])
    assert stopped(duel.turn("espiao", "1.a1")) == ("square_taken", 1)
    duel = queued("soldado", "dollar", moves=SUMMON_AND_BUY)
    duel.match.supply["soldado"] = 0
    assert stopped(duel.end()) == ("sold_out", 1)
    duel = queued("emboscada", moves=[("play", {"card": "emboscada"})])
    assert stopped(duel.turn("soldado", "a1")) == ("targets_changed", 0)
    duel = queued("soldado", "dollar", moves=SUMMON_AND_BUY).act("step_back", seat=1)
    assert stopped(duel.end()) == ("unfinished", 2)


def test_stepping_back_past_the_broken_move_mends_a_queue():
    duel = queued("soldado", "dollar", moves=SUMMON_AND_BUY[::-1])
    duel.holding("espiao").summon("espiao", "1.a1").act("step_back", seat=1)
    assert duel.game.view(duel.match, 1).rehearsal is None
    duel.act("step_back", seat=1).act("summon", seat=1, card="soldado", place="1.b1")
    duel.act("end", seat=1).end().act("follow")
    assert (duel.at("1.b1").card, duel.seat) == ("soldado", 0)
