"""The hard computer: it tries the normal computer's best ideas in playouts."""

from collections.abc import Iterable
from hashlib import sha256
from math import ceil, log2, sqrt, tanh

from rules.core.draws import Audience
from rules.core.prompts import Action
from rules.imperium.events import ImperiumEvent, ImperiumJournal
from rules.imperium.players.easy import DRAW
from rules.imperium.players.normal import NormalPlayer, PlayoutPlayer
from rules.imperium.rules import ImperiumRules
from rules.imperium.state import Match
from rules.imperium.view import MatchView, imagine

# The most playouts for one decision in a duel. Bigger tables get fewer, being longer.
PLAYOUTS = {"buy": 240, "other": 40}
_CANDIDATES = {"buy": 6, "other": 3}
# A point of the normal computer's estimate is worth this much of a playout's score...
_SCORE_PER_POINT = 0.02
# ...and the estimate weighs as much as this many playouts, which steadies a small sample.
_ESTIMATE_AS_PLAYOUTS = 25
# Outside the market its estimates are good, so only moves this close to its best are tried.
_CLOSE = 1.0
# Luck seldom opens a wider gap between two totals than this times the root of their playouts.
_LUCK = 1.0
# Stream positions set aside for each turn, so that rival candidates meet the same luck.
_POSITIONS_PER_TURN = 64
_MOST_TURNS = 80


class _PlayoutJournal(ImperiumJournal):
    """The journal of a playout, which nobody reads or verifies: it keeps nothing."""

    def tell(self, event: ImperiumEvent, audience: Audience = None) -> None:
        pass

    def deal(
        self, purpose: str, pile: Iterable[str], count: int, audience: Audience = None
    ) -> list[str]:
        """Deal from one hash, where a draw that can be verified takes one for each card."""
        left, dealt = sorted(pile), []
        luck = int.from_bytes(sha256(self._seed + self.position.to_bytes(4)).digest())
        self.position += 1
        for _ in range(min(count, len(left))):
            luck, index = divmod(luck, len(left))
            dealt.append(left.pop(index))
        return dealt


class HardPlayer:
    """Chooses among the normal computer's best moves by playing each out many times."""

    def __init__(self, rules: ImperiumRules, normal: NormalPlayer, seed: bytes) -> None:
        self._rules, self._normal, self._seed = rules, normal, seed
        self._playout_player = PlayoutPlayer(rules.content)
        self._traps = {effect.id for effect in rules.content.effects if effect.has("trap")}

    def move(self, view: MatchView) -> Action:
        """Choose a move by successive halving.

        Each round shares its playouts out among the candidates, and the worse half drops out.
        One that falls plainly behind drops out at once, and the search ends when one is left.
        """
        weighed = self._normal.weigh(view)
        best, decision = weighed[0][0], "buy" if weighed[0][1].verb == "buy" else "other"
        weighed = [w for w in weighed if decision == "buy" or w[0] >= best - _CLOSE]
        weighed = weighed[: _CANDIDATES[decision]]
        ideas = [action for _, action in weighed]
        rounds = ceil(log2(len(ideas)))
        budget = PLAYOUTS[decision] * 2 // len(view.players)
        prior = _SCORE_PER_POINT * _ESTIMATE_AS_PLAYOUTS
        scores = {number: prior * (worth - best) for number, (worth, _) in enumerate(weighed)}
        sample = 0
        while len(scores) > 1:
            for _ in range(max(1, budget // rounds // len(scores))):
                sample += 1
                seed = sha256(self._seed + sample.to_bytes(4)).digest()
                for number in scores:
                    scores[number] += self._playout(view, ideas[number], seed)
                least = max(scores.values()) - _LUCK * sqrt(sample + _ESTIMATE_AS_PLAYOUTS)
                scores = {number: score for number, score in scores.items() if score >= least}
                if len(scores) == 1:
                    break
            kept = sorted(scores, key=lambda number: -scores[number])[: ceil(len(scores) / 2)]
            scores = {number: scores[number] for number in kept}
        return ideas[next(iter(scores))]

    def _sampled(self, view: MatchView, seed: bytes) -> Match:
        """A match that fits the view. Hands are drawn when needed, so only traps take a guess."""
        guesser, is_trap = _PlayoutJournal(seed[::-1]), self._traps.__contains__
        guesses = [
            tuple(guesser.deal("trap", filter(is_trap, player.deck), player.traps))
            for player in view.players
        ]
        return imagine(view, guesses)

    def _playout(self, view: MatchView, idea: Action, seed: bytes) -> float:
        """Play a match out from one candidate move, and score it for the view's seat."""
        rules, match, journal = self._rules, self._sampled(view, seed), _PlayoutJournal(seed)
        assert view.seat is not None
        for turn_number in range(_MOST_TURNS):
            turn, journal.position = match.turn, turn_number * _POSITIONS_PER_TURN
            rules.apply(match, turn.seat, DRAW if turn_number else idea, journal)
            while match.turn is turn and match.result is None:
                action = self._playout_player.move(rules.view(match, turn.seat))
                rules.apply(match, turn.seat, action, journal)
            if match.result is not None:
                break
        return _score(match, view.seat)


def _score(match: Match, seat: int) -> float:
    """Score a playout, mostly by the margin of life, which varies less than a bare win does."""
    lead = sum(
        player.life if team == match.teams[seat] else -player.life
        for team, player in zip(match.teams, match.players, strict=True)
    )
    sign = 1 if lead > 0 else -1 if lead < 0 else 0
    return 0.2 * sign + 0.8 * tanh(lead / 16)
