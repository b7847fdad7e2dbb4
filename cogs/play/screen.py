"""The screen of /play: what waits for the caller, what they can join, and what they can start."""

from discord import ButtonStyle

from bot.games.open_games import Overview, waits_for
from bot.store.game_record import GameRecord, Status
from cogs.game import reading
from cogs.play.starting import button_for, start_blocks
from cogs.table.lobby_controls import private_lobby
from cogs.table.panel_controls import my_move
from cogs.ui import limits
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.display import GameDisplay, players_of, summary, title
from cogs.ui.lobby import settings_summary
from cogs.ui.message import Button, Menu, Message, row
from content.translations import Translator
from render.help import FIRST_PAGE
from render.markup import bullets, dotted, lines, one_line, plain
from render.presenter import Choice

_MOST_LINES = 3
_LONGEST_NAMES = 40


def _names(tr: Translator, game: GameRecord) -> str:
    names = dict.fromkeys(map(players_of(game, tr).name, range(len(game.seats))))
    return one_line(", ".join(names), _LONGEST_NAMES)


def _listed(tr: Translator, heading: str, games: list[GameRecord]) -> str:
    """The first few of these games under a heading, or nothing if there are none."""
    shown = [
        dotted(title(game, tr), plain(_names(tr, game)), f"<#{game.table_channel_id}>")
        for game in games[:_MOST_LINES]
    ]
    if rest := games[_MOST_LINES:]:
        shown.append(tr("… and {count} more.", count=len(rest)))
    return lines(heading, bullets(shown)) if games else ""


def _own_menu(ctx: InteractionContext, games: list[GameRecord]) -> Menu:
    tr = ctx.tr
    choices = [
        Choice(str(game.id), title(game, tr), summary(game, tr, ctx.caller.user_id))
        for game in games[: limits.MENU_CHOICES]
    ]
    return Menu(tr("My games"), Control.OPEN.id(0), choices)


def _tables_menu(tr: Translator, overview: Overview) -> Menu:
    choices = [
        Choice(
            str(each.game.id),
            dotted(title(each.game, tr), _names(tr, each.game)),
            tr("a seat is free") if each.has_begun else settings_summary(GameDisplay(each, tr)),
        )
        for each in overview.to_join
    ]
    return Menu(tr("Join a table"), Control.OPEN.id(1), choices)


@Control.PLAY.handler
async def show_play(ctx: InteractionContext) -> None:
    tr, user_id = ctx.tr, ctx.caller.user_id
    overview = await ctx.services.open_games.overview(ctx.caller, tr)
    waiting = [game for game in overview.own if waits_for(game, user_id)]
    others = [game for game in overview.own if game not in waiting]
    text = lines(
        tr("### Play"),
        _listed(tr, tr("**Waiting for you**"), waiting)
        or (tr("No game is waiting for you.") if others else None),
        _listed(tr, tr("**Open to join**"), [each.game for each in overview.to_join]),
    )
    first = [
        Button(
            tr("Go on with {game}", game=title(game, tr)),
            Control.OPEN.id(2, game.id),
            ButtonStyle.primary,
        )
        for game in waiting[:1]
    ]
    main = [button_for(each) for each in overview.shortcuts if each.is_main]
    more = [
        *main[1:],
        *(button_for(each) for each in overview.shortcuts if not each.is_main),
        Button(tr("Every game on this server"), Control.LIST.id(0)),
        Button(tr("Help"), Control.HELP.id(FIRST_PAGE)),
    ]
    plugins = (await ctx.shown_plugins()).values()
    blocks = [
        text,
        row(*first, *main[:1]),
        _own_menu(ctx, [*waiting, *others]) if others or waiting[1:] else None,
        _tables_menu(tr, overview),
        tr("**Start something new**"),
        *start_blocks(tr, plugins, has_primary=not waiting, more=more),
    ]
    await ctx.reply(Message(blocks))


@Control.OPEN.handler
async def open_game(ctx: InteractionContext, place: int, game: int) -> None:
    """Go to a game: its lobby, the caller's move, or its table. `place` only keeps ids apart."""
    loaded = await ctx.services.game_reader.load(ctx.caller, game)
    record = loaded.game
    if record.status is Status.LOBBY:
        await ctx.reply(private_lobby(ctx, loaded))
    elif record.seat_of(ctx.caller.user_id) in record.awaited and not record.request:
        await my_move(ctx, game)
    else:
        await reading.show(ctx, game)
