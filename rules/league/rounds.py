"""Numbered rounds: the facts that a ledger stores about them, and the rounds that those make."""

from dataclasses import dataclass, field
from typing import Literal

from rules.league.duties import HoldUpKind
from rules.league.line import Line

# Two players who meet, by their ids. A second of None is a bye.
Pair = tuple[int, int | None]


@dataclass(frozen=True, slots=True)
class RoundOpened:
    """A round is paired."""

    number: int
    # In the order of their tables, with any bye last.
    pairs: tuple[Pair, ...]
    # How long it may take from this line's time, in seconds. None has no date.
    seconds: int | None = None
    kind: Literal["round_opened"] = "round_opened"
    # The drawn pairs that an organiser broke up. Left out of the repr, which buttons have hashed.
    replaced: tuple[Pair, ...] = field(default=(), repr=False)


@dataclass(frozen=True, slots=True)
class RoundExtended:
    """A round's date is put off by so many seconds. One that has passed is put off from now."""

    number: int
    seconds: int
    kind: Literal["round_extended"] = "round_extended"


@dataclass(frozen=True, slots=True)
class RoundTakenBack:
    """The last round's pairings are withdrawn, and its number is free again."""

    number: int
    kind: Literal["round_taken_back"] = "round_taken_back"


@dataclass(frozen=True, slots=True)
class Nudged:
    """An organiser reminds players of what each owes."""

    owed: dict[int, HoldUpKind]
    kind: Literal["nudged"] = "nudged"


RoundFact = RoundOpened | RoundExtended | RoundTakenBack


@dataclass(slots=True)
class Round:
    """A round as it stands. Times are in seconds since 1970."""

    number: int
    # The line that opened it, which tells it from one of that number that was taken back.
    line: int
    pairs: list[Pair]
    opened_at: int
    due: int | None

    @property
    def bye(self) -> int | None:
        return next((first for first, second in self.pairs if second is None), None)

    @property
    def players(self) -> set[int]:
        return {player for pair in self.pairs for player in pair if player is not None}


def extended(due: int | None, now: int, seconds: int) -> int:
    """A date put off by so many seconds, counted from now if it has passed or there was none."""
    return max(due or now, now) + seconds


def apply_round(rounds: list[Round], fact: RoundFact, line: Line[object]) -> Round:
    """Apply a line to a ledger's rounds, the first at index 0. Give the round that it is about."""
    match fact:
        case RoundOpened():
            due = None if fact.seconds is None else line.at + fact.seconds
            rounds.append(Round(fact.number, line.number, list(fact.pairs), line.at, due))
            return rounds[-1]
        case RoundExtended():
            changed = rounds[fact.number - 1]
            changed.due = extended(changed.due, line.at, fact.seconds)
            return changed
        case RoundTakenBack():
            return rounds.pop()
