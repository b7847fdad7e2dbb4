"""/pack owned: ticking the characters and expansions that a server has."""

from discord import app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from bot.packs.versions import Cause
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.owned.photos import card_photo
from cogs.pack.editing import apply_rows, version_to_edit
from cogs.pack.previews import warnings_text
from cogs.ui import limits
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.message import Block, Menu, Message
from content.ad1666.pack_tables import CHARACTERS, EXPANSIONS
from content.ad1666.schema import Ad1666Content
from content.ad1666.shipped import GAME_ID
from content.packs.rows_found import Row
from content.packs.tables import ID
from render.markup import lines
from render.presenter import Choice

_NO_EXPANSION = "_base"


def _boxes(content: Ad1666Content) -> dict[str, list[str]]:
    """The characters in pages, each from one box."""
    boxes: dict[str, list[str]] = {}
    for each in content.characters:
        boxes.setdefault(each.expansion or _NO_EXPANSION, []).append(each.id)
    size = limits.MENU_CHOICES
    return {
        f"{box}.{at // size}": keys[at:][:size]
        for box, keys in boxes.items()
        for at in range(0, len(keys), size)
    }


@Ad1666Control.PACK_OWNED.handler
async def show_owned(ctx: InteractionContext, box: str = "", notice: str = "") -> None:
    content, tr = (await version_to_edit(ctx, GAME_ID)).content, ctx.tr
    assert isinstance(content, Ad1666Content)
    boxes, names = _boxes(content), {each.id: tr.name(each.name) for each in content.expansions}
    owned = [each.id for each in content.expansions if each.owned]
    expansions = [Choice(key, name) for key, name in names.items()]
    pages = [
        Choice(
            key,
            names.get(key.partition(".")[0], tr("The base game")),
            ", ".join(tr.name(content.character[k].name) for k in keys),
        )
        for key, keys in boxes.items()
    ][: limits.MENU_CHOICES]
    told = tr(
        "Tick the expansions that you own. Drafts use {count} of {all} characters.",
        count=len(content.at_hand),
        all=len(content.characters),
    )
    blocks: list[Block] = [
        lines(told, notice),
        Menu(
            tr("No expansions"),
            Ad1666Control.PACK_TICK.id("expansions"),
            expansions,
            owned,
            (0, len(expansions)),
        ),
        Menu(tr("Tick single characters from…"), Ad1666Control.PACK_OWNED.id(), pages, [box]),
    ]
    if keys := boxes.get(box):
        characters = [Choice(key, tr.name(content.character[key].name)) for key in keys]
        ticked = [key for key in keys if content.character[key].owned]
        blocks.append(
            Menu(tr("Nobody"), Ad1666Control.PACK_TICK.id(box), characters, ticked, (0, len(keys)))
        )
    await ctx.reply(Message(blocks))


@Ad1666Control.PACK_TICK.handler
async def tick(ctx: InteractionContext, box: str, *ticked: str) -> None:
    version = await version_to_edit(ctx, GAME_ID)
    assert isinstance(version.content, Ad1666Content)
    table, keys = CHARACTERS, _boxes(version.content).get(box, [])
    if box == "expansions":
        table, keys = EXPANSIONS, [each.id for each in version.content.expansions]
    rows = [Row(table, {ID: key, "owned": "yes" if key in ticked else "no"}, {}) for key in keys]
    await show_owned(
        ctx, box, warnings_text(ctx.tr, await apply_rows(ctx, version, rows, Cause.OWNED))
    )


@app_commands.command(
    name=word("pack", "owned"),
    description=about("Tick the characters and expansions that this server owns"),
)
async def owned(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        await show_owned(ctx)


async def setup(bot: Tablewarden) -> None:
    group = bot.tree.get_command("pack")
    assert isinstance(group, app_commands.Group)
    group.add_command(owned)
    group.add_command(card_photo)
