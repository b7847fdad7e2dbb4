"""Saving a server's own map, and naming it and its scenarios."""

from bot.ad1666.maps import Maps
from cogs.ad1666.style import ACCENT
from cogs.ui.context import InteractionContext
from cogs.ui.message import Message
from content.ad1666.map_schema import Map
from content.ad1666.schema import Ad1666Content
from render.ad1666.board.board_picture import snapshot
from render.markup import bold, one_line, plain
from rules.ad1666.board.starting_board import bare_board

LONGEST_NAME = 40


def map_title(ctx: InteractionContext, game_map: Map) -> str:
    return one_line(ctx.tr.name(game_map.name), LONGEST_NAME) or "?"


def used_for(ctx: InteractionContext, content: Ad1666Content, game_map: Map) -> str:
    """The scenarios that a map is for, in words."""
    if len(game_map.scenarios) >= len(content.standalone_scenarios):
        return ctx.tr("any scenario")
    titles = (ctx.tr.name(content.every_scenario[key].name) for key in game_map.scenarios)
    return ", ".join(dict.fromkeys(titles))


async def save_map(ctx: InteractionContext, game_map: Map, picture: bytes | None = None) -> None:
    """Save a map, and reply with its picture."""
    content, tr = await ctx.content(Ad1666Content), ctx.tr
    picture = await ctx.services.of(Maps).add(ctx.caller, game_map, picture)
    text = tr(
        "{name} is saved, for: {scenarios}. Choose it in the lobby of a new game by post. "
        "Sending another of the same name replaces it.",
        name=bold(map_title(ctx, game_map)),
        scenarios=plain(used_for(ctx, content, game_map)),
    )
    await ctx.reply(Message([text, snapshot(tr, bare_board(content, game_map), picture)], ACCENT))
