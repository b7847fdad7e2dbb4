"""The two questions that any of this game's moves may ask."""

from content.translations import Translator
from render.presenter import Choice, Question
from render.refusals import reason_text
from rules.core.asking import NO, YES
from rules.core.prompts import Field, OneOf


def yes_or_no(tr: Translator, text: str) -> Question:
    return Question(text, [Choice(YES, tr("Yes")), Choice(NO, tr("No"))], "buttons")


def overruling(tr: Translator, field: Field) -> Question | None:
    if not isinstance(field, OneOf) or field.doubt is None:
        return None
    return Question(
        tr("That rests on a house value. If you go on, the log says so."),
        [Choice(YES, tr("Our cards say otherwise"))],
        "buttons",
        note=f"⚠️ {reason_text(tr, field.doubt)}",
    )
