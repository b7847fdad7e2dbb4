"""Which factions and scenarios can be played with the characters that a server owns."""

from collections import Counter

from content.ad1666.card_schema import Faction
from content.ad1666.scenario_schema import Scenario
from content.ad1666.schema import Ad1666Content
from rules.ad1666.draft.pools import TOO_EXPENSIVE_FOR_ADVENTURES
from rules.ad1666.reasons.draft import (
    PackLacksScenarioCharacters,
    PackNeedsTwoFactions,
    PackNoCharacters,
    PackNoLeader,
    PackScenarioPutAside,
    PackUnplayable,
)
from rules.core.caches import once_for_each
from rules.core.refusal import Reason, Refusal


def what_is_lacking(content: Ad1666Content, faction: Faction, scenario: Scenario) -> Reason | None:
    """Why a faction cannot play a scenario with this server's characters, or None if it can."""
    own = {
        each.id: each
        for each in content.at_hand
        if faction.id in each.arms and not each.form_of and each.id not in scenario.reserved
    }
    if not scenario.is_battle:
        cheap = (
            e for e in own.values() if e.cost < TOO_EXPENSIVE_FOR_ADVENTURES or e.is_house("cost")
        )
        return None if any(cheap) else PackNoCharacters(faction=faction.name)
    needed = Counter((faction.leader, *faction.obligatory))
    short = [
        content.character[k].name for k, n in needed.items() if k not in own or own[k].copies < n
    ]
    return PackNoLeader(faction=faction.name, names=short) if short else None


def factions_for(content: Ad1666Content, scenario: Scenario) -> list[str]:
    """The factions to offer for a scenario.

    If fewer than two can play it, all are offered, so that a game already begun goes on.
    """
    able = [each.id for each in content.factions if not what_is_lacking(content, each, scenario)]
    return able if able[1:] else list(content.faction)


def faults(content: Ad1666Content, scenario: Scenario) -> list[Reason]:
    """Every reason why a scenario cannot be played on this server."""
    if not scenario.owned:
        return [PackScenarioPutAside()]
    cast = Counter((*(key for keys in scenario.joins.values() for key in keys), *scenario.neutrals))
    at_hand = {each.id for each in content.at_hand}
    missing = [content.character[key].name for key in cast if key not in at_hand]
    lacks = [
        lack for each in content.factions if (lack := what_is_lacking(content, each, scenario))
    ]
    found: list[Reason] = [PackLacksScenarioCharacters(names=missing)] if missing else []
    if len(content.factions) - len(lacks) < 2:
        found += [PackNeedsTwoFactions(), *lacks]
    return found


@once_for_each
def _playable(content: Ad1666Content) -> frozenset[str]:
    return frozenset(each.id for each in content.standalone_scenarios if not faults(content, each))


def offered(content: Ad1666Content, scenarios: tuple[Scenario, ...]) -> tuple[str, ...]:
    """The ids of the playable scenarios, or the first one's if none is playable."""
    return tuple(each.id for each in scenarios if each.id in _playable(content)) or (
        scenarios[0].id,
    )


def require_playable(content: Ad1666Content, scenario: Scenario) -> None:
    if found := faults(content, scenario):
        raise Refusal(PackUnplayable(name=scenario.name), *found)
