"""Which campaign, and which of its players, a command means."""

from bot.ad1666.campaigns import Campaigns
from bot.ad1666.ledger import Ledger
from cogs.ad1666.campaign.pages import names_for
from cogs.league.finding import fitting, is_same, suggested
from cogs.ui.autocomplete import Suggestions, suggest_entries
from cogs.ui.context import Interaction, InteractionContext
from content.ad1666.schema import Ad1666Content
from render.markup import one_line
from rules.ad1666.reasons.campaign import CampaignAmbiguous, CampaignNoPlayer, CampaignUnknown
from rules.core.asking import require
from rules.core.refusal import Refusal


async def campaign_meant(ctx: InteractionContext, typed: str | None) -> int:
    """The id of the campaign that was typed, or with none typed the caller's likeliest."""
    listed = await ctx.services.of(Campaigns).listed(ctx.caller)
    named = {record.id: one_line(record.terms.name) for record, _ in listed}
    found = list(named)[:1] if typed is None else fitting(typed, named)
    require(found, CampaignUnknown())
    require(len(found) == 1, CampaignAmbiguous(typed=typed))
    return found[0]


def _players(ctx: InteractionContext, ledger: Ledger) -> dict[int, str]:
    names = names_for(ledger, ctx.tr)
    return {key: names.name(key) for key in ledger.campaign.players}


def player_meant(ctx: InteractionContext, ledger: Ledger, typed: str) -> int:
    """The player who was named, mentioned or chosen from the suggestions."""
    holders = {key: ledger.holder(key) for key in ledger.campaign.players}
    mentioned = [key for key, each in holders.items() if typed.strip() == f"<@{each.user_id}>"]
    # Of two namesakes only the second has a number on the sheet, and the bare name means either.
    namesakes = [key for key, each in holders.items() if each.name and is_same(typed, each.name)]
    shown = fitting(typed, _players(ctx, ledger))
    found = set(mentioned or (shown if typed.strip().startswith("#") else shown + namesakes))
    require(len(found) == 1, CampaignNoPlayer(typed=typed))
    return found.pop()


async def suggest_campaigns(interaction: Interaction, typed: str) -> Suggestions:
    ctx = InteractionContext(interaction)
    listed = await ctx.services.of(Campaigns).listed(ctx.caller)
    return suggested(typed, {record.id: one_line(record.terms.name) for record, _ in listed})


async def suggest_players(interaction: Interaction, typed: str) -> Suggestions:
    ctx = InteractionContext(interaction)
    try:
        campaign = await campaign_meant(ctx, interaction.namespace.campaign or None)
    except Refusal:
        return []
    return suggested(
        typed, _players(ctx, await ctx.services.of(Campaigns).ledger(ctx.caller, campaign))
    )


async def suggest_factions(interaction: Interaction, typed: str) -> Suggestions:
    return suggest_entries(
        interaction, typed, (await InteractionContext(interaction).content(Ad1666Content)).factions
    )
