"""What a hand can play for a test: an opening card with its reinforcements."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.ad1666.fight import cards, totals
from rules.ad1666.model.board import Board
from rules.ad1666.model.board_state import INITIATIVE, MAGIC, TOP, CardTest, Stake


@dataclass(frozen=True, slots=True)
class Play:
    """One answer to a test. Its first card may be the top of a deck."""

    cards: tuple[str, ...]
    # None for a card that nobody has seen.
    score: totals.Score | None = None

    @property
    def key(self) -> str:
        """Its name as an answer: the opening card, and how many reinforce it."""
        return f"{self.cards[0]}+{len(self.cards) - 1}" if self.cards[1:] else self.cards[0]


def passes(test: CardTest, play: Play) -> bool:
    """Whether a play is known to reach a test's difficulty."""
    return bool(test.difficulty and play.score and totals.compare(test, [play.score]).passed)


def _passes_with_experience(board: Board, test: CardTest, stake: Stake, play: Play) -> bool:
    figure = board.figure.get(stake.figure or "")
    score = totals.score_with(board.content, replace(stake, experience=True), play.cards)
    return bool(figure and figure.experience) and passes(test, Play(play.cards, score))


def cheapest_first(board: Board, hand: Sequence[str]) -> list[str]:
    return sorted(hand, key=lambda card: (cards.is_sure(card), cards.value_of(board.content, card)))


def _from_hand(board: Board, test: CardTest, stake: Stake, hand: Sequence[str]) -> list[Play]:
    """Each card alone, and with more and more of the cheapest cards that can reinforce it.

    A dearer card never reinforces a cheaper one, since it would do better to open.
    """
    content, ordered, found = board.content, cheapest_first(board, hand), []
    for place, opening in enumerate(ordered):
        helpers = [card for card in ordered[:place] if cards.can_reinforce(content, opening, card)]
        is_useful = test.rule and content.fight_rules.reinforcement
        for count in range(len(helpers) + 1 if is_useful else 1):
            played = (opening, *helpers[:count])
            found.append(Play(played, totals.score_with(content, stake, played)))
    return found


def _strength(play: Play) -> tuple[int, int]:
    assert play.score is not None
    return play.score.luck, play.score.total


def plays(board: Board, test: CardTest, stake: Stake, hand: Sequence[str]) -> list[Play]:
    """The plays worth offering, the likeliest first.

    Against a difficulty that is the cheapest that passes, for the initiative the top card, and
    otherwise the strongest.
    """
    blind = [Play((TOP,)), Play((MAGIC,))] if test.purpose == "spell" else [Play((TOP,))]
    known = sorted(_from_hand(board, test, stake, hand), key=_strength, reverse=True)
    if not test.difficulty:
        return [*blind, *known] if test.purpose == INITIATIVE else [*known, *blind]
    passing = [play for play in reversed(known) if passes(test, play)]
    failing = [
        play
        for play in known
        if not passes(test, play)
        and (not play.cards[1:] or _passes_with_experience(board, test, stake, play))
    ]
    return [*sorted(passing, key=lambda play: len(play.cards)), *blind, *failing]
