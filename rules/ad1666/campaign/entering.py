"""Entering a game that was played away from the bot."""

from dataclasses import replace

from content.ad1666.scenario_schema import Side
from rules.ad1666.campaign.context import CampaignContext, Effect, new_facts
from rules.ad1666.campaign.facts import Played
from rules.ad1666.campaign.result_pages import fill_in
from rules.ad1666.campaign.result_sheet import ResultSheet, thief_matters
from rules.ad1666.campaign.steps import next_step, scenarios_allowed
from rules.ad1666.model.play_state import SIDES
from rules.core.asking import Ask


def _blank_sheet(context: CampaignContext, ask: Ask) -> ResultSheet:
    """A sheet with the scenario and the sides that were drawn. It asks for any that were not."""
    campaign, act = context.campaign, context.act
    step, allowed = next_step(campaign, act), scenarios_allowed(campaign, act)
    # Once asked, these stand, even if a draw is made while the sheet is being filled in.
    is_drawn = step.kind == "play" and not ask.has("scenario")
    scenario = step.scenario if is_drawn else ask.one("scenario", allowed)
    asks_red = not step.has_fixed_sides and (not is_drawn or ask.has("red"))
    red = int(ask.one("red", map(str, act.players))) if asks_red else step.red
    players: dict[Side, int] = {"red": red, "blue": act.opponent(red)}
    return ResultSheet(
        campaign.content,
        lambda: campaign,
        Played(act.id, scenario, players, dict.fromkeys(SIDES, 0), None),
        allowed,
        may_swap=not step.has_fixed_sides,
        unscored=SIDES,
        asks_thief=thief_matters(campaign, scenario),
    )


def enter(context: CampaignContext, ask: Ask) -> Effect:
    """The move that enters a result, which waits for the opponent to confirm it."""
    campaign, act, me = context.campaign, context.act, context.me
    game = fill_in(ask, _blank_sheet(context, ask), (act.id, len(act.games)))
    if game is None:
        return new_facts()
    # An organiser's word is enough, but not for a game of their own.
    is_theirs = context.member in (campaign.players[key].member for key in act.players)
    own = campaign.player_of(context.member) if is_theirs else me
    awaits = act.opponent((own or me).id) if is_theirs or not context.is_organiser else None
    return new_facts(replace(game, awaits=awaits))
