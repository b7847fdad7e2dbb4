"""A member's private campaign sheet, and taps on it."""

from collections.abc import Awaitable

from discord import ButtonStyle

from bot.services.campaigns import Sheet
from bot.services.ledger import Ledger
from cogs.campaign.pages import heading, page_buttons, scribe_for
from cogs.ui import limits
from cogs.ui.controls import Control
from cogs.ui.event_cards import ACCENT
from cogs.ui.message import Block, Button, Dialog, Menu, Message, Row, row
from cogs.ui.questions import Wiring, ask, closing_button, unanswered
from cogs.ui.visit import Visit
from content.translations import Translator
from render.presenters.ad1666.campaign import CampaignPresenter
from render.presenters.base import Choice
from render.text.campaign.scribe import Scribe
from render.text.campaign.sheet import sheet_text
from render.text.markup import bold, small
from rules.ad1666.campaign import consent
from rules.ad1666.campaign.clerk import CLERK
from rules.core.forms import Form
from rules.core.prompts import Text
from rules.core.refusal import Refusal


def _question(sheet: Sheet, scribe: Scribe, form: Form, page: int = 0) -> list[Block]:
    tr, field = scribe.tr, CLERK.next_field(sheet.desk, form.verb, form.answers)
    assert field is not None
    question = CampaignPresenter(scribe, sheet.desk).question(form, unanswered(form, field))
    campaign = sheet.ledger.record.id
    about = (campaign, sheet.blotter.revision, form.verb)
    if isinstance(field, Text):
        write = Button(tr("Type it"), Control.SHEET_WRITE.id(campaign), ButtonStyle.primary)
        return [bold(question.text), row(write)]
    wiring = Wiring(
        Control.SHEET_ANSWER.id(*about),
        lambda number: Control.SHEET.id(campaign, number),
        Control.SHEET_TICK.id(*about),
        page,
    )
    return [*ask(tr, question, field, wiring), row(closing_button(tr, form, field, wiring))]


def _acting_menus(tr: Translator, sheet: Sheet, scribe: Scribe) -> list[Block]:
    ledger, desk, size = sheet.ledger, sheet.desk, limits.MENU_CHOICES
    choices = [Choice("0", tr("Myself"))] + [
        Choice(str(key), scribe.name(key), "" if ledger.holder(key).user_id else tr("guest"))
        for key, player in ledger.book.players.items()
        if player.member != sheet.member.id and player.is_active and desk.may_act_for(player)
    ]
    return [
        Menu(
            tr("Act for a player"),
            Control.SHEET_TURN.id(ledger.record.id, at),
            choices[at : at + size],
        )
        for at in range(0, len(choices) * (len(choices) > 1), size)
    ]


def _controls(sheet: Sheet, scribe: Scribe) -> list[Block]:
    tr, desk, campaign = scribe.tr, sheet.desk, sheet.ledger.record.id
    blocks: list[Block] = []
    buttons = []
    if game := desk.player and desk.player.act and sheet.running.get(desk.player.act.id):
        buttons.append(
            Button(tr("Go to the game"), Control.GAME.id("show", game), ButtonStyle.primary)
        )
    for prompt in CLERK.prompts(desk):
        if not prompt.folded:
            blocks += _question(sheet, scribe, Form(prompt.verb))
            continue
        style = ButtonStyle.secondary if prompt.minor else ButtonStyle.primary
        control = Control.SHEET_ANSWER.id(campaign, sheet.blotter.revision, prompt.verb)
        label = CampaignPresenter(scribe, desk).verb(prompt.verb)
        buttons.append(Button(label, control, ButtonStyle.danger if prompt.final else style))
    acting = _acting_menus(tr, sheet, scribe) if sheet.is_organiser else []
    return [*blocks, Row(buttons), *acting, page_buttons(tr, campaign, with_sheet=False)]


async def show_sheet(visit: Visit, sheet: Sheet, notice: str = "", page: int = 0) -> None:
    tr, scribe, desk = visit.tr, scribe_for(sheet.ledger, visit.tr), sheet.desk
    blocks: list[Block] = [heading(scribe)]
    if desk.player and desk.player.member != sheet.member.id:
        blocks.append(small(tr("You are acting for {player}.", player=scribe.bold(desk.player.id))))
    if form := sheet.blotter.form:
        back = Button(tr("Back"), Control.SHEET_TURN.id(sheet.ledger.record.id))
        blocks += [notice and f"⚠️ {notice}", *_question(sheet, scribe, form, page), row(back)]
    else:
        told = sheet_text(scribe, desk.player, sheet.running, consent.to_answer(desk))
        blocks += [told, notice and f"⚠️ {notice}"]
        blocks += _controls(sheet, scribe)
    await visit.reply(Message(blocks, ACCENT))


async def show_sheet_of(visit: Visit, ledger: Ledger, player: int) -> None:
    """Another player's, to be checked and not worked on."""
    scribe = scribe_for(ledger, visit.tr)
    told = sheet_text(scribe, ledger.book.players[player], {})
    await visit.reply(
        Message([heading(scribe), told, page_buttons(visit.tr, ledger.record.id)], ACCENT)
    )


async def redraw_after(visit: Visit, campaign: int, change: Awaitable[Sheet]) -> None:
    try:
        sheet, notice = await change, ""
    except Refusal as refusal:
        sheet = await visit.services.campaigns.sheet(visit.caller, campaign)
        notice = visit.notice_of(refusal)
    await show_sheet(visit, sheet, notice)


@Control.SHEET.handler
async def open_sheet(visit: Visit, campaign: int, page: int = 0) -> None:
    await show_sheet(visit, await visit.services.campaigns.sheet(visit.caller, campaign), page=page)


@Control.SHEET_ANSWER.handler
async def answer(visit: Visit, campaign: int, revision: int, verb: str, value: str = "") -> None:
    change = visit.services.campaigns.answer(visit.caller, campaign, revision, verb, value or None)
    await redraw_after(visit, campaign, change)


@Control.SHEET_TICK.handler
async def tick(visit: Visit, campaign: int, revision: int, verb: str, *values: str) -> None:
    change = visit.services.campaigns.answer(visit.caller, campaign, revision, verb, values)
    await redraw_after(visit, campaign, change)


@Control.SHEET_TURN.handler
async def turn_to(visit: Visit, campaign: int, menu: int = 0, player: int = -1) -> None:
    change = visit.services.campaigns.turn_to(
        visit.caller, campaign, None if player < 0 else player
    )
    await redraw_after(visit, campaign, change)


@Control.SHEET_WRITE.handler
async def write(visit: Visit, campaign: int) -> None:
    sheet = await visit.services.campaigns.sheet(visit.caller, campaign)
    form, scribe = sheet.blotter.form, scribe_for(sheet.ledger, visit.tr)
    field = form and CLERK.next_field(sheet.desk, form.verb, form.answers)
    if form is None or not isinstance(field, Text):
        await show_sheet(visit, sheet)
        return
    label = CampaignPresenter(scribe, sheet.desk).question(form, field).text
    control = Control.SHEET_ANSWER.id(campaign, sheet.blotter.revision, form.verb)
    await visit.ask_to_type(Dialog(scribe.title, label, control, field.longest))
