"""Whether the bot can post a game where it is asked to, and what to mend if it cannot."""

import discord

from cogs.ui import codes
from cogs.ui.context import InteractionContext
from content.translations import N_
from rules.core.reasons import ChannelNoBotMember, ChannelPermissionsMissing, ChannelPrivateThread
from rules.core.refusal import Link, Refusal

PERMISSION_NAMES = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "attach_files": N_("Attach Files"),
}


def lacking(granted: discord.Permissions, *, in_thread: bool) -> tuple[str, ...]:
    """The permissions that a table post needs and that are not among these."""
    send = "send_messages_in_threads" if in_thread else "send_messages"
    needed = ("view_channel", send, "attach_files")
    return () if granted.administrator else tuple(n for n in needed if not getattr(granted, n))


def require_bot_in_server(ctx: InteractionContext) -> None:
    """Refuse where the application was added without the `bot` scope, or the bot was kicked."""
    bot = ctx.interaction.client
    if bot.get_guild(ctx.caller.guild_id) is None:
        raise Refusal(ChannelNoBotMember(link=Link(bot.invite_link)))


async def _is_outside_private_thread(ctx: InteractionContext) -> bool:
    """Whether this is a private thread that the bot is not in.

    Discord must be asked, since such a thread's permissions look the same from outside it.
    """
    channel = ctx.interaction.channel
    if channel is None or channel.type is not discord.ChannelType.private_thread:
        return False
    try:
        await ctx.interaction.client.fetch_channel(channel.id)
    except discord.HTTPException as error:
        return error.code == codes.NO_ACCESS
    return False


async def require_posting_rights(ctx: InteractionContext) -> None:
    """Refuse a game whose tables could not be posted. Replies alone need no permission."""
    require_bot_in_server(ctx)
    channel = ctx.interaction.channel
    granted, in_thread = ctx.interaction.app_permissions, isinstance(channel, discord.Thread)
    missing = lacking(granted, in_thread=in_thread)
    if await _is_outside_private_thread(ctx):
        parent = channel.parent if isinstance(channel, discord.Thread) else None
        if parent is not None:
            missing = lacking(parent.permissions_for(parent.guild.me), in_thread=True)
        if not missing or parent is None:
            raise Refusal(ChannelPrivateThread())
    if missing:
        names = [ctx.tr(PERMISSION_NAMES[name]) for name in missing]
        raise Refusal(ChannelPermissionsMissing(names=names))


def may_open_thread(ctx: InteractionContext) -> bool:
    """Whether the bot may open a thread in this channel, and post in it."""
    granted = ctx.interaction.app_permissions
    allowed = granted.create_public_threads and granted.send_messages_in_threads
    is_text_channel = isinstance(ctx.interaction.channel, discord.TextChannel)
    return is_text_channel and (allowed or granted.administrator)


def may_ping(ctx: InteractionContext, role_id: int) -> bool:
    """Whether this role still exists, and Discord would let the bot notify its members."""
    role = ctx.interaction.guild and ctx.interaction.guild.get_role(role_id)
    granted = ctx.interaction.app_permissions
    if not role or role.is_default():
        return False
    return role.mentionable or granted.mention_everyone or granted.administrator
