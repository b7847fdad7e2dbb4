"""A campaign's news: what its channel is told of new lines, and who is pinged."""

from bot.ad1666.ledger import Ledger
from cogs.ad1666.campaign.pages import heading, names_for, page_controls
from cogs.ad1666.style import ACCENT
from cogs.league.posts import News
from cogs.ui.message import Message, mention
from render.ad1666.campaign.endings import endings_news
from render.ad1666.campaign.ledger import flagged, news_text
from render.ad1666.campaign.standings import winners_text
from render.markup import dotted, plain
from rules.ad1666.campaign import facts
from rules.ad1666.campaign.endings import endings_after
from rules.ad1666.campaign.facts import Line
from rules.league.repeats import is_pestering
from rules.league.rounds import Nudged, RoundOpened, RoundTakenBack

# These change the standings' picture at most, and need no post of their own.
_QUIET = (facts.Joined, facts.Named, facts.Launched)


def _concerned(ledger: Ledger, line: Line) -> set[int]:
    """The players for whom a line changes what to do next."""
    campaign, fact = ledger.campaign, line.fact
    if isinstance(fact, facts.Proposed):
        return set(fact.awaits)
    if isinstance(fact, facts.Confirmed | facts.Voided | facts.Amended):
        earlier = campaign.lines[fact.line - 1]
        fact = earlier.fact
        if isinstance(fact, facts.Proposed):
            proposer = campaign.player_of(earlier.by)
            return {proposer.id} if proposer and earlier.by != line.by else set()
    if isinstance(fact, Nudged):
        return set(fact.owed)
    if isinstance(fact, RoundTakenBack):
        earlier_facts = (each.fact for each in reversed(campaign.lines[: line.number]))
        opened = next(
            each
            for each in earlier_facts
            if isinstance(each, RoundOpened) and each.number == fact.number
        )
        told = (key for pair in opened.pairs for key in pair if key)
        return {key for key in told if campaign.players[key].member != line.by}
    if isinstance(fact, facts.Opened):
        return {fact.player}
    act = campaign.acts.get(getattr(fact, "act", 0))
    named = (getattr(fact, name, None) for name in ("first", "second", "other", "player"))
    players = {*filter(None, named), *(act.players if act else ())}
    return {key for key in players if campaign.players[key].member != line.by}


def _is_pestered(ledger: Ledger, line: Line, player: int) -> bool:
    lines, member = ledger.campaign.lines, ledger.campaign.players[player].member
    return is_pestering(lines, line, member, lambda each: player in _concerned(ledger, each))


def news_after(ledger: Ledger, after: int) -> News | None:
    """The post about the lines after this one, or None if none of them needs one."""
    names, added = names_for(ledger), ledger.campaign.lines[after:]
    if not (news := [line for line in added if not isinstance(line.fact, _QUIET)]):
        return None
    players = {
        key for n in news for key in _concerned(ledger, n) if not _is_pestered(ledger, n, key)
    }
    if (computer := ledger.campaign.computer) and (act := computer.act):
        # The computer answers at once, so its opponent has seen that on their sheet.
        writers = {line.by for line in added}
        players -= {key for key in act.players if ledger.campaign.players[key].member in writers}
    users = sorted(filter(None, {ledger.holder(key).user_id for key in players}))
    is_correction = any(isinstance(line.fact, facts.Amended | facts.Voided) for line in news)
    wanted = names.tr("There is news for you: see your campaign sheet.")
    ending = Message(
        [
            flagged(names) if is_correction else None,
            winners_text(names),
            " ".join(map(mention, users)),
            *page_controls(names.tr, ledger.record.id),
        ],
        ACCENT,
        dict.fromkeys(users, dotted(plain(names.title), wanted)),
    )
    endings = endings_news(names, endings_after(ledger.campaign, after))
    return News(heading(names), [*(news_text(names, line) for line in news), *endings], ending)
