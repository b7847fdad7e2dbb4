"""A round's lines as news: its pairings as one list, its new date, and a nudge."""

from render.ad1666.campaign.facts import fact_text
from render.ad1666.campaign.names import CampaignNames
from render.league.overview import RoundWords
from render.markup import lines, plain
from render.pace import dated
from rules.ad1666.campaign.facts import ActExtended, Line, Paired
from rules.league.rounds import Nudged, RoundExtended, RoundOpened


def _with_date(naming: CampaignNames, line: Line, due: int | None) -> str:
    date = due and naming.tr("The new date is {time}.", time=dated(due))
    return f"{plain(fact_text(naming, line.fact))} {date or ''}"


def round_news(naming: CampaignNames, line: Line) -> str | None:
    """The markdown for a line about a round, which may be empty. Any other line gives None."""
    campaign, fact = naming.campaign, line.fact
    words = RoundWords(naming.tr, naming.name, line.at)
    if line.number in campaign.voided:
        # A round that was taken back before it was announced is told only as that.
        return "" if isinstance(fact, RoundOpened | Paired) else None
    match fact:
        case RoundOpened():
            due = campaign.rounds[fact.number - 1].due
            return lines(
                words.pairings(fact.number, fact.pairs, due, numbered=False),
                words.changed_by_hand(naming.member(line.by), fact.replaced),
            )
        case Paired(round=int(number)):
            opened = campaign.lines[campaign.rounds[number - 1].line - 1].fact
            assert isinstance(opened, RoundOpened)
            return "" if (fact.first, fact.second) in opened.pairs else None
        case RoundExtended():
            return _with_date(naming, line, campaign.rounds[fact.number - 1].due)
        case ActExtended():
            return _with_date(naming, line, campaign.acts[fact.act].deadline)
        case Nudged():
            sender = naming.tr("{name} sends a reminder.", name=plain(naming.member(line.by)))
            return lines(sender, words.nudge(fact))
        case _:
            return None
