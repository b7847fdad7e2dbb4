"""The one handler for the controls of every form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.forms import Back, BeginStamped, Confirm, Fill, Give, Tap, Tick, take_tap
from bot.store.forms import FormKey
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.forms.control_ids import FormStep, parse_key
from cogs.ui.forms.fields import page_span
from cogs.ui.forms.screen import SCREENS, FormScreen
from rules.core.reasons import ControlUnknown
from rules.core.refusal import Refusal


@dataclass(frozen=True, slots=True)
class _TappedForm:
    """The form that a control belongs to, and the revision for which the control was made."""

    ctx: InteractionContext
    screen: type[FormScreen[Any]]
    key: FormKey
    revision: int

    async def load(self, pages: Mapping[str, int] | None = None) -> FormScreen[Any]:
        subject = await self.screen.service(self.ctx).load_subject(self.ctx.caller, self.key)
        return self.screen(self.ctx, subject, pages)

    async def take(self, tap: Tap, pages: Mapping[str, int] | None = None) -> None:
        """Act on a tap and redraw. A refused one brings the current screen, with the reason."""
        ctx, service = self.ctx, self.screen.service(self.ctx)
        try:
            subject = await take_tap(service, ctx.caller, self.key, self.revision, tap)
        except Refusal as refusal:
            await (await self.load(pages)).show(ctx.notice_of(refusal))
        else:
            await self.screen(ctx, subject, pages).show()

    async def open_dialog(self, verb: str) -> None:
        """Open the box for a typed answer, or show the current screen if none is wanted now."""
        screen = await self.load()
        try:
            screen.subject.require_open()
        except Refusal as refusal:
            await screen.show(self.ctx.notice_of(refusal))
            return
        if dialog := screen.dialog(verb):
            await self.ctx.ask_to_type(dialog)
        else:
            await screen.show()


@Control.FORM.handler
async def tap_form(
    ctx: InteractionContext, key: str, step: str, revision: int, *arguments: str
) -> None:
    """Handle a tap on a form. `arguments` are the rest of the id, then what was chosen or typed."""
    try:
        form_key = parse_key(key)
        form = _TappedForm(ctx, SCREENS[form_key.kind], form_key, revision)
    except (KeyError, ValueError):
        raise Refusal(ControlUnknown()) from None
    await _do_step(form, step, arguments)


async def _do_step(form: _TappedForm, step: str, arguments: Sequence[str]) -> None:
    match step, arguments:
        case FormStep.ANSWER, [verb]:
            await form.take(Give(verb))
        case FormStep.ANSWER, [verb, answer]:
            await form.take(Give(verb, answer or None))
        case FormStep.TICK, [verb, page, *ticked] if page.isdecimal():
            shown = page_span(int(page))
            await form.take(Tick(verb, tuple(ticked), shown.start, shown.stop), {verb: int(page)})
        case FormStep.FILL, [verb, page, *answer]:
            await form.take(Fill(verb, page, tuple(answer)))
        case FormStep.BEGIN_STAMPED, [verb]:
            await form.take(BeginStamped(verb))
        case FormStep.BACK, []:
            await form.take(Back())
        case FormStep.CONFIRM, []:
            await form.take(Confirm())
        case FormStep.TURN_PAGE, [verb, page] if page.isdecimal():
            await (await form.load({verb: int(page)})).show()
        case FormStep.OPEN_DIALOG, [verb]:
            await form.open_dialog(verb)
        case _:
            raise Refusal(ControlUnknown())
