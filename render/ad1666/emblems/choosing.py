"""Which emblem a character has. They are ours, and none is on the publisher's cards."""

from collections.abc import Iterable, Iterator
from zlib import crc32

from content.ad1666.card_schema import Character
from content.folding import fold
from render.ad1666.emblems.drawings import DRAWINGS

SHIPPED = {
    "wolodyjowski": "sabre",
    "skrzetuski": "wing",
    "zagloba": "tankard",
    "podbipieta": "great sword",
    "dragoon": "horse",
    "dragoon-veteran": "horseshoe",
    "dragoon-sergeant": "drum",
    "dartagnan": "plumed hat",
    "athos": "goblet",
    "porthos": "bull",
    "aramis": "book",
    "musketeer": "lily",
    "musketeer-veteran": "horn",
    "musketeer-sergeant": "banner",
    "siegfried": "helm",
    "klaus": "pistol",
    "adelaide": "snake",
    "eisenhans": "skull",
    "johann": "flask",
    "knecht": "broken cross",
    "ibrahim": "turban",
    "hatmi": "eye",
    "deli": "bow",
    "dragoman": "quill",
    "janissary": "crescent",
    "boss": "crown",
    "antonio": "die",
    "fence": "scales",
    "cutthroat": "dagger",
    "henchman": "mace",
    "kmicic": "flame",
    "ketling": "cannon",
    "basia": "swallow",
    "bohun": "wolf",
    "horpyna": "owl",
    "rochefort": "tower",
    "milady": "diamond",
    "esmeralda": "goat",
    "fabris": "rapiers",
    "thief": "key",
    "thief-2": "padlock",
    "thief-3": "candle",
    "courtesan": "fan",
    "courtesan-2": "rose",
    "burgher": "purse",
    "burgher-2": "house",
    "urchin": "sling",
    "urchin-2": "cat",
    "thug": "club",
    "man-at-arms": "cuirass",
    "glaive-man-at-arms": "glaive",
}
# By how a creature's kind begins, in any of the languages.
_CREATURES = {
    ("vamp", "wamp", "upior"): ("bat",),
    ("were", "wolf", "wilk", "lobi", "lobo"): ("wolf",),
    ("ghost", "spirit", "duch", "zjawa", "fantasma", "espirito"): ("ghost",),
    ("ghoul", "ghul", "undead", "nieumar", "carnical", "morto"): ("skull", "ghost"),
    ("demon", "devil", "diab", "czart"): ("goat", "flame"),
}
_SKILLS = {
    "alchemy": ("flask", "hourglass"),
    "poisoner": ("snake", "goblet"),
    "divination": ("eye", "owl", "sun"),
    "faith": ("bell", "book", "candle"),
    "lockpicking": ("key", "padlock"),
    "gambler": ("die",),
    "rich": ("purse", "diamond"),
    "pickpocket": ("cat", "purse"),
    "inconspicuous": ("cat", "fan"),
}
_WEAPONS = {
    "natural": ("paw", "wolf"),
    "ranged": ("bow", "sling"),
    "firearm": ("pistol", "horn", "cannon"),
}
_ANYBODY = ("axe", "shield", "anchor", "sun", "sabre", "rapiers", "mace", "dagger")


def _fitting(character: Character) -> Iterator[str]:
    """Every emblem, beginning with those that best suit what a character is and can do."""
    if character.base in SHIPPED:
        yield SHIPPED[character.base]
    for kind in map(fold, character.creature):
        for beginnings, emblems in _CREATURES.items():
            yield from emblems if kind.startswith(beginnings) else ()
        yield "paw"
    levels = {skill: level for skill in _SKILLS if (level := getattr(character, skill))}
    for skill in sorted(levels, key=lambda each: -levels[each]):
        yield from _SKILLS[skill]
    if character.armour:
        yield from ("shield", "helm", "cuirass")
    for weapon, emblems in _WEAPONS.items():
        yield from emblems if weapon in character.weapons else ()
    # By its id, so that a character has the same one from game to game.
    start = crc32(character.id.encode()) % len(_ANYBODY)
    yield from (*_ANYBODY[start:], *_ANYBODY[:start], *DRAWINGS)


def emblems_of(characters: Iterable[Character]) -> dict[str, str]:
    """The emblem of each character in one game, by its id. No two share while any is left."""
    cast = {each.id: each for each in characters}
    chosen = {key: SHIPPED[key] for key in cast if key in SHIPPED}
    for key in (each for each in cast if each not in SHIPPED):
        fitting = list(_fitting(cast[key]))
        chosen[key] = next((each for each in fitting if each not in chosen.values()), fitting[0])
    return chosen
