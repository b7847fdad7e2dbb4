"""What a table and a panel say when the game's posts cannot be delivered."""

from bot.store.game_record import ProblemCause
from cogs.ui.display import GameDisplay
from cogs.ui.permissions import PERMISSION_NAMES


def delivery_problem_text(display: GameDisplay) -> str:
    """Why the game's posts do not arrive and how to mend it, or nothing if they do."""
    tr, problem = display.tr, display.game.delivery_problem
    if problem is None:
        return ""
    channel = f"<#{display.game.table_channel_id}>"
    if problem.missing:
        names = ", ".join(tr(PERMISSION_NAMES[name]) for name in problem.missing)
        cause = tr("I lack these permissions in {channel}: {names}.", channel=channel, names=names)
    elif problem.cause is ProblemCause.CHANNEL_GONE:
        cause = tr("This game's channel is gone.")
    elif problem.cause is ProblemCause.NOT_IN_SERVER:
        cause = tr("I am no longer a member of this server. `/game show` gives the link to add me.")
    elif problem.cause is ProblemCause.NOT_IN_THREAD:
        cause = tr(
            "I cannot see {channel}. If it is a private thread, mention me there, which adds me.",
            channel=channel,
        )
    else:
        cause = tr("Discord refuses my posts in {channel}.", channel=channel)
    way_out = tr(
        "Nobody is pinged, and the clock stands. Once that is mended, or in another channel, a "
        "player's `/game show` brings the table back."
    )
    return f"⚠️ {cause} {way_out}"
