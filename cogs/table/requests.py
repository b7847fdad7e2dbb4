"""Asking the table to agree to an undo or an abort."""

from discord import ButtonStyle

from bot.client import Tablewarden
from bot.outbox import Delivery
from bot.services.interruptions import REQUEST_POST
from bot.store.records import Request
from cogs.ui import courier
from cogs.ui.controls import Control
from cogs.ui.message import Button, Message, row
from cogs.ui.showing import Showing
from cogs.ui.visit import Visit
from render.text.markup import lines


def _wording(shown: Showing, request: Request) -> str:
    tr, player = shown.tr, shown.players.bold(request.seat)
    if request.kind == "abort":
        asked = tr("{player} asks to abort the game. It would end with no winner.", player=player)
    else:
        asked = tr.plural(
            "{player} asks to take back the last move.",
            "{player} asks to take back the last {n} moves.",
            request.moves,
            player=player,
        )
    afresh = tr("Cards drawn in that time will be drawn afresh.") if request.draws_afresh else None
    return lines(shown.heading, asked, afresh)


def _open_request(shown: Showing, request: Request) -> Message:
    tr, about = shown.tr, (shown.game.id, request.number)
    style = ButtonStyle.danger if request.kind == "abort" else ButtonStyle.success
    return shown.message(
        _wording(shown, request),
        tr("**Do you agree?** {players}", players=shown.mentions(request.waiting_for)),
        row(
            Button(tr("Agree"), Control.AGREE.id(*about), style),
            Button(tr("No, play on"), Control.DECLINE.id(*about)),
        ),
        ping=request.waiting_for,
    )


async def _request_post(bot: Tablewarden, delivery: Delivery) -> Message | None:
    request = delivery.table.game.request
    return _open_request(Showing(delivery.table), request) if request else None


courier.LAYOUTS[REQUEST_POST] = _request_post


@Control.AGREE.handler
async def agree(visit: Visit, game: int, number: int) -> None:
    table, request = await visit.services.interruptions.reply(
        visit.caller, game, number, agrees=True
    )
    shown = Showing(table)
    if request.waiting_for:
        await visit.update(_open_request(shown, request))
    else:
        await visit.update(shown.message(_wording(shown, request), shown.tr("Everyone agreed.")))


@Control.DECLINE.handler
async def decline(visit: Visit, game: int, number: int) -> None:
    table, request = await visit.services.interruptions.reply(
        visit.caller, game, number, agrees=False
    )
    shown = Showing(table)
    player = shown.players.bold(visit.caller.seat_in(table.game))
    verdict = shown.tr("{player} says no, so the game goes on as it was.", player=player)
    await visit.update(shown.message(_wording(shown, request), verdict, row(shown.next_step())))
