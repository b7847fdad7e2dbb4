"""/map photo: taking in a photo of a real board, as a map or as the background of a drawn one."""

import discord
from discord import app_commands

from bot.ad1666.maps import Maps
from bot.ad1666.photo_previews import PhotoPreview, PhotoPreviews
from bot.command_tree import about, word
from cogs.ad1666.board.map_saving import LONGEST_NAME
from cogs.ad1666.board.photo_preview import show_preview, size_of
from cogs.ad1666.options import suggest_standalone_scenarios
from cogs.ui.autocomplete import Suggestions, suggest_entries
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.uploads import read_upload
from content.ad1666.map_schema import Map
from content.ad1666.schema import Ad1666Content
from content.ad1666.squares import MOST_COLUMNS, MOST_ROWS
from content.folding import fold
from content.schema import ContentEntry, Name
from render.ad1666.board import photo
from render.ad1666.board.corner_guess import read_board
from render.markup import dotted, one_line
from rules.ad1666.reasons.board import PhotoSizeDiffers
from rules.core import names
from rules.core.reasons import NameUnknown
from rules.core.refusal import Refusal


def _scenario_named(typed: str, content: Ad1666Content) -> str:
    """The id of the scenario with exactly this name. A part of one is asked about, not guessed."""
    found = names.find(typed, content.standalone_scenarios)
    if fold(typed) not in map(fold, (found.id, *found.name.model_dump().values())):
        raise Refusal(NameUnknown(typed=typed, names=[found.name]))
    return found.id


def _maps_with_walls(content: Ad1666Content, scenario: str | None = None) -> list[ContentEntry]:
    """The drawn maps. Each is named with a scenario, since one board has several layouts."""

    def entry(drawn: Map) -> ContentEntry:
        title = content.every_scenario[drawn.scenarios[0]].name.model_dump()
        name = {key: dotted(text, title[key]) for key, text in drawn.name.model_dump().items()}
        return ContentEntry.model_construct(id=drawn.id, name=Name(**name))

    # A server's own come last, and are the likeliest to be meant.
    maps = reversed(content.maps_for(scenario) if scenario else content.maps)
    known = content.every_scenario
    return [entry(each) for each in maps if not each.photo and each.scenarios[0] in known]


async def _suggest_walls(interaction: Interaction, typed: str) -> Suggestions:
    content = await InteractionContext(interaction).content(Ad1666Content)
    return suggest_entries(interaction, typed, _maps_with_walls(content))


async def _with_walls(ctx: InteractionContext, drawn: Map, name: str | None) -> Map:
    """The map to save over a photo. Unless it is renamed, a server's own takes its old place."""
    own = await ctx.services.of(Maps).listed(ctx.caller)
    if not name and drawn.id not in (each.id for each in own):
        name = ctx.tr("{name} (photo)", name=one_line(ctx.tr.name(drawn.name), LONGEST_NAME))
    return Map.model_validate(drawn.model_dump() | {"id": "new", "name": name or drawn.name})


@app_commands.command(
    name=word("map", "photo"), description=about("Organisers: add a photo of your real board")
)
@app_commands.rename(
    file=word("option", "file"),
    columns=word("option", "columns"),
    rows=word("option", "rows"),
    name=word("option", "name"),
    scenario=word("option", "scenario"),
    walls=word("option", "walls"),
)
@app_commands.describe(
    file=about("The whole board, from any angle. You see it straightened before it is saved"),
    columns=about("How many squares across"),
    rows=about("How many squares down"),
    name=about("What to call it"),
    scenario=about("The scenario that it is for; any, if left out"),
    walls=about("A drawn map to lay over it, which gives its size, walls and scenario"),
)
@app_commands.autocomplete(scenario=suggest_standalone_scenarios, walls=_suggest_walls)
async def add_photo(
    interaction: Interaction,
    file: discord.Attachment,
    columns: app_commands.Range[int, 4, MOST_COLUMNS] | None = None,
    rows: app_commands.Range[int, 4, MOST_ROWS] | None = None,
    name: app_commands.Range[str, 1, LONGEST_NAME] | None = None,
    scenario: str | None = None,
    walls: app_commands.Range[str, 1, 100] | None = None,
) -> None:
    async with answering(interaction) as ctx:
        await ctx.services.of(Maps).require_organiser(ctx.caller)
        content = await ctx.content(Ad1666Content)
        key = _scenario_named(scenario, content) if scenario else None
        name = one_line(name or "", LONGEST_NAME)
        if walls:
            drawn = content.map[names.find(walls, _maps_with_walls(content, key)).id]
            game_map = await _with_walls(ctx, drawn, name)
        else:
            scenarios = tuple(content.every_scenario)
            if key:
                scenarios = next((each.scenarios for each in content.maps_for(key)), (key,))
            name = name or one_line(file.filename.rpartition(".")[0], LONGEST_NAME) or "?"
            fields = {"id": "new", "name": name, "owner": ("grid",), "scenarios": scenarios}
            game_map = Map.model_validate(fields | {"photo": size_of(columns, rows)})
        across, down = map(len, game_map.plan.extent)
        if (columns or across, rows or down) != (across, down):
            raise Refusal(PhotoSizeDiffers(columns=across, rows=down))
        jpeg, size, corners = await read_upload(
            ctx, file, photo.MOST_BYTES, read_board, across, down, refuse_early=photo.refuse_early
        )
        preview = PhotoPreview(game_map, jpeg, size)
        ctx.services.of(PhotoPreviews).hold(ctx.caller, preview)
        await show_preview(ctx, preview, corners)
