"""Sparing a person the same ping again and again, which another player could cause at will."""

from collections import OrderedDict
from collections.abc import Hashable, Mapping

from bot import clock
from rules.core.pace import MOST_REPEATED_PINGS, REPEATED_PINGS_SECONDS


class RecentPings:
    """Counts each user's like pings from the first of them. A restart forgets them."""

    def __init__(self) -> None:
        # When the first was sent and how many have been, oldest first.
        self._sent: OrderedDict[Hashable, tuple[int, int]] = OrderedDict()

    def _forget_old(self) -> None:
        while self._sent:
            first, _ = next(iter(self._sent.values()))
            if clock.is_ahead(first + REPEATED_PINGS_SECONDS, REPEATED_PINGS_SECONDS):
                return
            self._sent.popitem(last=False)

    def allowed(self, ping: Mapping[int, str], about: Mapping[int, Hashable]) -> dict[int, str]:
        """Those of a message's pings that may go out. `about` tells each user's apart."""
        self._forget_old()
        return {
            user: text
            for user, text in ping.items()
            if self._sent.get((user, text, about[user]), (0, 0))[1] < MOST_REPEATED_PINGS
        }

    def note(self, ping: Mapping[int, str], about: Mapping[int, Hashable]) -> None:
        """Count pings that have been delivered."""
        for user, text in ping.items():
            first, count = self._sent.get(key := (user, text, about[user]), (clock.now(), 0))
            self._sent[key] = first, count + 1
