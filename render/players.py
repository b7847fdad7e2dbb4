"""The people at a table, and the events that every kind of game shares."""

from collections.abc import Iterable, Mapping, Sequence

from content.translations import N_, Translator
from render import proof
from render.markup import bold, one_line
from rules.core.events import StoredEvent
from rules.core.log import (
    ABORT,
    CONCEDE,
    CORRECT,
    DAMAGED,
    PAUSE,
    RESTOCKED,
    RESTORED,
    RESULT_AGREED,
    RESULT_DISPUTED,
    RESULT_UNCONTESTED,
    RESUME,
    SEAT_KEPT,
    SEAT_OPENED,
    SEAT_PASSED,
    TIMED_OUT,
    UNDO,
)

_LONGEST_NAME = 32
LEVELS = {"easy": N_("easy"), "normal": N_("normal"), "hard": N_("hard")}
_OF_A_SEAT = {
    SEAT_OPENED: N_("A seat is on offer: {player}."),
    SEAT_KEPT: N_("{player} stays in the game."),
    TIMED_OUT: N_("{player} runs out of time."),
}
_OF_A_MEMBER = {
    PAUSE: N_("{player} pauses the game."),
    RESUME: N_("{player} resumes the game."),
    RESULT_AGREED: N_("{player} agrees to the result, so it counts."),
    RESULT_DISPUTED: N_("{player} disputes the result."),
}
_OF_NOBODY = {
    DAMAGED: N_("A move is missing here, because its record is damaged."),
    RESULT_UNCONTESTED: N_("Nobody has disputed the result, so it counts."),
}


def computer_name(tr: Translator, level: str | None) -> str:
    return tr("Computer ({level})", level=tr(LEVELS[level])) if level else tr("Computer")


class Players:
    """It needs no game's rules, so a game that fails to load can still be told as ended."""

    def __init__(
        self, tr: Translator, names: Sequence[str], members: Mapping[int, str] | None = None
    ) -> None:
        self._tr = tr
        self._names = [one_line(name, _LONGEST_NAME) for name in names]
        self._members = members or {}

    @property
    def are_one_person(self) -> bool:
        return len(set(self._names)) == 1

    def numbered(self, seat: int) -> str:
        return self._tr("Player {number}", number=seat + 1)

    def name(self, seat: int) -> str:
        """For labels and pictures, where markdown means nothing."""
        name = self._names[seat]
        if not name:
            return self.numbered(seat)
        return (
            name
            if self._names.count(name) == 1
            else f"{name} {self._names[: seat + 1].count(name)}"
        )

    def bold(self, seat: int) -> str:
        return bold(self.name(seat))

    def listed(self, seats: Iterable[int]) -> str:
        return ", ".join(map(self.bold, seats))

    def _member(self, key: int) -> str:
        return bold(one_line(self._members.get(key, ""), _LONGEST_NAME) or self._tr("Somebody"))

    def _seat_event(self, event: StoredEvent) -> str | None:
        tr, data = self._tr, event.data
        if event.kind == SEAT_PASSED:
            old, new = (
                self._member(key) if key else bold(tr("Computer"))
                for key in (data["before"], data["member"])
            )
            return tr("The seat passes: {old} → {new}.", old=old, new=new)
        if event.kind in _OF_A_MEMBER:
            return tr(_OF_A_MEMBER[event.kind], player=self._member(data["member"]))
        if event.kind in _OF_NOBODY:
            return tr(_OF_NOBODY[event.kind])
        if event.kind not in _OF_A_SEAT:
            return None
        key = data.get("holder", 0)
        player = self._member(key) if self._members.get(key) else self.bold(data["seat"])
        return tr(_OF_A_SEAT[event.kind], player=player)

    def table_event(self, event: StoredEvent) -> str | None:
        """The words for what happens to the table itself; None for a game's own events."""
        tr, data = self._tr, event.data
        if event.kind == CONCEDE:
            return tr("{player} concedes.", player=self.bold(data["seat"]))
        if event.kind == ABORT and data["member"] is None:
            return tr("The players agree to abort the game.")
        if event.kind in (ABORT, CORRECT):
            organiser = self._member(data["member"])
            if event.kind == CORRECT:
                return tr("{organiser} corrects the game, as an organiser:", organiser=organiser)
            return tr("{organiser} aborts the game, as an organiser.", organiser=organiser)
        if event.kind == RESTORED:
            return proof.reseeded(tr, data["hash"])
        if event.kind == RESTOCKED:
            return tr(
                "From here on it uses this server's cards, version {number}.",
                number=data["version"],
            )
        if event.kind == UNDO:
            undone = tr.plural(
                "{player} takes back {n} move.",
                "{player} takes back {n} moves.",
                data["moves"],
                player=self.bold(data["seat"]),
            )
            return f"{undone} {tr('Everyone agreed.')}" if data["agreed"] else undone
        return self._seat_event(event)
