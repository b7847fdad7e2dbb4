"""/pack export, import, edit, history, restore and move"""

import asyncio

import discord
from discord import ButtonStyle, app_commands

from bot import registry
from bot.client import Tablewarden
from bot.command_tree import about, word
from bot.jobs.workers import SLOW
from bot.packs import jobs
from bot.packs.jobs import FileFormat
from bot.packs.versions import Cause
from cogs.pack import editing, previews
from cogs.pack.which_pack import games_meant, suggest_games
from cogs.ui import limits
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.controls import Control
from cogs.ui.message import Attachment, Button, Menu, Message, row
from cogs.ui.uploads import make_file, read_upload, run_within_limits
from cogs.ui.which_game import game_menu
from content.faults import Fault, Faulty
from content.packs import archives, reading
from content.translations import N_
from render.markup import bullets, dotted, lines, one_line, plain
from render.presenter import Choice
from rules.core.asking import require
from rules.core.reasons import ControlUnknown

group = app_commands.Group(
    name=word("command", "pack"), description=about("This server's own cards")
)
_GAME, _WHICH = word("option", "game"), about("The first game on offer, if left out")
_LAST = about("The one that was last changed, if left out")
_FORMATS = [app_commands.Choice(name=each.upper(), value=each.value) for each in FileFormat]
_ASK, _A_GAME = "ask-", "game"
_CAUSES = {
    Cause.IMPORT: N_("a file"),
    Cause.EDIT: N_("one card"),
    Cause.OWNED: N_("what is owned"),
    Cause.RESTORE: N_("an older version"),
}
_EXPORTED = {
    FileFormat.XLSX: N_(
        "Its first sheet says how to fill it in. Send it back with `/pack import`."
    ),
    FileFormat.CSV: N_(
        "This holds the characters or the cards alone. Send it back with `/pack import`."
    ),
    FileFormat.YAML: N_(
        "This holds everything, scenarios and maps too. Send it back with `/pack import`."
    ),
}


@group.command(
    name=word("pack", "export"),
    description=about("Get this server's cards as a file to fill in or share"),
)
@app_commands.rename(game=_GAME, form=word("option", "format"))
@app_commands.describe(game=_WHICH, form=about("A workbook, if left out"))
@app_commands.autocomplete(game=suggest_games)
@app_commands.choices(form=_FORMATS)
async def export(interaction: Interaction, game: str | None = None, form: str = "xlsx") -> None:
    async with answering(interaction) as ctx:
        await ctx.services.packs.require_organiser(ctx.caller)
        game = (await games_meant(ctx, game))[0]
        version, tr = await ctx.services.packs.current(ctx.caller, game), ctx.tr
        body = version.content.canonical()
        data = await make_file(
            ctx, jobs.export, version.pack_format, body, FileFormat(form), tr.language
        )
        await ctx.reply(
            Message(
                [
                    tr(_EXPORTED[FileFormat(form)]),
                    Attachment(f"{game}-{version.number}.{form}", data),
                ]
            )
        )


async def _try_out(ctx: InteractionContext, checked: jobs.Checked) -> None:
    """Run the slow checks, each as a job of its own, so that other servers get their turns."""
    faults: list[Fault] = []
    for key in checked.untried:
        faults += await run_within_limits(
            ctx,
            SLOW,
            jobs.try_out,
            registry.pack_checks(checked.game),
            checked.content,
            key,
            ctx.tr.language,
        )
    if faults:
        raise Faulty(faults)


@group.command(
    name=word("pack", "import"),
    description=about("Enter your own cards from a file. It shows the changes first"),
)
@app_commands.rename(file=word("option", "file"))
@app_commands.describe(
    file=about("XLSX, ODS, XLS, CSV or YAML: whole, or only a few rows and columns")
)
async def import_file(interaction: Interaction, file: discord.Attachment) -> None:
    async with answering(interaction) as ctx:
        service, caller = ctx.services.packs, ctx.caller
        await service.require_organiser(caller)
        versions = {
            game: await service.current(caller, game) for game in registry.games_with_packs()
        }
        bodies = {
            registry.pack_checks(game): version.content.canonical()
            for game, version in versions.items()
        }
        checked = await read_upload(
            ctx,
            file,
            reading.MOST_BYTES,
            jobs.check,
            file.filename,
            bodies,
            ctx.tr.language,
            refuse_early=archives.refuse_early,
        )
        await _try_out(ctx, checked)
        model = versions[checked.game].pack_format.model
        new = await asyncio.to_thread(model.model_validate_json, checked.content)
        await previews.show(
            ctx,
            await service.propose(caller, versions[checked.game], new, Cause.IMPORT),
            checked.notes,
        )


@group.command(
    name=word("pack", "edit"),
    description=about("Fix or confirm one card's values, or the rule settings"),
)
@app_commands.rename(name=word("option", "name"))
@app_commands.describe(name=about("The card's name, in any language"))
@app_commands.autocomplete(name=editing.suggest_editable)
async def edit(interaction: Interaction, name: app_commands.Range[str, 1, 100]) -> None:
    async with answering(interaction) as ctx:
        await ctx.services.packs.require_organiser(ctx.caller)
        await editing.show_card(ctx, *await editing.editable_meant(ctx, name))


async def _show_history(ctx: InteractionContext, game: str) -> None:
    tr, history = (
        ctx.tr,
        await ctx.services.packs.history(ctx.caller, game, limits.MENU_CHOICES),
    )
    choices = [
        Choice(
            str(pack.version),
            tr("Version {number}", number=pack.version),
            dotted(
                tr(_CAUSES[Cause(pack.cause)]),
                tr("changes: {count}", count=pack.changes),
                one_line(name, 32),
            ),
        )
        for pack, name in history
    ]
    told = [
        f"**{c.label}** · <t:{p.at}:f> · {plain(c.description)}"
        for c, (p, _) in zip(choices, history, strict=True)
    ]
    shipped = Choice("0", tr("Version {number}", number=0), tr("as Tablewarden ships it"))
    menu = Menu(
        tr("Go back to…"), Control.PACK_RESTORE.id(game), [*choices[1:], shipped] if history else []
    )
    await ctx.reply(
        Message(
            [
                lines(
                    f"### {registry.plugins()[game].title}",
                    bullets([*told, f"**{shipped.label}** · {shipped.description}"]),
                ),
                menu,
            ]
        )
    )


@group.command(
    name=word("pack", "history"), description=about("See every version of this server's cards")
)
@app_commands.rename(game=_GAME)
@app_commands.describe(game=_LAST)
@app_commands.autocomplete(game=suggest_games)
async def history(interaction: Interaction, game: str | None = None) -> None:
    async with answering(interaction) as ctx:
        game = await ctx.services.packs.last_changed(ctx.caller, await games_meant(ctx, game))
        await _show_history(ctx, game)


@group.command(
    name=word("pack", "restore"),
    description=about("Go back to an earlier version. It shows the changes first"),
)
@app_commands.rename(game=_GAME, version=word("option", "version"))
@app_commands.describe(game=_LAST, version=about("Its number; 0 is as Tablewarden ships it"))
@app_commands.autocomplete(game=suggest_games)
async def restore(
    interaction: Interaction,
    game: str | None = None,
    version: app_commands.Range[int, 0, 10**6] | None = None,
) -> None:
    async with answering(interaction) as ctx:
        game = await ctx.services.packs.last_changed(ctx.caller, await games_meant(ctx, game))
        await (
            _show_history(ctx, game) if version is None else propose_restoring(ctx, game, version)
        )


@Control.PACK_RESTORE.handler
async def propose_restoring(ctx: InteractionContext, game: str, version: int) -> None:
    await previews.show(
        ctx, await ctx.services.packs.propose_restoring(ctx.caller, game, max(version, 0))
    )


@group.command(
    name=word("pack", "move"),
    description=about("Move a running game or Act to the corrected cards, on the record"),
)
async def move(interaction: Interaction) -> None:
    async with answering(interaction) as ctx:
        await offer_moves(ctx)


@Control.PACK_MOVE.handler
async def offer_moves(ctx: InteractionContext, step: str = "", key: int = 0) -> None:
    """List what runs on older cards. `step` says what to move, or to ask about, first."""
    tr, games, notice = ctx.tr, ctx.services.content_updates, None
    holders = {each.name: each for each in ctx.services.content_holders}
    if step.startswith(_ASK):
        yes = Button(
            tr("Move it"), Control.PACK_MOVE.id(step.removeprefix(_ASK), key), ButtonStyle.primary
        )
        told = tr("Its players are told, under your name, and no undo goes back past this.")
        await ctx.reply(Message([told, row(yes, Button(tr("Back"), Control.PACK_MOVE.id()))]))
        return
    if step:
        require(step == _A_GAME or step in holders, ControlUnknown())
        await (games if step == _A_GAME else holders[step]).update(ctx.caller, key)
        notice = tr("✅ It now uses the corrected cards.")
    menus = [game_menu(ctx, await games.outdated(ctx.caller), Control.PACK_MOVE.id(_ASK + _A_GAME))]
    for name, holder in holders.items():
        outdated = await holder.outdated(ctx.caller)
        choices = [Choice(str(number), one_line(title)) for number, title in outdated.items()]
        control = Control.PACK_MOVE.id(_ASK + name)
        menus.append(Menu(tr(holder.placeholder), control, choices[: limits.MENU_CHOICES]))
    told = (
        tr("These began with other cards.")
        if any(menu.choices for menu in menus)
        else tr("Everything that is running uses the current cards.")
    )
    await ctx.reply(Message([lines(notice, told), *menus]))


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(group)
