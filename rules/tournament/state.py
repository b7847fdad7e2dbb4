"""A tournament as it stands: its players, rounds and tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rules.core.refusal import Reason
from rules.league.line import Line
from rules.league.rounds import Round
from rules.tournament.facts import BandList, Claimed, Fact, Proposed, Score, Terms

_FEWEST_USUAL_ROUNDS = 3


@dataclass(slots=True)
class Player:
    id: int
    member: int
    is_active: bool = True
    # An organiser took them out, so only an organiser can bring them back.
    is_removed: bool = False
    band: BandList | None = None
    # From then on their list is public and cannot be changed, even if the round is taken back.
    has_been_paired: bool = False


@dataclass(slots=True)
class Table:
    """One game of one round."""

    # Unlike its round and number, this is never used again after a round is taken back.
    id: int
    round: int
    number: int
    players: tuple[int, int]
    score: Score | None = None
    # The line that made the score count.
    scored_on: int | None = None
    # A score that waits for an answer. Any that counts stands meanwhile.
    claim: Line[Claimed] | None = None
    is_disputed: bool = False
    # The last game that the bot began here, and whether the score is that game's.
    game: int | None = None
    is_games_score: bool = False

    def opponent(self, player: int) -> int:
        return self.players[1 - self.players.index(player)]

    @property
    def asked(self) -> int | None:
        """The player whose answer the claim waits for."""
        return self.opponent(self.claim.fact.player) if self.claim else None


@dataclass(slots=True)
class TournamentState:
    """All that a tournament's lines add up to."""

    terms: Terms
    lines: list[Line[Fact]] = field(default_factory=list)
    players: dict[int, Player] = field(default_factory=dict)
    rounds: list[Round] = field(default_factory=list)
    tables: dict[int, Table] = field(default_factory=dict)
    # What the clock has said since the last round was opened or extended.
    is_warned: bool = False
    is_time_up: bool = False
    is_over: bool = False
    # The rulings that wait for an answer, and those ever objected to, by `Proposed.player`.
    proposals: dict[int | None, Line[Proposed]] = field(default_factory=dict)
    objections: set[int | None] = field(default_factory=set)

    @property
    def flags(self) -> Mapping[int, Sequence[Reason]]:
        """No line is ever wrong: a move checks all that it writes, and nothing is carried over."""
        return {}

    @property
    def parts(self) -> list[object]:
        return list(self.lines)

    def player_of(self, member: int | None) -> Player | None:
        return next((each for each in self.players.values() if each.member == member), None)

    @property
    def entrants(self) -> list[Player]:
        """Everybody in the standings, which leave out whoever left without being in a round."""
        seated = {player for each in self.rounds for player in each.players}
        return [each for each in self.players.values() if each.is_active or each.id in seated]

    @property
    def without_list(self) -> list[Player]:
        """The players who are not paired until they hand in a list."""
        active = (each for each in self.players.values() if each.is_active)
        return [each for each in active if self.terms.has_lists and each.band is None]

    @property
    def ready(self) -> list[int]:
        """The players whom the next round would pair."""
        waiting = {each.id for each in self.without_list}
        return [key for key, each in self.players.items() if each.is_active and key not in waiting]

    @property
    def planned_rounds(self) -> int:
        """As many as were asked for, or as leave one player unbeaten, up to all playing all."""
        size = len(self.rounds[0].players if self.rounds else self.ready)
        usual = max((size - 1).bit_length(), _FEWEST_USUAL_ROUNDS)
        return min(self.terms.rounds or usual, size if size % 2 else size - 1)

    @property
    def has_rounds_to_come(self) -> bool:
        return not self.is_over and (not self.rounds or len(self.rounds) < self.planned_rounds)

    def tables_of(self, number: int) -> list[Table]:
        return [table for table in self.tables.values() if table.round == number]

    @property
    def open_tables(self) -> list[Table]:
        """The tables that the round still waits for."""
        return [] if self.is_over else [each for each in self.tables.values() if not each.score]

    def open_table_of(self, player: int) -> Table | None:
        return next((table for table in self.open_tables if player in table.players), None)
