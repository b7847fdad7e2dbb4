"""What the host chooses before a draft or a scenario."""

from content.ad1666.archenemy_schema import ArchenemyScenario
from content.ad1666.map_schema import Map
from content.ad1666.scenario_schema import Scenario
from content.ad1666.schema import Ad1666Content
from rules.ad1666.draft import playable
from rules.ad1666.draft.pools import too_expensive_by_house_cost
from rules.ad1666.reasons.draft import DraftGoldInAdventure
from rules.core import names
from rules.core.contract import Options, Setting
from rules.core.lobby import value_of
from rules.core.refusal import Refusal

GOLD_LIMITS = range(20, 201)
USUAL_GOLD = ("35", "45", "55")
METHODS = ("picks", "deal", "auction", "entered", "none")
POST, QUICK = "post", "quick"
# Of the `phones` setting: one person is the Archenemy, and another the whole Team.
WHOLE_TEAM = "team"
BOT, PLAYERS = "bot", "players"
# The levels that a person can play against, the usual one first.
OPPONENTS = ("normal", "easy")
# Of the `help` setting: suggestions and seconds.
HELPED, UNHELPED = "on", "off"
_MARKS = {"rooms": "marker"}
_ITEM_COUNTS = tuple(map(str, range(1, 9)))


def chosen_scenario(content: Ad1666Content, chosen: Options) -> Scenario:
    keys, wanted = playable.offered(content, content.scenarios), chosen.get("scenario")
    return content.scenario[wanted if wanted and wanted in keys else keys[0]]


def settings(content: Ad1666Content, chosen: Options) -> list[Setting]:
    scenario = chosen_scenario(content, chosen)
    keys = playable.offered(content, content.scenarios)
    found = [Setting("scenario", keys[0], keys)]
    if scenario.is_battle:
        found.append(Setting("gold", "45", USUAL_GOLD, GOLD_LIMITS))
        found.append(Setting("promoted", "out", ("out", "in"), minor=True))
    if agreed := tuple(map(str, scenario.agreed_commoners)):
        found.append(Setting("commoners", agreed[0], agreed))
    usual = "deal" if chosen.get("play") == QUICK else "picks"
    methods = tuple(each for each in METHODS if each != "entered" or not computer_count(chosen))
    return [
        *found,
        Setting("method", "none" if scenario.draftless else usual, methods),
        Setting("sides", "drawn", ("drawn", "red", "blue"), minor=True),
        *computer_settings(chosen, most=1),
        *table_settings(content, scenario, chosen),
    ]


def computer_count(chosen: Options) -> int:
    return int(chosen.get("computers", 0))


def computer_settings(chosen: Options, *, most: int) -> list[Setting]:
    """How many seats the computer holds, and its level. Too many become as many as can be."""
    usual = str(min(computer_count(chosen), most))
    count = Setting("computers", usual, tuple(map(str, range(most + 1))), minor=True)
    level = Setting("level", OPPONENTS[0], OPPONENTS)
    return [count, level] if computer_count(chosen) else [count]


def house_counts(scenario: Scenario) -> dict[str, int]:
    """Our stand-ins for counts that the book gives only on its map, by their settings' names."""
    counts = {f"{items.kind}s": items.count for items in scenario.items if items.count > 1}
    rooms = scenario.hiding_places if isinstance(scenario, ArchenemyScenario) else 0
    return counts | {"rooms": rooms} if rooms else counts


def map_counts(scenario: Scenario, drawn: Map) -> dict[str, str]:
    """Those of the house counts that a drawn map settles."""
    marks = {
        name: drawn.plan.marks.get(_MARKS.get(name, name[:-1])) for name in house_counts(scenario)
    }
    return {name: str(len(squares)) for name, squares in marks.items() if squares}


def is_by_post(chosen: Options) -> bool:
    return chosen.get("play") in (POST, QUICK) or computer_count(chosen) > 0


def deciders(content: Ad1666Content, drawn: Map) -> tuple[str, ...]:
    """Who can decide the fights on a map, the usual choice first. A photo has no walls to go by."""
    if drawn.photo:
        return (PLAYERS,)
    return (PLAYERS, BOT) if content.has_own_profiles else (BOT, PLAYERS)


def _ways_to_share(scenario: Scenario, chosen: Options) -> tuple[str, ...]:
    """The ways for one person to hold several seats."""
    if not isinstance(scenario, ArchenemyScenario):
        return () if computer_count(chosen) else ("one",)
    if not computer_count(chosen):
        return (WHOLE_TEAM, "one")
    return () if chosen.get("archenemy") in ("host", "drawn") else (WHOLE_TEAM,)


def table_settings(content: Ad1666Content, scenario: Scenario, chosen: Options) -> list[Setting]:
    """The settings for how a scenario is played: at a table or by post, and with whose cards."""
    maps = {each.id: each for each in content.maps_for(scenario.id)}
    has_computers = computer_count(chosen) > 0
    places = (POST, QUICK) if has_computers else ("table", POST, QUICK)
    found = [Setting("play", places[0], places)] if maps else []
    if sharing := _ways_to_share(scenario, chosen):
        found.append(Setting("phones", "two", ("two", *sharing), minor=True))
    counts = {name: (str(count), _ITEM_COUNTS) for name, count in house_counts(scenario).items()}
    if maps and is_by_post(chosen):
        usual = min(maps.values(), key=lambda each: has_computers and bool(each.photo))
        found.append(Setting("map", usual.id, tuple(maps)))
        drawn = maps.get(chosen.get("map", ""), usual)
        able = deciders(content, drawn)
        decides = (BOT,) if has_computers and BOT in able else able
        found.append(Setting("decides", decides[0], decides, minor=True))
        if value_of(found[-1], chosen) == BOT:
            found.append(Setting("help", HELPED, (HELPED, UNHELPED), minor=True))
        counts |= {name: (n, (n,)) for name, n in map_counts(scenario, drawn).items()}
    else:
        found.append(Setting("cards", "bot", ("bot", "real"), minor=True))
    if too_expensive_by_house_cost(content, scenario):
        found.append(Setting("dear", "out", ("out", "in"), minor=True))
    return found + [Setting(name, *count, minor=True) for name, count in counts.items()]


def typed_options(content: Ad1666Content, scenario: str | None, gold: int | None) -> dict[str, str]:
    """The lobby's options for what a command named. Gold alone means the first battle."""
    chosen = None if scenario is None else names.find(scenario, content.scenarios)
    if chosen:
        playable.require_playable(content, chosen)
    if gold is None:
        return {"scenario": chosen.id} if chosen else {}
    chosen = chosen or next(each for each in content.scenarios if each.is_battle)
    if not chosen.is_battle:
        raise Refusal(DraftGoldInAdventure())
    return {"scenario": chosen.id, "gold": str(gold)}
