"""What one seat, or a spectator, may know of a match."""

from dataclasses import dataclass

from content.schema.imperium import ImperiumContent
from rules.core.contract import Result
from rules.imperium.field import Field
from rules.imperium.market import money
from rules.imperium.state import Match, Pile, Step


@dataclass(slots=True)
class PlayerView:
    country: str
    life: int
    deck: Pile
    field: Field
    graveyard: Pile


@dataclass(slots=True)
class OwnTurn:
    """The acting player's counters. They tell of the hand, so nobody else sees them."""

    money: int
    buys: int
    summons: int
    step: Step | None


@dataclass(slots=True)
class MatchView:
    seat: int | None
    players: list[PlayerView]
    supply: dict[str, int]
    round: int
    acting: int
    bought: Pile
    result: Result | None
    foes: tuple[int, ...] = ()
    hand: Pile | None = None
    turn: OwnTurn | None = None

    def fields(self) -> list[Field]:
        return [player.field for player in self.players]


def view_of(content: ImperiumContent, match: Match, seat: int | None) -> MatchView:
    turn = match.turn
    view = MatchView(
        seat,
        [PlayerView(p.country, p.life, p.deck, p.field, p.graveyard) for p in match.players],
        match.supply.copy(),
        match.round,
        turn.seat,
        turn.bought,
        match.result,
    )
    if seat is not None:
        view.foes = match.foes(seat)
        view.hand = match.players[seat].hand
        if seat == turn.seat and view.hand is not None and match.result is None:
            step = turn.steps[0] if turn.steps else None
            view.turn = OwnTurn(money(content, match), turn.buys, turn.summons, step)
    return view
