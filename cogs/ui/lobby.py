"""The lobby's message, and opening one."""

from contextlib import suppress

from discord import ButtonStyle, HTTPException, Thread

from bot.services.lobbies import options_of, seats_wanted
from bot.services.table import Table
from bot.store.records import Status
from cogs.ui import sending
from cogs.ui.controls import Control
from cogs.ui.message import Button, Menu, Message, row
from cogs.ui.showing import Showing
from cogs.ui.visit import Visit
from content.translations import N_
from render.text import proof
from render.text.markup import bullets, dotted, lines, small
from rules.core.contract import Options
from rules.core.refusal import Refusal

_PERMISSION_NAMES = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "attach_files": N_("Attach Files"),
}


def require_posting_rights(visit: Visit) -> None:
    """Replies to commands need no permission but table posts do, so say so before a game starts."""
    granted = visit.interaction.app_permissions
    in_thread = isinstance(visit.interaction.channel, Thread)
    needed = ("view_channel", "send_messages" + "_in_threads" * in_thread, "attach_files")
    missing = [visit.tr(_PERMISSION_NAMES[name]) for name in needed if not getattr(granted, name)]
    if missing and not granted.administrator:
        raise Refusal.because("channel.permissions", names=missing)


async def open_lobby(visit: Visit, kind: str, chosen: Options) -> None:
    require_posting_rights(visit)
    await post_lobby(visit, await visit.services.lobbies.open(visit.caller, kind, chosen))


async def post_lobby(visit: Visit, table: Table) -> None:
    message_id = await visit.announce(lobby_message(Showing(table)))
    await visit.services.lobbies.note_message(visit.caller, table.game.id, message_id)


async def close_lobby(visit: Visit, table: Table) -> None:
    """Show a lobby as cancelled. If Discord refuses, the next tap on it does the same."""
    game = table.game
    if game.lobby_message_id is not None:
        channel = visit.interaction.client.get_partial_messageable(game.channel_id)
        with suppress(HTTPException):
            posted = channel.get_partial_message(game.lobby_message_id)
            await sending.rewrite(posted, lobby_message(Showing(table)))


def _roll(shown: Showing) -> str:
    claim = shown.tr("was in a fight")
    return bullets(
        dotted(shown.players.bold(number), claim if seat.claims_first else None)
        for number, seat in enumerate(shown.game.seats)
    )


def _option_menus(shown: Showing) -> list[Menu]:
    options = options_of(shown.table)
    menus = []
    for setting in shown.table.rules.settings(options):
        current = options[setting.name]
        values = dict.fromkeys((*setting.offered, current))
        choices = [shown.presenter.setting(setting.name, value) for value in values]
        control = Control.OPTION.id(shown.game.id, setting.name)
        menus.append(Menu(shown.tr("The host chooses"), control, choices, [current]))
    return menus


def lobby_message(shown: Showing) -> Message:
    tr, game, table = shown.tr, shown.game, shown.table
    if game.status is Status.ABORTED and not table.has_begun:
        return shown.message(shown.heading, tr("This game was cancelled before it began."))
    options = options_of(table)
    about = lines(shown.heading, shown.presenter.introduction(options))
    if game.status is not Status.LOBBY:
        settings = [shown.presenter.setting(*pair).label for pair in options.items()]
        begun = tr("**The game has begun.** {settings}", settings=dotted(*settings))
        return shown.message(
            about, lines(begun, _roll(shown)), proof.sealed(tr, game.seed), row(shown.next_step())
        )
    count = tr(
        "**Players: {joined} of {wanted}**", joined=len(game.seats), wanted=seats_wanted(table)
    )
    claim = Button(tr("I was in a fight most recently"), Control.CLAIM.id(game.id))
    can_claim = table.rules.first_turn_is_claimed
    hint = small(tr("Either button seats you. The second also claims the first turn."))
    return shown.message(
        about,
        lines(count, _roll(shown), hint if can_claim else None),
        *_option_menus(shown),
        row(
            Button(tr("Join"), Control.JOIN.id(game.id), ButtonStyle.success),
            claim if can_claim else None,
        ),
        row(
            Button(tr("Leave"), Control.LEAVE.id(game.id)),
            Button(tr("Cancel the game"), Control.GAME.id("abort", game.id), ButtonStyle.danger),
        ),
    )
