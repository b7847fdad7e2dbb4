"""/play, and hiding a game."""

import discord

from tests.support.budget import Budget
from tests.support.playing import begin, choose_anywhere, lobby_settings
from tests.support.world import BUTTON


async def hide_all_but(club, title):
    await club.owner.choose(await club.owner.slash("settings"), title, menu="Games")


async def test_help_leads_to_play_which_opens_every_kind_of_lobby(world, club):
    for way in ("with friends", "at a table", "by post", "Archenemy", "a draft"):
        play = await club.host.tap(await club.host.slash("help"), "Play")
        label = next((each for each in play.labels if way in each), way)
        lobby = await choose_anywhere(club.host, play, label)
        assert (play.private, lobby.private, "Join" in lobby.labels) == (True, False, True)
    kinds = [kind for (kind,) in world.sql("SELECT kind FROM games")]
    assert kinds == ["imperium", "scenario", "scenario", "archenemy", "draft"]


async def test_the_game_that_waits_for_you_is_the_first_button(club):
    await club.onlooker.slash("draft new")
    duel = await begin(club)
    mover, waiter = duel.mover, duel.waiter
    play = await mover.slash("play")
    assert play.labels[0] == "Go on with Imperium #2"
    assert (await mover.press(play, play.parts(BUTTON)[0])).button("End turn")
    play = await waiter.slash("play")
    assert "No game is waiting for you" in play.text
    assert list(play.options("My games")) == ["Imperium #2"]
    await mover.tap(await mover.slash("game abort"), "Abort")
    assert "Agree" in (await waiter.tap(await waiter.slash("play"), "Go on")).labels


async def test_a_table_is_joined_from_another_channel(world, club):
    lobby = await club.host.slash("imperium new")
    play = await club.guest.slash("play", club.guild.create_text_channel("chat"))
    await club.guest.choose(play, "Imperium #1 · Host", menu="Join")
    assert world.game()["status"] == "lobby"
    await club.guest.tap(play, "Join")
    assert ("has begun" in lobby.text, f"<#{club.channel.id}>" in play.text) == (True, True)
    assert len(club.channel.threads) == 1


async def test_only_what_the_caller_may_see_and_join_is_shown(club):
    closed = discord.PermissionOverwrite(view_channel=False)
    den = club.guild.create_text_channel("den", overwrites={club.onlooker.actor: closed})
    await club.host.slash("imperium new", den)
    await club.host.slash("campaign new", den, name="Plot")
    lobby = await club.host.slash("imperium new", players=3)
    await club.onlooker.tap(lobby, "Join")
    await lobby_settings(club.host, lobby, "Remove: Onlooker", "Yes")
    shown = str((await club.onlooker.slash("play")).stored.components)
    assert not any(secret in shown for secret in ("#1", "#2", "Plot"))
    play = await club.guest.slash("play")
    assert (len(play.options("Join")), "Campaign: Plot" in play.options("More")) == (2, True)


async def test_a_campaign_is_started_and_found_again(club):
    play = await club.host.slash("play")
    menu, value = play.menu("More"), play.options("More")["A new campaign or league"]
    asked = await club.host.actor.select(play.handle, [value], custom_id=menu["custom_id"])
    await club.host.actor.submit_modal(asked, {"text": "Winter"})
    assert "Winter" in club.posts()[-1].text
    assert "Winter" in (await club.host.tap(await club.host.slash("play"), "Campaign: W")).text


async def test_a_band_is_started(world, club):
    assert (await club.host.choose(await club.host.slash("play"), "A new band")).private
    assert world.sql("SELECT count(*) FROM saved_bands") == [(1,)]


async def test_a_seat_on_offer_is_open_to_join(club):
    await begin(club)
    await club.host.send_id(await club.host.slash("help"), "tw1:seat:1:offer=0")
    play = await club.onlooker.slash("play")
    await club.onlooker.choose(play, "Imperium #1", menu="Join")
    assert any(label.startswith("Take") for label in play.labels), play.labels


async def test_a_hidden_game_is_offered_nowhere_but_can_be_finished(club):
    duel, old = await begin(club), await club.host.slash("play")
    await club.owner.slash("imperium new")
    await hide_all_but(club, "Anno")
    person = club.onlooker
    for command in ("play", "help", "rules", "stats"):
        assert "Imperium" not in str((await person.slash(command)).stored.components), command
    assert "Tank" not in str(await person.suggestions("card", "name", "tank"))
    for command in ("imperium new", "imperium card"):
        assert "has hidden Imperium" in (await person.slash(command)).text
    assert "has hidden Imperium" in (await club.host.tap(old, "Imperium against")).text
    await duel.end_turn()
    assert "Go on with Imperium #1" in (await duel.mover.slash("play")).labels
    await hide_all_but(club, "Imperium")
    for command in ("campaign new", "map list", "band new"):
        assert "has hidden Anno Domini 1666" in (await person.slash(command)).text
    assert "hidden" not in (await person.slash("board")).text
    forged = await club.owner.send_id(await club.owner.slash("settings"), "tw1:setting:games")
    assert "do not recognise" in forged.text


async def test_the_front_door_keeps_to_the_budget_in_polish(club):
    await club.owner.slash("settings", language="pl")
    host, guest, budget = club.host.speaks("pl"), club.guest.speaks("pl"), Budget()
    await host.slash("campaign new")
    await begin(club)
    for command, options in (
        ("imperium new", {}),
        ("imperium new", {"mode": "coop"}),
        ("draft new", {}),
        ("scenario new", {"scenario": "zasadzka"}),
        ("scenario new", {"scenario": "krew-na-ulicach", "play": "post"}),
        ("archenemy new", {}),
    ):
        lobby = budget.add(await host.slash(command, **options))
        for person in (host, guest):
            budget.add(await lobby_settings(person, lobby))
    for command in ("play", "help"):
        for person in (host, guest):
            budget.add(await person.slash(command))
    budget.check()
