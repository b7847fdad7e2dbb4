"""Games with computer players, through the simulated Discord."""

import pytest

from bot.jobs.computers import Computers
from tests.support.playing import begin
from tests.support.worker_jobs import die


@pytest.mark.parametrize(
    "options",
    [
        {"computers": 1},
        {"computers": 5, "level": "easy", "life": 4},
        {"mode": "coop", "computers": 3, "life": 6},
    ],
    ids=str,
)
async def test_a_whole_game_by_suggestions_alone(world, club, options):
    game, turns = await begin(club, people=[club.host], **options), 0
    while not game.is_over:
        await game.follow_advice()
        turns += 1
        if turns == 2:
            await world.restart()
    assert len(game.posts) == 2, "the table is edited in place until the ending"
    assert set(game.table.files) == {"board.png", "life.png"}
    assert "Checked" in (await club.host.slash("game verify")).text


async def test_a_computers_turn_resumes_after_a_restart(world, club, monkeypatch):
    game = await begin(club, people=[club.host], computers=1)

    async def stopped(*arguments):
        return False

    with monkeypatch.context() as patch:
        patch.setattr(Computers, "_move", stopped)
        await world.restart()
        await game.end_turn()
        await world.wait(1)
    assert len(game.posts) == 1
    await world.restart()
    assert game.table.text.count("**Computer (normal)** buys") == 1
    assert (len(game.posts), game.table.pinged) == (2, {club.host.id})


async def test_the_panel_goes_straight_on_to_the_next_turn(club):
    game = await begin(club, people=[club.host], computers=2)
    table = game.table_state
    panel = await game.end_turn()
    assert panel.button("End turn")
    assert "Computer (normal) 2" in panel.text.partition("Since your last move")[2]
    assert (len(game.posts), game.table_state != table) == (1, True)
    await club.host.tap(panel, "Take back my last move")
    assert len(game.posts) == 1


@pytest.mark.soak
async def test_hard_thinks_in_a_worker_and_outlives_its_death(club, monkeypatch):
    game = await begin(club, people=[club.host], computers=1, level="hard", life=8)
    await game.end_turn()
    assert "**Computer (hard)** buys" in game.table.text
    monkeypatch.setattr("bot.jobs.thinking.search", die)
    await game.follow_advice()
    assert (await game.panel()).button("End turn")
    assert len(game.posts) == 1


async def test_with_nobody_to_ask_an_undo_or_an_abort_is_allowed_and_logged(world, club):
    game = await begin(club, people=[club.host], computers=1)
    await game.end_turn()
    await club.host.slash("game undo")
    assert "takes back" in game.table.text
    assert "Everyone agreed" not in game.table.text
    assert "End turn" in str((await game.panel()).labels)
    await club.host.tap(await club.host.slash("game abort"), "Abort")
    assert world.game()["status"] == "aborted"
