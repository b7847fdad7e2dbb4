"""Which channels a member may read."""

import discord

from bot.store.threads import Thread
from cogs.ui.responding import Interaction


def as_thread(channel: object) -> Thread | None:
    """What is stored of a channel, if it is a thread."""
    if not isinstance(channel, discord.Thread):
        return None
    return Thread(channel.id, channel.parent_id, channel.is_private())


def _permissions_in(
    interaction: Interaction, member: discord.Member, channel_id: int
) -> tuple[discord.Permissions | None, bool]:
    """A member's permissions in a channel, if it is known, and whether it is a private thread.

    Discord no longer tells of an archived thread, so what was stored of it stands in.
    """
    guild, stored = member.guild, interaction.client.services.database.threads
    thread = as_thread(guild.get_thread(channel_id)) or stored.get(channel_id)
    channel = guild.get_channel(thread.parent_id if thread else channel_id)
    permissions = channel.permissions_for(member) if channel else None
    return permissions, thread is not None and thread.is_private


def cannot_view(interaction: Interaction, member: discord.Member, channel_id: int) -> bool:
    """Whether a member is known to lack the permission to view a channel."""
    permissions, _ = _permissions_in(interaction, member, channel_id)
    return permissions is not None and not permissions.view_channel


def can_see(interaction: Interaction, caller: discord.Member, channel_id: int) -> bool | None:
    """Whether the caller may read a channel, or None if the bot knows nothing of it."""
    here = interaction.channel_id, getattr(interaction.channel, "parent_id", None)
    if channel_id in here or interaction.permissions.administrator:
        return True
    permissions, is_private = _permissions_in(interaction, caller, channel_id)
    if permissions is None:
        return None
    # Discord tells the bot of a private thread's members only under a privileged intent.
    return permissions.view_channel and (permissions.manage_threads or not is_private)
