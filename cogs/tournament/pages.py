"""The pages of a tournament that anybody may read, and its export."""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial

from discord import ButtonStyle

from bot import registry
from bot.tournament.ledger import Tournament
from cogs.league.moving import channel_notice
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control, member_named
from cogs.ui.message import Attachment, Block, Button, Message, row
from cogs.ui.more_menu import more_menu
from content.translations import Translator, translator
from render.markup import bold, dotted, lines
from render.players import Players
from render.presenter import Choice
from render.tournament import exports, standings
from render.tournament.names import TournamentNames
from render.tournament.podium import podium_picture
from rules.tournament.standings import standings as ranked

ACCENT = 0xE8BB4A
_ROWS, _LISTS = 16, 4


class Page(StrEnum):
    """Posted ids hold these values."""

    STANDINGS = "standings"
    TABLES = "tables"
    LISTS = "lists"
    FILES = "files"


def setting_choice(tournament: Tournament, tr: Translator, name: str, value: str) -> Choice:
    """One of the game's settings, in its lobby's words."""
    presenter = registry.kinds()[tournament.format.kind].presenter
    return presenter(tournament.format.content, tr, Players(tr, [])).setting(name, value)


def names_for(tournament: Tournament, tr: Translator | None = None) -> TournamentNames:
    """The tournament's names, in the reader's language or else in its own."""
    tr, game = tr or translator(tournament.record.language), tournament.format
    terms = tournament.state.terms
    settings = (setting_choice(tournament, tr, *each).label for each in terms.options.items())
    return TournamentNames(
        tr,
        tournament.state,
        tournament.names,
        dotted(registry.plugins()[terms.game].title, *settings),
        tr(game.points_name),
        tuple(map(tr, game.sides)),
        partial(game.list_text, tr),
    )


def page_buttons(tr: Translator, tournament: Tournament) -> list[Button]:
    """The buttons to the pages that have anything to show."""
    labels = {
        Page.STANDINGS: tr("Standings"),
        Page.TABLES: tr("Tables and results"),
        Page.LISTS: tr("Band lists") if tournament.state.terms.has_lists else "",
        Page.FILES: tr("Download as CSV"),
    }
    return [
        Button(label, Control.TOURNAMENT_PAGE.id(page, tournament.record.id))
        for page, label in labels.items()
        if label and tournament.state.rounds
    ]


def page_controls(
    tr: Translator, tournament: Tournament, *, joins: bool = False
) -> list[Block | None]:
    """The way to the reader's own sheet, with the pages under More…."""
    key, state = tournament.record.id, tournament.state
    is_signing_up = joins and not (state.rounds or state.is_over)
    join = Button(tr("Sign up"), Control.TOURNAMENT_JOIN.id(key), ButtonStyle.primary)
    style = ButtonStyle.secondary if is_signing_up else ButtonStyle.primary
    sheet = Button(tr("My tournament"), Control.TOURNAMENT.id(key), style)
    return [
        row(join if is_signing_up else None, sheet),
        more_menu(tr, page_buttons(tr, tournament)),
    ]


def files(names: TournamentNames) -> list[Attachment]:
    return [
        Attachment("standings.csv", exports.standings_csv(names)),
        Attachment("games.csv", exports.games_csv(names)),
    ]


def has_podium(tournament: Tournament) -> bool:
    state = tournament.state
    return state.is_over and any(table.score for table in state.tables.values())


def _in_pages(rows: Sequence[str], size: int) -> list[list[str]]:
    return [list(rows[first : first + size]) for first in range(0, len(rows), size)]


def _table_pages(names: TournamentNames) -> list[list[str]]:
    """Each round's tables, the latest round first."""
    pages = []
    for each in reversed(names.state.rounds):
        rows = [standings.table_line(names, table) for table in names.state.tables_of(each.number)]
        title = bold(names.tr("Round {round}", round=each.number))
        bye = standings.bye_text(names, each)
        pages += [[title, *page, bye] for page in _in_pages(rows, _ROWS)]
    return pages


def _pages(names: TournamentNames, page: Page) -> list[list[str]]:
    if page is Page.TABLES:
        return _table_pages(names)
    if page is Page.LISTS:
        shown = (each for each in names.state.entrants if each.has_been_paired and each.band)
        return _in_pages([standings.band_text(names, each) for each in shown], _LISTS)
    rows = [standings.standing_line(names, each) for each in ranked(names.state)]
    around = standings.round_text(names), standings.legend(names.tr)
    return [[around[0], *each, around[1]] for each in _in_pages(rows, _ROWS)]


@Control.TOURNAMENT_PAGE.handler
async def show_page(ctx: InteractionContext, name: str, key: int, number: int = 0) -> None:
    tournament, tr = await ctx.services.tournaments.load(ctx.caller, key), ctx.tr
    names, page = names_for(tournament, tr), member_named(Page, name)
    if page is Page.FILES:
        await ctx.whisper(Message([names.heading, *files(names)], ACCENT))
        return
    pages = _pages(names, page) or [[tr("Nothing yet.")]]
    number %= len(pages)
    label = tr("Next page ({page} of {pages})", page=number + 1, pages=len(pages))
    turn = Button(label, Control.TOURNAMENT_PAGE.id(page, key, number + 1))
    shows_podium = page is Page.STANDINGS and not number and has_podium(tournament)
    blocks = [
        names.heading,
        *await channel_notice(ctx, tournament.record),
        podium_picture(names) if shows_podium else None,
        lines(*pages[number]),
        row(turn if pages[1:] else None),
        *page_controls(tr, tournament),
    ]
    await ctx.reply(Message(blocks, ACCENT))
