"""What a member's move in a tournament is judged from, and what it can come to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from rules.core.reasons import MoveNotOffered
from rules.core.refusal import Reason, Refusal
from rules.league.line import Line
from rules.tournament.facts import BandList, Fact, Proposed
from rules.tournament.state import Player, Table, TournamentState


class TableRules(Protocol):
    """What the moves need to know of the game that is played."""

    @property
    def possible_points(self) -> Sequence[int]: ...

    @property
    def breaks_ties(self) -> bool: ...

    def ways_to_play(self) -> Sequence[str]: ...

    def check_list(self, text: str) -> tuple[BandList, Sequence[Reason]]: ...


@dataclass(frozen=True, slots=True)
class SavedList:
    """A band that a member keeps outside any game, with a text that `check_list` reads."""

    name: str
    text: str


@dataclass(frozen=True, slots=True)
class TournamentContext:
    """A tournament for one member."""

    state: TournamentState
    rules: TableRules
    # None for somebody whom the server does not know yet.
    member: int | None
    is_organiser: bool = False
    now: int = 0
    # The names of the players who are not on Discord.
    guests: Mapping[int, str] = field(default_factory=dict)
    # The game that the bot is running, for each table that has one.
    running: Mapping[int, int] = field(default_factory=dict)
    saved: Mapping[str, SavedList] = field(default_factory=dict)

    @property
    def own(self) -> Player | None:
        return self.state.player_of(self.member)

    @property
    def player(self) -> Player:
        """The member's own player, for a move that needs one who has not dropped out."""
        if (own := self.own) is None or not own.is_active:
            raise Refusal(MoveNotOffered())
        return own

    @property
    def open_table(self) -> Table | None:
        """The table at which the member still owes a game."""
        return self.state.open_table_of(self.own.id) if self.own else None

    @property
    def table(self) -> Table:
        """The `open_table`, for a move that needs one."""
        if (table := self.open_table) is None:
            raise Refusal(MoveNotOffered())
        return table

    @property
    def to_answer(self) -> Table | None:
        """A table whose score waits for this member."""
        own, tables = self.own, self.state.tables.values()
        return next((table for table in tables if own and table.asked == own.id), None)

    @property
    def proposal_to_answer(self) -> Line[Proposed] | None:
        """An organiser's ruling that waits for this member."""
        own, waiting = self.own, self.state.proposals.values()
        return next((n for n in waiting if own and own.is_active and own.id in n.fact.awaits), None)


@dataclass(frozen=True, slots=True)
class AddGuests:
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Launch:
    """Have the bot run a table's game, in one of the `ways_to_play`."""

    table: Table
    way: str


@dataclass(frozen=True, slots=True)
class PairRound:
    """Pair the next round. That is too slow to work out whenever the move is offered."""


Change = list[Fact] | AddGuests | Launch | PairRound
