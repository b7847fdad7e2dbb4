"""Starting a campaign, by its command or from /play."""

from dataclasses import replace

from bot import registry
from bot.ad1666.campaigns import Campaigns
from bot.settings import require_shown
from cogs.ad1666.campaign import pages
from cogs.ad1666.controls import Ad1666Control
from cogs.ui.context import InteractionContext
from cogs.ui.message import Dialog
from cogs.ui.permissions import require_posting_rights
from render.markup import one_line
from rules.ad1666.campaign.facts import LONGEST_NAME, Terms
from rules.ad1666.games.scenario import ScenarioGame
from rules.ad1666.reasons.campaign import CampaignStoryActsFixed
from rules.core.asking import require

USUAL_GOLD = 45


async def found_campaign(
    ctx: InteractionContext,
    kind: str,
    name: str | None,
    acts: int | None = None,
    gold: int = USUAL_GOLD,
    *,
    weapons: bool = False,
    days: int | None = None,
    bye: int | None = None,
    computer: str | None = None,
    auction: bool = False,
    turn_days: int | None = None,
    pairs_itself: bool = True,
) -> int:
    """Start a campaign, post its standings and give its id."""
    await require_posting_rights(ctx)
    is_story = kind == "story"
    require(not (is_story and acts), CampaignStoryActsFixed())
    title = one_line(name or "", LONGEST_NAME) or (await ctx.public_tr())("Campaign")
    walkover = (1 if is_story else 2) if bye is None else bye
    terms = Terms(
        title,
        "story" if is_story else "open",
        acts,
        gold,
        weapons,
        days,
        walkover,
        computer,
        auction,
    )
    terms = replace(terms, turn_days=turn_days, pairs_itself=pairs_itself and not computer)
    ledger = await ctx.services.of(Campaigns).found(ctx.caller, terms)
    message_id = await ctx.announce(pages.standings_message(ledger))
    await ctx.services.of(Campaigns).note_message(ctx.caller, ledger.record.id, message_id)
    return ledger.record.id


@Ad1666Control.NEW_CAMPAIGN.handler
async def name_and_found(ctx: InteractionContext, kind: str, name: str | None = None) -> None:
    """Ask for a new campaign's name, and start it with the usual terms."""
    require_shown(
        await ctx.services.settings.current(ctx.caller), registry.game_of(ScenarioGame.kind)
    )
    if name is None:
        tr, control = ctx.tr, Ad1666Control.NEW_CAMPAIGN.id(kind)
        label = tr("What the campaign is called")
        await ctx.ask_to_type(Dialog(tr("Campaign"), label, control, LONGEST_NAME))
    else:
        await found_campaign(ctx, kind, name)
