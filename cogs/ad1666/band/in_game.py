"""From a draft to its scenario's band builder, and bringing a saved band into it."""

from functools import partial

from bot.ad1666.next_steps import has_pools
from bot.ad1666.saved_bands import Bands
from bot.ad1666.sequels import Sequels
from bot.store.game_record import GameRecord, Status
from cogs.ad1666.controls import Ad1666Control
from cogs.table.panel_controls import my_move, redraw_after
from cogs.ui.context import InteractionContext
from cogs.ui.which_game import act_on_one
from rules.ad1666.bands import text_form
from rules.ad1666.games.draft import Draft
from rules.ad1666.games.kinds import REFEREED
from rules.ad1666.games.scenario import ScenarioGame
from rules.ad1666.reasons.bands import BandNoDraft
from rules.core.prompts import Action
from rules.core.refusal import Refusal


async def _is_building(ctx: InteractionContext, game: GameRecord) -> bool:
    """Whether the game is a scenario whose players are still building their bands."""
    if game.kind not in REFEREED or game.status is not Status.PLAYING:
        return False
    view = (await ctx.services.game_reader.load(ctx.caller, game.id)).view(None)
    return view.play is None and bool(view.has_bands)


async def build_for_a_game(ctx: InteractionContext, band: int = 0) -> None:
    """Find the game that wants the caller's band, and put the saved `band` into it if given."""
    caller = ctx.caller
    mine = [g for g in await ctx.services.game_reader.near(caller) if g.seats_of(caller.user_id)]
    in_thread = [game for game in mine if game.thread_id == caller.channel_id]
    followed = {game.follows for game in mine}
    games = [
        game
        for game in in_thread or mine
        if (has_pools(game) and game.id not in followed) or await _is_building(ctx, game)
    ]
    if not games:
        raise Refusal(BandNoDraft())
    control = Ad1666Control.BAND_USE.id(band) if band else Ad1666Control.BAND.id()
    await act_on_one(ctx, games, control, partial(use, ctx, band) if band else partial(build, ctx))


async def _scenario_of(ctx: InteractionContext, game: int) -> int:
    """The game in which to build: this one, or a draft's scenario, which is begun if need be."""
    loaded = await ctx.services.game_reader.load(ctx.caller, game)
    if loaded.game.kind != Draft.kind:
        return game
    return await ctx.services.of(Sequels).go_on_from(ctx.caller, game, ScenarioGame.kind)


@Ad1666Control.BAND.handler
async def build(ctx: InteractionContext, game: int) -> None:
    """Open the band builder of a game."""
    await my_move(ctx, await _scenario_of(ctx, game))


@Ad1666Control.BAND_USE.handler
async def use(ctx: InteractionContext, band: int, game: int) -> None:
    """Put a saved band into a game."""
    game = await _scenario_of(ctx, game)
    roster = (await ctx.services.of(Bands).get(ctx.caller, band)).design.roster
    paste = Action("paste", {"text": text_form.as_ids(roster)})
    await redraw_after(ctx, game, ctx.services.moves.act(ctx.caller, game, paste))
