"""Adding a test up, and comparing the totals."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from content.ad1666.schema import Ad1666Content
from rules.ad1666.fight import cards
from rules.ad1666.model.board_state import CardTest, Stake
from rules.ad1666.model.sums import Outcome, Term, Verdict

EXPERIENCE = 1
_FUMBLE, _SURE = -1, 1


class Score(NamedTuple):
    """A total, with what a joker makes of it: a fumble loses, and a sure success wins."""

    total: int
    luck: int = 0


def added(terms: Iterable[Term]) -> int:
    return sum(term.value for term in terms)


def score_of(content: Ad1666Content, opening: str | None, bonus: int) -> Score:
    """The score of an opening card. There is none only if every card of the deck is held."""
    if opening is None:
        return Score(bonus)
    luck = _FUMBLE if cards.is_fumble(opening) else _SURE if cards.is_sure(opening) else 0
    return Score(cards.value_of(content, opening) + bonus, luck)


def terms_with(content: Ad1666Content, stake: Stake, played: Sequence[str]) -> list[Term]:
    """All that is added to the first of these cards, were they the stake's."""
    helping = sum(cards.can_reinforce(content, played[0], card) for card in played[1:])
    later = (
        Term("reinforcement", helping * content.fight_rules.reinforcement),
        Term("experience", EXPERIENCE if stake.experience else 0),
        Term("modifier", stake.modifier),
    )
    return [*stake.terms, *(term for term in later if term.value)]


def score_with(content: Ad1666Content, stake: Stake, played: Sequence[str]) -> Score:
    opening = played[0] if played else None
    return score_of(content, opening, added(terms_with(content, stake, played)))


@lru_cache(maxsize=1024)
def against_difficulty(score: Score, difficulty: int) -> Outcome:
    """The outcome of one tester, who passes by reaching the difficulty."""
    margin = score.total - difficulty
    if score.luck == _SURE or (score.luck != _FUMBLE and margin >= 0):
        return Outcome("passed", max(margin, 0))
    return Outcome("failed", min(margin, -1), (score.luck == _FUMBLE,))


@lru_cache(maxsize=4096)
def against_other(one: Score, other: Score) -> Outcome:
    """The outcome of an opposed test. Two like jokers cancel out."""
    margin = one.total - other.total
    if one.luck != other.luck:
        margin = max(margin, 1) if one.luck > other.luck else min(margin, -1)
    verdict: Verdict = "passed" if margin > 0 else "failed" if margin < 0 else "tie"
    return Outcome(verdict, margin, (one.luck == _FUMBLE, other.luck == _FUMBLE))


def compare(test: CardTest, scores: Sequence[Score]) -> Outcome:
    if scores[1:]:
        return against_other(*scores)
    return against_difficulty(scores[0], added(test.difficulty))


def outcome_of(content: Ad1666Content, test: CardTest) -> Outcome:
    """What the cards that are shown come to."""
    return compare(test, [score_with(content, stake, stake.cards) for stake in test.stakes])
