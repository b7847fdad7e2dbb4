"""Goals, the intentions that a figure is offered, and the standing orders made of them."""

import json
import random
from fractions import Fraction
from itertools import product

import pytest
from pydantic import TypeAdapter

from rules.ad1666.board import goals, intending, intentions
from rules.ad1666.model.board_state import StandingOrders
from rules.ad1666.model.fight_events import CardTestSettled
from rules.core import forms
from rules.core.prompts import Action
from tests.support.board_matches import ArchenemyBoardMatch, BoardMatch
from tests.support.scenarios import CONTENT, SEATS, content_with
from tests.support.soaks import sample

BOTH_WAYS = pytest.mark.parametrize("decides", ["bot", "players"])
SLOW = {"movement": 3}
PLAIN = content_with(dartagnan=SLOW, porthos=SLOW, boss=SLOW, fence=SLOW, musketeer=SLOW)


def tavern(decides="bot", **squares):
    game = BoardMatch("morderstwo-w-tawernie", content=PLAIN, decides=decides)
    game.play("blue", "choose", "boss").deployed()
    usual = {"dartagnan": "F10", "porthos": "G11", "musketeer": "B8", "musketeer2": "D11"}
    usual |= {"boss": "G6", "fence": "H2", "henchman": "K9", "henchman2": "C2"}
    return game.stand(**usual | squares)


def seen_by(game, side):
    return game.view(side).board(game.game.content)


def goals_of(game, side, name):
    return [each.key for each in goals.goals(seen_by(game, side), game.figure(name))]


def offered(game, side="red"):
    board = seen_by(game, side)
    return {each.key: each for each in intentions.intentions(board, board.active)}


def key(game, kind, name):
    return f"{kind}.{game.figure(name).id}"


def drop_letter(game, square):
    (letter,) = game.play_state.items
    letter.place, letter.holder = "ground", None
    game.board_state.lying[letter.id] = square
    return letter


def give_letter(game, name):
    game.play_state.items[0].holder = game.figure(name).id


def order(game, side, what, *names):
    return game.play(side, "orders", what=what, ordered=names)


def test_the_goals_follow_the_letter():
    game = tavern()
    assert goals_of(game, "red", "porthos") == [key(game, "stop", "boss")]
    assert goals_of(game, "blue", "fence") == [key(game, "escort", "boss")]
    assert goals_of(game, "blue", "boss") == ["exit.edge"]
    letter = drop_letter(game, "G6")
    assert goals_of(game, "red", "porthos") == goals_of(game, "blue", "fence")
    assert goals_of(game, "red", "porthos") == [f"take.{letter.id}"]


def test_the_envoy_makes_for_the_doors_and_never_for_an_edge():
    game = BoardMatch("eskorta").deployed()
    assert goals_of(game, "blue", "burgher") == ["exit.doors"]
    assert goals_of(game, "red", "porthos") == [key(game, "stop", "burgher")]


def test_red_puts_its_own_secret_objective_first_and_blue_learns_nothing_of_it():
    game, firsts, blues = BoardMatch("krew-na-ulicach").deployed(), [], []
    for objective in range(3):
        game.state.secrets.objective = objective
        firsts.append(goals_of(game, "red", "porthos")[0])
        blues.append(goals_of(game, "blue", "boss"))
    wanted = [key(game, "stop", "boss"), "light_fuse.barrel", key(game, "stop", "courtesan")]
    assert (firsts, blues) == (wanted, [[key(game, "escort", "courtesan")]] * 3)


@BOTH_WAYS
def test_a_charge_is_a_whole_activation(decides):
    game = tavern(decides).play("red", "activate", "dartagnan")
    game.play("red", "intend", intention=key(game, "charge", "boss"))
    assert game.at("dartagnan") in ("F7", "G7", "F6")
    assert (game.board_state.active, game.awaited) == (None, (1,))


@BOTH_WAYS
@pytest.mark.parametrize(("square", "is_taken"), [("F7", True), ("F6", False)])
def test_an_item_is_taken_only_if_one_move_gets_there(decides, square, is_taken):
    game = tavern(decides, boss="K2")
    letter = drop_letter(game, square)
    game.play("red", "activate", "dartagnan")
    assert next(iter(offered(game))) == f"take.{letter.id}"
    game.play("red", "intend", intention=f"take.{letter.id}")
    assert (game.at("dartagnan"), letter.place == "held") == (square, is_taken)
    assert game.awaited == (1,)


def test_the_way_to_a_goal_opens_a_door():
    game = tavern(dartagnan="H6", boss="C9", fence="K2")
    letter = drop_letter(game, "H3")
    game.play("red", "activate", "dartagnan").play("red", "intend", intention=f"take.{letter.id}")
    assert (game.at("dartagnan"), game.board_state.edges) == ("H3", {"H4s": "open-door"})


@pytest.mark.parametrize(("square", "leaves"), [("H11", True), ("G11", False)])
def test_leaving_takes_one_point_more_than_the_way_to_the_edge(square, leaves):
    game = tavern(dartagnan=square, boss="K2", porthos="A2", musketeer="A3")
    give_letter(game, "dartagnan")
    game.play("red", "activate", "dartagnan").play("red", "intend", intention="exit.edge")
    assert (game.figure("dartagnan").place == "left") == leaves


def test_a_shots_odds_are_those_of_the_cards_not_yet_seen():
    game = tavern(musketeer="G8").play("red", "activate", "musketeer")
    shot = offered(game)[key(game, "shoot", "boss")]
    rules, musketeer = CONTENT.fight_rules, CONTENT.character[game.figure("musketeer").character]
    weapon = CONTENT.weapon_card[shot.deed.answers["shot"].split(".")[-1]]
    needed, values = 5 - musketeer.shooting - weapon.bonus, dict(rules.face_values)
    deck = [f"{rank}-{suit}" for rank in values for suit in CONTENT.event_faces.suits]
    unseen = [card for card in (*deck, "1-joker", "2-joker") if card not in game.hand("red")]
    hits = [
        c for c in unseen if c == "2-joker" or (c in deck and values[c.split("-")[0]] >= needed)
    ]
    assert shot.chance == Fraction(len(hits), len(unseen))


def test_a_move_and_a_shot_wait_only_for_the_card():
    game = tavern(musketeer="E11", boss="H6").play("red", "activate", "musketeer")
    game.play("red", "intend", intention=key(game, "shoot", "boss") + ".moving")
    assert (game.at("musketeer") != "E11", game.awaited) == (True, (0,))
    game.play("red", "card", "top")
    assert (game.board_state.active, game.board_state.acting) == (None, "blue")


def test_a_shot_from_where_it_stands_leaves_its_other_action():
    game = tavern(musketeer="G8").play("red", "activate", "musketeer")
    game.play("red", "intend", intention=key(game, "shoot", "boss")).play("red", "card", "top")
    assert (game.board_state.active.actions, "intend" in game.verbs("red")) == (1, True)


@pytest.mark.parametrize(("card", "escapes"), [("2-joker", True), ("1-joker", False)])
def test_leaving_a_melee_goes_on_only_if_its_test_passes(card, escapes):
    game = tavern(dartagnan="G7").play("red", "activate", "dartagnan")
    assert next(iter(offered(game))) == "hold"
    game.hand("red")[0] = card
    game.play("red", "intend", intention="withdraw").play("red", "card", card)
    assert (game.at("dartagnan") != "G7") == escapes
    # One who fell still has an action with which to get up.
    assert escapes or "get_up" in offered(game)
    assert (game.board_state.active is None) == escapes


def test_a_test_after_the_walk_does_not_lose_the_deed():
    game = tavern(boss="I11", dartagnan="C9", porthos="M9", musketeer="B2", musketeer2="B3")
    game.figure("boss").marker, game.hand("blue")[0] = "own", "2-joker"
    game.give_go_to("blue").play("blue", "activate", "boss")
    game.play("blue", "intend", intention="exit.edge")
    assert (game.at("boss"), "done" in game.verbs("blue")) == ("M11", False)
    assert game.play("blue", "card", "2-joker").figure("boss").place == "left"


def test_the_last_figure_is_not_asked_for():
    game = tavern()
    game.board_state.activated = [f.id for f in game.board.band("red")][1:]
    assert "hold" in game.offered("red", "intend")
    game.play("red", "intend", intention="hold")
    assert (game.figure("dartagnan").id in game.board_state.finished, game.awaited) == (True, (1,))


@BOTH_WAYS
def test_only_the_bot_ends_an_activation_that_has_nothing_left(decides):
    game = tavern(decides, porthos="B11", musketeer="F9")
    game.stand(boss="K2", musketeer="C9").play("red", "move", figure="musketeer", to="I9")
    assert (game.board_state.active is None) == (decides == "bot")


def test_an_order_lasts_until_it_is_done():
    game = tavern(boss="K2", fence="C5")
    letter = drop_letter(game, "I8")
    order(game, "blue", f"order_take.{letter.id}", "fence")
    game.play("red", "activate", "porthos").play("red", "done")
    assert (game.at("fence"), letter.place) == ("I8", "ground")
    game.board_state.activated = []
    game.play("red", "activate", "porthos").play("red", "done")
    assert letter.holder == game.figure("fence").id
    game.board_state.activated = []
    game.play("red", "activate", "porthos").play("red", "done")
    assert ([each["why"] for each in game.told("order_stopped")], game.awaited) == (["done"], (1,))


def test_an_enemy_stops_only_the_order_that_it_spoils_and_only_its_player_is_told():
    game = tavern(fence="F7", boss="K2", henchman="C5")
    letter = drop_letter(game, "I5")
    order(game, "blue", f"order_take.{letter.id}", "fence", "henchman")
    game.play("red", "activate", "dartagnan")
    game.play("red", "intend", intention=key(game, "charge", "fence"))
    orders = game.state.secrets.private[1].orders
    assert orders.cancelled == {game.figure("fence").id: "engaged"}
    assert (game.at("fence"), game.at("henchman") != "C5", game.awaited) == ("F7", True, (0,))
    (told,) = (each for each in game.journal.events if each.kind == "order_stopped")
    assert told.audience == (1,)


def test_a_figure_that_holds_and_shoots_keeps_its_players_hand_and_then_reloads():
    game = tavern(musketeer="G8")
    hand = list(game.hand("red"))
    order(game, "red", "order_shoot", "musketeer")
    assert (game.at("musketeer"), game.hand("red"), game.board_state.acting) == ("G8", hand, "blue")
    assert game.board_state.counters[game.figure("musketeer").id] == {"reloads": 1}
    game.board_state.activated = []
    game.play("blue", "activate", "fence").play("blue", "done")
    assert not game.board_state.counters[game.figure("musketeer").id]


def test_the_whole_band_charges_the_nearest_on_one_answer():
    game = order(tavern(), "red", "order_charge", "everybody")
    assert len(game.state.secrets.private[0].orders.lasting) == 4
    assert (game.at("dartagnan") in ("F7", "G7", "F6"), game.awaited) == (True, (1,))


def test_orders_as_the_first_release_stored_them_are_carried_out():
    game = tavern("players")
    boss, fence = game.figure("boss").id, game.figure("fence").id
    stored = {"queue": [{"figure": boss, "to": "G5", "near": {}}], "cancelled": [fence, "taken"]}
    orders = TypeAdapter(StandingOrders).validate_json(json.dumps(stored))
    game.state.secrets.private[1].orders = orders
    game.play("red", "activate", "porthos").play("red", "done")
    assert (game.at("boss"), orders.cancelled, game.awaited) == ("G5", {fence: "taken"}, (0,))


def test_a_queued_square_out_of_reach_takes_several_turns_where_the_bot_decides():
    game = tavern().play("red", "orders", what="queue_move", figure="musketeer", to="B1")
    assert game.at("musketeer")[1:] == "2"
    game.board_state.activated = []
    game.play("blue", "activate", "fence").play("blue", "done")
    assert (game.at("musketeer"), game.state.secrets.private[0].orders.queue) == ("B1", [])


def test_a_barred_door_on_the_way_is_an_intention_of_its_own():
    game = BoardMatch("uwolnic-wilhelma", decides="bot").deployed()
    game.give_go_to("red").stand(porthos="E7")
    guards = (each for each in game.board.placed if each.side == "blue")
    game.board_state.at |= {each.id: f"{c}1" for each, c in zip(guards, "IJK", strict=False)}
    game.play("red", "activate", "porthos")
    game.hand("red")[0] = "2-joker"
    game.play("red", "intend", intention="door").play("red", "card", "2-joker")
    assert game.told("door")[-1]["how"] == "forced"


def play_by_intentions(game, choose):
    """Play to the end on intentions alone, and check that each does what it offered."""
    rng, kinds = random.Random(0), set()
    while game.play_state.stage != "over":
        side = game.sides[game.awaited[0]]
        leading = (each.verb for each in game.game.prompts(game.view(side)) if not each.minor)
        # Players who decide could go on moving one figure for ever.
        verb = next(each for each in leading if each != "move")
        if verb != "intend":
            action = forms.fill_by_chance(game.game, game.view(side), verb, rng.choice)
            game.game.apply(game.state, SEATS[side], action, game.journal)
            continue
        board = seen_by(game, side)
        figure = intending.figure_intending(board)
        chosen, told = choose(intentions.intentions(board, figure)), len(game.journal.events)
        start = board.square_of(figure)
        game.game.apply(
            game.state, SEATS[side], Action(verb, {"intention": chosen.key}), game.journal
        )
        happened = [each.kind for each in game.journal.events[told:]]
        if chosen.to != start:
            assert {"moved", CardTestSettled.kind} & set(happened) or game.board_state.tests, chosen
        elif chosen.deed and happened == ["activated"]:
            # The deed has a question left, so its own move is offered in the intention's place.
            prompts = game.game.prompts(game.view(side))
            assert chosen.deed.verb in {each.verb for each in prompts if not each.under_more}
        elif chosen.deed:
            assert set(happened) - {"activated", "activation_ended"}, chosen
        kinds.add(chosen.kind)
    return kinds


def deployed(scenario, decides="bot"):
    if scenario in CONTENT.archenemy_scenario:
        return ArchenemyBoardMatch(scenario, decides=decides).deployed()
    return BoardMatch(scenario, decides=decides).deployed()


def test_the_likeliest_intentions_alone_carry_the_letter_off():
    game = deployed("przekupka")
    play_by_intentions(game, lambda listed: listed[0])
    assert game.play_state.items[0].place == "off"


@pytest.mark.parametrize(
    ("scenario", "decides"), sample(product(CONTENT.every_scenario, ["bot", "players"]), every=17)
)
def test_any_intention_can_be_carried_out_in_any_scenario(scenario, decides):
    rng = random.Random(scenario)
    kinds = play_by_intentions(deployed(scenario, decides), lambda listed: rng.choice(listed[:3]))
    assert kinds - {"hold"}
