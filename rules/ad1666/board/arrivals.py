"""Reinforcements and minions, who need a free entry square."""

from content.ad1666.scenario_schema import Side
from rules.ad1666.archenemy import complications, summoning
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_events import ReservesHeldBack
from rules.ad1666.model.play_state import SIDES
from rules.ad1666.model.scenario_events import ArrivalsDelayed
from rules.ad1666.reasons.board import BoardNoFreeEntrySquare
from rules.ad1666.scenario import reinforcements
from rules.core.asking import YES, Ask, require


def entries(board: Board, side: Side) -> list[str]:
    """The free squares on which a side's reinforcements may enter."""
    if board.ground.is_photo:
        return board.free_anywhere
    at_start = board.ground.marked(side) if board.scenario.deployment.enters_at_start else ()
    return board.free((*board.state.marks_left.get(f"{side}-entry", ()), *at_start))


def sides_arriving(board: Board) -> list[Side]:
    """The sides with somebody who must, or may, come in now."""
    open_to = (side for side in SIDES if side not in board.play.delayed and board.play.owed)
    return [side for side in open_to if reinforcements.candidates(board, side)]


def delay_arrivals(referee: BoardReferee, side: Side) -> None:
    referee.play.delayed.append(side)
    count = reinforcements.count_due(referee, side)
    referee.tell(ArrivalsDelayed(side, count) if count else ReservesHeldBack(side, count))


def _entering(board: Board, ask: Ask, brought_in: BoardEffect) -> BoardEffect:
    side, before = board.my_side, {figure.id for figure in board.on_board}
    square = board.ask_square(ask, "square", entries(board, side))

    def effect(referee: BoardReferee) -> None:
        brought_in(referee)
        for figure in (each for each in referee.on_board if each.id not in before):
            referee.put(figure, square)
        entries_left = referee.state.marks_left.get(f"{side}-entry", [])
        if referee.scenario.deployment.entries_serve_once and square in entries_left:
            entries_left.remove(square)

    return effect


def arrive(board: Board, ask: Ask) -> BoardEffect:
    board.require_play()
    require(board.my_side in sides_arriving(board))
    due = (each.id for each in reinforcements.candidates(board, board.my_side))
    # A lone figure is asked for only if nothing else would be, so that the move has a control.
    key = ask.one("arrival", due, always=len(entries(board, board.my_side)) == 1)
    return _entering(board, ask, reinforcements.arrive(board, ask.given(arrival=key)))


def wait(board: Board, ask: Ask) -> BoardEffect:
    """Bring nobody in: for optional reserves, or on a photo whose entry squares are all taken."""
    board.require_play()
    side = board.my_side
    require(side in sides_arriving(board))
    require(board.ground.is_photo or not reinforcements.count_due(board, side))
    return lambda referee: delay_arrivals(referee, side)


def summon(board: Board, ask: Ask) -> BoardEffect:
    """Summon a minion in the card phase, which the Archenemy leaves by playing for
    the initiative.
    """
    board.require_phase("initiative")
    require(board.state.is_card_phase)
    require(entries(board, "red"), BoardNoFreeEntrySquare())
    return _entering(board, ask, summoning.summon(board, ask))


def place_thug(board: Board, ask: Ask) -> BoardEffect:
    is_known = not board.ground.is_photo
    placed = complications.place_thug(board, ask.given(entry=YES) if is_known else ask)
    is_left = any(each.id == summoning.THUG for each in summoning.minions(board))
    enters = is_left and (is_known or ask.whether("entry"))
    return _entering(board, ask, placed) if enters else placed
