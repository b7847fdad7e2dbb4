"""A member's private campaign sheet."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from discord import ButtonStyle

from bot.ad1666.campaign_sheets import CAMPAIGN_FORM, CampaignSheets, SheetSubject
from bot.ad1666.campaigns import Campaigns
from bot.ad1666.ledger import Ledger
from bot.store.forms import FormKey
from cogs.ad1666.campaign.pages import heading, names_for, page_buttons, page_controls
from cogs.ad1666.campaign.rounds import round_button
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.style import ACCENT
from cogs.league.moving import channel_notice
from cogs.ui import limits
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control, GameAction
from cogs.ui.forms.screen import FormScreen
from cogs.ui.message import Block, Button, Menu, Message, row
from content.translations import Translator
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.campaign.presenter import CampaignPresenter
from render.ad1666.campaign.result_sheet import result_page_words
from render.ad1666.campaign.sheet import roster_page, sheet_text
from render.markup import house_marks, lines, small
from render.presenter import Choice, PageWords, Question
from rules.ad1666.campaign import consent
from rules.ad1666.campaign.moves import CAMPAIGN_MOVES
from rules.ad1666.campaign.next_move import next_move
from rules.ad1666.campaign.rounds import open_acts
from rules.ad1666.reasons.campaign import CampaignOrganiserOnly
from rules.core.asking import require
from rules.core.forms import Form
from rules.core.prompts import Field, Prompt, SheetPage
from rules.core.reasons import ControlUnknown
from rules.core.refusal import Refusal

# With a yes and a no, the game or the round, the roster and More…, that makes eight controls.
_MOST_OTHER_MOVES = 3


def _print_button(tr: Translator, campaign: int, player: int) -> Button:
    return Button(tr("Print for the table"), Ad1666Control.PRINT_ROSTER.id(campaign, player))


class SheetScreen(FormScreen[SheetSubject], kind=CAMPAIGN_FORM):
    """Where a player stands in the campaign, above what they can do next."""

    @staticmethod
    def service(ctx: InteractionContext) -> CampaignSheets:
        return ctx.services.of(CampaignSheets)

    @cached_property
    def _names(self) -> CampaignNames:
        return names_for(self.subject.ledger, self.tr)

    @cached_property
    def _offered(self) -> list[Prompt]:
        return CAMPAIGN_MOVES.prompts(self.view)

    @cached_property
    def _next_move(self) -> str | None:
        on_show = [prompt.verb for prompt in self._offered if not prompt.under_more]
        return next_move(self.view.campaign, self.view.player, on_show)

    def prompts(self) -> list[Prompt]:
        """The next move leads. No other stands out, or asks its question on the sheet."""
        leading = [prompt for prompt in self._offered if prompt.verb == self._next_move]
        others = (prompt for prompt in self._offered if prompt not in leading)
        quiet = [replace(prompt, folded=True, minor=True) for prompt in others]
        crowded = [prompt for prompt in quiet if not prompt.under_more][_MOST_OTHER_MOVES:]
        return [*leading, *(replace(p, under_more=True) if p in crowded else p for p in quiet)]

    @property
    def warning(self) -> str | None:
        if not self.subject.has_lost_result:
            return super().warning
        lost = self.tr(
            "The Act has changed since you began your result sheet, so that sheet was not sent."
        )
        return lines(f"⚠️ {lost}", super().warning)

    def label(self, verb: str) -> str:
        return CampaignPresenter(self._names, self.view).verb(verb)

    def question(self, form: Form, field: Field) -> Question:
        with house_marks(shown=False):
            return CampaignPresenter(self._names, self.view).question(form, field)

    def dialog_title(self, verb: str) -> str:
        return self._names.title

    def page_words(self, page: SheetPage) -> PageWords:
        with house_marks(shown=False):
            return result_page_words(self._names, page)

    async def message(self) -> Message:
        record = self.subject.ledger.record
        notice = () if self.subject.form else await channel_notice(self.ctx, record)
        # In a thread, since telling what a ruling would change may replay the whole campaign.
        return await asyncio.to_thread(self._message, notice)

    def _message(self, notice: Sequence[Block | None]) -> Message:
        sheet, names = self.subject, self._names
        above = [heading(names), self._acting_for_text()]
        if sheet.form:
            return Message([*above, self.warning, *self.form_controls(sheet.form)], ACCENT)
        leads = self._round_leads
        run = self._round_buttons(leads=leads)
        return Message(
            [
                *above,
                *notice,
                sheet_text(
                    names,
                    self.view.player,
                    sheet.running,
                    consent.to_answer(self.view),
                    "round" if run and leads else self._next_move,
                ),
                self.warning,
                *self.prompt_controls(
                    before=[*self._game_buttons(), *(run if leads else ())],
                    after=[*(() if leads else run), *self._roster_buttons()],
                    more=[
                        *self._acting_buttons(),
                        *page_buttons(self.tr, sheet.ledger.record.id),
                        *self._print_buttons(),
                    ],
                ),
            ],
            ACCENT,
        )

    def _acting_for_text(self) -> str | None:
        player = self.view.player
        if player is None or player.member == self.subject.member.id:
            return None
        return small(self.tr("You are acting for {player}.", player=self._names.bold(player.id)))

    def _game_buttons(self) -> list[Button]:
        """The way to the player's game with the bot, if one is in progress."""
        player = self.view.player
        game = player and player.act and self.subject.running.get(player.act.id)
        if not game:
            return []
        control = Control.GAME.id(GameAction.SHOW, game)
        return [Button(self.tr("Go to the game"), control, ButtonStyle.primary)]

    @property
    def _round_leads(self) -> bool:
        """Whether the round comes before an organiser's own moves, as it does if they have none."""
        campaign, player = self.view.campaign, self.view.player
        if player is None or (campaign.rounds and campaign.pairs_itself):
            return player is None and bool(campaign.rounds)
        return self._next_move in (None, "challenge") and not open_acts(campaign)

    def _round_buttons(self, *, leads: bool) -> list[Button]:
        ledger = self.subject.ledger
        button = round_button(self.tr, ledger.record.id, ledger.campaign, leads=leads)
        return [button] if button and self.subject.is_organiser else []

    def _roster_buttons(self) -> list[Button]:
        if (player := self.view.player) is None:
            return []
        control = Ad1666Control.ROSTER.id(self.subject.ledger.record.id, player.id)
        return [Button(self.tr("Roster and purse"), control)]

    def _print_buttons(self) -> list[Button]:
        player, campaign = self.view.player, self.subject.ledger.record.id
        return [_print_button(self.tr, campaign, player.id)] if player else []

    def _acting_buttons(self) -> list[Button]:
        control = Ad1666Control.ACT_FOR_WHOM.id(self.subject.ledger.record.id)
        return [Button(self.tr("Act for a player"), control)] if self._acting_menus() else []

    def acting_message(self) -> Message:
        """Ask an organiser for whom they want to act."""
        back = Button(self.tr("Back"), Ad1666Control.SHEET.id(self.subject.ledger.record.id))
        above = [heading(self._names), self._acting_for_text()]
        return Message([*above, *self._acting_menus(), row(back)], ACCENT)

    def _acting_menus(self) -> list[Menu]:
        """The players for whom an organiser may act, in as many menus as they need."""
        sheet, tr, size = self.subject, self.tr, limits.MENU_CHOICES
        if not sheet.is_organiser:
            return []
        ledger = sheet.ledger
        others = [
            Choice(
                str(key), self._names.name(key), "" if ledger.holder(key).user_id else tr("guest")
            )
            for key, player in ledger.campaign.players.items()
            if player.member != sheet.member.id
            and player.is_active
            and self.view.may_act_for(player)
        ]
        choices = [Choice("0", tr("Myself")), *others] if others else []
        return [
            Menu(
                tr("Act for a player"),
                Ad1666Control.ACT_FOR.id(ledger.record.id, first),
                choices[first : first + size],
            )
            for first in range(0, len(choices), size)
        ]


async def show_roster_of(ctx: InteractionContext, ledger: Ledger, player: int) -> None:
    """Show a player's record, purse and soldiers."""
    names = names_for(ledger, ctx.tr)
    text = roster_page(names, ledger.campaign.players[player])
    controls = page_controls(ctx.tr, ledger.record.id)
    on_paper = row(_print_button(ctx.tr, ledger.record.id, player))
    await ctx.reply(Message([heading(names), text, on_paper, *controls], ACCENT))


@Ad1666Control.ROSTER.handler
async def open_roster(ctx: InteractionContext, campaign: int, player: int) -> None:
    ledger = await ctx.services.of(Campaigns).ledger(ctx.caller, campaign)
    require(player in ledger.campaign.players, ControlUnknown())
    await show_roster_of(ctx, ledger, player)


async def _own_sheet(ctx: InteractionContext, campaign: int) -> SheetScreen:
    key = FormKey(CAMPAIGN_FORM, campaign)
    return SheetScreen(ctx, await ctx.services.of(CampaignSheets).load_subject(ctx.caller, key))


@Ad1666Control.SHEET.handler
async def open_sheet(ctx: InteractionContext, campaign: int) -> None:
    await (await _own_sheet(ctx, campaign)).show()


@Ad1666Control.ACT_FOR_WHOM.handler
async def ask_for_whom(ctx: InteractionContext, campaign: int) -> None:
    screen = await _own_sheet(ctx, campaign)
    require(screen.subject.is_organiser, CampaignOrganiserOnly())
    await ctx.reply(screen.acting_message())


@Ad1666Control.ACT_FOR.handler
async def act_for(ctx: InteractionContext, campaign: int, menu: int, player: int) -> None:
    """Turn an organiser's sheet to another player. `menu` only keeps the menus' ids apart."""
    try:
        sheet = await ctx.services.of(CampaignSheets).act_for(ctx.caller, campaign, player)
    except Refusal as refusal:
        await (await _own_sheet(ctx, campaign)).show(ctx.notice_of(refusal))
    else:
        await SheetScreen(ctx, sheet).show()
