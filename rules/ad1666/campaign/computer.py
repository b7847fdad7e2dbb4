"""The computer as a campaign's player. It answers at once, and always wants to play on."""

from collections.abc import Callable

from rules.ad1666.bands.equipment import skill_fault
from rules.ad1666.bands.worth import KREUZER, might
from rules.ad1666.campaign import experience, facts, playing
from rules.ad1666.campaign.facts import Fact
from rules.ad1666.campaign.launching import drawn_maps
from rules.ad1666.campaign.state import CampaignPlayer, CampaignState
from rules.ad1666.campaign.steps import next_step, scenarios_allowed
from rules.ad1666.draft import playable


def _joining(campaign: CampaignState) -> list[Fact]:
    """Join a campaign that was founded against the computer, once a person has a faction."""
    if campaign.terms.computer is None or not campaign.players:
        return []
    content, first = campaign.content, next(iter(campaign.players.values()))
    able = playable.factions_for(content, content.every_scenario[content.story[0][0].scenario])
    others = [key for key in able if key != first.faction] or [first.faction]
    # By when they joined, so that the rival differs from one campaign to the next.
    faction = others[campaign.lines[first.id - 1].at % len(others)]
    return [facts.Joined(None, faction, campaign.terms.computer)]


def _in_its_act(campaign: CampaignState, me: CampaignPlayer) -> list[Fact]:
    """Confirm a result, ask for any rematch or decider, and choose a scenario."""
    if (act := me.act) is None:
        return []
    if act.pending:
        is_asked = isinstance(act.pending.fact, facts.Played) and act.pending.fact.awaits == me.id
        return [facts.Confirmed(act.pending.number)] if is_asked else []
    step = next_step(campaign, act)
    if me.id not in step.who:
        return []
    if step.kind == "rematch" or step.kind == "decider":
        return [facts.Decided(act.id, me.id, step.kind, agrees=True)]
    if step.kind != "choose":
        return []
    allowed = scenarios_allowed(campaign, act)
    fitting = [key for key in allowed if drawn_maps(campaign.content, key)] or allowed
    return [facts.Chose(act.id, me.id, fitting[len(campaign.lines) % len(fitting)])]


def _promoting(campaign: CampaignState, me: CampaignPlayer) -> list[Fact]:
    """Promote a soldier to the dearest rank.

    It waits for the next Act to open, so that until then the last one can be corrected freely.
    """
    voided = [campaign.lines[number - 1].fact for number in campaign.voided]
    possible = [each for each in playing.promotions(campaign, me) if each not in voided]
    if me.act is None or not possible:
        return []
    return [max(possible, key=lambda each: campaign.content.character[each.form].cost)]


def _arming(campaign: CampaignState, me: CampaignPlayer) -> list[Fact]:
    """Buy a hero a weapon that adds more than equipment would for the price."""
    if me.act is None or not campaign.terms.weapons:
        return []
    content = campaign.content
    voided = [campaign.lines[number - 1].fact for number in campaign.voided]
    possible = [
        fact
        for hero in campaign.pool(me)
        if campaign.character(me, hero).rank == "hero"
        for key, weapon in content.weapon.items()
        if (fact := facts.Armed(me.id, hero, key)) not in voided
        and not any(experience.weapon_faults(campaign, me, fact))
        and not skill_fault(campaign.character(me, hero), weapon)
    ]

    def profit(fact: facts.Armed) -> float:
        hero, held = campaign.character(me, fact.soldier), me.soldier(fact.soldier).weapons
        gain = might(content, hero, (*held, fact.weapon)) - might(content, hero, held)
        return gain - KREUZER * content.weapon[fact.weapon].cost

    best = max(possible, key=profit, default=None)
    return [best] if best and profit(best) > 0 else []


def _keeping_bands(campaign: CampaignState, me: CampaignPlayer) -> list[Fact]:
    """Keep the bands, once its opponent has said that they would."""
    act = playing.act_to_go_on_from(campaign, me)
    if act is None or not act.answers.get(("keep", act.opponent(me.id))):
        return []
    agreed = facts.Decided(act.id, me.id, "keep", agrees=True)
    return [agreed, facts.Paired(*act.players, keeps_bands=True)]


def _pairing(campaign: CampaignState, me: CampaignPlayer) -> list[Fact]:
    """Accept a challenge. The one person in a campaign against the computer need make none."""
    if challenger := playing.challenger_of(campaign, me):
        return [facts.Paired(challenger.id, me.id)]
    others = [each for each in campaign.players.values() if each is not me]
    if campaign.terms.computer is None or others[1:] or playing.act_to_go_on_from(campaign, me):
        return []
    are_free = campaign.is_free(me) and campaign.is_free(others[0])
    return [facts.Paired(others[0].id, me.id)] if are_free else []


_ANSWERS: tuple[Callable[[CampaignState, CampaignPlayer], list[Fact]], ...] = (
    _in_its_act,
    _promoting,
    _arming,
    _keeping_bands,
    _pairing,
)


def next_lines(campaign: CampaignState) -> list[Fact]:
    """What the computer writes in the ledger now. It may have more to write after that."""
    if campaign.was_ended:
        return []
    if (me := campaign.computer) is None:
        return _joining(campaign)
    within = campaign.within(me.act)
    return next(filter(None, (answer(within, me) for answer in _ANSWERS)), [])
