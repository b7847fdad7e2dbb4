"""The private builder for a band that is kept outside any game."""

import asyncio
from dataclasses import replace
from functools import cached_property

from discord import ButtonStyle

from bot import registry
from bot.ad1666.saved_bands import BAND_FORM, Bands, BandSubject
from bot.forms import load_afresh
from bot.settings import require_shown
from bot.store.forms import FormKey
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.style import ACCENT, caller_name
from cogs.ui.context import InteractionContext
from cogs.ui.forms.screen import FormScreen
from cogs.ui.message import Block, Button, Message, row
from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render.ad1666.bands import band_text
from render.ad1666.bands.builder import BuildingPresenter
from render.ad1666.bands.roster_picture import roster_picture
from render.canvas import Picture
from render.markup import house_marks, lines, one_line, plain, small
from render.presenter import Question
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.workshop import Design, Workshop
from rules.ad1666.games.draft import Draft
from rules.core.forms import Form
from rules.core.prompts import Field


async def workshop_of(ctx: InteractionContext) -> Workshop:
    """The band workshop's rules, with this server's cards."""
    return Workshop(await ctx.content(Ad1666Content))


def band_title(tr: Translator, workshop: Workshop, design: Design) -> str:
    """The band's name, or its faction's if it has none."""
    return one_line(design.name) or tr.name(workshop.content.faction[design.faction].name)


def _picture(tr: Translator, band: Band, title: str) -> Picture:
    with house_marks(shown=False):
        return replace(roster_picture(tr, band, title), alt_text=band_text.in_full(tr, band))


def band_blocks(
    tr: Translator, workshop: Workshop, design: Design, heading: str | None = None
) -> list[Block]:
    """A band as a picture, a verdict, and a text that can be copied."""
    band, title = workshop.band(design), band_title(tr, workshop, design)
    return [
        heading or f"### {plain(title)}",
        band_text.verdict(tr, band),
        _picture(tr, band, title),
        band_text.as_text(tr, band),
    ]


class WorkshopScreen(FormScreen[BandSubject], kind=BAND_FORM):
    """A saved band, above the controls that edit it."""

    pages_tick_lists = True

    @staticmethod
    def service(ctx: InteractionContext) -> Bands:
        return ctx.services.of(Bands)

    @property
    def highlights_moves(self) -> bool:
        return False

    @cached_property
    def _presenter(self) -> BuildingPresenter:
        return BuildingPresenter(self.tr, self.subject.prompter.band(self.view))

    def label(self, verb: str) -> str:
        return self._presenter.verb(verb)

    def question(self, form: Form, field: Field) -> Question:
        with house_marks(shown=False):
            return self._presenter.question(form, field)

    async def message(self) -> Message:
        # In a thread, since each choice's warning is found by trying it among a whole pack.
        return await asyncio.to_thread(self._message)

    def _message(self) -> Message:
        if form := self.subject.form:
            return self._under_the_band(self.warning, *self.form_controls(form))
        tr, band = self.tr, self.subject.saved.id
        more = [
            Button(tr("Show it here"), Ad1666Control.DESIGN_SHOW.id(band)),
            Button(tr("The band in its text form"), Ad1666Control.DESIGN_TEXT.id(band)),
            Button(tr("Print for the table"), Ad1666Control.PRINT_BAND.id(band)),
            Button(tr("Delete"), Ad1666Control.DESIGN_DELETE.id(band)),
        ]
        return self._under_the_band(self.warning, *self.prompt_controls(more=more))

    def deletion_message(self) -> Message:
        """The band, with the question of whether really to delete it."""
        tr, band = self.tr, self.subject.saved.id
        yes = Button(tr("Delete"), Ad1666Control.DESIGN_DELETE.id(band, 1), ButtonStyle.danger)
        no = Button(tr("No, leave it"), Ad1666Control.DESIGN_OPEN.id(band))
        question = tr("Delete this band? It cannot be undone.")
        return self._under_the_band(f"⚠️ {question}", row(yes, no))

    def _under_the_band(self, warning: str | None, *blocks: Block | None) -> Message:
        tr, workshop = self.tr, self.subject.prompter
        band, title = workshop.band(self.view), band_title(tr, workshop, self.view)
        heading = lines(f"### {plain(title)}", small(tr("Every change is saved at once.")))
        above = (heading, band_text.verdict(tr, band), warning, _picture(tr, band, title))
        return Message([*above, *blocks], ACCENT)


@Ad1666Control.DESIGN_OPEN.handler
async def open_workshop(ctx: InteractionContext, band: int) -> None:
    subject = await load_afresh(ctx.services.of(Bands), ctx.caller, FormKey(BAND_FORM, band))
    await WorkshopScreen(ctx, subject).show()


@Ad1666Control.NEW_BAND.handler
async def start_band(ctx: InteractionContext) -> None:
    """Save an empty band, and open it."""
    require_shown(await ctx.services.settings.current(ctx.caller), registry.game_of(Draft.kind))
    design = (await workshop_of(ctx)).blank()
    await open_workshop(ctx, (await ctx.services.of(Bands).add(ctx.caller, design)).id)


@Ad1666Control.DESIGN_SHOW.handler
async def show_to_all(ctx: InteractionContext, band: int) -> None:
    """Post a saved band in the channel."""
    design = (await ctx.services.of(Bands).get(ctx.caller, band)).design
    tr, workshop = await ctx.public_tr(), await workshop_of(ctx)
    title = plain(band_title(tr, workshop, design))
    heading = tr("{player} shows a band: {name}", player=caller_name(ctx), name=title)
    await ctx.announce(Message(band_blocks(tr, workshop, design, f"### {heading}"), ACCENT))


@Ad1666Control.DESIGN_TEXT.handler
async def show_as_text(ctx: InteractionContext, band: int) -> None:
    """Show a saved band's totals, and its text form to be copied."""
    design = (await ctx.services.of(Bands).get(ctx.caller, band)).design
    tr, built = ctx.tr, (await workshop_of(ctx)).band(design)
    back = Button(tr("Back"), Ad1666Control.DESIGN_OPEN.id(band))
    blocks = [band_text.budget(tr, built), band_text.as_text(tr, built)]
    await ctx.reply(Message([*blocks, row(back)], ACCENT))


@Ad1666Control.DESIGN_DELETE.handler
async def delete(ctx: InteractionContext, band: int, confirmed: int = 0) -> None:
    """Delete a saved band, after asking."""
    bands = ctx.services.of(Bands)
    if confirmed:
        await bands.delete(ctx.caller, band)
        await ctx.reply(Message([ctx.tr("The band is deleted.")], ACCENT))
    else:
        subject = await bands.load_subject(ctx.caller, FormKey(BAND_FORM, band))
        await ctx.reply(WorkshopScreen(ctx, subject).deletion_message())
