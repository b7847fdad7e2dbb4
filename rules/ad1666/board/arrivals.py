"""Reinforcements and minions, who need a free entry square."""

from content.ad1666.scenario_schema import Side
from rules.ad1666.archenemy import complications, summoning
from rules.ad1666.board.board import Board, BoardReferee, Effect
from rules.ad1666.reasons.board import BoardNoEntry
from rules.ad1666.scenario import reinforcements
from rules.ad1666.scenario.situation import SIDES
from rules.core.asking import YES, Ask, require


def entries(board: Board, side: Side) -> list[str]:
    if board.ground.is_free:
        return board.free_anywhere
    at_start = board.ground.marked(side) * board.scenario.deployment.enters_at_start
    return board.free((*board.post.sites.get(f"{side}-entry", ()), *at_start))


def sides_arriving(board: Board) -> list[Side]:
    """Those with somebody who must, or may, come in now."""
    open_to = (side for side in SIDES if side not in board.now.delayed and board.now.owed)
    return [side for side in open_to if reinforcements.candidates(board, side)]


def put_off(steward: BoardReferee, side: Side) -> None:
    steward.now.delayed.append(side)
    count = reinforcements.count_due(steward, side)
    steward.tell("delayed" if count else "held_back", side=side, count=count)


def _entering(board: Board, ask: Ask, brought_in: Effect) -> Effect:
    side, before = board.my_side, {figure.id for figure in board.on_board}
    square = board.ask_square(ask, "square", entries(board, side))

    def effect(steward: BoardReferee) -> None:
        brought_in(steward)
        for figure in (each for each in steward.on_board if each.id not in before):
            steward.put(figure, square)
        sites = steward.post.sites.get(f"{side}-entry", [])
        if steward.scenario.deployment.entries_serve_once and square in sites:
            sites.remove(square)

    return effect


def arrive(board: Board, ask: Ask) -> Effect:
    board.require_play()
    require(board.my_side in sides_arriving(board))
    figure = board.ask_among(ask, "arrival", reinforcements.candidates(board, board.my_side))
    return _entering(board, ask, reinforcements.arrive(board, ask.given(arrival=figure.id)))


def wait(board: Board, ask: Ask) -> Effect:
    """For optional reserves; on a photo, also for those whose entry squares are taken."""
    board.require_play()
    side = board.my_side
    require(side in sides_arriving(board))
    require(board.ground.is_free or not reinforcements.count_due(board, side))
    return lambda steward: put_off(steward, side)


def summon(board: Board, ask: Ask) -> Effect:
    """In the card phase, which the Archenemy leaves by playing for the initiative."""
    board.require_phase("initiative")
    require(board.post.is_card_phase)
    require(entries(board, "red"), BoardNoEntry())
    return _entering(board, ask, summoning.summon(board, ask))


def place_thug(board: Board, ask: Ask) -> Effect:
    is_known = not board.ground.is_free
    placed = complications.place_thug(board, ask.given(entry=YES) if is_known else ask)
    is_left = any(each.id == summoning.THUG for each in summoning.minions(board))
    enters = is_left and (is_known or ask.whether("entry"))
    return _entering(board, ask, placed) if enters else placed
