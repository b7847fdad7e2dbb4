"""Showing what a new version would change, and applying it."""

import asyncio
from collections.abc import Sequence

from discord import ButtonStyle

from bot import registry
from bot.packs.versions import Proposal
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.message import Attachment, Block, Button, Message, row
from content.faults import Fault
from content.translations import Translator
from render import packs
from render.markup import bullets, lines, one_line, plain, unmarked

_MOST_SHOWN, _LONGEST_LINE = 12, 160


def _change_lines(tr: Translator, proposal: Proposal) -> list[str]:
    pack_format = proposal.old.pack_format
    return packs.change_lines(tr, pack_format, proposal.changes, proposal.before, proposal.after)


def changes_text(tr: Translator, proposal: Proposal) -> str:
    """The first few changes, as a list."""
    told = _change_lines(tr, proposal)
    more = tr("… and {count} more.", count=len(told) - _MOST_SHOWN) if told[_MOST_SHOWN:] else None
    return lines(bullets(plain(one_line(each, _LONGEST_LINE)) for each in told[:_MOST_SHOWN]), more)


def warnings_text(tr: Translator, proposal: Proposal) -> str:
    """What could be played before the change and cannot after it."""
    warnings = registry.pack_checks(proposal.old.game).warnings(
        tr, proposal.old.content, proposal.new
    )
    return lines(*(f"⚠️ {each}" for each in warnings.values()))


def _preview(tr: Translator, proposal: Proposal, notes: Sequence[Fault]) -> Message:
    noted = [each.text(tr) for each in notes]
    blocks: list[Block] = [
        lines(f"### {proposal.old.pack_format.title}", f"**{packs.tally(tr, proposal.changes)}**"),
        changes_text(tr, proposal),
        warnings_text(tr, proposal),
        lines(*(f"ℹ️ {plain(one_line(each, 2 * _LONGEST_LINE))}" for each in noted[:_MOST_SHOWN])),
    ]
    if proposal.id:
        told = _change_lines(tr, proposal)
        told += [unmarked(warnings_text(tr, proposal)), *noted]
        apply = Button(tr("Apply"), Control.PACK_APPLY.id(proposal.id), ButtonStyle.success)
        blocks += [
            Attachment("changes.txt", "\n".join(filter(None, told)).encode("utf-8-sig")),
            tr("Nothing has changed yet. Games and Acts that have begun keep their cards."),
            row(apply, Button(tr("No, leave it"), Control.PACK_APPLY.id(0))),
        ]
    return Message(blocks)


async def show(ctx: InteractionContext, proposal: Proposal, notes: Sequence[Fault] = ()) -> None:
    await ctx.reply(await asyncio.to_thread(_preview, ctx.tr, proposal, notes))


@Control.PACK_APPLY.handler
async def apply(ctx: InteractionContext, proposal: int) -> None:
    told = ctx.tr("Nothing was changed.")
    if proposal:
        pack = await ctx.services.packs.apply(ctx.caller, proposal)
        told = ctx.tr(
            "**{game}** is now at version {number}, which new games use. `/pack move` brings a "
            "running game up to it, and `/pack history` goes back.",
            game=registry.plugins()[pack.game].title,
            number=pack.version,
        )
    await ctx.reply(Message([told]))
