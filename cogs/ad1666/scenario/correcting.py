"""An organiser's private panel of corrections. It shows only what a spectator may see."""

from functools import cached_property

from bot.forms import load_afresh
from bot.games.corrections import CORRECTION_FORM, Corrections, CorrectionSubject
from bot.store.forms import FormKey
from cogs.ad1666.controls import Ad1666Control
from cogs.ui.context import InteractionContext
from cogs.ui.display import GameDisplay
from cogs.ui.forms.screen import FormScreen
from cogs.ui.message import Message
from cogs.ui.news import news_text
from render.markup import lines, small
from render.presenter import Question
from rules.core.forms import Form
from rules.core.prompts import Field


class CorrectionScreen(FormScreen[CorrectionSubject], kind=CORRECTION_FORM):
    """The table in words, above the question of what to correct."""

    @staticmethod
    def service(ctx: InteractionContext) -> Corrections:
        return ctx.services.corrections

    @cached_property
    def _display(self) -> GameDisplay:
        return GameDisplay(self.subject.loaded, self.tr)

    def label(self, verb: str) -> str:
        return self._display.presenter.verb(self.view, verb)

    def question(self, form: Form, field: Field) -> Question:
        return self._display.presenter.question(self.view, form, field)

    async def message(self) -> Message:
        display, tr, form = self._display, self.tr, self.subject.form
        corrected = display.loaded.recent[-1:] if self.subject.has_corrected else []
        return display.message(
            lines(display.heading, news_text(display, corrected, None)),
            display.presenter.table_text(self.view),
            self.warning,
            *(self.form_controls(form) if form else self.prompt_controls()),
            small(tr("A correction changes only what it names, and is posted under your name.")),
        )


@Ad1666Control.CORRECT.handler
async def open_corrections(ctx: InteractionContext, game: int) -> None:
    key = FormKey(CORRECTION_FORM, game)
    await CorrectionScreen(ctx, await load_afresh(ctx.services.corrections, ctx.caller, key)).show()
