"""What a band is built from, and what it is made of."""

from dataclasses import dataclass

from content.ad1666.scenario_schema import Side, Slots
from content.ad1666.schema import Ad1666Content
from rules.ad1666.draft.state import Drafting, Method
from rules.ad1666.model.carry_over import CampaignCarryOver
from rules.ad1666.model.characters import takes_hero_slot

BOOK_GOLD = 45


@dataclass(frozen=True, slots=True)
class BandMember:
    """One character in a band, with the ids of its extra equipment."""

    character: str
    kit: tuple[str, ...] = ()
    # Added by the scenario, outside all the band's limits.
    free: bool = False
    # In a campaign, the key of the soldier that it is.
    soldier: str = ""


Roster = tuple[BandMember, ...]


@dataclass(frozen=True, slots=True)
class BandSpec:
    """What a band must be built from and within: its pool, and its gold or slots."""

    scenario: str
    side: Side
    faction: str
    pool: tuple[str, ...]
    # A battle has gold, and an adventure slots.
    gold: int | None = None
    slots: Slots | None = None
    joins: tuple[str, ...] = ()
    kreuzers_bid: int = 0
    promoted: bool = False
    # Heeds no faction's card, and may trade a hero for a commoner to field one costing 8 or 9.
    is_archenemy: bool = False
    # For a mini-band: the rest of the Team so far, which shares the equipment; those of them who
    # were chosen for the same faction; and the slots that such players have yet to fill.
    allies: Roster = ()
    faction_allies: Roster = ()
    faction_slots_to_come: int = 0
    own_heroes: int = 0
    # The faction whose kreuzers are spent, if it is another.
    purse_of: str | None = None
    # The teammates who have yet to lock a mini-band, and will want some of those kreuzers.
    teammates_to_come: int = 0
    carry_over: CampaignCarryOver | None = None


def _slots(content: Ad1666Content, draft: Drafting, side: Side) -> Slots | None:
    scenario = content.every_scenario[draft.scenario]
    if scenario.slots is None:
        return None
    slots, taken = scenario.slots[side], scenario.offers[: draft.offers_taken]
    swaps = sum(offer.side == side and offer.character is None for offer in taken)
    commoners = (draft.commoners or slots.commoners) - swaps
    return Slots(heroes=slots.heroes + swaps, commoners=commoners, or_more=slots.or_more)


def spec_from(content: Ad1666Content, draft: Drafting, seat: int) -> BandSpec:
    """What a seat's band must meet, after this draft."""
    drafter, scenario = draft.drafters[seat], content.every_scenario[draft.scenario]
    pool, joins = drafter.pool, content.joining(scenario, drafter.side)
    slots = _slots(content, draft, drafter.side)
    if slots and draft.method is Method.NONE and scenario.draftless == drafter.side:
        pool = tuple(key for key in drafter.own if takes_hero_slot(content.character[key]))
        joins += tuple(key for key in drafter.pool if key not in pool)
        slots = Slots(heroes=slots.heroes, commoners=0)
    return BandSpec(
        scenario.id,
        drafter.side,
        drafter.faction or "",
        pool,
        gold=None if draft.gold is None else draft.gold - drafter.paid,
        slots=slots,
        joins=joins,
        kreuzers_bid=drafter.paid if draft.gold is None else 0,
        promoted=draft.promoted,
        carry_over=drafter.service,
    )
