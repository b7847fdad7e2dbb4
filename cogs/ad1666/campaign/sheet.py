"""A member's private campaign sheet, and taps on it."""

from collections.abc import Awaitable

from discord import ButtonStyle

from bot.ad1666.campaigns import Campaigns, Sheet
from bot.ad1666.ledger import Ledger
from cogs.ad1666.campaign.pages import heading, names_for, page_buttons
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.event_cards import ACCENT
from cogs.ui import limits
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.message import Block, Button, Dialog, Menu, Message, Row, row
from cogs.ui.questions import Wiring, ask, closing_button, unanswered
from content.translations import Translator
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.campaign.presenter import CampaignPresenter
from render.ad1666.campaign.sheet import sheet_text
from render.markup import bold, small
from render.presenter import Choice
from rules.ad1666.campaign import consent
from rules.ad1666.campaign.moves import CAMPAIGN_MOVES
from rules.core.forms import Form
from rules.core.prompts import Text
from rules.core.refusal import Refusal


def _question(sheet: Sheet, naming: CampaignNames, form: Form, page: int = 0) -> list[Block]:
    tr, field = naming.tr, CAMPAIGN_MOVES.next_field(sheet.context, form.verb, form.answers)
    assert field is not None
    question = CampaignPresenter(naming, sheet.context).question(form, unanswered(form, field))
    campaign = sheet.ledger.record.id
    about = (campaign, sheet.blotter.revision, form.verb)
    if isinstance(field, Text):
        write = Button(tr("Type it"), Ad1666Control.SHEET_WRITE.id(campaign), ButtonStyle.primary)
        return [bold(question.text), row(write)]
    wiring = Wiring(
        Ad1666Control.SHEET_ANSWER.id(*about),
        lambda number: Ad1666Control.SHEET.id(campaign, number),
        Ad1666Control.SHEET_TICK.id(*about),
        page,
    )
    return [*ask(tr, question, field, wiring), row(closing_button(tr, form, field, wiring))]


def _acting_menus(tr: Translator, sheet: Sheet, naming: CampaignNames) -> list[Block]:
    ledger, context, size = sheet.ledger, sheet.context, limits.MENU_CHOICES
    choices = [Choice("0", tr("Myself"))] + [
        Choice(str(key), naming.name(key), "" if ledger.holder(key).user_id else tr("guest"))
        for key, player in ledger.book.players.items()
        if player.member != sheet.member.id and player.is_active and context.may_act_for(player)
    ]
    return [
        Menu(
            tr("Act for a player"),
            Ad1666Control.SHEET_TURN.id(ledger.record.id, at),
            choices[at : at + size],
        )
        for at in range(0, len(choices) * (len(choices) > 1), size)
    ]


def _controls(sheet: Sheet, naming: CampaignNames) -> list[Block]:
    tr, context, campaign = naming.tr, sheet.context, sheet.ledger.record.id
    blocks: list[Block] = []
    buttons = []
    if game := context.player and context.player.act and sheet.running.get(context.player.act.id):
        buttons.append(
            Button(tr("Go to the game"), Control.GAME.id("show", game), ButtonStyle.primary)
        )
    for prompt in CAMPAIGN_MOVES.prompts(context):
        if not prompt.folded:
            blocks += _question(sheet, naming, Form(prompt.verb))
            continue
        style = ButtonStyle.secondary if prompt.minor else ButtonStyle.primary
        control = Ad1666Control.SHEET_ANSWER.id(campaign, sheet.blotter.revision, prompt.verb)
        label = CampaignPresenter(naming, context).verb(prompt.verb)
        buttons.append(Button(label, control, ButtonStyle.danger if prompt.final else style))
    acting = _acting_menus(tr, sheet, naming) if sheet.is_organiser else []
    return [*blocks, Row(buttons), *acting, page_buttons(tr, campaign, with_sheet=False)]


async def show_sheet(
    ctx: InteractionContext, sheet: Sheet, notice: str = "", page: int = 0
) -> None:
    tr, naming, context = ctx.tr, names_for(sheet.ledger, ctx.tr), sheet.context
    blocks: list[Block] = [heading(naming)]
    if context.player and context.player.member != sheet.member.id:
        blocks.append(
            small(tr("You are acting for {player}.", player=naming.bold(context.player.id)))
        )
    if form := sheet.blotter.form:
        back = Button(tr("Back"), Ad1666Control.SHEET_TURN.id(sheet.ledger.record.id))
        blocks += [notice and f"⚠️ {notice}", *_question(sheet, naming, form, page), row(back)]
    else:
        told = sheet_text(naming, context.player, sheet.running, consent.to_answer(context))
        blocks += [told, notice and f"⚠️ {notice}"]
        blocks += _controls(sheet, naming)
    await ctx.reply(Message(blocks, ACCENT))


async def show_sheet_of(ctx: InteractionContext, ledger: Ledger, player: int) -> None:
    """Another player's, to be checked and not worked on."""
    naming = names_for(ledger, ctx.tr)
    told = sheet_text(naming, ledger.book.players[player], {})
    await ctx.reply(
        Message([heading(naming), told, page_buttons(ctx.tr, ledger.record.id)], ACCENT)
    )


async def redraw_after(ctx: InteractionContext, campaign: int, change: Awaitable[Sheet]) -> None:
    try:
        sheet, notice = await change, ""
    except Refusal as refusal:
        sheet = await ctx.services.of(Campaigns).sheet(ctx.caller, campaign)
        notice = ctx.notice_of(refusal)
    await show_sheet(ctx, sheet, notice)


@Ad1666Control.SHEET.handler
async def open_sheet(ctx: InteractionContext, campaign: int, page: int = 0) -> None:
    await show_sheet(ctx, await ctx.services.of(Campaigns).sheet(ctx.caller, campaign), page=page)


@Ad1666Control.SHEET_ANSWER.handler
async def answer(
    ctx: InteractionContext, campaign: int, revision: int, verb: str, value: str = ""
) -> None:
    change = ctx.services.of(Campaigns).answer(ctx.caller, campaign, revision, verb, value or None)
    await redraw_after(ctx, campaign, change)


@Ad1666Control.SHEET_TICK.handler
async def tick(
    ctx: InteractionContext, campaign: int, revision: int, verb: str, *values: str
) -> None:
    change = ctx.services.of(Campaigns).answer(ctx.caller, campaign, revision, verb, values)
    await redraw_after(ctx, campaign, change)


@Ad1666Control.SHEET_TURN.handler
async def turn_to(ctx: InteractionContext, campaign: int, menu: int = 0, player: int = -1) -> None:
    change = ctx.services.of(Campaigns).turn_to(
        ctx.caller, campaign, None if player < 0 else player
    )
    await redraw_after(ctx, campaign, change)


@Ad1666Control.SHEET_WRITE.handler
async def write(ctx: InteractionContext, campaign: int) -> None:
    sheet = await ctx.services.of(Campaigns).sheet(ctx.caller, campaign)
    form, naming = sheet.blotter.form, names_for(sheet.ledger, ctx.tr)
    field = form and CAMPAIGN_MOVES.next_field(sheet.context, form.verb, form.answers)
    if form is None or not isinstance(field, Text):
        await show_sheet(ctx, sheet)
        return
    label = CampaignPresenter(naming, sheet.context).question(form, field).text
    control = Ad1666Control.SHEET_ANSWER.id(campaign, sheet.blotter.revision, form.verb)
    await ctx.ask_to_type(Dialog(naming.title, label, control, field.longest))
