"""The post that shows the table after a move, with whom it pings and why."""

from dataclasses import replace

from bot import clock
from bot.client import Tablewarden
from bot.jobs.game_post_sender import Delivery
from cogs.ui.display import GameDisplay
from cogs.ui.message import Message, mention
from cogs.ui.seat_offers import users_offered_a_seat
from cogs.ui.table import table_message
from content.translations import N_
from render.markup import lines
from render.pace import dated
from rules.core.log import ABOUT_THE_RESULT, LogEntry
from rules.core.table_events import SeatOpened, SeatPassed, TableEvent, table_events_in

_FEWEST_REPORTS = 3


async def _absences(bot: Tablewarden, display: GameDisplay) -> str:
    """A line for each awaited player who has said that they are away."""
    absences, game = [], display.game
    for seat in game.awaited:
        user_id = game.seats[seat].holder.user_id or 0
        until = (await bot.services.people.preferences(game.guild_id, user_id)).away_until or 0
        if until > clock.now():
            player = display.players.bold(seat)
            absences.append(
                display.tr("🌙 {player} is away until {date}.", player=player, date=dated(until))
            )
    return lines(*absences)


def _replaced(display: GameDisplay, events: list[TableEvent]) -> list[int]:
    """The users whose seats have just gone to the computer."""
    keys = (e.before for e in events if isinstance(e, SeatPassed) and e.before and not e.member)
    return [user for key in keys if (user := display.loaded.members[key].user_id)]


def _news(delivery: Delivery) -> list[LogEntry]:
    """What the table tells. One that replaces the last repeats the reports just before."""
    loaded = delivery.loaded
    was_claimed = loaded.game.table_post and loaded.game.table_post.asks is not None
    if not (was_claimed or (loaded.is_readable and loaded.shares_moves)):
        return delivery.news
    public = [e for e in loaded.recent if not e.is_private and not e.undone and e.number]
    is_enough = sum(not entry.is_private for entry in delivery.news) >= _FEWEST_REPORTS
    return delivery.news if is_enough else public[-_FEWEST_REPORTS:]


async def table_post(bot: Tablewarden, delivery: Delivery) -> Message:
    """The table, which pings its players and anybody else whom its news concerns."""
    display = GameDisplay(delivery.loaded)
    events = [event for entry in delivery.news for event in table_events_in(entry.events)]
    is_offer_new = any(isinstance(event, SeatOpened) for event in events)
    replaced = [] if display.game.status.has_ended else _replaced(display, events)
    # A later word on the result is no second ending.
    is_ending = any(entry.action.verb not in ABOUT_THE_RESULT for entry in delivery.news)
    watchers = delivery.watchers if is_ending else []
    way_back = N_("🪑 {player}, `/game seat` gives you your seat back.")
    notes = lines(
        *(display.tr(way_back, player=mention(user)) for user in replaced),
        await _absences(bot, display),
        " ".join(map(mention, watchers)),
    )
    message = table_message(display, _news(delivery), delivery.post.ping, notes)
    tr, offered_to = display.tr, users_offered_a_seat(display) if is_offer_new else []
    others = (
        display.ping_users(offered_to, tr("A seat is offered to you."))
        | display.ping_users(replaced, tr("The computer has taken your seat."))
        | display.ping_users(watchers, tr("The game has ended."))
    )
    # The players come first, since one message can ping only so many.
    return replace(message, ping={**message.ping, **others})
