"""A player's wish list and secret maxima in words, and what they have done."""

from collections.abc import Sequence

from content.translations import N_, Translator
from render.ad1666.draft.names import DraftNames
from render.markup import lines
from rules.ad1666.draft.auction import THE_REST
from rules.ad1666.draft.state import DraftView, Method


def standing_text(tr: Translator, names: DraftNames, view: DraftView) -> str:
    """The orders that can still act."""
    draft, orders = view.draft, view.orders
    unsold = (THE_REST, *draft.table, *([draft.lot.character] if draft.lot else []))
    wishes = " › ".join(names.lot(key) for key in orders.wishes if key in draft.table)
    maxima = ", ".join(f"{names.lot(k)} {most}" for k, most in orders.maxima.items() if k in unsold)
    return lines(
        wishes and f"🔒 {tr('Your wish list: {characters}.', characters=wishes)}",
        maxima and f"🔒 {tr('Your secret maxima: {maxima}.', maxima=maxima)}",
    )


def outcome_text(tr: Translator, names: DraftNames, view: DraftView) -> str:
    """What the orders have done since the player's last move by hand."""
    assert view.seat is not None
    draft, orders = view.draft, view.orders
    mine, theirs = draft.drafters[view.seat].picked, draft.drafters[1 - view.seat].picked
    picked = N_("Your wish list picked for you: {names}.")
    laid = N_("Your wish list laid down for auction: {names}.")
    told: dict[str, Sequence[str]] = {
        laid if draft.method is Method.AUCTION else picked: orders.wished_for,
        N_("Your secret maximum won you: {names}."): [k for k in orders.bid_for if k in mine],
        N_("Your secret maximum was too low for: {names}."): [
            key for key in orders.bid_for if key in theirs
        ],
        N_("Your secret maximum is bidding for: {names}."): [
            key for key in orders.bid_for if draft.lot and key == draft.lot.character
        ],
    }
    return lines(*(tr(text, names=names.characters(keys)) for text, keys in told.items() if keys))
