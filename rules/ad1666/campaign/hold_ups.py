"""What holds a campaign's round up, and the lines by which an organiser moves it on."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules.ad1666.campaign import consent, facts, rounds
from rules.ad1666.campaign.arranging import arrangement
from rules.ad1666.campaign.context import CampaignContext, NewFacts
from rules.ad1666.campaign.duties import duties
from rules.ad1666.campaign.facts import Fact, Proposed
from rules.ad1666.campaign.state import Act, CampaignState
from rules.core.pace import DAY, HOUR
from rules.league.duties import Duty, RunningGame
from rules.league.overview import HoldUp, Overview, Preview, Remedy, nudged_since

_BETWEEN_NUDGES = 12 * HOUR
_EXTENSIONS = tuple(days * DAY for days in (1, 2, 3, 7, 14))
_LENGTHS = tuple(days * DAY for days in (1, 3, 7, 14, 21, 28))


def _forfeits(context: CampaignContext, act: Act, owing: tuple[int, ...]) -> Iterator[Remedy]:
    """A forfeit by each player who is waited for, by the other, and by both."""
    campaign = context.campaign
    people = [key for key in act.players if not campaign.players[key].computer]
    each_alone = [(key,) for key in sorted(people, key=lambda key: key not in owing)]
    proposed = [n.fact.ruling for n in campaign.proposals.values() if isinstance(n.fact, Proposed)]
    for losers in (*each_alone, *([act.players] if people[1:] else [])):
        if (forfeit := facts.Forfeited(act.id, losers)) not in proposed:
            ruled = consent.as_ruled(context, forfeit)
            yield Remedy("forfeit", losers, isinstance(ruled, Proposed))


def _remedies(context: CampaignContext, held: HoldUp) -> Iterator[Remedy]:
    """The ways to end a hold-up, the mildest first."""
    campaign = context.campaign
    if held.line and consent.may_answer_as_organiser(context, campaign.lines[held.line - 1]):
        yield Remedy("confirm", held.owing)
    if held.kind in ("rematch", "decider"):
        own = context.own
        # In their own Act, an organiser speaks only for a guest.
        others = (campaign.players[key] for key in held.owing if own is None or key != own.id)
        if silent := next(filter(context.may_act_for, others), None):
            yield Remedy("decline", (silent.id,))
    if held.can_extend:
        yield from _forfeits(context, campaign.acts[held.key], held.owing)


def _as_arranged(campaign: CampaignState, held: HoldUp, now: int) -> HoldUp:
    """An unplayed game's hold-up, told as a dispute, a missed time or an unanswered one."""
    if held.kind not in ("draft", "game"):
        return held
    act = campaign.acts[held.key]
    arranged = arrangement(campaign, act)
    if arranged.rejected:
        return replace(held, kind="disputed")
    if arranged.absent:
        absent = tuple(key for key in act.players if key in arranged.absent)
        return replace(held, kind="absent", owing=absent, meeting=arranged.agreed)
    if arranged.agreed and arranged.agreed > now:
        return replace(held, kind="meeting", owing=(), meeting=arranged.agreed)
    if arranged.unanswered:
        return replace(held, kind="time", owing=(act.opponent(arranged.unanswered.player),))
    return held


def _hold_ups(context: CampaignContext, running: Mapping[int, RunningGame]) -> Iterator[HoldUp]:
    campaign = context.campaign
    owed: dict[int, list[Duty]] = {}
    for duty in duties(campaign, running):
        owed.setdefault(duty.table or duty.line or 0, []).append(duty)
    is_open = {act.id for act in rounds.open_acts(campaign) if not campaign.was_ended}
    for key, (first, *others) in owed.items():
        owing = tuple(duty.player for duty in (first, *others))
        players = campaign.acts[key].players if first.table else owing
        held = HoldUp(key, first.kind, players, owing, first.since, first.due)
        yield replace(held, line=first.line, game=first.game, can_extend=key in is_open)
    for key, game in running.items():
        if key in is_open and key not in owed:
            act = campaign.acts[key]
            held = HoldUp(key, "move", act.players, (), game.since, act.deadline)
            yield replace(held, game=game.game, can_extend=True)


def overview(context: CampaignContext, running: Mapping[int, RunningGame], now: int) -> Overview:
    """The round as this organiser sees it. `running` has the bot's games, by Act."""
    campaign, own = context.campaign, context.own
    found = (_as_arranged(campaign, each, now) for each in _hold_ups(context, running))
    held = [replace(each, remedies=tuple(_remedies(context, each))) for each in found]
    owing = {key for each in held for key in each.owing if own is None or key != own.id}
    nudged, late = nudged_since(campaign.lines, now - _BETWEEN_NUDGES), rounds.late_pair(campaign)
    if any(getattr(n.fact, "ruling", None) == late for n in campaign.proposals.values()):
        late = None
    # Taking the round back would wipe out a loss or a missed time that is held against them.
    is_in_own_cause = any(
        own and own.id in each.owing and each.kind in ("disputed", "absent") for each in held
    )
    return Overview(
        campaign.rounds[-1] if campaign.rounds else None,
        held,
        nudgeable=frozenset(owing - context.guests - nudged),
        extensions=_EXTENSIONS if any(each.can_extend for each in held) else (),
        can_pair=bool(rounds.to_be_paired(campaign)),
        can_take_back=rounds.can_take_back(campaign, context.busy) and not is_in_own_cause,
        latecomers=tuple(key for key, p in campaign.players.items() if campaign.is_late(p)),
        late_pair=(late.first, late.second) if late and late.second else None,
    )


def preview(context: CampaignContext) -> Preview:
    campaign, usual = context.campaign, rounds.usual_length(context.campaign)
    return Preview(
        len(campaign.rounds) + 1,
        rounds.pairings(campaign),
        usual,
        lengths=(*sorted({*_LENGTHS, *filter(None, [usual])}), None),
        still_open=[act.players for act in rounds.open_acts(campaign)],
        met={frozenset(act.players) for act in campaign.acts.values()},
        organiser=context.own.id if context.own else None,
    )


def extending(context: CampaignContext, seconds: int, held: HoldUp | None) -> list[Fact]:
    """More time for one Act or for all. For the organiser's own alone, it is only proposed."""
    acts = [held.key] if held else [act.id for act in rounds.open_acts(context.campaign)]
    ruled = consent.as_ruled(context, facts.ActExtended(acts[0], seconds))
    if held or (isinstance(ruled, Proposed) and not acts[1:]):
        return [ruled]
    return rounds.extending(context.campaign, seconds)


def remedying(context: CampaignContext, held: HoldUp, remedy: Remedy) -> NewFacts:
    """The lines of one of a hold-up's remedies."""
    if remedy.kind == "forfeit":
        return NewFacts((consent.as_ruled(context, facts.Forfeited(held.key, remedy.players)),))
    if held.kind == "rematch" or held.kind == "decider":
        return NewFacts((facts.Decided(held.key, remedy.players[0], held.kind, agrees=False),))
    assert held.line is not None
    agreed = consent.agreement(context.campaign, context.campaign.lines[held.line - 1])()
    assert isinstance(agreed, NewFacts)
    return agreed
