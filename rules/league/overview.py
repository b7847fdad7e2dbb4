"""A round as its organiser sees it: who is holding up what, and how the next would be paired."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from rules.league.duties import HoldUpKind
from rules.league.line import Line
from rules.league.rounds import Nudged, Pair, Round


@dataclass(frozen=True, slots=True)
class Remedy:
    """One way for an organiser to end a hold-up.

    These players forfeit; or what waits for them is confirmed; or they decline to play on.
    """

    kind: Literal["forfeit", "confirm", "decline"]
    players: tuple[int, ...]
    # It is in the organiser's own cause, and so is only proposed.
    needs_agreement: bool = False


@dataclass(frozen=True, slots=True)
class HoldUp:
    """An Act, a table or a ruling that is waiting for somebody."""

    # The id of the Act or the table, or the line of the ruling.
    key: int
    kind: HoldUpKind
    players: tuple[int, ...]
    # Those whom it waits for. A game that both have paused waits for nobody.
    owing: tuple[int, ...]
    since: int
    due: int | None = None
    # The line that waits for an answer, and the bot's game that waits for a move.
    line: int | None = None
    game: int | None = None
    remedies: tuple[Remedy, ...] = ()
    # The time that its players agreed on.
    meeting: int | None = None
    # Whether it can be given more time by itself.
    can_extend: bool = False


@dataclass(frozen=True, slots=True)
class Overview:
    """How the last round stands, and what an organiser can do about it."""

    round: Round | None
    hold_ups: Sequence[HoldUp]
    # The players whom a nudge would reach now.
    nudgeable: frozenset[int] = frozenset()
    # The seconds by which the dates can be put off.
    extensions: tuple[int, ...] = ()
    can_pair: bool = False
    can_take_back: bool = False
    # Those who joined after the round was paired, and a pair that would fit one of them in.
    latecomers: tuple[int, ...] = ()
    late_pair: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Preview:
    """The next round as it is drawn, before anything is written."""

    number: int
    pairs: Sequence[Pair]
    # The seconds that it is given, and the others on offer. None is no date.
    seconds: int | None
    lengths: tuple[int | None, ...] = ()
    # The pairs who are still playing, and so would sit it out.
    still_open: Sequence[tuple[int, int]] = ()
    # Every two players who have met before.
    met: Collection[frozenset[int]] = ()
    # An organiser who plays, and so may not swap the bye to themself.
    organiser: int | None = None

    @property
    def players(self) -> list[int]:
        return [player for pair in self.pairs for player in pair if player is not None]

    def takes_bye(self, pairs: Sequence[Pair]) -> bool:
        """Whether these pairs give the organiser a bye that the draw did not."""
        bye = self.organiser, None
        return bye in pairs and bye not in self.pairs


def nudged_since(lines: Iterable[Line[object]], since: int) -> set[int]:
    """The players who have been nudged after this time."""
    recent = (line.fact for line in lines if line.at > since)
    return {player for fact in recent if isinstance(fact, Nudged) for player in fact.owed}


def nudge(overview: Overview, hold_ups: Iterable[HoldUp]) -> Nudged:
    """The nudge for those whom these hold-ups wait for, less any whom it would not reach."""
    owed = ((player, each.kind) for each in hold_ups for player in each.owing)
    return Nudged({player: kind for player, kind in owed if player in overview.nudgeable})
