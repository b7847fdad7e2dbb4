"""/game undo, concede, abort and rematch. What ends a game, or bothers the others, asks first."""

from dataclasses import astuple

from discord import ButtonStyle

from bot.services.ledger import CAMPAIGN
from bot.services.moves import Ticket
from bot.store.records import Status
from cogs.table.panel_controls import redraw_after
from cogs.ui.controls import Control
from cogs.ui.hosting import bring_lobby_back, post_lobby, redraw_lobby
from cogs.ui.message import Button, Message, row
from cogs.ui.permissions import require_posting_rights
from cogs.ui.request import undo_details
from cogs.ui.showing import Showing
from cogs.ui.visit import Visit
from render.text.markup import lines
from rules.ad1666.archenemy.game import ArchenemyGame
from rules.core.refusal import Refusal


async def _confirm(visit: Visit, shown: Showing, question: str, yes: Button) -> None:
    no = Button(visit.tr("No, leave it"), Control.KEEP.id())
    await visit.reply(shown.message(shown.heading, question, row(yes, no)))


@Control.KEEP.handler
async def keep(visit: Visit) -> None:
    await visit.reply(Message([visit.tr("Nothing has changed.")]))


async def undo(visit: Visit, game: int) -> None:
    table, tr = await visit.services.archive.table(visit.caller, game), visit.tr
    seat = visit.caller.seat_in(table.game)
    table.require_playing()
    plan, ticket = table.undo_plan(seat), Ticket.issued(table.game, seat)
    if not table.must_ask(plan, seat):
        await redraw_after(
            visit, game, visit.services.interruptions.undo(visit.caller, ticket, ask=False)
        )
        return
    shown = Showing(table, tr)
    past_a_barrier = tr(
        "This goes back over a draw, a revealed secret or another player's move, so everyone "
        "else must agree. It would take back:"
    )
    timed = tr("This restarts your clock, so everyone else must agree. It would take back:")
    question = lines(
        past_a_barrier if plan.needs_consent else timed,
        undo_details(shown, plan.first, draws_afresh=plan.draws_afresh),
    )
    ask = Button(tr("Ask them"), Control.ASK_UNDO.id(*astuple(ticket)), ButtonStyle.primary)
    await _confirm(visit, shown, question, ask)


def _asked(visit: Visit, shown: Showing) -> Message:
    text = visit.tr("I have asked the table. A new move withdraws the request.")
    return shown.message(shown.heading, text)


@Control.ASK_UNDO.handler
async def ask_undo(visit: Visit, game: int, seat: int, prompt: int) -> None:
    table = await visit.services.interruptions.undo(
        visit.caller, Ticket(game, seat, prompt), ask=True
    )
    await visit.reply(_asked(visit, Showing(table, visit.tr)))


async def confirm_conceding(visit: Visit, game: int) -> None:
    table, tr = await visit.services.archive.table(visit.caller, game), visit.tr
    visit.caller.seat_still_in(table.game)
    table.require_playing()
    yes = Button(tr("Concede"), Control.CONCEDE.id(game), ButtonStyle.danger)
    question = tr("Concede this game? It cannot be undone.")
    if table.game.kind == ArchenemyGame.kind and table.is_readable and table.view(None).now is None:
        question += " " + tr("The bands are not locked yet, so your whole side would lose.")
    if CAMPAIGN in table.game.options:
        question += " " + tr("Conceding a campaign's draft, or a game of the story, loses the Act.")
    await _confirm(visit, Showing(table, tr), question, yes)


@Control.CONCEDE.handler
async def concede(visit: Visit, game: int) -> None:
    shown = Showing(await visit.services.interruptions.concede(visit.caller, game), visit.tr)
    out = visit.tr("You are out of this game, and can watch it to the end.")
    await visit.reply(shown.message(shown.heading, shown.outcome() if shown.game.result else out))


async def confirm_aborting(visit: Visit, game: int) -> None:
    table, tr = await visit.services.archive.table(visit.caller, game), visit.tr
    if await visit.services.interruptions.aborts_alone(visit.caller, table):
        question = tr("Abort this game? It ends with no winner, and that cannot be undone.")
    else:
        question = tr("Abort this game, with no winner? The other players will be asked to agree.")
    yes = Button(tr("Abort"), Control.ABORT.id(game), ButtonStyle.danger)
    await _confirm(visit, Showing(table, tr), question, yes)


@Control.ABORT.handler
async def abort(visit: Visit, game: int) -> None:
    shown = Showing(await visit.services.interruptions.abort(visit.caller, game), visit.tr)
    if shown.game.status is Status.ABORTED:
        await visit.reply(shown.message(shown.heading, shown.outcome()))
        if not shown.table.has_begun:
            await redraw_lobby(visit.interaction.client, shown.table)
    else:
        await visit.reply(_asked(visit, shown))


async def rematch(visit: Visit, game: int) -> None:
    """A second tap brings back the lobby that the first one opened."""
    await require_posting_rights(visit)
    table, invited = await visit.services.lobbies.rematch(visit.caller, game)
    if table.has_begun:
        raise Refusal.because("rematch.begun", game=table.game.id)
    is_new = table.game.lobby_message_id is None
    await (post_lobby(visit, table, invited) if is_new else bring_lobby_back(visit, table))
