import pytest

from tests.support.playing import begin


@pytest.fixture
async def duel(club):
    return await begin(club)


async def test_own_moves_are_undone_freely_and_stay_in_the_log(duel):
    player, panel = duel.mover, await duel.panel()
    assert "Undo" not in panel.labels, "the first hand is no choice to take back"
    await player.choose(panel, "Nickel", menu="Buy")
    await player.tap(panel, "Undo")
    assert f"takes back 1 move.\n-# Undone: ~~**{player.name}** buys Nickel.~~" in panel.text
    assert "money **5**" in panel.text
    assert len(duel.posts) == 1
    log = (await duel.waiter.slash("game log")).text
    assert f"~~**{player.name}** buys Nickel.~~" in log
    assert "takes back 1 move." in log


async def test_a_turn_can_be_reopened_until_the_opponent_looks(duel):
    player = duel.mover
    await duel.end_turn()
    panel = await player.slash("game undo")
    assert "Your hand" in panel.text
    assert duel.mover is player
    assert "takes back 1 move." in duel.table.text


async def test_past_anothers_move_they_must_agree(world, club, duel):
    asker, other = duel.mover, duel.waiter
    await duel.end_turn()
    others_panel = await duel.panel()
    await asker.tap(await asker.slash("game undo"), "Ask them")
    request = duel.posts[-1]
    assert request.pinged == {other.id}
    assert "ends the turn" in request.text, "the request names what it would take back"
    assert "not for you" in (await asker.tap(request, "Agree")).text
    assert "not playing" in (await club.onlooker.tap(request, "Agree")).text
    await world.restart()
    await other.tap(request, "Agree")
    assert duel.mover is asker
    assert "takes back 1 move. Everyone agreed." in duel.table.text
    assert "out of date" in (await other.choose(others_panel, "Nickel", menu="Buy")).text


def mixed_decks(state):
    for player in state["players"]:
        player["deck"] = sorted(["dollar", "nickel", "tampinha"] * 4)


async def test_undo_cannot_be_used_to_peek_at_the_deck(world, duel):
    world.rig(mixed_decks)
    player, panel = duel.mover, await duel.end_turn()
    await player.tap(panel, "See next hand")
    assert "Undo" not in panel.labels
    ((position,),) = world.sql("SELECT stream_position FROM games")
    await player.tap(await player.slash("game undo"), "Ask them")
    assert "drawn afresh" in duel.posts[-1].text
    await duel.mover.tap(duel.posts[-1], "Agree")
    panel = await duel.panel()
    await player.tap(panel, "End turn")
    await player.tap(panel, "See next hand")
    assert world.sql("SELECT stream_position FROM games") == [(position + 5,)]
    await player.tap(await player.slash("game concede"), "Concede")
    assert f"all {position + 5} draws follow" in (await player.slash("game verify")).text


async def test_a_waiting_players_look_neither_blocks_an_undo_nor_is_lost_to_it(world, duel):
    world.rig(mixed_decks)
    player, panel = duel.mover, await duel.panel()
    await player.choose(panel, "Nickel", menu="Buy")
    looked = await duel.waiter.tap(await duel.panel(duel.waiter), "See next hand")
    await player.tap(panel, "Undo")
    assert panel.options("Buy")
    assert "Your next hand" in looked.alt_text
    assert (await duel.panel(duel.waiter)).alt_text == looked.alt_text


async def test_whoever_is_asked_may_look_first_and_answer_on_their_panel(world, duel):
    asker = duel.mover
    await duel.end_turn()
    await asker.tap(await asker.slash("game abort"), "Abort")
    assert "asks to abort" in (await asker.slash("game show")).text
    request = duel.posts[-1]
    await duel.mover.tap(await duel.panel(), "Agree")
    assert request.labels == []
    assert world.game()["status"] == "aborted"


@pytest.mark.parametrize("answer", ["refuse", "move"])
async def test_a_refusal_or_a_new_move_ends_the_request(world, duel, answer):
    asker, other = duel.mover, duel.waiter
    await duel.end_turn()
    panel = await duel.panel()
    await asker.tap(await asker.slash("game undo"), "Ask them")
    request = duel.posts[-1]
    agree = request.button("Agree")["custom_id"]
    if answer == "refuse":
        assert "says no" in (await other.tap(request, "No, play on")).text
    else:
        await other.choose(panel, "Nickel", menu="Buy")
    assert "Agree" not in request.labels
    assert ("says no" if answer == "refuse" else "no longer open") in request.text
    moves = world.game()["moves"]
    assert "withdrawn" in (await other.send_id(request, agree)).text
    assert (world.game()["moves"], duel.mover) == (moves, other)


async def test_a_draft_pick_is_undone_too(club):
    draft = await begin(club, "draft new")
    red = draft.mover
    await red.choose(await draft.panel(), "Defenders")
    panel = await red.slash("game undo")
    assert draft.mover is red
    assert "Defenders of the Crown" in panel.options()


async def test_with_no_move_there_is_nothing_to_undo(duel):
    assert "no move to take back" in (await duel.waiter.slash("game undo")).text


async def test_snapshots_that_no_undo_reaches_are_soon_deleted(world, duel, rng):
    while world.game()["moves"] < 25:
        await duel.play_turn(rng)
    ((kept,),) = world.sql("SELECT count(*) FROM snapshots")
    assert 21 <= kept <= 25
