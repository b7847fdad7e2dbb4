"""Which channels a member may read."""

import discord

from cogs.ui.responding import Interaction


def can_see(interaction: Interaction, member: discord.Member, channel_id: int) -> bool | None:
    """Whether a member may read a channel, or None if the bot knows nothing of it."""
    is_caller = member.id == interaction.user.id
    here = interaction.channel_id, getattr(interaction.channel, "parent_id", None)
    if is_caller and (channel_id in here or interaction.permissions.administrator):
        return True
    channel = interaction.guild and interaction.guild.get_channel_or_thread(channel_id)
    if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        return None
    permissions = channel.permissions_for(member)
    if not permissions.view_channel:
        return False
    # Discord tells the bot of a private thread's members only under a privileged intent.
    return channel.type is not discord.ChannelType.private_thread or permissions.manage_threads
