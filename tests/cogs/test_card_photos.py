"""/pack photo, and the photo on /card."""

from io import BytesIO

import pytest
from PIL import Image

from tests.support.photos import picture
from tests.support.playing_by_post import tavern


async def photo_on_card(person, name="Athos"):
    return (await person.slash("card", name=name)).files.get("card.jpg")


async def test_a_photo_is_shown_upright_without_its_notes_and_on_its_server_alone(world, club):
    notes = Image.Exif()
    notes[0x0112], notes[0x010F] = 6, "A camera"
    await club.owner.slash("pack photo", name="Atos", file=picture((4000, 3000), exif=notes))
    shown = await photo_on_card(club.guest)
    assert (Image.open(BytesIO(shown)).size, b"A camera" in shown) == ((750, 1000), False)
    assert await photo_on_card(club.guest, "Porthos") is None
    assert await photo_on_card(world.server("Other").guest) is None


async def test_only_an_organiser_replaces_or_removes_a_photo(club):
    await club.owner.slash("pack photo", name="Athos", file=picture())
    assert "organiser" in (await club.guest.slash("pack photo", name="Athos", file=picture())).text
    await club.owner.slash("pack photo", name="Athos", file=picture((300, 400), "PNG"))
    forged = "tw1:pack-photo-remove:characters:athos"
    assert "organiser" in (await club.guest.send_id(await club.guest.slash("help"), forged)).text
    assert Image.open(BytesIO(await photo_on_card(club.guest))).size == (300, 400)
    await club.owner.tap(await club.owner.slash("pack photo", name="Athos"), "Remove")
    assert await photo_on_card(club.guest) is None
    assert "has no photo" in (await club.owner.slash("pack photo", name="Athos")).text


@pytest.mark.parametrize(
    ("name", "file", "cause"),
    [
        ("Athos", lambda: ("cut.jpg", picture()[1][:700]), "cannot read that picture"),
        ("Athos", lambda: picture((5000, 4000), "PNG"), "16 for a PNG"),
        ("xqzw", picture, "xqzw"),
    ],
)
async def test_a_bad_photo_or_name_saves_nothing(world, club, name, file, cause):
    assert cause in (await club.owner.slash("pack photo", name=name, file=file())).text
    assert world.sql("SELECT * FROM card_photos") == []


async def test_at_the_limit_only_a_removed_cards_photo_gives_way(world, club, monkeypatch):
    monkeypatch.setattr("bot.ad1666.card_photos.MOST_PHOTOS", 1)
    for _ in range(2):
        assert (await club.owner.slash("pack photo", name="Athos", file=picture())).files
    assert (
        "Remove one" in (await club.owner.slash("pack photo", name="Aramis", file=picture())).text
    )
    world.sql("UPDATE card_photos SET card = 'gone'")
    await club.owner.slash("pack photo", name="Aramis", file=picture())
    assert world.sql("SELECT card FROM card_photos") == [("aramis",)]


def green_pixels(shown):
    (file,) = shown.files.values()
    colours = Image.open(BytesIO(file)).convert("RGB").getcolors(1 << 24)
    return sum(count for count, (red, green, blue) in colours if green > 200 > 60 > red + blue)


@pytest.mark.painted
async def test_a_characters_photo_is_its_token_until_it_is_removed(world, club):
    Image.new("RGB", (600, 900), "#00ff00").save(green := BytesIO(), "PNG")
    file = "green.png", green.getvalue()
    await world.server("Other").owner.slash("pack photo", name="Porthos", file=file)
    await club.owner.slash("pack photo", name="Kmicic", file=file)
    game, red, _ = await tavern(club)
    assert list((await red.slash("board", game.channel)).files) == ["board.png"]
    assert "tokens.jpg" in (await club.owner.slash("pack photo", name="Porthos", file=file)).files
    assert green_pixels(await red.slash("board", game.channel)) > 1000
    await club.owner.tap(await club.owner.slash("pack photo", name="Porthos"), "Remove")
    assert green_pixels(await red.slash("board", game.channel)) == 0
