"""One person in several of the Team's seats, in Archenemy mode."""

import pytest

from tests.support.playing import begin, begin_archenemy, steps

FOR_TWO = "One person runs the whole"


def holders(world):
    rows = world.sql(
        "SELECT name FROM seats JOIN members ON member_id = members.id ORDER BY number"
    )
    return [name for (name,) in rows]


async def lobby_for_two(club, *settings, team=2):
    options = {"scenario": "kontrakt-alchemika", "team": team}
    return await begin(club, "archenemy new", settings=[FOR_TWO, *settings], **options)


async def game_for_two(club, *settings):
    """The host is the Archenemy, and the guest has built both of the Team's bands."""
    game = await lobby_for_two(club, *settings)
    for _ in range(2):
        await game.mover.choose(
            await game.panel(), "Viennese" if game.mover is club.host else "King's"
        )
    await steps(club.guest, await game.panel(club.guest), "Suggest", "Lock", "Suggest", "Lock")
    await steps(club.host, await game.panel(club.host), "Suggest", "Lock")
    return game


@pytest.mark.parametrize("archenemy", ["The last to join", "The Archenemy is drawn"])
async def test_one_person_is_the_archenemy_and_the_other_the_team(world, club, archenemy):
    await lobby_for_two(club, archenemy, team=3)
    names = holders(world)
    enemy = names.pop(world.state()["lineup"]["archenemy"])
    assert names == 3 * [({"Host", "Guest"} - {enemy}).pop()]
    assert enemy == "Guest" or "drawn" in archenemy


async def test_the_team_is_pinged_once_and_never_shown_the_archenemys_hand(world, club):
    game = await game_for_two(club)
    await steps(club.host, await game.panel(club.host), "The table is set")
    world.rig(lambda state: state["secrets"].update(hand=[11, 12]))
    assert "J♡" in (await game.panel(club.host)).alt_text
    panel = await game.panel(club.guest)
    for name in ("Guest 2", "Guest 1"):
        await steps(club.guest, panel, "Next seat")
        assert f"**{name}**" in panel.text
        assert "J♡" not in panel.text + panel.alt_text
    asked_for = await club.guest.send_id(panel, "tw1:side:1:0")
    assert "J♡" not in asked_for.text + asked_for.alt_text
    assert all(post.text.count(f"<@{club.guest.id}>") <= 1 for post in game.posts)


async def test_seats_pass_one_at_a_time_and_never_to_the_other_side(world, club):
    game = await game_for_two(club)
    which = await club.guest.slash("game seat", to=club.host.actor)
    assert "one side's secrets" in (await club.guest.choose(which, "Guest 2")).text
    await club.guest.choose(await club.guest.slash("game seat", to=club.onlooker.actor), "Guest 2")
    await club.onlooker.tap(game.table, "Take the seat")
    assert holders(world) == ["Host", "Guest", "Onlooker"]
    await club.host.choose(await club.host.slash("game seat"), "Offer it")
    assert "one side's secrets" in (await club.guest.tap(game.table, "Take the seat")).text
    await club.host.choose(await club.host.slash("game seat"), "Withdraw")
    await club.guest.choose(await club.guest.slash("game seat"), "Offer it")
    assert "one side's secrets" in (await club.host.tap(game.table, "Take the seat")).text
    await club.onlooker.tap(game.table, "Take the seat")
    assert holders(world) == ["Host", "Onlooker", "Onlooker"]
    log = (await club.host.slash("game export")).files["game-1-log.txt"].decode()
    assert "Onlooker" not in log.partition("The seat passes")[0]


async def test_one_who_runs_every_side_passes_all_on_together(world, club):
    game = await begin(club, "archenemy new", [club.host], ["One person runs both"])
    await club.host.slash("game seat", to=club.guest.actor)
    await club.guest.tap(game.table, "Take the seat")
    assert holders(world) == ["Guest"] * 3


async def test_one_yes_answers_for_every_seat(world, club):
    game = await game_for_two(club)
    await club.host.tap(await club.host.slash("game abort"), "Abort")
    await club.guest.tap(game.posts[-1], "Agree")
    assert world.game()["status"] == "aborted"


async def test_a_concession_gives_up_every_seat_and_counts_once(club):
    game = await game_for_two(club)
    await club.guest.tap(await club.guest.slash("game concede"), "Concede")
    assert "**Host** wins" in game.table.text
    assert game.table.pinged == {club.host.id}
    assert "0–0–1" in (await club.guest.slash("stats", player=club.guest.actor)).text


async def test_an_erased_players_seats_are_all_offered(world, club):
    people = [club.host, club.guest, club.onlooker]
    game = await begin_archenemy(club, "kontrakt-alchemika", people)
    await club.onlooker.slash("game seat", to=club.guest.actor)
    await club.guest.tap(game.table, "Take the seat")
    await steps(club.guest, await club.guest.slash("privacy"), "Delete my data", "Delete it all")
    assert game.table.text.count("Anybody may take over") == 2


async def test_by_post_the_panel_follows_the_seat_that_is_awaited(world, club):
    game = await game_for_two(club, "By post, on", "We decide")
    await steps(club.host, await game.panel(club.host), "Place the rest")
    panel = await game.panel(club.guest)
    assert "**Guest 1**" in panel.text
    await steps(club.guest, panel, "Place the rest")
    assert "**Guest 2**" in panel.text
    await steps(club.guest, panel, "Place the rest")
    assert world.state()["now"]["stage"] == "play"
