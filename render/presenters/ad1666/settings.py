"""The lobby of a draft or a scenario."""

from content.schema.ad1666 import Ad1666Content
from content.schema.scenario import Scenario
from content.translations import N_, Translator
from render.presenters.base import Choice
from render.text.ad1666 import briefing, characters
from render.text.markup import HOUSE_MARK, lines, plain, tally
from rules.ad1666.draft.pools import doubtfully_dear
from rules.core.contract import Options

_LABELS = {
    "dear.out": N_("Those too dear sit out"),
    "dear.in": N_("Our cards say they cost under 8: keep them in"),
    "promoted.out": N_("No promoted characters"),
    "promoted.in": N_("We agree to promoted characters"),
    "sides.drawn": N_("Sides are drawn"),
    "sides.red": N_("The host is red"),
    "sides.blue": N_("The host is blue"),
    "phones.two": N_("A phone each"),
    "phones.one": N_("One person runs both sides"),
    "cards.bot": N_("The bot draws event cards"),
    "cards.real": N_("We draw real event cards"),
    "start.new": N_("A new game"),
    "start.paper": N_("Take over a game begun on paper"),
    "method.picks": N_("Draft in turn"),
    "method.deal": N_("Random deal"),
    "method.auction": N_("Auction"),
    "method.entered": N_("We drafted at the table"),
    "method.none": N_("No draft"),
}
_METHODS = {
    "picks": N_("Six random mercenaries and the Viennese, blue first"),
    "deal": N_("Mercenaries and Viennese are dealt out evenly"),
    "auction": N_("For two collections: bid for the heroes that you both own"),
    "entered": N_("Each of you ticks what you picked"),
    "none": N_("Faction characters, and whoever the scenario adds"),
}


def scenario_choice(tr: Translator, scenario: Scenario) -> Choice:
    return Choice(scenario.id, tr.name(scenario.name), characters.scenario_style(tr, scenario))


def faction_choice(tr: Translator, content: Ad1666Content, key: str) -> Choice:
    faction = content.faction[key]
    return Choice(key, tr.name(faction.name), characters.faction_members(content, tr, faction))


def setting(tr: Translator, content: Ad1666Content, name: str, value: str) -> Choice:
    match name:
        case "scenario":
            return scenario_choice(tr, content.scenario[value])
        case "gold":
            return Choice(value, tr("Bands of up to {gold} gold", gold=value))
        case "commoners":
            return Choice(value, tr("Commoners in each band: {count}", count=value))
        case "documents":
            ours = {str(items.count) for each in content.scenarios for items in each.items}
            count = value + HOUSE_MARK * (value in ours)
            return Choice(value, tr("Documents on the map: {count}", count=count))
        case _:
            about = tr(_METHODS[value]) if name == "method" else ""
            return Choice(value, tr(_LABELS[f"{name}.{value}"]), about)


def introduction(tr: Translator, content: Ad1666Content, options: Options) -> str:
    scenario = content.scenario[options["scenario"]]
    dear = tally(plain(tr.name(each.name)) for each in doubtfully_dear(content, scenario))
    return lines(
        briefing.opening(tr, scenario),
        briefing.band_rules(tr, content, scenario, options),
        dear and tr("Too dear for an adventure, by our house costs: {names}.", names=dear),
    )
