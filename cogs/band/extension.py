"""/band build, and taps on the builder."""

from collections.abc import Awaitable

from discord import app_commands

from bot.client import Tablewarden
from bot.command_tree import about, word
from bot.outbox import Delivery
from bot.services.bands import BANDS_POST, Muster, has_pools
from bot.services.table import Table
from cogs.band import layout
from cogs.ui import courier
from cogs.ui.choosing import game_menu
from cogs.ui.controls import Control
from cogs.ui.message import Message
from cogs.ui.showing import FOLLOW_UPS, SEQUELS, Showing
from cogs.ui.visit import Interaction, Visit, visiting
from render.text.refusals import refusal_text
from rules.ad1666.draft import Draft
from rules.core.refusal import Refusal

group = app_commands.Group(
    name=word("command", "band"), description=about("Anno Domini 1666: bands")
)


@group.command(
    name=word("band", "build"), description=about("Build a band from the pool that you drafted")
)
async def build(interaction: Interaction) -> None:
    async with visiting(interaction) as visit:
        drafts = await visit.services.bands.drafts_to_build_from(visit.caller)
        if len(drafts) == 1:
            await open_builder(visit, drafts[0].id)
        else:
            menu = game_menu(visit, drafts, Control.BAND.id())
            await visit.reply(Message([visit.tr("Which draft is the band for?"), menu]))


async def _show(visit: Visit, draft: int, change: Awaitable[Muster]) -> None:
    notice, doubtful = None, False
    try:
        muster = await change
    except Refusal as refusal:
        muster = await visit.services.bands.muster(visit.caller.guild_id, draft)
        notice = refusal_text(visit.tr, refusal.reasons)
        doubtful = refusal.reasons[0].code == "band.doubtful"
    shown = Showing(muster.table, visit.tr)
    if muster.is_revealed:
        await visit.reply(layout.revealed(shown, muster))
    elif (seat := muster.table.game.seat_of(visit.caller.user_id)) is None:
        raise Refusal.because("band.secret")
    else:
        await visit.reply(layout.builder(shown, muster, seat, notice, offer_insisting=doubtful))


async def _show_revealed(visit: Visit, table: Table) -> bool:
    if not has_pools(table.game):
        return False
    muster = await visit.services.bands.muster(visit.caller.guild_id, table.game.id)
    if muster.is_revealed:
        await visit.reply(layout.revealed(Showing(table, visit.tr), muster))
    return muster.is_revealed


@Control.BAND.handler
async def open_builder(visit: Visit, draft: int) -> None:
    await _show(visit, draft, visit.services.bands.muster(visit.caller.guild_id, draft))


@Control.BAND_PICK.handler
async def pick(visit: Visit, draft: int, page: int, *numbers: int) -> None:
    among = layout.pool_page(page)
    await _show(visit, draft, visit.services.bands.pick(visit.caller, draft, among, set(numbers)))


@Control.BAND_LOCK.handler
async def lock(visit: Visit, draft: int, revision: int) -> None:
    await _show(
        visit, draft, visit.services.bands.lock(visit.caller, draft, revision, insist=False)
    )


@Control.BAND_INSIST.handler
async def insist(visit: Visit, draft: int, revision: int) -> None:
    await _show(visit, draft, visit.services.bands.lock(visit.caller, draft, revision, insist=True))


@Control.BAND_UNLOCK.handler
async def unlock(visit: Visit, draft: int) -> None:
    await _show(visit, draft, visit.services.bands.unlock(visit.caller, draft))


async def _bands_post(bot: Tablewarden, delivery: Delivery) -> Message:
    game = delivery.table.game
    muster = await bot.services.bands.muster(game.guild_id, game.id)
    return layout.revealed(Showing(muster.table), muster, delivery.post.ping)


async def setup(bot: Tablewarden) -> None:
    courier.LAYOUTS[BANDS_POST] = _bands_post
    FOLLOW_UPS[Draft.kind] = layout.build_button
    SEQUELS[Draft.kind] = _show_revealed
    bot.tree.add_command(group)
