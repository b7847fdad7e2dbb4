"""Who would gain or lose sight of something that moves from one channel to another."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.store.member import Member
from cogs.ui.context import InteractionContext
from cogs.ui.visibility import as_thread, cannot_view


@dataclass(frozen=True, slots=True)
class Audience:
    """Who may view a channel or a thread, as far as Discord tells a bot."""

    channel: discord.abc.GuildChannel
    # Only some of those who can view `channel` are in it, and the bot is not told who.
    is_private_thread: bool

    @classmethod
    def of(cls, ctx: InteractionContext, channel_id: int) -> "Audience | None":
        """None if nothing is known of the channel, as with a deleted one."""
        guild, stored = ctx.interaction.guild, ctx.services.database.threads
        if guild is None:
            return None
        here = ctx.caller.thread if channel_id == ctx.caller.channel_id else None
        thread = here or as_thread(guild.get_thread(channel_id)) or stored.get(channel_id)
        channel = guild.get_channel(thread.parent_id if thread else channel_id)
        return cls(channel, bool(thread and thread.is_private)) if channel else None

    def roles(self) -> set[int]:
        """The roles that are enough to view it."""
        viewed = self.channel.permissions_for
        return {role.id for role in self.channel.guild.roles if viewed(role).view_channel}

    def named(self, *, allowed: bool) -> set[int]:
        """The people and roles that are let in, or kept out, by name."""
        overwrites = self.channel.overwrites.items()
        return {who.id for who, rights in overwrites if rights.view_channel is allowed}

    @property
    def is_open_to_all(self) -> bool:
        is_barred = self.is_private_thread or self.named(allowed=False)
        return self.channel.guild.id in self.roles() and not is_barred

    def may_be_wider_than(self, other: "Audience") -> bool:
        """Whether somebody might see this who cannot see the other. In doubt, they might."""
        if other.is_open_to_all:
            return False
        bot = self.channel.guild.me.id
        let_in = (self.roles() | self.named(allowed=True)) - {bot}
        return (
            other.is_private_thread
            or not let_in <= other.roles() | other.named(allowed=True)
            or not other.named(allowed=False) <= self.named(allowed=False)
            # An allowance for one role overrides the denial of another.
            or not self.named(allowed=True) - {bot} <= other.named(allowed=True)
        )


async def shut_out(ctx: InteractionContext, here: Audience, players: Sequence[Member]) -> list[int]:
    """The users among the players who cannot view the caller's channel."""
    found = []
    for user_id in () if here.is_open_to_all else filter(None, (each.user_id for each in players)):
        # Somebody who has left the server loses nothing by a move.
        with suppress(discord.NotFound):
            member = await here.channel.guild.fetch_member(user_id)
            if cannot_view(ctx.interaction, member, here.channel.id):
                found.append(user_id)
    return found
