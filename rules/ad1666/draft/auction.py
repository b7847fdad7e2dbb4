"""The auction, for players who each have their own collection."""

from dataclasses import dataclass

from content.ad1666.schema import Ad1666Content
from rules.ad1666.draft import events
from rules.ad1666.draft.events import DraftJournal
from rules.ad1666.draft.picking import first_wish, from_table
from rules.ad1666.draft.state import DraftContext, Drafting, Effect, Lot, Method
from rules.ad1666.reasons.draft import DraftBidTooHigh
from rules.core.asking import Ask, require

# A maximum for every character that has none of its own.
THE_REST = "_rest"
PASS = 0
# How far past a limit that rests on house values a player may still bid.
_LEEWAY = 4


@dataclass(frozen=True, slots=True)
class BidLimit:
    """The most that a player can bid."""

    limit: int
    # What the player could bid if every house value were wrong in their favour.
    if_overruled: int


def bid_limit(content: Ad1666Content, draft: Drafting, seat: int) -> BidLimit:
    """Work out what a seat can still bid: kreuzers in an adventure, spare gold in a battle."""
    drafter = draft.drafters[seat]
    faction = content.faction[drafter.faction or ""]
    if draft.gold is None:
        winnings = drafter.service.kreuzers if drafter.service else 0
        limit = faction.kreuzers + winnings - drafter.paid
        return BidLimit(limit, limit + _LEEWAY if faction.is_house("kreuzers") else limit)
    required = [content.character[key] for key in (faction.leader, *faction.obligatory)]
    limit = draft.gold - drafter.paid - sum(each.cost for each in required)
    doubtful = faction.is_house("leader") or faction.is_house("obligatory")
    doubtful = doubtful or any(each.is_house("cost") for each in required)
    return BidLimit(limit, limit + _LEEWAY if doubtful else limit)


def list_collection(context: DraftContext, ask: Ask) -> Effect:
    """The move by which a player says which of the characters they own."""
    context.require_turn("listing")
    draft = context.draft
    require(draft.method is Method.AUCTION)
    everyone = tuple(dict.fromkeys(draft.table))
    owned = everyone if ask.whether("owns_all") else ask.some("owned", everyone, ticked=())

    def effect(journal: DraftJournal) -> None:
        context.me.listed = owned
        journal.tell(events.CollectionListed(seat=context.seat, count=len(owned)))
        if not draft.awaited:
            _share_out(context.content, draft, journal)

    return effect


def _share_out(content: Ad1666Content, draft: Drafting, journal: DraftJournal) -> None:
    """Give each player what only they own, and begin the auction for the rest.

    Only a hero whom both own is contested. Each player fields their own commoners.
    """
    contested = [
        key
        for key in dict.fromkeys(draft.table)
        if content.character[key].rank == "hero"
        and all(key in (drafter.listed or ()) for drafter in draft.drafters)
    ]
    for drafter in draft.drafters:
        owned = drafter.listed or ()
        drafter.picked += tuple(k for k in draft.table if k in owned and k not in contested)
    draft.stage, draft.table = "auction", tuple(contested)
    _next_lot(content, draft, draft.seat_of("blue"), journal)


def lay(context: DraftContext, ask: Ask) -> Effect:
    """The move that puts a character up for auction."""
    context.require_turn("auction")
    require(context.draft.lot is None)
    character = from_table(context, ask)
    return lambda journal: _lay(context.content, context.draft, character, journal)


def lay_as_wished(context: DraftContext, ask: Ask) -> Effect:
    """The move, made for the player, that puts up the first character on their wish list."""
    context.require_turn("auction")
    require(context.draft.lot is None)
    character = first_wish(context)

    def effect(journal: DraftJournal) -> None:
        journal.reveal(context.seat)
        context.orders.wished_for += (character,)
        _lay(context.content, context.draft, character, journal)

    return effect


def _lot(context: DraftContext) -> Lot:
    context.require_turn("auction")
    require(context.draft.lot)
    assert context.draft.lot is not None
    return context.draft.lot


def bid(context: DraftContext, ask: Ask) -> Effect:
    """The move that raises the bid, or passes."""
    lot, limits = _lot(context), bid_limit(context.content, context.draft, context.seat)
    too_high = DraftBidTooHigh(limit=max(limits.limit, 0))
    amounts = map(str, (PASS, *range(lot.bid + 1, limits.if_overruled + 1)))
    amount = int(ask.one("bid", amounts, always=True, why_not=lambda _: too_high))
    if amount > max(limits.limit, PASS):
        ask.overrule(too_high)

    def effect(journal: DraftJournal) -> None:
        if amount > max(limits.limit, PASS):
            journal.tell(events.BidLimitOverruled(seat=context.seat))
        _bid(context.content, context.draft, amount, journal)

    return effect


def bid_as_ordered(context: DraftContext, ask: Ask) -> Effect:
    """The move, made for the player, that bids one more up to their secret maximum."""
    lot, maxima = _lot(context), context.orders.maxima
    most = maxima.get(lot.character, maxima.get(THE_REST))
    require(most is not None)
    affordable = min(most or 0, bid_limit(context.content, context.draft, context.seat).limit)

    def effect(journal: DraftJournal) -> None:
        journal.reveal(context.seat)
        if lot.character not in context.orders.bid_for:
            context.orders.bid_for += (lot.character,)
        _bid(context.content, context.draft, lot.bid + 1 if lot.bid < affordable else PASS, journal)

    return effect


def set_maximum(context: DraftContext, ask: Ask) -> Effect:
    """The move that leaves a secret maximum bid."""
    draft = context.draft
    require(draft.stage == "auction")
    unsold = [*([draft.lot.character] if draft.lot else []), *draft.table]
    character = ask.one("lot", (*unsold, THE_REST))
    limit = max(bid_limit(context.content, draft, context.seat).limit, 0)
    most = ask.number("maximum", range(limit + 1))

    def effect(journal: DraftJournal) -> None:
        context.orders.maxima[character] = most
        journal.tell(events.MaximumSet(lot=character, amount=most), (context.seat,))

    return effect


def _next_lot(content: Ad1666Content, draft: Drafting, seat: int, journal: DraftJournal) -> None:
    draft.lot, draft.acting = None, seat
    if not draft.table:
        draft.stage, draft.acting = "done", None
    elif len(draft.table) == 1:
        _lay(content, draft, draft.table[0], journal)


def _lay(content: Ad1666Content, draft: Drafting, character: str, journal: DraftJournal) -> None:
    assert draft.acting is not None
    draft.take_from_table(character)
    draft.lot = Lot(character, draft.acting)
    journal.tell(events.LotLaid(seat=draft.acting, character=character))
    _ask_the_other(content, draft, journal)


def _ask_the_other(content: Ad1666Content, draft: Drafting, journal: DraftJournal) -> None:
    """Give the bidding to the other player, and pass for them if they cannot raise it."""
    assert draft.acting is not None
    assert draft.lot is not None
    draft.acting = 1 - draft.acting
    if bid_limit(content, draft, draft.acting).if_overruled <= draft.lot.bid:
        _bid(content, draft, PASS, journal)


def _bid(content: Ad1666Content, draft: Drafting, amount: int, journal: DraftJournal) -> None:
    assert draft.acting is not None
    assert draft.lot is not None
    lot, other = draft.lot, 1 - draft.acting
    if amount != PASS:
        lot.bid = amount
        journal.tell(events.Bid(seat=draft.acting, amount=amount))
        _ask_the_other(content, draft, journal)
        return
    draft.drafters[other].picked += (lot.character,)
    draft.drafters[other].paid += lot.bid
    journal.tell(events.LotSold(seat=other, character=lot.character, amount=lot.bid))
    _next_lot(content, draft, 1 - lot.laid_by, journal)
