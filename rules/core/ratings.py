"""Records and openskill ratings, from finished games of any kind."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from openskill.models import PlackettLuce

from rules.core.outcome import Outcome

# One or two games say too little to rank anybody by.
GAMES_FOR_A_RANK = 3
# Ratings that agree to this many decimals are tied.
_DECIMALS = 6
_GAMES_A_BATCH = 200
# For each member: their key, and the mean and the deviation of their skill.
_Skills = tuple[tuple[int, float, float], ...]


@dataclass(frozen=True, slots=True)
class Entrant:
    """What a seat played as. Seats with the same team win or lose together."""

    team: str
    faction: str = ""


@dataclass(frozen=True, slots=True)
class RecordedGame:
    """An ended game, reduced to what records and ratings need."""

    # What the records group it under, such as its mode or its scenario.
    variant: str
    # Who began in each seat. None is a computer.
    members: tuple[int | None, ...]
    entrants: tuple[Entrant, ...]
    # None if the game was aborted.
    winners: tuple[int, ...] | None
    # The seats whose first holder left. They lose, whatever the seat went on to do.
    left: frozenset[int] = frozenset()

    @property
    def is_rated(self) -> bool:
        """Whether it counts for ratings: not with a computer, or one person on both sides."""
        return None not in self.members and len(set(self.members)) == len(self.members)

    @property
    def teams(self) -> list[list[int]]:
        """The seats of each team that stayed to the end."""
        teams: dict[str, list[int]] = {}
        for seat, entrant in enumerate(self.entrants):
            if seat not in self.left:
                teams.setdefault(entrant.team, []).append(seat)
        return list(teams.values())

    def outcome(self, seat: int) -> Outcome | None:
        """What the game came to for a seat, or None where an aborted game decided nothing."""
        if seat in self.left:
            return Outcome.LOST
        if self.left and len(self.teams) == 1:
            return Outcome.WON
        if self.winners is None:
            return None
        if not self.winners:
            return Outcome.DRAWN
        return Outcome.WON if seat in self.winners else Outcome.LOST


@dataclass(slots=True)
class Record:
    """Wins, draws and losses: in all, by faction and by scenario."""

    total: Counter[Outcome] = field(default_factory=Counter)
    by_faction: dict[str, Counter[Outcome]] = field(default_factory=dict)
    by_variant: dict[str, Counter[Outcome]] = field(default_factory=dict)


def record(history: Iterable[RecordedGame], member: int | None) -> Record:
    """Count one member's wins, draws and losses, or with None those of every person."""
    found = Record()
    for played in history:
        for seat, holder in enumerate(played.members):
            outcome, faction = played.outcome(seat), played.entrants[seat].faction
            if outcome and holder is not None and member in (None, holder):
                found.total[outcome] += 1
                found.by_variant.setdefault(played.variant, Counter())[outcome] += 1
                if faction:
                    found.by_faction.setdefault(faction, Counter())[outcome] += 1
    return found


@lru_cache(maxsize=128)
def _skills_after(skills: _Skills, batch: tuple[RecordedGame, ...]) -> _Skills:
    """Rate some games. A history only grows, so all but its last batch are usually remembered."""
    model = PlackettLuce()
    rated = {member: model.rating(mu, sigma) for member, mu, sigma in skills}
    for played in (each for each in batch if each.is_rated):
        teams = played.teams
        if not teams:
            continue
        ranks = [0.0 if Outcome.WON in map(played.outcome, team) else 1.0 for team in teams]
        teams += [[seat] for seat in sorted(played.left)]
        ranks += [2.0] * len(played.left)
        members = [[played.members[seat] or 0 for seat in team] for team in teams]
        before = [[rated.get(member) or model.rating() for member in team] for team in members]
        for team, after in zip(members, model.rate(before, ranks=ranks), strict=True):
            rated |= zip(team, after, strict=True)
    return tuple((member, rating.mu, rating.sigma) for member, rating in rated.items())


def ratings(history: Iterable[RecordedGame]) -> dict[int, float]:
    """Each member's ordinal: the skill that we are fairly sure they have. It starts at 0."""
    games, model = tuple(history), PlackettLuce()
    skills: _Skills = ()
    for start in range(0, len(games), _GAMES_A_BATCH):
        skills = _skills_after(skills, games[start : start + _GAMES_A_BATCH])
    return {member: model.rating(mu, sigma).ordinal() for member, mu, sigma in skills}


def rated_games(history: Iterable[RecordedGame]) -> Counter[int]:
    """How many rated games each member has played."""
    counted = (played for played in history if played.is_rated and played.teams)
    return Counter(member for played in counted for member in played.members if member is not None)


def ranks(history: Sequence[RecordedGame]) -> dict[int, int]:
    """The rank of each member who has played enough, best first. Ties share one, as in 1, 1, 3."""
    games = rated_games(history)
    rated = {
        member: round(rating, _DECIMALS)
        for member, rating in ratings(history).items()
        if games[member] >= GAMES_FOR_A_RANK
    }
    found: dict[int, int] = {}
    rank_of: dict[float, int] = {}
    for rank, member in enumerate(sorted(rated, key=lambda key: (-rated[key], key)), 1):
        found[member] = rank_of.setdefault(rated[member], rank)
    return found
