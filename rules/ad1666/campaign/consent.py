"""Getting a second person's agreement to a result or a ruling.

Nobody makes or unmakes a result of their own alone, not even an organiser. An entered result, and
an organiser's ruling in their own cause, wait for the other party or for an organiser who is no
party. A guest cannot be asked, so an organiser speaks for them.
"""

from dataclasses import replace

from rules.ad1666.campaign import facts
from rules.ad1666.campaign.context import CampaignContext, Effect, NewFacts, agrees, new_facts
from rules.ad1666.campaign.corrections import act_decided_by, keeping_closed
from rules.ad1666.campaign.facts import Fact, Line, Played, Proposed
from rules.ad1666.campaign.state import CampaignPlayer, CampaignState
from rules.ad1666.reasons.campaign import CampaignPlayerBusy
from rules.core.asking import Ask, require


def _parties(campaign: CampaignState, own: CampaignPlayer, fact: Fact) -> tuple[int, ...]:
    """The players whose results a ruling makes or unmakes. What only costs `own` has none."""
    match fact:
        case facts.Amended() | facts.Voided():
            corrected = campaign.lines[fact.line - 1].fact
            if isinstance(corrected, facts.Adjusted):
                return _parties(campaign, own, replace(corrected, amount=-corrected.amount))
            if isinstance(corrected, facts.Ended):
                return (own.id,)
            act = campaign.acts.get(act_decided_by(corrected) or 0)
            return act.players if act else ()
        case facts.Forfeited() if fact.losers != (own.id,):
            return campaign.acts[fact.act].players
        case facts.Adjusted() if fact.player == own.id:
            return (own.id,) if fact.amount > 0 else ()
        case facts.Adjusted(what="points") if fact.amount < 0:
            return own.id, fact.player
        case facts.Paired(second=None):
            return (fact.first,)
        case facts.Opened(opponent=int(opponent)) if fact.results:
            return fact.player, opponent
        case facts.Ended() if own.act:
            return own.act.players
        case _:
            return ()


def as_ruled(context: CampaignContext, fact: Fact) -> Fact:
    """An organiser's line as it is to be written: itself, or a proposal if they are a party."""
    campaign, own = context.campaign, context.own
    fact = keeping_closed(campaign, fact)
    if own is None or not isinstance(fact, facts.Ruling):
        return fact
    parties = _parties(campaign, own, fact)
    others = [key for key in parties if key != own.id]
    others = others or [p.id for p in campaign.players.values() if p.is_active and p is not own]
    asked = tuple(key for key in others if key not in context.guests)
    return Proposed(fact, asked) if own.id in parties and asked else fact


def waiting(campaign: CampaignState) -> list[Line]:
    """The results and the proposals that nobody has answered, oldest first."""
    results = (act.pending for act in campaign.acts.values() if act.pending)
    return sorted((*results, *campaign.proposals.values()), key=lambda line: line.number)


def awaited(line: Line) -> tuple[int, ...]:
    """The players whose answer a line waits for."""
    if isinstance(line.fact, Proposed):
        return line.fact.awaits
    return (line.fact.awaits,) if isinstance(line.fact, Played) and line.fact.awaits else ()


def _may_answer_as_organiser(context: CampaignContext, line: Line) -> bool:
    own, campaign = context.own, context.campaign
    if isinstance(line.fact, Played):
        is_party = own is not None and own.id in line.fact.players.values()
    else:
        assert isinstance(line.fact, Proposed)
        is_party = line.by == context.member or bool(
            own and own.id in _parties(campaign, own, line.fact.ruling)
        )
    has_nobody_to_ask = context.guests.issuperset(awaited(line))
    is_unanswered = line.number <= context.silent_through
    return context.is_organiser and (not is_party or has_nobody_to_ask or is_unanswered)


def to_answer(context: CampaignContext) -> Line | None:
    """The oldest line that waits for this sheet's player, if its member may speak for them."""
    mine = (
        line
        for line in waiting(context.campaign)
        if context.player and context.player.id in awaited(line)
    )
    is_own_sheet = context.player is context.own
    return next((n for n in mine if is_own_sheet or _may_answer_as_organiser(context, n)), None)


def _agreement(campaign: CampaignState, line: Line) -> Effect:
    if not isinstance(line.fact, Proposed):
        return new_facts(facts.Confirmed(line.number))
    ruling = keeping_closed(campaign, line.fact.ruling)
    if isinstance(ruling, facts.Paired):
        require(campaign.is_free(campaign.players[ruling.first]), CampaignPlayerBusy())
    return new_facts(facts.Confirmed(line.number), ruling, reason=line.reason)


def _refusal(campaign: CampaignState, line: Line) -> Effect:
    return lambda: NewFacts((keeping_closed(campaign, facts.Voided(line.number)),))


def _answer(context: CampaignContext, ask: Ask, line: Line) -> Effect:
    is_ruling = isinstance(line.fact, Proposed)
    # What a ruling leads to can change with any line.
    shown = line.number, line.at, line.fact, len(context.campaign.lines) if is_ruling else 0
    is_agreed = agrees(ask, "is_agreed" if is_ruling else "is_right", shown)
    return _agreement(context.campaign, line) if is_agreed else _refusal(context.campaign, line)


def confirm(context: CampaignContext, ask: Ask) -> Effect:
    """The move that agrees to, or rejects, what waits for this player."""
    line = to_answer(context)
    require(line)
    assert line is not None
    return _answer(context, ask, line)


def answer_for_others(context: CampaignContext, ask: Ask) -> Effect:
    """The organiser's move that agrees to, or rejects, a line in a player's place."""
    lines = {
        str(n.number): n for n in waiting(context.campaign) if _may_answer_as_organiser(context, n)
    }
    return _answer(context, ask, lines[ask.one("line", lines, always=True)])


def withdraw(context: CampaignContext, ask: Ask) -> Effect:
    """The move that takes back one's own unanswered result or proposal.

    A result whose Act was forfeited could not be entered again, and is left to the opponent.
    """
    campaign = context.campaign
    results = (act.pending for act in campaign.acts.values() if act.pending and not act.is_over)
    mine = {
        str(n.number): n for n in (*results, *campaign.proposals.values()) if n.by == context.member
    }
    return _refusal(context.campaign, mine[ask.one("line", mine)])
