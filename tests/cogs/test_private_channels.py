"""A game exists only for its players, and for those who can see where it is played."""

import discord
import pytest

from tests.support.forged_ids import forged_ids
from tests.support.playing import StartedGame

UNKNOWN = "no such game"
COMMANDS = (
    *("show", "log", "undo", "concede", "abort", "verify", "export", "pace", "pause", "resume"),
    *("rematch", "watch", "seat"),
)


@pytest.fixture
async def den(world, club):
    """A channel that only the host, the guest and the bot can see."""
    insiders = (club.host.actor, club.guest.actor, world.env.bot.user)
    overwrites = dict.fromkeys(insiders, discord.PermissionOverwrite(view_channel=True))
    overwrites[club.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
    channel = club.guild.create_text_channel("den", overwrites=overwrites)
    await world.env.settle()
    return channel


async def duel_in(club, channel):
    lobby = await club.host.slash("imperium new", channel)
    await club.guest.tap(lobby, "Join")
    return StartedGame(club, [club.host, club.guest], channel.threads[0])


@pytest.mark.parametrize("stage", ["lobby", "playing", "finished"])
async def test_no_command_list_or_control_reaches_a_game_that_one_cannot_see(
    world, club, den, stage
):
    if stage == "lobby":
        await club.host.slash("imperium new", den)
    else:
        await duel_in(club, den)
    if stage == "finished":
        await club.host.tap(await club.host.slash("game concede"), "Concede")
    stored, outsider = world.sql("SELECT * FROM games"), club.onlooker
    for command in COMMANDS:
        assert UNKNOWN in (await outsider.slash(f"game {command}", game="1")).text, command
    listed = await outsider.slash("game list")
    assert ("No games yet" in listed.text, await outsider.suggestions("game show", "game", "")) == (
        True,
        [],
    )
    assert "Host" not in (await outsider.slash("stats")).text
    for control in forged_ids(1, 0, 1):
        assert "Imperium #1" not in (await outsider.send_id(listed, control)).text, control
    assert world.sql("SELECT * FROM games") == stored
    assert "#1" in (await club.guest.slash("game list")).text
    assert "#1" in (await club.owner.slash("game list")).text


async def test_a_seat_is_not_offered_to_somebody_who_cannot_see_the_game(club, den):
    await duel_in(club, den)
    assert "cannot see" in (await club.host.slash("game seat", to=club.onlooker.actor)).text


async def test_an_organisers_role_opens_no_channel(club, den):
    role = club.guild.create_role("Referees")
    await club.owner.slash("settings", organiser=role)
    await duel_in(club, den)
    assert UNKNOWN in (await club.person("Referee", [role]).slash("game log", game="1")).text


async def test_only_a_player_or_an_organiser_moves_a_lobby(world, club):
    elsewhere = club.guild.create_text_channel("elsewhere")
    lobby = await club.host.slash("imperium new")
    pointer = await club.onlooker.slash("game show", elsewhere, game="1")
    assert (pointer.private, f"<#{club.channel.id}>" in pointer.text) == (True, True)
    assert not (await club.onlooker.slash("game show")).private
    assert not (await club.host.slash("game show", elsewhere)).private
    await club.guest.tap(lobby, "Join")
    assert world.sql("SELECT channel_id FROM games") == [(elsewhere.id,)]
    assert "To move" in club.posts(elsewhere.threads[0])[0].text


async def test_nothing_shows_that_a_waiting_player_has_looked_at_their_hand(club):
    duel = await duel_in(club, club.channel)
    mover, panel = duel.mover, await duel.panel()

    async def all_that_the_mover_sees():
        screens = [await mover.slash(f"game {name}") for name in ("verify", "log", "export")]
        return [(each.text, each.files, each.parts(2, 3)) for each in screens]

    before, prompt = await all_that_the_mover_sees(), prompt_of(panel)
    await duel.waiter.tap(await duel.panel(duel.waiter), "See next hand")
    assert await all_that_the_mover_sees() == before
    assert prompt_of(await mover.choose(panel, "Nickel", menu="Buy")) == prompt + 1


def prompt_of(panel):
    return int(panel.button("End turn")["custom_id"].split(":")[4])


@pytest.mark.parametrize("is_private", [False, True])
async def test_archiving_a_thread_neither_shows_nor_hides_its_games(world, club, is_private):
    backend, kinds = world.env.backend, discord.ChannelType
    kind = kinds.private_thread if is_private else kinds.public_thread
    made = backend.create_thread(club.channel.id, "Ours", world.env.bot.user.id, type=kind.value)
    for person in (club.host, club.guest):
        backend.add_thread_member(made.id, person.id)
    await world.env.settle()
    (thread,) = club.channel.threads
    await club.guest.tap(await club.host.slash("imperium new", thread), "Join")
    await club.host.tap(await club.host.slash("game concede", thread), "Concede")
    await world.restart()
    backend.edit_channel(made.id, {}, thread_metadata={"archived": True})
    await world.env.settle()
    assert world.env.bot.get_channel(made.id) is None
    assert ("Host" in (await club.onlooker.slash("stats")).text) != is_private
    assert ("#1" in (await club.onlooker.slash("game list")).text) != is_private
