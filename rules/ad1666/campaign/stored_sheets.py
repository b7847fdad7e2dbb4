"""Bringing a half-made result up to date, as its form is loaded."""

from collections.abc import Iterator

from rules.ad1666.campaign.context import CampaignContext
from rules.ad1666.campaign.moves import CAMPAIGN_MOVES, ENTER
from rules.ad1666.campaign.result_pages import DO, PAGE
from rules.ad1666.campaign.result_sheet import ResultSheet
from rules.ad1666.model.play_state import SIDES
from rules.core.asking import NO
from rules.core.forms import Form
from rules.core.prompts import Answers, SheetPage

# What is asked before the sheet opens.
_BEFORE_THE_SHEET = ("scenario", "red", "task", "result")


def _page(context: CampaignContext, form: Form) -> SheetPage | None:
    asked = CAMPAIGN_MOVES.next_field(context, form.verb, form.answers)
    return asked if isinstance(asked, SheetPage) else None


def _as_taps(answers: Answers) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The first release's answers, as the kinds of part that take them now, with their values."""

    def given(name: str) -> tuple[str, ...]:
        answer = answers.get(name, ())
        return (answer,) if isinstance(answer, str) else answer

    for side in SIDES:
        yield f"points.{side}", given(f"{side}_points")
    yield from (("head", given("head")), ("tie", given("tie")))
    # It was asked last, and now comes before the bands. The sheet shows what is taken for it.
    yield "thief", given("thief_died") or ((NO,) if "red_usual" in answers else ())
    if "red_usual" in answers:
        yield DO, ("bands",)
        for side in SIDES:
            for group in ("own", "hired", "viennese") if f"{side}_band" in answers else ():
                yield group, given(f"{side}_band")
            yield DO, ("next",)
        fallen = (*given("fallen"), *given("red_fallen"), *given("blue_fallen"))
        yield "fallen", fallen


def _tapped(context: CampaignContext, form: Form, kind: str, values: tuple[str, ...]) -> Form:
    """The form after these values are given to each part of this kind that takes them."""
    opened = _page(context, form)
    for part in opened.parts if opened and values else ():
        if (page := _page(context, form)) and part.name.startswith(kind):
            taken = (value for value in values if value in part.options)
            after = form.answered(page.name, (part.name, *taken))
            form = after if _page(context, after) else form
    return form


def is_filled_in(form: Form) -> bool:
    """Whether anything has been put on a form's result sheet."""
    return any(name.startswith(PAGE) for name in form.answers)


def brought_up_to_date(context: CampaignContext, form: Form) -> Form | None:
    """The form without answers that its sheet does not read. None if it was for another game.

    The first release asked one question after another. Its answers are put on the sheet.
    """
    page = _page(context, form)
    if page is None or not page.name.endswith(".0"):
        return form
    if is_filled_in(form):
        return None
    fresh = Form(form.verb, {k: v for k, v in form.answers.items() if k in _BEFORE_THE_SHEET})
    for kind, values in _as_taps(form.answers) if form.verb == ENTER else ():
        fresh = _tapped(context, fresh, kind, values)
    # Each is asked for in the sheet's order, which may not be the one in which they were given.
    for _ in form.answers:
        sheet = page.filled_in if (page := _page(context, fresh)) else None
        if isinstance(sheet, ResultSheet) and sheet.asks_killers_of:
            killer = form.answers.get(f"killer.{sheet.asks_killers_of[0]}")
            fresh = _tapped(context, fresh, "killer", (str(killer),))
    return fresh
