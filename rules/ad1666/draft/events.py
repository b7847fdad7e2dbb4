"""Everything that the draft's rules can tell the players. A character is named by its id."""

from rules.core.events import Event
from rules.core.journal import Journal


class _AboutSeat(Event):
    seat: int


class _AboutCharacter(_AboutSeat):
    character: str


class _AboutCharacters(_AboutSeat):
    characters: tuple[str, ...]


class Bid(_AboutSeat, kind="bid"):
    amount: int


class BidLimitOverruled(_AboutSeat, kind="bid_overruled"):
    """A player bids past a limit that rests on house values."""


class CharacterClaimed(_AboutCharacter, kind="claimed"):
    """A player takes a character whom the scenario offers."""


class CharactersDealt(_AboutCharacters, kind="dealt"): ...


class CollectionListed(_AboutSeat, kind="collection"):
    count: int


class FactionTaken(_AboutSeat, kind="faction"):
    faction: str


class LotLaid(_AboutCharacter, kind="lot"):
    """A character is put up for auction."""


class LotSold(_AboutCharacter, kind="sold"):
    amount: int


class MaximumSet(Event, kind="maximum"):
    """A player's secret highest bid for a character, or for `auction.THE_REST`."""

    lot: str
    amount: int


class MercenariesLaidOut(Event, kind="laid_out"):
    characters: tuple[str, ...]


class OfferDeclined(_AboutSeat, kind="offer_declined"): ...


class OrdersCancelled(Event, kind="orders_cancelled"): ...


class PickForced(_AboutCharacter, kind="left_with"):
    """A player takes the only character left to choose."""


class Picked(_AboutCharacter, kind="picked"): ...


class PicksEntered(_AboutCharacters, kind="entered"):
    """A player enters what they drafted at a real table."""


class SidesChosen(_AboutSeat, kind="sides_chosen"):
    """`seat` is red and `target` is blue."""

    target: int


class SidesDrawn(_AboutSeat, kind="sides"):
    """`seat` is red and `target` is blue."""

    target: int


class SlotSwapped(_AboutSeat, kind="swapped"):
    """A player swaps a commoner's slot for a hero's, as the scenario offers."""


class WishesRanked(Event, kind="wished"):
    characters: tuple[str, ...]


DraftEvent = (
    Bid
    | BidLimitOverruled
    | CharacterClaimed
    | CharactersDealt
    | CollectionListed
    | FactionTaken
    | LotLaid
    | LotSold
    | MaximumSet
    | MercenariesLaidOut
    | OfferDeclined
    | OrdersCancelled
    | PickForced
    | Picked
    | PicksEntered
    | SidesChosen
    | SidesDrawn
    | SlotSwapped
    | WishesRanked
)
DraftJournal = Journal[DraftEvent]
