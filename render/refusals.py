"""A refusal, or the faults of a file, as a message."""

from collections.abc import Iterable, Sequence

import render.league.reasons
import render.reasons
import render.tournament.reasons  # noqa: F401
from content.faults import Fault
from content.schema import Name
from content.translations import Translator
from render.markup import bullets, lines, one_line, plain, tally
from render.wording import wording_of
from rules.core.refusal import Channel, Link, Reason

_MOST_FAULTS = 15


def _value(tr: Translator, value: object) -> str:
    if isinstance(value, Channel):
        return f"<#{value.id}>"
    if isinstance(value, Link):
        return f"<{value.url}>"
    if isinstance(value, Name):
        return plain(tr.name(value))
    if isinstance(value, list | tuple):
        return tally(_value(tr, each) for each in value)
    return plain(one_line(str(value)))


def _sentences(tr: Translator, reason: Reason) -> list[str]:
    values = {name: _value(tr, value) for name, value in vars(reason).items()}
    wording = wording_of(reason)
    return [tr(each, **values) for each in ([wording] if isinstance(wording, str) else wording)]


def cause_text(tr: Translator, reason: Reason) -> str:
    """A reason's first sentence: why not, without the way out."""
    return _sentences(tr, reason)[0]


def reason_text(tr: Translator, reason: Reason) -> str:
    """A reason in full: why not, and the way out."""
    return " ".join(_sentences(tr, reason))


def refusal_text(tr: Translator, reasons: Iterable[Reason]) -> str:
    worded = [reason_text(tr, reason) for reason in reasons]
    return worded[0] if len(worded) == 1 else bullets(worded)


def faults_text(tr: Translator, faults: Sequence[Fault]) -> str:
    worded = (plain(one_line(each.text(tr), 400)) for each in faults[:_MOST_FAULTS])
    more = len(faults) - _MOST_FAULTS
    return lines(
        tr("**Nothing was changed.** Put this right, and send the file again:"),
        bullets(worded),
        tr("… and {count} more.", count=more) if more > 0 else None,
    )
