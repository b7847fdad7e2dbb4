"""Imperium's lobby in words."""

from content.imperium.schema import ImperiumContent
from content.translations import N_, Translator
from render.markup import HOUSE_MARK, house_legend, lines, marked, plain, small
from render.players import computer_name
from rules.core.contract import Options

_LABELS = {
    "bought deck": N_("Bought cards join the deck after the turn"),
    "bought hand": N_("Bought cards can be used at once"),
    "countries chosen": N_("Countries may be chosen"),
    "countries drawn": N_("Countries are drawn"),
    "late off": N_("No extra life for later seats"),
    "late on": N_("Extra life for later seats{mark}"),
    "mode coop": N_("Co-op, in pairs"),
    "mode duel": N_("Duel"),
    "mode ffa": N_("Free-for-all"),
}


def setting_label(content: ImperiumContent, tr: Translator, name: str, value: str) -> str:
    if name == "players":
        return tr.plural("{n} player", "{n} players", int(value))
    if name == "computers":
        count = int(value)
        return tr.plural("{n} computer", "{n} computers", count) if count else tr("No computers")
    if name == "level":
        return computer_name(tr, value)
    if name == "life":
        measures = content.measures
        if int(value) == measures.short_life:
            return tr("Short game: life {life}", life=marked(value, measures, "short_life"))
        return tr("Life {life}", life=value)
    return tr(_LABELS[f"{name} {value}"], mark=HOUSE_MARK)


def introduction(tr: Translator, options: Options) -> str:
    return lines(
        tr(
            "Buy cards, play effects and summon troops, which attack at the end of each of your "
            "turns. The game explains itself as you go."
        ),
        tr("Pairs and countries are drawn.") if options["mode"] == "coop" else None,
        small(plain(house_legend(tr))),
    )
