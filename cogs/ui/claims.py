"""A result that waits for the other side's agreement, wherever it is shown."""

from discord import ButtonStyle

from cogs.ui.controls import Control
from cogs.ui.display import GameDisplay
from cogs.ui.message import Block, Button, row
from render.markup import small
from rules.core.pace import HOURS_TO_DISPUTE


def claim_blocks(display: GameDisplay) -> list[Block]:
    """The question of whether a claimed result is right, with its buttons, if there is one."""
    tr, game, claim = display.tr, display.game, display.game.claim
    if claim is None:
        return []
    agree = Button(
        tr("The result is right"), Control.RESULT.id(game.id, claim.number, 1), ButtonStyle.success
    )
    if claim.is_disputed:
        text = tr(
            "**The result is disputed, and does not count.** It will if {players} or an organiser "
            "agrees after all. An organiser can put it right with `/scenario correct`.",
            players=display.players.listed(claim.asked),
        )
        dropping = tr("`/game abort` drops it altogether. Whoever has not lost needs no consent.")
        way_out = "" if claim.replaces else small(dropping)
        return [text, way_out, row(agree)]
    text = tr(
        "**Is this result right?** {players}\nIt counts once you agree, or after {hours} hours "
        "without a word.",
        players=display.mentions(claim.asked),
        hours=HOURS_TO_DISPUTE,
    )
    return [text, row(agree, Button(tr("Dispute it"), Control.RESULT.id(game.id, claim.number, 0)))]
