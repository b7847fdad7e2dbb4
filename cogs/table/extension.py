"""Connects the outbox to Discord, and taps to the handlers that these imports register."""

from functools import partial

from bot.client import Tablewarden
from bot.outbox import Delivery
from bot.services.interruptions import REQUEST_POST
from bot.services.recording import TABLE_POST
from cogs.table import lobby_controls, panel_controls, request_controls  # noqa: F401
from cogs.ui import controls, courier
from cogs.ui.message import Message
from cogs.ui.showing import Showing
from cogs.ui.table import table_message


async def _table_post(bot: Tablewarden, delivery: Delivery) -> Message:
    return table_message(Showing(delivery.table), delivery.news, delivery.post.ping)


async def setup(bot: Tablewarden) -> None:
    courier.LAYOUTS[TABLE_POST] = _table_post
    courier.LAYOUTS[REQUEST_POST] = request_controls.request_post
    bot.services.outbox.courier = partial(courier.deliver, bot)
    bot.add_listener(controls.route, "on_interaction")
