"""The test that an Inconspicuous figure takes when it comes close to an enemy."""

from collections.abc import Sequence

from content.ad1666.fight_schema import Attribute
from rules.ad1666.fight import calling, stealth, totals
from rules.ad1666.model.board import Board, BoardReferee
from rules.ad1666.model.board_state import CardTest
from rules.ad1666.model.ground import distance
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.sums import Outcome, Term


class Sneaking(calling.TestRule):
    """One who fails loses the marker."""

    name = purpose = "sneaking"

    def attribute(self, board: Board) -> Attribute:
        return board.content.fight_rules.sneaking_attribute

    def apply(self, referee: BoardReferee, test: CardTest, outcome: Outcome) -> None:
        if not outcome.passed:
            stealth.lose_marker(referee, calling.tester(referee, test))


SNEAKING = Sneaking()


def difficulty_on(board: Board, figure: Figure, squares: Sequence[str]) -> list[Term]:
    """The difficulty of staying unnoticed on these squares, by the keenest enemy close to any.

    It is empty if there is no test.
    """
    rules = board.content.fight_rules
    keenness = [
        calling.general_terms(board, watcher, rules.spotting_attribute)
        for watcher in (stealth.watchers_of(board, figure) if figure.marker else ())
        for post in [board.square_of(watcher)]
        if any(
            distance(post, at) <= rules.spotting_range and board.sees(post, at) for at in squares
        )
    ]
    if not keenness:
        return []
    keenest = (term for term in max(keenness, key=totals.added) if term.value)
    return [Term("difficulty", rules.sneaking_difficulty), *keenest]


def sneak_along(referee: BoardReferee, figure: Figure, squares: Sequence[str]) -> None:
    """Test the active figure if its move took it close to an enemy, once in an activation."""
    active, difficulty = referee.state.active, difficulty_on(referee, figure, squares)
    if active and difficulty and not active.has_sneaked:
        active.has_sneaked = True
        # A marker that the scenario gives counts as the skill's first level.
        skill = Term("inconspicuous", max(1, referee.character(figure).inconspicuous))
        calling.call_test(referee, SNEAKING, figure, difficulty=difficulty, terms=[skill])
