"""Counting a game, and closing an Act."""

from collections.abc import Iterator

from content.ad1666.scenario_schema import Side
from rules.ad1666.campaign import experience
from rules.ad1666.campaign.facts import Played
from rules.ad1666.campaign.state import Act, CampaignState
from rules.ad1666.campaign.steps import ahead_in, next_step, scenarios_allowed
from rules.ad1666.model.copies import plain_key
from rules.ad1666.model.play_state import enemy_of
from rules.ad1666.reasons.bands import BandNotInPool
from rules.ad1666.reasons.campaign import (
    CampaignActOver,
    CampaignNotPromoted,
    CampaignWrongScenario,
    CampaignWrongSides,
)
from rules.core.outcome import Outcome
from rules.core.refusal import Reason

_WINNERS_KREUZERS, _OTHERS_KREUZERS = 2, 1
# The most that the finale gives, and so what giving it up must cost.
HEAD_CARRIED_OFF = 3


def faults(campaign: CampaignState, act: Act, game: Played) -> Iterator[Reason]:
    """What is against the rules in a result."""
    if act.is_over:
        yield CampaignActOver()
        return
    step, name = next_step(campaign, act), campaign.content.every_scenario[game.scenario].name
    if game.scenario not in scenarios_allowed(campaign, act):
        yield CampaignWrongScenario(name=name)
    if step.has_fixed_sides and game.players["red"] != step.red:
        yield CampaignWrongSides()
    for served in (each for each in game.figures if each.soldier and each.side):
        player, character = (
            campaign.players[game.players[served.side or "red"]],
            campaign.content.character,
        )
        fielded = character[served.character]
        if fielded.promotion and player.soldier(served.soldier).promoted_to != fielded.id:
            yield CampaignNotPromoted(name=fielded.name)
        is_drafted = player.faction not in character[plain_key(served.soldier)].arms
        pool = act.pools.get(player.id)
        if game.game is None and is_drafted and pool is not None and fielded.base not in pool:
            yield BandNotInPool(name=fielded.name, wanted=1, held=0)


def _story_points(campaign: CampaignState, act: Act, scored: int, *, won: bool) -> tuple[int, int]:
    """The Act's campaign points, and those for the standings, which only the finale gives."""
    story = campaign.content.story
    if act.number >= len(story):
        return 0, scored
    links = story[act.number - 1]
    bonus = links[min(len(act.games), len(links) - 1)].bonus if won else 0
    return scored + bonus, 0


def outcome_of(game: Played, side: Side) -> Outcome:
    if game.winner is None:
        return Outcome.DRAWN
    return Outcome.WON if game.winner == side else Outcome.LOST


def _margin(game: Played, side: Side) -> int:
    """A side's lead in victory points. A lead counts for nothing once it is given up."""
    margin = 2 * game.points[side] - sum(game.points.values())
    leader = side if margin > 0 else enemy_of(side)
    return 0 if leader in game.conceded else margin


def add_points(campaign: CampaignState, act: Act, player: int, points: int) -> None:
    """Note points that a player has earned in an Act, and so gained on its other player."""
    act.points[player] += points
    other = act.opponent(player)
    for one, rival, lead in ((player, other, points), (other, player, -points)):
        leads = campaign.players[one].leads
        leads[rival] = leads.get(rival, 0) + lead


def count_game(campaign: CampaignState, act: Act, game: Played) -> None:
    """Count a game: its points, winnings and experience. Close the Act if that ends it."""
    for side, key in game.players.items():
        player, won = campaign.players[key], game.winner == side
        campaign_points, points = 0, int(won)
        if campaign.is_story:
            campaign_points, points = _story_points(campaign, act, game.points[side], won=won)
        act.campaign_points[key] += campaign_points
        add_points(campaign, act, key, points)
        act.winnings[key] += _WINNERS_KREUZERS if won else _OTHERS_KREUZERS
        player.points += points
        player.record[outcome_of(game, side)] += 1
        player.difference += _margin(game, side)
        player.concessions += side in game.conceded
        if act.is_over:
            experience.after_late_scenario(campaign, player, side, game)
        else:
            experience.after_scenario(campaign, player, side, game)
        if game.equipment and side in game.equipment:
            act.stock.setdefault(key, game.equipment[side])
    act.games.append(game)
    # A game that both gave up decides nothing. Their forfeit follows it.
    if len(game.conceded) < len(game.players):
        close_if_over(campaign, act)


def close_if_over(campaign: CampaignState, act: Act) -> None:
    if not act.is_over and (step := next_step(campaign, act)).kind == "over":
        close(campaign, act, next(iter(step.who), None), 1)


def close_as_it_stands(campaign: CampaignState, act: Act) -> None:
    """Close an Act that time or a correction has left unfinished. Whoever is ahead wins it."""
    if not act.is_over:
        close(campaign, act, ahead_in(campaign, act), 1)


def forfeit(campaign: CampaignState, act: Act, losers: tuple[int, ...]) -> None:
    """Close an Act that these players have given up."""
    if act.is_over:
        return
    for key in losers:
        campaign.players[key].concessions += 1
    winner = next((player for player in act.players if player not in losers), None)
    worth = max(campaign.terms.walkover, HEAD_CARRIED_OFF if campaign.is_finale(act) else 0)
    # The walkover's points include whatever the winner had already earned in this Act.
    close(campaign, act, winner, max(worth - act.points[winner or 0], 1))


def close(campaign: CampaignState, act: Act, winner: int | None, points: int) -> None:
    """End an Act, and give its winner these points."""
    act.is_over, act.winner = True, winner
    for player in map(campaign.players.__getitem__, act.players):
        player.acts = max(player.acts + 1, act.number if campaign.is_story else 0)
        player.kreuzers, player.drafted = act.winnings[player.id], act.pools.get(player.id)
        player.open_acts.remove(act)
        experience.after_act(player)
        if player.id == winner:
            player.acts_won += 1
            player.points += points
            add_points(campaign, act, winner, points)
