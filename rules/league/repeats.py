"""Telling when one member keeps writing the same kind of line at a player who does not answer."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from rules.core.pace import MOST_REPEATED_PINGS, REPEATED_PINGS_SECONDS
from rules.league.line import FactT_co, Line


def _topic(line: Line[object]) -> object:
    fact = line.fact
    return line.by, type(fact), getattr(fact, "act", None), getattr(fact, "table", None)


def is_pestering(
    lines: Sequence[Line[FactT_co]],
    line: Line[FactT_co],
    member: int | None,
    concerns: Callable[[Line[FactT_co]], bool] = lambda _: True,
) -> bool:
    """Whether a member has lately had their fill of pings for lines like this one.

    `concerns` says whether an earlier one pinged them. Any line of their own starts afresh.
    """
    if line.by is None:
        return False
    since, topic = line.at - REPEATED_PINGS_SECONDS, _topic(line)
    earlier = (lines[index] for index in reversed(range(line.number - 1)))
    unanswered = takewhile(lambda each: each.at > since and each.by != member, earlier)
    return sum(_topic(n) == topic and concerns(n) for n in unanswered) >= MOST_REPEATED_PINGS
