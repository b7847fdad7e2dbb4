"""What both the bands and play itself need to know from a character's card."""

from content.ad1666.schema import Character
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.reasons.scenario import (
    ScenarioFaithfulSparesTheDead,
    ScenarioGoodSparesTheDead,
    ScenarioLawfulSparesTheDead,
)

# In an adventure, a commoner costing this much or more takes a hero's slot.
DEAR_COMMONER = 5


def takes_hero_slot(character: Character) -> bool:
    return not character.promotion and (character.rank == "hero" or character.cost >= DEAR_COMMONER)


def alignment_fault(character: Character, *, or_good: bool = False) -> RuleFault | None:
    """Why a character will not rummage through remains."""
    lawful = ScenarioLawfulSparesTheDead(name=character.name)
    faithful = ScenarioFaithfulSparesTheDead(name=character.name)
    found = [RuleFault(lawful, not character.is_house("alignment"))] * (
        "lawful" in character.alignment
    )
    found += [RuleFault(faithful, not character.is_house("faith"))] * (character.faith > 0)
    good = RuleFault(
        ScenarioGoodSparesTheDead(name=character.name), not character.is_house("alignment")
    )
    found += [good] * (or_good and "good" in character.alignment)
    return max(found, key=lambda fault: fault.firm, default=None)
