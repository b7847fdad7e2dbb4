"""What one seat, or a spectator, may know of a match."""

from collections.abc import Sequence
from dataclasses import dataclass

from content.imperium.schema import ImperiumContent
from rules.core.contract import Result
from rules.imperium.field import Field
from rules.imperium.market import money
from rules.imperium.state import Match, Pile, Plan, Player, Turn


@dataclass(slots=True)
class PlayerView:
    """What everybody knows of one player. Of their traps that is only the number."""

    country: str
    life: int
    deck: Pile
    field: Field
    graveyard: Pile
    discard: Pile
    traps: int


@dataclass(slots=True)
class MatchView:
    """What one seat knows of the match. A spectator's has no seat and no hand."""

    seat: int | None
    players: list[PlayerView]
    supply: dict[str, int]
    order: tuple[int, ...]
    teams: tuple[int, ...]
    bought_to_hand: bool
    round: int
    history: tuple[tuple[int, ...], ...]
    acting: int
    boost: int
    result: Result | None
    foes: tuple[int, ...] = ()
    hand: Pile | None = None
    traps: tuple[str, ...] = ()
    # The turn's counters and pending steps tell of the hand, so only the acting player has them.
    turn: Turn | None = None
    money: int = 0
    plan: Plan | None = None
    # The table as the plan would leave it; None where the plan is no longer legal.
    rehearsal: "MatchView | None" = None

    @property
    def me(self) -> PlayerView:
        assert self.seat is not None
        return self.players[self.seat]

    @property
    def for_next_move(self) -> "MatchView":
        """What the seat's next tap is about: the rehearsal, while a turn is being queued."""
        is_queueing = self.plan and not self.plan.ready and self.seat != self.acting
        return self.rehearsal if is_queueing and self.rehearsal else self


def view_of(content: ImperiumContent, match: Match, seat: int | None) -> MatchView:
    """Build a seat's view, or with None a spectator's."""
    turn, players = match.turn, []
    # A plain loop: on Python 3.11 a comprehension costs a call, and this runs for every move.
    for p in match.players:
        players.append(
            PlayerView(p.country, p.life, p.deck, p.field, p.graveyard, p.discard, len(p.traps))
        )
    view = MatchView(
        seat,
        players,
        match.supply,
        match.order,
        match.teams,
        match.bought_to_hand,
        match.round,
        match.history,
        turn.seat,
        turn.boost,
        match.result,
    )
    if seat is not None:
        player = match.players[seat]
        view.foes = match.foes(seat)
        view.hand, view.traps, view.plan = player.hand, player.traps, player.plan
        if seat == turn.seat and player.hand is not None and match.result is None:
            view.turn, view.money = turn.copy(), money(content, match)
    return view


def imagine(view: MatchView, traps: Sequence[tuple[str, ...]] = ()) -> Match:
    """A match that fits the view, on its seat's turn. `traps` is a guess at everybody's."""
    assert view.seat is not None
    players = [
        Player(p.country, p.life, p.deck, None, p.field, p.graveyard, p.discard)
        for p in view.players
    ]
    for player, guess in zip(players, traps, strict=False):
        player.traps = guess
    players[view.seat].hand, players[view.seat].traps = view.hand, view.traps
    turn = view.turn.copy() if view.turn else Turn(view.seat)
    return Match(
        players,
        view.supply,
        turn,
        view.order,
        view.teams,
        view.bought_to_hand,
        view.round,
        history=view.history,
    )
