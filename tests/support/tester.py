"""Random play against the game contract, for any kind of game.

At every step it checks that there is a way on, that every offered move is legal, that a refusal
changes nothing, that nothing is created or lost, that the snapshot round-trips, that progress
never falls and no free move raises it, and that a twin state which differs only in one seat's
secret looks the same to everybody else.
"""

import random
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field, fields
from functools import cache

from rules.core import forms, lobby, snapshots
from rules.core.contract import SetUp
from rules.core.journal import Journal
from rules.core.prompts import Action
from rules.core.refusal import Refusal

MOST_STEPS = 20_000
_PLAIN = {str, int, bool, type(None)}
# Moves that a player can repeat or take back, so that they must never renew a deadline.
FREE_VERBS = {
    *("unlock", "wishes", "maximum", "cancel_orders", "draw", "draw_event", "cards", "item"),
    *("keeper", "marker", "wound", "narrate", "query", "reply", "drop_query", "orders", "rank"),
    *("move", "door", "get_up", "unmask", "hand_over", "modify", "cede", "call_test", "correct"),
}
# Short lists of what any player could also do step by step. A secret may choose what is listed.
SHORTLISTS = {"intend"}


@dataclass
class Subject:
    """A kind of game, with what the tester needs to know about its cards and secrets."""

    game: object
    # Asserts that a state holds each card exactly once.
    check_conserved: Callable
    # Changes, in place, what only `seat` knows: (state, seat, rng).
    change_secret: Callable = lambda state, seat, rng: None
    # The owner's same move in that twin, where it names a secret: (twin, seat, action).
    twin_move: Callable = lambda twin, seat, action: action


@dataclass
class Played:
    """The record of one random game."""

    state: object
    actions: list = field(default_factory=list)
    events: list = field(default_factory=list)
    draws: list = field(default_factory=list)
    reasons: list = field(default_factory=list)


def random_action(game, view, rng):
    """Fill a prompt through the same forms as the panel. The last prompt is chosen less often."""
    prompts = game.prompts(view)
    action, is_by_post = None, getattr(view, "is_by_post", False)
    weights = [3] * (len(prompts) - 1) + [1]
    if is_by_post:
        # Or the reports, which are always open, would end the game in its first turn.
        weights = [1 if prompt.minor else 8 for prompt in prompts]
    while action is None:
        (prompt,) = rng.choices(prompts, weights)
        action = forms.fill_by_chance(
            game, view, prompt.verb, rng.choice, "x" if is_by_post else ""
        )
    return action


def _copy(value):
    """Copy a state as its snapshot would, several times as fast as `deepcopy`."""
    kind = type(value)
    if kind is tuple or kind is list:
        return kind([each if type(each) in _PLAIN else _copy(each) for each in value])
    if kind is dict:
        return {key: each if type(each) in _PLAIN else _copy(each) for key, each in value.items()}
    if not hasattr(kind, "__dataclass_fields__"):
        return deepcopy(value)
    copy = object.__new__(kind)
    for name in _field_names(kind):
        each = getattr(value, name)
        object.__setattr__(copy, name, each if type(each) in _PLAIN else _copy(each))
    return copy


@cache
def _field_names(kind):
    return [each.name for each in fields(kind)]


def _offers(game, view):
    return [(prompt, game.next_field(view, prompt.verb, {})) for prompt in game.prompts(view)]


class RandomPlay:
    """Plays one game at random, and checks the contract at every step."""

    def __init__(self, subject, seed, chosen=None, watch=lambda state: None):
        self.subject, self.game, self.watch = subject, subject.game, watch
        self.rng = random.Random(seed)
        self.seed = self.rng.randbytes(32)
        options = lobby.options(self.game, chosen or {})
        self.seats = range(self.game.seat_count(options))
        journal = Journal(self.seed)
        state = self.game.set_up(SetUp(len(self.seats), options), journal)
        self.played = Played(state, events=journal.events, draws=journal.draws)
        self.progress = 0

    def to_the_end(self):
        game, played = self.game, self.played
        for _ in range(MOST_STEPS):
            self._check_state()
            if game.result(played.state) is not None:
                assert game.awaited(played.state) == ()
                assert self.progress or game.out(played.state), "a game ended with no progress"
                assert not any(game.prompts(game.view(played.state, seat)) for seat in self.seats)
                return played
            self._try_a_stray_action()
            self._make_a_move()
            self._perhaps_concede()
        raise AssertionError("the game does not end")

    def _check_state(self):
        game, state = self.game, self.played.state
        self.subject.check_conserved(state)
        assert snapshots.load(game, snapshots.dump(game, state)) == state
        assert game.prompts(game.view(state, None)) == []
        assert game.progress(state) >= self.progress, "progress fell"
        self.progress = game.progress(state)
        self.watch(state)

    def _make_a_move(self):
        game, played = self.game, self.played
        offers = [_offers(game, game.view(played.state, seat)) for seat in self.seats]
        able = [seat for seat in self.seats if offers[seat]]
        awaited = game.awaited(played.state)
        assert awaited, "dead end: nobody is awaited"
        assert set(awaited) <= set(able), "dead end: an awaited seat has no move"
        seat = self.rng.choice(able if self.rng.random() < 0.2 else awaited)
        action = random_action(game, game.view(played.state, seat), self.rng)
        after, journal, refusal = self._compare_with_twin(seat, action, offers)
        assert refusal is None, f"{action} was offered, and then refused: {refusal}"
        # A move that spends a figure's last action ends its activation, which cannot be repeated.
        ends_activation = any(event.kind == "activation_ended" for event in journal.events)
        if action.verb in FREE_VERBS and not ends_activation:
            assert game.progress(after) == self.progress, f"{action} raised the progress"
        played.state = after
        played.actions.append((seat, action))
        played.events += journal.events
        played.draws += journal.draws

    def _perhaps_concede(self):
        game, played = self.game, self.played
        if len(self.seats) > 2 and game.result(played.state) is None and self.rng.random() < 0.002:
            seat = self.rng.choice([s for s in self.seats if s not in game.out(played.state)])
            journal = Journal(self.seed, len(played.draws))
            game.concede(played.state, seat, journal)
            played.events += journal.events
            played.draws += journal.draws

    def _try_a_stray_action(self):
        """An earlier move, by anybody and perhaps garbled: usually illegal now, never a crash."""
        if not self.played.actions:
            return
        _, earlier = self.rng.choice(self.played.actions)
        answers = dict(earlier.answers)
        if answers and self.rng.random() < 0.3:
            answers[self.rng.choice(sorted(answers))] = self.rng.choice(["", "9.z9", ("x",), ()])
        seat = self.rng.choice(self.seats)
        _, _, refusal = self._compare_with_twin(seat, Action(earlier.verb, answers))
        self.played.reasons += refusal or ()
        if getattr(self.played.state, "now", None) and self.rng.random() < 0.2:
            # Among so many moves it would seldom come up by chance.
            self._compare_with_twin(seat, Action("draw_event"))

    def _attempt(self, state, seat, action):
        after, journal = _copy(state), Journal(self.seed, len(self.played.draws))
        try:
            self.game.apply(after, seat, action, journal)
        except Refusal as refusal:
            reasons = refusal.reasons
        else:
            return after, journal, None
        assert reasons, "a refusal gave no reason"
        assert after == state, "a refusal changed the state"
        assert not journal.events + journal.draws, "a refusal left a trace"
        return after, journal, reasons

    def _compare_with_twin(self, seat, action, offers=()):
        state, owner = self.played.state, self.rng.choice(self.seats)
        twin = _copy(state)
        self.subject.change_secret(twin, owner, self.rng)
        self._assert_alike(state, twin, owner)
        for viewer, offered in enumerate(offers):
            # Equal views may still differ in a dict's order, and so may what they offer.
            if viewer != owner:
                assert _offers(self.game, self.game.view(twin, viewer)) == offered
        outcome = after, journal, refusal = self._attempt(state, seat, action)
        same = (
            self.subject.twin_move(twin, seat, action) if seat == owner and not refusal else action
        )
        twin_after, twin_journal, twin_refusal = self._attempt(twin, seat, same)
        if seat != owner:
            assert refusal == twin_refusal, "a refusal gave a secret away"
        if "draw_event" in (action.verb, *action.answers.values()):
            assert not journal.revealed, "a draw that no rule calls for gave a secret away"
        if refusal is not None or owner in journal.revealed:
            return outcome
        if twin_refusal is not None and action.verb in SHORTLISTS:
            return outcome
        if twin_refusal is not None:
            # Only its owner's secret made the move possible, so nobody else may notice it.
            complaint = "a move showed a secret without calling reveal"
            self._assert_alike(after, state, owner, complaint)
            assert all(event.audience == (owner,) for event in journal.events), complaint
            return outcome
        self._assert_alike(after, twin_after, owner)
        for viewer in self._others(owner):
            told = [[e for e in j.events if e.is_known_to(viewer)] for j in (journal, twin_journal)]
            assert told[0] == told[1], "an event gave a secret away"
        piles = [[d.candidates for d in j.draws if not d.audience] for j in (journal, twin_journal)]
        assert piles[0] == piles[1], "an open draw gave a secret away"
        return outcome

    def _others(self, owner):
        return [None, *(seat for seat in self.seats if seat != owner)]

    def _assert_alike(self, state, twin, owner, complaint="a view gave a secret away"):
        assert self.game.awaited(state) == self.game.awaited(twin), complaint
        assert self.game.progress(state) == self.game.progress(twin), complaint
        for viewer in self._others(owner):
            assert self.game.view(state, viewer) == self.game.view(twin, viewer), complaint
