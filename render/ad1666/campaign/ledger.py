"""A ledger's lines and a chronicle's games, as lines of a message."""

from content.translations import N_
from render.ad1666.campaign.facts import fact_text
from render.ad1666.campaign.names import CampaignNames
from render.markup import bullets, lines, one_line, plain, small
from render.refusals import cause_text
from rules.ad1666.campaign.facts import (
    Accepted,
    Amended,
    Armed,
    Challenged,
    Chose,
    Confirmed,
    Decided,
    Joined,
    Left,
    Line,
    Named,
    Played,
    Promoted,
    Proposed,
    Voided,
)

_OWN_MOVES = (Armed, Challenged, Chose, Decided, Left, Named, Promoted)
_REFERRING: dict[type, str] = {
    Accepted: N_("Allowed to stand: {entry}"),
    Amended: N_("Amended: {entry}"),
    Confirmed: N_("Confirmed: {entry}"),
    Voided: N_("Struck out: {entry}"),
}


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


def _author(naming: CampaignNames, line: Line) -> str | None:
    """Who wrote a line, unless it is about that player's own move and so names them already."""
    fact, player = line.fact, naming.campaign.player_of(line.by)
    if isinstance(fact, Joined):
        is_own = fact.member == line.by
    elif isinstance(fact, Challenged) and fact.is_withdrawn:
        is_own = player is not None and player.id == fact.other
    else:
        is_own = player is not None and isinstance(fact, _OWN_MOVES) and player.id == fact.player
    if is_own or line.by is None:
        return None
    return naming.tr("by {name}", name=naming.member(line.by))


def _annotated(naming: CampaignNames, line: Line, text: str) -> str:
    """A line's words as markdown, with who wrote it, why, and what is wrong with it."""
    notes = (_author(naming, line), one_line(line.reason, 200), state_of(naming, line))
    about, flags = "; ".join(filter(None, notes)), flags_of(naming, line.number)
    parts = (plain(text), about and f"({plain(about)})", flags and f"⚠️ {flags}")
    return " ".join(filter(None, parts))


def line_text(naming: CampaignNames, line: Line) -> str:
    """A line of the ledger, with its number."""
    return f"`{line.number}` {_annotated(naming, line, fact_text(naming, line.fact))}"


def news_text(naming: CampaignNames, line: Line) -> str:
    """A line as news, which has no numbers, and so spells out any line that it refers to."""
    fact = line.fact
    if not isinstance(fact, Confirmed | Voided | Amended | Accepted):
        return _annotated(naming, line, fact_text(naming, fact))
    earlier = naming.campaign.lines[fact.line - 1].fact
    if isinstance(fact, Amended):
        earlier = fact.result
    elif isinstance(earlier, Proposed):
        earlier = earlier.ruling
    text = naming.tr(_REFERRING[type(fact)], entry=fact_text(naming, earlier))
    return _annotated(naming, line, text)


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
