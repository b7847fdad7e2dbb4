"""Which characters go straight to a player, and which are laid out for the draft."""

from collections.abc import Sequence
from dataclasses import dataclass

from content.ad1666.card_schema import MERCENARY, VIENNESE, Character
from content.ad1666.scenario_schema import Scenario
from content.ad1666.schema import Ad1666Content

# A character costing this much gold or more never takes part in an adventure.
TOO_EXPENSIVE_FOR_ADVENTURES = 8


@dataclass(slots=True)
class Division:
    """The characters of each faction, and those left to draft, as an id for each copy."""

    by_faction: dict[str, list[str]]
    mercenaries: list[str]
    viennese: list[str]


def is_too_expensive(character: Character, scenario: Scenario) -> bool:
    """Whether a character's cost keeps them out of this scenario."""
    return not scenario.is_battle and character.cost >= TOO_EXPENSIVE_FOR_ADVENTURES


def too_expensive_by_house_cost(content: Ad1666Content, scenario: Scenario) -> list[Character]:
    """The characters barred by a house cost alone. Players whose cards differ may keep them."""
    dear = (each for each in content.at_hand if is_too_expensive(each, scenario))
    return [each for each in dear if each.is_house("cost") and not each.form_of]


def divide(
    content: Ad1666Content,
    scenario: Scenario,
    factions: Sequence[str],
    *,
    keep_doubtful: bool = False,
    keep_expensive: bool = False,
) -> Division:
    """Sort the characters who may take part into the factions' own, mercenaries and Viennese."""
    division = Division({faction: [] for faction in factions}, [], [])
    for character in content.at_hand:
        kept = keep_expensive or (keep_doubtful and character.is_house("cost"))
        too_expensive = is_too_expensive(character, scenario) and not kept
        if character.form_of or character.id in scenario.reserved or too_expensive:
            continue
        copies = [character.id] * character.copies
        # The main half of a split coat of arms comes first, so its player has priority.
        if claimed_by := [half for half in character.arms if half in factions]:
            division.by_faction[claimed_by[0]] += copies
        elif MERCENARY in character.arms:
            division.mercenaries += copies
        elif VIENNESE in character.arms:
            division.viennese += copies
    return division
