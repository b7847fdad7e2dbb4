"""Counters that players keep on a figure, such as parries or reloads."""

from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_events import CounterSet
from rules.core.asking import Ask

USUAL_COUNTERS = ("parries", "reloads", "prone", "stunned", "unconscious")

NEW_COUNTER = "new"

MOST_COUNTERS, LONGEST_COUNTER = 6, 20

_COUNTS = range(10)


def counter_names(board: Board) -> list[str]:
    """The counters on offer.

    A name typed once is offered for every figure. An answer is its place in this list.
    """
    used = (name for counters in board.state.counters.values() for name in counters)
    return list(dict.fromkeys((*USUAL_COUNTERS, *used)))


def set_counter(board: Board, ask: Ask) -> BoardEffect:
    board.require_play(or_closing=True)
    figure, names = board.ask_among(ask, "figure", board.placed), counter_names(board)
    held = board.state.counters.get(figure.id, {})
    has_room = len(held) < MOST_COUNTERS
    places = (str(n) for n, name in enumerate(names) if has_room or name in held)
    answer = ask.one("counter", (*places, NEW_COUNTER) if has_room else places)
    name = ask.words("name", LONGEST_COUNTER) if answer == NEW_COUNTER else names[int(answer)]
    count = ask.number("count", _COUNTS)

    def effect(referee: BoardReferee) -> None:
        counters = held | {name: count}
        referee.state.counters[figure.id] = {key: n for key, n in counters.items() if n}
        referee.tell(CounterSet(figure.tag, text=name, count=count))

    return effect
