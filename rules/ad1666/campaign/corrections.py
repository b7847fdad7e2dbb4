"""How corrections change the order and the sense of a ledger's lines."""

from collections.abc import Sequence
from dataclasses import replace

from rules.ad1666.campaign import facts
from rules.ad1666.campaign.closings import act_decided_by
from rules.ad1666.campaign.facts import Fact, Line, Played
from rules.ad1666.campaign.state import Act, CampaignState
from rules.league.rounds import RoundExtended, RoundOpened, RoundTakenBack


def taken_back(lines: Sequence[Line]) -> set[int]:
    """The lines of the rounds that were taken back, with all that was written of their Acts."""
    struck: set[int] = set()
    for index, line in enumerate(lines):
        if not isinstance(line.fact, RoundTakenBack):
            continue
        number, earlier = line.fact.number, lines[:index]
        opened = max(
            each.number
            for each in earlier
            if isinstance(each.fact, RoundOpened) and each.fact.number == number
        )
        struck |= {opened}
        for each in (each for each in earlier if each.number > opened):
            fact = each.fact.ruling if isinstance(each.fact, facts.Proposed) else each.fact
            if isinstance(fact, facts.Paired):
                is_of_round = fact.round == number
            elif isinstance(fact, RoundExtended):
                is_of_round = fact.number == number
            else:
                # An opening balance's `act` is a count of Acts, and no line.
                is_of_round = (
                    not isinstance(fact, facts.Opened) and getattr(fact, "act", 0) in struck
                )
            struck |= {each.number} if is_of_round else set()
    return struck


def _as_corrected(lines: Sequence[Line], voided: set[int]) -> list[Line]:
    """The lines in the order in which they count, each result as amended or confirmed.

    A game that was running at a forfeit is recorded after it, but was played before it.
    """
    amended = {n.fact.line: n.fact.result for n in lines if isinstance(n.fact, facts.Amended)}
    confirmed = {n.fact.line for n in lines if isinstance(n.fact, facts.Confirmed)}
    forfeits: dict[int, int] = {}
    places = []
    for line in lines:
        fact, place = line.fact, float(line.number)
        if isinstance(fact, facts.Forfeited) and line.number not in voided:
            forfeits.setdefault(fact.act, line.number)
        elif isinstance(fact, Played):
            if fact.game is not None and fact.act in forfeits:
                place = forfeits[fact.act] - 0.5
            if line.number in amended or line.number in confirmed:
                fact = replace(amended.get(line.number, fact), awaits=None)
        places.append((place, line if fact is line.fact else replace(line, fact=fact)))
    return [line for _, line in sorted(places, key=lambda pair: pair[0])]


def as_they_count(lines: Sequence[Line]) -> tuple[list[Line], set[int]]:
    """The corrected lines, less those of rounds taken back, and the numbers of all void ones."""
    struck = taken_back(lines)
    voided = {line.fact.line for line in lines if isinstance(line.fact, facts.Voided)} | struck
    return [line for line in _as_corrected(lines, voided) if line.number not in struck], voided


def _have_moved_on(campaign: CampaignState, act: Act) -> bool:
    """Whether either player has done anything that rests on the Act's being over."""
    if not all(campaign.players[key].is_active for key in act.players):
        return True
    for line in reversed(campaign.lines[act.id :]):
        fact = line.fact
        if isinstance(fact, Played) and fact.act == act.id:
            break
        if line.number in campaign.voided:
            continue
        if isinstance(fact, facts.Promoted | facts.Armed) and fact.player in act.players:
            return True
    return any(campaign.players[key].played_in[-1] is not act for key in act.players)


def keeping_closed(campaign: CampaignState, fact: Fact) -> Fact:
    """A correction as it is to be written now.

    An amendment never reopens an Act. Voiding a line does only until a player has moved on, so
    that a forfeit or a refusal that was made by mistake can be taken back.
    """
    if not isinstance(fact, facts.Amended | facts.Voided):
        return fact
    act = campaign.acts.get(act_decided_by(campaign.lines[fact.line - 1].fact) or 0)
    if act is None or not act.is_over:
        return replace(fact, stays_closed=False)
    is_pending = act.pending is not None and act.pending.number == fact.line
    stays = isinstance(fact, facts.Amended) or is_pending or _have_moved_on(campaign, act)
    return replace(fact, stays_closed=stays)
