"""The shortcuts that make painting cheap must not show in a picture."""

from contextlib import nullcontext
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageStat

from render.caches import KIB, cached_within
from render.canvas import Canvas
from render.fonts import Face, font
from render.png import encoded_jpeg
from render.shapes import DISC, STAR


def difference(one, other):
    return ImageChops.difference(one.convert("RGB"), other.convert("RGB"))


def worst(one, other):
    return max(high for _, high in difference(one, other).getextrema())


@pytest.mark.parametrize("anchor", ["lm", "mm", "rm"])
@pytest.mark.parametrize("face", Face)
def test_text_from_single_letters_is_what_pillow_writes_whole(face, anchor):
    for text in ("AVATAR To 17", "Żółć · ação ×3", "j", " "):
        canvas, whole = Canvas(600, 60, "#ffffff"), Image.new("RGB", (600, 60), "#ffffff")
        canvas.text((300, 30), text, face, 27, "#000000", anchor=anchor)
        ImageDraw.Draw(whole).text((300, 30), text, "#000000", font(face, 27), anchor)
        assert worst(canvas.image, whole) <= 2, text


def card_at(left, label, *, as_piece):
    canvas = Canvas(300, 100, "#d9d3b4")
    with canvas.piece((left, 10, left + 90, 90)) if as_piece else nullcontext():
        canvas.box((left, 10, left + 80, 80), "#f6f1dc", "#b3261e")
        canvas.shape(STAR, (left + 20, 30), 24, "#f0c24b")
        canvas.line([(left + 5, 70), (left + 70, 60)], "#24539a")
        canvas.text((left + 40, 40), label, Face.STENCIL, 24, "#23281f")
    canvas.text((5, 90), "After", Face.BODY, 22, "#23281f")
    return canvas


def test_a_piece_looks_as_its_marks_do_wherever_it_recurs():
    for left, label in ((10, "A"), (150, "A"), (150, "B")):
        assert (
            card_at(left, label, as_piece=True).png() == card_at(left, label, as_piece=False).png()
        )


def test_a_png_keeps_each_colour_exactly_and_its_smooth_edges_nearly():
    canvas = card_at(10, "A", as_piece=True)
    png = Image.open(BytesIO(canvas.png())).convert("RGB")
    given = map(ImageColor.getrgb, ("#d9d3b4", "#f6f1dc", "#b3261e", "#f0c24b", "#24539a"))
    assert set(given) <= {colour for _, colour in png.getcolors()}
    assert worst(png, canvas.image) < 25


def disc_token(colour):
    canvas = Canvas(40, 40, colour)
    canvas.text((20, 20), "7", Face.STENCIL, 24, "#f6f1dc", anchor="mm")
    return canvas


def test_painting_in_a_palette_is_nearly_painting_in_full_colour_even_off_the_edge():
    canvas = card_at(10, "A", as_piece=True)
    canvas.tint((40, -5, 200, 60), "#3fae5a", 0.4)
    for x in (-10, 60, 280):
        canvas.layer((x, 30), disc_token, "#24539a", within=DISC)
        canvas.layer((x, 75), disc_token, "#b3261e")
        canvas.text((x, 4), "Over the edge", Face.BODY, 30, "#23281f")
        canvas.text((x, 50), " ", Face.BODY, 30, "#23281f")
    png = Image.open(BytesIO(canvas.png()))
    assert worst(png, canvas.image) < 50
    assert max(ImageStat.Stat(difference(png, canvas.image)).mean) < 4


@pytest.mark.parametrize("scale", [50, 900])
def test_a_part_of_a_photo_is_the_part_asked_for(scale):
    photo = Image.new("RGB", (400, 400), "#0000ff")
    photo.paste("#ff0000", (200, 100, 300, 200))
    canvas = Canvas(scale, scale, "#ffffff")
    canvas.photo(encoded_jpeg(photo), (0.5, 0.25, 0.75, 0.5), (0, 0, scale, scale))
    assert [round(each / 255, 1) for each in ImageStat.Stat(canvas.image).mean] == [1, 0, 0]


def test_a_picture_in_one_colour_is_a_png_too():
    png = Image.open(BytesIO(Canvas(4, 4, "#102030").png()))
    assert png.convert("RGB").getcolors() == [(16, (16, 32, 48))]


def test_a_cache_drops_what_was_used_longest_ago_when_its_bytes_run_out():
    made = []

    @cached_within(250 * KIB, len)
    def make(name, kib):
        made.append(name)
        return bytes(kib * KIB)

    for name in "abacab":
        make(name, 100)
    assert made == list("abcb")
    assert len(make("huge", 300)) == len(make("huge", 300)) == 300 * KIB
    assert made[4:] == ["huge", "huge"]


def test_a_cache_tells_apart_arguments_that_hash_alike():
    assert hash(-1) == hash(-2)
    spelled = cached_within(4 * KIB, len)(str)
    assert [spelled(number) for number in (-1, -2, -1)] == ["-1", "-2", "-1"]
