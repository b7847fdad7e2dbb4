"""/map upload, export and list: a server's own maps."""

from enum import StrEnum

import discord
from discord import ButtonStyle, app_commands

from bot.ad1666.map_checks import check_map
from bot.ad1666.maps import Maps
from bot.command_tree import about, word
from cogs.ad1666.board.map_photo import add_photo
from cogs.ad1666.board.map_saving import map_title, save_map, used_for
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.options import suggest_standalone_scenarios
from cogs.ad1666.style import ACCENT
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.controls import member_named
from cogs.ui.message import Attachment, Button, Menu, Message, row
from cogs.ui.uploads import read_upload
from content.ad1666 import map_file
from content.ad1666.map_schema import Map
from content.ad1666.schema import Ad1666Content
from render.ad1666.board.board_picture import snapshot
from render.markup import bold, bullets, lines, plain
from render.presenter import Choice
from rules.ad1666.board import map_check
from rules.ad1666.board.starting_board import bare_board
from rules.core import names


class MapAction(StrEnum):
    """What a control under the list of maps does."""

    LIST = "list"
    EXPORT = "export"
    ASK_TO_REMOVE = "ask"
    REMOVE = "remove"


group = app_commands.Group(
    name=word("command", "map"), description=about("By post: this server's own maps")
)


@group.command(
    name=word("map", "upload"), description=about("Organisers: add a map from a YAML file")
)
@app_commands.rename(file=word("option", "file"))
@app_commands.describe(file=about("An edited copy of what /map export gives"))
async def upload(interaction: Interaction, file: discord.Attachment) -> None:
    async with answering(interaction) as ctx:
        await ctx.services.of(Maps).require_organiser(ctx.caller)
        body = (await ctx.content(Ad1666Content)).canonical()
        await save_map(ctx, await read_upload(ctx, file, map_file.MOST_BYTES, check_map, body))


group.add_command(add_photo)


@group.command(
    name=word("map", "export"), description=about("Get a scenario's map as a file to edit")
)
@app_commands.rename(scenario=word("option", "scenario"))
@app_commands.describe(scenario=about("The scenario whose map you want"))
@app_commands.autocomplete(scenario=suggest_standalone_scenarios)
async def export(interaction: Interaction, scenario: str) -> None:
    async with answering(interaction) as ctx:
        content = await ctx.content(Ad1666Content)
        key = names.find(scenario, content.standalone_scenarios).id
        # A homebrew scenario has no map yet, so it gets the first to begin from.
        borrowed = content.maps[0].model_copy(update={"scenarios": (key,)})
        await _send_as_file(
            ctx, next((each for each in content.maps_for(key) if not each.photo), borrowed)
        )


async def _send_as_file(ctx: InteractionContext, game_map: Map) -> None:
    """Reply with a map as a file to be edited."""
    content, tr = await ctx.content(Ad1666Content), ctx.tr
    marks = sorted(map_check.marks_known(content.every_scenario[game_map.scenarios[0]]))
    text = tr(
        "Edit this in a fixed-width font, and send it back with `/map upload`. In the grid, "
        "squares and the edges between them take turns. The marks that it may have: {names}.",
        names=", ".join(marks),
    )
    file = Attachment(f"{game_map.scenarios[0]}.yaml", map_file.write(game_map).encode())
    await ctx.reply(Message([snapshot(tr, bare_board(content, game_map)), text, file], ACCENT))


@group.command(name=word("map", "list"), description=about("See this server's maps, or remove one"))
async def list_maps(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        await manage(ctx)


@Ad1666Control.MAP.handler
async def manage(ctx: InteractionContext, name: str = MapAction.LIST, map_id: str = "") -> None:
    """List the server's maps, after doing whatever a control under the list asks for."""
    tr, content = ctx.tr, await ctx.content(Ad1666Content)
    action = member_named(MapAction, name)
    if action is MapAction.REMOVE:
        await ctx.services.of(Maps).remove(ctx.caller, map_id)
    own = {each.id: each for each in await ctx.services.of(Maps).listed(ctx.caller)}
    if action is MapAction.EXPORT and map_id in own and not own[map_id].photo:
        await _send_as_file(ctx, own[map_id])
    elif action is MapAction.ASK_TO_REMOVE and map_id in own:
        text = tr(
            "Remove {name}? Games that have begun keep it.", name=bold(map_title(ctx, own[map_id]))
        )
        remove = Button(
            tr("Remove"), Ad1666Control.MAP.id(MapAction.REMOVE, map_id), ButtonStyle.danger
        )
        await ctx.reply(
            Message([text, row(remove, Button(tr("Back"), Ad1666Control.MAP.id()))], ACCENT)
        )
    else:
        choices = [
            Choice(key, map_title(ctx, m), used_for(ctx, content, m)) for key, m in own.items()
        ]
        listed = bullets(f"{bold(each.label)}: {plain(each.description)}" for each in choices)
        none = tr("This server has no maps of its own. `/map upload` or `/map photo` adds one.")
        editable = [each for each in choices if not own[each.value].photo]
        menus = (
            Menu(tr("Get a map's file"), Ad1666Control.MAP.id(MapAction.EXPORT), editable),
            Menu(tr("Remove a map"), Ad1666Control.MAP.id(MapAction.ASK_TO_REMOVE), choices),
        )
        await ctx.reply(Message([lines(tr("### Maps"), listed or none), *menus], ACCENT))
