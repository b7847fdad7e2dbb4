"""Imperium's part of /help."""

from content.translations import N_, Translator
from render.help import GameHelp, HelpPage
from render.imperium.card_text import CLASSES, KEYWORDS, SEALS
from render.imperium.lessons import TOKENS
from render.markup import bullets, lines


def _how_to_play(tr: Translator) -> str:
    return lines(
        tr(
            "Bring your opponents' life to 0. Each turn you draw 5 cards from your whole deck. In "
            "any order, **buy** one card with the coins among them, **summon** one troop and "
            "**play** one effect. Your troops attack one opponent when you end the turn, and the "
            "rest goes back into the deck."
        ),
        tr("Row 1 is the front. Any troop there stops the one behind it from attacking."),
        tr("`/card` shows any card."),
    )


def _glossary(tr: Translator) -> str:
    glossary = [
        f"**{tr(name)}**: {tr(does)}" for name, does in (*CLASSES.values(), *KEYWORDS.values())
    ]
    seals = [f"**{tr(name)}**: {tr(does)}" for name, _, does in SEALS.values()]
    strike = tr.plural("removes {n} enemy troop", "removes {n} enemy troops", 1)
    return bullets(
        [
            *glossary,
            f"**{tr('Strike {count}', count=1)}**: {strike}",
            *seals,
            *map(tr, TOKENS.values()),
        ]
    )


HELP = GameHelp(
    pages={
        "imperium": HelpPage(N_("How to play Imperium"), _how_to_play),
        "keywords": HelpPage(N_("Imperium's keywords"), _glossary),
    },
    order=1,
)
