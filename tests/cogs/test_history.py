"""Stepping back through a game, and what an ended game keeps."""

import asyncio
import lzma
import re
import zlib

from bot.cli.checking import check
from tests.support import released
from tests.support.history import every_position, step_back
from tests.support.playing import begin, begin_scenario, drafted, give, steps
from tests.support.playing_by_post import BLUE_BAND, RED_BAND, tavern

GAP = "were not kept"


async def concede(person):
    await person.tap(await person.slash("game concede"), "Concede")


async def test_each_turn_shows_the_board_that_its_table_showed(club):
    duel = await begin(club)
    boards = [duel.table.files]
    for _ in range(3):
        await duel.end_turn()
        boards.append(duel.table.files)
    screen = await step_back(club.onlooker)
    for board in reversed(boards[1:]):
        assert screen.files == board
        await club.onlooker.tap(screen, "◀")
    assert (screen.files, "position 1 of 4" in screen.text) == (boards[0], True)
    await club.onlooker.tap(screen, "▶")
    assert (screen.files, "Nickel" in screen.text) == (boards[1], True)
    await club.onlooker.choose(screen, "Round 2", menu="Jump")
    assert screen.files == boards[2]
    for index, meant in ((10**30, boards[-1]), (-7, boards[-1])):
        assert (await club.onlooker.send_id(screen, f"tw1:step:1:{index}")).files == meant


async def test_a_private_move_changes_nothing_that_others_step_through(club):
    duel = await begin(club)
    await duel.end_turn()
    before, buttons = await every_position(club.onlooker), (await step_back(club.onlooker)).parts(2)
    await duel.waiter.tap(await duel.panel(duel.waiter), "See next hand")
    assert await every_position(club.onlooker) == before
    assert (await step_back(club.onlooker)).parts(2) == buttons


async def test_a_secret_is_shown_only_to_whoever_held_the_seat_then(world, club):
    duel = await begin(club)
    leaver, other, heir = duel.mover, duel.waiter, club.onlooker
    await duel.panel(other)
    seat = 1 - world.state()["turn"]["seat"]
    give(world, "tanque", seat=seat)
    await duel.end_turn()

    async def sees_hand(person):
        return ["🔒 Your hand: **Tank" in each for each in await every_position(person)]

    assert await sees_hand(other) == [False, True]
    assert await sees_hand(leaver) == await sees_hand(heir) == [False, False]
    await other.slash("game seat", to=heir.actor)
    await heir.tap(duel.table, "Take the seat")
    assert await sees_hand(heir) == [False, False]
    assert await sees_hand(other) == [False, True]
    assert heir.name not in "".join(await every_position(leaver))


async def test_only_red_steps_back_to_its_secret_objective(club):
    game, red, blue = await begin_scenario(
        club, "rzez-w-lesie", RED_BAND, BLUE_BAND, ["We draw real"]
    )
    await steps(red, await game.panel(red), "Enter my secret card", "XVII (17)")
    await steps(blue, await game.panel(blue), "Thug 2", "The table is set")
    await concede(blue)
    assert "||XVII · **Precious loot**||" in (await step_back(red)).text
    for person in (blue, club.onlooker):
        assert not any("XVII" in each for each in await every_position(person))


async def test_a_hand_by_post_is_shown_as_it_was(world, club):
    game, red, blue = await tavern(club)
    for person in (red, blue):
        (hand,) = re.findall("🔒 Your hand.*", (await game.panel(person)).text)
        assert hand in (await step_back(person)).text
    assert "🔒" not in "".join(await every_position(club.onlooker))


async def test_a_draft_is_stepped_through_pick_by_pick(world, club):
    await drafted(club)
    assert f"of {1 + world.game()['moves']}" in (await step_back(club.onlooker)).text


async def test_a_turn_that_was_taken_back_is_gone(club):
    duel = await begin(club)
    first, second = duel.mover, duel.waiter
    await duel.end_turn()
    assert len(await every_position(club.onlooker)) == 2
    await first.slash("game undo")
    assert len(await every_position(club.onlooker)) == 1
    await first.tap(await duel.panel(first), "End turn")
    assert len(await every_position(second)) == 2


async def test_a_lobby_has_no_past(club):
    lobby = await club.host.slash("imperium new")
    assert "not begun" in (await club.host.send_id(lobby, "tw1:step:1")).text


async def all_that_is_shown(club):
    files = (await club.host.slash("game export", game="1")).files
    verified = await club.host.slash("game verify", game="1")
    moves = (await club.host.tap(await club.host.slash("privacy"), "Export")).files
    return files, verified.text, verified.files, moves, await every_position(club.host)


async def test_an_archived_game_reads_as_before(world, club):
    duel = await begin(club)
    for _ in range(9):
        await duel.end_turn()
    await concede(club.guest)
    before = await all_that_is_shown(club)
    await world.wait(0.5)
    assert world.sql("SELECT count(*) FROM archives") == [(0,)]
    await world.wait(1)
    assert world.sql("SELECT count(*) FROM snapshots") == [(1,)]
    assert world.sql("SELECT count(*) FROM past_positions") == [(0,)]
    assert world.sql("SELECT count(*) FROM entries WHERE events != '[]' OR draws != ''") == [(1,)]
    assert await all_that_is_shown(club) == before
    world.sql("UPDATE archives SET entries = x'00', positions = x'00'")
    assert [GAP in each for each in await every_position(club.host)] == [True]
    assert "concede" in (await club.host.slash("game log", game="1")).text


async def test_typed_words_are_not_compressed_out_of_reach(world, club):
    game, red, _ = await tavern(club)
    await red.slash("move", game.channel, figure="portos", to="h11", say="Mind the soup")
    world.rig(lambda state: state["now"]["post"].update(query={"seat": 0, "text": 'A "soup"?'}))
    await concede(red)
    await world.wait(2)
    ((entries, positions),) = world.sql("SELECT entries, positions FROM archives")
    assert b"soup" not in lzma.decompress(entries) + lzma.decompress(positions)
    assert "Mind the soup" in (await red.slash("game log", game="1")).text


async def test_a_damaged_position_costs_no_move(world, club):
    duel = await begin(club)
    world.sql("UPDATE past_positions SET body = ?", zlib.compress(b"{}")[:-3] + b"bad")
    await duel.end_turn()
    assert [GAP in each for each in await every_position(club.host)] == [True]


async def test_a_released_database_shrinks_and_its_games_can_be_stepped_through(tmp_path, errors):
    async with released.stored_server("schema-7-ended.db.gz", tmp_path) as club:
        world, owner = club.world, club.owner
        log = (await owner.slash("game export", game="21")).files
        size = world.path.stat().st_size
        await world.wait(24 * 3650)
        await world.restart()
        assert world.path.stat().st_size < 0.7 * size
        assert (await owner.slash("game export", game="21")).files == log
        # Most of this duel's 60 moves have no snapshot left, and are played again.
        duel = await step_back(owner, 6)
        assert list(duel.options("Jump"))[:-1] == [f"Round {n}" for n in range(1, 8)]
        assert "position 1 of 14" in (await owner.choose(duel, "Round 1", menu="Jump")).text
        # Each of a draft's 17 moves is a step, though its states did not count them then.
        assert "position 18 of 18" in (await step_back(owner, 12)).text
        # Today's rules refuse a move of turn 1, and the snapshots begin in turn 8.
        by_post = await step_back(owner, 21)
        assert GAP not in by_post.text
        assert GAP in (await owner.choose(by_post, "Turn 8", menu="Jump")).text


async def worked_out(club):
    """The positions of a game whose own are lost, as if an older release had stored it."""
    club.world.sql("DELETE FROM past_positions")
    club.world.sql("UPDATE games SET lacks_history = 1")
    return await every_position(club.host)


async def test_positions_that_were_never_stored_are_worked_out_from_the_log(world, club):
    duel = await begin(club)
    for _ in range(3):
        await duel.end_turn()
    await duel.waiter.slash("game undo")
    await duel.mover.tap(await duel.panel(), "End turn")
    await duel.end_turn()
    stored = await every_position(club.host)
    world.sql("DELETE FROM snapshots WHERE number < 9")
    assert await worked_out(club) == stored
    # Where today's rules would tell something else, nothing is made up.
    world.sql("UPDATE entries SET events = '[]' WHERE number = 1")
    in_part = await worked_out(club)
    assert 1 < len(in_part) < len(stored)
    assert [index for index, each in enumerate(in_part) if GAP in each] == [1]


async def test_a_game_is_worked_out_past_a_concession_and_an_undone_turn(world, club):
    people = [club.host, club.guest, club.onlooker, club.owner]
    game = await begin(club, people=people, players=4)
    await concede(leaver := game.waiter)
    first = game.mover
    await game.end_turn()
    for person in people:
        if person not in (first, leaver, game.mover):
            await person.tap(await game.panel(person), "See next hand")
    await first.slash("game undo")
    stored = await every_position(club.host)
    assert (len(stored), world.sql("SELECT sum(aside) FROM entries")) == (2, [(1,)])
    assert await worked_out(club) == stored
    world.sql("DELETE FROM snapshots WHERE number < 3")
    assert await worked_out(club) == stored


async def test_check_finds_a_damaged_archive(world, club):
    await (await begin(club)).end_turn()
    await concede(club.guest)
    await world.wait(2)
    assert await asyncio.to_thread(check, world.path) == (0, [])
    ((entries, positions),) = world.sql("SELECT entries, positions FROM archives")
    flipped = positions[:60] + bytes([positions[60] ^ 1]) + positions[61:]
    fault = ["Game 1 has ended, and its archive is damaged."]
    for damaged in ((entries[:-9], positions), (entries, flipped), (lzma.compress(b""), positions)):
        world.sql("UPDATE archives SET entries = ?, positions = ?", *damaged)
        assert await asyncio.to_thread(check, world.path) == (0, fault)
    world.sql("DELETE FROM archives")
    assert await asyncio.to_thread(check, world.path) == (0, fault)
