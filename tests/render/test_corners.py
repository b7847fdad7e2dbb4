"""Straightening a board's photo, against a pinhole camera that shares no arithmetic with it."""

from io import BytesIO
from math import dist

import pytest
from PIL import Image, ImageDraw

from render.ad1666.board.corner_guess import read_board
from render.ad1666.board.corner_pictures import CLOSEST_ZOOM, dots
from render.ad1666.board.corners import fault_in, straightened, turned, whole
from tests.support.photos import Camera, as_file, colour_of, picture, wrong_squares

LABELS = ("A1", "I1", "I6", "A6")


def rounded(corners):
    return tuple((round(x), round(y)) for x, y in corners)


def test_every_square_comes_out_in_its_place_from_any_side(rng):
    for _ in range(12):
        columns, rows = rng.randint(4, 10), rng.randint(4, 10)
        far = 2 * max(columns, rows)
        camera = Camera(columns, rows, rng.uniform(0, 50), rng.uniform(0, 360), far, (1000, 1000))
        corners = rounded(camera.corners)
        assert fault_in(corners, camera.size, LABELS) is None
        flat = straightened(as_file(camera.image(), quality=95)[1], corners, columns, rows)
        assert wrong_squares(flat, columns, rows) == [], camera


def test_turning_brings_the_bottom_left_square_to_the_top_left():
    camera = Camera()
    flat = straightened(as_file(camera.image())[1], turned(rounded(camera.corners)), 6, 9)
    assert dist(Image.open(BytesIO(flat)).getpixel((25, 25)), colour_of((0, 5))) < 20


@pytest.mark.parametrize("table", ["#4a3220", "#f4f4f0", "#14381c"])
def test_the_guess_finds_a_board_on_a_table_with_a_mug_beside_it(table, rng):
    camera = Camera(tilt=rng.uniform(0, 45), turn=rng.uniform(-25, 25))
    taken = camera.image(table)
    ImageDraw.Draw(taken).ellipse((15, 15, 85, 85), "red")
    _, _, guessed = read_board(as_file(taken)[1], 9, 6)
    assert max(map(dist, guessed, camera.corners)) < 8


def test_a_room_on_a_cropped_photo_is_not_taken_for_the_board():
    taken = Image.new("RGB", (900, 600), "grey")
    taken.paste("wheat", (100, 100, 700, 500))
    assert read_board(as_file(taken)[1], 9, 6)[2] == whole((900, 600))


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (20, 20), (900, 600)])
def test_with_nothing_to_go_by_the_guess_is_the_whole_photo(size):
    _, kept, guessed = read_board(picture(size)[1], 9, 6)
    assert guessed == whole(kept)


def test_the_nearest_dots_lead_to_any_point_within_4_pixels(rng):
    for _ in range(200):
        wanted, at = (rng.uniform(0, 1400), rng.uniform(0, 1050)), (0, 0)
        for zoom in range(CLOSEST_ZOOM + 1):
            at = min(dots((1400, 1050), at, zoom).values(), key=lambda dot: dist(dot, wanted))
        assert dist(at, wanted) < 4.3


@pytest.mark.parametrize(
    ("corners", "code"),
    [
        (((0, 0), (900, 600), (900, 0), (0, 600)), "photo.corners_crossed"),
        (((0, 0), (0, 600), (900, 600), (900, 0)), "photo.corners_crossed"),
        (((0, 0), (900, 0), (200, 200), (0, 600)), "photo.corners_crossed"),
        (((0, 0), (450, 300), (900, 600), (0, 600)), "photo.corners_crossed"),
        (((0, 0), (0, 0), (900, 600), (0, 600)), "photo.corners_close"),
        (((0, 0), (1000, 0), (900, 600), (0, 600)), "photo.corner_outside"),
    ],
)
def test_impossible_corners_are_named(corners, code):
    assert fault_in(corners, (900, 600), LABELS).code == code
