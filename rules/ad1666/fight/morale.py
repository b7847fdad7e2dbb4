"""The Morale test of a commoner who has been badly wounded."""

from content.ad1666.fight_schema import Attribute
from rules.ad1666.fight import calling
from rules.ad1666.model.board import Board, BoardReferee
from rules.ad1666.model.board_state import CardTest
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.scenario_events import MoraleTestSpared
from rules.ad1666.model.sums import Outcome
from rules.ad1666.scenario import departures


class Morale(calling.TestRule):
    """One who fails flees the board. It is the top card's doing, so that a wound costs no wait."""

    name = purpose = "morale"
    plays_top = True

    def attribute(self, board: Board) -> Attribute:
        return board.content.fight_rules.morale_attribute

    def apply(self, referee: BoardReferee, test: CardTest, outcome: Outcome) -> None:
        if not outcome.passed:
            figure = calling.tester(referee, test)
            departures.leave(referee, figure, "fled")


MORALE = Morale()


def shake(referee: BoardReferee, figure: Figure) -> None:
    """Test a figure that has just been badly wounded, unless it is one that never flees."""
    if referee.character(figure).rank == "hero" or figure.is_captive:
        return
    if any(part.never_flees for part in referee.parts(figure)):
        referee.tell(MoraleTestSpared(figure.tag))
    elif referee.play.stage == "play":
        difficulty = referee.content.fight_rules.morale_difficulty
        calling.call_test(referee, MORALE, figure, difficulty=difficulty)
