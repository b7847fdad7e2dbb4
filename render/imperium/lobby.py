"""Imperium's lobby in words."""

from content.imperium.schema import ImperiumContent
from content.translations import N_, Translator
from render.markup import lines
from render.players import computer_name
from render.presenter import Choice
from rules.core.contract import Options

_LABELS = {
    "bought deck": N_("Bought cards join the deck after the turn"),
    "bought hand": N_("Bought cards can be used at once"),
    "countries chosen": N_("Countries may be chosen"),
    "countries drawn": N_("Countries are drawn"),
    "late off": N_("No extra life for later seats"),
    "late on": N_("Extra life for later seats"),
    "mode coop": N_("Co-op, in pairs"),
    "mode duel": N_("Duel"),
    "mode ffa": N_("Free-for-all"),
}


def _label(content: ImperiumContent, tr: Translator, name: str, value: str) -> str:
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
            return tr("Short game: life {life}", life=value)
        return tr("Life {life}", life=value)
    return tr(_LABELS[f"{name} {value}"])


def setting(content: ImperiumContent, tr: Translator, name: str, value: str) -> Choice:
    measures = content.measures
    is_short = name == "life" and int(value) == measures.short_life
    is_house = (is_short and measures.is_house("short_life")) or (name, value) == ("late", "on")
    return Choice(value, _label(content, tr, name, value), tr("A house value") if is_house else "")


def introduction(tr: Translator, options: Options) -> str:
    return lines(
        tr(
            "Buy cards, play effects and summon troops, which attack at the end of each of your "
            "turns. The game explains itself as you go."
        ),
        tr("Pairs and countries are drawn.") if options["mode"] == "coop" else None,
    )
