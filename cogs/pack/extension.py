"""/pack export, import, edit, owned, history, restore and move"""

import discord
from discord import ButtonStyle, app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from bot.packs import jobs
from bot.workers import FILES, SLOW
from cogs.pack import editing, previews
from cogs.ui import limits
from cogs.ui.cards import card_meant, suggest_cards
from cogs.ui.choosing import game_menu
from cogs.ui.controls import Control
from cogs.ui.message import Attachment, Block, Button, Menu, Message, row
from cogs.ui.uploads import read_upload, run_within_limits
from cogs.ui.visit import Interaction, Visit, visiting
from content.faults import Fault, Faulty
from content.packs import reading
from content.packs.entries import MODELS
from content.packs.tables import AD1666
from content.translations import N_
from render.presenters.base import Choice
from render.text import packs
from render.text.markup import bullets, dotted, lines, one_line, plain

group = app_commands.Group(
    name=word("command", "pack"), description=about("This server's own cards")
)
_GAME, _WHICH = word("option", "game"), about("Anno Domini 1666, if left out")
_LAST = about("The one that was last changed, if left out")
_GAMES = [app_commands.Choice(name=name, value=key) for key, name in packs.GAMES.items()]
_FORMATS = [app_commands.Choice(name=each.upper(), value=each) for each in jobs.FORMATS]
_CAUSES = {
    "import": N_("a file"),
    "edit": N_("one card"),
    "owned": N_("what is owned"),
    "restore": N_("an older version"),
}
_EXPORTED = {
    "xlsx": N_("Its first sheet says how to fill it in. Send it back with `/pack import`."),
    "csv": N_("This holds the characters or the cards alone. Send it back with `/pack import`."),
    "yaml": N_("This holds everything, scenarios and maps too. Send it back with `/pack import`."),
}


@group.command(
    name=word("pack", "export"),
    description=about("Get this server's cards as a file to fill in or share"),
)
@app_commands.rename(game=_GAME, form=word("option", "format"))
@app_commands.describe(game=_WHICH, form=about("A workbook, if left out"))
@app_commands.choices(game=_GAMES, form=_FORMATS)
async def export(interaction: Interaction, game: str = AD1666, form: str = "xlsx") -> None:
    async with visiting(interaction) as visit:
        await visit.services.packs.require_organiser(visit.caller)
        version, tr = await visit.services.packs.current(visit.caller, game), visit.tr
        body = version.content.canonical()
        data = await run_within_limits(visit, FILES, jobs.export, game, body, form, tr.language)
        await visit.reply(
            Message([tr(_EXPORTED[form]), Attachment(f"{game}-{version.number}.{form}", data)])
        )


async def _try_out(visit: Visit, checked: jobs.Checked) -> None:
    """Each scenario is a job of its own, so that other servers get their turns in between."""
    faults: list[Fault] = []
    for key in checked.untried:
        faults += await run_within_limits(
            visit, SLOW, jobs.try_out, checked.content, key, visit.tr.language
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
async def take_in(interaction: Interaction, file: discord.Attachment) -> None:
    async with visiting(interaction) as visit:
        service, caller = visit.services.packs, visit.caller
        await service.require_organiser(caller)
        versions = {game: await service.current(caller, game) for game in MODELS}
        bodies = {game: version.content.canonical() for game, version in versions.items()}
        checked = await read_upload(
            visit, file, reading.MOST_BYTES, jobs.check, file.filename, bodies, visit.tr.language
        )
        await _try_out(visit, checked)
        new = MODELS[checked.game].model_validate_json(checked.content)
        await previews.show(
            visit,
            await service.propose(caller, versions[checked.game], new, "import"),
            checked.notes,
        )


@group.command(name=word("pack", "edit"), description=about("Fix or confirm one card's values"))
@app_commands.rename(name=word("option", "name"))
@app_commands.describe(name=about("The card's name, in any language"))
@app_commands.autocomplete(name=suggest_cards)
async def edit(interaction: Interaction, name: app_commands.Range[str, 1, 100]) -> None:
    async with visiting(interaction) as visit:
        await visit.services.packs.require_organiser(visit.caller)
        await editing.show_card(visit, *await card_meant(visit, name))


@group.command(
    name=word("pack", "owned"),
    description=about("Tick the characters and expansions that this server owns"),
)
async def owned(interaction: Interaction) -> None:
    async with visiting(interaction) as visit:
        await editing.show_owned(visit)


async def _show_history(visit: Visit, game: str) -> None:
    tr, history = (
        visit.tr,
        await visit.services.packs.history(visit.caller, game, limits.MENU_CHOICES),
    )
    choices = [
        Choice(
            str(pack.version),
            tr("Version {number}", number=pack.version),
            dotted(
                tr(_CAUSES[pack.cause]),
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
    await visit.reply(
        Message(
            [
                lines(
                    f"### {packs.GAMES[game]}",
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
@app_commands.choices(game=_GAMES)
async def history(interaction: Interaction, game: str | None = None) -> None:
    async with visiting(interaction) as visit:
        await _show_history(visit, game or await visit.services.packs.last_changed(visit.caller))


@group.command(
    name=word("pack", "restore"),
    description=about("Go back to an earlier version. It shows the changes first"),
)
@app_commands.rename(game=_GAME, version=word("option", "version"))
@app_commands.describe(game=_LAST, version=about("Its number; 0 is as Tablewarden ships it"))
@app_commands.choices(game=_GAMES)
async def restore(
    interaction: Interaction,
    game: str | None = None,
    version: app_commands.Range[int, 0, 10**6] | None = None,
) -> None:
    async with visiting(interaction) as visit:
        game = game or await visit.services.packs.last_changed(visit.caller)
        await (
            _show_history(visit, game)
            if version is None
            else propose_restoring(visit, game, version)
        )


@Control.PACK_RESTORE.handler
async def propose_restoring(visit: Visit, game: str, version: int) -> None:
    await previews.show(
        visit, await visit.services.packs.propose_restoring(visit.caller, game, max(version, 0))
    )


@group.command(
    name=word("pack", "move"),
    description=about("Move a running game or Act to the corrected cards, on the record"),
)
async def move(interaction: Interaction) -> None:
    async with visiting(interaction) as visit:
        await offer_moves(visit)


@Control.PACK_MOVE.handler
async def offer_moves(visit: Visit, deed: str = "", key: int = 0) -> None:
    tr, service, notice = visit.tr, visit.services.restocking, None
    if deed.startswith("ask-"):
        yes = Button(
            tr("Move it"), Control.PACK_MOVE.id(deed.removeprefix("ask-"), key), ButtonStyle.primary
        )
        told = tr("Its players are told, under your name, and no undo goes back past this.")
        await visit.reply(Message([told, row(yes, Button(tr("Back"), Control.PACK_MOVE.id()))]))
        return
    if deed:
        await (service.move_game if deed == "game" else service.move_campaign)(visit.caller, key)
        notice = tr("✅ It now uses the corrected cards.")
    games, campaigns = await service.behind(visit.caller)
    choices = [Choice(str(each.id), one_line(each.terms.name)) for each in campaigns]
    blocks: list[Block] = [
        game_menu(visit, games, Control.PACK_MOVE.id("ask-game")),
        Menu(
            tr("Choose a campaign's open Acts"),
            Control.PACK_MOVE.id("ask-campaign"),
            choices[: limits.MENU_CHOICES],
        ),
    ]
    told = (
        tr("These began with other cards.")
        if games or campaigns
        else tr("Everything that is running uses the current cards.")
    )
    await visit.reply(Message([lines(notice, told), *blocks]))


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(group)
