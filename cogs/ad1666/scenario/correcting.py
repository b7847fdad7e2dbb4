"""An organiser's private panel of corrections. It shows only what a spectator may see."""

from cogs.ad1666.controls import Ad1666Control
from cogs.ui.context import InteractionContext
from cogs.ui.display import GameDisplay
from cogs.ui.message import Button, row
from cogs.ui.questions import CarriedForm, ask
from cogs.ui.table import news_text
from render.markup import lines, small
from rules.core.prompts import Action
from rules.core.reasons import CorrectionOutdated
from rules.core.refusal import Refusal


@Ad1666Control.CORRECT.handler
async def correct(ctx: InteractionContext, game: int, moves: int = -1, *taps: str) -> None:
    corrections, tr = ctx.services.corrections, ctx.tr
    loaded, done = await corrections.load(ctx.caller, game), None
    if taps and moves != loaded.game.moves:
        raise Refusal(CorrectionOutdated())
    verb = loaded.rules.corrections(loaded.view(None))[0].verb
    form = CarriedForm(loaded.rules, loaded.view(None), verb, taps)
    if isinstance(form.filled, Action):
        loaded = await corrections.correct(ctx.caller, game, moves, form.filled)
        done = news_text(GameDisplay(loaded, tr), loaded.recent[-1:], None)
        form, taps = CarriedForm(loaded.rules, loaded.view(None), verb, ()), ()
    assert not isinstance(form.filled, Action)
    display, view = GameDisplay(loaded, tr), loaded.view(None)
    field = loaded.rules.next_field(view, verb, form.filled.answers)
    assert field is not None
    question = display.presenter.question(view, form.filled, field)
    wiring = form.wiring(Ad1666Control.CORRECT.id(game, loaded.game.moves))
    await ctx.reply(
        display.message(
            lines(display.heading, done),
            display.presenter.table_text(view),
            *ask(tr, question, field, wiring),
            row(Button(tr("Back"), Ad1666Control.CORRECT.id(game)) if taps else None),
            small(tr("A correction changes only what it names, and is posted under your name.")),
        )
    )
