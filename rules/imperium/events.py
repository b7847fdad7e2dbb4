"""Everything that Imperium's rules can tell the players. A card is named by its id."""

from rules.core.events import Event, reused
from rules.core.journal import Journal


class _AboutSeat(Event):
    seat: int


class _AboutCard(_AboutSeat):
    card: str


class _LifeLost(_AboutSeat):
    """`seat` deals the damage, and `life` is what `target` has left."""

    target: int
    damage: int
    life: int


class TroopEvent(_AboutCard):
    """Something happens to a troop, or to a stack of `size`, that `seat` owns."""

    # The key of the `Place` where it now stands, or last stood.
    place: str
    size: int


class Attacked(_LifeLost, kind="attacked"):
    """The acting player's troops attack, at the end of the turn."""


class Boosted(_AboutSeat, kind="boosted"):
    amount: int


class Bought(_AboutCard, kind="bought"): ...


class Copied(_AboutCard, kind="copied"): ...


class Destroyed(TroopEvent, kind="destroyed"): ...


class Drew(_AboutSeat, kind="drew"):
    """The cards that a player drew, told to them alone."""

    cards: tuple[str, ...]


class DrewMore(_AboutSeat, kind="drew_more"):
    """How many cards an effect drew, told to everybody."""

    amount: int


class Eliminated(_AboutSeat, kind="eliminated"): ...


class FirstTurnClaimed(_AboutSeat, kind="first_claimed"): ...


class FirstTurnDrawn(_AboutSeat, kind="first_drawn"): ...


class Gained(_AboutCard, kind="gained"): ...


class Healed(_AboutSeat, kind="healed"):
    amount: int
    life: int


class Infiltrated(TroopEvent, kind="infiltrated"):
    """A spy is summoned to an enemy's field."""


class LateSeatCompensated(_AboutSeat, kind="late_seat"):
    """A player who moves later starts with extra life."""

    amount: int


class Moved(TroopEvent, kind="moved"): ...


class NoTarget(_AboutSeat, kind="no_target"): ...


class Paired(_AboutSeat, kind="paired"):
    """Two seats are drawn as partners."""

    target: int


class Passed(_AboutSeat, kind="passed"):
    """The turn ends with no attack."""


class PlanBegun(_AboutSeat, kind="plan_begun"): ...


class PlanDropped(_AboutSeat, kind="plan_dropped"): ...


class PlanExtended(_AboutSeat, kind="plan_grown"): ...


class PlanFollowed(_AboutSeat, kind="plan_followed"): ...


class PlanReady(_AboutSeat, kind="plan_ready"): ...


class PlanShortened(_AboutSeat, kind="plan_shortened"): ...


class Played(_AboutCard, kind="played"): ...


class Rescued(_AboutCard, kind="rescued"): ...


class ReturnedToDeck(_AboutCard, kind="flew_home"):
    """An agile troop leaves the field at the end of its turn."""


class RoundBegun(Event, kind="round"):
    round: int


class Sacrificed(TroopEvent, kind="sacrificed"): ...


class ShieldLost(TroopEvent, kind="shield_lost"): ...


class Shielded(TroopEvent, kind="shielded"): ...


class Silenced(TroopEvent, kind="silenced"): ...


class Stacked(TroopEvent, kind="stacked"): ...


class Stunned(TroopEvent, kind="stunned"): ...


class Summoned(TroopEvent, kind="summoned"): ...


class TrapLaid(_AboutSeat, kind="trap_laid"): ...


class TrapNamed(Event, kind="trap_is"):
    """Which card a trap is, told to its owner alone."""

    card: str


class TrapSprung(_AboutCard, kind="trap_sprung"): ...


class Trashed(_AboutCard, kind="trashed"): ...


class UsedUp(_AboutCard, kind="used_up"):
    """An effect goes to the graveyard after it is played."""


class Wounded(_LifeLost, kind="wounded"):
    """An effect takes a player's life."""


ImperiumEvent = (
    Attacked
    | Boosted
    | Bought
    | Copied
    | Destroyed
    | Drew
    | DrewMore
    | Eliminated
    | FirstTurnClaimed
    | FirstTurnDrawn
    | Gained
    | Healed
    | Infiltrated
    | LateSeatCompensated
    | Moved
    | NoTarget
    | Paired
    | Passed
    | PlanBegun
    | PlanDropped
    | PlanExtended
    | PlanFollowed
    | PlanReady
    | PlanShortened
    | Played
    | Rescued
    | ReturnedToDeck
    | RoundBegun
    | Sacrificed
    | ShieldLost
    | Shielded
    | Silenced
    | Stacked
    | Stunned
    | Summoned
    | TrapLaid
    | TrapNamed
    | TrapSprung
    | Trashed
    | UsedUp
    | Wounded
)
ImperiumJournal = Journal[ImperiumEvent]
# What can happen to a troop that is already on a field.
TroopChange = Destroyed | Moved | Sacrificed | ShieldLost | Shielded | Silenced | Stunned

# Those of nearly every turn, which searches and simulations tell very many of.
attacked = reused(Attacked)
bought = reused(Bought)
drew = reused(Drew)
passed = reused(Passed)
round_begun = reused(RoundBegun)
stacked = reused(Stacked)
summoned = reused(Summoned)
