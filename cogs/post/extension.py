"""/move and /board"""

from discord import app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from bot.services.table import Table
from bot.store.records import Status
from cogs.post import maps
from cogs.table.panel_controls import show_panel
from cogs.ui.choosing import Suggestions, suggestions
from cogs.ui.message import row
from cogs.ui.showing import Showing
from cogs.ui.table import look_menu
from cogs.ui.visit import Interaction, Visit, visiting
from render.presenters.ad1666.by_post import BOARD
from render.presenters.ad1666.refereed import RefereedPresenter
from render.text.ad1666 import figures
from render.text.markup import code_block, dotted, lines
from rules.ad1666.post import naming
from rules.ad1666.post.activations import LONGEST_LINE
from rules.ad1666.post.board import Board
from rules.core import names
from rules.core.forms import Form
from rules.core.refusal import Refusal


async def _table_meant(visit: Visit) -> Table:
    """The game whose thread this is, or else the caller's only one by post."""
    caller = visit.caller
    by_post = [
        game
        for game in await visit.services.archive.near(caller)
        if "map" in game.options and game.kind != "draft" and game.status is not Status.LOBBY
    ]
    mine = [g for g in by_post if g.status is Status.PLAYING and g.seats_of(caller.user_id)]
    games = (
        [game for game in by_post if game.thread_id == caller.channel_id]
        or [game for game in mine if game.table_channel_id == caller.channel_id]
        or mine
    )
    if games[1:]:
        raise Refusal.because("post.which_game")
    table = await visit.services.archive.table(caller, games[0].id) if games else None
    if table is None or not table.has_begun or not table.view(None).is_by_post:
        raise Refusal.because("post.no_game")
    return table


def _board(visit: Visit, table: Table) -> Board:
    board: Board = table.view(table.game.seat_of(visit.caller.user_id)).board(table.rules.content)
    return board


async def _figures(interaction: Interaction, typed: str) -> Suggestions:
    visit = Visit(interaction)
    try:
        board = _board(visit, await _table_meant(visit))
    except Refusal:
        return []
    found = (board.figure[each.id] for each in names.suggest(typed, naming.entries(board)))
    return suggestions(
        (dotted(figures.label(visit.tr, board, each), board.square_of(each)), f"#{each.id}")
        for each in found
    )


@app_commands.command(name=word("command", "move"), description=about("By post: move a figure"))
@app_commands.rename(
    figure=word("option", "figure"), to=word("option", "to"), say=word("option", "say")
)
@app_commands.describe(
    figure=about("The figure, by its name or its square"),
    to=about("The square, such as F7"),
    say=about("A line of narration"),
)
@app_commands.autocomplete(figure=_figures)
async def move(
    interaction: Interaction,
    figure: app_commands.Range[str, 1, 100],
    to: app_commands.Range[str, 1, 20],
    say: app_commands.Range[str, 1, LONGEST_LINE] | None = None,
) -> None:
    async with visiting(interaction) as visit:
        table, notice = await _table_meant(visit), None
        visit.caller.seat_in(table.game)
        try:
            if table.view(None).now.stage == "set_up":
                raise Refusal.because("post.deploying")
            mover = naming.find(_board(visit, table), figure, own_first=True)
            answers = {"figure": mover.id, "to": naming.square(to)} | ({"line": say} if say else {})
            table = await visit.services.moves.fill_in(
                visit.caller, table.game.id, Form("move", {**answers})
            )
        except Refusal as refusal:
            notice = lines(visit.notice_of(refusal), say and code_block(say))
        await show_panel(visit, table, notice)


@app_commands.command(
    name=word("command", "board"),
    description=about("By post: the board, a close-up, or a measurement"),
)
@app_commands.rename(figure=word("option", "figure"), to=word("option", "to"))
@app_commands.describe(
    figure=about("The figure to look at closely"),
    to=about("A square or a figure to measure to, with the line of sight"),
)
@app_commands.autocomplete(figure=_figures)
async def show_board(
    interaction: Interaction,
    figure: app_commands.Range[str, 1, 100] | None = None,
    to: app_commands.Range[str, 1, 100] | None = None,
) -> None:
    async with visiting(interaction) as visit:
        table = await _table_meant(visit)
        shown, seat = Showing(table, visit.tr), table.game.seat_of(visit.caller.user_id)
        assert isinstance(shown.presenter, RefereedPresenter)
        view, board = table.view(seat), _board(visit, table)
        text, picture = shown.presenter.page(view, BOARD)
        if to and not figure:
            raise Refusal.because("post.measure_from")
        if figure:
            target = naming.place(board, to) if to else None
            text, picture = shown.presenter.by_post(view).close_up(
                naming.find(board, figure), target
            )
        back = row(None if seat is None else shown.next_step())
        await visit.reply(shown.message(shown.heading, picture, text, look_menu(shown, seat), back))


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(move)
    bot.tree.add_command(show_board)
    bot.tree.add_command(maps.group)
