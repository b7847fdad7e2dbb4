"""The board: two fields face to face, or up to six side by side."""

from typing import NamedTuple

from render.canvas import Box, Canvas, Point
from render.fonts import Face, drawable
from render.imperium.match_text import MatchText
from render.imperium.palette import (
    FADED,
    GOLD,
    INK,
    PAPER,
    RED,
    colour_of,
    match_canvas,
)
from render.imperium.square_picture import UnitLook, empty_square, unit_square
from render.markup import dotted
from render.shapes import HEART, POINTER
from rules.imperium.field import BACK, BOTH, FRONT, Place, Unit, attack_of, unit_at

_WIDTH, _MARGIN, _HEADER, _FOOTER, _BETWEEN = 800, 16, 52, 16, 28


class _Scale(NamedTuple):
    """The sizes, in pixels, at which one player's side is drawn."""

    width: int
    banner: int
    row: int
    gap: int
    badge: int
    # Small squares have no room for a name; the emblem says it.
    has_names: bool

    @property
    def height(self) -> int:
        return self.banner + 2 * (self.gap + self.row)


_LARGE = _Scale(768, 76, 132, 8, 44, has_names=True)
_SMALL = _Scale(376, 70, 92, 4, 36, has_names=False)
# For the panel, where the hand and the market need room too.
_TINY = _Scale(376, 68, 68, 4, 34, has_names=False)
_TINY_GAP = 24


def draw_board(words: MatchText) -> bytes:
    view, tr = words.view, words.tr
    is_duel = len(view.players) == 2
    scale, rows = (_LARGE, 2) if is_duel else (_SMALL, (len(view.players) + 1) // 2)
    height = _HEADER + rows * (scale.height + _BETWEEN) - _BETWEEN + _FOOTER
    canvas = match_canvas(words, _WIDTH, height)
    canvas.text((_MARGIN, 26), "IMPERIUM", Face.STENCIL, 30, INK)
    round_label = tr("Round {round}", round=view.round).upper()
    canvas.text((_WIDTH - _MARGIN, 26), round_label, Face.STENCIL, 30, INK, anchor="rm")
    if is_duel:
        # The viewer's own field is the near one.
        near, front_line = view.seat or 0, _HEADER + scale.height + _BETWEEN // 2
        _Side(canvas, words, 1 - near, scale).draw((_MARGIN, _HEADER), facing_down=True)
        zigzag = [(x, front_line + (5 if x % 32 else -5)) for x in range(_MARGIN, _WIDTH - 8, 16)]
        canvas.line(zigzag, RED, 3)
        _Side(canvas, words, near, scale).draw(
            (_MARGIN, front_line + _BETWEEN // 2), banner_below=True
        )
        return canvas.png()
    for number, seat in enumerate(view.order):
        row, column = divmod(number, 2)
        corner = (
            _MARGIN + column * (scale.width + _MARGIN),
            _HEADER + row * (scale.height + _BETWEEN),
        )
        _Side(canvas, words, seat, scale).draw(corner)
    return canvas.png()


def small_fields_height(seats: int) -> int:
    return (seats + 1) // 2 * (_TINY.height + _TINY_GAP) - _TINY_GAP


def draw_small_fields(canvas: Canvas, words: MatchText, margin: int) -> None:
    """Draw every field across the top of a picture: the enemies' first, and the viewer's last."""
    view = words.view
    own_team = view.teams[view.seat or 0]
    seats = sorted(view.order, key=lambda seat: (view.teams[seat] == own_team, seat == view.seat))
    for number, seat in enumerate(seats):
        row, column = divmod(number, 2)
        left, top = column * (_TINY.width + _TINY_GAP), row * (_TINY.height + _TINY_GAP)
        _Side(canvas, words, seat, _TINY).draw((margin + left, margin + top))


class _Side:
    """One player's banner and field."""

    def __init__(self, canvas: Canvas, words: MatchText, seat: int, scale: _Scale) -> None:
        self._canvas, self._words, self._seat, self._scale = canvas, words, seat, scale
        self._player = words.view.players[seat]

    def draw(self, corner: Point, *, facing_down: bool = False, banner_below: bool = False) -> None:
        (x, y), scale = corner, self._scale
        banner_top = y + scale.height - scale.banner if banner_below else y
        self._banner((x, banner_top, x + scale.width, banner_top + scale.banner))
        columns = self._words.content.measures.columns
        pitch = (scale.width + scale.gap) // columns
        for column in range(columns):
            for level, row in enumerate((BACK, FRONT) if facing_down else (FRONT, BACK)):
                left = x + column * pitch
                top = (
                    y
                    + level * (scale.row + scale.gap)
                    + (0 if banner_below else scale.banner + scale.gap)
                )
                box = (left, top, left + pitch - scale.gap, top + scale.row)
                unit = unit_at(self._player.field, column, row)
                if unit is None:
                    self._empty_square(Place(self._seat, column, row), box)
                elif unit.row != BOTH:
                    self._unit(unit, box)
                elif level == 0:
                    self._unit(unit, (*box[:3], box[3] + scale.gap + scale.row))

    def _banner(self, box: Box) -> None:
        left, top, right, bottom = box
        canvas, words, seat, player = self._canvas, self._words, self._seat, self._player
        tr, large, middle = words.tr, self._scale.has_names, (top + bottom) // 2
        acting = words.view.result is None and words.view.acting == seat
        canvas.box(
            box, colour_of(words, seat) if player.life else FADED, GOLD if acting else None, 4
        )
        if acting:
            canvas.shape(POINTER, (left + 22, middle), 26, GOLD)
            left += 28
        canvas.shape(HEART, (right - (116 if large else 80), middle), 40 if large else 24, PAPER)
        life_at = (right - (50 if large else 36), middle - 2)
        canvas.text(
            life_at,
            str(player.life),
            Face.STENCIL,
            54 if large else 46,
            PAPER,
            anchor="mm",
            width=62,
        )
        right -= 150 if large else 100
        if player.traps:
            canvas.box((right - 34, middle - 24, right, middle + 24), INK, PAPER, radius=5)
            backs = "?" if player.traps == 1 else f"{player.traps}?"
            canvas.text(
                (right - 17, middle - 1), backs, Face.STENCIL, 28, GOLD, anchor="mm", width=28
            )
            right -= 40
        name = drawable(Face.STENCIL, words.players.name(seat), words.players.numbered(seat))
        canvas.text(
            (left + 12, middle - 14),
            name,
            Face.STENCIL,
            32 if large else 28,
            PAPER,
            width=right - left - 12,
        )
        state = tr("attack {attack}", attack=words.damage(seat)) if player.life else tr("out")
        deck = tr("deck {count}", count=len(player.deck) + len(player.discard) - player.traps)
        details = (
            dotted(words.country(seat), state, deck)
            if large
            else dotted(state, words.pair(seat) or words.country(seat))
        )
        canvas.text(
            (left + 12, middle + 18), details, Face.STENCIL, 22, PAPER, width=right - left - 12
        )

    def _empty_square(self, place: Place, box: Box) -> None:
        self._canvas.layer(box[:2], empty_square, place.square.upper(), _size(box))

    def _unit(self, unit: Unit, box: Box) -> None:
        words, scale, is_own = self._words, self._scale, unit.owner == self._seat
        look = UnitLook(
            unit.card,
            words.card_name(unit.card) if scale.has_names else None,
            colour_of(words, unit.owner),
            unit.size,
            words.content.troop[unit.card].attack * unit.size if is_own else None,
            attack_of(words.content, self._seat, self._player.field, unit) if is_own else 0,
            (bool(unit.shielded), bool(unit.stunned), bool(unit.silenced)),
        )
        self._canvas.layer(box[:2], unit_square, look, _size(box), scale.gap, scale.badge)
        # Outside the layer, which then serves for every square.
        if scale.has_names:
            square = Place.of_unit(self._seat, unit).square.upper()
            self._canvas.text((box[0] + 9, box[1] + 20), square, Face.STENCIL, 22, look.ink)


def _size(box: Box) -> Point:
    return box[2] - box[0], box[3] - box[1]
