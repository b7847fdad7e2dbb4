"""From a draft to its scenario's band builder, and bringing a saved band into it."""

from functools import partial

from discord import ButtonStyle

from bot.ad1666.ledger import CAMPAIGN
from bot.store.game_record import GameRecord, Status
from cogs.table.panel_controls import my_move, redraw_after
from cogs.ui.choosing import act_on_one
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.message import Button
from content.translations import Translator
from rules.ad1666.bands import text_form
from rules.ad1666.draft.game import DRAFTED, Draft
from rules.ad1666.reasons.bands import BandNoDraft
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


async def _is_building(ctx: InteractionContext, game: GameRecord) -> bool:
    if game.kind not in REFEREED or game.status is not Status.PLAYING:
        return False
    view = (await ctx.services.game_reader.load(ctx.caller, game.id)).view(None)
    return view.now is None and bool(view.has_bands)


async def build_for_a_game(ctx: InteractionContext, band: int = 0) -> None:
    """Find the game that wants the caller's band, and put the saved `band` into it if given."""
    caller = ctx.caller
    mine = [g for g in await ctx.services.game_reader.near(caller) if g.seats_of(caller.user_id)]
    in_thread = [game for game in mine if game.thread_id == caller.channel_id]
    followed = {game.follows for game in mine}
    games = [
        game
        for game in in_thread or mine
        if (_has_pools(game) and game.id not in followed) or await _is_building(ctx, game)
    ]
    if not games:
        raise Refusal(BandNoDraft())
    control = Control.BAND_USE.id(band) if band else Control.BAND.id()
    await act_on_one(ctx, games, control, partial(use, ctx, band) if band else partial(build, ctx))


async def _scenario_of(ctx: InteractionContext, game: int) -> int:
    loaded = await ctx.services.game_reader.load(ctx.caller, game)
    if loaded.game.kind != Draft.kind:
        return game
    return await ctx.services.lobbies.go_on_from(ctx.caller, game, ScenarioGame.kind)


@Control.BAND.handler
async def build(ctx: InteractionContext, game: int) -> None:
    await my_move(ctx, await _scenario_of(ctx, game))


@Control.BAND_USE.handler
async def use(ctx: InteractionContext, band: int, game: int) -> None:
    game = await _scenario_of(ctx, game)
    roster = (await ctx.services.bands.get(ctx.caller, band)).design.roster
    paste = Action("paste", {"text": text_form.as_ids(roster)})
    await redraw_after(ctx, game, ctx.services.moves.act(ctx.caller, game, paste))
