"""The Imperium board, as an operations map."""

from render.pictures.canvas import Box, Canvas
from render.pictures.emblems import emblem
from render.pictures.fonts import Face, drawable
from render.pictures.shapes import DISC, HEART, POINTER, SHIELD
from render.text.imperium_table import TableWords
from render.text.markup import dotted, house_legend, marked
from rules.imperium.field import BACK, BOTH, FRONT, Place, Unit, attack_of, unit_at

MAP, GRID, INK, FADED = "#d9d3b4", "#c5be9a", "#23281f", "#6f6b52"
PAPER, RED, GOLD = "#f6f1dc", "#b3261e", "#f0c24b"

_WIDTH, _MARGIN, _GAP = 800, 16, 8
_HEADER, _BANNER, _ROW, _FRONT_LINE, _FOOTER = 52, 76, 132, 28, 40
_SIDE = _BANNER + 2 * (_GAP + _ROW)


def draw_board(words: TableWords) -> bytes:
    """The two fields face each other, with the viewer's own at the bottom."""
    view, tr = words.view, words.tr
    near = view.seat or 0
    front_line = _HEADER + _SIDE + _FRONT_LINE // 2
    canvas = Canvas(_WIDTH, _HEADER + 2 * _SIDE + _FRONT_LINE + _FOOTER, MAP)
    canvas.text((_MARGIN, 26), "IMPERIUM", Face.STENCIL, 30, INK)
    round_label = tr("Round {round}", round=view.round).upper()
    canvas.text((_WIDTH - _MARGIN, 26), round_label, Face.STENCIL, 30, INK, anchor="rm")
    _side(canvas, words, 1 - near, _HEADER, facing_down=True)
    zigzag = [(x, front_line + (5 if x % 32 else -5)) for x in range(_MARGIN, _WIDTH - 8, 16)]
    canvas.line(zigzag, RED, 3)
    _side(canvas, words, near, _HEADER + _SIDE + _FRONT_LINE, facing_down=False)
    canvas.text((_MARGIN, canvas.height - 20), house_legend(tr), Face.BODY, 24, INK)
    measures = words.content.measures
    size = tr("field {size}", size=marked(f"2×{measures.columns}", measures, "columns"))
    canvas.text((_WIDTH // 2, 28), size, Face.STENCIL, 22, FADED, anchor="mm")
    return canvas.png()


def _side(canvas: Canvas, words: TableWords, seat: int, top: int, *, facing_down: bool) -> None:
    banner_top = top if facing_down else top + _SIDE - _BANNER
    _banner(canvas, words, seat, (_MARGIN, banner_top, _WIDTH - _MARGIN, banner_top + _BANNER))
    field_top = top + _BANNER + _GAP if facing_down else top
    columns = words.content.measures.columns
    pitch = (_WIDTH - 2 * _MARGIN + _GAP) // columns
    field = words.view.players[seat].field
    for column in range(columns):
        left = _MARGIN + column * pitch
        for level, row in enumerate((BACK, FRONT) if facing_down else (FRONT, BACK)):
            upper = field_top + level * (_ROW + _GAP)
            box = (left, upper, left + pitch - _GAP, upper + _ROW)
            unit = unit_at(field, column, row)
            if unit is None:
                _empty_square(canvas, Place(seat, column, row), box)
            elif unit.row != BOTH:
                _unit(canvas, words, seat, unit, box)
            elif level == 0:
                _unit(canvas, words, seat, unit, (*box[:3], box[3] + _GAP + _ROW))


def _colour(words: TableWords, seat: int) -> str:
    return words.content.country[words.view.players[seat].country].colour


def _banner(canvas: Canvas, words: TableWords, seat: int, box: Box) -> None:
    left, top, right, bottom = box
    view, tr, player = words.view, words.tr, words.view.players[seat]
    middle = (top + bottom) // 2
    acting = view.result is None and view.acting == seat
    canvas.box(box, _colour(words, seat), GOLD if acting else None, 4)
    if acting:
        canvas.shape(POINTER, (left + 28, middle), 30, GOLD)
        left += 36
    name = drawable(Face.STENCIL, words.players.name(seat), words.players.numbered(seat))
    room = right - left - 160
    canvas.text((left + 16, top + 24), name, Face.STENCIL, 32, PAPER, width=room)
    details = dotted(
        words.country(seat),
        tr("attack {attack}", attack=words.attack(seat)),
        tr("deck {count}", count=len(player.deck)),
    )
    canvas.text((left + 16, top + 57), details, Face.STENCIL, 22, PAPER, width=room)
    canvas.shape(HEART, (right - 112, middle), 40, PAPER)
    canvas.text((right - 48, middle - 2), str(player.life), Face.STENCIL, 54, PAPER, anchor="mm")


def _empty_square(canvas: Canvas, place: Place, box: Box) -> None:
    canvas.box(box, outline=GRID, thickness=3)
    centre = ((box[0] + box[2]) // 2, (box[1] + box[3]) // 2)
    canvas.text(centre, place.square.upper(), Face.STENCIL, 30, FADED, anchor="mm")


def _unit(canvas: Canvas, words: TableWords, seat: int, unit: Unit, box: Box) -> None:
    left, top, right, bottom = box
    colour, troop = _colour(words, unit.owner), words.content.troop[unit.card]
    centre, width = (left + right) // 2, right - left
    # A spy is drawn light on dark, so that it stands out by more than its colour.
    ground, ink = (PAPER, colour) if unit.owner == seat else (colour, PAPER)
    canvas.box(box, ground, colour, 3)
    size = min(bottom - top - 44, width - 24)
    canvas.shape(emblem(unit.card), (centre, (top + bottom - 30) // 2), size, ink)
    canvas.box((left, bottom - 34, right, bottom), colour)
    name = words.card_name(unit.card)
    canvas.text((centre, bottom - 18), name, Face.STENCIL, 26, PAPER, anchor="mm", width=width - 12)
    square = Place.of_unit(seat, unit).square.upper()
    canvas.text((left + 9, top + 20), square, Face.STENCIL, 22, ink)
    if unit.size > 1:
        canvas.text((left + 8, bottom - 54), f"×{unit.size}", Face.STENCIL, 30, INK)
    if unit.shielded:
        canvas.shape(SHIELD, (right - 26, bottom - 58), 38, INK)
        canvas.shape(SHIELD, (right - 26, bottom - 58), 26, GOLD)
    if unit.owner != seat:
        return
    dealt = attack_of(words.content, seat, words.view.players[seat].field, unit)
    badge = (right - 26, top + 26)
    canvas.shape(DISC, badge, 44, RED if dealt else GRID)
    shown = marked(dealt or troop.attack * unit.size, troop, "attack")
    canvas.text(badge, shown, Face.STENCIL, 26, PAPER if dealt else INK, anchor="mm", width=40)
    if not dealt:
        canvas.line([(right - 43, top + 43), (right - 9, top + 9)], RED, 3)
