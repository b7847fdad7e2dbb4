"""The /tournament commands."""

from collections.abc import Awaitable, Callable

from discord import app_commands
from discord.app_commands import Choice, Range

from bot import registry
from bot.client import Tablewarden
from bot.command_tree import about, word
from bot.store.tournaments import TournamentStore
from bot.tournament.ledger import Tournament, formats
from bot.tournament.round_clock import call_time
from cogs.league.finding import fitting, suggested
from cogs.league.moving import move_here
from cogs.league.posts import register_ledger
from cogs.tournament import news, pages, sheet
from cogs.ui.autocomplete import Suggestions, suggest_entries
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.controls import Control
from cogs.ui.message import Dialog
from cogs.ui.permissions import require_posting_rights
from render.markup import one_line
from rules.core.asking import require
from rules.core.reasons import ControlUnknown
from rules.tournament.facts import LONGEST_NAME, MOST_ROUNDS, Terms
from rules.tournament.reasons import TournamentAmbiguous, TournamentUnknown

_WEEK_MINUTES = 7 * 24 * 60

group = app_commands.Group(
    name=word("command", "tournament"), description=about("A Swiss tournament, in either game")
)


async def _found(
    ctx: InteractionContext, terms: Terms, scenario: str | None = None, gold: int | None = None
) -> None:
    await require_posting_rights(ctx)
    tournament = await ctx.services.tournaments.found(ctx.caller, terms, scenario, gold)
    await sheet.open_sheet(ctx, tournament.record.id)


async def _title(ctx: InteractionContext, typed: str | None) -> str:
    return one_line(typed or "", LONGEST_NAME) or (await ctx.public_tr())("Tournament")


async def _suggest_scenarios(interaction: Interaction, typed: str) -> Suggestions:
    ctx, chosen = InteractionContext(interaction), interaction.namespace.game
    games = [chosen] if chosen in formats() else formats()
    found = [await ctx.services.tournaments.scenarios(ctx.caller, game) for game in games]
    return suggest_entries(interaction, typed, [each for listed in found for each in listed])


@group.command(
    name=word("tournament", "new"), description=about("Start a tournament for 4 to 64 players")
)
@app_commands.rename(
    game=word("option", "game"),
    name=word("option", "name"),
    scenario=word("option", "scenario"),
    gold=word("option", "gold"),
    lists=word("option", "lists"),
    rounds=word("option", "rounds"),
    minutes=word("option", "minutes"),
)
@app_commands.describe(
    game=about("Which game is played"),
    name=about("What the tournament is called"),
    scenario=about("The scenario for every table; left out, the first battle"),
    gold=about("The gold limit for a battle's bands (45 unless you agree on another)"),
    lists=about("Have band lists handed in, checked and locked beforehand"),
    rounds=about("How many rounds; left out, 3 to 6, by the number of players"),
    minutes=about("The length of a round, or 0 for no clock; left out, the game's usual"),
)
@app_commands.choices(
    game=[Choice(name=registry.plugins()[key].title, value=key) for key in formats()]
)
@app_commands.autocomplete(scenario=_suggest_scenarios)
async def new(
    interaction: Interaction,
    game: str,
    name: Range[str, 1, LONGEST_NAME] | None = None,
    scenario: str | None = None,
    gold: Range[int, 20, 200] | None = None,
    lists: bool = False,
    rounds: Range[int, 1, MOST_ROUNDS] | None = None,
    minutes: Range[int, 0, _WEEK_MINUTES] | None = None,
) -> None:
    async with answering(interaction) as ctx:
        length = formats()[game].usual_minutes if minutes is None else minutes or None
        terms = Terms(await _title(ctx, name), game, rounds=rounds, minutes=length, has_lists=lists)
        await _found(ctx, terms, scenario, gold)


@Control.NEW_TOURNAMENT.handler
async def name_and_found(ctx: InteractionContext, game: str, name: str | None = None) -> None:
    """Ask for a new tournament's name, and start it with the usual terms."""
    require(game in formats(), ControlUnknown())
    if name is None:
        label, control = ctx.tr("What the tournament is called"), Control.NEW_TOURNAMENT.id(game)
        await ctx.ask_to_type(Dialog(ctx.tr("Tournament"), label, control, LONGEST_NAME))
    else:
        minutes = formats()[game].usual_minutes
        await _found(ctx, Terms(await _title(ctx, name), game, minutes=minutes))


async def _named(ctx: InteractionContext) -> dict[int, str]:
    records = await ctx.services.tournaments.listed(ctx.caller)
    return {record.id: one_line(record.terms.name) for record in records}


async def _suggest_tournaments(interaction: Interaction, typed: str) -> Suggestions:
    return suggested(typed, await _named(InteractionContext(interaction)))


def _add_command(
    name: app_commands.locale_str,
    description: app_commands.locale_str,
    show: Callable[[InteractionContext, int], Awaitable[None]],
) -> None:
    """Add a command whose only option is the tournament."""

    @group.command(name=name, description=description)
    @app_commands.rename(tournament=word("option", "tournament"))
    @app_commands.describe(tournament=about("Which tournament; left out, the newest one here"))
    @app_commands.autocomplete(tournament=_suggest_tournaments)
    async def command(interaction: Interaction, tournament: str | None = None) -> None:
        async with answering(interaction) as ctx:
            named = await _named(ctx)
            found = list(named)[:1] if tournament is None else fitting(tournament, named)
            require(found, TournamentUnknown())
            require(len(found) == 1, TournamentAmbiguous())
            await show(ctx, found[0])


_add_command(
    word("tournament", "sheet"), about("Your table, and what to do next"), sheet.open_sheet
)
_add_command(
    word("tournament", "standings"),
    about("The standings, and at the end the podium"),
    lambda ctx, key: pages.show_page(ctx, pages.Page.STANDINGS, key),
)
_add_command(
    word("tournament", "export"),
    about("The standings and every game as CSV"),
    lambda ctx, key: pages.show_page(ctx, pages.Page.FILES, key),
)
_add_command(
    word("tournament", "move"),
    about("Organisers: move a tournament to this channel"),
    lambda ctx, key: move_here(ctx, TournamentStore.kind, key),
)


async def setup(bot: Tablewarden) -> None:
    register_ledger(bot, TournamentStore.kind, Tournament, news.news_after, news.board_message)
    bot.services.ledger_timer.register(TournamentStore.kind, call_time)
    bot.tree.add_command(group)
