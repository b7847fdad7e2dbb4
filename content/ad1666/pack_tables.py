"""The tables of an Anno Domini 1666 pack: their columns, and what each may be called."""

from content.ad1666 import card_schema, deck_schema, fight_tables
from content.ad1666.card_halves import Halves
from content.packs.named_values import NamedValues
from content.packs.tables import COST, NAMED_VALUES, Column, PackTable
from content.packs.values import Flag, Reference, Several, Text, Whole, Word
from content.translations import N_

_OWNED = Column(
    "owned",
    N_("We own it"),
    Flag(),
    "owned|posiadamy|posiadane|temos",
    N_("Drafts use only what you own."),
    has_source=False,
)
_COPIES = Column(
    "copies",
    N_("Copies"),
    Whole(),
    "count|quantity|liczba|sztuk|ilosc|quantidade",
    N_("How many you have in all."),
)

ALIGNMENTS = Word(
    {"good": N_("good"), "evil": N_("evil"), "lawful": N_("lawful"), "chaotic": N_("chaotic")},
    {
        "good": "dobry|dobra|bom|boa",
        "evil": "zly|zla|mau|ma",
        "lawful": "praworzadny|praworzadna|ordeira|leal",
        "chaotic": "chaotyczny|chaotyczna|caotico|caotica",
    },
)
_ARMS = Word(
    {card_schema.MERCENARY: N_("mercenary"), card_schema.VIENNESE: N_("Viennese")},
    {
        card_schema.MERCENARY: "mercenaries|najemnicy|najemniczka|mercenarios|mercenaria",
        card_schema.VIENNESE: "wiedenczyk|wiedenczycy|vienense|vienenses",
    },
)
SKILLS = {
    "senses": N_("Senses"),
    "intelligence": N_("Intelligence"),
    "contacts": N_("Contacts"),
    "rich": N_("Rich"),
    "gambler": N_("Gambler"),
    "faith": N_("Faith"),
    "divination": N_("Divination"),
    "inconspicuous": N_("Inconspicuous"),
    "lockpicking": N_("Lockpicking"),
    "poisoner": N_("Poisoner"),
    "alchemy": N_("Alchemy"),
}
SUITS = {
    "clubs": N_("clubs"),
    "diamonds": N_("diamonds"),
    "hearts": N_("hearts"),
    "spades": N_("spades"),
}
_CHARACTER = Reference(("characters",))

CHARACTERS = PackTable(
    "characters",
    N_("Characters"),
    card_schema.Character,
    (
        _OWNED,
        Column(
            "arms",
            N_("Faction"),
            Several(Reference(("factions",), _ARMS)),
            "herb|brasao|coat of arms",
            N_("A split coat of arms is two, with a comma, the main one first."),
            is_ordered=True,
        ),
        Column(
            "rank",
            N_("Rank"),
            Word(
                {"hero": N_("hero"), "commoner": N_("commoner")},
                {
                    "hero": "bohaterka|heroina",
                    "commoner": "pospolita|pospolity|postac pospolita|comum",
                },
            ),
            "type|typ|tipo",
        ),
        COST,
        *fight_tables.PROFILE,
        Column(
            "contacts_cost",
            N_("Cost in Contacts"),
            Whole(),
            "cost contacts|koszt znajomosci|custo contatos",
        ),
        _COPIES,
        Column(
            "card_halves",
            N_("Card icons"),
            Halves(),
            "icons|cards|karty|cartas",
            N_("The cards that it draws in a battle: 0, ½, 1 and so on."),
            # Halves are not cards, so a column of that name would be misread.
            field_is_a_header=False,
        ),
        Column("alignment", N_("Alignment"), Several(ALIGNMENTS)),
        *(
            Column(skill, name, Whole(), "niepozorny" if skill == "inconspicuous" else "")
            for skill, name in SKILLS.items()
            if skill not in fight_tables.ATTRIBUTE_NAMES
        ),
        Column(
            "creature",
            N_("Creature"),
            Several(Text()),
            about=N_("Beast, Vampire and the like. A human has none."),
        ),
        Column(
            "weapons",
            N_("Kinds of weapon"),
            Several(fight_tables.ANY_WEAPON_KIND),
            about=N_("They decide what equipment it can carry."),
            or_else="armament",
        ),
        Column(
            "text",
            N_("Card text"),
            Text(is_long=True),
            "tekst|texto|opis|description|descricao",
            N_("Its special rules, in your own words. They are shown, and you apply them."),
        ),
        Column(NAMED_VALUES, N_("Values of your own"), NamedValues(), has_source=False),
        Column(
            "form_of",
            N_("Version of"),
            Reference(("characters",), is_optional=True),
            about=N_("For Thief II, the Thief. Versions and promoted forms are not drafted."),
        ),
        Column(
            "promotion",
            N_("Promotion"),
            Word(
                {"veteran": N_("veteran"), "sergeant": N_("sergeant")},
                {"sergeant": "wachmistrz|sierzant|podoficer"},
                is_optional=True,
            ),
        ),
        Column(
            "expansion",
            N_("Expansion"),
            Reference(("expansions",), is_optional=True),
            has_source=False,
        ),
    ),
)
EVENT_CARDS = PackTable(
    "event_cards",
    N_("Event cards"),
    None,
    (
        Column(
            "rank",
            N_("Face"),
            Word(
                {rank: rank for rank in deck_schema.EVENT_RANKS},
                {
                    "9": "9 0",
                    "10": "10 0",
                    "J": "jack|walet|valete|w",
                    "Q": "queen|dama|d",
                    "K": "king|krol|rei",
                    "A": "ace|as",
                },
            ),
        ),
        Column(
            "suit",
            N_("Suit"),
            Word(SUITS, {"clubs": "♣|♧", "diamonds": "♦|♢", "hearts": "♥|♡", "spades": "♠|♤"}),
        ),
    ),
)
EXPANSIONS = PackTable("expansions", N_("Expansions"), card_schema.Expansion, (_OWNED,))
TABLES = (
    CHARACTERS,
    PackTable(
        "factions",
        N_("Factions"),
        card_schema.Faction,
        (
            Column("leader", N_("Leader"), _CHARACTER),
            Column(
                "obligatory",
                N_("Obligatory"),
                Several(_CHARACTER, is_sequence=True),
                about=N_("In a battle, besides the leader. Name a character twice for two."),
            ),
            Column("max_size", N_("Largest band"), Whole()),
            Column("bans", N_("Not allowed"), Several(ALIGNMENTS)),
            Column("half_outsiders", N_("At most half outsiders"), Flag()),
            Column("kreuzers", N_("Kreuzers"), Whole()),
        ),
    ),
    PackTable(
        "extra_equipment",
        N_("Equipment"),
        card_schema.Equipment,
        (
            COST,
            _COPIES,
            *fight_tables.EFFECT,
            Column(
                "weapons",
                N_("Attaches to"),
                Several(Word(fight_tables.WEAPON_KINDS)),
                about=N_("With no weapon, it is given to the character."),
            ),
            Column(
                "lasts",
                N_("Lasts"),
                Word(
                    {
                        "always": N_("always"),
                        "once": N_("one use"),
                        "until_reshuffle": N_("until a reshuffle"),
                    }
                ),
            ),
            Column("ammunition", N_("Ammunition"), Flag()),
            Column("for_any_creature", N_("For any creature"), Flag()),
            Column(
                "made_by",
                N_("Made with"),
                Word({key: SKILLS[key] for key in ("poisoner", "alchemy")}, is_optional=True),
            ),
        ),
    ),
    fight_tables.WEAPONS,
    fight_tables.RULES,
    EXPANSIONS,
    EVENT_CARDS,
    PackTable(
        "player_deck",
        N_("Player deck"),
        deck_schema.PlayerDeck,
        (
            Column("ranks", N_("Faces in each suit"), Several(Text()), is_ordered=True),
            Column("jokers", N_("Jokers"), Whole()),
            Column("hand_limit", N_("Hand limit"), Whole(is_optional=True)),
        ),
        is_single=True,
    ),
    PackTable(
        "magic_deck",
        N_("Magic deck"),
        deck_schema.MagicDeck,
        (Column("numbers", N_("Every card's number"), Several(Whole(), is_sequence=True)),),
        is_single=True,
    ),
)
