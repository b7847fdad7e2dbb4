"""Connects the outbox to Discord, and taps to the handlers that these imports register."""

from functools import partial

from bot.client import Tablewarden
from bot.games.battle_reports import BATTLE_REPORT, BattleReportSender
from bot.jobs.game_post_sender import GamePostSender
from bot.store.posts import GAME, GamePost
from cogs.table import (  # noqa: F401
    history,
    lobby_controls,
    pages,
    panel_controls,
    request_controls,
    timed_posts,
)
from cogs.table.battle_report import post_report
from cogs.table.table_posts import table_post
from cogs.ui import controls, game_posts
from cogs.ui.admission import admit, explain_failed_command
from cogs.ui.forms import taps  # noqa: F401


async def setup(bot: Tablewarden) -> None:
    game_posts.LAYOUTS[GamePost.TABLE] = table_post
    game_posts.LAYOUTS[GamePost.REQUEST] = request_controls.request_post
    game_posts.LAYOUTS[GamePost.REMINDER] = timed_posts.reminder_post
    game_posts.LAYOUTS[GamePost.EXPIRY_WARNING] = timed_posts.expiry_warning_post
    game_posts.LAYOUTS[GamePost.EXPIRY] = timed_posts.expiry_post
    bot.services.outbox.register(GAME, GamePostSender(partial(game_posts.deliver, bot)))
    bot.services.outbox.register(BATTLE_REPORT, BattleReportSender(partial(post_report, bot)))
    bot.tree.interaction_check = admit  # type: ignore[method-assign]
    bot.tree.error(explain_failed_command)
    bot.add_listener(controls.route, "on_interaction")
