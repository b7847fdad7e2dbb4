"""Sending a band, a scenario, a game or a campaign's roster as PDFs.

Each handler's `language` is empty where it is offered on another screen, which it leaves as it is.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.ad1666.campaigns import Campaigns
from bot.ad1666.maps import Maps
from bot.ad1666.printing import make_pdfs
from bot.ad1666.saved_bands import Bands
from cogs.ad1666.band.workshop import band_title, workshop_of
from cogs.ad1666.campaign.pages import names_for
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.style import ACCENT
from cogs.ui.context import InteractionContext
from cogs.ui.controls import member_named
from cogs.ui.display import players_of
from cogs.ui.message import Attachment, Button, Menu, Message, row
from cogs.ui.uploads import make_file
from content.ad1666.schema import Ad1666Content
from content.folding import fold
from content.languages import Language
from content.translations import Translator, translator
from render.ad1666.board.set_up_map import map_to_set_up
from render.ad1666.printing import printouts
from render.ad1666.printing.printouts import BandPrintout, Printout, ScenarioPrintout
from render.markup import lines, one_line, small
from render.presenter import Choice
from rules.ad1666.games.kinds import REFEREED
from rules.ad1666.reasons.bands import BandEmpty
from rules.core import names
from rules.core.asking import require
from rules.core.reasons import ControlUnknown

_LONGEST_FILE_NAME = 40


def _translator(ctx: InteractionContext, language: str) -> Translator:
    return translator(member_named(Language, language)) if language else ctx.tr


def _file_names(tr: Translator, sheets: Sequence[Printout]) -> list[str]:
    """Each title in plain letters, which Discord leaves alone. Several files are numbered."""
    found = []
    for number, each in enumerate(sheets, 1):
        title = each.title if isinstance(each, BandPrintout) else each.title(tr)
        words = "-".join(re.findall("[a-z0-9]+", fold(title)))[:_LONGEST_FILE_NAME] or "tablewarden"
        found.append(f"{number}-{words}.pdf" if sheets[1:] else f"{words}.pdf")
    return found


async def _with_photo(ctx: InteractionContext, sheet: ScenarioPrintout) -> ScenarioPrintout:
    if sheet.game_map is None:
        return sheet
    return replace(sheet, photo=await ctx.services.of(Maps).photo(ctx.caller, sheet.game_map.id))


async def _send(
    ctx: InteractionContext,
    language: str,
    sheets: Sequence[Printout],
    again: Callable[[str], str],
    *,
    note: str | None = None,
    menu: Menu | None = None,
) -> None:
    """Reply with the PDFs, and with buttons for them `again` in the other languages."""
    tr = _translator(ctx, language)
    pdfs = await make_file(ctx, make_pdfs, tr, sheets)
    files = map(Attachment, _file_names(tr, sheets), pdfs)
    others = row(*(Button(each.own_name, again(each)) for each in Language if each != tr.language))
    text = lines(
        f"### {ctx.tr('Print for the table')}",
        note,
        small(ctx.tr("For A4 paper. The buttons give it in another language.")),
    )
    await (ctx.reply if language else ctx.whisper)(Message([text, *files, others, menu], ACCENT))


@Ad1666Control.PRINT_BAND.handler
async def print_band(ctx: InteractionContext, band: int, language: str = "") -> None:
    design = (await ctx.services.of(Bands).get(ctx.caller, band)).design
    tr, workshop = _translator(ctx, language), await workshop_of(ctx)
    sheet = printouts.of_band(tr, workshop.band(design), band_title(tr, workshop, design))
    require(sheet.figures, BandEmpty())
    await _send(ctx, language, [sheet], partial(Ad1666Control.PRINT_BAND.id, band))


@Ad1666Control.PRINT_SCENARIO.handler
async def print_scenario(
    ctx: InteractionContext, typed: str, language: str = "", map_id: str = ""
) -> None:
    content, control = await ctx.content(Ad1666Content), Ad1666Control.PRINT_SCENARIO
    scenario = content.every_scenario.get(typed) or names.find(typed, content.standalone_scenarios)
    game_map = map_to_set_up(content, scenario, map_id)
    shown = game_map.id if game_map else ""
    maps = [
        Choice(each.id, one_line(ctx.tr.name(each.name)) or "?")
        for each in reversed(content.maps_for(scenario.id))
        if each.id != shown
    ]
    in_this_language = control.id(scenario.id, _translator(ctx, language).language)
    await _send(
        ctx,
        language,
        [await _with_photo(ctx, ScenarioPrintout(content, scenario, game_map))],
        lambda other: control.id(scenario.id, other, shown),
        menu=Menu(ctx.tr("Print it with another map"), in_this_language, maps),
    )


@Ad1666Control.PRINT_GAME.handler
async def print_game(ctx: InteractionContext, game: int, language: str = "") -> None:
    """Print a game's scenario, and each band that the caller may see."""
    loaded, tr = await ctx.services.game_reader.load(ctx.caller, game), _translator(ctx, language)
    require(loaded.game.kind in REFEREED, ControlUnknown())
    loaded.require_begun()
    content, players = loaded.rules.content, players_of(loaded.game, tr)
    bands: dict[int, BandPrintout] = {}
    for seat in (None, *loaded.game.seats_of(ctx.caller.user_id)):
        bands |= printouts.bands_in_view(tr, content, players, loaded.view(seat))
    public = loaded.view(None)
    sheets: list[Printout] = [await _with_photo(ctx, printouts.scenario_in_view(content, public))]
    sheets += [bands[seat] for seat in sorted(bands)]
    note = None if public.play else ctx.tr("Bands that are secret or not yet built are left out.")
    await _send(ctx, language, sheets, partial(Ad1666Control.PRINT_GAME.id, game), note=note)


@Ad1666Control.PRINT_ROSTER.handler
async def print_roster(
    ctx: InteractionContext, campaign: int, player: int, language: str = ""
) -> None:
    ledger = await ctx.services.of(Campaigns).ledger(ctx.caller, campaign)
    require(player in ledger.campaign.players, ControlUnknown())
    naming = names_for(ledger, _translator(ctx, language))
    sheet = printouts.of_campaign_player(naming, ledger.campaign.players[player])
    await _send(ctx, language, [sheet], partial(Ad1666Control.PRINT_ROSTER.id, campaign, player))
