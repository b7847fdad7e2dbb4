"""The referee's sheet for a scenario: the clock, every figure's state, and the points."""

from functools import partial

from content.ad1666.scenario_schema import Side
from content.translations import Translator
from render.ad1666.characters import SIDES
from render.ad1666.parchment import (
    BLUE,
    GOLD,
    INK,
    PARCHMENT,
    RED,
    SEPIA,
    VELLUM,
    coin,
    sheet,
)
from render.ad1666.scenario import figures, status
from render.canvas import Picture
from render.fonts import Face, drawable, wrapped
from render.markup import dotted
from render.players import Players
from render.shapes import DISC, STAR
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import Figure
from rules.ad1666.play.scoring import score

_WIDTH, _MARGIN, _GAP = 800, 28, 12
_COLUMN = (_WIDTH - 2 * _MARGIN - _GAP) // 2
_HEADER, _BANNER, _NAME, _NOTE = 170, 60, 48, 26
_TEXT = _COLUMN - 66


class _Painter:
    """Lays out and draws one referee's sheet."""

    def __init__(self, tr: Translator, players: Players, context: PlayContext) -> None:
        self._tr, self._players, self._context = tr, players, context
        self._notes = {
            figure.id: wrapped(Face.BODY, figures.condition(tr, context, figure), 24, _TEXT)
            for figure in context.play.figures
        }
        self._tallies = wrapped(Face.BODY, dotted(*status.tallies(tr, context)), 27, 730)
        self._top = _HEADER + 32 * len(self._tallies)
        neutrals = context.band(None)
        self._listed = {s: [f for f in context.band(s) if f.place != "reserve"] for s in SIDES}
        self._waiting = {
            side: wrapped(Face.BODY, figures.waiting(tr, context, side), 25, _COLUMN - 12)
            for side in SIDES
        }
        heights = (self._height(self._listed[s]) + 30 * len(self._waiting[s]) for s in SIDES)
        self._bands_end = self._top + _BANNER + max(heights) + 4
        below = 44 + max(map(self._height, (neutrals[::2], neutrals[1::2]))) if neutrals else 0
        self._canvas = sheet(_WIDTH, self._bands_end + below + 24)

    def _height(self, listed: list[Figure]) -> int:
        return sum(_NAME + _NOTE * len(self._notes[figure.id]) + 4 for figure in listed)

    def paint(self) -> bytes:
        canvas, tr, context, centre = self._canvas, self._tr, self._context, _WIDTH // 2
        title = tr.name(context.scenario.name)
        canvas.text((centre, 50), title, Face.ENGRAVED, 38, INK, anchor="mm", width=720)
        self._clock()
        for index, line in enumerate(self._tallies):
            canvas.text((centre, _HEADER + 8 + 32 * index), line, Face.BODY, 27, INK, anchor="mm")
        lefts = (_MARGIN, _MARGIN + _COLUMN + _GAP)
        for side, left in zip(SIDES, lefts, strict=True):
            self._banner(side, left)
            self._list(self._listed[side], left, self._top + _BANNER)
            below = self._top + _BANNER + self._height(self._listed[side])
            for index, line in enumerate(self._waiting[side]):
                canvas.text((left + 6, below + 16 + 30 * index), line, Face.BODY, 25, INK)
        if neutrals := context.band(None):
            at = (centre, self._bands_end + 22)
            canvas.text(at, tr("Neutral"), Face.ENGRAVED, 26, SEPIA, anchor="mm")
            for index, left in enumerate(lefts):
                self._list(neutrals[index::2], left, self._bands_end + 44)
        return canvas.png()

    def _clock(self) -> None:
        """A disc for each watch token that is left, or for each turn."""
        canvas, tr, context, play = self._canvas, self._tr, self._context, self._context.play
        text = status.clock_text(tr, context)
        canvas.text((_WIDTH // 2, 98), text, Face.STRONG, 31, INK, anchor="mm", width=730)
        turns = context.scenario.clock.turns or 0
        left = turns - play.turn + (play.ending is None) if turns else play.tokens or 0
        count = max(turns, context.scenario.clock.tokens or 0, left)
        pitch = min(40, 730 // count)
        for index in range(count):
            at = (_WIDTH // 2 + (2 * index + 1 - count) * pitch // 2, 138)
            canvas.shape(DISC, at, pitch - 5, INK if index < left else SEPIA)
            canvas.shape(
                DISC, at, pitch - (12 if index < left else 8), GOLD if index < left else PARCHMENT
            )

    def _banner(self, side: Side, left: int) -> None:
        canvas, context, y = self._canvas, self._context, self._top + 27
        canvas.box(
            (left, self._top, left + _COLUMN, self._top + _BANNER - 6),
            RED if side == "red" else BLUE,
        )
        seats, players = context.seats_of(side), self._players
        names = ", ".join(
            drawable(Face.STRONG, players.name(s), players.numbered(s)) for s in seats
        )
        points = self._tr("{points} VP", points=score(context).total(side))
        used = 0
        if context.play.stage != "set_up":
            used = canvas.text(
                (left + _COLUMN - 12, y), points, Face.STENCIL, 30, GOLD, anchor="rm"
            )
        heading = dotted(self._tr(SIDES[side]), self._tr("Team") if seats[1:] else names)
        canvas.text((left + 12, y), heading, Face.STRONG, 29, VELLUM, width=_COLUMN - used - 36)

    def _list(self, listed: list[Figure], left: int, top: int) -> None:
        canvas, context = self._canvas, self._context
        for figure in listed:
            notes, present = self._notes[figure.id], figure.place == "board"
            bottom = top + _NAME + _NOTE * len(notes)
            canvas.box(
                (left, top, left + _COLUMN, bottom), VELLUM if present else None, SEPIA, 1 + present
            )
            coin(canvas, (left + 28, top + 25), context.character(figure).rank)
            if context.held_by(figure):
                canvas.shape(STAR, (left + 28, top + 23), 26, RED)
            name, colour = (
                figures.name_of(self._tr, context.content, figure.tag),
                INK if present else SEPIA,
            )
            name = drawable(Face.STRONG, name, "?")
            used = canvas.text((left + 58, top + 24), name, Face.STRONG, 29, colour, width=_TEXT)
            if figure.place == "dead":
                canvas.line([(left + 54, top + 26), (left + 62 + used, top + 26)], INK, 3)
            for index, note in enumerate(notes):
                at = (left + 58, top + 54 + _NOTE * index)
                canvas.text(at, note, Face.BODY, 24, colour, width=_TEXT)
            top = bottom + 4


def _paint(tr: Translator, players: Players, context: PlayContext) -> bytes:
    return _Painter(tr, players, context).paint()


def tally_picture(tr: Translator, players: Players, context: PlayContext) -> Picture:
    alt = tr(
        "The referee's sheet: {clock}, and the state of every figure.",
        clock=status.turn_text(tr, context),
    )
    return Picture("sheet.png", alt, partial(_paint, tr, players, context))
