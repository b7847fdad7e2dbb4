"""Picking in turn, by hand or from a wish list, and entering a draft made at a real table."""

from collections import Counter

from rules.ad1666.draft import events
from rules.ad1666.draft.events import DraftJournal
from rules.ad1666.draft.state import DraftContext, Drafting, Effect, Method
from rules.ad1666.model.copies import numbered, plain_keys
from rules.ad1666.reasons.draft import DraftNotOnTable
from rules.core.asking import Ask, require


def from_table(context: DraftContext, ask: Ask) -> str:
    """Ask for one of the characters on the table."""
    on_table = dict.fromkeys(context.draft.table)
    return ask.one("character", on_table, always=True, why_not=lambda _: DraftNotOnTable())


def first_wish(context: DraftContext) -> str:
    """The first character on the seat's wish list who is still on the table."""
    wished = [key for key in context.orders.wishes if key in context.draft.table]
    require(wished)
    return wished[0]


def pick(context: DraftContext, ask: Ask) -> Effect:
    context.require_turn("picks")
    character = from_table(context, ask)

    def effect(journal: DraftJournal) -> None:
        _take(context.draft, character, events.Picked, journal)
        make_forced_picks(context.draft, journal)

    return effect


def pick_as_wished(context: DraftContext, ask: Ask) -> Effect:
    """The move, made for the player, that picks from their wish list."""
    context.require_turn("picks")
    character = first_wish(context)

    def effect(journal: DraftJournal) -> None:
        journal.reveal(context.seat)
        context.orders.wished_for += (character,)
        _take(context.draft, character, events.Picked, journal)
        make_forced_picks(context.draft, journal)

    return effect


def rank_wishes(context: DraftContext, ask: Ask) -> Effect:
    require(context.draft.stage in ("picks", "auction"))
    wishes = ask.some("wishes", dict.fromkeys(context.draft.table), least=1)

    def effect(journal: DraftJournal) -> None:
        context.orders.wishes = wishes
        journal.tell(events.WishesRanked(characters=wishes), (context.seat,))

    return effect


def cancel_orders(context: DraftContext, ask: Ask) -> Effect:
    require(context.draft.stage != "done" and (context.orders.wishes or context.orders.maxima))

    def effect(journal: DraftJournal) -> None:
        context.orders.wishes, context.orders.maxima = (), {}
        journal.tell(events.OrdersCancelled(), (context.seat,))

    return effect


def enter_picks(context: DraftContext, ask: Ask) -> Effect:
    """The move that enters what a player drafted at a real table."""
    context.require_turn("listing")
    draft = context.draft
    require(draft.method is Method.ENTERED)
    left = list((Counter(draft.table) - Counter(context.rival.listed)).elements())
    picked = plain_keys(ask.some("entered", numbered(left), ticked=())) if left else ()

    def effect(journal: DraftJournal) -> None:
        context.me.listed = picked
        context.me.picked += picked
        journal.tell(events.PicksEntered(seat=context.seat, characters=picked))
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
