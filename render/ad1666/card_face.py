"""What /card shows of a character or of equipment, above the list of its values."""

from functools import partial

from content.ad1666.card_schema import Character
from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render.ad1666 import profiles
from render.canvas import Picture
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


def photo_picture(tr: Translator, photo: bytes) -> Picture:
    return Picture("card.jpg", tr("A photo of the real card."), partial(bytes, photo))
