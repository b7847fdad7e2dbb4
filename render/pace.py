"""A game's reminders and deadline, and times as each reader's Discord shows them."""

from typing import assert_never

from content.translations import Translator
from render.markup import dotted
from rules.core.pace import OnDeadline, Pace


def relative(moment: int) -> str:
    """A time that Discord shows as "in 3 hours"."""
    return f"<t:{moment}:R>"


def dated(moment: int) -> str:
    """A time that Discord shows as a date and hour in the reader's zone."""
    return f"<t:{moment}:f>"


def with_weekday(moment: int) -> str:
    """A time that Discord shows as a weekday, date and hour in the reader's zone."""
    return f"<t:{moment}:F>"


def days(tr: Translator, count: int) -> str:
    return tr.plural("{n} day", "{n} days", count)


def _span(tr: Translator, hours: int) -> str:
    return tr("{count} h", count=hours) if hours < 48 else days(tr, hours // 24)


def _on_deadline_text(tr: Translator, consequence: OnDeadline) -> str:
    match consequence:
        case OnDeadline.OPEN_SEAT:
            return tr("If late: anybody may take the seat")
        case OnDeadline.COMPUTER:
            return tr("If late: the computer takes the seat")
        case OnDeadline.FORFEIT:
            return tr("If late: the player concedes")
        case _:
            assert_never(consequence)


def choice_text(tr: Translator, name: str, value: int | OnDeadline) -> str:
    """Word one value of the field of `Pace` that has this name."""
    if isinstance(value, OnDeadline):
        return _on_deadline_text(tr, value)
    if name == "reminder_hours":
        return tr("First reminder: {span}", span=_span(tr, value)) if value else tr("No reminders")
    return tr("Time for a turn: {span}", span=_span(tr, value)) if value else tr("No deadline")


def pace_text(tr: Translator, pace: Pace) -> str:
    return dotted(
        choice_text(tr, "reminder_hours", pace.reminder_hours),
        choice_text(tr, "deadline_hours", pace.deadline_hours),
        choice_text(tr, "on_deadline", pace.on_deadline) if pace.deadline_hours else None,
    )
