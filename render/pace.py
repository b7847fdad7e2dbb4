"""A game's reminders and deadline, and times as each reader's Discord shows them."""

from content.translations import N_, Translator
from render.markup import dotted
from rules.core.pace import COMPUTER, FORFEIT, OPEN_SEAT, Pace

_CONSEQUENCES = {
    OPEN_SEAT: N_("If late: anybody may take the seat"),
    COMPUTER: N_("If late: the computer takes the seat"),
    FORFEIT: N_("If late: the player concedes"),
}


def relative(moment: int) -> str:
    return f"<t:{moment}:R>"


def dated(moment: int) -> str:
    return f"<t:{moment}:f>"


def days(tr: Translator, count: int) -> str:
    return tr.plural("{n} day", "{n} days", count)


def _span(tr: Translator, hours: int) -> str:
    return tr("{count} h", count=hours) if hours < 48 else days(tr, hours // 24)


def choice_text(tr: Translator, name: str, value: int | str) -> str:
    if isinstance(value, str):
        return tr(_CONSEQUENCES[value])
    if name == "reminder_hours":
        return tr("First reminder: {span}", span=_span(tr, value)) if value else tr("No reminders")
    return tr("Time for a turn: {span}", span=_span(tr, value)) if value else tr("No deadline")


def pace_text(tr: Translator, pace: Pace) -> str:
    return dotted(
        choice_text(tr, "reminder_hours", pace.reminder_hours),
        choice_text(tr, "deadline_hours", pace.deadline_hours),
        choice_text(tr, "on_deadline", pace.on_deadline) if pace.deadline_hours else None,
    )
