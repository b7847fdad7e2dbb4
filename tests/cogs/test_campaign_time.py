"""What time does in a campaign: reminders, agreed times, warnings, and what is then settled."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from tests.support.campaign_time import (
    FACTIONS,
    passing,
    points,
    propose,
    reminders,
    until_hour,
    written,
)
from tests.support.campaigns import campaign_of, enter, fill_in, sheet_of
from tests.support.playing import StartedGame, steps
from tests.support.released import MID_PLAY, stored_server


async def duel(club, **options):
    await until_hour(club.world, 12)
    return await campaign_of(club, {club.host: "Defenders", club.guest: "King's"}, **options)


async def agree(proposer, other, *when):
    await propose(proposer, *when)
    return await other.tap(await sheet_of(other), "Yes")


async def report_absence(person):
    await steps(person, await sheet_of(person), "My opponent did not come", "Yes")


async def test_two_silent_players_are_reminded_warned_and_then_both_forfeit(world, club):
    await duel(club, days=14)
    told = {}
    for day in range(1, 18):
        await world.wait(24)
        told.setdefault(len(reminders(club)), day)
        assert len(written(world, "forfeited")) == (day >= 14)
        if day == 12:
            await world.restart()
    assert told == {0: 1, 1: 7, 2: 12, 3: 14}
    reminder, warning, asleep = reminders(club)
    assert "waits for an organiser" in asleep.text
    assert (asleep.pinged, len(written(world, "round_opened"))) == ({club.host.id}, 1)
    assert reminder.pinged == warning.pinged == {club.host.id, club.guest.id}
    assert ("forfeited" in reminder.text, "forfeited" in warning.text) == (False, True)
    assert await points(club.host) == {"Host": 0, "Guest": 0}


async def test_an_unconfirmed_result_counts_and_the_rematch_offer_lapses(world, club):
    await duel(club, auto_pair=False)
    await fill_in(club.host, await sheet_of(club.host), "Host", 7, 2)
    for warned_of, before, after in (("it counts", 0, 1), ("offer lapses", 1, 2)):
        await world.wait(24)
        assert warned_of in reminders(club)[-1].text
        assert reminders(club)[-1].pinged == {club.guest.id}
        await world.wait(23.9)
        assert (await points(club.host))["Host"] == before
        await world.wait(0.1)
        assert (await points(club.host))["Host"] == after
        assert "no answer in 48 hours" in club.posts()[-1].text
    await passing(world, 96, 24)
    assert len(reminders(club)) == 2


async def test_a_time_is_proposed_on_ones_own_clock_accepted_and_reminded_of(world, club):
    host, guest = club.host, club.guest
    await host.slash("reminders", timezone="America/Sao_Paulo")
    await duel(club, days=14)
    await propose(host, 1, "19:30")
    assert club.posts()[-1].pinged == {guest.id}
    stale = (await sheet_of(guest)).button("Yes")["custom_id"]
    await propose(host, 2, "19:30")
    sheet = await sheet_of(guest)
    await guest.send_id(sheet, stale)
    assert [fact["what"] for fact in written(world, "arranged")] == ["proposes"] * 2
    await guest.tap(await sheet_of(guest), "Yes")
    time = int(re.search(r"Agreed: <t:(\d+):F>", (await sheet_of(host)).text)[1])
    assert f"{datetime.fromtimestamp(time, ZoneInfo('America/Sao_Paulo')):%H:%M}" == "19:30"
    assert round((time - world.now) / 3600, 1) == 48 + 10.5
    assert "My opponent did not come" not in (await sheet_of(host)).offered
    await world.wait(56)
    assert not reminders(club)
    await world.wait(0.5)
    (reminder,) = reminders(club)
    assert f"Your game begins <t:{time}:R>" in reminder.text
    assert reminder.pinged == {host.id, guest.id}


async def never_answered(world, host, guest):
    await propose(host)


async def countered(world, host, guest):
    await propose(host)
    await propose(guest, 2)


async def nobody_said(world, host, guest):
    await agree(host, guest)
    await world.wait(32)


async def stood_up(world, host, guest):
    await nobody_said(world, host, guest)
    await report_absence(host)
    await propose(guest)


async def each_blames_the_other(world, host, guest):
    await nobody_said(world, host, guest)
    await report_absence(host)
    await report_absence(guest)


async def rematch_never_played(world, host, guest):
    await guest.tap(sheet := await enter(host, guest, host, 7, 2), "Yes")
    if "choose the scenario" in sheet.text:
        await guest.select(sheet, sheet.menu(), [sheet.menu()["options"][0]["value"]])


async def start_a_game(host):
    await steps(host, await sheet_of(host), "Draft for", "Random deal")
    await steps(host, sheet := await sheet_of(host), "Play it")
    while "Back" in sheet.labels:
        await host.tap(sheet, sheet.labels[0])


async def lock_a_band(person):
    table = await person.tap(await sheet_of(person), "Go to the game")
    panel = await person.tap(table, "My move")
    await steps(person, panel, "Suggest", "Lock")


async def move_never_made(world, host, guest):
    await start_a_game(host)
    await lock_a_band(host)


async def paused_by_the_idle_player(world, host, guest):
    await move_never_made(world, host, guest)
    await guest.slash("game pause")


async def reject_a_result(host, guest):
    await fill_in(host, await sheet_of(host), "Host", 7, 2)
    await guest.tap(await sheet_of(guest), "No")


async def rejected_and_then_proposed(world, host, guest):
    await reject_a_result(host, guest)
    await propose(guest)
    await world.wait(0)
    await world.wait(25)


async def silent_player_makes_a_result_up(world, host, guest):
    await propose(host)
    await reject_a_result(guest, host)
    await world.wait(0)
    await world.wait(25)


@pytest.mark.parametrize(
    ("story", "warned", "forfeits", "expected"),
    [
        (never_answered, ["Guest"], True, (2, 0)),
        (countered, ["Host"], True, (0, 2)),
        (stood_up, ["Guest"], True, (2, 0)),
        (move_never_made, ["Guest"], True, (2, 0)),
        (paused_by_the_idle_player, ["Guest"], True, (2, 0)),
        (silent_player_makes_a_result_up, ["Guest"], True, (2, 0)),
        (rejected_and_then_proposed, ["Host", "Guest"], False, (0, 0)),
        (nobody_said, ["Host", "Guest"], False, (0, 0)),
        (each_blames_the_other, ["Host", "Guest"], False, (0, 0)),
        (rematch_never_played, ["Host", "Guest"], False, (2, 0)),
    ],
)
async def test_only_whoever_alone_holds_an_act_up_forfeits(
    world, club, story, warned, forfeits, expected
):
    await duel(club, days=6, auto_pair=False)
    due = world.now + 6 * 86400
    await story(world, club.host, club.guest)
    await world.wait(0)
    await world.wait((due - world.now) / 3600 - 48)
    await world.wait(47.9)
    assert reminders(club)[-1].pinged == {getattr(club, name.lower()).id for name in warned}
    assert not written(world, "forfeited") + written(world, "lapsed")
    await world.wait(0.2)
    assert (len(written(world, "forfeited")), len(written(world, "lapsed"))) == (
        forfeits,
        not forfeits,
    )
    assert await points(club.host) == dict(zip(("Host", "Guest"), expected, strict=True))
    assert not world.sql("SELECT id FROM games WHERE status = 'playing'")


async def test_a_last_minute_proposal_gives_the_other_a_full_warning_but_not_for_ever(world, club):
    await duel(club, days=4, auto_pair=False)
    await world.wait(48)
    await world.wait(47)
    for person in (club.host, club.guest, club.host):
        await propose(person)
        await world.wait(0)
        await world.wait(47)
        assert not written(world, "forfeited") + written(world, "lapsed")
    await propose(club.guest)
    await world.wait(1.1)
    assert len(written(world, "lapsed")) == 1


async def test_a_rejected_result_is_brought_to_the_organiser(world, club):
    await club.host.slash("campaign new")
    winner, loser = club.guest, club.onlooker
    for person, faction in zip((winner, loser), FACTIONS, strict=False):
        await steps(person, await sheet_of(person), "Join", faction)
    await steps(club.host, await sheet_of(club.host), "Pair a round", "Yes")
    await fill_in(winner, await sheet_of(winner), "Guest", 7, 2)
    await loser.tap(await sheet_of(loser), "No")
    await world.wait(0)
    await passing(world, 72, 24)
    (told,) = reminders(club)
    assert ("disputed" in told.text, told.pinged) == (True, {club.host.id})
    desk = await club.host.slash("campaign round")
    assert "Result disputed" in desk.text
    menu = desk.menu("Forfeit or settle")
    await club.host.select(desk, menu, [menu["options"][0]["value"]])
    assert "7 : 2" in desk.text
    await club.host.tap(desk, "Back")
    assert desk.menu("Forfeit or settle")["custom_id"] != menu["custom_id"]


async def test_an_organiser_cannot_take_back_the_round_that_they_are_said_to_have_lost(club):
    await duel(club)
    assert "Take the pairings back" in (await club.host.slash("campaign round")).offered
    await reject_a_result(club.guest, club.host)
    assert "Take the pairings back" not in (await club.host.slash("campaign round")).offered


async def test_withdrawing_results_buys_time_only_once(world, club):
    await duel(club, days=4, auto_pair=False)
    await propose(club.host)
    await world.wait(48)
    for _ in range(2):
        await world.wait(47)
        assert not written(world, "forfeited")
        sheet = await fill_in(club.guest, await sheet_of(club.guest), "Guest", 7, 2)
        await world.wait(0)
        await club.guest.tap(sheet, "Withdraw")
        await world.wait(0)
    await world.wait(1.1)
    assert await points(club.host) == {"Host": 2, "Guest": 0}


async def test_a_time_agreed_after_the_date_is_waited_for(world, club):
    await duel(club, days=2, auto_pair=False)
    await agree(club.host, club.guest, 5)
    await passing(world, 5 * 24 + 12)
    await enter(club.host, club.guest, club.host, 7, 2)
    assert (await points(club.host))["Host"] == 1


async def test_a_game_that_moves_is_not_cut_short_and_an_idle_one_is(world, club):
    await duel(club, days=1, auto_pair=False)
    await start_a_game(club.host)
    for person in (club.host, club.guest):
        await passing(world, 60)
        await lock_a_band(person)
    await passing(world, 60)
    assert world.game(2)["status"] == "playing"
    await passing(world, 48)
    assert sorted((await points(club.host)).values()) == [0, 2], "one of them had to set up"


async def test_an_idle_game_at_a_real_table_is_nobodys_fault(world, club, rng):
    await duel(club, days=1, auto_pair=False)
    await start_a_game(club.host)
    game = StartedGame(club, [club.host, club.guest], club.channel.threads[-1])
    while (world.state(2)["now"] or {}).get("stage", "set_up") == "set_up":
        await game.play_turn(rng)
    await passing(world, 96)
    assert (world.game(2)["status"], len(written(world, "lapsed"))) == ("aborted", 1)
    assert await points(club.host) == {"Host": 0, "Guest": 0}


async def test_games_take_the_campaigns_turn_deadline(world, club):
    await duel(club, turn_days=2)
    await steps(club.host, sheet := await sheet_of(club.host), "Draft for")
    await club.host.select(sheet, sheet.menu(), ["picks"])
    await world.wait(47.9)
    assert world.game()["status"] == "playing"
    await world.wait(0.2)
    assert sorted((await points(club.host)).values()) == [0, 2]


async def test_pings_wait_for_quiet_hours_and_follow_each_persons_settings(world, club):
    host, guest, third = club.host, club.guest, club.onlooker
    sleeper = club.person("Sleeper")
    await sleeper.slash("reminders", quiet_from=22, quiet_until=8)
    await guest.slash("reminders", dm=True)
    await third.slash("away", days=30)
    await until_hour(world, 12)
    standings = await host.slash("campaign new", days=4)
    for person, faction in zip((host, guest, third, sleeper), FACTIONS, strict=False):
        await steps(person, await person.tap(standings, "My sheet"), "Join", faction)
    await until_hour(world, 23)
    await steps(host, await sheet_of(host), "Pair a round", "Yes")
    assert club.posts()[-1].pinged == {guest.id, third.id}
    await world.wait(8.9)
    assert not reminders(club)
    await world.wait(0.1)
    assert reminders(club)[-1].pinged == {sleeper.id}
    await world.wait(39)
    assert reminders(club)[-1].pinged == {host.id}
    assert f"<@{third.id}>" in reminders(club)[-1].text
    assert ["forfeited" in dm.text for dm in guest.dms] == [True]
    await world.wait(9)
    assert datetime.fromtimestamp(world.now, UTC).hour == 8
    assert reminders(club)[-1].pinged == {sleeper.id}
    await world.wait(39.1)
    assert len(written(world, "forfeited")) == 1, "the sleeper has their 48 hours too"
    await world.wait(9)
    assert len(written(world, "forfeited")) == 2


@pytest.mark.parametrize("hours_before", [24, 72])
async def test_an_outage_stays_off_a_campaigns_clocks(world, club, hours_before):
    await duel(club, days=4)
    await passing(world, hours_before, 24)
    await world.wait(500, is_up=False)
    await world.restart()
    await passing(world, 72 - hours_before, 24)
    await world.wait(23.8)
    assert (len(reminders(club)), written(world, "forfeited")) == (1, [])
    await world.wait(0.3)
    assert len(written(world, "forfeited")) == 1


async def test_nothing_is_settled_while_the_warning_cannot_be_posted(world, club):
    await duel(club, days=4)
    world.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, times=8)
    await passing(world, 48 + 8 * 12 - 12)
    assert (reminders(club), written(world, "forfeited")) == ([], [])
    await passing(world, 48)
    assert (len(reminders(club)), written(world, "forfeited")) == (1, [])
    await world.wait(13)
    assert len(written(world, "forfeited")) == 1


async def test_an_organiser_turns_self_pairing_off_and_on(world, club):
    standings = await duel(club)
    assert "rounds pair themselves" in standings.text
    await club.guest.tap(await enter(club.host, club.guest, club.host, 7, 2), "No")
    await steps(club.host, await sheet_of(club.host), "Organise", "Stop rounds pairing")
    await passing(world, 72, 24)
    assert len(written(world, "round_opened")) == 1
    await steps(club.host, await sheet_of(club.host), "Organise", "Let rounds pair")
    await world.wait(0)
    assert "The next round will be paired" in club.posts()[-1].text
    assert not club.posts()[-1].pinged
    await world.wait(24)
    assert len(written(world, "round_opened")) == 2
    assert club.posts()[-1].pinged == {club.host.id, club.guest.id}


async def test_the_next_round_is_announced_after_the_forfeit_that_ends_this_one(world, club):
    await duel(club, days=4)
    await propose(club.host)
    await passing(world, 96, 48)
    forfeit, announcement = club.posts()[-2:]
    assert "(a proposed time was never answered)" in forfeit.text
    assert "The next round will be paired" in announcement.text


async def test_a_released_campaign_gets_one_warning_and_its_48_hours(tmp_path, errors):
    async with stored_server(MID_PLAY, tmp_path) as club:
        world = club.world
        world.sql("UPDATE campaigns SET terms = json_set(terms, '$.days', 1)")
        world.sql("UPDATE ledger SET at = at - 400 * 86400")
        world.sql("UPDATE ledger_timers SET due_at = 0")
        lines = world.sql("SELECT count(*) FROM ledger")
        await world.wait(0)
        await passing(world, 36)
        await world.wait(11.9)
        assert world.sql("SELECT count(*) FROM ledger") == lines
        assert 0 < len(reminders(club)) <= len(world.sql("SELECT id FROM campaigns"))
        await passing(world, 10 * 24, 24)
        assert world.sql("SELECT count(*) FROM ledger") > lines
        assert not written(world, "round_opened")


async def test_proposing_again_and_again_is_shown_but_pings_three_times_an_hour(world, club):
    async def pinged(person, day):
        await propose(person, day)
        return club.posts()[-1].pinged

    host, guest = club.host, club.guest
    await duel(club, days=14)
    assert [await pinged(host, day) for day in range(1, 5)] == [{guest.id}] * 3 + [set()]
    assert f"<t:{written(world, 'arranged')[3]['time']}:" in (await sheet_of(guest)).text
    assert (await pinged(guest, 5), await pinged(host, 6)) == ({host.id}, {guest.id})
    assert [await pinged(host, day) for day in range(1, 4)] == [{guest.id}] * 2 + [set()]
    await world.wait(1)
    assert await pinged(host, 4) == {guest.id}
