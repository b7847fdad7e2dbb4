"""A real board's photo: its preview, its corners, and walls over it."""

from io import BytesIO
from math import dist

import pytest
from PIL import Image

from render.ad1666.board.corner_pictures import dots
from tests.support.against_computer import follow_suggestion
from tests.support.photos import Camera, add_photo, as_file, picture, wrong_squares
from tests.support.playing import begin

CAMERA = Camera()
TAVERN = "morderstwo-w-tawernie"


def stored(world):
    return [photo for (photo,) in world.sql("SELECT photo FROM maps WHERE NOT is_removed")]


async def preview_of(person, file=None):
    file = file or as_file(CAMERA.image(), quality=95)
    return await person.slash("map photo", file=file, columns=9, rows=6, name="Ours")


async def place(person, screen, corner, wanted):
    """Move a corner from the widest view, always choosing the dot nearest to where it belongs."""
    await person.choose(screen, f"Corner {corner}")
    if "Zoom out" in screen.labels:
        await person.tap(screen, "Zoom out")
    at = None
    for zoom in range(4):
        number, at = min(dots(CAMERA.size, at, zoom).items(), key=lambda dot: dist(dot[1], wanted))
        await person.select(screen, screen.menu(), [str(number)])


@pytest.mark.parametrize(("orientation", "lying"), [(1, 0), (6, 90), (3, 180)])
async def test_a_slanted_photo_is_saved_straight_but_only_once_accepted(
    world, club, orientation, lying
):
    notes = Image.Exif()
    notes[0x0112] = orientation
    file = as_file(CAMERA.image().rotate(lying, expand=True), exif=notes, quality=95)
    preview = await preview_of(club.owner, file)
    assert (preview.private, list(preview.files)) == (True, ["corners.jpg", "board.jpg"])
    assert stored(world) == []
    assert "is saved" in (await club.owner.tap(preview, "Save")).text
    assert wrong_squares(*stored(world), 9, 6, within=0.2) == []


async def test_each_corner_is_placed_with_the_dots(world, club):
    screen = await club.owner.tap(await preview_of(club.owner), "Use the whole photo")
    for corner, wanted in zip(("A1", "I1", "I6", "A6"), CAMERA.corners, strict=True):
        await place(club.owner, screen, corner, wanted)
    await club.owner.tap(screen, "Save")
    assert wrong_squares(*stored(world), 9, 6, within=0.2) == []


async def test_impossible_corners_cannot_be_saved_and_can_be_mended(world, club):
    screen = await preview_of(club.owner)
    await place(club.owner, screen, "A1", (430, 330))
    assert ("bends the wrong way at A1" in screen.text, "Save" in screen.labels) == (True, False)
    saving = screen.button("Cancel")["custom_id"].replace("cancel", "save")
    assert "wrong way" in (await club.owner.send_id(screen, saving)).text
    assert stored(world) == []
    await place(club.owner, screen, "A1", CAMERA.corners[0])
    assert "Save" in screen.labels


async def test_a_miscount_is_mended_and_a_board_is_turned(world, club):
    screen = await club.owner.slash("map photo", file=as_file(CAMERA.image()), columns=8, rows=8)
    for typed in ("9", "99 x 6", "9.5 6"):
        assert "from 4 to 26" in (await club.owner.type_into(screen, "Columns", typed)).text
    await club.owner.type_into(screen, "Columns", "6x9")
    await club.owner.tap(await club.owner.tap(screen, "Turn it"), "Save")
    turned_back = Image.open(BytesIO(*stored(world))).rotate(90, expand=True)
    assert wrong_squares(as_file(turned_back, quality=95)[1], 9, 6, within=0.25) == []


async def test_a_preview_is_its_senders_alone_and_closes(world, club):
    screen = await preview_of(club.owner, picture())
    save, other = screen.button("Save")["custom_id"], world.server("Other")
    for person in (club.guest, other.owner):
        assert "is closed" in (await person.send_id(await person.slash("help"), save)).text
    await club.owner.tap(screen, "Cancel")
    assert "is closed" in (await club.owner.send_id(screen, save)).text
    screen = await preview_of(club.owner, picture())
    await world.wait(2)
    assert "is closed" in (await club.owner.tap(screen, "Save")).text
    assert stored(world) == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"columns": 9}, "its rows, from 4 to 40"),
        ({"walls": "tavern", "scenario": TAVERN, "rows": 6}, "13 squares across and 11 down"),
        ({"walls": "the moon"}, "the moon"),
    ],
)
async def test_a_size_or_walls_that_will_not_do_are_refused(club, options, cause):
    assert cause in (await club.owner.slash("map photo", file=picture(), **options)).text


async def test_an_edited_map_keeps_the_photo_under_it_while_that_fits(world, club):
    text = (await club.owner.slash("map export", scenario=TAVERN)).files[f"{TAVERN}.yaml"].decode()

    async def upload(edited):
        file = "m.yaml", edited.replace("The tavern", "Our inn").encode()
        return list((await club.owner.slash("map upload", file=file)).files)

    await upload(text)
    (offered, *_) = await club.owner.suggestions("map photo", "walls", "our inn")
    await add_photo(club.owner, walls=offered["value"])
    (photo,) = stored(world)
    assert await upload(text.replace("bearer: G6", "bearer: H6")) == ["board.jpg"]
    assert stored(world) == [photo]
    assert await upload(text.replace("A1:M11", "A1:N11")) == ["board.png"]


async def test_the_bot_decides_and_the_computer_plays_over_a_photo_with_walls(world, club):
    await add_photo(club.owner, walls="tavern", scenario=TAVERN)
    settings = ["Map: The tavern (photo)", "The host is blue", "1 computer"]
    game = await begin(club, "scenario new", [club.host], settings, scenario=TAVERN, play="quick")
    panel = await game.panel(club.host)
    while not world.state().get("now"):
        await follow_suggestion(club.host, panel)
    computer = "SELECT 1 FROM entries WHERE seat = 1 AND events LIKE '%moved%'"
    while not world.sql(computer):
        await follow_suggestion(club.host, await game.panel(club.host))
    board = world.state()["now"]["post"]
    assert (board["map"], board["bot_decides"]) == ("own-1", True)
    assert list(game.table.files) == ["board.jpg"]
