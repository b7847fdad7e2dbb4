"""What both the bands and play itself need to know from a character's card."""

from content.ad1666.card_schema import Character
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
    """Why a character will not rummage through remains. A firm fault comes first."""
    name, is_alignment_known = character.name, not character.is_house("alignment")
    found = []
    if "lawful" in character.alignment:
        found.append(RuleFault(ScenarioLawfulSparesTheDead(name=name), is_alignment_known))
    if character.faith > 0:
        found.append(
            RuleFault(ScenarioFaithfulSparesTheDead(name=name), not character.is_house("faith"))
        )
    if or_good and "good" in character.alignment:
        found.append(RuleFault(ScenarioGoodSparesTheDead(name=name), is_alignment_known))
    return max(found, key=lambda fault: fault.firm, default=None)
