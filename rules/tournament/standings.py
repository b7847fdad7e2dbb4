"""A tournament's standings: by points, then strength of schedule, then point difference."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction

from rules.core.outcome import Outcome
from rules.tournament.facts import Score
from rules.tournament.state import TournamentState

POINTS = {Outcome.WON: 3, Outcome.DRAWN: 1, Outcome.LOST: 0}


@dataclass(slots=True)
class Standing:
    """One player's row. A bye is among the wins."""

    player: int
    # Players who are level on all three counts share a place.
    place: int = 0
    record: Counter[Outcome] = field(default_factory=Counter)
    opponents: list[int] = field(default_factory=list)
    # The mean of the opponents' points a round. So a bye, or an opponent who came late or left
    # early, does not lower it.
    schedule: Fraction = Fraction(0)
    difference: int = 0

    @property
    def points(self) -> int:
        return sum(POINTS[outcome] * count for outcome, count in self.record.items())

    @property
    def merit(self) -> tuple[int, Fraction, int]:
        return self.points, self.schedule, self.difference


def outcome_of(score: Score, seat: int) -> Outcome:
    if score.winner is None and not score.is_forfeit:
        return Outcome.DRAWN
    return Outcome.WON if score.winner == seat else Outcome.LOST


def _count_games(state: TournamentState, rows: dict[int, Standing]) -> None:
    for table in state.tables.values():
        if score := table.score:
            for seat, player in enumerate(table.players):
                rows[player].record[outcome_of(score, seat)] += 1
                rows[player].opponents.append(table.opponent(player))
                rows[player].difference += score.points[seat] - score.points[1 - seat]
    for each in state.rounds:
        # A round that is never played gives nobody a win.
        if each.bye and any(table.score for table in state.tables_of(each.number)):
            rows[each.bye].record[Outcome.WON] += 1


def standings(state: TournamentState) -> list[Standing]:
    """Every entrant's row, the best first."""
    rows = {player.id: Standing(player.id) for player in state.entrants}
    _count_games(state, rows)
    for row in rows.values():
        rates = [Fraction(rows[key].points, rows[key].record.total()) for key in row.opponents]
        row.schedule = sum(rates, Fraction(0)) / max(len(rates), 1)
    ranked = sorted(rows.values(), key=lambda row: row.merit, reverse=True)
    places: dict[tuple[int, Fraction, int], int] = {}
    for place, row in enumerate(ranked, 1):
        row.place = places.setdefault(row.merit, place)
    return ranked
