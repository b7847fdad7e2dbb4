"""The draft: the cards still on the table, above each player's pool."""

from collections import Counter

from content.ad1666.card_schema import Character
from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render.ad1666.characters import RANKS, SIDES
from render.ad1666.parchment import BLUE, GOLD, INK, RED, SEPIA, VELLUM, coin, ornament, sheet
from render.ad1666.profiles import profile_line
from render.canvas import Point
from render.fonts import Face, drawable
from render.markup import dotted, times
from render.players import Players
from render.shapes import POINTER
from rules.ad1666.draft.state import Drafting

_WIDTH, _MARGIN, _GAP = 800, 28, 12
_COLUMN = (_WIDTH - 2 * _MARGIN - _GAP) // 2
_HEADER, _CARD, _BANNER, _LINE, _FOOTER = 96, 84, 78, 42, 72


class PoolPainter:
    """Draws one position of a draft."""

    def __init__(
        self, content: Ad1666Content, tr: Translator, players: Players, view: Drafting
    ) -> None:
        self._content, self._tr, self._players, self._view = content, tr, players, view
        self._table = Counter((view.lot.character, *view.table) if view.lot else view.table)
        table_rows = (len(self._table) + 1) // 2
        self._pools_top = _HEADER + (table_rows * _CARD + _GAP if table_rows else 0)
        longest = max(len(set(drafter.pool)) for drafter in view.drafters)
        self._canvas = sheet(_WIDTH, self._pools_top + _BANNER + longest * _LINE + _FOOTER)

    def paint(self) -> bytes:
        canvas, view = self._canvas, self._view
        title = self._tr.name(self._content.every_scenario[view.scenario].name)
        canvas.text((_WIDTH // 2, 48), title, Face.ENGRAVED, 38, INK, anchor="mm", width=720)
        ornament(canvas, 80, 240)
        for index, (key, copies) in enumerate(self._table.items()):
            left = _MARGIN + index % 2 * (_COLUMN + _GAP)
            top = _HEADER + index // 2 * _CARD
            is_lot = view.lot is not None and index == 0
            fill, thickness = (GOLD, 5) if is_lot else (VELLUM, 2)
            canvas.box((left, top, left + _COLUMN, top + _CARD - 6), fill, SEPIA, thickness)
            character = self._content.character[key]
            self._character((left + 4, top + 27), character, copies, Face.STRONG)
            profile = profile_line(self._tr, self._content, character, is_brief=True)
            canvas.text((left + 10, top + 60), profile, Face.BODY, 24, INK, width=_COLUMN - 18)
        for seat, drafter in enumerate(view.drafters):
            self._pool(seat, _MARGIN if drafter.side == "red" else _MARGIN + _COLUMN + _GAP)
        self._legend()
        return canvas.png()

    def _character(self, at: Point, character: Character, copies: int, face: Face) -> None:
        x, y = at
        coin(self._canvas, (x + 24, y), character.rank, str(character.cost))
        name = times(self._tr.name(character.name), copies)
        self._canvas.text((x + 54, y), name, face, 30, INK, width=_COLUMN - 66)

    def _pool(self, seat: int, left: int) -> None:
        canvas, tr, top = self._canvas, self._tr, self._pools_top
        drafter = self._view.drafters[seat]
        colour = RED if drafter.side == "red" else BLUE
        canvas.box((left, top, left + _COLUMN, top + _BANNER - 6), colour)
        if seat in self._view.awaited:
            canvas.shape(POINTER, (left + 22, top + 23), 22, GOLD)
        indent = 40 if seat in self._view.awaited else 12
        name = drawable(Face.STRONG, self._players.name(seat), self._players.numbered(seat))
        heading = dotted(tr(SIDES[drafter.side]), name)
        room = _COLUMN - 12 - indent
        canvas.text((left + indent, top + 22), heading, Face.STRONG, 30, VELLUM, width=room)
        faction = self._content.faction.get(drafter.faction or "")
        subtitle = tr.name(faction.name) if faction else tr("no faction yet")
        canvas.text((left + 12, top + 53), subtitle, Face.BODY, 26, VELLUM, width=_COLUMN - 24)
        for line, (key, copies) in enumerate(Counter(drafter.pool).items()):
            at = (left + 4, top + _BANNER + line * _LINE + _LINE // 2)
            face = Face.STRONG if key in drafter.picked else Face.BODY
            self._character(at, self._content.character[key], copies, face)

    def _legend(self) -> None:
        canvas, tr = self._canvas, self._tr
        x, y = _MARGIN + 28, canvas.height - 42
        canvas.line([(_MARGIN, y - 25), (_WIDTH - _MARGIN, y - 25)], SEPIA, 1)
        for rank, label in RANKS.items():
            coin(self._canvas, (x, y), rank)
            x += 64 + canvas.text((x + 28, y), tr(label), Face.BODY, 25, INK)
        canvas.text((x - 16, y), tr("number: cost in gold"), Face.BODY, 25, INK)


def paint_pools(content: Ad1666Content, tr: Translator, players: Players, view: Drafting) -> bytes:
    return PoolPainter(content, tr, players, view).paint()
