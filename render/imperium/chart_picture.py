"""Everybody's life by round, for the end of a match."""

from functools import partial

from render.canvas import Canvas, Picture, Point
from render.fonts import Face, drawable
from render.imperium.match_text import MatchText
from render.imperium.palette import FADED, GRID, INK, MAP, PAPER, colour_of
from render.shapes import DISC, HEART, POINTER, SHIELD, STAR, box
from rules.imperium.view import MatchView

_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM, _KEY_LINE = 800, 64, 772, 64, 400, 38
# A marker for each seat, so that the lines differ by more than colour.
_MARKERS = (DISC, (box(8, 8, 92, 92),), POINTER, STAR, SHIELD, HEART)


def _lives(view: MatchView) -> list[tuple[int, ...]]:
    """Life after each round, beginning with the start of the first one on record."""
    return [*view.history, tuple(player.life for player in view.players)]


def chart_picture(words: MatchText) -> Picture:
    lives = _lives(words.view)
    series = "; ".join(
        f"{words.players.name(seat)}: {', '.join(str(each[seat]) for each in lives)}"
        for seat in words.view.order
    )
    return Picture("life.png", f"{words.tr('Life by round')}. {series}", partial(_draw, words))


def _draw(words: MatchText) -> bytes:
    view, lives = words.view, _lives(words.view)
    canvas = Canvas(_WIDTH, _BOTTOM + 56 + (len(view.players) + 1) // 2 * _KEY_LINE, MAP)
    canvas.text((16, 28), words.tr("Life by round").upper(), Face.STENCIL, 30, INK)
    canvas.box((_LEFT - 12, _TOP - 12, _RIGHT + 14, _BOTTOM + 12), PAPER)
    step = 5 * (max(map(max, lives)) // 41 + 1)
    ceiling = -(-max(map(max, lives)) // step) * step

    def point(index: int, life: int) -> Point:
        x = _LEFT + (_RIGHT - _LEFT) * index // (len(lives) - 1)
        return x, _BOTTOM - (_BOTTOM - _TOP) * life // ceiling

    for life in range(0, ceiling + 1, step):
        canvas.line([point(0, life), point(len(lives) - 1, life)], GRID, 1)
        canvas.text(
            (_LEFT - 20, point(0, life)[1]), str(life), Face.STENCIL, 24, FADED, anchor="rm"
        )
    for index in range(0, len(lives), len(lives) // 17 + 1):
        number = view.round - len(view.history) + index
        canvas.text(
            (point(index, 0)[0], _BOTTOM + 30), str(number), Face.STENCIL, 24, FADED, anchor="mm"
        )
    for place, seat in enumerate(view.order):
        colour, own = colour_of(words, seat), [each[seat] for each in lives]
        points = [
            point(index, life) for index, life in enumerate(own) if index == 0 or own[index - 1]
        ]
        canvas.line(points, colour, 4)
        for centre in points:
            canvas.shape(_MARKERS[place], centre, 20, colour)
        x, y = 28 + place % 2 * _WIDTH // 2, _BOTTOM + 70 + place // 2 * _KEY_LINE
        canvas.shape(_MARKERS[place], (x, y), 26, colour)
        name = drawable(Face.STENCIL, words.players.name(seat), words.players.numbered(seat))
        canvas.text((x + 24, y), name, Face.STENCIL, 26, INK, width=330)
    return canvas.png()
