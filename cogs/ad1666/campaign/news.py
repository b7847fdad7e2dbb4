"""A campaign's posts in its channel: its news, and the standings that are kept up to date."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.ad1666.ledger import Ledger
from bot.client import Tablewarden
from cogs.ad1666.campaign.pages import heading, names_for, page_controls, standings_message
from cogs.ad1666.style import ACCENT
from cogs.ui import codes
from cogs.ui.message import Message, mention
from cogs.ui.posting import Poster
from content.translations import translator
from render.ad1666.campaign.endings import endings_news
from render.ad1666.campaign.ledger import flagged, news_text
from render.ad1666.campaign.standings import winners_text
from render.markup import dotted, lines, plain
from rules.ad1666.campaign import facts
from rules.ad1666.campaign.endings import endings_after
from rules.ad1666.campaign.facts import Line

_MOST_NEWS = 20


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
    if isinstance(fact, facts.Opened):
        return {fact.player}
    act = campaign.acts.get(getattr(fact, "act", 0))
    named = (getattr(fact, name, None) for name in ("first", "second", "other", "player"))
    players = {*filter(None, named), *(act.players if act else ())}
    return {key for key in players if campaign.players[key].member != line.by}


def _news(ledger: Ledger, after: int) -> Message | None:
    """The post about the lines after this one, or None if none of them needs one."""
    names, added = names_for(ledger), ledger.campaign.lines[after:]
    if not (news := [line for line in added if not isinstance(line.fact, _QUIET)]):
        return None
    players = {key for line in news for key in _concerned(ledger, line)}
    if (computer := ledger.campaign.computer) and (act := computer.act):
        # The computer answers at once, so its opponent has seen that on their sheet.
        writers = {line.by for line in added}
        players -= {key for key in act.players if ledger.campaign.players[key].member in writers}
    users = sorted(filter(None, {ledger.holder(key).user_id for key in players}))
    is_correction = any(isinstance(line.fact, facts.Amended | facts.Voided) for line in news)
    wanted = names.tr("There is news for you: see your campaign sheet.")
    return Message(
        [
            lines(heading(names), *(news_text(names, line) for line in news[-_MOST_NEWS:])),
            lines(*endings_news(names, endings_after(ledger.campaign, after))),
            flagged(names) if is_correction else None,
            winners_text(names),
            " ".join(map(mention, users)),
            *page_controls(names.tr, ledger.record.id),
        ],
        ACCENT,
        dict.fromkeys(users, dotted(plain(names.title), wanted)),
    )


def _poster(bot: Tablewarden, ledger: Ledger) -> Poster:
    record = ledger.record
    return Poster(bot, record.guild_id, record.channel_id, translator(record.language))


@contextmanager
def _ignoring_final_refusals() -> Iterator[None]:
    """Pass over a channel that refuses a post for good, since the ledger has it all."""
    try:
        yield
    except discord.HTTPException as error:
        if not codes.is_final(error):
            raise


async def post_news(bot: Tablewarden, ledger: Ledger, after: int) -> None:
    """Tell the channel of the lines after this one."""
    if news := await asyncio.to_thread(_news, ledger, after):
        # A ping whose layout failed is finished with the newer lines too, and is not sent again.
        nonce = f"c{ledger.record.id}-{f'p{after}' if news.ping else ledger.record.lines}"
        with _ignoring_final_refusals():
            await _poster(bot, ledger).post(news, nonce)


async def redraw_standings(bot: Tablewarden, ledger: Ledger) -> int | None:
    """Bring the standings up to date, and give the id of the message that now has them."""
    record, poster = ledger.record, _poster(bot, ledger)
    with _ignoring_final_refusals():
        if record.message_id is not None:
            try:
                await poster.rewrite(record.message_id, standings_message(ledger))
            except discord.HTTPException as error:
                if error.status != 404 and error.code != codes.OLD_MESSAGE_EDITS:
                    raise
            else:
                return record.message_id
        return await poster.post(standings_message(ledger), f"c{record.id}-{record.lines}s")
    return record.message_id
