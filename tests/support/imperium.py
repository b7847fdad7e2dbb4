"""Imperium positions set out by hand.

Tests of the rules fix their own numbers here, so that retuning the house set cannot break them.
"""

import pytest

from content.imperium.shipped import shipped_imperium
from rules.core import lobby
from rules.core.contract import SetUp
from rules.core.journal import Journal
from rules.core.prompts import Action
from rules.core.refusal import Refusal
from rules.imperium import choices
from rules.imperium.field import BOTH, Place, Unit, replaced, unit_at
from rules.imperium.game import Imperium

NUMBERS = {
    "nickel": {"cost": 4},
    "dollar": {"cost": 6},
    "soldado": {"cost": 3, "attack": 1},
    "tanque": {"cost": 6, "attack": 2},
    "espiao": {"cost": 4, "attack": 1},
    "alabama": {"cost": 8, "attack": 4},
    "akagi": {"cost": 6, "attack": 2},
    "lightning": {"cost": 7, "attack": 1},
    "mitsubishi": {"cost": 5, "attack": 3},
}


def _effect(cost, seals, *does, goes_to="deck"):
    instructions = [dict(zip(("verb", "amount", "target"), each, strict=False)) for each in does]
    return {"cost": cost, "seals": seals, "does": instructions, "goes_to": goes_to}


# Targets and verbs that no shipped card has, as an owner's pack might.
EXTRA_EFFECTS = {
    "barrage": _effect(2, {"effects": 1}, ("damage", 1, "each_opponent")),
    "sniper": _effect(2, {"effects": 1}, ("destroy",), goes_to="discard"),
    "flare": _effect(2, {"buys": 1}, ("stun",), ("silence", 1, "enemy_troop")),
    "flak": _effect(1, {"effects": 1}, ("trap", 1, "air"), goes_to="graveyard"),
    "medic": _effect(2, {"money": 1}, ("rescue", 2), goes_to="graveyard"),
}


def content_with(**changes):
    """The shipped set with fixed numbers, no extra life for later seats, and these changes."""
    data = shipped_imperium().model_dump()
    data["effects"] += tuple({"id": k, "name": k.title(), **v} for k, v in EXTRA_EFFECTS.items())
    for card in (*data["coins"], *data["troops"], *data["effects"]):
        card.update(NUMBERS.get(card["id"], {}) | changes.get(card["id"], {}))
    data["measures"].update({"late_seat_life": {}} | changes.get("measures", {}))
    return type(shipped_imperium()).model_validate(data)


EVERY_VERB = content_with(
    lightning={"strike": 2, "cost": 4}, akagi={"cost": 3}, alabama={"cost": 5}
)


class Position:
    """A match in which seat 0 has the first turn."""

    def __init__(self, content=None, **chosen):
        self.game = Imperium(content or content_with())
        self.journal = Journal(bytes(32))
        self.chosen = options = lobby.options(self.game, chosen)
        set_up = SetUp(self.game.seat_count(options), options, declared=(0,))
        self.match = self.game.set_up(set_up, self.journal)
        self.players = self.match.players

    @property
    def seat(self):
        return self.match.turn.seat

    @property
    def view(self):
        return self.game.view(self.match, self.seat)

    @property
    def verbs(self):
        return [prompt.verb for prompt in self.game.prompts(self.view)]

    @property
    def lives(self):
        return [player.life for player in self.players]

    def holding(self, *cards):
        """Give the acting player this hand, on top of what their deck has."""
        player = self.players[self.seat]
        player.hand = tuple(sorted(cards))
        player.deck = tuple(sorted(player.deck + cards))
        return self

    def act(self, verb, seat=None, **answers):
        acting = self.seat if seat is None else seat
        self.game.apply(self.match, acting, Action(verb, answers), self.journal)
        return self

    def refused(self, verb, seat=None, **answers):
        with pytest.raises(Refusal) as refusal:
            self.act(verb, seat, **answers)
        return [reason.code for reason in refusal.value.reasons]

    def key(self, square):
        return square if "." in square else f"{self.seat}.{square}"

    def summon(self, card, square):
        return self.act("summon", card=card, place=self.key(square))

    def play(self, card, *choices):
        """Play an effect from the hand, and answer what it asks."""
        self.act("play", card=card)
        for choice in choices:
            self.act("choose", choice=choice)
        return self

    def cast(self, card, *choices):
        return self.holding(card).play(card, *choices)

    def put(self, key, card, **unit):
        """Stand a troop on a square without playing up to it."""
        place = Place.of_key(key)
        row = BOTH if card == "alabama" else place.row
        placed = Unit(card, unit.pop("owner", place.seat), place.column, row, **unit)
        self.players[place.seat].field = replaced(self.players[place.seat].field, None, placed)
        return self

    @property
    def options(self):
        verb = self.verbs[0]
        return sorted(self.game.next_field(self.view, verb, {}).options)

    def end(self, **answers):
        if self.players[self.seat].hand is None:
            self.holding()
        return self.act("end", **answers)

    def turn(self, card=None, square=None, **answers):
        """A whole turn that summons one troop, or does nothing."""
        if card:
            self.holding(card).summon(card, square)
        return self.end(**answers)

    def squares_for(self, card):
        places = choices.places(self.game.content, self.view, card)
        keys = (place.key for place in places if place.seat == places[0].seat)
        return sorted(key.removeprefix(f"{self.seat}.") for key in keys)

    def at(self, key):
        place = Place.of_key(key)
        return unit_at(self.players[place.seat].field, place.column, place.row)
