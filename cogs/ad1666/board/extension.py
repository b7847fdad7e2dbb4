"""/move and /board: typed moves and measurements in a game by post."""

from discord import app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from bot.games.loaded_game import LoadedGame
from bot.store.game_record import Status
from cogs.ad1666.board import maps
from cogs.table.pages import show_page
from cogs.table.panel_controls import show_panel
from cogs.ui.autocomplete import Suggestions, suggestions
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.display import GameDisplay
from render.ad1666.board.presenter import BOARD
from render.ad1666.games.refereed_presenter import RefereedPresenter
from render.ad1666.scenario import figures
from render.markup import code_block, dotted, house_marks, lines
from rules.ad1666.board import typed_names
from rules.ad1666.board.activations import LONGEST_LINE
from rules.ad1666.games.draft import Draft
from rules.ad1666.games.tutorial import TutorialGame
from rules.ad1666.model.board import Board
from rules.ad1666.reasons.board import (
    BoardMeasureOriginMissing,
    BoardNoGame,
    BoardStillDeploying,
    BoardWhichGame,
)
from rules.core import names
from rules.core.forms import Form
from rules.core.refusal import Refusal


async def _game_meant(ctx: InteractionContext) -> LoadedGame:
    """The game whose thread this is, or else the caller's only one by post."""
    caller = ctx.caller
    by_post = [
        game
        for game in await ctx.services.game_reader.near(caller)
        if "map" in game.options and game.kind != Draft.kind and game.status is not Status.LOBBY
    ]
    mine = [g for g in by_post if g.status is Status.PLAYING and g.seats_of(caller.user_id)]
    # A lesson that was left half done must not stand in the way of a real game.
    mine = [game for game in mine if game.kind != TutorialGame.kind] or mine
    games = (
        [game for game in by_post if game.thread_id == caller.channel_id]
        or [game for game in mine if game.table_channel_id == caller.channel_id]
        or mine
    )
    if len(games) > 1:
        raise Refusal(BoardWhichGame())
    loaded = await ctx.services.game_reader.load(caller, games[0].id) if games else None
    if loaded is None or not loaded.has_begun or not loaded.view(None).is_by_post:
        raise Refusal(BoardNoGame())
    return loaded


def _board(ctx: InteractionContext, loaded: LoadedGame) -> Board:
    """The board as the caller may see it."""
    board: Board = loaded.view(loaded.game.seat_of(ctx.caller.user_id)).board(loaded.rules.content)
    return board


async def _suggest_figures(interaction: Interaction, typed: str) -> Suggestions:
    ctx = InteractionContext(interaction)
    try:
        board = _board(ctx, await _game_meant(ctx))
    except Refusal:
        return []
    found = (board.figure[each.id] for each in names.suggest(typed, typed_names.entries(board)))
    return suggestions(
        (dotted(figures.label(ctx.tr, board, each), board.square_of(each)), f"#{each.id}")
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
@app_commands.autocomplete(figure=_suggest_figures)
async def move(
    interaction: Interaction,
    figure: app_commands.Range[str, 1, 100],
    to: app_commands.Range[str, 1, 20],
    say: app_commands.Range[str, 1, LONGEST_LINE] | None = None,
) -> None:
    async with answering(interaction) as ctx:
        loaded, notice = await _game_meant(ctx), None
        ctx.caller.seat_in(loaded.game)
        try:
            if loaded.view(None).play.stage == "set_up":
                raise Refusal(BoardStillDeploying())
            board = _board(ctx, loaded)
            mover = typed_names.find(board, figure, own_first=True)
            seat = board.controller(mover)
            answers = {"figure": mover.id, "to": typed_names.square(to)} | (
                {"line": say} if say else {}
            )
            loaded = await ctx.services.moves.fill_in(
                ctx.caller, loaded.game.id, Form("move", {**answers}), seat
            )
        except Refusal as refusal:
            notice = lines(ctx.notice_of(refusal), say and code_block(say))
        await show_panel(ctx, loaded, notice)


@app_commands.command(
    name=word("command", "board"),
    description=about("By post: the board, a close-up, or a measurement"),
)
@app_commands.rename(figure=word("option", "figure"), to=word("option", "to"))
@app_commands.describe(
    figure=about("The figure to look at closely"),
    to=about("A square or a figure to measure to, with the line of sight"),
)
@app_commands.autocomplete(figure=_suggest_figures)
async def show_board(
    interaction: Interaction,
    figure: app_commands.Range[str, 1, 100] | None = None,
    to: app_commands.Range[str, 1, 100] | None = None,
) -> None:
    async with answering(interaction) as ctx:
        loaded = await _game_meant(ctx)
        display, seat = GameDisplay(loaded, ctx.tr), loaded.game.seat_of(ctx.caller.user_id)
        assert isinstance(display.presenter, RefereedPresenter)
        view, board = loaded.view(seat), _board(ctx, loaded)
        if to and not figure:
            raise Refusal(BoardMeasureOriginMissing())
        with house_marks(shown=False):
            text, picture = display.presenter.page(view, BOARD)
            if figure:
                target = typed_names.place(board, to) if to else None
                text, picture = display.presenter.by_post(view).close_up(
                    typed_names.find(board, figure), target
                )
        await show_page(ctx, display, seat, text, picture)


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(move)
    bot.tree.add_command(show_board)
    bot.tree.add_command(maps.group)
