"""Playing by post as people do: typing, tapping, being pinged, and looking at the board."""

from io import BytesIO

import pytest
from PIL import Image

from content.ad1666 import map_file
from content.ad1666.shipped import shipped_ad1666
from tests.support.photos import add_photo, picture
from tests.support.playing import begin, begin_scenario, lobby_settings, steps
from tests.support.playing_by_post import tavern, to_square
from tools.messages import ROOT


async def test_a_whole_activation_is_one_post_and_one_ping(club):
    game, red, blue = await tavern(club)
    before = len(game.posts)
    panel = await red.slash(
        "move", game.channel, figure="pórtos", to="h 11", say="*Psst*, @everyone"
    )
    assert (panel.private, "Activating" in panel.text) == (True, True)
    await to_square(red, panel, "I11")
    await red.type_into(panel, "Narrate", "He waits.")
    assert len(game.posts) == before
    await red.tap(panel, "End activation")
    (post,) = game.posts[before:]
    assert post.pinged == {blue.id}
    for told in (
        "E11 → **I11**",
        "> \\*Psst\\*, @\u200beveryone",
        "> He waits.",
    ):
        assert told in post.text


@pytest.mark.parametrize(
    ("figure", "to", "cause"),
    [
        ("Porthos", "G6", "G6 is taken, by Boss"),
        ("Porthos", "C3", "Nobody can stand on C3"),
        ("Porthos", "Z40", "no square Z40"),
        ("Porthos", "there", "“there” is not a square"),
        ("Musketeer", "A5", "could be any of these"),
        ("Boss", "A5", "not yours to activate"),
        ("Gandalf", "A5", "nothing called “Gandalf”"),
    ],
)
async def test_a_typed_move_is_refused_with_its_cause_and_keeps_the_narration(
    world, club, figure, to, cause
):
    game, red, _ = await tavern(club)
    moves = world.game()["moves"]
    panel = await red.slash("move", game.channel, figure=figure, to=to, say="My fine line")
    assert (cause in panel.text, "My fine line" in panel.text) == (True, True)
    assert world.game()["moves"] == moves


async def test_move_finds_the_game_from_anywhere_and_suggests_figures(club):
    assert "no game by post" in (await club.host.slash("move", figure="x", to="A1")).text
    _, red, _ = await tavern(club)
    first = (await red.suggestions("move", "figure", "atos"))[0]
    assert "Athos" in first["name"]
    assert "Activating" in (await red.slash("move", figure=first["value"], to="A5")).text
    assert "no game by post" in (await club.onlooker.slash("move", figure="x", to="A1")).text
    await tavern(club)
    assert "several games" in (await red.slash("move", figure="Athos", to="A6")).text


async def test_a_hand_and_orders_show_to_nobody_else(world, club):
    game, red, blue = await tavern(club)
    panel = await game.panel(blue)
    hand = panel.text.partition("Your hand: **")[2].partition("**")[0].split(", ")
    assert len(hand) == 2

    async def seen_by_others():
        screens = [await each.slash("board", game.channel) for each in (red, club.onlooker)]
        return [(screen.text, screen.alt_text, screen.files) for screen in screens], len(game.posts)

    before = await seen_by_others()
    await steps(blue, panel, "Standing orders", "Queue a move", "Boss")
    await to_square(blue, panel, "G5")
    world.rig(lambda state: state["secrets"]["private"]["1"].update(hand=["2-clubs", "3-clubs"]))
    assert await seen_by_others() == before
    assert "Boss → G5" in (await blue.slash("board", game.channel)).text
    log = await club.onlooker.slash("game log", game.channel)
    assert not any(card in log.text for card in hand)


async def test_the_board_measures_and_gives_close_ups(club):
    game, red, _ = await tavern(club)
    seen = await red.slash("board", game.channel, figure="F10", to="Boss")
    assert "F10 → G6 · distance 4 · 4 MP" in seen.text
    near = await club.onlooker.choose(
        await club.onlooker.tap(game.table, "Other pages"), "🔍 🔷 Boss"
    )
    assert "G6 · letter" in near.text
    legend = await red.choose(game.table, "The map's legend", menu="More")
    assert ("table: D6:E6" in legend.text, list(legend.files)) == (True, ["legend.png"])


async def test_a_question_pings_and_the_activation_resumes(club):
    game, red, blue = await tavern(club)
    panel = await steps(red, await game.panel(red), "Porthos")
    await red.type_into(panel, "Ask the other", "Can he see me?")
    assert (game.table.pinged, "Can he see me?" in game.table.text) == ({blue.id}, True)
    await blue.type_into(await game.panel(blue), "Answer", "No.")
    assert game.table.pinged == {red.id}
    assert "End activation" in (await game.panel(red)).offered


async def test_a_correction_needs_a_note_and_survives_a_restart(world, club):
    game, _, blue = await tavern(club)
    panel = await steps(
        blue, await game.panel(blue), "Correct the board", "A figure's square", "Fence"
    )
    await to_square(blue, panel, "F6")
    await world.restart()
    await blue.type_into(panel, "Type it", "I mistapped")
    assert "Fence" in panel.text
    await blue.tap(panel, "Confirm")
    assert "**Guest** corrects the board: “I mistapped”" in game.table.text
    assert "Fence (F6)" in game.table.alt_text


async def test_a_move_is_undone_freely_but_not_past_a_shown_card(world, club):
    game, red, _ = await tavern(club)
    panel = await red.slash("move", game.channel, figure="Porthos", to="A9")
    await red.tap(panel, "Undo")
    assert "A9" not in world.state()["now"]["post"]["at"].values()
    await steps(red, panel, "Porthos", "Test or attack", "Agility", "Porthos", "The top card")
    assert "Undo" not in panel.labels


async def test_a_test_shows_the_card_text_that_an_owner_entered(club):
    pack = ("ours.csv", b'Name,Card text\nBoss,"Fencing 2, *rapier*"')
    await club.owner.tap(await club.owner.slash("pack import", file=pack), "Apply")
    game, red, blue = await tavern(club)
    await steps(
        red, await game.panel(red), "Porthos", "Test or attack", "Melee", "Boss", "The top card"
    )
    panel = await steps(blue, await game.panel(blue), "The top card", "Do not reinforce")
    assert "Boss: Fencing 2, \\*rapier\\*" in game.table.text
    assert "Waiting" in panel.text


async def test_a_game_is_played_over_a_photo_and_keeps_it_once_removed(club):
    saved = await add_photo(club.owner, columns=9, rows=6, name="Ours")
    assert (saved.private, list(saved.files)) == (True, ["board.jpg"])
    settings = ["By post, on", "Map: Ours"]
    game, red, blue = await begin_scenario(club, "dorwac-malego", "Athos", "Boss", settings)
    listed = await club.owner.choose(await club.owner.slash("map list"), "Ours", menu="Remove")
    assert "no maps of its own" in (await club.owner.tap(listed, "Remove")).text
    for person, name, square in ((red, "Athos", "A1"), (blue, "Boss", "I6")):
        await to_square(person, await steps(person, await game.panel(person), name), square)
    assert list(game.table.files) == ["board.jpg"]
    assert {"Search", "Exit or flight"} <= set((await game.panel(red)).labels)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (lambda: picture((5000, 4000), "PNG"), "16 for a PNG"),
        (lambda: picture((20000, 20000), "PNG"), "millions of pixels"),
        (lambda: picture((2300, 2300), "WEBP", method=0), "5 for a WebP"),
        (lambda: picture((4000, 4000), progressive=True), "13 for a progressive JPEG"),
        (lambda: picture((20001, 1), "PNG"), "20000 pixels along a side"),
        (lambda: ("big.jpg", bytes(10 * 1024 * 1024 + 1)), "limit of 10240 KiB"),
        (lambda: ("cut.jpg", picture()[1][:700]), "cannot read that picture"),
        (lambda: ("notes.txt", b"hello"), "cannot read that picture"),
    ],
)
async def test_a_bad_photo_is_refused(world, club, file, cause):
    assert cause in (await club.owner.slash("map photo", file=file(), columns=9, rows=6)).text
    assert world.sql("SELECT * FROM maps") == []


async def test_a_part_of_a_scenarios_name_saves_no_photo(world, club):
    told = await club.owner.slash("map photo", file=picture(), columns=9, rows=6, scenario="tavern")
    assert "Choose from" in told.text
    assert world.sql("SELECT * FROM maps") == []


async def test_the_fullest_lobby_loses_no_control(club):
    await add_photo(club.owner, columns=9, rows=6, name="Ours")
    lobby = await club.host.slash("scenario new", scenario="krew-na-ulicach", play="post")
    own = await lobby_settings(club.host, lobby, "Time for a turn", "Map: Ours")
    assert "Cancel the game" in own.options("More")


async def test_a_photo_is_turned_upright_and_loses_its_notes(world, club):
    notes = Image.Exif()
    notes[0x0112], notes[0x010F] = 6, "A camera"
    await add_photo(club.owner, picture(exif=notes), columns=6, rows=9)
    ((stored,),) = world.sql("SELECT photo FROM maps")
    assert (Image.open(BytesIO(stored)).size, b"A camera" in stored) == ((600, 900), False)


async def test_an_exported_map_is_edited_uploaded_and_played_on_in_its_server_alone(world, club):
    exported = await club.guest.slash("map export", scenario="tavern")
    text = exported.files["morderstwo-w-tawernie.yaml"].decode()
    file = (
        "m.yaml",
        text.replace("The tavern", "Our inn").replace("bearer: G6", "bearer: H6").encode(),
    )
    assert "Only an organiser" in (await club.guest.slash("map upload", file=file)).text
    for _ in range(2):
        assert "**Our inn** is saved" in (await club.owner.slash("map upload", file=file)).text
    assert len((await club.guest.slash("map list")).options("Remove")) == 1
    game, _, _ = await tavern(club, ["Map: Our inn"])
    assert "Boss (H6, letter)" in game.table.alt_text
    other = world.server("Other")
    lobby = await other.host.slash("scenario new", play="post")
    assert "Our inn" not in str((await lobby_settings(other.host, lobby)).stored.components)
    await other.owner.send_id(lobby, "tw1:map:remove:own-2")
    assert "Our inn" in (await club.guest.slash("map list")).text


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Y : :", "Y ? :", "Row 2, column 4, grid: A square belongs here, and “?” is none"),
        ("bearer: G6", "bearer: G66", "bearer: This board has no square G66"),
        ("bearer: G6", "baerer: G6", "no mark “baerer”"),
        ("table:", "tabel:", "“tabel” is not allowed here"),
        ("F10s", "F10", "“F10” is not an edge"),
        ("- morderstwo-w-tawernie", "- tavern", "nothing called “tavern”"),
        ("marks:", "grid: x\nmarks:", "“grid” is given twice"),
    ],
)
async def test_a_bad_map_is_refused_with_its_cause(club, old, new, cause):
    text = map_file.write(shipped_ad1666().map["morderstwo-w-tawernie"]).replace(old, new, 1)
    reply = await club.owner.slash("map upload", file=("m.yaml", text.encode()))
    assert (reply.private, cause.lower() in reply.text.lower()) == (True, True), reply.text


async def test_the_lobby_takes_its_counts_from_the_map(club):
    lobby = await club.host.slash("scenario new", scenario="rabunek", play="post")
    changes = (await lobby_settings(club.host, lobby)).options("Other settings")
    assert not any(
        "Documents" in each or "real event" in each or "paper" in each for each in changes
    )
    assert "Documents on the map: 5" in (await lobby_settings(club.guest, lobby)).text


async def test_a_draft_for_play_by_post_goes_on_to_a_board(club):
    game = await begin(club, "draft new", settings=["By post, quick", "The host is red"])
    for faction in ("King's", "Viennese"):
        await steps(game.mover, await game.panel(), faction)
    for person in game.people:
        await steps(person, await person.slash("band build"), "Suggest", "Lock")
    assert list(game.table.files) == ["board.png"]


async def test_the_map_in_the_manual_is_accepted(club):
    manual = (ROOT / "docs/maps.md").read_text(encoding="utf-8")
    file = "m.yaml", manual.partition("```yaml")[2].partition("```")[0].encode()
    assert "is saved" in (await club.owner.slash("map upload", file=file)).text


async def test_the_other_side_hears_of_what_is_done_out_of_turn_and_of_an_undone_hand_off(club):
    game, red, blue = await tavern(club)
    waiting = await game.panel(blue)
    await blue.type_into(waiting, "Ask the other", "Still there?")
    assert game.table.pinged == {red.id}
    panel = await red.type_into(await game.panel(red), "Answer", "Yes")
    assert (game.table.pinged, "answers: “Yes”" in game.table.text) == ({blue.id}, True)
    await steps(red, panel, "Porthos", "End activation", "Undo")
    assert blue.id in game.table.pinged
    assert "Queue a move" in (await blue.tap(waiting, "Standing orders")).options()


async def test_questions_and_requests_made_again_and_again_ping_three_times_an_hour(world, club):
    game, red, blue = await tavern(club)

    async def question():
        await red.type_into(await game.panel(red), "Ask the other", "Well?")
        pinged = game.table.pinged
        await steps(red, await game.panel(red), "Close the question")
        return pinged

    async def request():
        await red.tap(await red.slash("game abort", game.channel), "Abort")
        pinged = (asked := game.posts[-1]).pinged
        await blue.tap(asked, asked.labels[1])
        return pinged

    for repeated in (question, request):
        assert [await repeated() for _ in range(4)] == [{blue.id}] * 3 + [set()]
    await world.wait(1)
    assert await question() == {blue.id}


async def test_whoever_is_left_alone_has_a_button_to_run_out_the_clock(club):
    game, red, _ = await tavern(club)
    panel = await game.panel(red)
    for figure in ("Boss", "Fence", "Henchman", "Henchman"):
        assert "Run out the clock" not in panel.offered
        await steps(red, panel, "Death", figure, "Porthos")
    assert "Run out the clock" in panel.labels
    await red.tap(panel, "Run out the clock")
    assert panel.text.endswith("Run out the clock")
    await steps(red, panel, "Confirm", "Count the score")
    assert f"**{red.name}** wins!" in game.table.text
