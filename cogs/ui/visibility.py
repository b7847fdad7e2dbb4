"""Which channels a member may read."""

import discord
from discord.abc import GuildChannel

from cogs.ui.responding import Interaction


def _known(guild: discord.Guild, channel_id: int) -> GuildChannel | discord.Thread | None:
    """The cached channel, if enough is known of it to work out permissions."""
    channel = guild.get_channel_or_thread(channel_id)
    return None if isinstance(channel, discord.Thread) and channel.parent is None else channel


def cannot_view(member: discord.Member, channel_id: int) -> bool:
    """Whether a member is known to lack the permission to view a channel."""
    channel = _known(member.guild, channel_id)
    return channel is not None and not channel.permissions_for(member).view_channel


def can_see(interaction: Interaction, caller: discord.Member, channel_id: int) -> bool | None:
    """Whether the caller may read a channel, or None if the bot knows nothing of it."""
    here = interaction.channel_id, getattr(interaction.channel, "parent_id", None)
    if channel_id in here or interaction.permissions.administrator:
        return True
    if (channel := _known(caller.guild, channel_id)) is None:
        return None
    permissions = channel.permissions_for(caller)
    # Discord tells the bot of a private thread's members only under a privileged intent.
    is_private = channel.type is discord.ChannelType.private_thread
    return permissions.view_channel and (permissions.manage_threads or not is_private)
