"""The private builder for a band that is kept outside any game."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot.ad1666.saved_bands import Bands
from bot.ad1666.store.bands import SavedBand
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.event_cards import ACCENT, name_of
from cogs.ui.context import InteractionContext
from cogs.ui.message import Block, Button, Dialog, Message, Row, row
from cogs.ui.questions import CarriedForm, TickList, ask, page_in
from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render.ad1666.bands import band_text
from render.ad1666.bands.builder import BuildingPresenter
from render.ad1666.bands.roster_picture import roster_picture
from render.markup import lines, one_line, plain
from rules.ad1666.bands.workshop import Design, Workshop
from rules.core import forms
from rules.core.forms import Form
from rules.core.prompts import Action, SomeOf, Text
from rules.core.reasons import ControlUnknown
from rules.core.refusal import Refusal


async def shop_of(ctx: InteractionContext) -> Workshop:
    return Workshop(await ctx.content(Ad1666Content))


def title(tr: Translator, shop: Workshop, design: Design) -> str:
    return one_line(design.name) or tr.name(shop.content.faction[design.faction].name)


def sheet(
    tr: Translator, shop: Workshop, design: Design, heading: str | None = None
) -> list[Block]:
    """A band to be read, and copied from."""
    band = shop.band(design)
    return [
        heading or f"### {plain(title(tr, shop, design))}",
        roster_picture(tr, band, title(tr, shop, design)),
        band_text.summary(tr, band),
        band_text.as_text(tr, band),
    ]


def _question(
    tr: Translator, shop: Workshop, saved: SavedBand, verb: str, form: CarriedForm, page: int = 0
) -> list[Block]:
    assert isinstance(form.filled, Form)
    field = shop.next_field(saved.design, verb, form.filled.answers)
    assert field is not None
    presenter = BuildingPresenter(tr, shop.band(saved.design))
    about = (saved.id, saved.revision, verb)
    if isinstance(field, SomeOf):
        ticks = TickList(field, page)
        question = presenter.question(form.filled, ticks.field)
        return ticks.ask(
            tr, question, Ad1666Control.DESIGN.id(*about), Ad1666Control.DESIGN_TICK.id(*about)
        )
    question = presenter.question(form.filled, field)
    return ask(tr, question, field, form.wiring(Ad1666Control.DESIGN.id(*about)))


def _controls(
    tr: Translator, shop: Workshop, saved: SavedBand, pages: Mapping[str, int]
) -> list[Block]:
    """`pages` has, by its verb, the page that a list of ticks is turned to."""
    blocks: list[Block] = []
    buttons = []
    presenter = BuildingPresenter(tr, shop.band(saved.design))
    for prompt in shop.prompts(saved.design):
        field = None if prompt.folded else shop.next_field(saved.design, prompt.verb, {})
        if field and not isinstance(field, Text):
            form = CarriedForm(shop, saved.design, prompt.verb, ())
            blocks += _question(tr, shop, saved, prompt.verb, form, pages.get(prompt.verb, 0))
        else:
            control = Ad1666Control.DESIGN_WRITE if field else Ad1666Control.DESIGN
            about = control.id(saved.id, saved.revision, prompt.verb)
            buttons.append(Button(presenter.verb(prompt.verb), about))
    show = Button(tr("Show it here"), Ad1666Control.DESIGN_SHOW.id(saved.id), ButtonStyle.primary)
    delete = Button(tr("Delete"), Ad1666Control.DESIGN_DELETE.id(saved.id), ButtonStyle.danger)
    return [*blocks, Row([*buttons, show, delete])]


async def show_builder(
    ctx: InteractionContext,
    saved: SavedBand,
    notice: str = "",
    controls: list[Block] | None = None,
    pages: Mapping[str, int] | None = None,
) -> None:
    tr, shop = ctx.tr, await shop_of(ctx)
    heading = lines(
        f"### {plain(title(tr, shop, saved.design))}", tr("Every change is saved at once.")
    )
    blocks = [*sheet(tr, shop, saved.design, heading), notice and f"⚠️ {notice}"]
    await ctx.reply(
        Message([*blocks, *(controls or _controls(tr, shop, saved, pages or {}))], ACCENT)
    )


async def _edit(
    ctx: InteractionContext, band: int, revision: int, action: Action, page: int = 0
) -> None:
    try:
        saved, notice = await ctx.services.of(Bands).change(ctx.caller, band, revision, action), ""
    except Refusal as refusal:
        saved = await ctx.services.of(Bands).get(ctx.caller, band)
        notice = ctx.notice_of(refusal)
    await show_builder(ctx, saved, notice, pages={action.verb: page})


@Ad1666Control.DESIGN_OPEN.handler
async def open_builder(ctx: InteractionContext, band: int) -> None:
    await show_builder(ctx, await ctx.services.of(Bands).get(ctx.caller, band))


@Ad1666Control.DESIGN.handler
async def answer(ctx: InteractionContext, band: int, revision: int, verb: str, *taps: str) -> None:
    saved = await ctx.services.of(Bands).get(ctx.caller, band)
    shop = await shop_of(ctx)
    form = CarriedForm(shop, saved.design, verb, taps)
    if isinstance(form.filled, Action) or revision != saved.revision:
        await _edit(ctx, band, revision, Action(verb, form.filled.answers))
        return
    if isinstance(shop.next_field(saved.design, verb, form.filled.answers), SomeOf):
        await show_builder(ctx, saved, pages={verb: form.page})
        return
    back = row(Button(ctx.tr("Back"), Ad1666Control.DESIGN_OPEN.id(band)))
    await show_builder(ctx, saved, controls=[*_question(ctx.tr, shop, saved, verb, form), back])


@Ad1666Control.DESIGN_TICK.handler
async def tick(ctx: InteractionContext, band: int, revision: int, verb: str, *values: str) -> None:
    saved = await ctx.services.of(Bands).get(ctx.caller, band)
    shop = await shop_of(ctx)
    page = page_in(values[0]) if values else None
    field = shop.next_field(saved.design, verb, {})
    if page is not None and isinstance(field, SomeOf):
        values = (*TickList(field, page).elsewhere, *values[1:])
    filled = forms.fill(shop, saved.design, Form(verb), values)
    await _edit(ctx, band, revision, Action(verb, filled.answers), page or 0)


@Ad1666Control.DESIGN_WRITE.handler
async def write(ctx: InteractionContext, band: int, revision: int, verb: str) -> None:
    saved = await ctx.services.of(Bands).get(ctx.caller, band)
    shop = await shop_of(ctx)
    field = shop.next_field(saved.design, verb, {})
    if not isinstance(field, Text):
        raise Refusal(ControlUnknown())
    presenter = BuildingPresenter(ctx.tr, shop.band(saved.design))
    label = presenter.question(Form(verb), field).text
    control = Ad1666Control.DESIGN.id(band, saved.revision, verb)
    await ctx.ask_to_type(Dialog(presenter.verb(verb), label, control, field.longest))


@Ad1666Control.DESIGN_SHOW.handler
async def show_to_all(ctx: InteractionContext, band: int) -> None:
    design, tr = (
        (await ctx.services.of(Bands).get(ctx.caller, band)).design,
        await ctx.public_tr(),
    )
    shop = await shop_of(ctx)
    told = tr(
        "{player} shows a band: {name}", player=name_of(ctx), name=plain(title(tr, shop, design))
    )
    await ctx.announce(Message(sheet(tr, shop, design, f"### {told}"), ACCENT))


@Ad1666Control.DESIGN_DELETE.handler
async def delete(ctx: InteractionContext, band: int, confirmed: int = 0) -> None:
    saved, tr = await ctx.services.of(Bands).get(ctx.caller, band), ctx.tr
    if confirmed:
        await ctx.services.of(Bands).delete(ctx.caller, band)
        await ctx.reply(Message([tr("The band is deleted.")], ACCENT))
        return
    yes = Button(tr("Delete"), Ad1666Control.DESIGN_DELETE.id(band, 1), ButtonStyle.danger)
    no = Button(tr("No, leave it"), Ad1666Control.DESIGN_OPEN.id(band))
    await show_builder(ctx, saved, tr("Delete this band? It cannot be undone."), [row(yes, no)])
