"""The posts that come due with time: a reminder, and a lobby's warning and closing."""

import discord

from bot.client import Tablewarden
from bot.jobs.game_post_sender import Delivery
from bot.store.game_record import Status
from cogs.ui.controls import Control, GameAction
from cogs.ui.display import GameDisplay
from cogs.ui.lobby_posts import redraw_lobby
from cogs.ui.message import Button, Message, row
from cogs.ui.pacing import clock_text
from cogs.ui.posting import post_by_dm
from content.translations import translator
from render.markup import lines, small
from render.pace import relative
from rules.core.pace import MOST_REMINDERS


def _footnote(display: GameDisplay, seats: list[int]) -> str:
    clocks = (display.game.seats[seat].clock for seat in seats)
    if all(clock.reminders >= MOST_REMINDERS and not clock.warn_at for clock in clocks):
        return small(display.tr("This is the last reminder. `/game seat` passes a seat on."))
    return small(display.tr("`/reminders` and `/away` set when I remind you."))


def _reminder_ping(display: GameDisplay, seats: list[int]) -> dict[int, str]:
    if any(display.game.seats[seat].clock.deadline_at for seat in seats):
        return display.ping_seats(
            seats, display.tr("It is still your move, and the clock is running.")
        )
    return display.ping_seats(seats, display.tr("It is still your move."))


async def _remind_by_dm(bot: Tablewarden, delivery: Delivery, seat: int) -> bool:
    """Send a reminder by DM to somebody who wants that, and say whether it was sent.

    Any failure leaves the reminder to the table.
    """
    game, people = delivery.loaded.game, bot.services.people
    user_id = game.seats[seat].holder.user_id or 0
    preferences = await people.preferences(game.guild_id, user_id)
    if not preferences.wants_dms or preferences.dms_are_closed:
        return False
    display = GameDisplay(delivery.loaded, translator(preferences.language))
    link = f"https://discord.com/channels/{game.guild_id}/{game.table_channel_id}"
    text = lines(display.tr("This game is waiting for you: {link}", link=link), clock_text(display))
    ping = _reminder_ping(display, [seat])
    message = display.message(display.heading, text, _footnote(display, [seat]), ping=ping)
    nonce = f"dm{seat}-{delivery.post.ids[0]}"
    return await post_by_dm(bot, game.guild_id, user_id, display.tr, message, nonce)


async def reminder_post(bot: Tablewarden, delivery: Delivery) -> Message | None:
    """The reminder at the table, or None if nobody is left to be reminded there."""
    display, game = GameDisplay(delivery.loaded), delivery.loaded.game
    due = [
        s
        for s, each in game.running_clocks.items()
        if s in delivery.post.ping and each.has_been_reminded
    ]
    seats = [s for s in due if game.clocks_run and not await _remind_by_dm(bot, delivery, s)]
    if not seats:
        return None
    text = display.tr("This game is waiting for {players}.", players=display.mentions(seats))
    return display.message(
        lines(display.heading, text, clock_text(display), _footnote(display, seats)),
        row(display.next_step()),
        ping=_reminder_ping(display, seats),
    )


async def expiry_warning_post(bot: Tablewarden, delivery: Delivery) -> Message | None:
    """Tell the host that their lobby will soon close, or None if it has been changed since."""
    display, game = GameDisplay(delivery.loaded), delivery.loaded.game
    if game.status is not Status.LOBBY or not game.lobby_until or not game.is_expiry_told:
        return None
    tr, when = display.tr, relative(game.lobby_until)
    text = tr("{player}, your lobby closes {when}.", player=display.mentions([0]), when=when)
    keep = Button(tr("Keep it open"), Control.RENEW.id(game.id), discord.ButtonStyle.primary)
    abort = Control.GAME.id(GameAction.ABORT, game.id)
    return display.message(
        lines(display.heading, text),
        row(keep, Button(tr("Cancel the game"), abort, discord.ButtonStyle.danger)),
        ping=display.ping_seats([0], tr("Your lobby will close soon.")),
    )


async def expiry_post(bot: Tablewarden, delivery: Delivery) -> None:
    """Redraw a lobby that has expired. Nothing new is posted."""
    await redraw_lobby(bot, delivery.loaded)
