"""What the host chooses before a draft or a scenario."""

from content.schema.ad1666 import Ad1666Content, ArchenemyScenario
from content.schema.scenario import Scenario
from rules.ad1666.draft.pools import doubtfully_dear
from rules.core import names
from rules.core.contract import Options, Setting
from rules.core.refusal import Refusal

GOLD_LIMITS = range(20, 201)
USUAL_GOLD = ("35", "45", "55")
METHODS = ("picks", "deal", "auction", "entered", "none")
_ITEM_COUNTS = tuple(map(str, range(1, 9)))


def chosen_scenario(content: Ad1666Content, chosen: Options) -> Scenario:
    return content.scenario.get(chosen.get("scenario", ""), content.scenarios[0])


def settings(content: Ad1666Content, chosen: Options) -> list[Setting]:
    scenario = chosen_scenario(content, chosen)
    found = [Setting("scenario", content.scenarios[0].id, tuple(content.scenario))]
    if scenario.is_battle:
        found.append(Setting("gold", "45", USUAL_GOLD, GOLD_LIMITS))
        found.append(Setting("promoted", "out", ("out", "in"), minor=True))
    if agreed := tuple(map(str, scenario.agreed_commoners)):
        found.append(Setting("commoners", agreed[0], agreed))
    return [
        *found,
        Setting("method", "none" if scenario.draftless else "picks", METHODS),
        Setting("sides", "drawn", ("drawn", "red", "blue"), minor=True),
        *table_settings(content, scenario),
    ]


def house_counts(scenario: Scenario) -> dict[str, int]:
    """What the book gives only on its map, by the setting with which players correct ours."""
    counts = {f"{items.kind}s": items.count for items in scenario.items if items.count > 1}
    rooms = scenario.hiding_places if isinstance(scenario, ArchenemyScenario) else 0
    return counts | {"rooms": rooms} if rooms else counts


def table_settings(content: Ad1666Content, scenario: Scenario) -> list[Setting]:
    found = [
        Setting("phones", "two", ("two", "one"), minor=True),
        Setting("cards", "bot", ("bot", "real"), minor=True),
    ]
    if doubtfully_dear(content, scenario):
        found.append(Setting("dear", "out", ("out", "in"), minor=True))
    counts = house_counts(scenario).items()
    return found + [Setting(name, str(count), _ITEM_COUNTS, minor=True) for name, count in counts]


def typed_options(content: Ad1666Content, scenario: str | None, gold: int | None) -> dict[str, str]:
    """The lobby's options for what a command named. Gold alone means the first battle."""
    chosen = None if scenario is None else names.find(scenario, content.scenarios)
    if gold is None:
        return {"scenario": chosen.id} if chosen else {}
    chosen = chosen or next(each for each in content.scenarios if each.is_battle)
    if not chosen.is_battle:
        raise Refusal.because("draft.gold_in_adventure")
    return {"scenario": chosen.id, "gold": str(gold)}
