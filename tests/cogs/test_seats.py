"""Seats that pass, rematches and spectators."""

import re

import pytest

from tests.support.playing import StartedGame, begin, begin_scenario, give


async def test_a_seat_passes_to_one_person_with_its_hand(world, club):
    duel = await begin(club)
    leaver, other, heir = duel.mover, duel.waiter, club.onlooker
    await duel.panel()
    give(world, "tanque", "dollar")
    old_panel = await duel.panel()
    await leaver.slash("game seat", to=heir.actor)
    assert duel.table.pinged == {heir.id}
    assert "second seat" in (await other.slash("game seat", to=leaver.actor)).text
    assert "somebody else" in (await club.owner.tap(duel.table, "Take the seat")).text
    panel = await heir.tap(duel.table, "Take the seat")
    assert (panel.private, "Tank" in panel.alt_text) == (True, True)
    assert f"**{leaver.name}** → **Onlooker**" in duel.table.text
    moves = world.game()["moves"]
    assert "not playing" in (await leaver.tap(old_panel, "End turn")).text
    assert world.game()["moves"] == moves
    await duel.end_turn(heir)
    assert duel.table.pinged == {other.id}


async def test_nobody_takes_a_seat_opposing_one_that_they_held(club):
    duel = await begin(club)
    await club.host.choose(await club.host.slash("game seat"), "Offer it")
    assert "second seat" in (await club.guest.tap(duel.table, "Take the seat")).text
    await club.onlooker.tap(duel.table, "Take the seat")
    await club.guest.choose(await club.guest.slash("game seat"), "Offer it")
    assert "one side's secrets" in (await club.host.tap(duel.table, "Take the seat")).text


async def test_only_an_organiser_frees_anothers_seat_and_an_offer_can_be_withdrawn(club):
    game, red, _ = await begin_scenario(club, "zasadzka", "Athos", "Boss")
    forged = await club.guest.send_id(await club.guest.slash("help"), "tw1:seat:1:offer=0")
    assert "Only a seat's holder" in forged.text
    assert "Only a seat's holder" in (await club.onlooker.slash("game seat")).text
    menu = await club.owner.slash("game seat")
    assert list(menu.options()) == ["Offer it to anybody · Host", "Offer it to anybody · Guest"], (
        "there is no computer for this game"
    )
    await club.owner.select(menu, menu.menu(), ["offer=0"])
    offer = game.table
    await red.choose(await red.slash("game seat"), "Withdraw")
    assert "no longer on offer" in (await club.onlooker.tap(offer, "Take the seat")).text


@pytest.mark.parametrize("moment", ["waiting", "queued", "queueing", "looking", "half a move"])
async def test_the_computer_goes_on_from_wherever_a_person_stopped(world, club, moment):
    duel = await begin(club, life=10)
    mover, waiter = duel.mover, duel.waiter
    leaver = mover if moment in ("looking", "half a move") else waiter
    panel = await duel.panel(leaver)
    if moment.startswith("queue"):
        for label in ("See next hand", "Queue my turn"):
            await waiter.tap(panel, label)
        await waiter.choose(panel, "Nickel", menu="Buy")
    if moment == "queued":
        await waiter.tap(panel, "End turn")
    if moment == "half a move":
        await mover.choose(panel, "Soldier", menu="Buy")
    await leaver.choose(await leaver.slash("game seat"), "Give it to the computer")
    person = waiter if leaver is mover else mover
    for _ in range(3):
        assert duel.mover is person
        await duel.end_turn(person)
    assert re.search(r"\*\*Computer \(normal\)\*\* [^.]*buys", duel.table.text)
    assert "Give it to the computer" not in (await person.slash("game seat")).options()


async def test_the_log_still_names_people_from_long_ago(club):
    duel = await begin(club)
    await club.host.choose(await club.host.slash("game seat"), "Offer it")
    await club.onlooker.tap(duel.table, "Take the seat")
    duel = StartedGame(club, [club.onlooker, club.guest], duel.channel)
    for _ in range(9):
        await duel.end_turn(buying="Bottle")
    log = (await club.guest.slash("game export")).files["game-1-log.txt"].decode()
    assert "The seat passes: Host → Onlooker." in log


async def test_a_rematch_has_the_same_settings_and_is_opened_once(world, club):
    duel = await begin(club, life=12, settings=["Time for a turn: 3 days"])
    assert "not ended" in (await club.host.slash("game rematch")).text
    await club.host.tap(await club.host.slash("game concede"), "Concede")
    ended = duel.table
    assert "not playing" in (await club.onlooker.tap(ended, "Rematch")).text
    lobby = await club.guest.tap(ended, "Rematch")
    assert (lobby.pinged, "3 days" in lobby.text) == ({club.host.id}, True)
    assert "seats are kept" in (await club.onlooker.tap(lobby, "Join")).text
    again = await club.host.tap(ended, "Rematch")
    await club.host.tap(again, "Join")
    assert [player["life"] for player in world.state(2)["players"]].count(12) >= 1
    assert "Imperium #2" in duel.table.text
    assert "Imperium #2" in (await club.host.slash("game show", duel.channel)).text
    assert "has begun, as game #2" in (await club.host.tap(ended, "Rematch")).text


async def test_a_spectator_sees_no_hand_and_is_told_the_end(world, club):
    duel, fan = await begin(club), club.onlooker
    await begin(club)
    await duel.panel()
    give(world, "tanque")
    watching = await fan.tap(club.posts()[0], "Watch")
    assert "Tank" not in (await fan.tap(watching, "Show the table")).text
    listed = (await fan.slash("game list")).text
    assert listed.index("#1") < listed.index("#2")
    await club.owner.tap(await club.owner.slash("game watch", game="1"), "Stop watching")
    await duel.end_turn(buying="Bottle")
    assert fan.id not in duel.table.pinged
    await club.host.tap(await club.host.slash("game concede", game="1"), "Concede")
    assert duel.table.pinged == {club.guest.id, fan.id}


async def test_a_rematch_opened_again_and_again_pings_three_times(club):
    duel, pinged = await begin(club), []
    await club.host.tap(await club.host.slash("game concede"), "Concede")
    for _ in range(4):
        lobby = await club.guest.tap(duel.table, "Rematch")
        pinged.append(lobby.pinged)
        asked = await club.guest.tap(await club.guest.tap(lobby, "Settings"), "Cancel")
        await club.guest.tap(asked, asked.labels[0])
    assert pinged == [{club.host.id}] * 3 + [set()]
