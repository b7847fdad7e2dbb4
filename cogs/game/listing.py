"""/game list"""

from cogs.ui.choosing import game_menu
from cogs.ui.controls import Control
from cogs.ui.message import Button, Message, row
from cogs.ui.showing import summary, title
from cogs.ui.visit import Visit
from render.text.markup import bold, bullets, dotted, lines, plain

_PAGE = 10
_LAST_PAGE = 10**6


@Control.LIST.handler
async def show_list(visit: Visit, page: int) -> None:
    tr, caller, page = visit.tr, visit.caller, min(max(page, 0), _LAST_PAGE)
    found = await visit.services.archive.listed(caller, limit=_PAGE + 1, offset=page * _PAGE)
    games = found[:_PAGE]
    listed = bullets(
        dotted(
            bold(title(game, tr)),
            plain(summary(game, tr, caller.user_id)),
            f"<#{game.table_channel_id}>",
        )
        for game in games
    )
    nothing = tr("No games yet. Start one with `/imperium new` or `/scenario new`.")
    paging = row(
        Button(tr("Previous"), Control.LIST.id(page - 1)) if page else None,
        Button(tr("Next"), Control.LIST.id(page + 1)) if found[_PAGE:] else None,
    )
    text = lines(tr("### Games on this server"), listed or nothing)
    await visit.reply(Message([text, game_menu(visit, games, Control.GAME.id("show")), paging]))
