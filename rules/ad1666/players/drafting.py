"""The computer's draft and band: what it picks, what it bids, and whom it fields."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from rules.ad1666.bands.spec import spec_from
from rules.ad1666.bands.suggestion import suggest
from rules.ad1666.bands.worth import KREUZER, worth
from rules.ad1666.draft import auction
from rules.ad1666.draft.state import Drafting
from rules.ad1666.model.characters import takes_hero_slot
from rules.ad1666.model.copies import plain_key
from rules.ad1666.players.player import Choice, Player
from rules.ad1666.players.why import Why
from rules.core.asking import NO, YES
from rules.core.prompts import Action, SomeOf

# How much keeping a character from the rival counts, beside having it.
_SPITE = 0.5


def _draft(player: Player) -> Drafting:
    assert player.view.draft is not None
    return player.view.draft.draft


class _Pool:
    """One seat's characters so far, and what another would add to its band."""

    def __init__(self, player: Player, seat: int) -> None:
        self.content = player.content
        self.spec = spec_from(self.content, _draft(player), seat)
        self.worth = cache(self._worth)
        self.cards = [self.content.character[key] for key in self.spec.pool]
        cost = sum(each.cost for each in self.cards)
        # The worth that a piece of gold buys from it in a battle.
        self.rate = sum(map(self.worth, self.spec.pool)) / cost if cost else 0

    def _worth(self, key: str) -> float:
        scenario = self.content.every_scenario[self.spec.scenario]
        return worth(self.content, scenario, self.spec.side, self.content.character[key])

    def gain(self, key: str) -> float:
        character, value, slots = self.content.character[key], self.worth(key), self.spec.slots
        if set(character.alignment) & set(self.content.faction[self.spec.faction].bans):
            return 0
        if slots is None:
            has_contacts = character.contacts_cost <= sum(each.contacts for each in self.cards)
            return max(value - character.cost * self.rate, 0) if has_contacts else 0
        is_hero = takes_hero_slot(character)
        room = slots.heroes if is_hero else slots.commoners
        alike = (each.id for each in self.cards if takes_hero_slot(each) == is_hero)
        fielded = sorted(map(self.worth, alike), reverse=True)[:room]
        if len(fielded) < room or (slots.or_more and not is_hero):
            return value
        return max(value - fielded[-1], 0) if fielded else 0


def _wanted(player: Player, keys: Iterable[str]) -> list[str]:
    """The most wanted first. An Act's pools serve several scenarios, so worth alone counts too."""
    own, rival = _Pool(player, player.view.seat), _Pool(player, 1 - player.view.seat)

    def desire(copy: str) -> float:
        key = plain_key(copy)
        return own.gain(key) + _SPITE * rival.gain(key) + own.worth(key) / 100

    return sorted(keys, key=desire, reverse=True)


def offer(player: Player) -> Choice:
    """Take any character that is offered, and a further hero's slot if a hero can fill it."""
    content, draft = player.content, _draft(player)
    faction, slots = draft.drafters[player.view.seat].faction, _slots(player)
    heroes = sum(
        takes_hero_slot(each) and faction in each.arms and not each.form_of
        for each in content.at_hand
    )
    answers = {"claim": YES, "swap": YES if heroes > slots else NO}
    return Choice(player.fill("offer", lambda field, _: answers[field.name]), Why.STRONGER_BAND)


def _slots(player: Player) -> int:
    slots = spec_from(player.content, _draft(player), player.view.seat).slots
    return slots.heroes if slots else 0


def collection(player: Player) -> Choice:
    """The computer owns whatever the server does."""
    return Choice(Action("collection", {"owns_all": YES}), Why.STRONGER_BAND)


def enter(player: Player) -> Choice:
    """It sat at no real table, so it takes what picking second from the rest would give it."""
    field = player.next_field("enter", {})
    if not isinstance(field, SomeOf):
        return Choice(Action("enter"), Why.ONLY_MOVE)
    entered = tuple(_wanted(player, field.options)[1::2])
    return Choice(Action("enter", {field.name: entered}), Why.STRONGER_BAND)


def _from_table(player: Player, verb: str) -> Choice:
    best = _wanted(player, dict.fromkeys(_draft(player).table))[0]
    return Choice(Action(verb, {"character": best}), Why.STRONGER_BAND)


def pick(player: Player) -> Choice:
    return _from_table(player, "pick")


def lay(player: Player) -> Choice:
    return _from_table(player, "lay")


def bid(player: Player) -> Choice:
    """Raise by one while the character is worth more than the money, and a band stays possible."""
    content, draft, seat = player.content, _draft(player), player.view.seat
    assert draft.lot is not None
    pool, amount = _Pool(player, seat), draft.lot.bid + 1
    price = amount * (KREUZER if pool.spec.slots else pool.rate)
    spare = auction.bid_limit(content, draft, seat).limit
    if pool.spec.slots is None:
        spare -= content.character[draft.lot.character].cost
    if amount <= spare and price < pool.gain(draft.lot.character):
        return Choice(Action("bid", {"bid": str(amount)}), Why.STRONGER_BAND)
    return Choice(Action("bid", {"bid": str(auction.PASS)}), Why.TOO_DEAR)


def complete_band(player: Player) -> Choice | None:
    """Take the suggested band, unless that is the band already."""
    band = player.view.band
    assert band is not None
    is_complete = Counter(suggest(band)) == Counter(band.roster)
    return None if is_complete else Choice(Action("suggest"), Why.STRONGER_BAND)


def lock(player: Player) -> Choice:
    """Lock the band, and agree to whatever doubt is raised about it."""
    return Choice(player.fill("lock", lambda *_: YES), Why.BAND_IS_READY)
