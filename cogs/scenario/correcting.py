"""An organiser's private panel of corrections. It shows only what a spectator may see."""

from cogs.ui.controls import Control
from cogs.ui.message import Button, row
from cogs.ui.questions import CarriedForm, ask
from cogs.ui.showing import Showing
from cogs.ui.table import news_text
from cogs.ui.visit import Visit
from render.text.markup import lines, small
from rules.core.prompts import Action
from rules.core.refusal import Refusal


@Control.CORRECT.handler
async def correct(visit: Visit, game: int, moves: int = -1, *taps: str) -> None:
    corrections, tr = visit.services.corrections, visit.tr
    table, done = await corrections.table(visit.caller, game), None
    if taps and moves != table.game.moves:
        raise Refusal.because("correct.moved_on")
    verb = table.rules.corrections(table.view(None))[0].verb
    form = CarriedForm(table.rules, table.view(None), verb, taps)
    if isinstance(form.filled, Action):
        table = await corrections.correct(visit.caller, game, moves, form.filled)
        done = news_text(Showing(table, tr), table.recent[-1:], None)
        form, taps = CarriedForm(table.rules, table.view(None), verb, ()), ()
    assert not isinstance(form.filled, Action)
    shown, view = Showing(table, tr), table.view(None)
    field = table.rules.next_field(view, verb, form.filled.answers)
    assert field is not None
    question = shown.presenter.question(view, form.filled, field)
    wiring = form.wiring(Control.CORRECT.id(game, table.game.moves))
    await visit.reply(
        shown.message(
            lines(shown.heading, done),
            shown.presenter.table_text(view),
            *ask(tr, question, field, wiring),
            row(Button(tr("Back"), Control.CORRECT.id(game)) if taps else None),
            small(tr("A correction changes only what it names, and is posted under your name.")),
        )
    )
