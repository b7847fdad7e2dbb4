"""The words for a round's facts. They are not markdown."""

from collections.abc import Callable
from typing import assert_never

from content.translations import N_, Translator
from render.pace import days
from rules.core.pace import DAY
from rules.league.duties import HoldUpKind
from rules.league.rounds import Nudged, RoundExtended, RoundFact, RoundOpened, RoundTakenBack

# In the order in which they are listed: first what is settled with one tap.
DUTIES: dict[HoldUpKind, tuple[str, str]] = {
    "confirm": ("📝", N_("Result not confirmed")),
    "rematch": ("🔁", N_("Rematch not answered")),
    "decider": ("🔁", N_("Decider not answered")),
    "ruling": ("⚖️", N_("Ruling not answered")),
    "disputed": ("❗", N_("Result disputed")),
    "choose": ("🗺️", N_("Scenario not chosen")),
    "absent": ("🚫", N_("Missed the agreed time")),
    "time": ("📅", N_("Proposed time not answered")),
    "draft": ("💤", N_("Not begun")),
    "game": ("⚔️", N_("Game not played")),
    "move": ("🎲", N_("Game in progress")),
    "meeting": ("🤝", N_("Time agreed")),
}


def duty_text(tr: Translator, kind: HoldUpKind) -> str:
    badge, wording = DUTIES[kind]
    return f"{badge} {tr(wording)}"


def span_text(tr: Translator, seconds: int) -> str:
    """A length of time in whole days, or else in minutes."""
    if seconds % DAY == 0:
        return days(tr, seconds // DAY)
    return tr.plural("{n} minute", "{n} minutes", seconds // 60)


def round_fact_text(tr: Translator, fact: RoundFact | Nudged, name: Callable[[int], str]) -> str:
    match fact:
        case RoundOpened():
            return tr("Round {number} is paired.", number=fact.number)
        case RoundExtended():
            time = span_text(tr, fact.seconds)
            return tr("Round {number} has more time: {time}.", number=fact.number, time=time)
        case RoundTakenBack():
            return tr("The pairings of round {number} are taken back.", number=fact.number)
        case Nudged():
            return tr("A reminder for {players}.", players=", ".join(map(name, fact.owed)))
        case _:
            assert_never(fact)
