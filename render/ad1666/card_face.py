"""What /card shows of a character or of equipment, above the list of its values."""

from functools import partial

from content.ad1666.card_schema import Character
from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render.ad1666 import profiles
from render.ad1666.board.tokens_picture import BODIES, Token, draw_token
from render.ad1666.parchment import PARCHMENT
from render.canvas import Canvas, Picture
from render.markup import bold, bullets, lines, marked, one_line, plain


def _character(tr: Translator, content: Ad1666Content, character: Character) -> str:
    weapons = (
        f"{bold(marked(tr.name(each.name), character, 'armament'))}: "
        + plain(profiles.weapon_text(tr, each))
        for each in content.weapons_of(character)
    )
    named = (
        f"{bold(one_line(name))}: {plain(one_line(value, len(value)))}"
        for name, value in character.named_values
    )
    return lines(bold(profiles.profile_line(tr, content, character)), bullets([*weapons, *named]))


def card_face(tr: Translator, content: Ad1666Content, section: str, key: str) -> str:
    if section == "characters":
        return _character(tr, content, content.character[key])
    if section == "extra_equipment" and (text := profiles.effect_text(tr, content.equipment[key])):
        return bold(text[0].upper() + text[1:])
    return ""


def _paint_tokens(is_hero: bool, portrait: bytes) -> bytes:
    canvas = Canvas(240, 110, PARCHMENT)
    for x, side in zip((68, 172), BODIES, strict=False):
        draw_token(canvas, (x, 55), 88, Token(side, is_hero, portrait, 0))
    return canvas.jpeg()


def tokens_picture(tr: Translator, character: Character, portrait: bytes) -> Picture:
    draw = partial(_paint_tokens, character.rank == "hero", portrait)
    return Picture("tokens.jpg", tr("Its token on the board, for each side."), draw)


def photo_picture(tr: Translator, photo: bytes) -> Picture:
    return Picture("card.jpg", tr("A photo of the real card."), partial(bytes, photo))
