"""Who plays what, and what each seat's band is built from."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from content.ad1666.archenemy_schema import ArchenemyScenario
from content.ad1666.scenario_schema import Side, Slots
from content.ad1666.schema import Ad1666Content
from rules.ad1666.bands.spec import BandSpec, Roster
from rules.ad1666.draft import playable
from rules.ad1666.draft.pools import TOO_EXPENSIVE_FOR_ADVENTURES, Division, divide
from rules.ad1666.reasons.archenemy import ArchenemyTeamTooLarge
from rules.core import names
from rules.core.asking import require


@dataclass(slots=True)
class Lineup:
    """Each seat's role and faction, from before the bands are built."""

    scenario: str
    archenemy: int
    # The first turn's leader, who also chooses for the Team.
    leader: int
    chooses_first: Side
    factions: list[str | None]
    # Each Team player has a faction of their own.
    pact: bool = False
    keeps_doubtful: bool = False

    @property
    def team(self) -> list[int]:
        return [seat for seat in range(len(self.factions)) if seat != self.archenemy]

    def side_of(self, seat: int) -> Side:
        return "red" if seat == self.archenemy else "blue"

    @property
    def choosing(self) -> tuple[int, ...]:
        """The seats that are to take a faction now."""
        sides = [[self.archenemy], self.team if self.pact else [self.leader]]
        for seats in sides if self.chooses_first == "red" else reversed(sides):
            if waiting := tuple(seat for seat in seats if self.factions[seat] is None):
                return waiting
        return ()


def typed_options(content: Ad1666Content, scenario: str | None, team: int | None) -> dict[str, str]:
    """The lobby's options for what a command named. A size alone means the first that seats it."""
    scenarios = content.archenemy_scenarios
    roomy = [each for each in scenarios if each.largest_team >= (team or 0)]
    chosen = names.find(scenario, scenarios) if scenario else roomy[0]
    require(chosen in roomy, ArchenemyTeamTooLarge(name=chosen.name, most=chosen.largest_team))
    if not scenario:
        chosen = next((each for each in roomy if not playable.faults(content, each)), chosen)
    playable.require_playable(content, chosen)
    return {"scenario": chosen.id} | ({"team": str(team)} if team else {})


def archenemy_slots(scenario: ArchenemyScenario, team_size: int) -> Slots:
    return Slots(heroes=team_size, commoners=team_size + scenario.more_commoners)


def _division(content: Ad1666Content, lineup: Lineup) -> Division:
    """Divide the characters into pools. The Archenemy's has those costing 8 or more, so all stay
    in.
    """
    factions = [faction or "" for faction in lineup.factions]
    return divide(content, content.every_scenario[lineup.scenario], factions, keep_expensive=True)


def spec_for(
    content: Ad1666Content, lineup: Lineup, seat: int, locked: Mapping[int, Roster]
) -> BandSpec:
    """What one seat's band is built from.

    `locked` has the Team's mini-bands that are settled. Each is taken from the others' pools.
    """
    scenario, character = content.archenemy_scenario[lineup.scenario], content.character
    faction, division = lineup.factions[seat] or "", _division(content, lineup)
    mates = {other: roster for other, roster in locked.items() if other != seat}
    taken = Counter(character[m.character].base for r in mates.values() for m in r if not m.free)
    pool = (
        Counter([*division.by_faction[faction], *division.mercenaries, *division.viennese]) - taken
    )
    if seat == lineup.archenemy:
        slots = archenemy_slots(scenario, len(lineup.team))
        return BandSpec(
            scenario.id, "red", faction, tuple(pool.elements()), slots=slots, is_archenemy=True
        )
    faction_allies = [
        other for other in lineup.team if other != seat and lineup.factions[other] == faction
    ]
    size = scenario.mini_band.heroes + scenario.mini_band.commoners
    return BandSpec(
        scenario.id,
        "blue",
        faction,
        tuple(
            key
            for key in pool.elements()
            if character[key].cost < TOO_EXPENSIVE_FOR_ADVENTURES
            or (lineup.keeps_doubtful and character[key].is_house("cost"))
        ),
        slots=scenario.mini_band,
        joins=content.joining(scenario, "blue") if seat == lineup.leader else (),
        allies=tuple(member for roster in mates.values() for member in roster),
        faction_allies=tuple(
            m for other in faction_allies for m in mates.get(other, ()) if not m.free
        ),
        faction_slots_to_come=size * sum(other not in mates for other in faction_allies),
        own_heroes=scenario.own_heroes,
        purse_of=lineup.factions[lineup.leader],
        teammates_to_come=len(lineup.team) - len(mates) - 1,
    )
