"""Posting a request for the others' consent, and taps on it or on a claimed result."""

from bot.client import Tablewarden
from bot.outbox import Delivery
from cogs.ui.claims import claim_blocks
from cogs.ui.controls import Control
from cogs.ui.hosting import redraw_lobby
from cogs.ui.message import Message, row
from cogs.ui.request import request_blocks, request_text
from cogs.ui.showing import Showing
from cogs.ui.visit import Visit


async def request_post(bot: Tablewarden, delivery: Delivery) -> Message | None:
    shown, request = Showing(delivery.table), delivery.table.game.request
    if request is None:
        return None
    wanted = {
        "undo": shown.tr("Do you agree to an undo?"),
        "abort": shown.tr("Do you agree to abort the game?"),
        "pace": shown.tr("Do you agree to another deadline?"),
        "pause": shown.tr("Do you agree to a pause?"),
    }[request.kind]
    ping = shown.ping_seats(request.waiting_for, wanted)
    return shown.message(shown.heading, *request_blocks(shown), ping=ping)


async def _answer(visit: Visit, game: int, number: int, *, agrees: bool) -> None:
    interruptions = visit.services.interruptions
    table, request = await interruptions.reply(visit.caller, game, number, agrees=agrees)
    shown = Showing(table, visit.tr if visit.is_on_private_message else None)
    if table.game.request is not None:
        await visit.update(shown.message(shown.heading, *request_blocks(shown)))
        return
    player = shown.players.bold(visit.caller.seat_in(table.game))
    refused = shown.tr("{player} says no, so the game goes on as it was.", player=player)
    verdict = shown.tr("Everyone agreed.") if agrees else refused
    asked = request_text(shown, request)
    await visit.update(shown.message(shown.heading, asked, verdict, row(shown.next_step())))
    if request.pace:
        await redraw_lobby(visit.interaction.client, table)


@Control.AGREE.handler
async def agree(visit: Visit, game: int, number: int) -> None:
    await _answer(visit, game, number, agrees=True)


@Control.DECLINE.handler
async def decline(visit: Visit, game: int, number: int) -> None:
    await _answer(visit, game, number, agrees=False)


@Control.RESULT.handler
async def judge_result(visit: Visit, game: int, number: int, agrees: int) -> None:
    table = await visit.services.verdicts.give(visit.caller, game, number, agrees=bool(agrees))
    shown = Showing(table, visit.tr)
    told = claim_blocks(shown) or [visit.tr("The result counts.")]
    await visit.reply(shown.message(shown.heading, *told, row(shown.next_step())))
