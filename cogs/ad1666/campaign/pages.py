"""The pages of a campaign that anybody may read, and its export."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum

from discord import ButtonStyle

from bot.ad1666.campaigns import Campaigns
from bot.ad1666.ledger import Ledger
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.style import ACCENT
from cogs.league.moving import channel_notice
from cogs.ui.context import InteractionContext
from cogs.ui.controls import member_named
from cogs.ui.message import Attachment, Block, Button, Message, row
from cogs.ui.more_menu import more_menu
from content.translations import Translator, translator
from render.ad1666.campaign import exports
from render.ad1666.campaign.ledger import chronicle_line, line_text
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.campaign.standings import standings_in_words, standings_text
from render.ad1666.campaign.standings_picture import standings_picture
from render.markup import lines, plain

_PAGE = 10


class CampaignPage(StrEnum):
    """The pages that anybody may read. Each is also a /campaign command of that name."""

    STANDINGS = "standings"
    CHRONICLE = "chronicle"
    LEDGER = "ledger"


def names_for(ledger: Ledger, tr: Translator | None = None) -> CampaignNames:
    """The campaign's names, in the reader's language or else in the campaign's."""
    return CampaignNames(tr or translator(ledger.record.language), ledger.campaign, ledger.names)


def heading(names: CampaignNames) -> str:
    return f"### {plain(names.title)}"


def page_buttons(tr: Translator, campaign: int) -> list[Button]:
    """The buttons to the pages that anybody may read."""
    labels = {
        CampaignPage.STANDINGS: tr("Standings"),
        CampaignPage.CHRONICLE: tr("Chronicle"),
        CampaignPage.LEDGER: tr("Ledger"),
    }
    pages = (
        Button(label, Ad1666Control.CAMPAIGN_PAGE.id(key, campaign))
        for key, label in labels.items()
    )
    return [*pages, Button(tr("The standings as text"), Ad1666Control.STANDINGS_TEXT.id(campaign))]


def page_controls(tr: Translator, campaign: int) -> list[Block | None]:
    """The way to the reader's own sheet, with the other pages under More…."""
    sheet = Button(tr("My sheet"), Ad1666Control.SHEET.id(campaign), ButtonStyle.primary)
    return [row(sheet), more_menu(tr, page_buttons(tr, campaign))]


def standings_message(ledger: Ledger, tr: Translator | None = None) -> Message:
    names = names_for(ledger, tr)
    picture = standings_picture(names) if ledger.campaign.players else None
    controls = page_controls(names.tr, ledger.record.id)
    return Message([heading(names), standings_text(names), picture, *controls], ACCENT)


def _paged(
    names: CampaignNames,
    about: tuple[str, int],
    numbers: Sequence[int],
    text: Callable[[int], str],
    page: int,
) -> list[Block]:
    """One page of numbered lines, with Earlier and Later. Page 0 has the newest."""
    tr, last = names.tr, max(len(numbers) - 1, 0) // _PAGE
    page = min(max(page, 0), last)
    shown = numbers[max(len(numbers) - (page + 1) * _PAGE, 0) : len(numbers) - page * _PAGE]
    earlier = (
        Button(tr("Earlier"), Ad1666Control.CAMPAIGN_PAGE.id(*about, page + 1))
        if page < last
        else None
    )
    later = Button(tr("Later"), Ad1666Control.CAMPAIGN_PAGE.id(*about, page - 1)) if page else None
    # Each by itself, so that a long page shortens its lines and loses none.
    return [*map(text, shown), "" if numbers else tr("Nothing yet."), row(earlier, later)]


@Ad1666Control.CAMPAIGN_PAGE.handler
async def show_page(ctx: InteractionContext, name: str, campaign: int, page: int = 0) -> None:
    ledger, tr = await ctx.services.of(Campaigns).ledger(ctx.caller, campaign), ctx.tr
    names, state = names_for(ledger, tr), ledger.campaign
    about, notice = (name, campaign), await channel_notice(ctx, ledger.record)
    match member_named(CampaignPage, name):
        case CampaignPage.STANDINGS:
            shown = standings_message(ledger, tr)
            await ctx.reply(replace(shown, blocks=[*notice, *shown.blocks]))
            return
        case CampaignPage.CHRONICLE:
            numbers: Sequence[int] = list(state.results)
            blocks = _paged(names, about, numbers, lambda n: chronicle_line(names, n), page)
        case CampaignPage.LEDGER:
            numbers = range(1, len(state.lines) + 1)
            blocks = _paged(
                names, about, numbers, lambda n: line_text(names, state.lines[n - 1]), page
            )
    await ctx.reply(
        Message([heading(names), *notice, *blocks, *page_controls(tr, campaign)], ACCENT)
    )


@Ad1666Control.STANDINGS_TEXT.handler
async def show_standings_as_text(ctx: InteractionContext, campaign: int) -> None:
    names = names_for(await ctx.services.of(Campaigns).ledger(ctx.caller, campaign), ctx.tr)
    rows = map(plain, standings_in_words(names).splitlines())
    text = lines(*rows) or ctx.tr("Nothing yet.")
    await ctx.reply(Message([heading(names), text, *page_controls(ctx.tr, campaign)], ACCENT))


async def export(ctx: InteractionContext, campaign: int) -> None:
    """Send the standings and the ledger as CSV, and everything as JSON."""
    names = names_for(await ctx.services.of(Campaigns).ledger(ctx.caller, campaign), ctx.tr)
    writers = {
        "standings.csv": exports.standings_csv,
        "ledger.csv": exports.ledger_csv,
        "campaign.json": exports.campaign_json,
    }
    files = [
        Attachment(name, await asyncio.to_thread(write, names)) for name, write in writers.items()
    ]
    await ctx.reply(Message([heading(names), *files], ACCENT))
