"""One player alone can neither make a result nor unmake one."""

import json

import pytest

from tests.support.history import every_position
from tests.support.playing import StartedGame, begin, begin_scenario, steps
from tests.support.playing_by_post import tavern

RED, BLUE = "d'Artagnan; Porthos; 2x Musketeer", "Boss; Fence; 2x Henchman"


async def record_of(person):
    """Won, drawn and lost, or None with no game in the records."""
    text = (await person.slash("stats", player=person.actor)).text
    counted = [line.rpartition(" · ")[2] for line in text.splitlines() if "· games:" in line]
    return next(iter(counted), None)


async def claimed(club, people=None):
    """A game at a real table in which red has reported everything, and counted the score."""
    game, red, blue = await begin_scenario(club, "morderstwo-w-tawernie", RED, BLUE, people=people)
    await steps(blue, await game.panel(blue), "Boss", "The table is set")
    panel = await steps(red, await game.panel(red), "Death", "Boss", "Porthos")
    await steps(red, panel, *["End turn"] * 11, "Count the score")
    return game, red, blue


async def test_a_real_table_is_edited_in_place_unless_its_post_is_gone(world, club):
    game, red, blue = await begin_scenario(club, "morderstwo-w-tawernie", RED, BLUE)
    await steps(blue, await game.panel(blue), "Boss", "The table is set")
    table = game.table
    panel = await steps(red, await game.panel(red), "Death", "Fence", "Porthos")
    await world.restart()
    await steps(red, panel, "End turn")
    assert game.posts[-1].id == table.id
    assert "Fence" in table.text.partition("Turn 1 ends")[0]
    assert "Turn 1 ends" in table.text
    world.env.backend.delete_message(game.channel.id, table.id)
    await steps(red, panel, "End turn")
    assert game.table.id > table.id
    assert "Turn 2 ends" in game.table.text


async def test_a_result_counts_once_the_other_side_agrees(club):
    game, red, blue = await claimed(club)
    asked = game.table
    assert (asked.pinged, await record_of(red)) == ({blue.id}, None)
    for person in (red, club.onlooker):
        assert "not for you" in (await person.tap(asked, "The result is right")).text
    assert asked.text.splitlines()[1] == f"🏆 **{red.name}** wins!"
    dispute = asked.button("Dispute")["custom_id"]
    await blue.tap(asked, "The result is right")
    assert (game.table.id, asked.labels) == (asked.id, ["Rematch", "Post a battle report"])
    assert (await record_of(red), await record_of(blue)) == ("1–0–0", "0–0–1")
    assert "settled" in (await blue.send_id(asked, dispute)).text


async def test_silence_counts_48_hours_after_the_ping_and_not_during_an_outage(world, club):
    game, red, _ = await claimed(club)
    await world.wait(47)
    await world.wait(100, is_up=False)
    assert await record_of(red) is None
    await world.wait(1)
    assert await record_of(red) == "1–0–0"
    assert "Nobody has disputed" in game.table.text


@pytest.mark.parametrize(("way_out", "record"), [("count", "1–0–0"), ("abort", None)])
async def test_a_disputed_result_waits_for_an_organiser(world, club, way_out, record):
    game, red, blue = await claimed(club)
    await blue.tap(asked := game.table, "Dispute")
    assert asked.labels == []
    await world.wait(100)
    assert (game.table.pinged, await record_of(red)) == ({red.id}, None)
    if way_out == "count":
        await club.owner.tap(game.table, "The result is right")
    else:
        await club.owner.tap(await club.owner.slash("game abort", game="1"), "Abort")
    assert await record_of(red) == record
    assert "not agreed" not in (await red.slash("game list")).text


async def test_in_their_own_game_an_organiser_is_a_player(world, club):
    game, organiser, blue = await claimed(club, [club.owner, club.guest])
    assert "not for you" in (await organiser.tap(game.table, "The result is right")).text
    await blue.tap(game.table, "The result is right")

    settings = ["Time for a turn: 7 days", "First reminder: 6 h"]
    duel = await begin(club, people=[organiser, blue], settings=settings)
    if duel.mover is organiser:
        await duel.end_turn()
    for command in ("game pause", "game seat"):
        assert "Guest" not in str((await organiser.slash(command, duel.channel)).parts(3))
    await blue.tap(duel.posts[-1], "No, play on")
    await organiser.tap(await organiser.slash("game abort", duel.channel), "Abort")
    assert world.sql("SELECT status, is_paused FROM games WHERE id = 2") == [("playing", 0)]
    for hours in (6, 12, 24, 48):
        await world.wait(hours)
    assert "Guest" not in str((await organiser.slash("game seat", duel.channel)).parts(3))
    await world.wait(78)
    await organiser.tap(await organiser.slash("game abort", duel.channel), "Abort")
    assert world.game(2)["status"] == "aborted", "the opponent has missed the deadline"


async def test_with_no_deadline_an_organiser_waits_14_days_and_passes_only_the_silent_seat(
    world, club
):
    people = [club.owner, club.guest, club.onlooker]
    duel = await begin(club, people=people, settings=["First reminder: 6 h"], players=3)
    if duel.mover is club.owner:
        await duel.end_turn()

    async def seats_on_offer():
        labels = (await club.owner.slash("game seat", duel.channel)).options()
        return {each.name for each in people if any(each.name in label for label in labels)}

    for hours in (6, 12, 24, 48, 14 * 24 - 91):
        await world.wait(hours)
    assert await seats_on_offer() == {"Owner"}
    await world.wait(1)
    assert await seats_on_offer() == {"Owner", duel.mover.name}


async def test_by_post_a_result_needs_the_other_side_too(club):
    game, red, blue = await tavern(club)
    panel = await game.panel(red)
    for figure in ("Boss", "Fence", "Henchman", "Henchman"):
        await steps(red, panel, "Death", figure, "Porthos")
    await steps(red, panel, "Report")
    await red.select(panel, panel.menu(), ["run_out"])
    await steps(red, panel, "Count the score")
    assert (game.table.pinged, await record_of(red)) == ({blue.id}, None)
    await blue.tap(game.table, "The result is right")
    assert await record_of(red) == "1–0–0"


async def test_a_disputed_result_is_dropped_by_its_winner_alone_but_not_by_its_loser(world, club):
    game, red, blue = await claimed(club, [club.owner, club.guest])
    await blue.tap(game.table, "Dispute")
    assert "will be asked" in (await blue.slash("game abort", game="1")).text
    await red.tap(await red.slash("game abort", game="1"), "Abort")
    assert (world.game()["status"], await record_of(red)) == ("aborted", None)
    assert "drops the disputed result" in game.table.text


async def test_outside_a_campaign_a_concession_counts_at_once(club):
    game, red, blue = await tavern(club)
    await steps(red, await game.panel(red), "Death", "Boss", "Porthos")
    await red.tap(await red.slash("game concede"), "Concede")
    assert await record_of(blue) == "1–0–0"


async def test_an_organisers_correction_of_their_own_loss_needs_the_winners_agreement(club):
    game, red, organiser = await claimed(club, [club.host, club.owner])
    await organiser.tap(game.table, "The result is right")
    await steps(
        organiser,
        await organiser.slash("scenario correct"),
        "Where a figure is",
        "Boss",
        "On the board",
    )
    assert (await record_of(red), game.table.pinged) == ("1–0–0", {red.id})
    await red.tap(game.table, "The result is right")
    assert await record_of(red) == "0–1–0"


async def test_an_archived_result_can_be_corrected_and_is_archived_again(world, club):
    game, red, blue = await claimed(club)
    assert "Post a battle report" not in game.table.labels
    await world.wait(2)
    assert world.sql("SELECT count(*) FROM archives") == [(0,)], "it is not agreed yet"
    await blue.tap(game.table, "The result is right")
    await world.wait(2)
    assert world.sql("SELECT count(*) FROM snapshots") == [(1,)]
    before = await every_position(red)
    correcting = await club.owner.slash("scenario correct", game.channel)
    await steps(club.owner, correcting, "Where a figure is", "Boss", "On the board")
    await world.wait(2)
    assert await record_of(red) == "0–1–0"
    assert world.sql("SELECT count(*) FROM snapshots") == [(1,)]
    after = await every_position(red)
    assert (len(after) >= len(before), "corrects" in after[-1]) == (True, True)
    assert [each.split("\n", 2)[2] for each in after[:2]] == [
        each.split("\n", 2)[2] for each in before[:2]
    ]


@pytest.mark.painted
async def test_a_corrected_result_can_have_a_new_report_and_never_a_stale_one(world, club):
    game, red, blue = await claimed(club)
    await blue.tap(game.table, "The result is right")
    world.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=500, times=1)
    await red.tap(game.table, "Post a battle")
    correcting = await club.owner.slash("scenario correct", game.channel)
    await steps(club.owner, correcting, "Where a figure is", "Boss", "On the board")
    await world.wait(0.1)
    assert not [post for post in club.posts() if "Battle report" in post.text]
    await red.tap(game.table, "Post a battle")
    assert "It is a draw" in club.posts()[-1].text.partition("Battle report")[2]


@pytest.mark.parametrize("ending", ["concede", "abort"])
@pytest.mark.parametrize("route", ["computer", "friend", "deadline"])
async def test_leaving_by_any_route_is_a_loss(world, club, route, ending):
    duel = await begin(club, settings=["Time for a turn: 24"])
    leaver, stayer, friend = duel.mover, duel.waiter, club.onlooker
    if route == "computer":
        await leaver.choose(await leaver.slash("game seat"), "Give it to the computer")
    elif route == "friend":
        await leaver.slash("game seat", to=friend.actor)
    else:
        await world.wait(24)
    if route == "friend" or (route, ending) == ("deadline", "concede"):
        await friend.tap(duel.table, "Take the seat")
    person = stayer if ending == "concede" else club.owner
    await person.tap(await person.slash(f"game {ending}", game="1"), ending.title())
    assert [await record_of(each) for each in (leaver, stayer, friend)] == ["0–0–1", "1–0–0", None]
    assert "after 2 more rated" in (await leaver.slash("stats", player=leaver.actor)).text


async def test_history_names_who_made_each_move(club):
    duel = await begin(club)
    leaver, stayer, heir = duel.mover, duel.waiter, club.onlooker
    await duel.end_turn(buying="Soldier")
    await duel.end_turn(buying="Bottle")
    await leaver.slash("game seat", to=heir.actor)
    await heir.tap(duel.table, "Take the seat")
    await StartedGame(club, [heir, stayer], duel.channel).end_turn(buying="Nickel")
    log = (await stayer.slash("game log")).text
    assert (f"**{leaver.name}** buys Soldier" in log, "**Onlooker** buys Nickel" in log) == (
        True,
        True,
    )
    await stayer.tap(await stayer.slash("game concede"), "Concede")
    files = (await stayer.slash("game export")).files
    assert f"{leaver.name} buys Soldier" in files["game-1-log.txt"].decode()
    entries = json.loads(files["game-1-replay.json"])["entries"]
    buyers = [entry["player"] for entry in entries if entry["action"]["verb"] == "buy"]
    assert buyers == [leaver.name, stayer.name, "Onlooker"]
