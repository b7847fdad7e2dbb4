"""/game list: this server's games, a page at a time."""

from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control, GameAction
from cogs.ui.display import summary, title
from cogs.ui.message import Button, Message, row
from cogs.ui.which_game import game_menu
from render.markup import bold, bullets, dotted, lines, plain

_PAGE = 10
_LAST_PAGE = 10**6


@Control.LIST.handler
async def show_list(ctx: InteractionContext, page: int) -> None:
    tr, caller, page = ctx.tr, ctx.caller, min(max(page, 0), _LAST_PAGE)
    found = await ctx.services.game_reader.listed(caller, limit=_PAGE + 1, offset=page * _PAGE)
    games = found[:_PAGE]
    listed = bullets(
        dotted(
            bold(title(game, tr)),
            plain(summary(game, tr, caller.user_id)),
            f"<#{game.table_channel_id}>",
        )
        for game in games
    )
    nothing = tr("No games yet. Start one with `/play`.")
    paging = row(
        Button(tr("Previous"), Control.LIST.id(page - 1)) if page else None,
        Button(tr("Next"), Control.LIST.id(page + 1)) if found[_PAGE:] else None,
    )
    text = lines(tr("### Games on this server"), listed or nothing)
    await ctx.reply(
        Message([text, game_menu(ctx, games, Control.GAME.id(GameAction.SHOW)), paging])
    )
