"""Picking in turn, by hand or from a wish list, and entering a draft made at a real table."""

from collections import Counter

from rules.ad1666.draft import events
from rules.ad1666.draft.events import DraftJournal
from rules.ad1666.draft.state import Drafting, Effect, Method, Seated
from rules.ad1666.model.copies import numbered, plain_keys
from rules.ad1666.reasons.draft import DraftNotOnTable
from rules.core.asking import Ask, require


def from_table(seated: Seated, ask: Ask) -> str:
    """Ask for one of the characters on the table."""
    on_table = dict.fromkeys(seated.draft.table)
    return ask.one("character", on_table, always=True, why_not=lambda _: DraftNotOnTable())


def first_wish(seated: Seated) -> str:
    """The first character on the seat's wish list who is still on the table."""
    wished = [key for key in seated.orders.wishes if key in seated.draft.table]
    require(wished)
    return wished[0]


def pick(seated: Seated, ask: Ask) -> Effect:
    seated.require_turn("picks")
    character = from_table(seated, ask)

    def effect(journal: DraftJournal) -> None:
        _take(seated.draft, character, events.Picked, journal)
        make_forced_picks(seated.draft, journal)

    return effect


def pick_as_wished(seated: Seated, ask: Ask) -> Effect:
    """The move, made for the player, that picks from their wish list."""
    seated.require_turn("picks")
    character = first_wish(seated)

    def effect(journal: DraftJournal) -> None:
        journal.reveal(seated.seat)
        _take(seated.draft, character, events.Picked, journal)
        make_forced_picks(seated.draft, journal)

    return effect


def rank_wishes(seated: Seated, ask: Ask) -> Effect:
    require(seated.draft.stage in ("picks", "auction"))
    wishes = ask.some("wishes", dict.fromkeys(seated.draft.table), least=1)

    def effect(journal: DraftJournal) -> None:
        seated.orders.wishes = wishes
        journal.tell(events.WishesRanked(characters=wishes), (seated.seat,))

    return effect


def cancel_orders(seated: Seated, ask: Ask) -> Effect:
    require(seated.draft.stage != "done" and (seated.orders.wishes or seated.orders.maxima))

    def effect(journal: DraftJournal) -> None:
        seated.orders.wishes, seated.orders.maxima = (), {}
        journal.tell(events.OrdersCancelled(), (seated.seat,))

    return effect


def enter_picks(seated: Seated, ask: Ask) -> Effect:
    """The move that enters what a player drafted at a real table."""
    seated.require_turn("listing")
    draft = seated.draft
    require(draft.method is Method.ENTERED)
    left = list((Counter(draft.table) - Counter(seated.rival.listed)).elements())
    picked = plain_keys(ask.some("entered", numbered(left), ticked=())) if left else ()

    def effect(journal: DraftJournal) -> None:
        seated.me.listed = picked
        seated.me.picked += picked
        journal.tell(events.PicksEntered(seat=seated.seat, characters=picked))
        if not draft.awaited:
            draft.stage, draft.table = "done", ()

    return effect


def _take(
    draft: Drafting,
    character: str,
    told_as: type[events.Picked | events.PickForced],
    journal: DraftJournal,
) -> None:
    assert draft.acting is not None
    draft.take_from_table(character)
    draft.drafters[draft.acting].picked += (character,)
    journal.tell(told_as(seat=draft.acting, character=character))
    draft.acting = 1 - draft.acting


def make_forced_picks(draft: Drafting, journal: DraftJournal) -> None:
    """Pick for the players while only one character is left to choose."""
    while len(set(draft.table)) == 1:
        _take(draft, draft.table[0], events.PickForced, journal)
    if not draft.table:
        draft.stage, draft.acting = "done", None
