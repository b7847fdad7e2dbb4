"""/map upload, photo, export and list"""

import discord
from discord import ButtonStyle, app_commands

from bot.ad1666.maps import Maps
from bot.ad1666.packs import check_map
from bot.command_tree import about, word
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.event_cards import ACCENT
from cogs.ui.choosing import Suggestions, suggest_entries
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.message import Attachment, Button, Menu, Message, row
from cogs.ui.uploads import read_upload
from content.ad1666 import map_file
from content.ad1666.map_schema import Map, Photo
from content.ad1666.schema import Ad1666Content
from content.ad1666.squares import MOST_COLUMNS, MOST_ROWS
from content.folding import fold
from render.ad1666.board import photo
from render.ad1666.board.board_picture import snapshot
from render.markup import bold, bullets, lines, one_line, plain
from render.presenter import Choice
from rules.ad1666.board import map_check
from rules.ad1666.board.starting_board import bare_board
from rules.core import names
from rules.core.reasons import NameUnknown
from rules.core.refusal import Refusal

_LONGEST_NAME = 40

group = app_commands.Group(
    name=word("command", "map"), description=about("By post: this server's own maps")
)


async def _scenarios(interaction: Interaction, typed: str) -> Suggestions:
    return suggest_entries(
        interaction,
        typed,
        (await InteractionContext(interaction).content(Ad1666Content)).standalone_scenarios,
    )


def _name(ctx: InteractionContext, drawn: Map) -> str:
    return one_line(ctx.tr.name(drawn.name), _LONGEST_NAME) or "?"


def _used_for(ctx: InteractionContext, content: Ad1666Content, drawn: Map) -> str:
    if len(drawn.scenarios) >= len(content.standalone_scenarios):
        return ctx.tr("any scenario")
    titles = (ctx.tr.name(content.every_scenario[key].name) for key in drawn.scenarios)
    return ", ".join(dict.fromkeys(titles))


async def _keep(ctx: InteractionContext, drawn: Map, picture: bytes | None = None) -> None:
    content, tr = await ctx.content(Ad1666Content), ctx.tr
    await ctx.services.of(Maps).add(ctx.caller, drawn, picture)
    told = tr(
        "{name} is saved, for: {scenarios}. Choose it in the lobby of a new game by post. "
        "Sending another of the same name replaces it.",
        name=bold(_name(ctx, drawn)),
        scenarios=plain(_used_for(ctx, content, drawn)),
    )
    await ctx.reply(Message([told, snapshot(tr, bare_board(content, drawn), picture)], ACCENT))


def _scenario_named(typed: str, content: Ad1666Content) -> str:
    """A map is saved at once, so a part of a scenario's name is asked about."""
    found = names.find(typed, content.standalone_scenarios)
    if fold(typed) not in map(fold, (found.id, *found.name.model_dump().values())):
        raise Refusal(NameUnknown(typed=typed, names=[found.name]))
    return found.id


@group.command(
    name=word("map", "upload"), description=about("Organisers: add a map from a YAML file")
)
@app_commands.rename(file=word("option", "file"))
@app_commands.describe(file=about("An edited copy of what /map export gives"))
async def upload(interaction: Interaction, file: discord.Attachment) -> None:
    async with answering(interaction) as ctx:
        await ctx.services.of(Maps).require_organiser(ctx.caller)
        body = (await ctx.content(Ad1666Content)).canonical()
        await _keep(ctx, await read_upload(ctx, file, map_file.MOST_BYTES, check_map, body))


@group.command(
    name=word("map", "photo"), description=about("Organisers: add a photo of your real board")
)
@app_commands.rename(
    file=word("option", "file"),
    columns=word("option", "columns"),
    rows=word("option", "rows"),
    name=word("option", "name"),
    scenario=word("option", "scenario"),
)
@app_commands.describe(
    file=about("Taken from straight above, and cropped to the grid"),
    columns=about("How many squares across"),
    rows=about("How many squares down"),
    name=about("What to call it"),
    scenario=about("The scenario that it is for; any, if left out"),
)
@app_commands.autocomplete(scenario=_scenarios)
async def add_photo(
    interaction: Interaction,
    file: discord.Attachment,
    columns: app_commands.Range[int, 4, MOST_COLUMNS],
    rows: app_commands.Range[int, 4, MOST_ROWS],
    name: app_commands.Range[str, 1, _LONGEST_NAME] | None = None,
    scenario: str | None = None,
) -> None:
    async with answering(interaction) as ctx:
        await ctx.services.of(Maps).require_organiser(ctx.caller)
        content = await ctx.content(Ad1666Content)
        scenarios = tuple(content.every_scenario)
        if scenario:
            key = _scenario_named(scenario, content)
            scenarios = next((each.scenarios for each in content.maps_for(key)), (key,))
        picture = await read_upload(ctx, file, photo.MOST_BYTES, photo.prepared)
        told = {
            "id": "new",
            "name": one_line(name or file.filename.rpartition(".")[0], _LONGEST_NAME) or "?",
            "owner": ("grid",),
        }
        size = Photo(columns=columns, rows=rows)
        await _keep(
            ctx, Map.model_validate(told | {"scenarios": scenarios, "photo": size}), picture
        )


@group.command(
    name=word("map", "export"), description=about("Get a scenario's map as a file to edit")
)
@app_commands.rename(scenario=word("option", "scenario"))
@app_commands.describe(scenario=about("The scenario whose map you want"))
@app_commands.autocomplete(scenario=_scenarios)
async def export(interaction: Interaction, scenario: str) -> None:
    async with answering(interaction) as ctx:
        content = await ctx.content(Ad1666Content)
        key = names.find(scenario, content.standalone_scenarios).id
        # A homebrew scenario has no map yet, so it gets the first to begin from.
        borrowed = content.maps[0].model_copy(update={"scenarios": (key,)})
        await _send(ctx, next((each for each in content.maps_for(key) if not each.photo), borrowed))


async def _send(ctx: InteractionContext, drawn: Map) -> None:
    content, tr = await ctx.content(Ad1666Content), ctx.tr
    marks = sorted(map_check.marks_known(content.every_scenario[drawn.scenarios[0]]))
    told = tr(
        "Edit this in a fixed-width font, and send it back with `/map upload`. In the grid, "
        "squares and the edges between them take turns. The marks that it may have: {names}.",
        names=", ".join(marks),
    )
    file = Attachment(f"{drawn.scenarios[0]}.yaml", map_file.write(drawn).encode())
    await ctx.reply(Message([snapshot(tr, bare_board(content, drawn)), told, file], ACCENT))


@group.command(name=word("map", "list"), description=about("See this server's maps, or remove one"))
async def list_maps(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        await manage(ctx)


@Ad1666Control.MAP.handler
async def manage(ctx: InteractionContext, deed: str = "list", map_id: str = "") -> None:
    tr, content = ctx.tr, await ctx.content(Ad1666Content)
    if deed == "remove":
        await ctx.services.of(Maps).remove(ctx.caller, map_id)
    own = {each.id: each for each in await ctx.services.of(Maps).listed(ctx.caller)}
    if deed == "export" and map_id in own and not own[map_id].photo:
        await _send(ctx, own[map_id])
    elif deed == "ask" and map_id in own:
        told = tr(
            "Remove {name}? Games that have begun keep it.", name=bold(_name(ctx, own[map_id]))
        )
        remove = Button(tr("Remove"), Ad1666Control.MAP.id("remove", map_id), ButtonStyle.danger)
        await ctx.reply(
            Message([told, row(remove, Button(tr("Back"), Ad1666Control.MAP.id()))], ACCENT)
        )
    else:
        choices = [Choice(key, _name(ctx, m), _used_for(ctx, content, m)) for key, m in own.items()]
        listed = bullets(f"{bold(each.label)}: {plain(each.description)}" for each in choices)
        none = tr("This server has no maps of its own. `/map upload` or `/map photo` adds one.")
        drawn = [each for each in choices if not own[each.value].photo]
        menus = (
            Menu(tr("Get a map's file"), Ad1666Control.MAP.id("export"), drawn),
            Menu(tr("Remove a map"), Ad1666Control.MAP.id("ask"), choices),
        )
        await ctx.reply(Message([lines(tr("### Maps"), listed or none), *menus], ACCENT))
