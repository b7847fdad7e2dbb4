"""/game pace, pause and resume"""

from bot.services.table import Table
from cogs.ui.pacing import clock_text, pace_blocks
from cogs.ui.showing import Showing
from cogs.ui.visit import Visit
from render.text.markup import lines


async def show_pace(visit: Visit, game: int) -> None:
    table = await visit.services.archive.table(visit.caller, game)
    table.require_playing()
    await tell_pace(visit, table)


async def tell_pace(visit: Visit, table: Table) -> None:
    shown = Showing(table, visit.tr)
    told = visit.tr(
        "Any player can change the reminders. Each comes after twice the wait of the last, and "
        "the fourth is the last. A deadline is agreed in the lobby."
    )
    await visit.reply(
        shown.message(lines(shown.heading, told, clock_text(shown)), *pace_blocks(shown))
    )


async def pause(visit: Visit, game: int) -> None:
    shown = Showing(await visit.services.interruptions.pause(visit.caller, game), visit.tr)
    asked = visit.tr("This game has a deadline, so I have asked the others to agree.")
    await visit.reply(
        shown.message(shown.heading, clock_text(shown) if shown.game.is_paused else asked)
    )


async def resume(visit: Visit, game: int) -> None:
    shown = Showing(await visit.services.interruptions.resume(visit.caller, game), visit.tr)
    await visit.reply(shown.message(shown.heading, visit.tr("Done. I have told the table.")))
