"""The /campaign commands."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.ad1666.campaign_chasing import put_off_pings
from bot.ad1666.campaign_sheets import CampaignSheets
from bot.ad1666.campaigns import Campaigns
from bot.ad1666.ledger import NEWS_SUBJECT, Ledger
from bot.client import Tablewarden
from bot.command_tree import about, word
from cogs.ad1666.campaign import finding, news, pages, reminders, rounds, sheet
from cogs.ad1666.campaign.finding import campaign_meant, player_meant
from cogs.ad1666.campaign.founding import USUAL_GOLD, found_campaign
from cogs.league.moving import move_here
from cogs.league.posts import register_ledger
from cogs.ui.context import Interaction, InteractionContext, answering
from render.players import LEVELS
from rules.ad1666.campaign import opening
from rules.ad1666.campaign.facts import LONGEST_NAME, Opened, Proposed
from rules.ad1666.draft.settings import GOLD_LIMITS, OPPONENTS
from rules.ad1666.reasons.campaign import CampaignOpeningNeedsOpponent
from rules.core import names
from rules.core.asking import require

group = app_commands.Group(
    name=word("command", "campaign"), description=about("Anno Domini 1666: campaigns and leagues")
)
_CAMPAIGN, _PLAYER = word("option", "campaign"), word("option", "player")
_WHICH = about("Which campaign; left out, the newest one here")


@group.command(
    name=word("campaign", "new"), description=about("Start a campaign for 2 to 32 players")
)
@app_commands.rename(
    name=word("option", "name"),
    kind=word("option", "kind"),
    acts=word("option", "acts"),
    gold=word("option", "gold"),
    weapons=word("option", "weapons"),
    days=word("option", "days"),
    bye=word("option", "bye"),
    computer=word("option", "computer"),
    auction=word("option", "auction"),
    turn_days=word("option", "turn_days"),
    auto_pair=word("option", "auto_pair"),
)
@app_commands.describe(
    name=about("What the campaign is called"),
    kind=about("The book's story, or an open campaign (the default)"),
    acts=about("How many Acts an open campaign has; left out, any number"),
    gold=about("The gold limit for a battle's bands (45 unless you agree on another)"),
    weapons=about("Let heroes buy extra weapons between Acts"),
    days=about("The days that an Act may take"),
    bye=about("The points for a bye or a forfeit won (2; in the story, 1)"),
    auction=about("Draft each Act by auction, for players with their own collections"),
    computer=about("Play it alone, against the computer at this level"),
    turn_days=about("The days that a turn may take in a game with the bot; left out, no limit"),
    auto_pair=about("Whether each round after the first pairs itself (it does unless you say no)"),
)
@app_commands.choices(
    kind=[
        Choice(name=about("Open campaign"), value="open"),
        Choice(name=about("Story campaign"), value="story"),
    ],
    computer=[Choice(name=about(LEVELS[level]), value=level) for level in OPPONENTS],
)
async def new(
    interaction: Interaction,
    name: Range[str, 1, LONGEST_NAME] | None = None,
    kind: str = "open",
    acts: Range[int, 1, 99] | None = None,
    gold: Range[int, GOLD_LIMITS[0], GOLD_LIMITS[-1]] = USUAL_GOLD,
    weapons: bool = False,
    days: Range[int, 1, 365] | None = None,
    bye: Range[int, 0, 10] | None = None,
    computer: str | None = None,
    auction: bool = False,
    turn_days: Range[int, 1, 14] | None = None,
    auto_pair: bool = True,
) -> None:
    async with answering(interaction) as ctx:
        await found_campaign(
            ctx,
            kind,
            name,
            acts,
            gold,
            weapons=weapons,
            days=days,
            bye=bye,
            computer=computer,
            auction=auction,
            turn_days=turn_days,
            pairs_itself=auto_pair,
        )


def _add_command(
    name: app_commands.locale_str,
    description: app_commands.locale_str,
    show: Callable[[InteractionContext, int], Awaitable[None]] | None = None,
) -> None:
    """Add a command whose only option is the campaign. Without `show` it opens its page."""

    @group.command(name=name, description=description)
    @app_commands.rename(campaign=_CAMPAIGN)
    @app_commands.describe(campaign=_WHICH)
    @app_commands.autocomplete(campaign=finding.suggest_campaigns)
    async def command(interaction: Interaction, campaign: str | None = None) -> None:
        async with answering(interaction) as ctx:
            meant = await campaign_meant(ctx, campaign)
            await (show(ctx, meant) if show else pages.show_page(ctx, name.message, meant))


_add_command(
    word("campaign", "sheet"),
    about("Your roster, your purse and what to do next"),
    sheet.open_sheet,
)
_add_command(
    word("campaign", "round"),
    about("Organisers: pair a round, and see who is holding up what"),
    rounds.open_round,
)
_add_command(word("campaign", "standings"), about("The standings, and the Acts in hand"))
_add_command(word("campaign", "chronicle"), about("Every game that has been played"))
_add_command(word("campaign", "ledger"), about("Who wrote or changed what, and why"))
_add_command(
    word("campaign", "export"),
    about("The standings and ledger as CSV, and everything as JSON"),
    pages.export,
)
_add_command(
    word("campaign", "move"),
    about("Organisers: move a campaign to this channel"),
    lambda ctx, campaign: move_here(ctx, NEWS_SUBJECT, campaign),
)


@group.command(
    name=word("campaign", "opening"),
    description=about("Organisers: a player's balance from a campaign begun on paper"),
)
@app_commands.rename(
    player=_PLAYER,
    faction=word("option", "faction"),
    points=word("option", "points"),
    kreuzers=word("option", "kreuzers"),
    pool=word("option", "pool"),
    act=word("option", "act"),
    acts_won=word("option", "acts_won"),
    opponent=word("option", "opponent"),
    results=word("option", "results"),
    act_points=word("option", "act_points"),
    thief_died=word("option", "thief_died"),
    campaign=_CAMPAIGN,
)
@app_commands.describe(
    player=about("A player or guest who has joined"),
    faction=about("Their faction, if it is not the one that they joined with"),
    points=about("Their points in the standings"),
    kreuzers=about("The kreuzers that they won in their last finished Act"),
    pool=about("Characters with experience, such as: Zagłoba 3 wounded; Veteran Dragoon 1; Kmicic"),
    act=about("The Act that they are in, or will play next"),
    acts_won=about("How many Acts they have won"),
    opponent=about("Their opponent in that Act"),
    results=about("Their games in that Act so far, such as: win loss"),
    act_points=about("In the story, their campaign points in that Act"),
    thief_died=about("In the story's first Act, whether the Thief has died"),
    campaign=_WHICH,
)
@app_commands.autocomplete(
    player=finding.suggest_players,
    opponent=finding.suggest_players,
    faction=finding.suggest_factions,
    campaign=finding.suggest_campaigns,
)
async def open_balance(
    interaction: Interaction,
    player: str,
    faction: str | None = None,
    points: Range[int, 0, 999] | None = None,
    kreuzers: Range[int, 0, 99] | None = None,
    pool: Range[str, 1, 2000] | None = None,
    act: Range[int, 1, 99] | None = None,
    acts_won: Range[int, 0, 99] | None = None,
    opponent: str | None = None,
    results: Range[str, 1, 50] | None = None,
    act_points: Range[int, -20, 99] | None = None,
    thief_died: bool = False,
    campaign: str | None = None,
) -> None:
    """Record a player's opening balance, from a campaign begun on paper."""

    def balance(ctx: InteractionContext, ledger: Ledger) -> Opened:
        state, key = ledger.campaign, player_meant(ctx, ledger, player)
        other = player_meant(ctx, ledger, opponent) if opponent else None
        require(other != key and (other or not results), CampaignOpeningNeedsOpponent())
        numbers: dict[str, Any] = {"points": points, "kreuzers": kreuzers, "act": act}
        numbers |= {"acts_won": acts_won, "act_points": act_points}
        opened = replace(
            opening.standing_balance(state, state.players[key]),
            opponent=other,
            results=opening.read_results(results or "", ctx.tr.language),
            thief_died=thief_died,
            **{name: value for name, value in numbers.items() if value is not None},
        )
        if faction:
            opened = replace(opened, faction=names.find(faction, state.content.factions).id)
        if pool:
            drafted, soldiers = opening.read_pool(state.content, opened.faction, pool)
            opened = replace(opened, pool=drafted, soldiers=soldiers)
        return opened

    async with answering(interaction) as ctx:
        sheets, meant = ctx.services.of(CampaignSheets), await campaign_meant(ctx, campaign)
        written = await sheets.record(ctx.caller, meant, partial(balance, ctx))
        if isinstance(written.ledger.campaign.lines[-1].fact, Proposed):
            await sheet.SheetScreen(ctx, written).show()
            return
        await sheet.show_roster_of(ctx, written.ledger, player_meant(ctx, written.ledger, player))


@group.command(
    name=word("campaign", "link"), description=about("Organisers: give a guest's place to a member")
)
@app_commands.rename(player=_PLAYER, member=word("option", "member"), campaign=_CAMPAIGN)
@app_commands.describe(
    player=about("The guest"), member=about("Who they are on Discord"), campaign=_WHICH
)
@app_commands.autocomplete(player=finding.suggest_players, campaign=finding.suggest_campaigns)
async def link(
    interaction: Interaction, player: str, member: discord.Member, campaign: str | None = None
) -> None:
    async with answering(interaction) as ctx:
        sheets, meant = ctx.services.of(CampaignSheets), await campaign_meant(ctx, campaign)
        ledger = await ctx.services.of(Campaigns).ledger(ctx.caller, meant)
        guest = player_meant(ctx, ledger, player)
        linked = await sheets.link(ctx.caller, meant, guest, member.id, member.display_name)
        await sheet.show_roster_of(ctx, linked.ledger, guest)


async def setup(bot: Tablewarden) -> None:
    register_ledger(
        bot, NEWS_SUBJECT, Ledger, news.news_after, pages.standings_message, put_off_pings
    )
    reminders.register(bot)
    bot.tree.add_command(group)
