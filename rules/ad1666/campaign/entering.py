"""Entering a game that was played away from the bot."""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

from content.ad1666.scenario_schema import Scenario, Side
from rules.ad1666.campaign import fielding
from rules.ad1666.campaign.context import CampaignContext, Effect, new_facts
from rules.ad1666.campaign.facts import Played, Served
from rules.ad1666.campaign.state import Act, CampaignState
from rules.ad1666.campaign.steps import next_step, scenarios_allowed
from rules.ad1666.model.play_state import SIDES
from rules.ad1666.reasons.campaign import CampaignCharacterDisbanded, CampaignFigureOnBothSides
from rules.core.asking import Ask, require
from rules.core.refusal import Refusal

UNKNOWN = "unknown"
_MOST_TICKS = 25
_POINTS = (*range(23), -2, -4, -1, -3, *range(23, 46))
# What the finale gives red and blue.
_HEAD = {
    "red_off": (3, 0),
    "red_held": (1, 0),
    "blue_off": (0, 3),
    "blue_held": (0, 1),
    "lost": (0, 0),
}


def ask_score(ask: Ask, scenario: Scenario) -> tuple[dict[Side, int], Side | None]:
    """Ask for each side's points, and find the winner."""
    if not scenario.has_winner:
        return dict(zip(SIDES, _HEAD[ask.one("head", _HEAD)], strict=True)), None
    points = {side: ask.number(f"{side}_points", _POINTS) for side in SIDES}
    if points["red"] != points["blue"]:
        return points, max(SIDES, key=points.__getitem__)
    answer = ask.one("tie", SIDES if scenario.is_battle else (*SIDES, "draw"))
    return points, next((side for side in SIDES if side == answer), None)


def _ask_band(
    campaign: CampaignState, ask: Ask, act: Act, game: Played, side: Side
) -> tuple[str, ...]:
    player, scenario = (
        campaign.players[game.players[side]],
        campaign.content.every_scenario[game.scenario],
    )
    before = fielding.fielded(game, side)
    if ask.whether(f"{side}_usual"):
        return before or fielding.likely_band(campaign, act, player, scenario, side)
    offered = dict.fromkeys((*fielding.eligible(campaign, act, player, scenario), *before))
    band = ask.some(f"{side}_band", offered, 1, ticked=before)
    faults = list(fielding.band_faults(campaign, player, scenario, side, band))
    if firm := [fault.reason for fault in faults if fault.firm]:
        raise Refusal(*firm)
    known = fielding.known_pool(campaign, act, player) | set(before)
    for key in band:
        if key not in known and (key in player.soldiers or key in player.last_band):
            disbanded = CampaignCharacterDisbanded(name=campaign.character(player, key).name)
            require(ask.whether(f"redrafted.{side}.{key}"), disbanded)
    if faults:
        require(ask.whether(f"{side}_dear"), faults[0].reason)
    return band


def ask_bands(campaign: CampaignState, ask: Ask, act: Act, game: Played) -> dict[str, Served]:
    """Ask who was fielded. They are given unharmed, by side and soldier: `red.dragoon.2`."""
    bands = {side: _ask_band(campaign, ask, act, game, side) for side in game.players}
    if twice := fielding.on_both_sides(campaign, {game.players[s]: bands[s] for s in bands}):
        raise Refusal(CampaignFigureOnBothSides(names=[each.name for each in twice]))
    served = (
        Served(f"{side}.{key}", campaign.character(campaign.players[player], key).id, side, key)
        for side, player in game.players.items()
        for key in bands[side]
    )
    return {each.figure: each for each in served}


def ask_fallen(
    ask: Ask, served: dict[str, Served], ticked: Collection[str] = ()
) -> tuple[str, ...]:
    """Ask who died, for each side by itself if they are too many for one list of ticks."""
    groups = {"fallen": list(served)}
    if len(served) > _MOST_TICKS:
        groups = {f"{s}_fallen": [k for k in served if served[k].side == s] for s in SIDES}
    return tuple(
        key
        for name, keys in groups.items()
        for key in ask.some(name, keys, ticked=tuple(k for k in keys if k in ticked))
    )


def ask_killer(ask: Ask, served: dict[str, Served], victim: str) -> str | None:
    enemies = (key for key, each in served.items() if each.side != served[victim].side)
    killer = ask.one(f"killer.{victim}", (UNKNOWN, *enemies))
    return None if killer == UNKNOWN else killer


def _ask_figures(campaign: CampaignState, ask: Ask, act: Act, game: Played) -> tuple[Served, ...]:
    served = ask_bands(campaign, ask, act, game)
    for key in ask_fallen(ask, served):
        served[key] = replace(served[key], died=True, killer=ask_killer(ask, served, key))
    return tuple(served.values())


def _ask_thief(campaign: CampaignState, ask: Ask, scenario: Scenario) -> bool:
    """Ask whether the Thief died, but only where a later scenario of the story depends on it."""
    links = [link for act in campaign.content.story for link in act]
    before = {k for a, b in pairwise(links) if b.with_thief for k in (a.scenario, a.with_thief)}
    has_him = "thief" in scenario.reserved
    return campaign.is_story and scenario.id in before and has_him and ask.whether("thief_died")


def enter(context: CampaignContext, ask: Ask) -> Effect:
    """The move that enters a result, which waits for the opponent to confirm it."""
    campaign, act, me = context.campaign, context.act, context.me
    step = next_step(campaign, act)
    allowed = sorted(scenarios_allowed(campaign, act), key=lambda key: key != step.scenario)
    scenario = campaign.content.every_scenario[ask.one("scenario", allowed)]
    red = step.red if step.has_fixed_sides else int(ask.one("red", map(str, act.players)))
    players: dict[Side, int] = {"red": red, "blue": act.opponent(red)}
    game = Played(act.id, scenario.id, players, *ask_score(ask, scenario))
    figures, thief_died = (
        _ask_figures(campaign, ask, act, game),
        _ask_thief(campaign, ask, scenario),
    )
    # An organiser's word is enough, but not for a game of their own.
    is_theirs = context.member in (campaign.players[key].member for key in act.players)
    own = campaign.player_of(context.member) if is_theirs else me
    awaits = act.opponent((own or me).id) if is_theirs or not context.is_organiser else None
    return new_facts(replace(game, figures=figures, thief_died=thief_died, awaits=awaits))
