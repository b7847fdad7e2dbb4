"""When a ledger reminds its players, warns them, and settles what they have left undone.

A ledger's lines say what is waited for. `Chases` remembers who has been told, which is no part of
the books. Times are in seconds since 1970.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rules.core.pace import HOUR

FULL_NOTICE = 48 * HOUR


@dataclass(frozen=True, slots=True)
class Wait:
    """Something that a ledger waits for, and the times at which it does something about it."""

    # The same for as long as the wait lasts.
    key: str
    # Who is reminded and warned. A wait for nobody rests, and is never settled.
    players: tuple[int, ...]
    since: int
    remind_at: int | None = None
    warn_at: int | None = None
    # It is settled no sooner than this, nor until `notice` after every player's warning.
    due: int | None = None
    notice: int = FULL_NOTICE
    # What the warning threatens. When that changes, everybody is warned afresh.
    threat: str = ""
    # How long the threat must have stayed the same before anybody is warned of it.
    patience: int = 0
    # For a time that people have chosen: no outage moves it, and nobody is reminded after it.
    appointment: int | None = None
    # It rests for a while, and the warnings that were given stand when it goes on.
    keeps_warnings: bool = False


@dataclass(slots=True)
class Chase:
    """Who has been told of one wait. Its times have the ledger's outages taken off."""

    # The length of the outages before it began.
    lost_before: int
    threat: str
    threatened_at: int
    reminded: list[int] = field(default_factory=list)
    warned_at: dict[int, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Notice:
    """A reminder or a warning that one player is still to get."""

    wait: Wait
    player: int
    at: int
    is_warning: bool


@dataclass(slots=True)
class Chases:
    """All that a ledger's timer remembers."""

    # What began before this may never have been announced, as after an upgrade or a restore.
    known_from: int = 0
    # The length of all outages so far.
    lost: int = 0
    by_key: dict[str, Chase] = field(default_factory=dict)
    # The players whose ping for the news waits for their quiet hours to end.
    hushed: list[int] = field(default_factory=list)

    def _take_up(self, wait: Wait, at: int) -> Chase:
        chase = self.by_key.setdefault(wait.key, Chase(self.lost, wait.threat, at))
        if not wait.keeps_warnings and (chase.threat != wait.threat or not wait.players):
            chase.threat, chase.threatened_at, chase.warned_at = wait.threat, at, {}
        return chase

    def follow(self, waits: Iterable[Wait], lost: int, now: int) -> None:
        """Take up the new waits and forget the ended ones. `lost` is the outages' length by now."""
        self.by_key = {wait.key: self._take_up(wait, now - lost) for wait in waits}
        self.lost = lost

    def _delay(self, wait: Wait) -> int:
        return 0 if wait.appointment else self.lost - self.by_key[wait.key].lost_before

    def notices(self, wait: Wait, now: int) -> list[Notice]:
        """Each player's next notice. A reminder gives way to a warning that is due as well."""
        if wait.appointment and wait.appointment <= now:
            return []
        chase, delay, found = self.by_key[wait.key], self._delay(wait), []
        warn_at = None if wait.warn_at is None else wait.warn_at + delay
        if warn_at is not None and wait.patience:
            warn_at = max(warn_at, chase.threatened_at + self.lost + wait.patience)
        for player in (each for each in wait.players if each not in chase.warned_at):
            is_too_late = player in chase.reminded or (warn_at is not None and warn_at <= now)
            if wait.remind_at is not None and not is_too_late:
                found.append(Notice(wait, player, wait.remind_at + delay, is_warning=False))
            elif warn_at is not None:
                found.append(Notice(wait, player, warn_at, is_warning=True))
        return found

    def note_told(self, notice: Notice, now: int) -> None:
        """Note that a notice has arrived. After a warning, no reminder is needed."""
        chase = self._take_up(notice.wait, now - self.lost)
        chase.reminded = sorted({*chase.reminded, notice.player})
        if notice.is_warning:
            chase.warned_at[notice.player] = now - self.lost

    def due_if_warned(self, wait: Wait, at: int) -> int:
        """When a wait is settled, if its last warning comes at this time."""
        notice = FULL_NOTICE if wait.since < self.known_from else wait.notice
        return max((wait.due or 0) + self._delay(wait), at + notice)

    def settles_at(self, wait: Wait) -> int | None:
        """When a wait is settled. That is not known until all of its players have been warned."""
        warned = self.by_key[wait.key].warned_at
        if wait.due is None or not wait.players or not warned.keys() >= set(wait.players):
            return None
        return self.due_if_warned(wait, max(warned.values()) + self.lost)
