"""A ledger's lines and a chronicle's games, as lines of a message."""

from dataclasses import replace

from content.translations import N_
from render.ad1666.campaign.arranging import arranged_markdown
from render.ad1666.campaign.facts import fact_text
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.campaign.round_news import round_news
from render.markup import bullets, lines, one_line, plain, small
from render.refusals import cause_text
from rules.ad1666.campaign.consent import awaited
from rules.ad1666.campaign.facts import (
    Accepted,
    Amended,
    Armed,
    Arranged,
    Challenged,
    Chose,
    Confirmed,
    Decided,
    Fact,
    Forfeited,
    Joined,
    Left,
    Line,
    Named,
    Paired,
    Played,
    Promoted,
    Proposed,
    Ruling,
    Voided,
)

_OWN_MOVES = (Armed, Arranged, Challenged, Chose, Decided, Left, Named, Promoted)
_REFERRING: dict[type, str] = {
    Accepted: N_("Allowed to stand: {entry}"),
    Amended: N_("Amended: {entry}"),
    Confirmed: N_("Confirmed: {entry}"),
    Voided: N_("Struck out: {entry}"),
}
_PROPOSING: dict[type, str] = {
    Amended: N_("An amendment is proposed: {entry}"),
    Voided: N_("It is proposed to strike this out: {entry}"),
}
_UNANSWERED = {
    "rematch": N_("{player} gave no answer in 48 hours, so there is no rematch."),
    "decider": N_("{player} gave no answer in 48 hours, so there is no decider."),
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
    elif isinstance(fact, Forfeited):
        is_own = player is not None and fact.losers == (player.id,)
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
    told = arranged_markdown(naming, line.fact) if isinstance(line.fact, Arranged) else plain(text)
    parts = (told, about and f"({plain(about)})", flags and f"⚠️ {flags}")
    return " ".join(filter(None, parts))


def line_text(naming: CampaignNames, line: Line) -> str:
    """A line of the ledger, with its number."""
    return f"`{line.number}` {_annotated(naming, line, fact_text(naming, line.fact))}"


def unnumbered_text(naming: CampaignNames, fact: Fact) -> str:
    """A fact in words that spell out any line that it refers to. They are not markdown."""
    wordings = _REFERRING
    if isinstance(fact, Proposed):
        fact, wordings = fact.ruling, _PROPOSING
        if type(fact) not in wordings:
            return naming.tr("Proposed: {ruling}", ruling=unnumbered_text(naming, fact))
    if isinstance(fact, Played):
        return naming.result_told(fact)
    if not isinstance(fact, Confirmed | Voided | Amended | Accepted):
        return fact_text(naming, fact)
    earlier = naming.campaign.lines[fact.line - 1].fact
    if isinstance(fact, Amended):
        earlier = fact.result
    elif isinstance(earlier, Proposed):
        earlier = earlier.ruling
    return naming.tr(wordings[type(fact)], entry=unnumbered_text(naming, earlier))


def _answer_wording(naming: CampaignNames, line: Line) -> str | None:
    """How to tell of the answer to a waiting result or ruling, if this line is one."""
    fact, campaign = line.fact, naming.campaign
    if line.by is None and line.reason and isinstance(fact, Confirmed):
        return N_("There was no answer in 48 hours, so the result counts. {entry}")
    if line.by is None or not isinstance(fact, Confirmed | Voided):
        return None
    earlier = campaign.lines[fact.line - 1]
    is_ruling = isinstance(earlier.fact, Proposed)
    if isinstance(fact, Confirmed):
        return (
            N_("{name} agrees to a ruling.")
            if is_ruling
            else N_("{name} confirms the result. {entry}")
        )
    # An organiser who voids what has counted gives a reason.
    if line.reason or not awaited(earlier):
        return None
    if earlier.by == line.by:
        return N_("{name} takes this back, so it does not count. {entry}")
    return N_("{name} rejects this, so it does not count. {entry}")


def _instigator(naming: CampaignNames, line: Line) -> int | None:
    """Whose doing a line is. An agreed ruling is written by whoever agrees to it."""
    written = naming.campaign.lines
    writer = naming.campaign.player_of(line.by)
    if isinstance(line.fact, Paired) and writer and writer.id == line.fact.second:
        # They have accepted a challenge, and are named already.
        return None
    for earlier in map(written.__getitem__, reversed(range(line.number - 1))):
        if (earlier.by, earlier.at) != (line.by, line.at):
            break
        if isinstance(earlier.fact, Confirmed):
            proposal = written[earlier.fact.line - 1]
            if isinstance(proposal.fact, Proposed) and isinstance(line.fact, Ruling):
                return proposal.by
    return line.by


def news_text(naming: CampaignNames, line: Line) -> str:
    """A line as news, which has no numbers."""
    tr, campaign, fact = naming.tr, naming.campaign, line.fact
    name = naming.member(line.by)
    if (of_round := round_news(naming, line)) is not None:
        return of_round
    if wording := _answer_wording(naming, line):
        assert isinstance(fact, Confirmed | Voided)
        earlier = campaign.lines[fact.line - 1].fact
        entry = unnumbered_text(
            naming, earlier.ruling if isinstance(earlier, Proposed) else earlier
        )
        return plain(tr(wording, name=name, entry=entry))
    if line.by is None and line.reason and isinstance(fact, Decided):
        return plain(tr(_UNANSWERED[fact.question], player=naming.name(fact.player)))
    text = unnumbered_text(naming, fact)
    if isinstance(fact, Played) and fact.awaits:
        reports = N_("{name} reports a result, for {player} to confirm. {entry}")
        return plain(tr(reports, name=name, player=naming.name(fact.awaits), entry=text))
    return _annotated(naming, replace(line, by=_instigator(naming, line)), text)


def chronicle_line(naming: CampaignNames, number: int) -> str:
    game, line = naming.campaign.results[number], naming.campaign.lines[number - 1]
    act = naming.act(naming.campaign.acts[game.act])
    told = f"<t:{line.at}:d> {plain(f'{act} · {naming.result(game)}')}"
    return f"{told} ⚠️" if number in naming.campaign.flags else told


def flagged(naming: CampaignNames, most: int = 5) -> str:
    """List the first few lines that are against the rules."""
    numbers = list(naming.campaign.flags)
    listed = bullets(
        _annotated(naming, line, unnumbered_text(naming, line.fact))
        for line in (naming.campaign.lines[number - 1] for number in numbers[:most])
    )
    heading = naming.tr("**Lines that are now against the rules: {count}**", count=len(numbers))
    note = small(
        naming.tr("They still count. An organiser can amend them, void them or let them stand.")
    )
    return listed and lines(heading, listed, note)
