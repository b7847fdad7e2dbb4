"""The pages under a game's More… menu: the game's own, its text form, and its tips."""

from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.display import GameDisplay
from cogs.ui.game_menu import page_buttons, reading_buttons
from cogs.ui.message import Block, Button, Menu, row
from cogs.ui.more_menu import more_menu
from render.markup import house_marks, lines
from render.presenter import Choice
from rules.core.reasons import GameNotSeated, PageNoLongerExists
from rules.core.refusal import Refusal

_TIPS_A_PAGE = 4


async def _load(ctx: InteractionContext, game: int) -> tuple[GameDisplay, int | None]:
    """A game that has begun, and the caller's seat in it."""
    loaded = await ctx.services.game_reader.load(ctx.caller, game)
    loaded.require_begun()
    return GameDisplay(loaded, ctx.tr), loaded.game.seat_of(ctx.caller.user_id)


async def show_page(
    ctx: InteractionContext, display: GameDisplay, seat: int | None, *blocks: Block | None
) -> None:
    """Reply with a page, the way back to the game, and the other pages."""
    back = row(None if seat is None else display.next_step())
    more = more_menu(ctx.tr, reading_buttons(display, seat))
    await ctx.reply(display.message(display.heading, *blocks, back, more))


@Control.LOOK.handler
async def look(ctx: InteractionContext, game: int, page: str) -> None:
    """Show one of the pages beside the table, such as a deck or a briefing."""
    display, seat = await _load(ctx, game)
    view = display.loaded.view(seat)
    if page not in display.presenter.pages(view, seat):
        raise Refusal(GameNotSeated(game=game) if seat is None else PageNoLongerExists())
    with house_marks(shown=False):
        text, picture = display.presenter.page(view, page)
    await show_page(ctx, display, seat, text, picture)


@Control.PAGES.handler
async def list_pages(ctx: InteractionContext, game: int) -> None:
    """Offer every page, where the More… menu has no room for them all."""
    display, seat = await _load(ctx, game)
    pages = [Choice(each.control, each.label) for each in page_buttons(display, seat)]
    back = row(None if seat is None else display.next_step())
    menu = Menu(ctx.tr("Look at…"), Control.MORE.id(), pages)
    await ctx.reply(display.message(display.heading, menu, back))


@Control.TEXT_FORM.handler
async def show_text_form(ctx: InteractionContext, game: int) -> None:
    display, seat = await _load(ctx, game)
    with house_marks(shown=False):
        text = display.presenter.text_form(display.loaded.view(seat))
    await show_page(ctx, display, seat, text)


@Control.TIPS.handler
async def show_tips(ctx: InteractionContext, game: int, page: int = 0) -> None:
    """Show the tips that apply now, and on later pages the others that the caller has seen."""
    tr, (display, seat) = ctx.tr, await _load(ctx, game)
    if seat is None:
        raise Refusal(GameNotSeated(game=game))
    with house_marks(shown=False):
        now = display.presenter.lessons(display.loaded.view(seat))
        every = display.presenter.all_lessons()
    seen = await ctx.services.lessons.seen_by(ctx.caller)
    earlier = [tip for key, tip in every.items() if key in seen and key not in now]
    pages = [list(now.values())] if now else []
    pages += [earlier[at : at + _TIPS_A_PAGE] for at in range(0, len(earlier), _TIPS_A_PAGE)]
    if not pages:
        none = tr("I have no tips for this moment. `/rules` looks up any rule.")
        await show_page(ctx, display, seat, none)
        return
    page %= len(pages)
    label = tr("Earlier tips") if page + 1 < len(pages) else tr("Back to the first tips")
    turn = Button(label, Control.TIPS.id(game, page + 1)) if len(pages) > 1 else None
    await show_page(ctx, display, seat, lines(*(f"💡 {tip}" for tip in pages[page])), row(turn))
