"""Games that nobody touches for days. The simulated clock starts at midnight UTC, in winter."""

import random
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.clock import next_welcome
from bot.store.people import Preferences
from tests.support.playing import begin, begin_scenario, lobby_settings, steps
from tests.support.playing_by_post import tavern


def reminders(game):
    return [post for post in game.posts if "is waiting for" in post.text]


async def hours_of_reminders(world, game, hours, step=1):
    found = []
    for hour in range(step, hours + 1, step):
        await world.wait(step)
        found += [hour] * (len(reminders(game)) - len(found))
    return found


async def test_reminders_back_off_and_stop(world, club):
    duel = await begin(club, settings=["First reminder: 6 h"])
    assert await hours_of_reminders(world, duel, 300, 6) == [6, 6 + 12, 18 + 24, 42 + 48]
    assert {frozenset(post.pinged) for post in reminders(duel)} == {frozenset({duel.mover.id})}
    assert "last reminder" in reminders(duel)[-1].text
    assert "My move" in reminders(duel)[-1].labels


async def test_a_move_puts_the_reminder_off_and_any_player_can_turn_them_off(world, club):
    duel = await begin(club)
    await world.wait(23)
    await duel.end_turn()
    assert await hours_of_reminders(world, duel, 30, 6) == [24]
    await duel.waiter.choose(await duel.waiter.slash("game pace"), "No reminders")
    await world.wait(1000)
    assert len(reminders(duel)) == 1


async def test_quiet_hours_are_on_the_players_own_clock(world, club):
    duel = await begin(club, settings=["First reminder: 6 h"])
    panel = await duel.mover.slash("reminders", timezone="sao paulo", quiet_from=22, quiet_until=8)
    assert "São Paulo, where it is now 21:00" in panel.text
    # 06:00 UTC is 03:00 there, and their 08:00 is 11:00 UTC.
    assert await hours_of_reminders(world, duel, 14) == [11]


@given(
    st.sampled_from(["Europe/Warsaw", "America/Sao_Paulo", "Asia/Kolkata", "Pacific/Auckland"]),
    st.integers(0, 23),
    st.integers(1, 20),
    st.integers(0, 2 * 365 * 96),
)
def test_the_next_welcome_moment_is_the_first_outside_the_quiet_hours(zone, start, length, quarter):
    quiet, at = {(start + n) % 24 for n in range(length)}, 1767225600 + 900 * quarter
    moments = range(at, at + 3 * 86400, 900)
    first = next(m for m in moments if datetime.fromtimestamp(m, ZoneInfo(zone)).hour not in quiet)
    assert next_welcome(Preferences(zone, (start, (start + length) % 24)), at) == first


def test_the_night_on_which_the_clocks_go_forward():
    evening = int(datetime(2026, 3, 28, 22, tzinfo=UTC).timestamp())
    morning = next_welcome(Preferences("Europe/Warsaw", (22, 8)), evening)
    assert datetime.fromtimestamp(morning, UTC) == datetime(2026, 3, 29, 6, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "time"),
    [
        ("Warszawa", "01:00"),
        ("europe/warsaw", "01:00"),
        ("Brasilia", "21:00"),
        ("krakow", "01:00"),
        ("Curitiba", "21:00"),
        ("UTC+2", "02:00"),
        ("GMT", "00:00"),
        ("UTC+5:30", "05:30"),
        ("gmt -3", "21:00"),
        ("Tokyo (Asia/Tokyo)", "09:00"),
    ],
)
async def test_a_time_zone_however_it_is_typed(club, typed, time):
    assert f"now {time}" in (await club.host.slash("reminders", timezone=typed)).text


async def test_an_unclear_time_zone_is_asked_about(world, club):
    asked = await club.host.slash("reminders", timezone="MST")
    assert list(asked.options()) == ["Denver (America/Denver)", "Phoenix (America/Phoenix)"]
    assert "zone: UTC" in (await club.host.slash("reminders")).text
    assert "Phoenix, where it is now 17:00" in (await club.host.choose(asked, "Phoenix")).text
    assert "all day" in (await club.host.slash("reminders", quiet_from=0, quiet_until=24)).text


async def test_time_zones_are_suggested_and_bad_ones_refused(club):
    found = await club.host.speaks("pl").suggestions("reminders", "timezone", "warsz")
    assert [each["name"] for each in found] == ["Warszawa (Europe/Warsaw)"]
    for typed in ("Narnia", "../../etc/passwd", "UTC+40", "a"):
        assert "cannot tell" in (await club.guest.slash("reminders", timezone=typed)).text
    assert "both hours" in (await club.guest.slash("reminders", quiet_from=22)).text


async def test_away_holds_reminders_back_and_the_table_says_so(world, club):
    duel = await begin(club)
    await duel.waiter.choose(await duel.waiter.slash("away"), "3 days")
    await duel.end_turn()
    assert f"is away until <t:{world.now + 3 * 86400}:f>" in duel.table.text
    assert await hours_of_reminders(world, duel, 84, 12) == [72]


async def test_dms_only_on_request_and_the_table_when_they_are_closed(world, club):
    duel = await begin(club, settings=["First reminder: 6 h"])
    player = duel.mover.speaks("pl")
    await world.wait(6)
    assert (len(reminders(duel)), player.dms) == (1, [])
    await player.slash("reminders", dm=True)
    await world.wait(12)
    (dm,) = player.dms
    assert (
        f"czeka na ciebie: https://discord.com/channels/{club.guild.id}/{duel.channel.id}"
        in dm.text
    )
    closed = f"/channels/{dm.channel.id}/messages"
    world.env.inject_error("POST", closed, status=403, code=50007, times=None)
    for hours in (24, 48):
        await world.wait(hours)
    assert len(reminders(duel)) == 3
    assert sum(request.path == closed for request in world.env.http_requests) == 2
    assert "DMs were closed" in (await player.speaks("en-US").slash("reminders")).text


async def timed(club, consequence=None, **options):
    return await begin(
        club, settings=["Time for a turn: 2 days", *filter(None, [consequence])], **options
    )


async def test_a_deadline_is_agreed_in_the_lobby_and_kept(world, club):
    duel = await timed(club, "If late: the player concedes")
    assert f"Time runs out <t:{world.now + 48 * 3600}:R>" in duel.table.text
    late, winner = duel.mover, duel.waiter
    assert await hours_of_reminders(world, duel, 47) == [24, 36]
    await duel.panel(late)
    assert world.game()["status"] == "playing"
    await world.wait(1)
    assert f"**{late.name}** runs out of time" in duel.table.text
    assert f"**{winner.name}** wins" in duel.table.text
    assert duel.table.pinged == {late.id, winner.id}


@pytest.mark.parametrize(
    ("settings", "hours", "expected"),
    [
        (["Time for a turn: 2 days", "No reminders"], 47, [36]),
        (["Time for a turn: 7 days", "First reminder: 6 h"], 167, [6, 18, 42, 90, 126]),
    ],
)
async def test_a_deadline_is_always_warned_of(world, club, settings, hours, expected):
    duel = await begin(club, settings=settings)
    assert await hours_of_reminders(world, duel, hours, 6) == expected
    assert "last reminder" not in "".join(post.text for post in reminders(duel)[:-1])


# The turn begins at midnight, so the warning is due at 18:00 and the time is up at 24:00.
@pytest.mark.parametrize(
    ("quiet", "warned"), [((22, 8), 18), ((17, 20), 20), ((15, 1), 14), ((9, 0), 8)]
)
async def test_the_warning_keeps_out_of_quiet_hours_and_ahead_of_the_deadline(
    world, club, quiet, warned
):
    duel = await begin(club, settings=["Time for a turn: 24"])
    await duel.mover.slash("reminders", quiet_from=quiet[0], quiet_until=quiet[1])
    assert await hours_of_reminders(world, duel, 23) == [warned]


async def test_undoing_a_turn_cannot_renew_a_deadline_without_consent(club):
    duel = await timed(club)
    mover = duel.mover
    assert "Undo" not in (await duel.end_turn()).labels
    assert "your clock, so everyone else must agree" in (await mover.slash("game undo")).text


async def test_a_late_seat_stays_open_until_its_turn_is_played(world, club):
    duel = await timed(club)
    late = duel.mover
    await world.wait(48)
    await late.choose(await duel.panel(late), "Nickel", menu="Buy")
    forged = await late.send_id(await late.slash("game seat"), f"tw1:seat:1:keep={seat_of(world)}")
    assert "stays open" in forged.text
    assert "a seat is free" in (await late.slash("game list")).text
    await club.owner.choose(await club.owner.slash("game seat"), "Withdraw")
    assert deadlines(world) == [world.now + 48 * 3600]


def seat_of(world):
    return world.sql("SELECT number FROM seats WHERE awaited")[0][0]


def deadlines(world):
    return [row[0] for row in world.sql("SELECT deadline_at FROM seats WHERE awaited")]


@pytest.mark.parametrize("seed", range(3))
async def test_nothing_that_leaves_the_game_where_it_was_renews_a_deadline(world, club, seed):
    game = await begin(club, "scenario new", settings=["No draft", "Time for a turn: 2 days"])
    for faction in ("King's", "Viennese"):
        await game.mover.choose(await game.panel(), faction)
    agreed, staller, rng = deadlines(world), club.host, random.Random(seed)

    async def relock():
        panel = await steps(staller, await game.panel(staller), "Suggest", "Lock")
        await world.wait(1)
        await steps(staller, panel, "Unlock")

    async def undo():
        await steps(
            staller, await game.panel(staller), "Suggest", "Lock", "Unlock", "Undo", "Unlock"
        )

    async def offer_and_keep():
        for label in ("Offer it", "Withdraw"):
            await staller.choose(await staller.slash("game seat"), label)

    async def lend_the_seat():
        for giver, taker in ((staller, club.onlooker), (club.onlooker, staller)):
            await giver.slash("game seat", to=taker.actor)
            await taker.tap(game.table, "Take the seat")

    # Somebody new to the seat does get their time, once.
    await lend_the_seat()
    for stall in rng.sample([relock, undo, offer_and_keep, lend_the_seat] * 2, 6):
        await world.wait(rng.randint(1, 5))
        await stall()
        assert deadlines(world) == agreed, stall.__name__


async def test_a_lobbys_deadline_changes_only_with_the_consent_of_those_in_it(club):
    lobby = await club.host.slash("imperium new", players=3)
    await club.guest.tap(lobby, "Join")
    await lobby_settings(club.host, lobby, "Time for a turn: 24", "If late: the player concedes")
    request = club.posts()[-1]
    assert ("No deadline" in lobby.text, request.pinged) == (True, {club.guest.id})
    await club.guest.tap(request, "Agree")
    assert "24 h · If late: the player concedes" in lobby.text
    await lobby_settings(club.host, lobby, "Time for a turn: 7 days")
    await club.onlooker.tap(lobby, "Join")
    assert "24 h" in lobby.text


async def test_a_vanished_opponent_does_not_hold_the_game_for_ever(world, club):
    duel = await timed(club)
    waiter = duel.waiter
    await world.wait(48)
    assert "a seat is free" in (await club.onlooker.slash("game list")).text
    await waiter.tap(await waiter.slash("game abort"), "Abort")
    assert world.game()["status"] == "aborted"


async def test_the_last_person_is_not_replaced_by_the_computer(world, club):
    settings = ["Time for a turn: 24", "If late: the computer", "1 computer"]
    alone = await begin(club, people=[club.host], settings=settings)
    await world.wait(24)
    assert (world.game()["status"], alone.table.pinged) == ("playing", {club.host.id})


async def test_only_the_host_sets_it_and_only_in_the_lobby(club):
    # At a real table, where the computer cannot take a seat.
    lobby = await club.host.slash("scenario new")
    forged = await club.guest.send_id(lobby, "tw1:pace:1", "deadline_hours=24")
    assert "Only the host" in forged.text
    own = await lobby_settings(club.host, lobby, "Time for a turn")
    assert not any("computer" in label for label in own.options("Change the pace"))
    await club.guest.tap(lobby, "Join")
    pace = await club.host.slash("game pace")
    assert "not available" in (await club.host.send_id(pace, "tw1:pace:1", "deadline_hours=0")).text


@pytest.mark.parametrize("outage", ["stopped", "disconnected"])
async def test_time_in_which_the_bot_is_down_does_not_count(world, club, outage):
    await timed(club, "If late: the player concedes")
    await world.wait(40)
    if outage == "stopped":
        await world.wait(100, is_up=False)
        await world.restart()
    else:
        await world.env.bot.on_disconnect()
        for _ in range(4):
            await world.wait(25, is_up=False)
        await world.env.bot.on_resumed()
        await world.env.advance_time(5)
    await world.wait(7.9)
    assert world.game()["status"] == "playing"
    await world.wait(0.2)
    assert world.game()["status"] == "finished"


async def test_the_computer_takes_a_late_seat_and_its_holder_takes_it_back(world, club):
    duel = await timed(club, "If late: the computer")
    late, other = duel.mover, duel.waiter
    await world.wait(48)
    assert f"**{late.name}** → **Computer**" in duel.table.text
    assert duel.table.pinged == {other.id, late.id}
    assert f"<@{late.id}>, `/game seat` gives you your seat back" in duel.table.text
    panel = await late.choose(await late.slash("game seat", duel.channel), "Take it")
    assert "Waiting for" in panel.text


async def test_a_late_seat_is_open_until_its_holder_moves(world, club):
    duel = await timed(club)
    late = duel.mover
    await world.wait(48)
    offer = duel.table
    assert offer.pinged == {club.host.id, club.guest.id}
    await duel.end_turn(late)
    assert "no longer on offer" in (await club.onlooker.tap(offer, "Take the seat")).text


async def test_nobody_loses_when_everybody_is_late_or_both_report(world, club):
    settings = ["Time for a turn: 24", "If late: the player concedes"]
    bands = "d'Artagnan; Porthos; 2x Musketeer", "Boss; Fence; 2x Henchman"
    game, red, blue = await begin_scenario(club, "zasadzka", *bands, settings)
    await steps(red, await game.panel(red), "Porthos", "Musketeer 1")
    await steps(blue, await game.panel(blue), "Fence", "The table is set")
    building = await begin(club, "scenario new", settings=["No draft", *settings])
    for faction in ("King's", "Viennese"):
        await building.mover.choose(await building.panel(), faction)
    await world.wait(25)
    await world.wait(25)
    assert [world.game(n)["status"] for n in (1, 2)] == ["playing", "playing"]


async def test_a_pause_needs_agreement_only_where_there_is_a_deadline(world, club):
    free = await begin(club)
    assert "Paused" in (await club.host.slash("game pause", free.channel)).text
    duel = await timed(club, "If late: the player concedes")
    assert "not playing" in (await club.onlooker.slash("game pause", duel.channel)).text
    await world.wait(10)
    assert "asked the others" in (await club.host.slash("game pause", duel.channel)).text
    await club.guest.tap(duel.posts[-1], "Agree")
    assert "**Host** pauses the game" in duel.table.text
    await world.wait(500)
    assert (reminders(free), reminders(duel), world.game(2)["status"]) == ([], [], "playing")
    assert (await club.host.slash("game list")).text.count("paused") == 2
    await club.guest.slash("game resume", duel.channel)
    assert f"<t:{world.now + 38 * 3600 - 5}:R>" in duel.table.text, "a wait ends with 5 s more"
    assert duel.table.pinged == {duel.mover.id}


async def test_a_lobby_expires_a_week_after_its_last_change(world, club):
    lobby = await club.host.slash("imperium new", players=3)
    await world.wait(6 * 24)
    await club.guest.tap(lobby, "Join")
    await world.wait(6 * 24)
    assert "Join" in lobby.labels
    await world.wait(24)
    assert ("expired" in lobby.text, lobby.labels) == (True, [])


async def test_coming_back_shows_what_was_missed_until_the_next_move(world, club):
    game = await begin(club, people=[club.host, club.guest, club.owner], players=3)
    absent = game.mover
    await game.end_turn(buying="Bottle")
    for card in ("Nickel", "Soldier"):
        await game.end_turn(buying=card)
    await world.wait(13)
    assert "buys Nickel" in (await absent.slash("game show")).text
    for _ in "12":
        missed = (await game.panel(absent)).text.partition("Since your last move")[2]
        assert [f"buys {card}" in missed for card in ("Nickel", "Soldier")] == [True, True]
        assert "buys Bottle" not in missed
    await absent.choose(panel := await game.panel(absent), "Nickel", menu="Buy")
    assert "Since you" not in panel.text


async def test_a_question_stops_the_askers_clock_and_renews_nobodys(world, club):
    game, red, blue = await tavern(club, ["Time for a turn: 24", "If late: the player concedes"])

    def hours_left():
        ((deadline,),) = world.sql("SELECT deadline_at FROM seats WHERE awaited")
        return round((deadline - world.now) / 3600)

    async def talk(asker, asked, hours):
        await asker.type_into(await game.panel(asker), "Ask the other", "Is it open?")
        to_answer = hours_left()
        await world.wait(hours)
        await world.wait(100, is_up=False)
        await asked.type_into(await game.panel(asked), "Answer", "It is")
        return to_answer, hours_left()

    await world.wait(10)
    assert await talk(red, blue, 23) == (24, 14)
    assert await talk(blue, red, 4) == (14, 10)
    await world.wait(9.8)
    await red.type_into(await game.panel(red), "Ask the other", "Is it shut?")
    await steps(red, await game.panel(red), "Close the question")
    assert hours_left() == 0
    assert await talk(red, blue, 5) == (24, 1)
    await world.wait(1)
    assert world.game()["status"] == "finished"
