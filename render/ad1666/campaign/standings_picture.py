"""A campaign's standings."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from content.translations import Translator
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.campaign.standings import record_text, standings_in_words
from render.ad1666.parchment import GOLD, INK, SEPIA, VELLUM, ornament, sheet
from render.canvas import Picture
from render.fonts import Face, drawable
from render.markup import dotted
from render.shapes import SHIELD
from rules.ad1666.campaign.league import standings

_WIDTH, _MARGIN, _HEADER = 800, 28, 134
# Up to this many, each row has room for its faction.
_ROOMY = 12
_NAME, _ACTS, _RECORD, _DIFFERENCE, _POINTS = 96, 448, 545, 650, 730


@dataclass(frozen=True, slots=True)
class _Row:
    """One player's line. The painting worker is sent these, and not the whole campaign."""

    place: int
    name: str
    faction: str
    is_active: bool
    acts: int
    record: str
    difference: int
    points: int


def _paint(tr: Translator, title: str, ranked: Sequence[_Row]) -> bytes:
    roomy = len(ranked) <= _ROOMY
    pitch = 66 if roomy else 40
    canvas = sheet(_WIDTH, _HEADER + pitch * len(ranked) + 24)
    title = drawable(Face.ENGRAVED, title, tr("Campaign"))
    canvas.text((_WIDTH // 2, 48), title, Face.ENGRAVED, 38, INK, anchor="mm", width=720)
    ornament(canvas, 80, 240)
    columns = (_ACTS, _RECORD, _DIFFERENCE, _POINTS)
    for x, label in zip(columns, (tr("Acts"), tr("W–D–L"), tr("VP ±"), tr("Points")), strict=True):
        canvas.text((x, 112), label, Face.STRONG, 25, SEPIA, anchor="mm", width=96)
    for index, player in enumerate(ranked):
        top = _HEADER + index * pitch
        y, colour = top + pitch // 2 - 2, INK if player.is_active else SEPIA
        canvas.box(
            (_MARGIN, top, _WIDTH - _MARGIN, top + pitch - 4),
            VELLUM if player.is_active else None,
            SEPIA,
            1,
        )
        if player.place == 1 and player.points:
            canvas.shape(SHIELD, (60, y + 1), min(pitch - 6, 46), GOLD)
        canvas.text((60, y), str(player.place), Face.STENCIL, 25, colour, anchor="mm")
        name = drawable(Face.STRONG, player.name, tr("Player {number}", number=index + 1))
        gone = None if player.is_active else tr("left")
        name_y = y - 12 if roomy else y
        canvas.text((_NAME, name_y), dotted(name, gone), Face.STRONG, 29, colour, width=315)
        if roomy:
            canvas.text((_NAME, y + 16), player.faction, Face.BODY, 24, SEPIA, width=315)
        difference = f"{player.difference:+}" if player.difference else "0"
        values = (player.acts, player.record, difference, player.points)
        for x, value in zip(columns, values, strict=True):
            canvas.text(
                (x, y),
                str(value),
                Face.STENCIL,
                31 if x == _POINTS else 25,
                colour,
                anchor="mm",
                width=110,
            )
    return canvas.png()


def standings_picture(naming: CampaignNames) -> Picture:
    alt = standings_in_words(naming)
    rows = [
        _Row(
            place,
            naming.name(player.id),
            naming.faction(player.faction),
            player.is_active,
            player.acts,
            record_text(player),
            player.difference,
            player.points,
        )
        for place, player in standings(naming.campaign)
    ]
    return Picture("standings.png", alt, partial(_paint, naming.tr, naming.title, rows))
