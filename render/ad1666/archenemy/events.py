"""The events that only Archenemy mode has."""

from typing import Any

from content.ad1666.scenario_schema import roman
from content.ad1666.schema import Ad1666Content
from content.translations import N_, Translator
from render.ad1666.archenemy import summons
from render.ad1666.event_cards.card_text import OUTCOMES
from render.ad1666.scenario import figures
from render.markup import HOUSE_MARK, bold, plain
from rules.ad1666.model.event_deck import complication

MESSAGES = {
    "archenemy": N_("{player} is the Archenemy."),
    "chooses_first.blue": N_("By lot, the Team takes a faction first."),
    "chooses_first.red": N_("By lot, the Archenemy takes a faction first."),
    "controls": N_("{player} now controls: {figure}."),
    "decoy": N_("Its token is turned up, and is only a decoy."),
    "discarded": N_("The Archenemy discards down to nine: {hand}."),
    "drew_for_him": N_("{player} ties for the fewest figures, and draws card {card}."),
    "event_cards_drawn": N_("The Archenemy draws event cards: {count}, and now holds {left}."),
    "leader": N_("{player} leads the Team, and plays for its initiative."),
    "looked_in": N_("{figure} searches a room."),
    "no_thug": N_("No Thug comes."),
    "rain.False": N_("The rain stops."),
    "rain.True": N_("It begins to rain, and lasts until Drizzle is drawn again."),
    "ruined": N_("{figure} ruins the root. Take its marker away."),
    "summoned": N_("The Archenemy summons: {figure}. {combination} {hand}"),
    "tested.False": N_("{figure} fails the test."),
    "tested.True": N_("{figure} passes the test."),
    "token_added": N_("The watch is drawn elsewhere. Watch tokens: +1, making **{left}**."),
    "wandered": N_(
        "The card is: {face}. {figure} spends 2 movement points going toward the {direction}, and "
        "gets only a partial action."
    ),
}
VARIANTS = {"chooses_first": "side", "rain": "falls", "tested": "passed"}
_DIRECTIONS = {
    "north": N_("top edge"),
    "east": N_("right edge"),
    "south": N_("bottom edge"),
    "west": N_("left edge"),
}


def values(tr: Translator, content: Ad1666Content, data: dict[str, Any]) -> dict[str, str]:
    found = {}
    if "hand" in data:
        found["hand"] = summons.numbered_text(content.event_faces, data["hand"])
    if "combination" in data:
        found["combination"] = tr(summons.KINDS[data["combination"]])
    if "direction" in data:
        found["direction"] = plain(tr(_DIRECTIONS[data["direction"]]) + HOUSE_MARK)
    return found


def composed(tr: Translator, content: Ad1666Content, kind: str, data: dict[str, Any]) -> str | None:
    if kind == "outcome":
        return tr(OUTCOMES[data["outcome"]])
    if kind != "complication":
        return None
    row = complication(content.archenemy_scenario[data["scenario"]], data["card"])
    target = figures.told(tr, content, data["figure"]) if data["figure"] else tr("Nobody")
    drawn = bold(f"{roman(data['card'])}, {tr.name(row.name)}")
    return tr("Complication, with {target} as its target: {drawn}", target=target, drawn=drawn)
