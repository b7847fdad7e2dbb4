"""No computer makes a move that an onlooker would call pointless.

Moves are judged by what they did to the table, and not by the rules that the computers go by.
"""

from collections import Counter
from copy import deepcopy
from hashlib import sha256

import pytest

from content.imperium.shipped import shipped_imperium
from rules.core.journal import Journal
from rules.imperium import events, simulation
from rules.imperium.field import Place, is_blocked, unit_at
from rules.imperium.game import Imperium
from rules.imperium.market import money
from rules.imperium.players import hard
from rules.imperium.turns import damage_due
from tests.support.imperium import Position

MODES = [{}, {"mode": "ffa", "players": "3"}, {"mode": "coop"}]
BOOKKEEPING = (events.Played, events.Copied, events.UsedUp, events.NoTarget)


def strength(content, match, seat):
    field = match.players[seat].field
    own = [unit for unit in field if unit.owner == seat and not is_blocked(field, unit)]
    return sum(content.troop[unit.card].attack * unit.size for unit in own)


def pointless_silence(content, seat, unit):
    keywords = content.troop[unit.card].keywords
    if unit.owner == seat:
        return "agile" not in keywords or unit.silenced == 2
    return "group" not in keywords or unit.silenced


def faults_of_move(content, before, after, action, told):
    seat, kinds = before.turn.seat, {type(event) for event in told}
    foes = before.foes(seat)
    damage = damage_due(content, seat, before.players[seat].field, before.turn.boost)
    could_win = len(foes) == 1 and damage >= before.players[foes[0]].life
    if could_win and action.verb in ("buy", "play", "summon"):
        yield "plays on when ending the turn wins"
    if events.NoTarget in kinds:
        yield "plays an effect with no target"
    if events.TrapSprung in kinds:
        return
    if kinds & {events.Summoned, events.Stacked, events.Moved}:
        strikes = action.verb != "choose" and content.troop[action.one("card")].strike
        is_own = action.verb == "choose" or Place.of_key(action.one("place")).seat == seat
        is_no_stronger = strength(content, after, seat) <= strength(content, before, seat)
        if is_own and is_no_stronger and not strikes:
            yield "puts a troop where it adds no attack"
    yield from faults_of_tokens(content, before, told)
    yield from faults_of_deck_building(content, before, told)


def faults_of_tokens(content, before, told):
    seat, wasted_stuns = before.turn.seat, []
    for event in told:
        if not isinstance(event, events.Silenced | events.Stunned | events.ShieldLost):
            continue
        place = Place.of_key(event.place)
        field = before.players[place.seat].field
        unit = unit_at(field, place.column, place.row)
        if isinstance(event, events.Stunned):
            wasted_stuns.append(unit.stunned or is_blocked(field, unit))
        elif isinstance(event, events.ShieldLost):
            wasted_stuns.append(False)
            if event.seat == seat:
                yield "breaks its own shield"
        elif pointless_silence(content, seat, unit):
            yield "silences to no effect"
    if wasted_stuns and all(wasted_stuns):
        yield "stuns what could not attack"


def faults_of_deck_building(content, before, told):
    deck = before.players[before.turn.seat].deck
    for event in told:
        if isinstance(event, events.Trashed) and event.card not in ("tampinha", "nickel"):
            yield "trashes a good card"
        if isinstance(event, events.Rescued | events.Bought) and event.card in content.coin:
            value, held = content.worth[event.card], money(content, before)
            if value * max(len(deck), 5) < sum(content.worth[card] for card in deck):
                yield "takes a coin that makes its deck poorer"
            if event.card == "tampinha" and len(deck) >= 5:
                yield "pads a full deck with the worst coin"
            better = [c for c in content.coins if c.value > value and c.cost <= held]
            is_last_buy = isinstance(event, events.Bought) and before.turn.buys == 1
            if is_last_buy and any(before.supply[coin.id] for coin in better):
                yield "buys a worse coin than it can afford"


def has_idle_effect(told):
    """Whether a turn played an effect from which nothing followed, not even a purchase."""
    last = max((n for n, event in enumerate(told) if isinstance(event, events.Played)), default=-1)
    ending = (events.Attacked, events.Passed, events.RoundBegun, events.Eliminated)
    return last >= 0 and all(isinstance(event, BOOKKEEPING + ending) for event in told[last:])


def scan(level, chosen, games):
    """Count the pointless moves of some seeded games. Every deck starts with a few effects."""
    content, found = shipped_imperium(), Counter()
    game, effects = Imperium(content), list(content.effect)
    for number in range(games):
        seed = sha256(f"{level} {chosen} {number}".encode()).digest()
        journal = Journal(seed)
        match = game.set_up(simulation.table_for(game, chosen), journal)
        for player in match.players:
            extra = journal.deal("extra", [*effects, *content.troop], 4)
            player.deck = tuple(sorted([*player.deck, *extra]))
        while match.result is None:
            turn, start = match.turn, len(journal.told)
            while match.turn is turn and match.result is None:
                before, told = deepcopy(match), len(journal.told)
                view = game.view(match, turn.seat)
                action = game.computer_move(view, level, seed + told.to_bytes(4))
                game.apply(match, turn.seat, action, journal)
                found.update(faults_of_move(content, before, match, action, journal.told[told:]))
            if has_idle_effect(journal.told[start:]):
                found["plays an effect that comes to nothing"] += 1
    return dict(found)


@pytest.fixture(autouse=True)
def careless_search(monkeypatch):
    """Make the hard computer choose at random among its candidates, so that all are judged."""
    monkeypatch.setattr(hard, "PLAYOUTS", {"buy": 1, "other": 1})
    monkeypatch.setattr(
        hard.HardPlayer, "_playout", lambda _, view, idea, seed: hash_of(seed, idea)
    )


def hash_of(seed, idea):
    return sha256(seed + repr(idea).encode()).digest()[0]


@pytest.mark.parametrize("chosen", MODES, ids=str)
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("games", [3, pytest.param(60, marks=pytest.mark.soak)])
def test_no_level_makes_a_pointless_move(level, chosen, games):
    assert scan(level, chosen, games) == {}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_troop_is_silenced_only_once(level):
    duel = Position().put("1.a1", "soldado", silenced=1).cast("mensagens-falsas")
    moves = {duel.game.computer_move(duel.view, level, bytes([n])).verb for n in range(8)}
    assert moves == {"decline"}
