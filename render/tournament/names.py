"""What a tournament's players, tables and scores are called."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from content.translations import Translator
from render.markup import bold, one_line, plain
from rules.tournament.facts import LONGEST_NAME, BandList, Score
from rules.tournament.state import Table, TournamentState

# So that a round of 32 tables fits in one message.
_LONGEST_IN_A_LIST = 22


@dataclass(frozen=True)
class TournamentNames:
    """A tournament for one reader, with its game's own words, which are translated already."""

    tr: Translator
    state: TournamentState
    # By member key.
    members: Mapping[int, str]
    # The game, and the settings that every table shares.
    setting: str
    points_name: str
    sides: tuple[str, ...]
    list_text: Callable[[BandList], str]

    @property
    def title(self) -> str:
        return one_line(self.state.terms.name) or self.tr("Tournament")

    @property
    def heading(self) -> str:
        return f"### {plain(self.title)}"

    def _numbered(self, limit: int) -> dict[int, str]:
        """Each player's name within a limit. Of namesakes, all but the first have a number."""
        seen, names = Counter[str](), {}
        for number, (key, player) in enumerate(self.state.players.items(), 1):
            name = one_line(self.members.get(player.member, ""), limit)
            name = name or self.tr("Player {number}", number=number)
            seen[name] += 1
            names[key] = name if seen[name] == 1 else f"{name} ({seen[name]})"
        return names

    @cached_property
    def full(self) -> dict[int, str]:
        return self._numbered(LONGEST_NAME)

    @cached_property
    def short(self) -> dict[int, str]:
        return self._numbered(_LONGEST_IN_A_LIST)

    def bold(self, player: int) -> str:
        return bold(self.full[player])

    def member(self, key: int | None) -> str:
        return bold(one_line(self.members.get(key or 0, ""), LONGEST_NAME) or self.tr("Somebody"))

    def table(self, table: Table) -> str:
        return self.tr("Round {round}, table {table}", round=table.round, table=table.number)

    def match(self, table: Table, score: Score | None) -> str:
        """A table's players with a score, if there is one. It is not markdown."""
        tr, (first, second) = self.tr, (self.short[key] for key in table.players)
        if score is None:
            return f"{first} – {second}"
        winner = None if score.winner is None else (first, second)[score.winner]
        told = f"{score.points[0]}:{score.points[1]}"
        if score.is_forfeit:
            told = tr("{name} wins by forfeit", name=winner) if winner else tr("both forfeit")
        elif winner and score.points[0] == score.points[1]:
            told += f", {tr('{name} wins the tie', name=winner)}"
        return f"{first} – {second} ({told})"
