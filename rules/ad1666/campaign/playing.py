"""A player's own moves in a campaign."""

from typing import Literal

from rules.ad1666.bands.equipment import skill_fault
from rules.ad1666.campaign import consent, experience, facts
from rules.ad1666.campaign.context import CampaignContext, Effect, Move, agrees, new_facts
from rules.ad1666.campaign.facts import LONGEST_NAME, MOST_PLAYERS
from rules.ad1666.campaign.state import Act, CampaignPlayer, CampaignState
from rules.ad1666.campaign.steps import next_step, scenarios_allowed
from rules.ad1666.model.copies import plain_key
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.reasons.campaign import CampaignFull
from rules.core.asking import YES, Ask, require


def require_room(campaign: CampaignState) -> None:
    active = sum(player.is_active for player in campaign.players.values())
    require(active < MOST_PLAYERS, CampaignFull(limit=MOST_PLAYERS))


def join(context: CampaignContext, ask: Ask) -> Effect:
    """The move that joins a campaign. Somebody who comes back has everything as they left it."""
    player = context.player
    require(player is None or not player.is_active)
    require_room(context.campaign)
    if player:
        # It would reopen a campaign that others have played to its end.
        require(not context.campaign.is_over)
        return new_facts(facts.Joined(player.member, player.faction))
    return new_facts(
        facts.Joined(
            context.member, ask.one("faction", context.campaign.content.faction, always=True)
        )
    )


def leave(context: CampaignContext, ask: Ask) -> Effect:
    me = context.me
    require(me.is_active)
    # Leaving lets a waiting result count, so the yes is for the result that was waiting then.
    agrees(ask, "leave", me.act and (me.act.id, me.act.pending and me.act.pending.fact), (YES,))
    return new_facts(
        *consent.lines_for(context.campaign, consent.as_ruled(context, facts.Left(me.id)))
    )


def forfeit(context: CampaignContext, ask: Ask) -> Effect:
    act = context.act
    agrees(ask, "forfeit", act.id, (YES,))
    return new_facts(consent.as_ruled(context, facts.Forfeited(act.id, (context.me.id,))))


def deciding(question: Literal["rematch", "decider"]) -> Move:
    """Make the move that says yes or no to a rematch or a decider."""

    def decide(context: CampaignContext, ask: Ask) -> Effect:
        step = next_step(context.campaign, context.act)
        require(step.kind == question and context.me.id in step.who)
        answer = agrees(
            ask, question, (context.act.id, [game.winner for game in context.act.games])
        )
        return new_facts(facts.Decided(context.act.id, context.me.id, question, answer))

    return decide


def _choosing(context: CampaignContext, ask: Ask) -> Effect:
    scenario = ask.one("scenario", scenarios_allowed(context.campaign, context.act), always=True)
    return new_facts(facts.Chose(context.act.id, context.me.id, scenario))


def choose(context: CampaignContext, ask: Ask) -> Effect:
    """The move that chooses a scenario, when the card drawn leaves it to this player."""
    step = next_step(context.campaign, context.act)
    require(step.kind == "choose" and context.me.id in step.who)
    return _choosing(context, ask)


def choose_battle(context: CampaignContext, ask: Ask) -> Effect:
    """The move that chooses an Act's first battle, in place of the one drawn."""
    require(not context.campaign.is_story and not context.act.games)
    return _choosing(context, ask)


def act_to_go_on_from(campaign: CampaignState, player: CampaignPlayer) -> Act | None:
    """The last Act, while its two players could still keep their bands for another."""
    act = player.played_in[-1] if player.played_in else None
    if act is None or any(act.answers.get(("keep", key)) is False for key in act.players):
        return None
    both = [campaign.players[key] for key in act.players]
    return act if all(campaign.is_free(p) and p.played_in[-1] is act for p in both) else None


def keep(context: CampaignContext, ask: Ask) -> Effect:
    """The move that says whether to keep the bands for another Act. Two yeses open it."""
    me = context.me
    act = act_to_go_on_from(context.campaign, me)
    require(act and ("keep", me.id) not in act.answers)
    assert act is not None
    decided = facts.Decided(act.id, me.id, "keep", agrees(ask, "keep", act.id))
    if decided.agrees and act.answers.get(("keep", act.opponent(me.id))):
        return new_facts(decided, facts.Paired(*act.players, keeps_bands=True))
    return new_facts(decided)


def challenge(context: CampaignContext, ask: Ask) -> Effect:
    campaign, me = context.campaign, context.me
    require(campaign.is_free(me))
    free = [p for p in campaign.players.values() if p is not me and campaign.is_free(p)]
    other = context.ask_player(ask, "opponent", [p for p in free if me.id not in p.challengers])
    return new_facts(facts.Challenged(me.id, other.id))


def challenger_of(campaign: CampaignState, player: CampaignPlayer) -> CampaignPlayer | None:
    free = (
        campaign.players[key]
        for key in player.challengers
        if campaign.is_free(campaign.players[key])
    )
    return next(free, None) if campaign.is_free(player) else None


def answer_challenge(context: CampaignContext, ask: Ask) -> Effect:
    other = challenger_of(context.campaign, context.me)
    require(other)
    assert other is not None
    if agrees(ask, "accept", other.id):
        return new_facts(facts.Paired(other.id, context.me.id))
    return new_facts(facts.Challenged(other.id, context.me.id, is_withdrawn=True))


def promotions(campaign: CampaignState, player: CampaignPlayer) -> list[facts.Promoted]:
    """Every promotion that a player could make now."""
    wanted = (
        facts.Promoted(player.id, key, form.id)
        for key in campaign.pool(player)
        if player.faction in campaign.character(player, key).arms
        for form in campaign.content.forms[plain_key(key)]
        if form.promotion
    )
    return [f for f in wanted if not any(experience.promotion_faults(campaign, player, f))]


def promote(context: CampaignContext, ask: Ask) -> Effect:
    possible = promotions(context.campaign, context.me)
    soldier = ask.one("soldier", dict.fromkeys(each.soldier for each in possible), always=True)
    forms = {each.form: each for each in possible if each.soldier == soldier}
    return new_facts(forms[ask.one("form", forms, always=True)])


def arm(context: CampaignContext, ask: Ask) -> Effect:
    """The move that buys a hero an extra weapon."""
    campaign, me = context.campaign, context.me
    require(campaign.terms.weapons)
    tried = (facts.Armed(me.id, "", key) for key in campaign.content.weapon)
    affordable = [
        each.weapon for each in tried if not any(experience.weapon_faults(campaign, me, each))
    ]
    heroes = [key for key in campaign.pool(me) if campaign.character(me, key).rank == "hero"]

    def fault(hero: str, weapon: str) -> RuleFault | None:
        return skill_fault(campaign.character(me, hero), campaign.content.weapon[weapon])

    def able(weapon: str) -> list[str]:
        return [hero for hero in heroes if not ((found := fault(hero, weapon)) and found.firm)]

    weapon = ask.one("weapon", filter(able, affordable), always=True)
    hero = ask.one("soldier", able(weapon), always=True)
    if doubt := fault(hero, weapon):
        ask.overrule(doubt.reason)
    return new_facts(facts.Armed(me.id, hero, weapon))


def name(context: CampaignContext, ask: Ask) -> Effect:
    campaign, me = context.campaign, context.me
    commoners = (
        k for k in campaign.pool(me) if campaign.content.character[plain_key(k)].rank == "commoner"
    )
    soldier = ask.one("soldier", commoners, always=True)
    return new_facts(facts.Named(me.id, soldier, " ".join(ask.text("name", LONGEST_NAME).split())))
