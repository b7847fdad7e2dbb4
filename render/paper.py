"""A4 pages as a PDF, in dark text and thin lines on white, so that they take little ink.

Only a worker process imports this, because reportlab is large.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from typing import Any
from xml.sax.saxutils import escape

import fontpkg
from reportlab.lib.colors import HexColor, black
from reportlab.lib.enums import TA_CENTER, TA_RIGHT
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate, Paragraph, Table

from content.translations import Translator
from render.fonts import Face, drawable
from render.markup import dotted, unmarked

_MARGIN, _FOOTER = 14 * mm, 9 * mm
WIDTH = A4[0] - 2 * _MARGIN
GREY = HexColor("#555555")
_FONTS = {
    "Body": ("Alegreya Sans", 400),
    "Strong": ("Alegreya Sans", 700),
    "Engraved": ("Cinzel", 400),
    # The text's own figures are old-style, and alone its 0 and 1 look like letters.
    "Figures": ("Oswald", 400),
}

BODY = ParagraphStyle("body", fontName="Body", fontSize=10.5, leading=13, bulletFontName="Body")
SMALL = ParagraphStyle("small", BODY, fontSize=9, leading=11, textColor=GREY)
SMALL_RIGHT = ParagraphStyle("small right", SMALL, alignment=TA_RIGHT)
INTRODUCTION = ParagraphStyle("introduction", BODY, spaceAfter=6)
NAME = ParagraphStyle("name", BODY, fontSize=13, leading=15)
LABEL = ParagraphStyle("label", SMALL, fontSize=7.5, leading=9, alignment=TA_CENTER)
FIGURE = ParagraphStyle("figure", BODY, fontName="Figures", fontSize=11, alignment=TA_CENTER)
HEADING = ParagraphStyle("heading", NAME, spaceBefore=8, spaceAfter=2, keepWithNext=True)
_BULLET = ParagraphStyle("bullet", BODY, leftIndent=9, spaceAfter=1.5)
_TITLE = ParagraphStyle("title", BODY, fontSize=21, leading=25)
_ENGRAVED_TITLE = ParagraphStyle("engraved", _TITLE, fontName="Engraved")
# An escaped character, or else bold's sign as the group.
_BOLD_SIGN = re.compile(r"\\.|(\*\*)")
# An escaped character as the group, or else the sign around a command.
_CODE_SIGN = re.compile(r"(\\.)|`")


@cache
def _register_fonts() -> None:
    for name, (family, weight) in _FONTS.items():
        pdfmetrics.registerFont(TTFont(name, str(fontpkg.path(family, weight))))
    pdfmetrics.registerFontFamily("Body", normal="Body", bold="Strong")


def _paragraph(tagged: str, style: ParagraphStyle, bullet: str | None = None) -> Paragraph:
    _register_fonts()
    return Paragraph(tagged, style, bulletText=bullet)


def text(markdown: str, style: ParagraphStyle = BODY, bullet: str | None = None) -> Paragraph:
    """One paragraph of our markdown. Nothing in it is read as reportlab's own tags."""
    line = _CODE_SIGN.sub(r"\1", drawable(Face.BODY, markdown, ""))
    cuts = [found.span() for found in _BOLD_SIGN.finditer(line) if found[1]]
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(line)]
    runs = (escape(unmarked(line[start:end])) for start, end in zip(starts, ends, strict=True))
    tagged = "".join(f"<b>{run}</b>" if index % 2 else run for index, run in enumerate(runs))
    return _paragraph(tagged, style, bullet)


def paragraphs(markdown: str) -> list[Flowable]:
    """Lines of our markdown. One that begins in bold is a heading."""
    found: list[Flowable] = []
    for line in filter(None, markdown.splitlines()):
        if line.startswith("- "):
            found.append(text(line[2:], _BULLET, "•"))
        else:
            found.append(text(line, HEADING if line.startswith("**") else BODY))
    return found


def title(name: str) -> Paragraph:
    """A page's title, which is not markdown."""
    name = drawable(Face.BODY, name, "?")
    can_be_engraved = drawable(Face.ENGRAVED, name, "") == name
    return _paragraph(escape(name), _ENGRAVED_TITLE if can_be_engraved else _TITLE)


def table(
    rows: Sequence[list[Any] | tuple[Any, ...]], widths: Sequence[float], *style: tuple[Any, ...]
) -> Table:
    """A table with no padding or lines but those of its `style`."""
    sides = ("LEFT", "RIGHT", "TOP", "BOTTOM")
    bare = [("VALIGN", "MIDDLE"), ("FONTNAME", "Body"), *((f"{s}PADDING", 0) for s in sides)]
    whole: list[Any] = [(name, (0, 0), (-1, -1), *values) for name, *values in (*bare, *style)]
    return Table(rows, widths, style=whole, hAlign="LEFT")


@dataclass
class Boxes(Flowable):
    """Boxes to be ticked with a pencil, in as many rows as they need."""

    count: int
    # Dashed ones after them, for when the count may turn out higher.
    spare: int = 0
    crossed: int = 0
    size: float = 4.2 * mm
    is_round: bool = False
    is_numbered: bool = False

    def __post_init__(self) -> None:
        super().__init__()
        self._pitch, self._across = self.size + 1 * mm, 1

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self._across = max(int(width // self._pitch), 1)
        rows = -(-(self.count + self.spare) // self._across)
        self.width, self.height = width, rows * self._pitch
        return self.width, self.height

    def draw(self) -> None:
        pen, size = self.canv, self.size
        pen.setFont("Figures", size * 0.4)
        pen.setFillColor(GREY)
        for index in range(self.count + self.spare):
            row, column = divmod(index, self._across)
            x, y = column * self._pitch, self.height - row * self._pitch - size - 0.5 * mm
            is_spare = index >= self.count
            pen.setStrokeColor(GREY if is_spare else black)
            pen.setLineWidth(0.3 if is_spare else 0.8)
            pen.setDash([1, 1.5] if is_spare else [])
            pen.roundRect(x, y, size, size, size / 2 if self.is_round else 1)
            if index < self.crossed:
                pen.lines([(x, y, x + size, y + size), (x, y + size, x + size, y)])
            if self.is_numbered:
                pen.drawCentredString(x + size / 2, y + size * 0.34, str(index + 1))


def pdf(tr: Translator, name: str, small_print: str, contents: Sequence[Flowable]) -> bytes:
    """Lay contents out on pages, each with the name, its number and the small print at its foot."""
    _register_fonts()
    file, name = BytesIO(), drawable(Face.BODY, name, "?")

    def foot(pen: Canvas, document: BaseDocTemplate) -> None:
        page = tr("page {number}", number=pen.getPageNumber())
        about = escape(dotted("Tablewarden", name, page))
        footer = _paragraph(f"{escape(small_print)}<br/>{about}", SMALL)
        footer.drawOn(pen, _MARGIN, _MARGIN + _FOOTER - 2 * mm - footer.wrap(WIDTH, _FOOTER)[1])

    frame = Frame(_MARGIN, _MARGIN + _FOOTER, WIDTH, A4[1] - 2 * _MARGIN - _FOOTER, 0, 0, 0, 0)
    BaseDocTemplate(
        file,
        pagesize=A4,
        pageTemplates=[PageTemplate(frames=[frame], onPageEnd=foot)],
        title=name,
        author="Tablewarden",
        subject="",
        creator="Tablewarden",
        lang=str(tr.language),
        initialFontName="Body",
    ).build(list(contents))
    return file.getvalue()
