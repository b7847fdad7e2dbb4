"""The columns of a pack that fights read: profiles, weapons, effects and the rule settings."""

from content.ad1666.fight_schema import Attribute, FightRules, WeaponCard
from content.ad1666.number_pairs import NumberPairs
from content.packs.tables import Column, PackTable
from content.packs.values import Flag, Reference, Several, Text, Whole, Word
from content.translations import N_

ATTRIBUTE_NAMES: dict[Attribute, str] = {
    "fight": N_("Fight"),
    "shooting": N_("Shooting"),
    "strength": N_("Strength"),
    "agility": N_("Agility"),
    "senses": N_("Senses"),
    "intelligence": N_("Intelligence"),
    "charisma": N_("Charisma"),
    "willpower": N_("Willpower"),
    "morale": N_("Morale"),
    "stealth": N_("Stealth"),
}
_ALSO: dict[str, str] = {
    "fight": "fighting|combat|melee|walka|walka wrecz|luta|combate|corpo a corpo",
    "shooting": "shoot|marksmanship|strzelanie|strzelectwo|strzal|tiro|pontaria|disparo",
    "strength": "might|sila",
    "agility": "dexterity|zrecznosc|destreza",
    "senses": "perception|percepcja|percepcao",
    "willpower": "will|hart ducha|hart|sila woli|wola|vontade|forca de vontade",
    "stealth": "sneaking|skradanie",
}
WEAPON_KINDS = {"melee": N_("melee"), "firearm": N_("firearm"), "ranged": N_("ranged")}
ANY_WEAPON_KIND = Word(
    WEAPON_KINDS | {"natural": N_("natural")},
    {"melee": "wrecz", "ranged": "miotana|zasiegowa|thrown|arremesso"},
)
_ATTRIBUTE = Word({str(key): name for key, name in ATTRIBUTE_NAMES.items()}, _ALSO)


def _attribute(which: Attribute) -> Column:
    return Column(which, ATTRIBUTE_NAMES[which], Whole(), _ALSO.get(which, ""))


PROFILE = (
    Column(
        "movement",
        N_("Movement"),
        Whole(),
        "move|speed|ruch|szybkosc|punkty ruchu|movimento|deslocamento",
        N_("The movement points of one move."),
    ),
    _attribute("fight"),
    _attribute("shooting"),
    Column(
        "health",
        N_("Health"),
        Whole(),
        "life|hp|hit points|vitality|wounds|zywotnosc|zdrowie|zycie|punkty zycia|rany|vida|saude"
        "|vitalidade|pontos de vida",
        N_("It is killed when its wounds reach this."),
    ),
    Column(
        "fencing",
        N_("Fencing"),
        Whole(),
        "fechtunek|szermierka|esgrima",
        N_("How many parry tokens it has."),
    ),
    Column("armour", N_("Armour"), Whole(), "armor|pancerz|zbroja|armadura"),
    Column(
        "armament",
        N_("Armament"),
        Several(Reference(("weapon_cards",)), is_sequence=True),
        "weapon|bron|bronie|uzbrojenie|arma|armas|armamento",
        N_("Up to four, by their names on the sheet of weapons."),
        or_else="weapons",
    ),
    *(_attribute(each) for each in ATTRIBUTE_NAMES if each not in ("fight", "shooting")),
    Column(
        "pickpocket",
        N_("Pickpocketing"),
        Whole(),
        "kradziez kieszonkowa|kradziez|kieszonkowiec|punga|furto|batedor de carteiras",
    ),
)

EFFECT = (
    Column(
        "effect",
        N_("Effect"),
        Word(
            {
                "bonus": N_("bonus to tests"),
                "damage": N_("more damage"),
                "armour": N_("more armour"),
                "heal": N_("healing"),
                "quick_reload": N_("quicker reloading"),
                "disguise": N_("disguise"),
            },
            {
                "bonus": "premia|modyfikator",
                "damage": "obrazenia|rany|dano",
                "armour": "armor|pancerz|armadura",
                "heal": "leczy|leczenie|cura",
                "quick_reload": "reloading|przeladowanie|recarga",
                "disguise": "przebranie|niepozornosc|disfarce",
            },
            is_optional=True,
        ),
        "efekt|dzialanie|efeito",
        identifies_table=False,
    ),
    Column(
        "amount",
        N_("Size of the effect"),
        Whole(),
        "value|wartosc|ile|valor",
        identifies_table=False,
    ),
    Column(
        "attribute",
        N_("Attribute"),
        Word(_ATTRIBUTE.words, _ALSO, is_optional=True),
        "cecha|atrybut|atributo",
        N_("For a bonus, the attribute whose tests it helps. With none, it helps every test."),
    ),
)

WEAPONS = PackTable(
    "weapon_cards",
    N_("Weapons"),
    WeaponCard,
    (
        Column("kind", N_("Kind"), ANY_WEAPON_KIND, "type|typ|rodzaj broni|typ broni|tipo de arma"),
        Column("damage", N_("Damage"), Whole(), "dmg|obrazenia|rany|dano"),
        Column("range", N_("Range"), Whole(), "zasieg|alcance", N_("In squares.")),
        Column(
            "reloading",
            N_("Reloading"),
            Word(
                {
                    "none": N_("not needed"),
                    "partial": N_("a partial action"),
                    "full": N_("a full action"),
                },
                {
                    "none": "—|–|-|0|no|brak|nie|nao|nenhuma",
                    "partial": "partial action|czesciowa|czesciowe|parcial",
                    "full": "full action|pelna|pelne|akcja pelna|completa",
                },
            ),
            "reload|przeladowanie|ladowanie|recarga",
        ),
        Column(
            "bonus",
            N_("Bonus to tests"),
            Whole(),
            "modifier|premia|modyfikator|modificador",
        ),
    ),
    name_also="weapon|bron|arma",
)


def _number(field: str, header: str, about: str = "") -> Column:
    return Column(field, header, Whole(), about=about)


RULES = PackTable(
    "fight_rules",
    N_("Fight rules"),
    FightRules,
    (
        Column(
            "face_values",
            N_("Values of the faces"),
            NumberPairs(Text(), "Q=5, K=6"),
            "card values|wartosci kart|valores das cartas",
            N_("What each player card is worth. A face that is left out has a house value."),
        ),
        _number("reinforcement", N_("Reinforcing card"), N_("What each adds to a total.")),
        Column("reinforcement_follows_suit", N_("Reinforcing follows suit"), Flag()),
        Column(
            "actions",
            N_("Actions in an activation"),
            Whole(),
            "akcje|acoes",
            N_("A full action takes them all."),
        ),
        Column(
            "wide_margins",
            N_("Wide margins"),
            Several(Whole()),
            about=N_("Each of these that a win reaches adds damage."),
        ),
        _number("wide_margin_damage", N_("Damage for a wide margin")),
        _number("least_damage", N_("Least damage"), N_("Armour never takes a blow below this.")),
        _number("parry", N_("Parrying"), N_("What a parry token takes off a blow.")),
        Column("melee_attribute", N_("Melee: attribute"), _ATTRIBUTE),
        Column(
            "melee_tie",
            N_("Melee: who strikes on a tie"),
            Word(
                {
                    "nobody": N_("nobody"),
                    "attacker": N_("the attacker"),
                    "defender": N_("the defender"),
                    "both": N_("both figures"),
                },
                {"attacker": "atacante", "defender": "defensor", "both": "obaj|oboje|obie|ambos"},
            ),
            "tie|ties|remis|empate",
        ),
        Column("support", N_("Melee: each further friend"), Whole(), "wsparcie|apoio"),
        _number("height_bonus", N_("Melee: bonus for height")),
        _number("prone_penalty", N_("Melee: penalty when prone")),
        Column("shot_attribute", N_("Shot: attribute"), _ATTRIBUTE),
        Column(
            "range_bands",
            N_("Shot: range bands"),
            NumberPairs(Whole(), "3=5, 7=6"),
            about=N_("Each band's farthest square and its difficulty. The last band has no end."),
        ),
        Column(
            "cover", N_("Shot: cover"), Whole(), "oslona|cobertura", N_("Added to the difficulty.")
        ),
        _number("firearm_noise", N_("Shot: watch tokens for a firearm")),
        Column("leaving_attribute", N_("Leaving a melee: attribute"), _ATTRIBUTE),
        _number("leaving_difficulty", N_("Leaving a melee: difficulty")),
        Column("climbing_attribute", N_("Climbing: attribute"), _ATTRIBUTE),
        _number("climbing_difficulty", N_("Climbing: difficulty")),
        Column("forcing_attribute", N_("Forcing a door: attribute"), _ATTRIBUTE),
        _number("forcing_difficulty", N_("Forcing a door: difficulty")),
        Column("picking_attribute", N_("Picking a lock: attribute"), _ATTRIBUTE),
        _number("picking_difficulty", N_("Picking a lock: difficulty")),
        Column("morale_attribute", N_("Badly wounded: attribute"), _ATTRIBUTE),
        _number("morale_difficulty", N_("Badly wounded: difficulty")),
        Column("sneaking_attribute", N_("Sneaking: attribute"), _ATTRIBUTE),
        _number("sneaking_difficulty", N_("Sneaking: difficulty")),
        Column("spotting_attribute", N_("Spotting: attribute"), _ATTRIBUTE),
        _number("spotting_range", N_("Spotting: range"), N_("In squares.")),
        Column("stealing_attribute", N_("Stealing: attribute"), _ATTRIBUTE),
        Column("resisting_attribute", N_("Resisting persuasion: attribute"), _ATTRIBUTE),
    ),
    is_single=True,
    is_upright=True,
    title_also="rules|settings|zasady|ustawienia|regras",
)
