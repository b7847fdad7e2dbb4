"""Moving a campaign or a tournament here, and saying so when its own channel is out of reach."""

from typing import Any
from zlib import crc32

import discord
from discord import ButtonStyle

from bot.league.moving import AnyLedger
from bot.store.ledgers import LedgerRecord
from cogs.league.audience import Audience, shut_out
from cogs.league.posts import title_of
from cogs.ui import codes
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.message import Block, Button, Message, mention, row
from cogs.ui.permissions import lacking, require_posting_rights
from content.translations import N_
from render.markup import lines

# By the ledger's kind, since a command's name is translated too.
_HOW_TO_MOVE = {
    "campaign": N_("An organiser can use `/campaign move` in another channel."),
    "tournament": N_("An organiser can use `/tournament move` in another channel."),
}


async def _warnings(ctx: InteractionContext, ledger: AnyLedger) -> list[str]:
    """Who would gain sight of a ledger by its moving here, and which players would lose it."""
    tr, found = ctx.tr, []
    old, new = (Audience.of(ctx, key) for key in (ledger.record.channel_id, ctx.caller.channel_id))
    if old is None or new is None:
        found.append(
            tr(
                "I cannot tell who could see the old channel. Everybody who can see this one will "
                "see the players, the results and the games."
            )
        )
    elif new.may_be_wider_than(old):
        found.append(
            tr(
                "This channel may be open to people who cannot see the old one. They will see the "
                "players, the results and the games."
            )
        )
    if new and (users := await shut_out(ctx, new, ledger.players())):
        found.append(
            tr(
                "These players cannot see this channel, and would miss their news, pings and "
                "games: {players}. Let them in first.",
                players=" ".join(map(mention, users)),
            )
        )
    if new and new.is_private_thread:
        found.append(tr("I cannot tell who is in a private thread. Add every player to it first."))
    return [f"⚠️ {each}" for each in found]


@Control.LEDGER_MOVE.handler
async def move_here(ctx: InteractionContext, kind: str, ledger_id: int, seen: str = "") -> None:
    """Ask whether to move a ledger to the caller's channel, or move it.

    `seen` stamps what the organiser has agreed to. If that has changed, they are asked again.
    """
    tr, moves = ctx.tr, ctx.services.ledger_moves
    ledger = await moves.movable(ctx.caller, kind, ledger_id)
    await require_posting_rights(ctx)
    record, warnings = ledger.record, await _warnings(ctx, ledger)
    heading = f"### {title_of(record)}"
    stamp = f"{crc32(repr((record.channel_id, ctx.caller.channel_id, warnings)).encode()):x}"
    if seen == stamp:
        await moves.move_here(ctx.caller, kind, ledger_id)
        await ctx.reply(Message([heading, tr("It has moved to this channel.")]))
        return
    asked = tr(
        "**Move it to this channel?** Its standings, its news and its games in progress come "
        "along, and its players are told."
    )
    control = Control.LEDGER_MOVE.id(kind, ledger_id, stamp)
    button = (
        Button(tr("Move it anyway"), control)
        if warnings
        else Button(tr("Move it here"), control, ButtonStyle.primary)
    )
    await ctx.reply(Message([heading, lines(asked, *warnings), row(button)]))


async def _trouble(ctx: InteractionContext, channel_id: int) -> str | None:
    """Why nothing can be posted in a channel, if that is so."""
    tr, guild = ctx.tr, ctx.interaction.guild
    if guild is None or ctx.interaction.client.get_guild(guild.id) is None:
        return None
    barred = tr("I may not post in {channel}.", channel=f"<#{channel_id}>")
    if channel := guild.get_channel_or_thread(channel_id):
        in_thread = isinstance(channel, discord.Thread)
        missing = set(lacking(channel.permissions_for(guild.me), in_thread=in_thread))
        # Without pictures, the news and the standings still go out as text.
        return barred if missing - {"attach_files"} else None
    # An archived thread is as absent from the cache as a deleted channel.
    try:
        await ctx.interaction.client.fetch_channel(channel_id)
    except discord.HTTPException as error:
        if error.code in codes.CHANNEL_GONE:
            return tr("Its channel is gone.")
        return barred if error.code == codes.NO_ACCESS else None
    return None


async def channel_notice(ctx: InteractionContext, record: LedgerRecord[Any]) -> list[Block]:
    """What a private screen says when a ledger's news cannot be posted, with the way out."""
    tr, trouble = ctx.tr, await _trouble(ctx, record.channel_id)
    if trouble is None:
        return []
    kept = tr("The news is kept, but nobody is pinged.")
    is_elsewhere = record.channel_id != ctx.caller.channel_id
    if is_elsewhere and await ctx.services.ledger_moves.may_move(ctx.caller, record):
        button = Button(tr("Move it here"), Control.LEDGER_MOVE.id(record.kind, record.id))
        return [f"⚠️ {trouble} {kept}", row(button)]
    way_out = tr(_HOW_TO_MOVE[record.kind])
    return [f"⚠️ {trouble} {kept} {way_out}"]
