"""A server's finished games, as each game's plugin gets them for its records."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from bot.store.game_record import GameRecord, Status
from rules.core.ratings import Entrant, RecordedGame


def _as_recorded(game: GameRecord, variant: str) -> RecordedGame:
    """A game as the records count it: for each seat's first holder, and under this variant."""
    first_holders = {seat: key or None for key, seat in reversed(game.former)}
    members = tuple(first_holders.get(n, seat.holder.id) for n, seat in enumerate(game.seats))
    entrants = game.entrants or tuple(Entrant(str(seat)) for seat in range(len(members)))
    stayed = {member for seat, member in enumerate(members) if seat not in first_holders}
    # Somebody with several seats in a team is counted once, and has left only with the last.
    places = [(member, entrant.team) for member, entrant in zip(members, entrants, strict=True)]
    seats = [n for n, place in enumerate(places) if not place[0] or places.index(place) == n]
    result = game.counted_result
    return RecordedGame(
        variant,
        tuple(members[seat] for seat in seats),
        tuple(entrants[seat] for seat in seats),
        tuple(n for n, seat in enumerate(seats) if seat in result.winners) if result else None,
        frozenset(n for n, seat in enumerate(seats) if members[seat] not in {None, *stayed}),
    )


def _counts(game: GameRecord, played: RecordedGame) -> bool:
    """Whether a game belongs in the records. One person on both sides has played nobody."""
    if game.status is Status.ABORTED:
        return bool(played.left) and len(set(played.members) - {None}) > 1
    return game.counted_result is not None and len(set(played.members)) > 1


@dataclass(frozen=True, slots=True)
class FinishedGame:
    """What the records need of one stored game."""

    kind: str
    options: dict[str, str]
    channel_id: int
    ended_at: int
    users: tuple[int | None, ...]
    played: RecordedGame
    counts: bool

    @classmethod
    def of(cls, game: GameRecord, variant: str) -> Self:
        played, users = _as_recorded(game, variant), tuple(s.holder.user_id for s in game.seats)
        where_and_when = game.channel_id, game.ended_at or 0
        return cls(game.kind, game.options, *where_and_when, users, played, _counts(game, played))


@dataclass(frozen=True, slots=True)
class FinishedGames:
    """The games that have ended, and what the member who asks may know of them."""

    # By id, oldest first, whoever may see them.
    by_id: dict[int, FinishedGame]
    user_id: int
    # Whether a channel is hidden from the member.
    is_hidden: Callable[[int], bool]

    def counted(self, *kinds: str) -> list[FinishedGame]:
        """The games of these kinds that count, and that the member played or may see."""
        return [
            game
            for game in self.by_id.values()
            if game.kind in kinds
            and game.counts
            and (self.user_id in game.users or not self.is_hidden(game.channel_id))
        ]
