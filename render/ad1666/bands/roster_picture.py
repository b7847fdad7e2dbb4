"""A band's roster as a picture: each member's cost, skills and equipment, above the totals."""

from collections import Counter
from functools import partial

from content.translations import Translator
from render.ad1666 import characters
from render.ad1666.bands import band_text
from render.ad1666.parchment import BLUE, INK, RED, SEPIA, VELLUM, coin, sheet
from render.canvas import Canvas, Picture
from render.fonts import Face, drawable
from render.markup import dotted, plain, times
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.spec import BandMember

_WIDTH, _MARGIN = 800, 28
_HEADER, _ROW, _FOOTER = 132, 68, 116
_NAME_COLUMN = 340


def _member(
    canvas: Canvas, tr: Translator, band: Band, member: BandMember, count: int, top: int
) -> None:
    character, right = band.content.character[member.character], _WIDTH - _MARGIN
    canvas.box((_MARGIN, top, right, top + _ROW - 6), VELLUM, SEPIA)
    cost = "–" if member.free else str(character.cost)
    coin(canvas, (_MARGIN + 30, top + 31), character.rank, cost)
    left, name = _MARGIN + 62, times(tr.name(character.name), count)
    free = tr("added by the scenario") if member.free else None
    soldier = band_text.soldier_text(tr, band, member.soldier)
    about = dotted(free, soldier, characters.skills_text(tr, character))
    y = top + (20 if about else 31)
    used = canvas.text((left, y), name, Face.STRONG, 30, INK, width=_NAME_COLUMN)
    if kit := band_text.priced_kit(tr, band, member):
        room = right - left - used - 24
        canvas.text((left + used + 12, y + 1), f"+ {kit}", Face.BODY, 27, RED, width=room)
    if about:
        canvas.text((left, top + 47), about, Face.BODY, 24, SEPIA, width=right - left - 12)


def _paint(tr: Translator, band: Band, title: str) -> bytes:
    members = Counter(band.roster)
    canvas = sheet(_WIDTH, _HEADER + _ROW * len(members) + _FOOTER)
    centre, faction = _WIDTH // 2, tr.name(band.faction.name)
    canvas.box((_MARGIN, 26, _WIDTH - _MARGIN, 118), RED if band.spec.side == "red" else BLUE)
    heading = drawable(Face.ENGRAVED, title, faction)
    canvas.text((centre, 56), heading, Face.ENGRAVED, 36, VELLUM, anchor="mm", width=720)
    subtitle = dotted(faction if heading != faction else None, band_text.setting_text(tr, band))
    canvas.text((centre, 95), subtitle, Face.BODY, 27, VELLUM, anchor="mm", width=720)
    for index, (member, count) in enumerate(members.items()):
        _member(canvas, tr, band, member, count, _HEADER + index * _ROW)
    totals, top = band_text.totals(tr, band), canvas.height - _FOOTER
    column = (_WIDTH - 2 * _MARGIN) // len(totals)
    for index, (label, used) in enumerate(totals):
        x = _MARGIN + column * index + column // 2
        canvas.text((x, top + 32), used, Face.STENCIL, 34, INK, anchor="mm", width=column - 8)
        canvas.text((x, top + 70), label, Face.BODY, 26, INK, anchor="mm", width=column - 8)
    return canvas.png()


def roster_picture(tr: Translator, band: Band, title: str) -> Picture:
    text, draw = band_text.in_full(tr, band), partial(_paint, tr, band, title)
    return Picture("roster.png", tr("The band's roster."), draw, plain(text))
