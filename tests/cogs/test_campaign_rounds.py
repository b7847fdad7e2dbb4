"""A league's rounds as its organiser runs them: pairing, and the screen of who holds up what."""

import json
import re

from tests.support.budget import Budget
from tests.support.campaigns import campaign_of, give_score, open_result, sheet_of
from tests.support.playing import steps

FACTIONS = ("Defenders", "King's", "Order", "Envoys", "Viennese")
NAMES = ("Ania", "Bruno", "Celina", "Darek", "Ewa", "Filip", "Gosia", "Henryk")
DAY = 86400


async def join(person, number=0):
    await steps(person, await sheet_of(person), "Join", FACTIONS[number % len(FACTIONS)])


async def league_of(club, count, **options):
    """A league that the host runs without playing. It gives the players by name."""
    await club.host.slash("campaign new", **options)
    people = {name: club.person(name) for name in NAMES[:count]}
    for number, person in enumerate(people.values()):
        await join(person, number)
    return people


async def desk_of(person):
    return await person.slash("campaign round")


async def pair(host):
    """Pair a round as it is drawn, and give its pairs."""
    preview = await steps(host, await desk_of(host), "Pair a round")
    pairs = pairs_in(preview)
    await host.tap(preview, "Yes")
    return pairs


def pairs_in(screen):
    return re.findall(r"^(?:`\d+`|-) (\w+) – (\w+)", screen.text, re.M)


def bye_in(screen):
    (name,) = re.findall(r"Bye: (\w+)", screen.text.partition("The draw had")[0])
    return name


async def report_win(winner):
    sheet = await open_result(winner, await sheet_of(winner), winner.name)
    await give_score(winner, sheet, 7, 2)
    await winner.tap(sheet, "Confirm")


async def exported(club):
    return json.loads((await club.host.slash("campaign export")).files["campaign.json"])


async def points(club):
    return {each["name"]: each["points"] for each in (await exported(club))["players"]}


async def test_the_preview_with_its_swaps_is_what_gets_written(world, club):
    people, host = await league_of(club, 5), club.host
    preview = await host.tap(await sheet_of(host), "Pair a round")
    ((first, second), others), bye = pairs_in(preview), bye_in(preview)
    await steps(host, preview, second, bye, "7 days")
    assert (pairs_in(preview), bye_in(preview)) == ([(first, bye), others], second)
    await world.restart()
    await host.tap(preview, "Yes")

    post = club.posts()[-1]
    assert (pairs_in(post), bye_in(post)) == ([(first, bye), others], second)
    assert post.pinged == {person.id for person in people.values()}
    assert abs(int(re.search(r"until <t:(\d+)", post.text)[1]) - world.now - 7 * DAY) < 60
    assert f"against **{bye}**" in (await sheet_of(people[first])).text
    assert await points(club) == {name: 2 * (name == second) for name in people}


async def test_a_preview_is_stale_once_somebody_joins(club):
    await league_of(club, 2)
    preview = await steps(club.host, await desk_of(club.host), "Pair a round")
    await join(club.person("Ewa"), 2)
    await club.host.tap(preview, "Yes")
    assert "out of date" in preview.text
    assert "Ewa" in preview.text
    assert not (await exported(club))["acts"]


async def test_pairings_are_taken_back_until_something_is_played(club):
    people, host = await league_of(club, 3), club.host
    pairs = await pair(host)
    desk = await host.tap(await desk_of(host), "Take the pairings back")
    assert "No round is paired yet" in desk.text
    assert club.posts()[-1].pinged == {person.id for person in people.values()}
    assert set((await points(club)).values()) == {0}
    assert "void" in (await host.slash("campaign ledger")).text

    assert await pair(host) == pairs, "taking back is no way to draw again"
    desk = await desk_of(host)
    await report_win(people[pairs[0][0]])
    await host.tap(desk, "Take the pairings back")
    assert "out of date" in desk.text
    assert "Take the pairings back" not in desk.offered


async def test_a_round_that_paired_itself_can_be_taken_back_without_coming_straight_back(
    world, club
):
    await league_of(club, 2)
    host = club.host
    await pair(host)
    await steps(host, await desk_of(host), "Ania", "Ania forfeits")
    await world.wait(1)
    await world.wait(26)
    desk = await desk_of(host)
    assert "**Round 2**" in desk.text
    await host.tap(desk, "Take the pairings back")
    await world.wait(1)
    assert "**Round 1**" in (await desk_of(host)).text


async def test_three_stuck_acts_are_told_apart_and_each_is_ended_in_two_taps(club):
    people, host = await league_of(club, 6, days=14), club.host
    (came, absent), (entered, silent), (won, lost) = await pair(host)
    await report_win(people[entered])
    await report_win(people[won])
    await people[lost].tap(await sheet_of(people[lost]), "Yes")

    desk = await desk_of(host)
    assert f"Result not confirmed\n- {entered} – **{silent}**" in desk.text
    assert f"Rematch not answered\n- {won} – **{lost}**" in desk.text
    assert f"Not begun\n- **{came}** – **{absent}**" in desk.text

    await steps(host, desk, absent, f"{absent} forfeits", lost, "No rematch", silent)
    assert "7 : 2" in desk.text, "the result is shown before it is counted"
    await host.tap(desk, "Count the result")
    assert await points(club) == {came: 2, absent: 0, won: 2, lost: 0, entered: 1, silent: 0}
    assert f"Rematch not answered\n- {entered} – **{silent}**" in desk.text


async def test_a_nudge_pings_only_those_who_owe_and_not_twice_running(world, club):
    people, host = await league_of(club, 4), club.host
    (entered, silent), idle = await pair(host)
    await report_win(people[entered])
    desk = await desk_of(host)
    nudge = desk.button("Nudge (3)")
    await host.press(desk, nudge)
    post = club.posts()[-1]
    assert post.pinged == {people[name].id for name in (silent, *idle)}
    assert f"Result not confirmed: {silent}" in post.text
    await host.send_id(desk, nudge["custom_id"])
    assert club.posts()[-1].id == post.id
    await world.wait(13)
    assert "Nudge (3)" in (await desk_of(host)).labels


async def test_the_round_or_one_act_is_extended_once_for_each_choice(club):
    await league_of(club, 4, days=14)
    host = club.host
    (one, _), _ = await pair(host)

    async def deadlines():
        return [act["deadline"] for act in (await exported(club))["acts"]]

    due, _ = await deadlines()
    desk = await desk_of(host)
    menu = desk.menu("Extend")
    await host.choose(desk, "+3 days", menu="Extend")
    await host.send_id(desk, menu["custom_id"], str(3 * DAY))
    assert await deadlines() == [due + 3 * DAY] * 2
    assert f"The new date is <t:{due + 3 * DAY}:f>" in club.posts()[-1].text
    await steps(host, desk, one, "+1 day")
    assert await deadlines() == [due + 4 * DAY, due + 3 * DAY]


async def test_pairing_while_acts_are_open_says_so_first(club):
    await league_of(club, 4)
    host = club.host
    (_, absent), (first, second) = await pair(host)
    desk = await steps(host, await desk_of(host), absent, f"{absent} forfeits")
    assert "Pair a round" not in desk.labels
    await host.tap(desk, "Pair a round")
    warning = desk.text.splitlines()[1]
    assert warning.endswith(f"still playing,** and would miss this round: {first} – {second}")
    await host.tap(desk, "Pair without them")
    assert "Round 2 is paired" in desk.text


async def test_a_latecomer_takes_the_place_of_the_bye(club):
    await league_of(club, 3, acts=1)
    host = club.host
    await pair(host)
    await join(late := club.person("Zofia"), 4)
    desk = await desk_of(host)
    bye = bye_in(desk)
    await host.tap(desk, f"Pair Zofia – {bye}")
    assert f"**Act 1** against **{bye}**" in (await sheet_of(late)).text
    assert set((await points(club)).values()) == {0}


async def test_an_organiser_who_plays_does_not_rule_in_their_own_cause_alone(club):
    host, guest = club.host, club.guest
    await campaign_of(club, {host: "Defenders", guest: "King's"}, days=7)
    await report_win(host)
    desk = await steps(host, await desk_of(host), "Guest")
    assert "Count the result" not in desk.labels
    await guest.tap(await sheet_of(guest), "Yes")
    desk = await steps(host, await desk_of(host), "Guest")
    assert "No rematch" not in desk.labels

    before = (await exported(club))["acts"]
    await steps(host, desk, "Guest forfeits", "+7 days")
    assert "waits for another player" in desk.text
    assert (await exported(club))["acts"] == before
    await guest.tap(await sheet_of(guest), "Yes")
    assert await points(club) == {"Host": 2, "Guest": 0}


async def test_an_organiser_cannot_swap_the_bye_to_themself(club):
    await league_of(club, 2)
    host = club.host
    await join(host, 2)
    preview = await steps(host, await desk_of(host), "Pair a round")
    if (bye := bye_in(preview)) == "Host":
        # Theirs by lot, it may be given away and had back.
        await steps(host, preview, "Host", "Ania", "Ania", "Host")
        assert bye_in(preview) == "Host"
    else:
        await steps(host, preview, bye, "Host")
        assert "cannot swap the bye to yourself" in preview.text
        assert bye_in(preview) == bye


async def test_a_forfeit_ends_the_bots_game_and_only_an_organiser_may_declare_it(world, club):
    people, host = await league_of(club, 2), club.host
    await pair(host)
    ania = people["Ania"]
    await steps(ania, sheet := await sheet_of(ania), "Draft for")
    while "Back" in sheet.labels:
        if sheet.labels == ["Back"]:
            await ania.choose(sheet, next(iter(sheet.options())))
        else:
            await ania.tap(sheet, sheet.labels[0])
    desk = await desk_of(host)
    assert "Game in progress" in desk.text
    assert "Take the pairings back" not in desk.offered
    forfeit = (await steps(host, desk, "Bruno")).button("Bruno forfeits")
    assert "Only an organiser" in (await desk_of(ania)).text
    assert "Only an organiser" in (await ania.send_id(sheet, forfeit["custom_id"])).text
    await host.press(desk, forfeit)
    assert world.sql("SELECT count(*) FROM games WHERE ended_at IS NULL") == [(0,)]
    assert await points(club) == {"Ania": 2, "Bruno": 0}


async def test_the_screens_of_eight_players_keep_to_the_budget_in_polish(club):
    people, budget = await league_of(club, 8, days=14), Budget()
    host = club.host.speaks("pl")
    desk = budget.add(await desk_of(host))
    for _ in range(2):
        budget.add(await host.tap(desk, desk.labels[0]))
    await report_win(people["Ania"])
    desk = budget.add(await desk_of(host))
    budget.add(await steps(host, desk, "Ania"))
    budget.check()


async def test_a_swap_is_announced_with_who_made_it_and_what_was_drawn(club):
    await league_of(club, 5)
    await join(host := club.host)
    await pair(host)
    assert not any("by hand" in post.text for post in club.posts())
    await host.tap(await desk_of(host), "Take the pairings back")
    preview = await steps(host, await desk_of(host), "Pair a round")
    own, other, _ = sorted(drawn := pairs_in(preview), key=lambda each: "Host" not in each)
    await steps(host, preview, next(name for name in own if name != "Host"), other[0], "Yes")
    broken = "; ".join(" – ".join(each) for each in drawn if each in (own, other))
    told = f"✍️ Host changed the pairings by hand. The draw had: {broken}"
    assert told in club.posts()[-1].text.splitlines()
