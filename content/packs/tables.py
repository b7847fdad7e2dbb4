"""Each kind of card as a table: its columns, and what each may be called."""

from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel

from content.ad1666 import schema as ad1666
from content.folding import fold
from content.imperium import schema as imperium
from content.imperium.instructions import CLASSES, Instructions
from content.packs.values import (
    Flag,
    Halves,
    Kind,
    Reference,
    Several,
    Text,
    Whole,
    Word,
    spellings,
)
from content.translations import N_

AD1666, IMPERIUM = "ad1666", "imperium"
ID, NAME, CONFIRMED, KIND = "id", "name", "confirmed", "kind"


@dataclass(frozen=True, eq=False)
class Column:
    # Its path in an entry, as in `cost` or `seals.money`.
    field: str
    header: str
    kind: Kind
    # Other headers that mean it, with bars between.
    also: str = ""
    about: str = ""

    @cached_property
    def headers(self) -> frozenset[str]:
        return spellings(self.header) | {fold(each) for each in self.also.split("|") if each}

    @property
    def source(self) -> str | None:
        """The field whose source, book, house or owner, it shares. Some are no card's values."""
        top = self.field.partition(".")[0]
        return None if top in (ID, NAME, CONFIRMED, KIND, "owned", "expansion") else top


@dataclass(frozen=True, eq=False)
class PackTable:
    game: str
    section: str
    title: str
    # None for rows that are part of something else.
    model: type[BaseModel] | None
    values: tuple[Column, ...]
    # It has one row, with no name.
    is_single: bool = False

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        return (
            (*self.values, _CONFIRMED) if self.is_single else (*_NAMING, _CONFIRMED, *self.values)
        )

    @cached_property
    def by_header(self) -> dict[str, Column]:
        """By each folded header, and by the field's own name."""
        # Halves are not cards, so that field's own name is no header for its column.
        fields = {fold(c.field): c for c in self.columns if c.field != "card_halves"}
        return fields | {header: c for c in self.columns for header in c.headers}

    @cached_property
    def sources(self) -> list[str]:
        return list(dict.fromkeys(filter(None, (column.source for column in self.values))))

    def column(self, field: str) -> Column | None:
        return next((each for each in self.columns if each.field == field), None)


_NAMING = (
    Column(
        NAME, N_("Name"), Text(), "imie|postac|karta|character|card|personagem|carta|numeral|numer"
    ),
    Column("name.en", N_("Name (English)"), Text(), "name en|nazwa en|nome en|en|english"),
    Column("name.pl", N_("Name (Polish)"), Text(), "name pl|nazwa pl|nome pl|pl|polski"),
    Column("name.pt", N_("Name (Portuguese)"), Text(), "name pt|nazwa pt|nome pt|pt|portugues"),
    Column(
        ID,
        "id",
        Text(),
        "identyfikator|identifier",
        N_("Leave it as it is. For a new card, leave it empty."),
    ),
)
_CONFIRMED = Column(
    CONFIRMED,
    N_("Confirmed"),
    Text(),
    "owner|checked|sprawdzone|conferido",
    N_("Write yes once the row agrees with your real card, or list the columns that do."),
)
_OWNED = Column(
    "owned",
    N_("We own it"),
    Flag(),
    "owned|posiadamy|posiadane|temos",
    N_("Drafts use only what you own."),
)
_COST = Column(
    "cost", N_("Cost"), Whole(), "price|cena|preco|gold|zloto|ouro|koszt w zlocie|custo em ouro"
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
_WEAPONS = {"melee": N_("melee"), "firearm": N_("firearm"), "ranged": N_("ranged")}
_ARMS = Word(
    {ad1666.MERCENARY: N_("mercenary"), ad1666.VIENNESE: N_("Viennese")},
    {
        ad1666.MERCENARY: "mercenaries|najemnicy|najemniczka|mercenarios|mercenaria",
        ad1666.VIENNESE: "wiedenczyk|wiedenczycy|vienense|vienenses",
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
    AD1666,
    "characters",
    N_("Characters"),
    ad1666.Character,
    (
        _OWNED,
        Column(
            "arms",
            N_("Faction"),
            Several(Reference(("factions",), _ARMS)),
            "herb|brasao|coat of arms",
            N_("A split coat of arms is two, with a comma, the main one first."),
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
        _COST,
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
        ),
        Column("alignment", N_("Alignment"), Several(ALIGNMENTS)),
        *(
            Column(skill, name, Whole(), "niepozorny" * (skill == "inconspicuous"))
            for skill, name in SKILLS.items()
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
            Several(Word(_WEAPONS | {"natural": N_("natural")})),
            about=N_("They decide what equipment it can carry."),
        ),
        Column(
            "text",
            N_("Card text"),
            Text(is_long=True),
            "tekst|texto|opis|description|descricao",
            N_("Its combat figures and weapons, in your own words. Tests by post show it."),
        ),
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
        Column("expansion", N_("Expansion"), Reference(("expansions",), is_optional=True)),
    ),
)
EVENT_CARDS = PackTable(
    AD1666,
    "event_cards",
    N_("Event cards"),
    None,
    (
        Column(
            "rank",
            N_("Face"),
            Word(
                {rank: rank for rank in ad1666.EVENT_RANKS},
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
_KEYWORDS = {
    "agile": N_("Agile"),
    "armoured": N_("Armoured"),
    "colossus": N_("Colossus"),
    "group": N_("Group"),
    "infiltrator": N_("Infiltrator"),
    "reinforce": N_("Reinforce"),
}
_SEALS = {
    "money": N_("Yellow seal"),
    "buys": N_("Red seal"),
    "summons": N_("Green seal"),
    "effects": N_("Blue seal"),
}
_PILES = {"deck": N_("deck"), "discard": N_("discard pile"), "graveyard": N_("graveyard")}
COINS = PackTable(
    IMPERIUM, "coins", N_("Coins"), imperium.Coin, (_COST, Column("value", N_("Value"), Whole()))
)
TROOPS = PackTable(
    IMPERIUM,
    "troops",
    N_("Troops"),
    imperium.Troop,
    (
        _COST,
        Column("attack", N_("Attack value"), Whole(), "atak|ataque"),
        Column(
            "troop_class",
            N_("Class"),
            Word(
                CLASSES,
                {
                    "land": "terrestres|ladowa|ladowy|ladowe",
                    "sea": "maritimo|maritimas|morska|morski|morskie",
                    "air": "aereo|aereas|powietrzna|powietrzny|powietrzne",
                },
            ),
        ),
        Column(
            "keywords", N_("Keywords"), Several(Word(_KEYWORDS, {"armoured": "armored"})), "tags"
        ),
        Column(
            "strike",
            N_("Strike"),
            Whole(),
            about=N_("How many enemy troops it removes when summoned."),
        ),
    ),
)
EFFECTS = PackTable(
    IMPERIUM,
    "effects",
    N_("Effects"),
    imperium.Effect,
    (
        _COST,
        *(Column(f"seals.{seal}", name, Whole()) for seal, name in _SEALS.items()),
        Column(
            "does",
            N_("What it does"),
            Instructions(),
            "effect|efekt|efeito",
            N_(
                "Up to six steps, with semicolons between. Each is a verb, and perhaps a number "
                "and a target."
            ),
        ),
        Column("goes_to", N_("Goes to"), Word(_PILES)),
    ),
)
CARD_KINDS = Column(
    KIND,
    N_("Kind"),
    Word({"coins": N_("coin"), "troops": N_("troop"), "effects": N_("effect")}),
    "type|typ|tipo",
)
# All of Imperium's cards in one table, which is what its CSV holds.
CARDS = PackTable(
    IMPERIUM,
    "cards",
    N_("Cards"),
    None,
    (
        CARD_KINDS,
        *dict.fromkeys(each for table in (COINS, TROOPS, EFFECTS) for each in table.values),
    ),
)
TABLES = (
    CHARACTERS,
    PackTable(
        AD1666,
        "factions",
        N_("Factions"),
        ad1666.Faction,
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
        AD1666,
        "extra_equipment",
        N_("Equipment"),
        ad1666.Equipment,
        (
            _COST,
            _COPIES,
            Column(
                "weapons",
                N_("Attaches to"),
                Several(Word(_WEAPONS)),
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
    PackTable(AD1666, "expansions", N_("Expansions"), ad1666.Expansion, (_OWNED,)),
    EVENT_CARDS,
    PackTable(
        AD1666,
        "player_deck",
        N_("Player deck"),
        ad1666.PlayerDeck,
        (
            Column("ranks", N_("Faces in each suit"), Several(Text())),
            Column("jokers", N_("Jokers"), Whole()),
            Column("hand_limit", N_("Hand limit"), Whole(is_optional=True)),
        ),
        is_single=True,
    ),
    PackTable(
        AD1666,
        "magic_deck",
        N_("Magic deck"),
        ad1666.MagicDeck,
        (Column("numbers", N_("Every card's number"), Several(Whole(), is_sequence=True)),),
        is_single=True,
    ),
    COINS,
    TROOPS,
    EFFECTS,
    PackTable(
        IMPERIUM,
        "measures",
        N_("Measures"),
        imperium.Measures,
        (
            Column("columns", N_("Columns of a field"), Whole()),
            Column("hand", N_("Cards in a hand"), Whole()),
            Column("supply", N_("Copies of each card"), Whole()),
            Column("starting_coin", N_("Starting coin"), Reference(("coins",))),
            Column("starting_coins", N_("Starting coins"), Whole()),
            Column("duel_life", N_("Life in a duel"), Whole()),
            Column("group_life", N_("Life with more players"), Whole()),
            Column("short_life", N_("Life in a short game"), Whole()),
            Column("round_limit", N_("Round limit"), Whole()),
        ),
        is_single=True,
    ),
)
BY_SECTION = {table.section: table for table in TABLES}


def tables_of(game: str) -> list[PackTable]:
    return [table for table in TABLES if table.game == game]


def parts_of(table: PackTable) -> tuple[PackTable, ...]:
    return (COINS, TROOPS, EFFECTS) if table is CARDS else (table,)
