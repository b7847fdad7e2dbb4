"""From a draft to its scenario's band builder, and bringing a saved band into it."""

from functools import partial

from discord import ButtonStyle

from bot.services.ledger import CAMPAIGN
from bot.store.records import GameRecord, Status
from cogs.table.panel_controls import my_move, redraw_after
from cogs.ui.choosing import act_on_one
from cogs.ui.controls import Control
from cogs.ui.message import Button
from cogs.ui.visit import Visit
from content.translations import Translator
from rules.ad1666.bands import text_form
from rules.ad1666.draft.game import DRAFTED, Draft
from rules.ad1666.scenario.game import ScenarioGame
from rules.core.prompts import Action
from rules.core.refusal import Refusal
from rules.kinds import REFEREED


def _has_pools(game: GameRecord) -> bool:
    is_finished = game.result is not None and game.result.ending == DRAFTED
    return game.kind == Draft.kind and is_finished and CAMPAIGN not in game.options


def build_button(game: GameRecord, tr: Translator) -> Button | None:
    if not _has_pools(game):
        return None
    return Button(tr("Build my band"), Control.BAND.id(game.id), ButtonStyle.primary)


async def _is_building(visit: Visit, game: GameRecord) -> bool:
    if game.kind not in REFEREED or game.status is not Status.PLAYING:
        return False
    view = (await visit.services.archive.table(visit.caller, game.id)).view(None)
    return view.now is None and bool(view.has_bands)


async def build_for_a_game(visit: Visit, band: int = 0) -> None:
    """Find the game that wants the caller's band, and put the saved `band` into it if given."""
    caller = visit.caller
    mine = [g for g in await visit.services.archive.near(caller) if g.seats_of(caller.user_id)]
    in_thread = [game for game in mine if game.thread_id == caller.channel_id]
    followed = {game.follows for game in mine}
    games = [
        game
        for game in in_thread or mine
        if (_has_pools(game) and game.id not in followed) or await _is_building(visit, game)
    ]
    if not games:
        raise Refusal.because("band.no_draft")
    control = Control.BAND_USE.id(band) if band else Control.BAND.id()
    await act_on_one(
        visit, games, control, partial(use, visit, band) if band else partial(build, visit)
    )


async def _scenario_of(visit: Visit, game: int) -> int:
    table = await visit.services.archive.table(visit.caller, game)
    if table.game.kind != Draft.kind:
        return game
    return await visit.services.lobbies.go_on_from(visit.caller, game, ScenarioGame.kind)


@Control.BAND.handler
async def build(visit: Visit, game: int) -> None:
    await my_move(visit, await _scenario_of(visit, game))


@Control.BAND_USE.handler
async def use(visit: Visit, band: int, game: int) -> None:
    game = await _scenario_of(visit, game)
    roster = (await visit.services.bands.get(visit.caller, band)).design.roster
    paste = Action("paste", {"text": text_form.as_ids(roster)})
    await redraw_after(visit, game, visit.services.moves.act(visit.caller, game, paste))
