"""The exact chances of a test, from what one seat has seen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from content.ad1666.fight_schema import Attribute, WeaponCard
from content.ad1666.scenario_schema import Side
from content.ad1666.schema import Ad1666Content
from rules.ad1666.fight import calling, cards, totals
from rules.ad1666.fight.calling import Difficulty, TestRule
from rules.ad1666.fight.plays import Play
from rules.ad1666.fight.totals import Score
from rules.ad1666.model.board import Board
from rules.ad1666.model.board_state import CardTest
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.sums import Term
from rules.core.caches import once_for_each

# How many of the unseen cards give each score, before anything is added.
Spread = tuple[tuple[Score, int], ...]


@once_for_each
def _scores(content: Ad1666Content) -> dict[str | None, Score]:
    deck = (*cards.whole_deck(content, "red"), None)
    return {card: totals.score_of(content, card, 0) for card in deck}


def spread_of(scores: Iterable[Score]) -> Spread:
    return tuple(Counter(scores).items())


def top_card(board: Board, side: Side) -> Spread:
    unseen: Sequence[str | None] = cards.unseen(board, side) or (None,)
    return spread_of(map(_scores(board.content).__getitem__, unseen))


def _raised(spread: Spread, bonus: int) -> list[tuple[Score, int]]:
    return [(Score(score.total + bonus, score.luck), count) for score, count in spread]


def cards_in(spread: Spread) -> int:
    return sum(count for _, count in spread)


# A panel asks for the same odds against each like enemy, and from each square.
@lru_cache(maxsize=256)
def of_reaching(spread: Spread, bonus: int, difficulty: int) -> Fraction:
    """The chance that a card from a spread, with a bonus, passes against a difficulty."""
    scores = _raised(spread, bonus)
    good = sum(n for score, n in scores if totals.against_difficulty(score, difficulty).passed)
    return Fraction(good, cards_in(spread))


@lru_cache(maxsize=256)
def of_winning(own: Spread, bonus: int, other: Spread, other_bonus: int, by: int = 1) -> Fraction:
    """The chance of winning an opposed test by at least this margin."""
    theirs = _raised(other, other_bonus)
    good = sum(
        count * times
        for score, count in _raised(own, bonus)
        for their_score, times in theirs
        if totals.against_other(score, their_score).margin >= by
    )
    return Fraction(good, cards_in(own) * cards_in(other))


def chance(
    board: Board,
    figure: Figure,
    rule: TestRule,
    *,
    difficulty: Difficulty = (),
    against: Figure | None = None,
    terms: Iterable[Term] = (),
    against_terms: Iterable[Term] = (),
    attribute: Attribute | None = None,
    weapons: tuple[WeaponCard | None, WeaponCard | None] = (None, None),
    by: int = 1,
) -> Fraction:
    """The chance of passing, if `call_test` were given the same and top cards were played.

    An opposed test must be won by the margin `by`.
    """
    stake = calling.stake_for(board, figure)
    general = calling.general_terms(board, figure, attribute or rule.attribute(board), weapons[0])
    own, bonus = top_card(board, stake.side), totals.added([*general, *terms])
    if against is None:
        return of_reaching(own, bonus, totals.added(calling.difficulty_terms(difficulty)))
    other = top_card(board, calling.stake_for(board, against, stake).side)
    theirs = calling.general_terms(board, against, rule.other_attribute(board), weapons[1])
    return of_winning(own, bonus, other, totals.added([*theirs, *against_terms]), by)


def of_play(board: Board, test: CardTest, play: Play) -> Fraction:
    """The chance that this seat's play passes an open test, or beats the other side's top card."""
    content = board.content
    own, *others = sorted(test.stakes, key=lambda stake: stake.side != board.side)
    spread = spread_of([play.score]) if play.score else top_card(board, own.side)
    bonus = 0 if play.score else totals.added(totals.terms_with(content, own, ()))
    if not others:
        return of_reaching(spread, bonus, totals.added(test.difficulty))
    theirs = totals.added(totals.terms_with(content, others[0], ()))
    return of_winning(spread, bonus, top_card(board, others[0].side), theirs)


def percent(odds: Fraction) -> int:
    """A chance as screens show it. Only what is certain reads 0 or 100."""
    return int(odds * 100) if odds in (0, 1) else min(max(round(odds * 100), 1), 99)
