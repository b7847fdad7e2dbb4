"""Let my second play, and Suggest a move, in Anno Domini 1666."""

import re

import pytest

from bot.jobs.computers import Computers
from rules.ad1666.board import activations
from rules.ad1666.fight import reach
from rules.ad1666.players.playing import GameWithComputer
from rules.ad1666.players.why import Why
from rules.core.contract import Suggestion
from rules.core.draws import SEED_BYTES
from rules.core.prompts import Action
from tests.support.against_computer import (
    ACTIVATION,
    TURN,
    follow_suggestion,
    leave_a_step,
    quick_game,
    suggestions_until,
)
from tests.support.budget import Budget, Measure
from tests.support.playing import begin, steps


def is_helped(panel):
    return any(each.startswith(("Suggest a move", "Let my second")) for each in panel.offered)


async def test_a_second_plays_one_activation_and_the_log_says_so(world, club):
    game = await quick_game(club, [club.host, club.guest])
    person, panel = await suggestions_until(game, ACTIVATION)
    posts = len(game.posts)
    await person.tap(panel, ACTIVATION)
    assert len(world.state()["now"]["post"]["finished"]) == 1
    assert len(game.posts) == posts + 1
    assert game.table.pinged == {game.mover.id}
    assert f"**{person.name}** lets a second play one activation." in game.table.text
    assert "lets a second play" in (await club.onlooker.slash("game log")).text
    assert world.sql("SELECT second FROM seats") == [(None,), (None,)]


async def test_a_second_plays_the_whole_turn_between_the_opponents_moves(world, club):
    game = await quick_game(club, [club.host, club.guest])
    away, here = game.mover, game.waiter
    await away.tap(await game.panel(away), TURN)
    await world.restart()
    panel, posts = await game.panel(here), len(game.posts)
    while world.state()["now"]["turn"] == 1:
        assert not any(away.id in post.pinged for post in game.posts[posts:])
        await follow_suggestion(here, panel)
    while "Waiting for" not in panel.text:
        await follow_suggestion(here, panel)
    assert world.state()["now"]["turn"] == 2
    assert any(away.id in post.pinged for post in game.posts[posts:])
    assert world.sql("SELECT second FROM seats") == [(None,), (None,)]


async def test_the_harm_of_a_seconds_whole_turn_is_told(world, club):
    game = await quick_game(club)
    panel = await game.panel()

    def harm():
        return [
            (each["wounds"], each["place"] == "dead") for each in world.state()["now"]["figures"]
        ]

    before = harm()
    while harm() == before:
        await club.host.tap(panel, TURN)
    assert re.search("🩸|☠️|wound", panel.text)
    assert Measure.of(panel).characters < 750


async def test_a_second_resumes_after_a_restart(world, club, monkeypatch):
    game = await quick_game(club, [club.host, club.guest])

    async def stopped(*arguments):
        return False

    with monkeypatch.context() as patch:
        patch.setattr(Computers, "_move", stopped)
        await world.restart()
        person = game.mover
        await person.tap(await game.panel(person), TURN)
    moves = world.game()["moves"]
    await world.restart()
    assert world.game()["moves"] > moves


async def test_a_player_takes_over_from_their_second(world, club):
    game = await quick_game(club, [club.host, club.guest])
    person, other = game.mover, game.waiter
    panel = await person.tap(await game.panel(person), TURN)
    assert "Your second is playing" in panel.text
    await person.tap(panel, "Take over from my second")
    assert "takes over from the second" in game.table.text
    others = await game.panel(other)
    while "Waiting for" not in others.text:
        await follow_suggestion(other, others)
    assert (game.mover, world.state()["now"]["turn"]) == (person, 1)


async def test_an_undo_stops_a_second(world, club):
    game = await quick_game(club, [club.host, club.guest])
    person, panel = await suggestions_until(game, ACTIVATION)
    await person.choose(panel, next(iter(panel.options("Activate"))))
    await steps(person, panel, next(k for k in panel.options() if "Stay here" in k), TURN)
    assert world.sql("SELECT count(second) FROM seats") == [(1,)]
    await person.slash("game undo")
    assert world.sql("SELECT count(second) FROM seats") == [(0,)]
    assert (game.mover, world.state()["now"]["post"]["finished"]) == (person, [])


async def test_standing_orders_come_before_a_second(world, club):
    game = await quick_game(club, [club.host, club.guest])
    here, _ = await suggestions_until(game, ACTIVATION)
    away = game.waiter
    theirs = await steps(
        away, await game.panel(away), "Standing orders", "Charge the nearest", "Everybody"
    )
    await steps(away, theirs, TURN)
    since = world.game()["moves"]
    while len(world.state()["now"]["post"]["finished"]) < 2:
        await follow_suggestion(here, await game.panel(here))
    made = world.sql(
        """SELECT json_extract(action, '$.verb') FROM entries JOIN seats ON seats.number = seat
        WHERE entries.number > ? AND second IS NOT NULL""",
        since,
    )
    assert set(made) == {("follow",)}


async def test_a_question_calls_the_player_back_and_the_game_is_still_rated(world, club):
    game = await quick_game(club, [club.host, club.guest])
    away, here = game.mover, game.waiter
    await away.tap(await game.panel(away), TURN)
    await here.type_into(await game.panel(here), "Ask the other side", "Shall we stop?")
    assert away.id in game.table.pinged
    assert world.state()["now"]["post"]["query"]
    await away.tap(await away.slash("game concede"), "Concede")
    assert "no rated games yet" not in (await here.slash("stats")).text


@pytest.mark.soak
async def test_a_turn_is_left_to_the_second_in_all_of_ones_seats(world, club):
    settings = ("1 computer", "One person runs the")
    game = await begin(club, "archenemy new", [club.host], settings)
    panel = await game.panel(club.host)
    while not any(each.startswith(TURN) for each in panel.offered):
        await leave_a_step(club.host, panel)
    await club.host.tap(panel, TURN)
    assert world.state()["now"]["turn"] == 2


async def test_a_suggestion_gives_its_reason_and_is_played_once(world, club):
    game = await quick_game(club)
    panel = await club.host.tap(await game.panel(), "Suggest a move")
    assert "**Suggestion:**" in panel.text
    accept, moves = panel.button("Do that")["custom_id"], world.game()["moves"]
    other_advice = f"{accept.rpartition(':')[0]}:1"
    assert "out of date" in (await club.host.send_id(panel, other_advice)).text
    assert world.game()["moves"] == moves
    await club.host.send_id(panel, accept)
    played = world.game()["moves"]
    assert "out of date" in (await club.host.send_id(panel, accept)).text
    assert moves < played == world.game()["moves"]


async def test_nobody_can_work_out_where_a_suggestion_hides_the_true_token(world, club):
    settings = ("The host is red", "Random deal")
    game = await begin(club, "scenario new", None, settings, scenario="zasadzka", play="post")
    for person, faction in ((club.host, "King's"), (club.guest, "Viennese")):
        await person.choose(await game.panel(person), faction)
    for person in (club.host, club.guest):
        await steps(person, await game.panel(person), "Suggest", "Lock")
    while not world.state()["now"]["items"]:
        await follow_suggestion(game.mover, await game.panel())

    person, advised = club.guest, set()
    for seed in range(8):
        world.sql("UPDATE games SET seed = ?", bytes([seed]) * SEED_BYTES)
        await person.tap(panel := await game.panel(person), "Suggest a move")
        advised.add(panel.text.partition("Suggestion:")[2])
    assert all("true" in each for each in advised), advised
    assert len(advised) > 1


async def test_a_suggestion_is_for_ones_own_seat_and_nobody_hears_of_it(world, club):
    game = await quick_game(club, [club.host, club.guest])
    person, other, table = game.mover, game.waiter, game.table_state
    panel = await game.panel(person)
    control = panel.button("Suggest a move")["custom_id"]
    assert "Suggestion:" in (await person.tap(panel, "Suggest a move")).text
    assert game.table_state == table
    assert "Suggestion:" not in (await club.onlooker.send_id(game.table, control)).text
    theirs = await other.send_id(game.table, control)
    assert re.search(r"You \w+ \W*(red|blue)", theirs.text)[1] not in panel.text


async def test_the_lobby_turns_both_off(world, club):
    game = await quick_game(club, settings=["No suggestions"])
    panel = await game.panel()
    assert not is_helped(panel)
    ((revision,),) = world.sql("SELECT revision FROM seats WHERE number = 0")
    moves = world.game()["moves"]
    for control in (f"second:1:0:{revision}:turn", f"accept:1:0:{revision}", "suggest:1"):
        assert "Suggestion" not in (await club.host.send_id(panel, f"tw1:{control}")).text
    assert world.game()["moves"] == moves


async def test_neither_is_offered_where_the_players_decide(club):
    game = await quick_game(club, [club.host, club.guest], ["We decide"])
    assert not is_helped(await game.panel())


async def test_a_suggested_move_names_its_figure_and_its_square(world, club, monkeypatch):
    game = await quick_game(club, [club.host, club.guest])
    person, panel = await suggestions_until(game, ACTIVATION)

    def first_step(self, view, seed):
        board = view.board(self.content)
        figure = activations.ready(board, board.side)[0]
        action = Action("move", {"figure": figure.id, "to": max(reach.reach(board, figure))})
        return Suggestion(action, Why.CLOSE_IN)

    monkeypatch.setattr(GameWithComputer, "suggestion", first_step)
    await person.tap(panel, "Suggest a move")
    name, square = re.search(r"Suggestion:\*\* \S+ (.+) → \*\*(\w+)\*\*", panel.text).groups()
    assert "It closes in on the enemy." in panel.text
    await person.tap(panel, "Do that")
    assert re.search(rf"\*\*{re.escape(name)}\*\*: \w+ → \*\*{square}", panel.text)


@pytest.mark.parametrize("moves", [8, pytest.param(80, marks=pytest.mark.soak)])
async def test_a_helped_panel_keeps_its_budget_in_polish(club, moves):
    game, budget = await quick_game(club), Budget()
    panel = await game.panel(club.host.speaks("pl"))
    for control in [":suggest:", ":accept:"] * moves:
        if not game.is_over:
            (button,) = (b for b in panel.parts(2) + panel.under_more if control in b["custom_id"])
            budget.add(await club.host.press(panel, button))
    assert max(each.controls for each in budget.measures) <= 8
    assert max(each.primary_buttons for each in budget.measures) == 1
    if moves > 10:
        budget.check()
