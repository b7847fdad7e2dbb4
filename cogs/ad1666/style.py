"""How Anno Domini 1666's messages look outside any game: their colour, and who posted them."""

from cogs.ui.context import InteractionContext
from render.ad1666.draft.presenter import DraftPresenter
from render.markup import one_line, plain

ACCENT = DraftPresenter.accent


def caller_name(ctx: InteractionContext) -> str:
    """The caller's name, safe to put in markdown."""
    return plain(one_line(ctx.caller.name))
