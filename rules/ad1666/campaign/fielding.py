"""Who can have been fielded in a game that was played away from the bot."""

from collections import Counter
from collections.abc import Iterator, Mapping

from content.ad1666.card_schema import MERCENARY, VIENNESE, Character
from content.ad1666.scenario_schema import Scenario, Side, Slots
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.equipment import BandEquipment
from rules.ad1666.bands.spec import BandMember, BandSpec
from rules.ad1666.bands.suggestion import suggest_members
from rules.ad1666.campaign.facts import Played, Served
from rules.ad1666.campaign.state import Act, CampaignPlayer, CampaignState
from rules.ad1666.draft.pools import is_too_expensive
from rules.ad1666.model.carry_over import CampaignCarryOver
from rules.ad1666.model.copies import numbered, plain_key, plain_keys
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.reasons.bands import BandOverKreuzerLimit, BandTooManyCopies
from rules.ad1666.reasons.campaign import CampaignCharacterTooExpensive

EQUIPMENT_FAULTS = (BandOverKreuzerLimit, BandTooManyCopies)


def fielded(game: Played, side: Side) -> tuple[str, ...]:
    """The keys of the soldiers whom a side fielded in a game."""
    return tuple(dict.fromkeys(f.soldier for f in game.figures if f.side == side and f.soldier))


def figures_of(game: Played) -> dict[str, Served]:
    """Each figure of a game once, by its id, however many lives it had."""
    return {life.figure: life for life in game.figures}


def fielded_in(act: Act, player: int) -> set[str]:
    """The keys of the soldiers whom a player has fielded in an Act."""
    sides = ((game, side) for game in act.games for side, p in game.players.items() if p == player)
    return {key for game, side in sides for key in fielded(game, side)}


def _draftable(campaign: CampaignState, act: Act, player: CampaignPlayer) -> tuple[str, ...]:
    """Whom a draft at the players' own table can have given them."""
    rival = campaign.players[act.opponent(player.id)]
    theirs = Counter(act.pools.get(rival.id) or plain_keys(fielded_in(act, rival.id)))
    return tuple(
        each.id
        for each in campaign.content.at_hand
        if {MERCENARY, VIENNESE} & set(each.arms) and not each.form_of
        if not {player.faction, rival.faction} & set(each.arms)
        for _ in range(each.copies - theirs[each.id])
    )


def eligible(
    campaign: CampaignState, act: Act, player: CampaignPlayer, scenario: Scenario
) -> tuple[str, ...]:
    """The soldiers whom a player can have fielded in a scenario.

    Those barred by a house cost alone are among them, since the real card may differ.
    """
    drafted = act.pools[player.id] if player.id in act.pools else _draftable(campaign, act, player)
    own = campaign.own(player.faction, campaign.players[act.opponent(player.id)].faction)
    pool = {key: campaign.content.character[plain_key(key)] for key in numbered((*own, *drafted))}
    return tuple(
        key
        for key, each in pool.items()
        if each.id not in scenario.reserved
        if not is_too_expensive(each, scenario) or each.is_house("cost")
    )


def known_pool(campaign: CampaignState, act: Act, player: CampaignPlayer) -> set[str]:
    """The soldiers in the player's pool for this Act, as far as the ledger can tell."""
    known = {*numbered((*campaign.own(player.faction), *act.pools.get(player.id, ())))}
    if player.id in act.pools:
        return known
    # The last band of another Act was disbanded, unless both players kept theirs.
    return known | fielded_in(act, player.id) | set(player.last_band if act.keeps_bands else ())


def _gold_limit(campaign: CampaignState, act: Act, player: CampaignPlayer) -> int:
    return campaign.terms.gold - act.gold_paid.get(player.id, 0)


def likely_band(
    campaign: CampaignState, act: Act, player: CampaignPlayer, scenario: Scenario, side: Side
) -> tuple[str, ...]:
    """The player's last band, cut or filled to fit this scenario."""
    known = known_pool(campaign, act, player)
    pool = [
        key
        for key in eligible(campaign, act, player, scenario)
        if key in known
        and not is_too_expensive(campaign.content.character[plain_key(key)], scenario)
    ]
    last = [key for key in player.last_band if key in pool]
    slots = scenario.slots[side] if scenario.slots else None
    gold = None if slots else _gold_limit(campaign, act, player)
    spec = BandSpec(scenario.id, side, player.faction, plain_keys(pool), gold, slots)
    roster = suggest_members(Band(campaign.content, spec, tuple(map(BandMember, plain_keys(last)))))
    spare = [*last, *(key for key in pool if key not in last)]
    return tuple(spare.pop(plain_keys(spare).index(member.character)) for member in roster)


def band_faults(
    campaign: CampaignState,
    act: Act,
    player: CampaignPlayer,
    scenario: Scenario,
    side: Side,
    band: tuple[str, ...],
) -> Iterator[RuleFault]:
    """What is wrong with a ticked band, with every offer of the scenario's read in its favour."""
    for character in (campaign.content.character[key] for key in dict.fromkeys(plain_keys(band))):
        if is_too_expensive(character, scenario):
            too_expensive = CampaignCharacterTooExpensive(name=character.name)
            yield RuleFault(too_expensive, not character.is_house("cost"))
    slots = scenario.slots[side] if scenario.slots else None
    if slots:
        slots = Slots(
            heroes=slots.heroes + sum(offer.side == side for offer in scenario.offers),
            commoners=max((slots.commoners, *scenario.agreed_commoners)),
            or_more=slots.or_more,
        )
    gold = None if slots else _gold_limit(campaign, act, player)
    spec = BandSpec(scenario.id, side, player.faction, plain_keys(band), gold, slots)
    faults = Band(campaign.content, spec, tuple(map(BandMember, plain_keys(band)))).faults()
    yield from (fault for fault in faults if fault.firm)


def equipment_faults(
    campaign: CampaignState, act: Act, game: Played, side: Side
) -> Iterator[RuleFault]:
    """What is wrong with a side's equipment as a whole. Who carried which card is not recorded."""
    player = campaign.players[game.players[side]]
    cards = (game.equipment or {}).get(side, ())
    fighters = [life.character for life in figures_of(game).values() if life.side == side]
    if not cards or not fighters:
        return
    spec = BandSpec(
        game.scenario,
        side,
        player.faction,
        (),
        kreuzers_bid=act.kreuzers_paid.get(player.id, 0),
        carry_over=CampaignCarryOver(kreuzers=player.kreuzers, stock=act.stock.get(player.id)),
    )
    roster = (BandMember(fighters[0], cards), *map(BandMember, fighters[1:]))
    for fault in BandEquipment(campaign.content, spec, roster).faults():
        if isinstance(fault.reason, BandTooManyCopies):
            yield fault
        elif isinstance(fault.reason, BandOverKreuzerLimit):
            # It was bought with the bonuses of the Act's first band, which may have been another.
            yield RuleFault(fault.reason, fault.firm and not act.games)


def on_both_sides(campaign: CampaignState, bands: Mapping[int, tuple[str, ...]]) -> list[Character]:
    """Those fielded more often than they exist. Two players of one faction each have its cards."""
    factions = {campaign.players[key].faction for key in bands}
    counted = Counter(key for band in bands.values() for key in plain_keys(band))
    return [
        each
        for each in map(campaign.content.character.__getitem__, counted)
        if counted[each.id] > each.copies and (each.rank == "hero" or not each.is_house("copies"))
        if len(factions) > 1 or not factions & set(each.arms)
    ]
