"""A draft in progress. All of it is face up but the orders that players leave."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from content.ad1666.scenario_schema import Scenario, Side
from content.ad1666.schema import Ad1666Content
from rules.ad1666.draft.events import DraftJournal
from rules.ad1666.model.carry_over import CampaignCarryOver
from rules.core.asking import Ask, require
from rules.core.reasons import MoveNotYourTurn

Stage = Literal["faction", "offer", "listing", "picks", "auction", "done"]


class Method(StrEnum):
    """How the mercenaries and Viennese are shared out. Lobbies and snapshots hold the values."""

    PICKS = "picks"
    DEAL = "deal"
    AUCTION = "auction"
    # The players drafted at a real table, and enter what they took.
    ENTERED = "entered"
    NONE = "none"
    # A campaign hands over the pools that were drafted for the Act. No lobby offers it.
    KEPT = "kept"


@dataclass(slots=True)
class Drafter:
    """One player's side, faction and characters."""

    side: Side
    faction: str | None = None
    own: tuple[str, ...] = ()
    picked: tuple[str, ...] = ()
    # Their collection, or what they drafted at a real table, once they have said.
    listed: tuple[str, ...] | None = None
    # Spent at auction: gold in a battle, kreuzers in an adventure.
    paid: int = 0
    service: CampaignCarryOver | None = None

    @property
    def pool(self) -> tuple[str, ...]:
        return self.own + self.picked


@dataclass(slots=True)
class Lot:
    """The character who is up for auction, and the highest bid."""

    character: str
    laid_by: int
    bid: int = 0


@dataclass(slots=True)
class Drafting:
    """The public state of a draft. A finished one is handed on to the scenario that follows."""

    scenario: str
    # The limit for a battle's bands; an adventure has none.
    gold: int | None
    drafters: list[Drafter]
    # None while both players act, and once the draft is over.
    acting: int | None
    stage: Stage = "faction"
    table: tuple[str, ...] = ()
    lot: Lot | None = None
    offers_taken: int = 0
    method: Method = Method.PICKS
    keeps_doubtful: bool = False
    promoted: bool = False
    # The number of commoners, where the players agree on it.
    commoners: int | None = None
    # The pools are for several scenarios, so no one scenario's exclusions or offers apply.
    is_for_an_act: bool = False

    def seat_of(self, side: Side) -> int:
        return [drafter.side for drafter in self.drafters].index(side)

    def take_from_table(self, character: str) -> None:
        index = self.table.index(character)
        self.table = self.table[:index] + self.table[index + 1 :]

    @property
    def awaited(self) -> tuple[int, ...]:
        if self.stage == "listing":
            return tuple(seat for seat, each in enumerate(self.drafters) if each.listed is None)
        return () if self.acting is None else (self.acting,)


@dataclass(slots=True)
class Orders:
    """A player's secret standing orders: a wish list, and the most to bid for each character."""

    wishes: tuple[str, ...] = ()
    maxima: dict[str, int] = field(default_factory=dict)
    # Since the player's last move by hand: whom the list picked or laid down, and whom a maximum
    # bid or passed for.
    wished_for: tuple[str, ...] = ()
    bid_for: tuple[str, ...] = ()


@dataclass(slots=True)
class DraftState:
    """The whole state of a draft, which snapshots store."""

    draft: Drafting
    orders: list[Orders] = field(default_factory=lambda: [Orders(), Orders()])
    # The moves made in the open, none of which can be taken back.
    progress: int = 0


@dataclass(slots=True)
class DraftView:
    """What one seat knows: the public draft, and its own orders."""

    seat: int | None
    draft: Drafting
    orders: Orders


@dataclass(frozen=True, slots=True)
class DraftContext:
    """What one player's move is judged from."""

    content: Ad1666Content
    draft: Drafting
    seat: int
    orders: Orders

    @property
    def me(self) -> Drafter:
        return self.draft.drafters[self.seat]

    @property
    def rival(self) -> Drafter:
        return self.draft.drafters[1 - self.seat]

    @property
    def scenario(self) -> Scenario:
        return self.content.every_scenario[self.draft.scenario]

    def require_turn(self, stage: Stage) -> None:
        require(self.seat in self.draft.awaited, MoveNotYourTurn())
        require(self.draft.stage == stage)


Effect = Callable[[DraftJournal], None]
Move = Callable[[DraftContext, Ask], Effect]
