"""Posting a request for the others' consent, and taps on it or on a claimed result."""

from typing import assert_never

from bot.client import Tablewarden
from bot.jobs.game_post_sender import Delivery
from bot.store.game_record import RequestKind
from cogs.ui.claims import claim_blocks
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.display import GameDisplay
from cogs.ui.game_posts import rewrite_post
from cogs.ui.lobby_posts import redraw_lobby
from cogs.ui.message import Message, row
from cogs.ui.request import request_blocks, request_text
from content.translations import Translator


def _question(tr: Translator, kind: RequestKind) -> str:
    match kind:
        case RequestKind.UNDO:
            return tr("Do you agree to an undo?")
        case RequestKind.ABORT:
            return tr("Do you agree to abort the game?")
        case RequestKind.PACE:
            return tr("Do you agree to another deadline?")
        case RequestKind.PAUSE:
            return tr("Do you agree to a pause?")
        case _:
            assert_never(kind)


async def request_post(bot: Tablewarden, delivery: Delivery) -> Message | None:
    """The post that asks the others to agree, if one is due. An outdated one loses its buttons."""
    display, game = GameDisplay(delivery.loaded), delivery.loaded.game
    request, posted = game.request, game.request_post
    if posted and (request is None or request.number != posted.asks):
        closed = display.tr("This request is no longer open.")
        await rewrite_post(bot, display, posted, display.message(display.heading, closed))
        game.request_post = None
    if request is None or game.request_post:
        return None
    wanted = _question(display.tr, request.kind)
    ping = display.ping_seats(request.waiting_for, wanted)
    return display.message(display.heading, *request_blocks(display), ping=ping)


async def _answer(ctx: InteractionContext, game: int, number: int, *, agrees: bool) -> None:
    """Record one player's answer to a request, and redraw its message."""
    loaded, request = await ctx.services.interruptions.reply(
        ctx.caller, game, number, agrees=agrees, on_post=not ctx.is_on_private_message
    )
    display = GameDisplay(loaded, ctx.tr if ctx.is_on_private_message else None)
    if loaded.game.request is not None:
        await ctx.update(display.message(display.heading, *request_blocks(display)))
        return
    player = display.players.bold(ctx.caller.seat_in(loaded.game))
    refused = display.tr("{player} says no, so the game goes on as it was.", player=player)
    verdict = display.tr("Everyone agreed.") if agrees else refused
    asked = request_text(display, request)
    await ctx.update(display.message(display.heading, asked, verdict, row(display.next_step())))
    if request.pace:
        await redraw_lobby(ctx.interaction.client, loaded)


@Control.AGREE.handler
async def agree(ctx: InteractionContext, game: int, number: int) -> None:
    await _answer(ctx, game, number, agrees=True)


@Control.DECLINE.handler
async def decline(ctx: InteractionContext, game: int, number: int) -> None:
    await _answer(ctx, game, number, agrees=False)


@Control.RESULT.handler
async def judge_result(ctx: InteractionContext, game: int, number: int, agrees: int) -> None:
    """Agree to a claimed result, or dispute it."""
    loaded = await ctx.services.claim_answers.answer(ctx.caller, game, number, agrees=bool(agrees))
    display = GameDisplay(loaded, ctx.tr)
    blocks = claim_blocks(display) or [ctx.tr("The result counts.")]
    await ctx.reply(display.message(display.heading, *blocks, row(display.next_step())))
