"""A band's roster as a picture: its members with their profiles and kit, above the totals."""

from collections import Counter
from functools import partial
from itertools import accumulate

from content.translations import Translator
from render.ad1666 import characters, profiles
from render.ad1666.bands import band_text
from render.ad1666.parchment import BLUE, INK, RED, SEPIA, VELLUM, coin, sheet
from render.canvas import Canvas, Picture
from render.fonts import Face, drawable
from render.markup import dotted, plain, times
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.spec import BandMember

_WIDTH, _MARGIN = 800, 28
_HEADER, _ROW, _FOOTER = 132, 72, 116
_LINE = 26
_NAME_COLUMN = 340


def _notes(tr: Translator, band: Band, member: BandMember) -> str:
    """A member's third line, which not all have."""
    return dotted(
        tr("added by the scenario") if member.free else None,
        band_text.soldier_text(tr, band, member.soldier),
        characters.skills_text(tr, band.content.character[member.character]),
    )


def _height(tr: Translator, band: Band, member: BandMember) -> int:
    return _ROW + (_LINE if _notes(tr, band, member) else 0)


def _member(
    canvas: Canvas, tr: Translator, band: Band, member: BandMember, count: int, top: int
) -> None:
    character, right = band.content.character[member.character], _WIDTH - _MARGIN
    canvas.box((_MARGIN, top, right, top + _height(tr, band, member) - 6), VELLUM, SEPIA)
    cost = "–" if member.free else str(character.cost)
    coin(canvas, (_MARGIN + 30, top + 31), character.rank, cost)
    left, name = _MARGIN + 62, times(tr.name(character.name), count)
    y = top + 20
    used = canvas.text((left, y), name, Face.STRONG, 30, INK, width=_NAME_COLUMN)
    if kit := band_text.priced_kit(tr, band, member):
        room = right - left - used - 24
        canvas.text((left + used + 12, y + 1), f"+ {kit}", Face.BODY, 27, RED, width=room)
    profile = dotted(
        profiles.profile_line(tr, band.content, character),
        profiles.weapon_names(tr, band.content, character),
    )
    canvas.text((left, top + 49), profile, Face.BODY, 24, INK, width=right - left - 12)
    if notes := _notes(tr, band, member):
        canvas.text((left, top + 49 + _LINE), notes, Face.BODY, 24, SEPIA, width=right - left - 12)


def _paint(tr: Translator, band: Band, title: str) -> bytes:
    members = Counter(band.roster)
    tops = list(accumulate((_height(tr, band, each) for each in members), initial=_HEADER))
    canvas = sheet(_WIDTH, tops[-1] + _FOOTER)
    centre, faction = _WIDTH // 2, tr.name(band.faction.name)
    canvas.box((_MARGIN, 26, _WIDTH - _MARGIN, 118), RED if band.spec.side == "red" else BLUE)
    heading = drawable(Face.ENGRAVED, title, faction)
    canvas.text((centre, 56), heading, Face.ENGRAVED, 36, VELLUM, anchor="mm", width=720)
    subtitle = dotted(faction if heading != faction else None, band_text.setting_text(tr, band))
    canvas.text((centre, 95), subtitle, Face.BODY, 27, VELLUM, anchor="mm", width=720)
    for (member, count), top in zip(members.items(), tops, strict=False):
        _member(canvas, tr, band, member, count, top)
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
