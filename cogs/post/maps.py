"""/map upload, photo, export and list"""

import discord
from discord import ButtonStyle, app_commands

from bot.command_tree import about, word
from bot.packs import jobs
from cogs.ui.choosing import Suggestions, suggest_entries
from cogs.ui.controls import Control
from cogs.ui.event_cards import ACCENT
from cogs.ui.message import Attachment, Button, Menu, Message, row
from cogs.ui.uploads import read_upload
from cogs.ui.visit import Interaction, Visit, visiting
from content.folding import fold
from content.packs import map_file
from content.schema.ad1666 import Ad1666Content
from content.schema.maps import Map, Photo
from content.schema.squares import MOST_COLUMNS, MOST_ROWS
from render.pictures import photo
from render.pictures.board.snapshot import snapshot
from render.presenters.base import Choice
from render.text.markup import bold, bullets, lines, one_line, plain
from rules.ad1666.post import survey
from rules.ad1666.post.flow import bare_board
from rules.core import names
from rules.core.refusal import Refusal

_LONGEST_NAME = 40

group = app_commands.Group(
    name=word("command", "map"), description=about("By post: this server's own maps")
)


async def _scenarios(interaction: Interaction, typed: str) -> Suggestions:
    return suggest_entries(
        interaction, typed, (await Visit(interaction).ad1666()).standalone_scenarios
    )


def _name(visit: Visit, drawn: Map) -> str:
    return one_line(visit.tr.name(drawn.name), _LONGEST_NAME) or "?"


def _used_for(visit: Visit, content: Ad1666Content, drawn: Map) -> str:
    if len(drawn.scenarios) >= len(content.standalone_scenarios):
        return visit.tr("any scenario")
    titles = (visit.tr.name(content.every_scenario[key].name) for key in drawn.scenarios)
    return ", ".join(dict.fromkeys(titles))


async def _keep(visit: Visit, drawn: Map, picture: bytes | None = None) -> None:
    content, tr = await visit.ad1666(), visit.tr
    await visit.services.maps.add(visit.caller, drawn, picture)
    told = tr(
        "{name} is saved, for: {scenarios}. Choose it in the lobby of a new game by post. "
        "Sending another of the same name replaces it.",
        name=bold(_name(visit, drawn)),
        scenarios=plain(_used_for(visit, content, drawn)),
    )
    await visit.reply(Message([told, snapshot(tr, bare_board(content, drawn), picture)], ACCENT))


def _scenario_named(typed: str, content: Ad1666Content) -> str:
    """A map is saved at once, so a part of a scenario's name is asked about."""
    found = names.find(typed, content.standalone_scenarios)
    if fold(typed) not in map(fold, (found.id, *found.name.model_dump().values())):
        raise Refusal.because("name.unknown", typed=typed, names=[found.name])
    return found.id


@group.command(
    name=word("map", "upload"), description=about("Organisers: add a map from a YAML file")
)
@app_commands.rename(file=word("option", "file"))
@app_commands.describe(file=about("An edited copy of what /map export gives"))
async def upload(interaction: Interaction, file: discord.Attachment) -> None:
    async with visiting(interaction) as visit:
        await visit.services.maps.require_organiser(visit.caller)
        body = (await visit.ad1666()).canonical()
        await _keep(
            visit, await read_upload(visit, file, map_file.MOST_BYTES, jobs.check_map, body)
        )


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
    async with visiting(interaction) as visit:
        await visit.services.maps.require_organiser(visit.caller)
        content = await visit.ad1666()
        scenarios = tuple(content.every_scenario)
        if scenario:
            key = _scenario_named(scenario, content)
            scenarios = next((each.scenarios for each in content.maps_for(key)), (key,))
        picture = await read_upload(visit, file, photo.MOST_BYTES, photo.prepared)
        told = {
            "id": "new",
            "name": one_line(name or file.filename.rpartition(".")[0], _LONGEST_NAME) or "?",
            "owner": ("grid",),
        }
        size = Photo(columns=columns, rows=rows)
        await _keep(
            visit, Map.model_validate(told | {"scenarios": scenarios, "photo": size}), picture
        )


@group.command(
    name=word("map", "export"), description=about("Get a scenario's map as a file to edit")
)
@app_commands.rename(scenario=word("option", "scenario"))
@app_commands.describe(scenario=about("The scenario whose map you want"))
@app_commands.autocomplete(scenario=_scenarios)
async def export(interaction: Interaction, scenario: str) -> None:
    async with visiting(interaction) as visit:
        content = await visit.ad1666()
        key = names.find(scenario, content.standalone_scenarios).id
        # A homebrew scenario has no map yet, so it gets the first to begin from.
        borrowed = content.maps[0].model_copy(update={"scenarios": (key,)})
        await _send(
            visit, next((each for each in content.maps_for(key) if not each.photo), borrowed)
        )


async def _send(visit: Visit, drawn: Map) -> None:
    content, tr = await visit.ad1666(), visit.tr
    marks = sorted(survey.marks_known(content.every_scenario[drawn.scenarios[0]]))
    told = tr(
        "Edit this in a fixed-width font, and send it back with `/map upload`. In the grid, "
        "squares and the edges between them take turns. The marks that it may have: {names}.",
        names=", ".join(marks),
    )
    file = Attachment(f"{drawn.scenarios[0]}.yaml", map_file.write(drawn).encode())
    await visit.reply(Message([snapshot(tr, bare_board(content, drawn)), told, file], ACCENT))


@group.command(name=word("map", "list"), description=about("See this server's maps, or remove one"))
async def list_maps(interaction: Interaction) -> None:
    async with visiting(interaction) as visit:
        await manage(visit)


@Control.MAP.handler
async def manage(visit: Visit, deed: str = "list", map_id: str = "") -> None:
    tr, content = visit.tr, await visit.ad1666()
    if deed == "remove":
        await visit.services.maps.remove(visit.caller, map_id)
    own = {each.id: each for each in await visit.services.maps.listed(visit.caller)}
    if deed == "export" and map_id in own and not own[map_id].photo:
        await _send(visit, own[map_id])
    elif deed == "ask" and map_id in own:
        told = tr(
            "Remove {name}? Games that have begun keep it.", name=bold(_name(visit, own[map_id]))
        )
        remove = Button(tr("Remove"), Control.MAP.id("remove", map_id), ButtonStyle.danger)
        await visit.reply(
            Message([told, row(remove, Button(tr("Back"), Control.MAP.id()))], ACCENT)
        )
    else:
        choices = [
            Choice(key, _name(visit, m), _used_for(visit, content, m)) for key, m in own.items()
        ]
        listed = bullets(f"{bold(each.label)}: {plain(each.description)}" for each in choices)
        none = tr("This server has no maps of its own. `/map upload` or `/map photo` adds one.")
        drawn = [each for each in choices if not own[each.value].photo]
        menus = (
            Menu(tr("Get a map's file"), Control.MAP.id("export"), drawn),
            Menu(tr("Remove a map"), Control.MAP.id("ask"), choices),
        )
        await visit.reply(Message([lines(tr("### Maps"), listed or none), *menus], ACCENT))
