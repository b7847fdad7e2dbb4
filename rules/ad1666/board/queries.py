"""A question to the other side, and its answer."""

from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_events import QueryAnswered, QueryAsked, QueryDropped
from rules.ad1666.model.board_state import Query
from rules.ad1666.reasons.board import BoardQueryOpen
from rules.core.asking import Ask, require

LONGEST_NOTE = 300


def ask_opponent(board: Board, ask: Ask) -> BoardEffect:
    board.require_play(or_closing=True)
    require(board.state.query is None, BoardQueryOpen())
    query = Query(board.me, ask.words("query", LONGEST_NOTE))

    def effect(referee: BoardReferee) -> None:
        referee.state.query = query
        referee.tell(QueryAsked(seat=query.seat, text=query.text))

    return effect


def _closing_query(event: QueryAnswered | QueryDropped) -> BoardEffect:
    def effect(referee: BoardReferee) -> None:
        referee.state.query = None
        referee.tell(event)

    return effect


def reply(board: Board, ask: Ask) -> BoardEffect:
    query = board.state.query
    require(query and board.play.sides[query.seat] != board.side)
    return _closing_query(QueryAnswered(board.me, ask.words("reply", LONGEST_NOTE)))


def drop_query(board: Board, ask: Ask) -> BoardEffect:
    require(board.state.query)
    return _closing_query(QueryDropped(board.me))
