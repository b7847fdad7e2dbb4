"""A band on paper: a card for each figure, with its profile, its kit and boxes to tick."""

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, KeepInFrame, Spacer

from content.ad1666.card_schema import Character
from content.ad1666.fight_tables import ATTRIBUTE_NAMES
from content.ad1666.schema import Ad1666Content
from content.translations import N_, Translator
from render import paper
from render.ad1666 import characters, profiles
from render.ad1666.printing.printouts import BandPrintout, PrintedFigure
from render.fonts import Face, drawable
from render.markup import bold, dotted, house_legend, marked, plain
from render.paper import Boxes, table, text
from rules.ad1666.model.carry_over import RETURNING_WOUNDS

_PROFILE: dict[str, str] = {
    "movement": N_("Movement"),
    **{str(field): name for field, name in ATTRIBUTE_NAMES.items()},
    "health": N_("Health"),
    "armour": N_("Armour"),
    "fencing": N_("Fencing"),
}
_PADDING = 2 * mm
_INSIDE = paper.WIDTH - 2 * _PADDING
_LABELS, _BOXES = 22 * mm, 43 * mm
_BOXES_ACROSS = 8
# A longer text is set smaller, so that its card fits on a page.
_TALLEST_TEXT = 170 * mm
_LEAST_SPARE, _MOST_EXPERIENCE_BOXES = 2, 32


def _heading(tr: Translator, figure: PrintedFigure) -> Flowable:
    character = figure.character
    about = dotted(
        marked(tr(characters.RANKS[character.rank]), character, "rank"),
        tr("added by the scenario")
        if figure.is_extra
        else tr("{gold} gold", gold=marked(character.cost, character, "cost")),
        characters.alignment_text(tr, character),
        *(marked(kind, character, "creature") for kind in character.creature),
    )
    name = drawable(Face.BODY, figure.name, character.id)
    cells = [text(bold(name), paper.NAME), text(plain(about), paper.SMALL_RIGHT)]
    return table([cells], [_INSIDE * 0.6, _INSIDE * 0.4])


def _profile(tr: Translator, character: Character) -> Flowable:
    labels = [text(tr(name), paper.LABEL) for name in _PROFILE.values()]
    values = [
        text(plain(marked(getattr(character, field), character, field)), paper.FIGURE)
        for field in _PROFILE
    ]
    shares = [len(tr(name)) + 4 for name in _PROFILE.values()]
    return table([labels, values], [_INSIDE * share / sum(shares) for share in shares])


def _entry(name: str, told: str) -> str:
    return f"{bold(name)}: {plain(told)}" if told else bold(name)


def _possessions(tr: Translator, content: Ad1666Content, figure: PrintedFigure) -> list[Flowable]:
    """Its weapons, equipment and skills, and whatever else the server has entered from its card."""
    character, bought = figure.character, figure.soldier.weapons
    told = []
    for weapon in content.weapons_of(character, bought):
        name = tr.name(weapon.name)
        name = name if weapon.id in bought else marked(name, character, "armament")
        told.append(_entry(name, profiles.weapon_text(tr, weapon)))
    told += [
        bold(tr.name(content.weapon[key].name)) for key in bought if key not in content.weapon_card
    ]
    for card in (content.equipment[key] for key in figure.kit):
        told.append(_entry(f"+ {tr.name(card.name)}", characters.equipment_text(tr, card)))
    told += [
        plain(characters.skills_text(tr, character, without=_PROFILE)),
        dotted(*(_entry(name, value) for name, value in character.named_values)),
        plain(character.text),
    ]
    return [text(line) for line in told if line]


def _spare_after(count: int) -> int:
    """How many dashed boxes follow so many: a few, and then enough to fill the row."""
    return _LEAST_SPARE + -(count + _LEAST_SPARE) % _BOXES_ACROSS


def _boxes(tr: Translator, figure: PrintedFigure) -> Flowable:
    character, held = figure.character, figure.soldier.experience
    # The real card may have more Health than our stand-in.
    spare_wounds = _spare_after(character.health) if character.is_house("health") else 0
    wounds = RETURNING_WOUNDS if figure.soldier.has_fallen else 0
    shown = min(held, _MOST_EXPERIENCE_BOXES - _LEAST_SPARE)
    tracks = {
        tr("Wounds"): Boxes(character.health, spare_wounds, crossed=wounds),
        tr("Parries"): Boxes(character.fencing),
        f"{tr('Experience')} {held or ''}": Boxes(shown, _spare_after(shown), is_round=True),
    }
    rows = [
        [text(label, paper.SMALL), boxes]
        for label, boxes in tracks.items()
        if boxes.count or boxes.spare
    ]
    return table(rows, [_LABELS, _BOXES])


def figure_card(tr: Translator, content: Ad1666Content, figure: PrintedFigure) -> Flowable:
    """One figure, in a single cell so that no page's end cuts it."""
    room = _INSIDE - _LABELS - _BOXES
    possessions = _possessions(tr, content, figure)
    below = table(
        [[KeepInFrame(room - _PADDING, _TALLEST_TEXT, possessions), _boxes(tr, figure)]],
        [room, _LABELS + _BOXES],
        ("VALIGN", "TOP"),
        ("RIGHTPADDING", _PADDING),
    )
    gap = Spacer(0, 1 * mm)
    inside = [_heading(tr, figure), gap, _profile(tr, figure.character), gap, gap, below]
    card = table(
        [[inside]],
        [paper.WIDTH],
        ("BOX", 0.4, paper.GREY),
        *((f"{side}PADDING", _PADDING) for side in ("LEFT", "RIGHT")),
        *((f"{side}PADDING", _PADDING / 2) for side in ("TOP", "BOTTOM")),
    )
    card.spaceBefore = _PADDING
    return card


def band_pdf(tr: Translator, band: BandPrintout) -> bytes:
    contents = [
        paper.title(band.title),
        *(text(plain(line)) for line in band.about if line),
        *(figure_card(tr, band.content, figure) for figure in band.figures),
    ]
    small_print = dotted(house_legend(tr), tr("Your real cards come first."))
    return paper.pdf(tr, band.title, small_print, contents)
