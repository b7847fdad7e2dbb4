"""The test for the initiative, in which only the cards count."""

from dataclasses import replace

from content.ad1666.scenario_schema import Side
from rules.ad1666.fight import calling
from rules.ad1666.model.board import Board, BoardReferee
from rules.ad1666.model.board_state import INITIATIVE, CardTest, Stake
from rules.ad1666.model.play_state import SIDES
from rules.ad1666.model.sums import Outcome


class Initiative(calling.TestRule):
    """Red against blue. A tie goes to the side that did not have it last, or at first to red."""

    name = purpose = INITIATIVE

    def attribute(self, board: Board) -> None:
        return None

    def break_tie(self, board: Board, outcome: Outcome) -> Outcome:
        return replace(
            outcome, verdict="failed" if board.state.had_initiative == "red" else "passed"
        )

    def apply(self, referee: BoardReferee, test: CardTest, outcome: Outcome) -> None:
        # Players who decide may still call it a tie, and then it is played again.
        if outcome.verdict != "tie":
            give(referee, "red" if outcome.passed else "blue")


def give(referee: BoardReferee, side: Side) -> None:
    referee.play.initiative = side
    referee.play.progress += 1


def is_gone(board: Board, side: Side) -> bool:
    """Whether a side has nobody on the board, and nobody who could still come."""
    places = {figure.place for figure in board.band(side)}
    returns = any(wave.side == side and wave.returns != "never" for wave in board.scenario.waves)
    summons = side == "red" and board.play.archenemy_mode is not None
    return not (
        places & {"board", "reserve", "hidden"} or (returns and "dead" in places) or summons
    )


def begin(referee: BoardReferee) -> None:
    stakes = [Stake(side, referee.lead_seat(side)) for side in SIDES]
    calling.begin(referee, INITIATIVE, stakes).rule = Initiative.name
