"""A finished game's battle report."""

import random
from io import BytesIO

import pytest
from PIL import Image, ImageSequence

from render.animation import Frame, gif
from render.battle_report import turning_points
from render.png import encoded_png
from tests.support.playing import begin, steps
from tests.support.playing_by_post import tavern

pytestmark = pytest.mark.painted


async def concede(person):
    await person.tap(await person.slash("game concede"), "Concede")


async def fought_duel(club):
    duel = await begin(club)
    await duel.end_turn()
    club.world.rig(lambda state: state["players"][0].update(life=7))
    await duel.end_turn()
    await concede(club.host)
    return duel


def reports(club, channel=None):
    return [post for post in club.posts(channel) if "Battle report" in post.text]


async def test_a_report_is_posted_once_and_only_in_the_games_channel(world, club):
    duel = await fought_duel(club)
    assert "not playing" in (await club.onlooker.tap(duel.table, "Post a battle")).text
    elsewhere = club.guild.create_text_channel("everybody")
    shown = await club.host.slash("game show", elsewhere, game="1")
    assert (await club.host.tap(shown, "Post a battle")).private
    assert "one battle report" in (await club.guest.tap(duel.table, "Post a battle")).text
    await world.restart()
    (report,) = reports(club)
    assert not reports(club, elsewhere) + reports(club, duel.channel)
    assert not report.pinged
    assert "**Guest** wins" in report.text
    assert "**7**\u00a0Host" in report.text
    assert "Turning points" in report.text
    assert Image.open(BytesIO(report.files["replay.gif"])).n_frames == 3
    assert "Post a battle report" not in (await club.host.slash("game show", game="1")).labels
    assert (await club.onlooker.tap(report, "Step back")).private


async def test_a_game_that_was_never_fought_has_no_report(club):
    duel = await begin(club)
    assert "been fought" in (await club.host.send_id(duel.table, "tw1:report:1")).text
    await concede(club.host)
    assert "Post a battle report" not in duel.table.labels
    assert "been fought" in (await club.host.send_id(duel.table, "tw1:report:1")).text


async def test_a_report_quotes_the_narration_that_was_not_taken_back(world, club):
    game, red, _ = await tavern(club)
    await red.slash("move", game.channel, figure="portos", to="h11", say="A false start")
    await red.slash("game undo")
    await red.slash("move", game.channel, figure="portos", to="h11", say="*Psst*, @everyone")
    world.rig(lambda state: state["now"].update(turn=2))
    await concede(red)
    await red.tap(game.table, "Post a battle")
    (report,) = reports(club)
    assert "\\*Psst\\*" in report.text
    assert ("false start" in report.text, report.pinged) == (False, set())


async def narrated(club):
    """An ended game by post, whose one turning point has a line of red's in it."""
    game, red, blue = await tavern(club)
    panel = await red.slash("move", game.channel, figure="portos", to="h11", say="Mind the soup")
    await steps(red, panel, "Death", "Boss", "Porthos")
    club.world.rig(lambda state: state["now"].update(turn=2))
    await concede(blue)
    return game, red, blue


async def test_a_report_that_the_servers_filter_blocks_is_sent_without_narration(world, club):
    game, red, _ = await narrated(club)
    path = f"/channels/{club.channel.id}/messages"
    world.env.inject_error("POST", path, status=400, code=200000, times=1)
    await red.tap(game.table, "Post a battle")
    (report,) = reports(club)
    assert ("Turning points" in report.text, "soup" in report.text) == (True, False)


async def test_a_report_does_not_quote_somebody_who_has_erased_their_words(club):
    game, red, blue = await narrated(club)
    await steps(red, await red.slash("privacy"), "Delete my data", "Delete it all")
    await blue.tap(game.table, "Post a battle")
    (report,) = reports(club)
    assert "players' words" not in report.text


async def test_a_report_goes_to_the_thread_if_the_channel_refuses_it(world, club):
    duel = await fought_duel(club)
    path = f"/channels/{club.channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50013, times=None)
    await club.host.tap(duel.table, "Post a battle")
    assert (len(reports(club)), len(reports(club, duel.channel))) == (0, 1)


async def test_a_report_that_never_arrives_can_be_asked_for_again(world, club):
    duel = await fought_duel(club)
    world.env.inject_error("POST", "/channels/*", status=500, times=5)
    await club.host.tap(duel.table, "Post a battle")
    for _ in range(5):
        await world.wait(0.05)
    assert (reports(club), world.sql("SELECT * FROM outbox")) == ([], [])
    await club.host.tap(duel.table, "Post a battle")
    assert len(reports(club)) == 1


def test_turning_points_are_the_largest_swings_and_the_changes_of_lead():
    lives = [(20, 20), (20, 19), (20, 14), (16, 14), (13, 14), (13, 14), (13, 7), (12, 7)]
    # The weights are 1, 5, 4, twice 3, none, twice 7 and 1.
    assert turning_points(lives) == [2, 4, 6]
    assert turning_points([(0, 0), (0, 0)]) == turning_points([(), ()]) == []
    assert turning_points(lives, after_gaps={6}) == [2, 3, 4]


def test_an_animation_sheds_frames_to_fit_and_keeps_its_last():
    rng = random.Random(1)
    noise = [Image.frombytes("L", (40, 40 + n), rng.randbytes(40 * (40 + n))) for n in range(8)]
    frames = [Frame([encoded_png(each)], 100 * (n + 1)) for n, each in enumerate(noise)]
    whole = gif(frames, "black", 10**6)
    fitted = gif(frames, "black", len(whole) // 3)
    assert len(fitted) <= len(whole) // 3
    with Image.open(BytesIO(fitted)) as animation:
        animation.seek(animation.n_frames - 1)
        assert (animation.n_frames, animation.info["duration"]) == (2, 800)


def test_an_animation_plays_its_frames_exactly_and_for_ever():
    pictures = [Image.new("RGB", (40, 40), "white") for _ in range(4)]
    for place, colour in enumerate(("red", "blue", "black")):
        pictures[place].paste(colour, (10 * place, 0, 10 * place + 16, 20))
    frames = [Frame([encoded_png(each)], 100) for each in pictures]
    with Image.open(BytesIO(gif(frames, "white", 10**6))) as animation:
        assert animation.info["loop"] == 0
        played = [each.convert("RGB").tobytes() for each in ImageSequence.Iterator(animation)]
    assert played == [each.tobytes() for each in pictures]
