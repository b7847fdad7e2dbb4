"""Archenemy mode before play: each seat's role, faction and locked mini-band."""

from functools import partial

from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render.ad1666.archenemy.status import members_of, role_of
from render.ad1666.parchment import BLUE, GOLD, INK, RED, VELLUM, ornament, sheet
from render.canvas import Picture
from render.fonts import Face, drawable
from render.markup import dotted
from render.players import Players
from rules.ad1666.games.archenemy import ArchenemyView

_WIDTH, _MARGIN, _HEADER, _ROW = 800, 28, 100, 92


def _paint(tr: Translator, players: Players, content: Ad1666Content, view: ArchenemyView) -> bytes:
    lineup, right = view.lineup, _WIDTH - _MARGIN
    canvas = sheet(_WIDTH, _HEADER + _ROW * len(lineup.factions) + 20)
    title = tr.name(content.archenemy_scenario[lineup.scenario].name)
    canvas.text((_WIDTH // 2, 48), title, Face.ENGRAVED, 38, INK, anchor="mm", width=720)
    ornament(canvas, 80, 240)
    for index, seat in enumerate((lineup.archenemy, *lineup.team)):
        top, left = _HEADER + index * _ROW, _MARGIN + 14
        canvas.box((_MARGIN, top, right, top + _ROW - 8), BLUE if index else RED)
        role = role_of(tr, view, seat)
        used = canvas.text((right - 14, top + 25), role, Face.STRONG, 28, GOLD, anchor="rm")
        name = drawable(Face.STRONG, players.name(seat), players.numbered(seat))
        canvas.text((left, top + 25), name, Face.STRONG, 32, VELLUM, width=690 - used)
        faction = content.faction.get(lineup.factions[seat] or "")
        chosen = tr.name(faction.name) if faction else tr("no faction yet")
        about = dotted(chosen, members_of(tr, content, view, seat))
        canvas.text((left, top + 61), about, Face.BODY, 28, VELLUM, width=714)
    return canvas.png()


def lineup_picture(
    tr: Translator, players: Players, content: Ad1666Content, view: ArchenemyView
) -> Picture:
    alt = tr("The Archenemy and the Team, with their factions.")
    return Picture("lineup.png", alt, partial(_paint, tr, players, content, view))
