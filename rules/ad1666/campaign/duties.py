"""Who owes what in a campaign."""

from collections.abc import Iterator, Mapping

from rules.ad1666.campaign import consent, facts
from rules.ad1666.campaign.state import Act, CampaignState
from rules.ad1666.campaign.steps import next_step
from rules.league.duties import Duty, DutyKind, RunningGame

_STEPS = (facts.Launched, facts.Drafted, facts.Decided, facts.Chose, facts.Played)


def _last_moved(campaign: CampaignState) -> dict[int, int]:
    """When each open Act last moved on, if it has since it was opened."""
    moved, oldest = {}, min((act.id for act in campaign.open_acts), default=len(campaign.lines))
    for line in campaign.lines[oldest:]:
        fact = line.fact
        if isinstance(fact, facts.Confirmed | facts.Voided | facts.Amended):
            fact = campaign.lines[fact.line - 1].fact
        if isinstance(fact, (*_STEPS, facts.Forfeited, facts.Lapsed)):
            moved[fact.act] = line.at
    return moved


def _in_act(
    campaign: CampaignState, act: Act, since: int, running: RunningGame | None
) -> Iterator[Duty]:
    kind: DutyKind
    if running:
        kind, who, since = "move", running.waits_for, running.since
    elif (step := next_step(campaign.within(act), act)).kind == "play":
        is_drafted = act.games or act.keeps_bands or len(act.pools) == len(act.players)
        kind, who = "game" if is_drafted else "draft", act.players
    elif step.kind == "over":
        return
    else:
        kind, who = step.kind, step.who
    game = running.game if running else None
    for key in who:
        yield Duty(key, kind, act.id, act.opponent(key), since, act.deadline, game=game)


def _answers(campaign: CampaignState) -> Iterator[Duty]:
    for line in consent.waiting(campaign):
        for key in consent.awaited(line):
            if isinstance(line.fact, facts.Played):
                act = campaign.acts[line.fact.act]
                rival = act.opponent(key)
                yield Duty(key, "confirm", act.id, rival, line.at, act.deadline, line.number)
            else:
                yield Duty(key, "ruling", None, None, line.at, line=line.number)


def duties(campaign: CampaignState, running: Mapping[int, RunningGame] = {}) -> list[Duty]:
    """All that the players owe, oldest first. The computer owes nothing.

    `running` has the games that the bot is running, by Act. Without it, such an Act owes its draft
    or its game.
    """
    owed, moved = list(_answers(campaign)), _last_moved(campaign)
    for act in campaign.open_acts:
        if not (act.pending or campaign.was_ended):
            since = moved.get(act.id, campaign.lines[act.id - 1].at)
            owed += _in_act(campaign, act, since, running.get(act.id))
    people = (duty for duty in owed if not campaign.players[duty.player].computer)
    return sorted(people, key=lambda duty: duty.since)
