"""The computer in Anno Domini 1666's lobbies and seats."""

import re

import pytest

from bot.jobs import workers
from bot.jobs.computers import Computers
from tests.support.against_computer import (
    follow_suggestion,
    leave_a_step,
    leave_it_to_the_second,
    newest_game,
    quick_game,
)
from tests.support.photos import add_photo
from tests.support.playing import begin, choose_anywhere, lobby_settings, steps


def seats(world, game=1):
    """Each seat's holder, or its computer's level."""
    rows = world.sql(
        """SELECT coalesce(computer, name) FROM seats LEFT JOIN members ON members.id = member_id
        WHERE game_id = ? ORDER BY number""",
        game,
    )
    return [name for (name,) in rows]


async def test_play_the_computer_moves_a_table_game_to_post_and_says_so(world, club):
    lobby = await club.host.slash("scenario new", scenario="zasadzka")
    assert "At a real table" in lobby.text
    await club.host.tap(lobby, "Play the computer")
    assert "By post, on a shared board" in lobby.text
    assert "I decide the fights" in lobby.text
    assert "not rated" in lobby.text
    assert seats(world) == ["Host", "normal"]


async def test_two_taps_from_play_begin_a_scenario(world, club):
    screen = await club.host.slash("play")
    screen = await club.host.tap(screen, "Anno Domini 1666 against the computer")
    panel = await club.host.choose(screen, "The Ambush", menu="Choose a scenario")
    assert seats(world) == ["Host", "normal"]
    assert panel.private
    await club.host.choose(panel, next(iter(panel.options("Choose"))))
    assert world.state()["now"]["stage"] == "play"


async def test_the_easy_archenemy_and_a_teammate_join_one_person(world, club):
    screen = await club.host.slash("play")
    screen = await club.host.tap(screen, "Anno Domini 1666 against the computer")
    screen = await club.host.tap(screen, "Make it easier")
    await club.host.choose(screen, next(iter(screen.options("Or fight"))), menu="Or fight")
    assert seats(world) == ["Host", "easy", "easy"]
    assert world.state()["lineup"]["archenemy"] == 2


async def test_a_lone_player_leads_the_team_into_turn_one_with_no_tips_on_waiting(world, club):
    screen = await club.host.tap(await club.host.slash("play"), "Anno Domini 1666 against")
    panel = await club.host.choose(screen, "The Kidnapping", menu="Or fight")
    assert world.state()["lineup"]["leader"] == 0
    assert "The Team plans" not in panel.text
    await club.host.choose(panel, next(iter(panel.options("Choose your faction"))))
    assert (world.state()["now"]["stage"], world.state()["now"]["turn"]) == ("play", 1)
    for _ in range(4):
        tips = await club.host.send_id(panel, "tw1:tips:1")
        assert not re.search("The Team plans|days of waiting", tips.text)
        await follow_suggestion(club.host, panel := await newest_game(club).panel(club.host))


@pytest.mark.parametrize(("settings", "is_told"), [(["1 computer"], False), ([], True)])
async def test_only_those_who_wait_for_a_person_are_told_to_plan_ahead(
    world, club, settings, is_told
):
    people = [club.host] if settings else [club.host, club.guest]
    settings = ["The host is red", "Random deal", *settings]
    game = await begin(club, "scenario new", people, settings, scenario="zasadzka", play="post")
    while not world.state().get("now"):
        seat = world.sql("SELECT min(number) FROM seats WHERE awaited")[0][0]
        await leave_a_step(people[seat], await game.panel(people[seat]))
    panel = await game.panel(club.host)
    assert ("without waiting for you" in panel.text) == is_told


@pytest.mark.parametrize(
    ("settings", "held", "archenemy"),
    [
        (("1 computer", "One person runs the whole"), ["Host", "Host", "normal"], 2),
        (("2 computers", "The host is the Archenemy"), ["Host", "normal", "normal"], 0),
    ],
)
async def test_one_person_holds_or_fills_the_team(world, club, settings, held, archenemy):
    await begin(club, "archenemy new", [club.host], settings)
    assert (seats(world), world.state()["lineup"]["archenemy"]) == (held, archenemy)


async def test_friends_fill_up_and_face_the_computer(world, club):
    lobby = await club.host.slash("archenemy new", team=3)
    await club.guest.tap(lobby, "Join")
    await club.host.tap(lobby, "Fill up with computers")
    assert seats(world) == ["Host", "Guest", "normal", "normal"]
    assert world.state()["lineup"]["archenemy"] == 3
    assert "The computer is the Archenemy" in lobby.text


async def test_a_photo_is_refused_with_the_reason(world, club):
    await add_photo(club.owner, columns=9, rows=6, name="Ours")
    lobby = await club.host.slash("scenario new", scenario="zasadzka", play="post")
    settings = await lobby_settings(club.host, lobby, "Map: Ours")
    assert "cannot play over a photo" in (await club.host.tap(lobby, "Play the computer")).text
    await choose_anywhere(club.host, settings, "1 computer")
    assert world.game()["status"] == "lobby"
    assert "Players: 1 of 2" in lobby.text


async def test_a_draft_against_the_computer_goes_on_to_its_scenario(world, club):
    lobby = await club.host.slash("draft new", scenario="zasadzka")
    await club.host.tap(lobby, "Play the computer")
    game = newest_game(club)
    panel = await game.panel(club.host)
    while not game.is_over:
        await follow_suggestion(club.host, panel)
    await club.host.tap(game.table, "Build my band")
    assert seats(world, 2) == ["Host", "normal"]
    assert world.state(2)["locked"] == [False, True]


async def test_its_moves_resume_after_a_restart_in_a_real_worker(world, club, monkeypatch):
    game = await begin(club, "draft new", [club.host], ("The host is red", "1 computer"))
    monkeypatch.setattr("bot.jobs.thinking.run_in_worker", workers.run_in_worker)
    # This starts the worker, for which the simulator would not wait during a restart.
    await club.host.tap(await game.panel(), "Suggest a move")

    async def stopped(*arguments):
        return False

    with monkeypatch.context() as patch:
        patch.setattr(Computers, "_move", stopped)
        await world.restart()
        await club.host.choose(await game.panel(), "King's")
    assert world.game()["moves"] == 1
    await world.restart()
    assert world.state()["draft"]["drafters"][1]["faction"]


async def test_the_panel_goes_straight_on_and_the_table_is_edited(club):
    game = await quick_game(club)
    panel, posts = await game.panel(), len(game.posts)
    for _ in range(8):
        await follow_suggestion(club.host, panel)
        assert "Waiting for" not in panel.text
    assert len(game.posts) == posts
    assert "Ask the other side" not in panel.offered


async def test_an_undo_takes_back_its_picks_but_never_a_card(world, club):
    game = await begin(club, "draft new", [club.host], ("The host is red", "1 computer"))
    panel = await club.host.choose(await game.panel(), "King's")
    while "Pick" not in str([menu["placeholder"] for menu in panel.parts(3)]):
        await follow_suggestion(club.host, panel)
    before = world.state()["draft"]["table"]
    await follow_suggestion(club.host, panel)
    assert len(world.state()["draft"]["table"]) == len(before) - 2
    await club.host.tap(panel, "Take back my last move")
    assert world.state()["draft"]["table"] == before
    assert "cannot be taken back" in (await club.host.slash("game undo")).text


async def test_the_cards_of_the_initiative_cannot_be_undone(world, club):
    game = await quick_game(club)
    panel = await game.panel()
    while world.state()["now"]["initiative"] is None:
        await follow_suggestion(club.host, panel)
    moves = world.game()["moves"]
    assert not [each for each in panel.offered if each.startswith(("Undo", "Take back"))]
    assert "cannot be taken back" in (await club.host.slash("game undo")).text
    assert world.game()["moves"] == moves


async def test_it_takes_over_a_seat_only_where_the_bot_decides(world, club):
    game = await quick_game(club, [club.host, club.guest])
    await steps(club.guest, await club.guest.slash("game seat"), "Give it to the computer")
    assert seats(world) == ["Host", "normal"]
    panel = await game.panel(club.host)
    await club.host.type_into(panel, "Ask the other side", "Are you there?")
    assert world.state()["now"]["post"]["query"] is None
    await club.host.tap(await club.host.slash("game concede"), "Concede")
    await begin(club, "scenario new")
    assert "computer" not in str((await club.guest.slash("game seat")).options())


async def test_it_takes_a_late_seat_and_gives_it_back(world, club):
    pace = ["Time for a turn: 24", "If late: the computer"]
    game = await quick_game(club, [club.host, club.guest], pace)
    late, moves = game.mover, world.game()["moves"]
    await world.wait(24)
    assert "normal" in seats(world)
    assert late.name not in seats(world)
    assert world.game()["moves"] > moves + 1
    await late.choose(await late.slash("game seat", game.channel), "Take it")
    assert seats(world) == ["Host", "Guest"]


async def test_four_friends_face_it_as_the_archenemy(world, club):
    friends = [club.host, club.guest, club.onlooker, club.owner]
    lobby = await club.host.slash("archenemy new", team=4)
    for friend in friends[1:]:
        await friend.tap(lobby, "Join")
    await club.host.press(lobby, next(b for b in lobby.parts(2) if "computer" in b["label"]))
    assert seats(world) == [*(each.name for each in friends), "normal"]
    assert world.state()["lineup"]["archenemy"] == 4


async def test_seeing_its_band_cannot_be_undone(world, club):
    game = await begin(club, "scenario new", [club.host], ("Random deal", "1 computer"))
    panel = await game.panel(club.host)
    await follow_suggestion(club.host, panel)
    await steps(club.host, panel, "Suggest", "Lock")
    moves = world.game()["moves"]
    assert world.state()["now"]["stage"] == "set_up"
    assert "cannot be taken back" in (await club.host.slash("game undo")).text
    assert world.game()["moves"] == moves


async def test_its_moves_are_told_and_left_as_arrows(world, club):
    game = await quick_game(club)
    panel, arrows = await game.panel(), []
    while not arrows:
        earlier = world.state()["now"]["post"]["trails"]
        await follow_suggestion(club.host, panel)
        trails = world.state()["now"]["post"]["trails"]
        arrows = [each for each in trails if each["figure"][0] == "b" and each not in earlier]
    start, *_, end = arrows[-1]["squares"]
    assert f"{start} → **{end}**" in panel.text


@pytest.mark.parametrize("host", ["The host is red", "The host is blue"])
async def test_the_first_turn_opens_with_the_goals_and_little_else(club, host):
    settings = (host, "1 computer")
    game = await begin(
        club, "scenario new", [club.host], settings, scenario="zasadzka", play="quick"
    )
    panel = await club.host.choose(await game.panel(), "King's")
    assert "**Goals**" in panel.text
    assert "Which hero" not in panel.text
    assert "Standing orders…" in set(panel.offered) - set(panel.labels)


@pytest.mark.soak
async def test_a_whole_game_counts_but_is_not_rated(world, club):
    game = await quick_game(club)
    await leave_it_to_the_second(game, club.host)
    assert world.game()["status"] == "finished"
    assert "Checked" in (await club.host.slash("game verify")).text
    assert "no rated games yet" in (await club.host.slash("stats")).text


@pytest.mark.soak
@pytest.mark.parametrize("settings", [("2 computers",), ("1 computer", "One person runs the")])
async def test_a_whole_game_against_the_archenemy(world, club, settings):
    game = await begin(club, "archenemy new", [club.host], settings)
    await leave_it_to_the_second(game, club.host)
    assert world.game()["status"] == "finished"


@pytest.mark.soak
@pytest.mark.parametrize("menu", ["Choose a scenario", "Or fight"])
async def test_every_scenario_on_offer_begins_and_gets_through_a_turn(world, club, menu):
    screen = await club.host.tap(await club.host.slash("play"), "Anno Domini 1666 against")
    for number, scenario in enumerate(screen.options(menu).values(), 1):
        panel = await club.host.select(screen, screen.menu(menu), [scenario])
        while not (now := world.state(number).get("now")) or now.get("turn", 0) < 2:
            await leave_a_step(club.host, panel)
        await club.host.tap(await club.host.slash("game concede"), "Concede")
        await world.wait(1)
