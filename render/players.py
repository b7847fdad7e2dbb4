"""The names of the people at a table."""

from collections.abc import Iterable, Mapping, Sequence

from content.translations import N_, Translator
from render.markup import bold, one_line

_LONGEST_NAME = 32
LEVELS = {"easy": N_("easy"), "normal": N_("normal"), "hard": N_("hard")}


def computer_name(tr: Translator, level: str | None) -> str:
    return tr("Computer ({level})", level=tr(LEVELS[level])) if level else tr("Computer")


class Players:
    """Names each seat and member. It needs no rules, so it serves a game that fails to load."""

    def __init__(
        self,
        tr: Translator,
        names: Sequence[str],
        members: Mapping[int, str] | None = None,
        *,
        is_solo: bool = False,
    ) -> None:
        """`is_solo` says that one person plays, and all the others are computers."""
        self.is_solo = is_solo
        self._tr = tr
        self._names = [one_line(name, _LONGEST_NAME) for name in names]
        self._members = members or {}

    @property
    def are_one_person(self) -> bool:
        return len(set(self._names)) == 1

    def numbered(self, seat: int) -> str:
        return self._tr("Player {number}", number=seat + 1)

    def name(self, seat: int) -> str:
        """A seat's name with no markdown, for labels and pictures. Namesakes are numbered."""
        name = self._names[seat]
        if not name:
            return self.numbered(seat)
        if self._names.count(name) == 1:
            return name
        number = self._names[: seat + 1].count(name)
        return f"{name} ({number})" if name[-1].isdigit() else f"{name} {number}"

    def bold(self, seat: int) -> str:
        return bold(self.name(seat))

    def listed(self, seats: Iterable[int]) -> str:
        return ", ".join(map(self.bold, seats))

    def member(self, key: int | None) -> str:
        """A member's name in bold, whether or not they hold a seat."""
        name = self._members.get(key, "") if key else ""
        return bold(one_line(name, _LONGEST_NAME) or self._tr("Somebody"))

    def holder(self, seat: int, key: int | None) -> str:
        """The name of the member who held a seat, in bold, or the seat's if they have none."""
        return self.member(key) if key and self._members.get(key) else self.bold(seat)
