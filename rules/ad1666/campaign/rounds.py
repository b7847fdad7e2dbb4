"""A campaign's rounds: who meets whom next, and the lines that open or change one. All is house."""

from collections import Counter
from collections.abc import Sequence

from rules.ad1666.campaign.facts import ActExtended, Fact, Opened, Paired
from rules.ad1666.campaign.league import standings
from rules.ad1666.campaign.state import Act, CampaignPlayer, CampaignState
from rules.core.pace import DAY
from rules.league.pairing import Cost, best_pairs, broken_up, round_seed
from rules.league.rounds import Pair, RoundExtended, RoundOpened

_USUAL_DAYS = 14


def open_acts(campaign: CampaignState) -> list[Act]:
    return campaign.open_acts


def to_be_paired(campaign: CampaignState) -> list[CampaignPlayer]:
    """The players of a round that opened now, in the order of the standings; nobody if none can.

    A lone player gets a bye only to finish a season that all the others have played out.
    """
    free = [player for _, player in standings(campaign) if campaign.is_free(player)]
    is_last_left = (
        campaign.rounds
        and campaign.act_limit
        and sum(map(campaign.has_acts_left, campaign.players.values())) == 1
    )
    return free if not campaign.was_ended and (free[1:] or is_last_left) else []


def _matched(campaign: CampaignState, players: Sequence[CampaignPlayer], number: int) -> list[Pair]:
    met = {p.id: Counter(act.opponent(p.id) for act in p.played_in) for p in players}
    lowest = min((player.points for player in players), default=0)

    def cost(pair: Pair) -> Cost:
        one = campaign.players[pair[0]]
        if pair[1] is None:
            # Somebody who has yet to play has come to play, and not to be given points.
            return one.byes, 0, 0, 0, int(not one.played_in), one.points - lowest, 0
        other = campaign.players[pair[1]]
        in_other_act = int(campaign.is_story and one.acts != other.acts)
        is_mirror, gap = int(one.faction == other.faction), one.points - other.points
        return 0, in_other_act, is_mirror, met[one.id][other.id], 0, 0, gap**2

    return best_pairs([player.id for player in players], cost, round_seed(campaign.lines, number))


def pairings(campaign: CampaignState) -> list[Pair]:
    """The next round's pairs. They stay the same for as long as the players and standings do."""
    players = to_be_paired(campaign)
    return _matched(campaign, players, len(campaign.rounds) + 1) if players else []


def usual_length(campaign: CampaignState) -> int | None:
    """The seconds that a round is given: the campaign's days, or else what the last one had."""
    if campaign.terms.days or not campaign.rounds:
        return (campaign.terms.days or _USUAL_DAYS) * DAY
    opened = campaign.lines[campaign.rounds[-1].line - 1].fact
    assert isinstance(opened, RoundOpened)
    return opened.seconds


def opening(
    campaign: CampaignState, pairs: Sequence[Pair], seconds: int | None, drawn: Sequence[Pair] = ()
) -> list[Fact]:
    """The lines that open the next round with these pairs, noting how they differ from `drawn`."""
    number = len(campaign.rounds) + 1
    acts = (Paired(first, second, round=number) for first, second in pairs)
    return [RoundOpened(number, tuple(pairs), seconds, replaced=broken_up(drawn, pairs)), *acts]


def next_round(campaign: CampaignState) -> list[Fact]:
    """The lines that open the next round as it is drawn, or none if there is nobody to pair."""
    pairs = pairings(campaign)
    return opening(campaign, pairs, usual_length(campaign)) if pairs else []


def _is_under_way(campaign: CampaignState) -> bool:
    """Whether any Act of the last round is still open."""
    return any(act.round == len(campaign.rounds) for act in open_acts(campaign))


def has_given_its_bye(campaign: CampaignState) -> bool:
    """Whether the round under way has its one bye, whether drawn or given by hand."""
    if not _is_under_way(campaign):
        return False
    last = campaign.rounds[-1]
    by_hand = (line.fact for line in campaign.lines[last.line :])
    return last.bye is not None or any(
        isinstance(fact, Paired) and fact.second is None and not fact.round for fact in by_hand
    )


def late_pair(campaign: CampaignState) -> Paired | None:
    """A latecomer's Act in the round in hand: with another of them, or else instead of the bye."""
    if campaign.was_ended or not _is_under_way(campaign):
        return None
    waiting = [player for player in campaign.players.values() if campaign.is_late(player)]
    waiting += filter(None, [campaign.resting])
    if len(waiting) < 2:
        return None
    return Paired(waiting[0].id, waiting[1].id, round=len(campaign.rounds))


def can_take_back(campaign: CampaignState, busy: frozenset[int]) -> bool:
    """Whether nothing rests on the last round yet. `busy` has the Acts with a game in progress."""
    if not campaign.rounds or campaign.was_ended:
        return False
    last = campaign.rounds[-1]
    acts = campaign.acts_of(last)
    since = campaign.lines[last.line :]
    return not (
        any(act.games or act.pending or act.pools or act.is_over or act.id in busy for act in acts)
        or (last.bye and campaign.players[last.bye].is_active and campaign.resting is None)
        or any(isinstance(line.fact, Opened) for line in since)
    )


def extending(campaign: CampaignState, seconds: int) -> list[Fact]:
    """The lines that put off the date of every open Act that has one, or else give them one."""
    acts = open_acts(campaign)
    acts = [act for act in acts if act.deadline] or acts
    numbers = sorted({act.round for act in acts if act.round})
    alone = (ActExtended(act.id, seconds) for act in acts if act.round is None)
    return [*(RoundExtended(number, seconds) for number in numbers), *alone]
