"""Whole games by post, from the lobby to the score."""

import json

import pytest

from tests.support.playing import begin_archenemy, begin_scenario, steps
from tests.support.playing_by_post import play_out, play_the_tavern, quick_start

WE_DECIDE = ["By post, on", "We decide"]


@pytest.mark.soak
async def test_seven_turns_in_the_tavern_take_at_most_sixty_hand_offs(world, club):
    game = await quick_start(club)
    assert game.hand_offs <= 6
    await play_the_tavern(game, club)
    log = "".join(events for (events,) in world.sql("SELECT events FROM entries"))
    events = [e for (each,) in world.sql("SELECT events FROM entries") for e in json.loads(each)]
    assert sum(e["kind"] == "settled" and e["data"]["purpose"] == "melee" for e in events) == 14
    assert (world.state()["now"]["turn"], log.count('"activated"')) == (7, 7 * 9)
    assert game.hand_offs <= 60
    # Two heroes killed, and the letter on the ground.
    ((result,),) = world.sql("SELECT result FROM games")
    assert [(each["team"], each["points"]) for each in json.loads(result)["score"]] == [
        ("red", 2)
    ] * 2
    assert set(game.started.table.files) == {"board.png", "sheet.png"}


@pytest.mark.soak
@pytest.mark.parametrize(("orders", "hand_offs"), [(True, (5, 36)), (False, (11, 90))])
async def test_the_hand_offs_are_those_in_the_figures(club, orders, hand_offs):
    """To the first move and in all, with and without standing orders: see docs/figures.md."""
    game = await quick_start(club, orders=orders)
    to_first_move = game.hand_offs
    await play_the_tavern(game, club, orders=orders)
    assert (to_first_move, game.hand_offs) == hand_offs


@pytest.mark.soak
async def test_a_battle_is_played_to_the_score(world, club, rng):
    bands = "d'Artagnan; 2x Musketeer", "Boss; 2x Henchman"
    game, _, _ = await begin_scenario(club, "rzez-w-lesie", *bands, settings=WE_DECIDE)
    await play_out(game, club.guest, rng)
    assert (world.game()["status"], world.state()["now"]["turn"]) == ("finished", 8)
    assert "secret objective was" in game.table.text


@pytest.mark.soak
async def test_an_archenemy_scenario_is_played_to_the_score(world, club, rng):
    people = [club.host, club.guest, club.owner]
    game = await begin_archenemy(club, "eskorta-posla", people, settings=WE_DECIDE)
    for person in people:
        await steps(person, await game.panel(person), "Place the rest")
    await play_out(game, club.owner, rng)
    now = world.state()["now"]
    assert (world.game()["status"], now["turn"]) == ("finished", 8)
    assert any(figure["is_extra"] and figure["side"] == "red" for figure in now["figures"])
    # The Burgher never reached the palace, and nobody died.
    assert "**Host** wins" in game.table.text
