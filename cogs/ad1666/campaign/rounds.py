"""The organiser's round screens, as a campaign has them."""

from dataclasses import replace
from functools import cached_property

from discord import ButtonStyle

from bot.ad1666.campaign_rounds import CampaignDesk, CampaignDesks
from bot.ad1666.store.campaigns import CampaignStore
from cogs.ad1666.campaign.pages import heading, names_for
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.style import ACCENT
from cogs.league.round_screen import RoundControl, RoundScreen
from cogs.league.round_taps import open_overview, overview_button
from cogs.ui.context import InteractionContext
from cogs.ui.message import Button
from content.translations import Translator
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.campaign.waiting import waiting_text
from render.markup import bullets, lines, plain, small
from rules.ad1666.campaign import rounds
from rules.ad1666.campaign.arranging import arrangement
from rules.ad1666.campaign.state import CampaignState
from rules.league.overview import HoldUp


class CampaignRounds(RoundScreen[CampaignDesk], kind=CampaignStore.kind):
    accent = ACCENT

    @staticmethod
    def service(ctx: InteractionContext) -> CampaignDesks:
        return ctx.services.of(CampaignDesks)

    @cached_property
    def _names(self) -> CampaignNames:
        return names_for(self.desk.ledger, self.tr)

    def heading(self) -> str:
        return heading(self._names)

    def name(self, player: int) -> str:
        return self._names.name(player)

    def details(self, held: HoldUp) -> str:
        """The line that waits for an answer, a rejected result, or else the Act's games so far."""
        campaign = self.desk.ledger.campaign
        if held.line:
            return waiting_text(self._names, campaign.lines[held.line - 1])
        if rejected := arrangement(campaign, campaign.acts[held.key]).rejected:
            how = self.tr("To count it after all, use **Act for a player** and enter it.")
            return lines(plain(self._names.result(rejected)), small(how))
        games = campaign.acts[held.key].games
        return bullets(plain(self._names.result(game)) for game in games if game.scenario)

    def way_out(self) -> Button:
        return Button(self.tr("My sheet"), Ad1666Control.SHEET.id(self.ledger_id))


def round_button(
    tr: Translator, campaign_id: int, campaign: CampaignState, *, leads: bool
) -> Button | None:
    """An organiser's way from their sheet to the round. Somebody who plays alone has none."""
    if campaign.is_over or (campaign.terms.computer and len(campaign.players) <= 2):
        return None
    about = CampaignRounds.kind, campaign_id
    style = ButtonStyle.primary if leads else ButtonStyle.secondary
    if rounds.open_acts(campaign):
        return replace(overview_button(tr, *about), style=style)
    if rounds.to_be_paired(campaign):
        return Button(tr("Pair a round"), RoundControl.PREVIEW.id(*about), style)
    return None


async def open_round(ctx: InteractionContext, campaign: int) -> None:
    await open_overview(ctx, CampaignRounds.kind, campaign)
