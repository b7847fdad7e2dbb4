"""Recomputing a campaign's books from its ledger.

An amended result takes the place of the original, so all that follows is as if it had been entered
right. But an Act that its players have left behind stays closed. A line that has become illegal is
flagged, and still counts as far as it can.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import singledispatch

from content.ad1666.schema import Ad1666Content
from rules.ad1666.campaign import corrections, experience, facts, opening, scoring
from rules.ad1666.campaign.closings import Closings
from rules.ad1666.campaign.facts import Line, Played, Terms
from rules.ad1666.campaign.state import Act, CampaignPlayer, CampaignState
from rules.ad1666.reasons.campaign import (
    CampaignOpeningBadResults,
    CampaignOpeningTooLate,
    CampaignOpeningWrongAct,
    CampaignPlayerBusy,
)
from rules.core.draws import LaterSeed
from rules.core.refusal import Reason
from rules.league.rounds import RoundExtended, RoundOpened, apply_round, extended

_DAY = 86400
_OF_AN_ACT = (Played, facts.Decided, facts.Forfeited, facts.Lapsed)


def replay_ledger(
    content: Ad1666Content, terms: Terms, lines: list[Line], later: Mapping[str, Ad1666Content] = {}
) -> CampaignState:
    """Compute a campaign from its ledger.

    `content` is what it began with, and `later` has whatever its lines name.
    """
    campaign = CampaignState(content, terms, lines, contents={**later, "": content})
    corrected, campaign.voided = corrections.as_they_count(lines)
    closings = Closings.of(corrected)
    for line in corrected:
        apply_line(campaign, line, campaign.voided, closings)
    return campaign


def apply_line(campaign: CampaignState, line: Line, voided: set[int], closings: Closings) -> None:
    """Apply one corrected line.

    It may change the players, the open Acts, the last round, and the Act or round that it names.
    `resuming.py` shares all the other Acts and rounds between states.
    """
    act = campaign.acts.get(line.fact.act) if isinstance(line.fact, _OF_AN_ACT) else None
    within = campaign.within(act)
    if line.number not in voided and (found := list(_enter(line.fact, line, within) or ())):
        campaign.flags[line.number] = found
    if act and closings.line_of(act.id) == line.number:
        scoring.close_as_it_stands(within, act)


@singledispatch
def _enter(fact: object, line: Line, campaign: CampaignState) -> Iterable[Reason] | None:
    """Apply a line, and give what is wrong with it. Corrections have been applied already."""
    return None


@_enter.register
def _joined(fact: facts.Joined, line: Line, campaign: CampaignState) -> None:
    if player := campaign.player_of(fact.member):
        player.is_active = True
    else:
        player = campaign.players[line.number] = CampaignPlayer(
            line.number, fact.member, fact.faction, fact.computer
        )
    # The rounds that they missed are gone, so that the season ends for everybody at once.
    if player.acts < campaign.round_act:
        player.acts, player.late_for = campaign.round_act, len(campaign.rounds)


@_enter.register
def _left(fact: facts.Left, line: Line, campaign: CampaignState) -> None:
    campaign.players[fact.player].is_active = False


@_enter.register
def _linked(fact: facts.Linked, line: Line, campaign: CampaignState) -> None:
    campaign.players[fact.player].member = fact.member


def _open_act(
    campaign: CampaignState, line: Line, first: CampaignPlayer, second: CampaignPlayer
) -> Act:
    deadline = line.at + campaign.terms.days * _DAY if campaign.terms.days else None
    number = max(first.acts, second.acts) + 1
    act = campaign.acts[line.number] = Act(
        line.number, (first.id, second.id), number, line.seed, deadline
    )
    act.content_hash = campaign.content_hash
    for player in (first, second):
        player.played_in.append(act)
        player.open_acts.append(act)
        player.challengers.clear()
        player.late_for = None
    return act


@_enter.register
def _round_opened(fact: RoundOpened, line: Line, campaign: CampaignState) -> None:
    opened = apply_round(campaign.rounds, fact, line)
    earliest = min(campaign.players[key].acts for key in opened.players) + 1
    campaign.round_act = max(campaign.round_act, earliest)


@_enter.register
def _round_extended(fact: RoundExtended, line: Line, campaign: CampaignState) -> None:
    due = apply_round(campaign.rounds, fact, line).due
    for act in campaign.open_acts:
        if act.round == fact.number:
            act.deadline = max(act.deadline or 0, due or 0)


@_enter.register
def _act_extended(fact: facts.ActExtended, line: Line, campaign: CampaignState) -> None:
    act = campaign.acts[fact.act]
    act.deadline = extended(act.deadline, line.at, fact.seconds)


def _fit_in(campaign: CampaignState, fact: facts.Paired) -> bool:
    """Add a latecomer's pair to the last round, in place of any bye. Say whether that can be."""
    last, pair = campaign.rounds[-1], (fact.first, fact.second)
    both = [campaign.players[key] for key in pair if key]
    able = (campaign.is_late(p) or p is campaign.resting for p in both)
    if fact.round != last.number or not all(able):
        return False
    for player in both:
        player.acts -= 1
        if player.id == last.bye:
            last.pairs.remove((player.id, None))
            player.byes, player.points = player.byes - 1, player.points - campaign.terms.walkover
    last.pairs.insert(len(last.pairs) - bool(last.bye), pair)
    return True


@_enter.register
def _paired(fact: facts.Paired, line: Line, campaign: CampaignState) -> list[Reason]:
    first, second = campaign.players[fact.first], campaign.players.get(fact.second or 0)
    part_of = campaign.rounds[fact.round - 1] if fact.round else None
    if part_of and (fact.first, fact.second) not in part_of.pairs and not _fit_in(campaign, fact):
        return [CampaignPlayerBusy()]
    if not part_of and second and campaign.is_late(first) and campaign.is_late(second):
        # Two latecomers who meet by themselves play the Act that they missed.
        first.acts, second.acts = first.acts - 1, second.acts - 1
    are_free = all(campaign.is_free(player) for player in (first, second) if player)
    if second is None:
        first.acts, first.byes = first.acts + 1, first.byes + 1
        first.points, first.late_for = first.points + campaign.terms.walkover, None
    else:
        act = _open_act(campaign, line, first, second)
        act.keeps_bands = fact.keeps_bands
        if part_of:
            act.round, act.deadline = part_of.number, part_of.due
        if fact.keeps_bands:
            act.pools = {p.id: p.drafted for p in (first, second) if p.drafted is not None}
    return [] if are_free else [CampaignPlayerBusy()]


@_enter.register
def _opened(fact: facts.Opened, line: Line, campaign: CampaignState) -> list[Reason]:
    player, other = campaign.players[fact.player], campaign.players.get(fact.opponent or 0)
    if any(player.id in game.players.values() for game in campaign.results.values()):
        return [CampaignOpeningTooLate()]
    if fact.acts_won >= fact.act or fact.act > (campaign.act_limit or fact.act):
        return [CampaignOpeningWrongAct()]
    player.faction, player.acts, player.acts_won = fact.faction, fact.act - 1, fact.acts_won
    act, player.late_for = player.act, None
    if other and (other.act is not act or (act and other.id not in act.players)):
        return [CampaignPlayerBusy()]
    if other and not act:
        act = _open_act(campaign, line, player, other)
    if act:
        act.number = act.number if act.games and not fact.results else fact.act
        if fact.results:
            opening.count_paper_games(campaign, act, fact)
        act.campaign_points[player.id] = fact.act_points
        act.pools |= {} if fact.pool is None else {player.id: fact.pool}
    player.points, player.kreuzers, player.drafted = fact.points, fact.kreuzers, fact.pool
    player.soldiers = dict(fact.soldiers)
    return [CampaignOpeningBadResults()] if act and act.is_over else []


@_enter.register
def _challenged(fact: facts.Challenged, line: Line, campaign: CampaignState) -> None:
    other = campaign.players[fact.other]
    other.challengers = [each for each in other.challengers if each != fact.player]
    other.challengers += [] if fact.is_withdrawn else [fact.player]


@_enter.register
def _launched(fact: facts.Launched, line: Line, campaign: CampaignState) -> None:
    campaign.acts[fact.act].launched = fact.game


@_enter.register
def _reseeded(fact: facts.Reseeded, line: Line, campaign: CampaignState) -> None:
    campaign.acts[fact.act].later_seeds.append(LaterSeed(fact.position, line.seed.hex()))


@_enter.register
def _drafted(fact: facts.Drafted, line: Line, campaign: CampaignState) -> None:
    act = campaign.acts[fact.act]
    act.pools, act.gold_paid, act.kreuzers_paid = (
        dict(fact.pools),
        fact.gold_paid,
        fact.kreuzers_paid,
    )


@_enter.register
def _decided(fact: facts.Decided, line: Line, campaign: CampaignState) -> None:
    """Record an answer. It changes nothing if an amendment has done away with the question."""
    act = campaign.acts[fact.act]
    act.answers[fact.question, fact.player] = fact.agrees
    if fact.question != "keep":
        scoring.close_if_over(campaign, act)
    elif not fact.agrees:
        for key in act.players:
            campaign.players[key].drafted = None


@_enter.register
def _chose(fact: facts.Chose, line: Line, campaign: CampaignState) -> None:
    act = campaign.acts[fact.act]
    act.chosen[len(act.games)] = fact.scenario


@_enter.register
def _played(fact: Played, line: Line, campaign: CampaignState) -> list[Reason]:
    act = campaign.acts[fact.act]
    found = list(scoring.faults(campaign, act, fact))
    if fact.awaits is not None:
        act.pending = line
        campaign.unconfirmed.add(act.id)
    else:
        campaign.results[line.number] = fact
        scoring.count_game(campaign, act, fact)
    return found


@_enter.register
def _forfeited(fact: facts.Forfeited, line: Line, campaign: CampaignState) -> None:
    """Close an Act that is forfeited.

    Whoever forfeits instead of answering a result has not disputed it, so it counts first.
    """
    act = campaign.acts[fact.act]
    waiting = None if act.is_over else act.pending
    if waiting and isinstance(waiting.fact, Played) and fact.losers == (waiting.fact.awaits,):
        act.pending = None
        campaign.results[waiting.number] = replace(waiting.fact, awaits=None)
        scoring.count_game(campaign, act, campaign.results[waiting.number])
    scoring.forfeit(campaign, act, fact.losers)


@_enter.register
def _lapsed(fact: facts.Lapsed, line: Line, campaign: CampaignState) -> None:
    scoring.close_as_it_stands(campaign, campaign.acts[fact.act])


@_enter.register
def _accepted(fact: facts.Accepted, line: Line, campaign: CampaignState) -> None:
    if left := [each for each in campaign.flags.pop(fact.line, ()) if each.code not in fact.faults]:
        campaign.flags[fact.line] = left


@_enter.register
def _proposed(fact: facts.Proposed, line: Line, campaign: CampaignState) -> None:
    campaign.proposals[line.number] = line


@_enter.register
def _confirmed(fact: facts.Confirmed, line: Line, campaign: CampaignState) -> None:
    campaign.proposals.pop(fact.line, None)


@_enter.register
def _promoted(fact: facts.Promoted, line: Line, campaign: CampaignState) -> list[Reason]:
    player = campaign.players[fact.player]
    found, soldier = (
        list(experience.promotion_faults(campaign, player, fact)),
        player.soldier(fact.soldier),
    )
    left = max(soldier.experience - experience.PROMOTION, 0)
    player.soldiers[fact.soldier] = replace(soldier, experience=left, promoted_to=fact.form)
    return found


@_enter.register
def _named(fact: facts.Named, line: Line, campaign: CampaignState) -> None:
    player = campaign.players[fact.player]
    player.soldiers[fact.soldier] = replace(player.soldier(fact.soldier), name=fact.name)


@_enter.register
def _armed(fact: facts.Armed, line: Line, campaign: CampaignState) -> list[Reason]:
    player = campaign.players[fact.player]
    found, soldier = (
        list(experience.weapon_faults(campaign, player, fact)),
        player.soldier(fact.soldier),
    )
    player.soldiers[fact.soldier] = replace(soldier, weapons=(*soldier.weapons, fact.weapon))
    player.kreuzers -= campaign.content.weapon[fact.weapon].cost
    return found


@_enter.register
def _adjusted(fact: facts.Adjusted, line: Line, campaign: CampaignState) -> None:
    player = campaign.players[fact.player]
    if fact.what == "experience":
        soldier = player.soldier(fact.soldier)
        total = max(soldier.experience + fact.amount, 0)
        player.soldiers[fact.soldier] = replace(soldier, experience=total)
    elif fact.what == "points":
        player.points += fact.amount
    else:
        player.kreuzers += fact.amount


@_enter.register
def _pairing_set(fact: facts.PairingSet, line: Line, campaign: CampaignState) -> None:
    campaign.pairing_set = fact.pairs_itself


@_enter.register
def _ended(fact: facts.Ended, line: Line, campaign: CampaignState) -> None:
    campaign.was_ended = True


@_enter.register
def _content_updated(fact: facts.ContentUpdated, line: Line, campaign: CampaignState) -> None:
    campaign.content, campaign.content_hash = campaign.contents[fact.content], fact.content
    for act in campaign.open_acts if fact.moves_acts else ():
        act.content_hash = fact.content
