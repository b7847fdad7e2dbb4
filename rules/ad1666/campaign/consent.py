"""Getting a second person's agreement to a result or a ruling.

Nobody makes or unmakes a result of their own alone, not even an organiser. An entered result, and
an organiser's ruling in their own cause, wait for the other party or for an organiser who is no
party. A guest cannot be asked, so an organiser speaks for them.
"""

from collections.abc import Iterable
from dataclasses import replace

from rules.ad1666.campaign import facts
from rules.ad1666.campaign.closings import act_decided_by
from rules.ad1666.campaign.context import CampaignContext, Effect, NewFacts, agrees, new_facts
from rules.ad1666.campaign.corrections import keeping_closed
from rules.ad1666.campaign.facts import Fact, Line, Played, Proposed
from rules.ad1666.campaign.state import CampaignPlayer, CampaignState
from rules.ad1666.reasons.campaign import CampaignPlayerBusy
from rules.core.asking import Ask, require


def _parties_to_adjustment(own: CampaignPlayer, fact: facts.Adjusted) -> tuple[int, ...]:
    """The parties to an adjustment that gives `own` something, or takes a rival's points."""
    if fact.player == own.id:
        return (own.id,) if fact.amount > 0 else ()
    return (own.id, fact.player) if fact.what == "points" and fact.amount < 0 else ()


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
        case facts.Adjusted():
            return _parties_to_adjustment(own, fact)
        case facts.Paired(second=None):
            return (fact.first,)
        case facts.Opened(opponent=int(opponent)) if fact.results:
            return fact.player, opponent
        case facts.Left() if act := campaign.players[fact.player].act:
            return act.players
        case facts.Ended() if own.act:
            return own.act.players
        case _:
            return ()


def _to_ask(context: CampaignContext, own: CampaignPlayer, fact: Fact) -> tuple[int, ...]:
    """The players of whom one must agree to a ruling by an organiser who plays."""
    campaign = context.campaign

    def askable(keys: Iterable[int]) -> tuple[int, ...]:
        return tuple(key for key in keys if key != own.id and key not in context.guests)

    parties = _parties(campaign, own, fact)
    everybody = [player.id for player in campaign.players.values() if player.is_active]
    # Putting a rival out, or choosing when to stop, is in the cause of anybody who plays.
    match fact:
        case facts.Left():
            return askable([fact.player])
        case facts.Forfeited():
            return askable(fact.losers)
        case facts.ActExtended() if own.id in (players := campaign.acts[fact.act].players):
            return askable(players)
        # Pairing a latecomer takes the bye's points from a rival.
        case facts.Paired(round=int()) if (resting := campaign.resting) is not None:
            return askable({resting.id} & {fact.first, fact.second or 0})
        case facts.Ended():
            return askable(parties) or askable(everybody)
        case _ if own.id in parties:
            return askable(everybody if set(parties) == {own.id} else parties)
        case _:
            return ()


def as_ruled(context: CampaignContext, fact: Fact) -> Fact:
    """An organiser's line as it is to be written: itself, or a proposal if it is in their cause."""
    fact = keeping_closed(context.campaign, fact)
    if context.own is None or not isinstance(fact, facts.Ruling):
        return fact
    asked = _to_ask(context, context.own, fact)
    return Proposed(fact, asked) if asked else fact


def lines_for(campaign: CampaignState, fact: Fact) -> list[Fact]:
    """All that a line brings with it when it is written now. Whoever leaves forfeits their Act."""
    if not isinstance(fact, facts.Left):
        return [keeping_closed(campaign, fact)]
    acts = (act for act in campaign.players[fact.player].played_in if not act.is_over)
    return [*(facts.Forfeited(act.id, (fact.player,)) for act in acts), fact]


def waiting(campaign: CampaignState) -> list[Line]:
    """The results and the proposals that nobody has answered, oldest first."""
    acts = (campaign.acts[key] for key in campaign.unconfirmed)
    results = (act.pending for act in acts if act.pending)
    return sorted((*results, *campaign.proposals.values()), key=lambda line: line.number)


def awaited(line: Line) -> tuple[int, ...]:
    """The players whose answer a line waits for."""
    if isinstance(line.fact, Proposed):
        return line.fact.awaits
    return (line.fact.awaits,) if isinstance(line.fact, Played) and line.fact.awaits else ()


def may_answer_as_organiser(context: CampaignContext, line: Line) -> bool:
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
    return next((n for n in mine if is_own_sheet or may_answer_as_organiser(context, n)), None)


def agreement(campaign: CampaignState, line: Line) -> Effect:
    """The effect of saying yes to a waiting result or ruling."""
    if not isinstance(line.fact, Proposed):
        return new_facts(facts.Confirmed(line.number))
    ruling = line.fact.ruling
    if isinstance(ruling, facts.Paired) and ruling.round is None:
        require(campaign.is_free(campaign.players[ruling.first]), CampaignPlayerBusy())
    return new_facts(facts.Confirmed(line.number), *lines_for(campaign, ruling), reason=line.reason)


def _refusal(campaign: CampaignState, line: Line) -> Effect:
    return lambda: NewFacts((keeping_closed(campaign, facts.Voided(line.number)),))


def _answer(context: CampaignContext, ask: Ask, line: Line) -> Effect:
    is_ruling = isinstance(line.fact, Proposed)
    # What a ruling leads to can change with any line.
    shown = line.number, line.at, line.fact, len(context.campaign.lines) if is_ruling else 0
    is_agreed = agrees(ask, "is_agreed" if is_ruling else "is_right", shown)
    return agreement(context.campaign, line) if is_agreed else _refusal(context.campaign, line)


def confirm(context: CampaignContext, ask: Ask) -> Effect:
    """The move that agrees to, or rejects, what waits for this player."""
    line = to_answer(context)
    require(line)
    assert line is not None
    return _answer(context, ask, line)


def answer_for_others(context: CampaignContext, ask: Ask) -> Effect:
    """The organiser's move that agrees to, or rejects, a line in a player's place."""
    lines = {
        str(n.number): n for n in waiting(context.campaign) if may_answer_as_organiser(context, n)
    }
    return _answer(context, ask, lines[ask.one("line", lines, always=True)])


def withdraw(context: CampaignContext, ask: Ask) -> Effect:
    """The move that takes back one's own unanswered result or proposal.

    A result whose Act was forfeited could not be entered again, and is left to the opponent.
    """
    campaign = context.campaign
    results = (act.pending for act in campaign.open_acts if act.pending)
    mine = {
        str(n.number): n for n in (*results, *campaign.proposals.values()) if n.by == context.member
    }
    return _refusal(context.campaign, mine[ask.one("line", mine)])
