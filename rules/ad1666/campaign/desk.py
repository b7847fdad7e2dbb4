"""Who is working on a campaign's books, and what a move of theirs gives."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.ad1666.campaign.book import Act, Book, Player
from rules.ad1666.campaign.facts import Fact
from rules.core.asking import Ask, require
from rules.core.refusal import reason


@dataclass(frozen=True, slots=True)
class Desk:
    book: Book
    member: int | None
    # The member's own player, or the one whom an organiser is acting for.
    player: Player | None
    is_organiser: bool
    # The Acts that have a game with the bot in progress.
    busy: frozenset[int] = frozenset()

    @property
    def me(self) -> Player:
        require(self.player)
        assert self.player is not None
        return self.player

    @property
    def act(self) -> Act:
        """The player's Act, when nothing in it is waiting to be played out or confirmed."""
        act = self.me.act
        require(act)
        assert act is not None
        require(act.id not in self.busy and act.pending is None, reason("campaign.waiting"))
        return act

    def ask_player(self, ask: Ask, name: str, among: list[Player]) -> Player:
        return self.book.players[int(ask.one(name, (str(p.id) for p in among), always=True))]


@dataclass(frozen=True, slots=True)
class Writing:
    facts: tuple[Fact, ...]
    reason: str = ""
    # The name of the guest who joins.
    guest: str = ""


@dataclass(frozen=True, slots=True)
class Launch:
    """A game for the bot to run."""

    act: Act
    kind: str
    options: dict[str, str]
    handed_on: str


# Lazy, since merely offering a move must not pair a league.
Effect = Callable[[], Writing | Launch]
Move = Callable[[Desk, Ask], Effect]


def writing(*facts: Fact, reason: str = "") -> Effect:
    return lambda: Writing(facts, reason)
