"""A computer that fails, takes too long or goes round in circles never strands a game."""

from unittest import mock

import pytest

from bot.jobs import thinking
from bot.jobs.workers import JobFailed, TookTooLong, WorkerDied
from bot.store.connections import DiskFailed
from rules.core.prompts import Action
from tests.support.against_computer import TURN, leave_it_to_the_second, quick_game
from tests.support.playing import begin

FAULTS = [TookTooLong(), WorkerDied(), JobFailed(), Action("nonsense")]


def break_thinking(monkeypatch, fault):
    async def faulty(*job):
        return _do(fault)

    monkeypatch.setattr(thinking, "run_in_worker", faulty)


def _do(fault):
    if isinstance(fault, Exception):
        raise fault
    return fault


@pytest.fixture
def logged(monkeypatch):
    monkeypatch.setattr("bot.jobs.computers.log.exception", failures := mock.Mock())
    return failures


@pytest.mark.parametrize("fault", FAULTS, ids=repr)
async def test_a_plain_move_stands_in(world, club, monkeypatch, logged, fault):
    game = await begin(club, "draft new", [club.host], ("The host is red", "1 computer"))
    break_thinking(monkeypatch, fault)
    panel = await club.host.choose(await game.panel(), "King's")
    assert world.state()["draft"]["drafters"][1]["faction"]
    assert "Waiting for" not in panel.text
    assert logged.called


async def test_a_worker_that_is_killed_once_costs_no_move(world, club, monkeypatch):
    game = await begin(club, "draft new", [club.host], ("The host is red", "1 computer"))
    deaths, sound = [WorkerDied()], thinking.run_in_worker

    async def killed_once(*job):
        return _do(deaths.pop()) if deaths else await sound(*job)

    monkeypatch.setattr(thinking, "run_in_worker", killed_once)
    await club.host.choose(await game.panel(), "King's")
    assert world.state()["draft"]["drafters"][1]["faction"]
    assert not deaths


async def test_a_failing_disk_only_delays_its_own_move(world, club, monkeypatch, logged, errors):
    game = await begin(club, "draft new", [club.host], ("The host is red", "1 computer"))
    with monkeypatch.context() as patch:
        break_thinking(patch, DiskFailed())
        await club.host.choose(await game.panel(), "King's")
    assert not world.state()["draft"]["drafters"][1]["faction"]
    await world.wait(1)
    assert world.state()["draft"]["drafters"][1]["faction"]
    assert errors
    assert not logged.called
    errors.clear()


async def test_legal_moves_that_lead_nowhere_are_cut_short(world, club, monkeypatch, logged):
    game = await begin(club, "scenario new", [club.host], ("Random deal", "1 computer"))
    monkeypatch.setattr("bot.jobs.computers._MOST_MOVES_WITHOUT_PROGRESS", 3)
    sound = thinking.run_in_worker

    async def never_locks(*job):
        action = await sound(*job)
        return Action("suggest") if action.verb == "lock" else action

    monkeypatch.setattr(thinking, "run_in_worker", never_locks)
    panel = await game.panel(club.host)
    await club.host.choose(panel, next(iter(panel.options())))
    assert world.state()["locked"] == [False, True]
    assert logged.called


async def test_a_failed_second_calls_its_player_back(world, club, monkeypatch, logged):
    game = await quick_game(club, [club.host, club.guest])
    person, before = game.mover, world.state()
    break_thinking(monkeypatch, TookTooLong())
    panel = await person.tap(await game.panel(person), TURN)
    assert world.state() == before
    assert "Your second is playing" not in panel.text
    assert "takes over from the second" in game.table.text
    assert game.table.pinged == {person.id}


async def test_a_failed_suggestion_says_so(club, monkeypatch):
    game = await quick_game(club)
    break_thinking(monkeypatch, TookTooLong())
    answer = await club.host.tap(await game.panel(), "Suggest a move")
    assert "could not think of a move" in answer.text


@pytest.mark.soak
@pytest.mark.parametrize("command", ["scenario new", "archenemy new"])
async def test_a_computer_that_always_fails_finishes_its_game(
    world, club, monkeypatch, logged, command
):
    async def only_seconds(loaded, seat):
        if loaded.game.seats[seat].computer:
            raise JobFailed
        return await thinking.computer_move(loaded, seat)

    monkeypatch.setattr("bot.jobs.computers.computer_move", only_seconds)
    count = "1 computer" if command == "scenario new" else "2 computers"
    game = await begin(club, command, [club.host], [count])
    await leave_it_to_the_second(game, club.host)
    assert world.game()["status"] == "finished"
