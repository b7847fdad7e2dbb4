"""The tables of an Imperium pack: their columns, and what each may be called."""

from content.imperium import schema
from content.imperium.instructions import CLASSES, Instructions
from content.packs.tables import COST, KIND, Column, PackTable
from content.packs.values import Reference, Several, Whole, Word
from content.translations import N_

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
COINS = PackTable("coins", N_("Coins"), schema.Coin, (COST, Column("value", N_("Value"), Whole())))
TROOPS = PackTable(
    "troops",
    N_("Troops"),
    schema.Troop,
    (
        COST,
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
    "effects",
    N_("Effects"),
    schema.Effect,
    (
        COST,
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
    has_source=False,
)
# All of Imperium's cards in one table, which is what its CSV holds.
CARDS = PackTable(
    "cards",
    N_("Cards"),
    None,
    (
        CARD_KINDS,
        *dict.fromkeys(each for table in (COINS, TROOPS, EFFECTS) for each in table.values),
    ),
    parts=(COINS, TROOPS, EFFECTS),
)
TABLES = (
    COINS,
    TROOPS,
    EFFECTS,
    PackTable(
        "measures",
        N_("Measures"),
        schema.Measures,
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
        yaml_only=("late_seat_life",),
    ),
)
