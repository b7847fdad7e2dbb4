"""The round's clock: when it warns, and when it calls time. It never scores a game."""

from rules.tournament.facts import TimeCalled
from rules.tournament.state import TournamentState

_WARNING_SECONDS = 15 * 60


def calls_to_come(state: TournamentState) -> list[tuple[int, TimeCalled]]:
    """What the clock has yet to say in this round, each with its time, the earliest first."""
    if not state.open_tables or state.is_time_up or (due := state.rounds[-1].due) is None:
        return []
    current = state.rounds[-1]
    calls = [(due, TimeCalled(current.number, is_up=True))]
    warn_at = due - min(_WARNING_SECONDS, (due - current.opened_at) // 4)
    # A short extension's own announcement is warning enough.
    last_set = max(each.at for each in state.lines if each.fact.kind.startswith("round_"))
    if not state.is_warned and warn_at > last_set:
        calls.insert(0, (warn_at, TimeCalled(current.number, is_up=False)))
    return calls
