"""/game rematch: playing an ended game again."""

from cogs.ui.context import InteractionContext
from cogs.ui.lobby_posts import bring_lobby_back, post_lobby
from cogs.ui.permissions import require_posting_rights
from rules.core.reasons import RematchAlreadyBegun
from rules.core.refusal import Refusal


async def rematch(ctx: InteractionContext, game: int) -> None:
    """Open a rematch's lobby. A second tap brings back the one that the first opened."""
    await require_posting_rights(ctx)
    loaded, invited = await ctx.services.lobbies.rematch(ctx.caller, game)
    if loaded.has_begun:
        raise Refusal(RematchAlreadyBegun(game=loaded.game.id))
    is_new = loaded.game.lobby_message_id is None
    if not is_new:
        await bring_lobby_back(ctx, loaded)
        return
    # A rematch can be cancelled and opened again, each time as a new lobby.
    recent, about = (
        ctx.interaction.client.recent_pings,
        dict.fromkeys(invited, (ctx.caller.guild_id, game)),
    )
    ping = recent.allowed(dict.fromkeys(invited, "rematch"), about)
    await post_lobby(ctx, loaded, list(ping))
    recent.note(ping, about)
