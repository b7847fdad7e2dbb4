"""Factions, the scenario's offers, and laying the characters out by each method."""

from collections import Counter

from content.ad1666.schema import Ad1666Content
from rules.ad1666.draft import events, picking, playable
from rules.ad1666.draft.events import DraftJournal
from rules.ad1666.draft.pools import Division, divide
from rules.ad1666.draft.state import DraftContext, Drafting, Effect, Method
from rules.ad1666.reasons.draft import DraftFactionTaken
from rules.core.asking import Ask
from rules.core.refusal import Reason

MERCENARIES_LAID_OUT = 6


def take_faction(context: DraftContext, ask: Ask) -> Effect:
    """The move that chooses a faction."""
    context.require_turn("faction")
    factions, rival = context.content.faction, context.rival.faction

    def why_not(key: str) -> Reason | None:
        return DraftFactionTaken(faction=factions[key].name) if key == rival else None

    able = playable.factions_for(context.content, context.scenario)
    chosen = ask.one("faction", (k for k in able if k != rival), always=True, why_not=why_not)

    def effect(journal: DraftJournal) -> None:
        context.me.faction = chosen
        journal.tell(events.FactionTaken(seat=context.seat, faction=chosen))
        if rival is None:
            context.draft.acting = 1 - context.seat
        else:
            next_offer(context.content, context.draft, journal)

    return effect


def answer_offer(context: DraftContext, ask: Ask) -> Effect:
    """The move that takes or declines what the scenario offers: a character, or a swapped slot."""
    context.require_turn("offer")
    character = context.scenario.offers[context.draft.offers_taken].character
    taken = ask.whether("claim" if character else "swap")

    def effect(journal: DraftJournal) -> None:
        if not taken:
            journal.tell(events.OfferDeclined(seat=context.seat))
            _lay_out(context.content, context.draft, journal)
            return
        context.draft.offers_taken += 1
        if character:
            # In a campaign, whoever drafted the character lends it for this game.
            for drafter in context.draft.drafters:
                drafter.picked = tuple(key for key in drafter.picked if key != character)
            context.me.picked += (character,)
            journal.tell(events.CharacterClaimed(seat=context.seat, character=character))
        else:
            journal.tell(events.SlotSwapped(seat=context.seat))
        next_offer(context.content, context.draft, journal)

    return effect


def next_offer(content: Ad1666Content, draft: Drafting, journal: DraftJournal) -> None:
    """Put the scenario's next offer to its side, or lay the characters out if none is left."""
    offers = content.every_scenario[draft.scenario].offers[draft.offers_taken :]
    if offers and not draft.is_for_an_act:
        draft.stage, draft.acting = "offer", draft.seat_of(offers[0].side)
    else:
        _lay_out(content, draft, journal)


def _lay_out(content: Ad1666Content, draft: Drafting, journal: DraftJournal) -> None:
    """Give each player their faction's characters, and begin sharing out the rest."""
    if draft.method is Method.KEPT:
        draft.stage, draft.acting = "done", None
        return
    factions = [drafter.faction or "" for drafter in draft.drafters]
    scenario = content.every_scenario[draft.scenario]
    if draft.is_for_an_act:
        scenario = scenario.model_copy(update={"reserved": (), "slots": None})
    division = divide(content, scenario, factions, keep_doubtful=draft.keeps_doubtful)
    claimed = [key for drafter in draft.drafters for key in drafter.picked]
    division.viennese = [key for key in division.viennese if key not in claimed]
    for drafter, faction in zip(draft.drafters, factions, strict=True):
        drafter.own = tuple(division.by_faction[faction])
    draft.stage, draft.acting = "done", None
    if draft.method is Method.PICKS:
        mercenaries = sorted(journal.deal("mercenary", division.mercenaries, MERCENARIES_LAID_OUT))
        draft.table = (*mercenaries, *division.viennese)
        draft.stage, draft.acting = "picks", draft.seat_of("blue")
        journal.tell(events.MercenariesLaidOut(characters=tuple(mercenaries)))
        picking.make_forced_picks(draft, journal)
    elif draft.method is Method.DEAL:
        _deal(draft, division, journal)
    elif draft.method is not Method.NONE:
        draft.table = (*division.mercenaries, *division.viennese)
        draft.stage = "listing" if draft.table else "done"
    elif scenario.draftless:
        draft.drafters[draft.seat_of(scenario.draftless)].picked += tuple(division.viennese)


def _deal(draft: Drafting, division: Division, journal: DraftJournal) -> None:
    """Deal the mercenaries and the Viennese, each pile evenly, so an odd card is set aside."""
    hands: list[list[str]] = [[], []]
    for pile in (division.mercenaries, division.viennese):
        left = Counter(pile)
        for hand in hands:
            dealt = journal.deal("deal", left.elements(), len(pile) // 2)
            left -= Counter(dealt)
            hand += sorted(dealt)
    for seat, hand in enumerate(hands):
        draft.drafters[seat].picked += tuple(hand)
        journal.tell(events.CharactersDealt(seat=seat, characters=tuple(hand)))
