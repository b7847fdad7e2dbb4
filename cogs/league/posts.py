"""A campaign's or a tournament's posts in its channel: news, standings and word of a move."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import discord

from bot.client import Tablewarden
from bot.league.ledger import LedgerT
from bot.league.moving import LEDGER_CLASSES, MOVE_SUBJECT, AnyLedger, MoveSender
from bot.league.news import ChannelGone, NewsSender
from bot.store.database import Database
from bot.store.ledgers import LedgerRecord
from cogs.ui import codes, limits
from cogs.ui.message import Message, mention
from cogs.ui.posting import Poster
from content.translations import translator
from render.markup import dotted, lines, one_line, plain

log = logging.getLogger(__name__)

# Puts off the pings of those of these users who must not be disturbed now, and gives them.
PutOff = Callable[[Database, LedgerT, Collection[int]], Awaitable[set[int]]]

# It leaves room for the heading, and for the mentions and whatever else ends the last post.
_NEWS_TEXT = limits.TEXT // 2
# Refusals of one message, after which the channel may well take the next.
_OF_ONE_MESSAGE = (
    *codes.FILTERED,
    *codes.MALFORMED,
    *codes.TOO_LARGE,
    codes.MESSAGE_GONE,
    codes.OLD_MESSAGE_EDITS,
)


@dataclass(frozen=True, slots=True)
class News:
    """What there is to tell, in as many posts as it needs."""

    heading: str
    told: Sequence[str]
    # What follows the last line: the controls, and whom to ping.
    ending: Message

    def messages(self) -> list[Message]:
        pages: list[list[str]] = [[]]
        for line in self.told:
            if pages[-1] and limits.length(lines(*pages[-1], line)) > _NEWS_TEXT:
                pages.append([])
            pages[-1].append(line)
        *earlier, last = (lines(self.heading, *page) for page in pages)
        return [
            *(Message([text], self.ending.accent) for text in earlier),
            replace(self.ending, blocks=[last, *self.ending.blocks]),
        ]


def title_of(record: LedgerRecord[Any]) -> str:
    return plain(one_line(record.terms.name))


def _poster(bot: Tablewarden, record: LedgerRecord[Any], channel_id: int | None = None) -> Poster:
    tr = translator(record.language)
    return Poster(bot, record.guild_id, channel_id or record.channel_id, tr)


def _nonce(record: LedgerRecord[Any], about: str) -> str:
    """Discord drops a repeat of a nonce, so one that has moved back needs fresh ones."""
    return f"c{record.id}.{len(record.former_posts)}-{about}"


@contextmanager
def _passing_over(*passed: int) -> Iterator[None]:
    """Pass over a post that Discord will never take. If the channel is at fault, it waits."""
    try:
        yield
    except discord.HTTPException as error:
        if error.code in codes.CHANNEL_GONE:
            raise ChannelGone from error
        if error.code not in (*_OF_ONE_MESSAGE, *passed):
            raise
        log.info("A ledger's post is refused", exc_info=True)


async def _post_news(
    bot: Tablewarden,
    layout: Callable[[LedgerT, int], News | None],
    put_off: PutOff[LedgerT] | None,
    ledger: LedgerT,
    after: int,
) -> None:
    record, news = ledger.record, await asyncio.to_thread(layout, ledger, after)
    if news and put_off:
        later = await put_off(bot.services.database, ledger, news.ending.ping)
        ping = {user: told for user, told in news.ending.ping.items() if user not in later}
        news = replace(news, ending=replace(news.ending, ping=ping))
    for page, message in enumerate(news.messages() if news else ()):
        # A ping whose layout failed is finished with the newer lines too, and is not sent again.
        about = f"p{after}" if message.ping else f"{record.lines}.{page}"
        with _passing_over():
            await _poster(bot, record).post(message, _nonce(record, about))


async def _redraw_standings(
    bot: Tablewarden, layout: Callable[[LedgerT], Message], ledger: LedgerT
) -> int | None:
    """Bring the standings up to date, and give the id of the message that now has them."""
    record, poster = ledger.record, _poster(bot, ledger.record)
    with _passing_over(codes.ARCHIVED):
        if record.message_id is not None:
            try:
                await poster.rewrite(record.message_id, layout(ledger))
            except discord.HTTPException as error:
                if error.status != 404 and error.code != codes.OLD_MESSAGE_EDITS:
                    raise
            else:
                return record.message_id
        return await poster.post(layout(ledger), _nonce(record, f"{record.lines}s"))
    return record.message_id


@contextmanager
def _unless_refused() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if not codes.is_final(error):
            raise


async def _tell_of_move(bot: Tablewarden, ledger: AnyLedger) -> None:
    """Point every earlier standings post to the new channel, and call the players there."""
    record, tr = ledger.record, translator(ledger.record.language)
    heading = f"### {title_of(record)}"
    onward = tr("We have moved to {channel}.", channel=f"<#{record.channel_id}>")
    for channel_id, message_id in record.former_posts:
        if message_id is not None:
            with _unless_refused():
                poster = _poster(bot, record, channel_id)
                await poster.rewrite(message_id, Message([heading, onward]))
    users = [member.user_id for member in ledger.players() if member.user_id]
    told = tr("We have moved: news, standings and games are in this channel from now on.")
    ping = dict.fromkeys(users, dotted(title_of(record), told))
    message = Message([heading, told, " ".join(map(mention, users))], ping=ping)
    with _unless_refused():
        await _poster(bot, record).post(message, _nonce(record, "m"))


def register_ledger(
    bot: Tablewarden,
    kind: str,
    ledger_class: type[LedgerT],
    news: Callable[[LedgerT, int], News | None],
    standings: Callable[[LedgerT], Message],
    put_off: PutOff[LedgerT] | None = None,
) -> None:
    """Have a kind of ledger posted, and let it be moved.

    `news` lays out the lines after the given one, and runs in a thread.
    """
    outbox = bot.services.outbox
    LEDGER_CLASSES[kind] = ledger_class
    steps = partial(_post_news, bot, news, put_off), partial(_redraw_standings, bot, standings)
    outbox.register(kind, NewsSender(bot.services.database, ledger_class, *steps))
    outbox.register(MOVE_SUBJECT, MoveSender(partial(_tell_of_move, bot)))
