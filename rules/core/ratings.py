"""Records and openskill ratings, from finished games of any kind."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from openskill.models import PlackettLuce, PlackettLuceRating


@dataclass(frozen=True, slots=True)
class Entrant:
    """What a seat played as. Seats with the same team win or lose together."""

    team: str
    faction: str = ""


@dataclass(frozen=True, slots=True)
class Contest:
    # Imperium's mode, or a scenario.
    scenario: str
    # None is a computer.
    members: tuple[int | None, ...]
    entrants: tuple[Entrant, ...]
    winners: tuple[int, ...]

    @property
    def is_rated(self) -> bool:
        """Not with a computer, or with one person on both sides."""
        return None not in self.members and len(set(self.members)) == len(self.members)

    def outcome(self, seat: int) -> str:
        return "W" if seat in self.winners else "L" if self.winners else "D"


@dataclass(slots=True)
class Record:
    total: Counter[str] = field(default_factory=Counter)
    by_faction: dict[str, Counter[str]] = field(default_factory=dict)
    by_scenario: dict[str, Counter[str]] = field(default_factory=dict)


def record(contests: Iterable[Contest], member: int | None) -> Record:
    """One member's, or with None that of every person's seat."""
    found = Record()
    for contest in contests:
        for seat, holder in enumerate(contest.members):
            if holder is not None and member in (None, holder):
                outcome, faction = contest.outcome(seat), contest.entrants[seat].faction
                found.total[outcome] += 1
                found.by_scenario.setdefault(contest.scenario, Counter())[outcome] += 1
                if faction:
                    found.by_faction.setdefault(faction, Counter())[outcome] += 1
    return found


def ratings(contests: Iterable[Contest]) -> dict[int, float]:
    """Each member's ordinal: the skill that we are fairly sure they have. It starts at 0."""
    model = PlackettLuce()
    rated: dict[int, PlackettLuceRating] = {}
    for contest in (each for each in contests if each.is_rated):
        teams: dict[str, list[int]] = {}
        for seat, entrant in enumerate(contest.entrants):
            teams.setdefault(entrant.team, []).append(seat)
        members = [[contest.members[seat] or 0 for seat in team] for team in teams.values()]
        before = [[rated.get(member) or model.rating() for member in team] for team in members]
        ranks = [float(not set(team) & set(contest.winners)) for team in teams.values()]
        for team, after in zip(members, model.rate(before, ranks=ranks), strict=True):
            rated |= zip(team, after, strict=True)
    return {member: rating.ordinal() for member, rating in rated.items()}
