"""A ledger's lines and a chronicle's games, as lines of a message."""

from render.ad1666.campaign.facts import fact_text
from render.ad1666.campaign.names import CampaignNames
from render.markup import bullets, lines, one_line, plain, small
from render.refusals import cause_text
from rules.ad1666.campaign.facts import Line, Played


def state_of(naming: CampaignNames, line: Line) -> str:
    """Whether a line is void, amended or waiting, in a word or two; otherwise nothing."""
    tr, campaign, fact = naming.tr, naming.campaign, line.fact
    if line.number in campaign.voided:
        return tr("void")
    if line.number in campaign.proposals:
        return tr("waits to be confirmed")
    if not isinstance(fact, Played):
        return ""
    if line.number not in campaign.results:
        return tr("waits to be confirmed")
    counted = campaign.results[line.number]
    is_amended = (counted.players, counted.points, counted.winner, counted.figures) != (
        fact.players,
        fact.points,
        fact.winner,
        fact.figures,
    )
    return tr("amended") if is_amended else ""


def flags_of(naming: CampaignNames, number: int) -> str:
    """What is against the rules in a line, as markdown."""
    return " ".join(
        dict.fromkeys(cause_text(naming.tr, r) for r in naming.campaign.flags.get(number, ()))
    )


def line_text(naming: CampaignNames, line: Line) -> str:
    """A line of the ledger as markdown, with who wrote it and why."""
    state, flags = state_of(naming, line), flags_of(naming, line.number)
    about = [naming.member(line.by), *filter(None, (one_line(line.reason, 200), state))]
    told = f"`{line.number}` {plain(fact_text(naming, line.fact))} ({plain('; '.join(about))})"
    return f"{told} ⚠️ {flags}" if flags else told


def chronicle_line(naming: CampaignNames, number: int) -> str:
    game, line = naming.campaign.results[number], naming.campaign.lines[number - 1]
    act = naming.act(naming.campaign.acts[game.act])
    told = f"<t:{line.at}:d> {plain(f'{act} · {naming.result(game)}')}"
    return f"{told} ⚠️" if number in naming.campaign.flags else told


def flagged(naming: CampaignNames, most: int = 5) -> str:
    """List the first few lines that are against the rules."""
    numbers = list(naming.campaign.flags)
    listed = bullets(
        line_text(naming, naming.campaign.lines[number - 1]) for number in numbers[:most]
    )
    heading = naming.tr("**Lines that are now against the rules: {count}**", count=len(numbers))
    note = small(
        naming.tr("They still count. An organiser can amend them, void them or let them stand.")
    )
    return listed and lines(heading, listed, note)
