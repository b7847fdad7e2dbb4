"""The lobby of a draft or a scenario."""

from content.ad1666.scenario_schema import Scenario
from content.ad1666.schema import Ad1666Content
from content.translations import N_, Translator
from render.ad1666 import characters
from render.ad1666.scenario import briefing
from render.markup import lines, one_line, plain, tally
from render.players import computer_name
from render.presenter import Choice
from rules.ad1666.draft.pools import too_expensive_by_house_cost
from rules.ad1666.draft.settings import BOT, PLAYERS, computer_count, house_counts
from rules.core.contract import Options

_LABELS = {
    "play.table": N_("At a real table"),
    "play.post": N_("By post, on a shared board"),
    "play.quick": N_("By post, quick start"),
    "decides.bot": N_("The bot decides"),
    "decides.players": N_("We decide"),
    "dear.out": N_("Those too dear sit out"),
    "dear.in": N_("Our cards say they cost under 8: keep them in"),
    "promoted.out": N_("No promoted characters"),
    "promoted.in": N_("We agree to promoted characters"),
    "sides.drawn": N_("Sides are drawn"),
    "sides.red": N_("The host is red"),
    "sides.blue": N_("The host is blue"),
    "phones.two": N_("A phone each"),
    "phones.team": N_("One person runs the whole Team"),
    "phones.one": N_("One person runs both sides"),
    "cards.bot": N_("The bot draws event cards"),
    "cards.real": N_("We draw real event cards"),
    "start.new": N_("A new game"),
    "start.paper": N_("Take over a game begun on paper"),
    "archenemy.host": N_("The host is the Archenemy"),
    "archenemy.last": N_("The last to join is the Archenemy"),
    "archenemy.drawn": N_("The Archenemy is drawn"),
    "archenemy.computer": N_("The computer is the Archenemy"),
    "help.on": N_("Suggestions and seconds are allowed"),
    "help.off": N_("No suggestions and no seconds"),
    "pact.out": N_("The Team has one faction"),
    "pact.in": N_("Pact with the devil: a faction each"),
    "method.picks": N_("Draft in turn"),
    "method.deal": N_("Random deal"),
    "method.auction": N_("Auction"),
    "method.entered": N_("We drafted at the table"),
    "method.none": N_("No draft"),
}
_COUNTS = {
    "documents": N_("Documents on the map: {count}"),
    "hands": N_("Yellow markers on the map: {count}"),
    "roots": N_("Purple markers on the map: {count}"),
    "rooms": N_("Rooms to search on the map: {count}"),
}
_ABOUT = {
    "table": N_("You move the figures and hold the cards, and I referee"),
    "post": N_("I keep the board, the hands and whose go it is"),
    "quick": N_("By post. Choose a faction, and get a ready band"),
    BOT: N_("House rules: I offer only legal moves, and resolve every fight"),
    PLAYERS: N_("Your rulebook: I add up and warn, and you have the last word"),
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
            return scenario_choice(tr, content.every_scenario[value])
        case "map":
            drawn = content.map[value]
            name = one_line(tr.name(drawn.name))
            about = N_("A photo: no walls or advice") if drawn.photo else N_("This server's own")
            about = N_("Our own drawing (house)") if drawn.is_house("grid") else about
            return Choice(value, tr("Map: {name}", name=name), tr(about))
        case "computers":
            count = int(value)
            many = tr.plural("{n} computer", "{n} computers", count)
            return Choice(value, many if count else tr("No computers"))
        case "level":
            return Choice(value, computer_name(tr, value))
        case "gold":
            return Choice(value, tr("Bands of up to {gold} gold", gold=value))
        case "commoners":
            return Choice(value, tr("Commoners in each band: {count}", count=value))
        case "team":
            return Choice(value, tr("Players in the Team: {count}", count=value))
        case _ if name in _COUNTS:
            ours = {house_counts(each).get(name) for each in content.every_scenario.values()}
            about = tr("A house value") if int(value) in ours else ""
            return Choice(value, tr(_COUNTS[name], count=value), about)
        case _:
            about = tr(_ABOUT[value]) if name in ("method", "play", "decides") else ""
            return Choice(value, tr(_LABELS[f"{name}.{value}"]), about)


def introduction(tr: Translator, content: Ad1666Content, options: Options) -> str:
    scenario = content.every_scenario[options["scenario"]]
    return plain(tr.name(scenario.briefing.story)) if scenario.briefing else ""


def whose_rules(tr: Translator, content: Ad1666Content, options: Options) -> str:
    """For a game by post, one line on who decides the fights and by what rules."""
    if "decides" not in options:
        return ""
    if options["decides"] == PLAYERS:
        return tr("You decide the fights, by your rulebook. `/card` marks my house values.")
    if computer_count(options):
        return tr(
            "The computer plays by post, so I decide the fights, by house rules: see `/rules`. "
            "The game is not rated."
        )
    if content.has_own_profiles:
        return tr("I decide the fights, by house rules with this server's profiles. See `/rules`.")
    return tr("I decide the fights, by house rules and values, not the publisher's. See `/rules`.")


def details(tr: Translator, content: Ad1666Content, options: Options) -> str:
    """The bands that the scenario allows, and whom our house costs would keep out of them."""
    scenario = content.every_scenario[options["scenario"]]
    dear = tally(
        plain(tr.name(each.name)) for each in too_expensive_by_house_cost(content, scenario)
    )
    too_expensive = N_(
        "These cost too much gold to join an adventure, by our house costs: {names}."
    )
    if scenario.id in content.archenemy_scenario:
        too_expensive = N_(
            "These cost too much gold to join the Team, by our house costs: {names}."
        )
    return lines(
        tr("Kind of scenario: {kind}.", kind=characters.scenario_style(tr, scenario)),
        briefing.band_rules(tr, content, scenario, options),
        dear and tr(too_expensive, names=dear),
    )
