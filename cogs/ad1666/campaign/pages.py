"""A campaign's standings, chronicle, ledger and export, and the news in its channel."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import discord
from discord import ButtonStyle

from bot.ad1666.campaigns import Campaigns
from bot.ad1666.ledger import Ledger
from bot.client import Tablewarden
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.event_cards import ACCENT
from cogs.ui import codes
from cogs.ui.context import InteractionContext
from cogs.ui.message import Attachment, Block, Button, Message, Row, mention, row
from cogs.ui.posting import Poster
from content.translations import Translator, translator
from render.ad1666.campaign import exports
from render.ad1666.campaign.ledger import chronicle_line, flagged, line_text
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.campaign.standings import standings_text, winners_text
from render.ad1666.campaign.standings_picture import standings_picture
from render.markup import dotted, lines, plain
from rules.ad1666.campaign import facts
from rules.ad1666.campaign.facts import Line
from rules.core.reasons import ControlUnknown
from rules.core.refusal import Refusal

_PAGE, _MOST_NEWS = 10, 20
# These change the standings' picture at most, and need no post of their own.
_QUIET = (facts.Joined, facts.Named, facts.Launched)


def names_for(ledger: Ledger, tr: Translator | None = None) -> CampaignNames:
    return CampaignNames(tr or translator(ledger.record.language), ledger.campaign, ledger.names)


def heading(naming: CampaignNames) -> str:
    return f"### {plain(naming.title)}"


def page_buttons(tr: Translator, campaign: int, *, with_sheet: bool = True) -> Row:
    labels = {"standings": tr("Standings"), "chronicle": tr("Chronicle"), "ledger": tr("Ledger")}
    sheet = Button(tr("My sheet"), Ad1666Control.SHEET.id(campaign), ButtonStyle.primary)
    pages = (Button(label, Ad1666Control.BOOKS.id(key, campaign)) for key, label in labels.items())
    return row(sheet if with_sheet else None, *pages)


def standings_message(ledger: Ledger, tr: Translator | None = None) -> Message:
    naming = names_for(ledger, tr)
    picture = standings_picture(naming) if ledger.campaign.players else None
    buttons = page_buttons(naming.tr, ledger.record.id)
    return Message([heading(naming), picture, standings_text(naming), buttons], ACCENT)


def _paged(
    naming: CampaignNames,
    about: tuple[str, int],
    numbers: Sequence[int],
    text: Callable[[int], str],
    page: int,
) -> list[Block]:
    """The newest page first, each in the order of writing."""
    tr, last = naming.tr, max(len(numbers) - 1, 0) // _PAGE
    page = min(max(page, 0), last)
    shown = numbers[max(len(numbers) - (page + 1) * _PAGE, 0) : len(numbers) - page * _PAGE]
    earlier = (
        Button(tr("Earlier"), Ad1666Control.BOOKS.id(*about, page + 1)) if page < last else None
    )
    later = Button(tr("Later"), Ad1666Control.BOOKS.id(*about, page - 1)) if page else None
    # Each by itself, so that a long page shortens its lines and loses none.
    return [*map(text, shown), "" if numbers else tr("Nothing yet."), row(earlier, later)]


@Ad1666Control.BOOKS.handler
async def show_page(ctx: InteractionContext, name: str, campaign: int, page: int = 0) -> None:
    ledger, tr = await ctx.services.of(Campaigns).ledger(ctx.caller, campaign), ctx.tr
    naming, state = names_for(ledger, tr), ledger.campaign
    if name == "standings":
        await ctx.reply(standings_message(ledger, tr))
        return
    if name == "chronicle":
        blocks = _paged(
            naming,
            (name, campaign),
            list(state.results),
            lambda n: chronicle_line(naming, n),
            page,
        )
    elif name == "ledger":
        numbers = range(1, len(state.lines) + 1)
        blocks = _paged(
            naming,
            (name, campaign),
            numbers,
            lambda n: line_text(naming, state.lines[n - 1]),
            page,
        )
    else:
        raise Refusal(ControlUnknown())
    await ctx.reply(Message([heading(naming), *blocks, page_buttons(tr, campaign)], ACCENT))


async def export(ctx: InteractionContext, campaign: int) -> None:
    naming = names_for(await ctx.services.of(Campaigns).ledger(ctx.caller, campaign), ctx.tr)
    writers = {
        "standings.csv": exports.standings_csv,
        "ledger.csv": exports.ledger_csv,
        "campaign.json": exports.campaign_json,
    }
    files = [
        Attachment(name, await asyncio.to_thread(write, naming)) for name, write in writers.items()
    ]
    await ctx.reply(Message([heading(naming), *files], ACCENT))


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
    naming, told = names_for(ledger), ledger.campaign.lines[after:]
    if not (news := [line for line in told if not isinstance(line.fact, _QUIET)]):
        return None
    players = {key for line in news for key in _concerned(ledger, line)}
    users = sorted(filter(None, {ledger.holder(key).user_id for key in players}))
    is_correction = any(isinstance(line.fact, facts.Amended | facts.Voided) for line in news)
    wanted = naming.tr("There is news for you: see your campaign sheet.")
    return Message(
        [
            lines(heading(naming), *(line_text(naming, line) for line in news[-_MOST_NEWS:])),
            flagged(naming) if is_correction else None,
            winners_text(naming),
            " ".join(map(mention, users)),
            page_buttons(naming.tr, ledger.record.id),
        ],
        ACCENT,
        dict.fromkeys(users, dotted(plain(naming.title), wanted)),
    )


def _poster(bot: Tablewarden, ledger: Ledger) -> Poster:
    record = ledger.record
    return Poster(bot, record.guild_id, record.channel_id, translator(record.language))


@contextmanager
def _unless_refused() -> Iterator[None]:
    """A channel that refuses for good is passed over, since the ledger has it all."""
    try:
        yield
    except discord.HTTPException as error:
        if not codes.is_final(error):
            raise


async def post_news(bot: Tablewarden, ledger: Ledger, after: int) -> None:
    """Tell the channel of the lines after this one."""
    if news := _news(ledger, after):
        # A ping whose layout failed is finished with the newer lines too, and is not sent again.
        nonce = f"c{ledger.record.id}-{f'p{after}' if news.ping else ledger.record.lines}"
        with _unless_refused():
            await _poster(bot, ledger).post(news, nonce)


async def redraw_standings(bot: Tablewarden, ledger: Ledger) -> int | None:
    """Bring the standings up to date, and give the id of the message that now has them."""
    record, poster = ledger.record, _poster(bot, ledger)
    with _unless_refused():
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
