"""What a scenario does to a player's soldiers, and what can be done between Acts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from content.ad1666.scenario_schema import Side
from rules.ad1666.bands.band import MOST_PROMOTED
from rules.ad1666.campaign.facts import Armed, Played, Promoted
from rules.ad1666.campaign.state import CampaignPlayer, CampaignState
from rules.ad1666.model.carry_over import RosterEntry
from rules.ad1666.reasons.bands import BandOverKreuzerLimit, BandTooManyPromoted
from rules.ad1666.reasons.campaign import (
    CampaignAlreadyPromoted,
    CampaignOnlyBetweenActs,
    CampaignTooLittleExperience,
)
from rules.core.refusal import Reason

PROMOTION = 3
# A kill teaches something if the victim costs at most this much less than the killer.
_WORTHY_WITHIN = 2


def after_scenario(
    campaign: CampaignState, player: CampaignPlayer, side: Side, game: Played
) -> None:
    """Give a player's soldiers the experience, wounds and deaths of one game."""
    character = campaign.content.character
    own = {each.figure: each for each in game.figures if each.side == side and each.soldier}
    dead = {each.figure for each in game.figures if each.died}
    victims = [each for each in game.figures if each.killer and each.side != side]
    fell_before = {key for key, soldier in player.soldiers.items() if soldier.has_fallen}
    for key in fell_before:
        player.soldiers[key] = player.soldiers[key].after(0, has_fallen=False)
    for figure, served in own.items():
        key, fielded = served.soldier, character[served.character]
        if figure in dead and fielded.rank == "commoner":
            player.soldiers.pop(key, None)
            continue
        worthy = fielded.cost - _WORTHY_WITHIN
        gained = sum(v.killer == figure and character[v.character].cost >= worthy for v in victims)
        gained += (figure not in dead) + (key in fell_before)
        player.soldiers[key] = player.soldier(key).after(gained, has_fallen=figure in dead)
    if own:
        player.last_band = tuple(served.soldier for served in own.values())


def after_late_scenario(
    campaign: CampaignState, player: CampaignPlayer, side: Side, game: Played
) -> None:
    """Count a game of an Act that is already over. It neither wounds nor heals anybody."""
    fallen = {key for key, soldier in player.soldiers.items() if soldier.has_fallen}
    player.soldiers = {k: s.after(0, has_fallen=False) for k, s in player.soldiers.items()}
    after_scenario(campaign, player, side, game)
    player.soldiers = {k: s.after(0, has_fallen=k in fallen) for k, s in player.soldiers.items()}


def after_act(player: CampaignPlayer) -> None:
    """Heal all a player's soldiers, and take away their extra weapons, as an Act ends."""
    for key, soldier in player.soldiers.items():
        if soldier.has_fallen or soldier.weapons:
            player.soldiers[key] = replace(soldier, has_fallen=False, weapons=())


def entering(soldier: RosterEntry) -> RosterEntry:
    """A soldier as they enter a game. A hero who fell has their extra experience beforehand."""
    return replace(soldier, experience=soldier.experience + soldier.has_fallen)


def promotion_faults(
    campaign: CampaignState, player: CampaignPlayer, fact: Promoted
) -> Iterator[Reason]:
    soldier, form = player.soldier(fact.soldier), campaign.content.character[fact.form]
    if not campaign.is_between_acts(player):
        yield CampaignOnlyBetweenActs()
    if soldier.promoted_to:
        yield CampaignAlreadyPromoted()
    if soldier.experience < PROMOTION:
        yield CampaignTooLittleExperience(needed=PROMOTION, held=soldier.experience)
    forms = (
        campaign.content.character[s.promoted_to] for s in player.soldiers.values() if s.promoted_to
    )
    if (
        Counter(each.promotion for each in forms)[form.promotion]
        >= MOST_PROMOTED[form.promotion or ""]
    ):
        yield BandTooManyPromoted()


def weapon_faults(campaign: CampaignState, player: CampaignPlayer, fact: Armed) -> Iterator[Reason]:
    if not campaign.is_between_acts(player):
        yield CampaignOnlyBetweenActs()
    means = campaign.content.faction[player.faction].kreuzers + player.kreuzers
    means -= player.act.kreuzers_paid.get(player.id, 0) if player.act else 0
    if (cost := campaign.content.weapon[fact.weapon].cost) > means:
        yield BandOverKreuzerLimit(spent=cost, limit=means)
