"""Hands, tests and standing orders."""

import pytest

from content.ad1666.schema import Ad1666Content
from rules.ad1666.fight.cards import cards_left
from rules.core.journal import Journal
from rules.core.prompts import Action
from tests.support.board_matches import ArchenemyBoardMatch, BoardMatch
from tests.support.scenarios import CONTENT

THUG = {"combination": "pair", "minion": "thug", "version": "thug"}


def tavern(**chosen):
    game = BoardMatch("morderstwo-w-tawernie", **chosen).play("blue", "choose", "boss").deployed()
    return game.stand(
        dartagnan="F10", porthos="G11", fence="F5", henchman="K9", henchman2="C6"
    ).stand(musketeer="B8", musketeer2="D11")


def shoot(game, **changes):
    game.play("red", "activate", "dartagnan")
    return game.play(
        "red", "call_test", **{"purpose": "shot", "target": "boss", "opposed": "yes"} | changes
    )


def public(game):
    return str([event for event in game.journal.events if event.audience is None])


@pytest.mark.parametrize(
    ("scenario", "cards"),
    [
        ("morderstwo-w-tawernie", 2),
        ("uwolnic-wilhelma", 1),
        ("zasadzka", 2),
        ("hieny-cmentarne", 3),
    ],
)
def test_the_first_deal_is_the_books_and_private(scenario, cards):
    game = BoardMatch(scenario).deployed()
    assert game.board_state.held == [cards, cards]
    assert not any(card in public(game) for side in ("red", "blue") for card in game.hand(side))
    assert list(game.view("red").known.private) == [0]
    assert game.view(None).known.private == {}


def test_first_cards_are_shown_together_and_then_discarded():
    game = shoot(tavern())
    mine, theirs = game.hand("red")[0], game.hand("blue")[1]
    assert game.play("red", "card", mine).awaited == (1,)
    assert mine not in public(game) + str(game.view("blue").play)
    game.play("blue", "card", theirs)
    assert [s["played"] for s in game.told("cards_shown")[0]["stakes"]] == [[mine], [theirs]]
    assert "declare" not in game.verbs("blue"), "red may still reinforce"
    game.play("blue", "stand").play("red", "declare", "red")
    assert game.board_state.discards == {"red": [mine], "blue": [theirs]}
    assert (game.board_state.tests, game.awaited) == ([], (0,))


def test_a_top_card_is_not_drawn_until_it_is_shown():
    game = shoot(tavern())
    drawn = len(game.journal.draws)
    assert len(game.play("red", "card", "top").journal.draws) == drawn
    game.play("blue", "card", "top")
    assert (len(game.journal.draws), game.board_state.held) == (drawn + 2, [2, 2])


def test_reinforcing_lets_the_other_side_answer():
    game = (
        shoot(tavern()).play("red", "card", "top").play("blue", "card", "top").play("blue", "stand")
    )
    game.play("red", "reinforce", added=(game.hand("red")[0],)).play("red", "modify", "-1")
    assert (game.awaited, "declare" in game.verbs("red")) == ((1,), False)
    (declared,) = game.play("blue", "declare", "tie").told("declared")
    assert [(len(s["played"]), s["modifier"]) for s in declared["stakes"]] == [(2, -1), (1, 0)]


def test_experience_is_spent_before_the_card_is_shown():
    game = shoot(tavern(), opposed="no")
    game.figure("dartagnan").experience = 2
    game.play("red", "card", "top", "yes")
    assert game.told("cards_shown")[0]["stakes"][0]["experience"]
    assert game.figure("dartagnan").experience == 1


def test_a_spell_may_take_its_card_from_the_magic_deck():
    game = shoot(tavern(), purpose="spell", tester="dartagnan", opposed="no")
    game.play("red", "card", "magic").play("red", "declare", "passed")
    assert cards_left(game.board, "magic") == len(CONTENT.magic_deck.numbers) - 1
    assert cards_left(game.board, "red") == 54 - 2


def test_a_deck_that_runs_out_is_reshuffled_without_the_hand():
    game = tavern()
    for _ in range(52):
        game.play("red", "cards", what="flip")
    assert len({*game.board_state.discards["red"], *game.hand("red")}) == 54
    game.play("red", "cards", what="flip")
    assert (len(game.board_state.discards["red"]), game.told("shuffled")) == (1, [{"deck": "red"}])


def test_a_reshuffle_ends_the_equipment_that_lasts_until_then():
    lasting = next(each for each in CONTENT.extra_equipment if each.lasts == "until_reshuffle")
    game = tavern(red=f"dartagnan+{lasting.id} porthos musketeer musketeer").play(
        "red", "report", "use", "r1.0"
    )
    game.play("red", "cards", what="flip").play("red", "cards", what="shuffle", deck="red")
    assert game.figure("dartagnan").kit[0].state == "spent"


def test_an_owners_hand_limit_is_kept():
    deck = CONTENT.player_deck.model_dump() | {"hand_limit": 3}
    game = tavern(content=Ad1666Content(**CONTENT.model_dump() | {"player_deck": deck})).end_turn()
    assert ("trim" in game.verbs("red"), "card" in game.verbs("red")) == (True, False)
    assert game.play("red", "trim", (game.hand("red")[0],)).board_state.held == [3, 4]


def test_an_attack_ends_peace():
    game = BoardMatch("zasadzka").deployed().play("blue", "activate", "boss")
    game.play("blue", "call_test", purpose="shot", target="musketeer", opposed="no")
    assert not game.play_state.in_peace


def test_a_tied_initiative_is_played_again():
    game = tavern().end_turn().play("red", "card", "top").play("blue", "card", "top")
    game.play("blue", "change", "tie").play("red", "accept")
    assert (game.board_state.phase, len(game.board_state.tests), game.board_state.held) == (
        "initiative",
        1,
        [4, 4],
    )


def test_melees_are_between_neighbours_with_no_wall_between_and_take_one_visit_each():
    game = tavern().stand(dartagnan="G7", porthos="K8", musketeer="F4", musketeer2="B8")
    game.board_state.activated = [each.id for each in game.play_state.figures[1:]]
    game.play("red", "activate", "dartagnan").play("red", "done")
    pairs = [[stake.figure for stake in test.stakes] for test in game.board_state.tests]
    assert sorted(map(sorted, pairs)) == [["b1", "r1"], ["b3", "r2"]]
    assert game.play("red", "card", "top", "top").awaited == (1,)
    game.play("blue", "card", "top", "top")
    assert all(test.is_shown for test in game.board_state.tests)


def test_a_death_drops_its_figures_tests_and_gives_the_unseen_card_back():
    game = shoot(tavern())
    hand = list(game.hand("red"))
    game.play("red", "card", hand[0]).play("blue", "kill", figure="boss", killer="none")
    assert (game.board_state.tests, game.hand("red")) == ([], hand)


def test_orders_answer_a_shot_without_a_hand_off():
    game = tavern()
    first, second = game.hand("blue")
    for card in (second, "top"):
        game.play("blue", "orders", what="set_aside", use="defence", aside=card)
    game.play("blue", "orders", what="never_reinforce")
    shoot(game).play("red", "card", "top")
    assert (game.awaited, game.board_state.tests[0].stakes[1].cards) == ((0,), [second])
    game.play("red", "declare", "red").play("red", "call_test", purpose="melee", target="boss")
    assert (game.board_state.tests[0].stakes[1].source, game.hand("blue")) == ("top", [first])


def test_a_queue_plays_in_turn():
    game = tavern()
    game.play("blue", "orders", what="queue_move", figure="boss", to="G5")
    game.play("blue", "orders", what="queue_stay", staying=("fence",))
    assert game.at("boss") == "G6"
    for figure in ("porthos", "musketeer"):
        assert game.play("red", "activate", figure).play("red", "done").awaited == (0,)
    assert (game.at("boss"), game.at("fence"), len(game.board_state.activated)) == ("G5", "F5", 4)


@pytest.mark.parametrize(("to", "why"), [("G5", "taken"), ("F8", "enemy"), ("F9", None)])
def test_a_queue_is_cancelled_in_secret(to, why):
    game = tavern().play("blue", "orders", what="queue_move", figure="boss", to="G5")
    game.play("red", "move", figure="dartagnan", to=to).play("red", "done")
    assert [each["why"] for each in game.told("order_stopped")] == ([why] if why else [])
    assert (game.at("boss"), game.awaited) == (("G6", (1,)) if why else ("G5", (0,)))
    assert "order_stopped" not in public(game)


def test_an_enemy_who_was_near_already_cancels_nothing():
    game = tavern().stand(dartagnan="F8")
    game.play("blue", "orders", what="queue_move", figure="boss", to="G5")
    assert game.play("red", "activate", "porthos").play("red", "done").at("boss") == "G5"


def test_a_queued_move_stops_where_the_square_offers_something():
    game = (
        BoardMatch("rabunek")
        .deployed()
        .play("red", "orders", what="queue_move", figure="porthos", to="B15")
    )
    assert (game.awaited, "pick_up" in game.verbs("red")) == ((0,), True)


@pytest.mark.parametrize(("size", "cards", "limit"), [(2, 3, 5), (3, 4, 7), (4, 5, 7)])
def test_the_archenemy_and_the_team_draw_and_keep_what_the_book_says(size, cards, limit):
    game = ArchenemyBoardMatch("porwanie", size).deployed()
    assert game.board_state.held == [cards, *[2] * size]
    assert game.end_turn().board_state.held == [2 * cards, *[4] * size]
    assert game.to_actions().board_state.held == [limit, *[3] * size]


def test_a_teammate_reinforces_from_a_hand_that_only_they_see():
    game = (
        ArchenemyBoardMatch("porwanie")
        .deployed()
        .give_go_to("blue")
        .play("blue", "activate", "dartagnan")
    )
    game.play("blue", "call_test", purpose="agility", tester="dartagnan")
    assert "card" not in game.verbs("second")
    card = game.hand("second")[0]
    assert card not in str(game.view("blue"))
    game.play("blue", "card", "top").play("second", "reinforce", (card,))
    assert game.board_state.tests[0].stakes[0].cards[1:] == [card]


def test_a_minion_is_summoned_on_a_free_entry_and_only_before_the_initiative():
    game = ArchenemyBoardMatch("eskorta-posla").deployed().end_turn()
    game.state.secrets.hand = [1, 2]
    game.play("red", "trim", (game.hand("red")[0],))
    assert "card" not in game.verbs("blue") | game.verbs("second")
    game.stand(boss="A4", fence="A9", porthos="A13", thief="P4", musketeer="P9")
    game.game.apply(game.state, 0, Action("summon", THUG), game.journal)
    assert game.at("thug") == "P13"
    game.state.secrets.hand, game.play_state.archenemy_mode.held = [5, 6], 2
    assert "summon" not in game.verbs("red")
    assert "summon" in game.stand(thug="P14").verbs("red")
    assert "summon" not in game.play("red", "card", "top").verbs("red")


def test_a_complications_test_is_played_with_cards_and_its_outcome_applied():
    matches = (ArchenemyBoardMatch("eskorta-posla", seed=bytes([n])).deployed() for n in range(30))
    drawn = (each.play("red", "complicate", "porthos") for each in matches)
    game = next(each for each in drawn if 5 <= each.play_state.archenemy_mode.card <= 10)
    assert game.awaited == (2,)
    game.play("second", "card", "top").play("second", "change", "failed").play("red", "accept")
    assert game.board_state.counters[game.figure("porthos").id] == {"prone": 1}
    assert game.board_state.phase == "actions"


def test_the_leader_takes_over_the_test_of_one_who_concedes():
    game = (
        ArchenemyBoardMatch("porwanie")
        .deployed()
        .give_go_to("blue")
        .play("second", "activate", "porthos")
    )
    game.play("second", "call_test", purpose="melee", target="boss")
    card = game.hand("second")[0]
    game.play("second", "card", card).game.concede(game.state, 2, Journal(b""))
    assert game.play("red", "card", "top").board_state.tests[0].stakes[0].cards == [card]
    assert game.play("red", "stand").awaited == (1,)


@pytest.mark.parametrize("seed", [b"a", b"b", b"c", b"d"])
def test_an_order_never_shows_whether_the_archenemy_can_summon(seed):
    game = ArchenemyBoardMatch("porwanie", seed=seed).deployed()
    game.play("red", "orders", what="set_aside", use="initiative", aside="top").end_turn()
    game.play("red", "trim", (game.hand("red")[0],))
    assert "card" in game.verbs("red")


def test_an_order_does_not_decline_for_a_teammate_who_holds_cards():
    game = (
        ArchenemyBoardMatch("porwanie").deployed().give_go_to("red").play("red", "activate", "boss")
    )
    game.play("blue", "orders", what="never_reinforce")
    game.play("blue", "orders", what="set_aside", use="defence", aside="top")
    game.play("red", "call_test", purpose="melee", target="dartagnan").play("red", "card", "top")
    assert game.play("red", "stand").awaited == (1,)


def test_a_complication_whose_target_is_corrected_away_is_over():
    game = (
        ArchenemyBoardMatch("porwanie", seed=b"\0").deployed().play("red", "complicate", "porthos")
    )
    assert game.play_state.archenemy_mode.step == "test"
    game.play("red", "amend", fix="fix_fate", figure="porthos", fate="reserve", note="Oops")
    assert game.board_state.phase == "actions"
