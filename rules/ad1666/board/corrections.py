"""Corrections to the board: a player's, with a note in the log, and an organiser's."""

from collections.abc import Iterable

from content.ad1666.map_schema import Edge
from content.ad1666.squares import edge_name, edge_span
from rules.ad1666.board import activations, card_tests
from rules.ad1666.board.queries import LONGEST_NOTE
from rules.ad1666.model.board import Board, BoardEffect, BoardMove, BoardReferee
from rules.ad1666.model.board_events import (
    ActingSideCorrected,
    ActivationCorrected,
    BoardAmended,
    CardTestDropped,
    DoorChanged,
    ItemSquareCorrected,
)
from rules.ad1666.model.board_state import MELEE, CardTest
from rules.ad1666.model.context import ask_option
from rules.ad1666.model.ground import DOORS
from rules.ad1666.model.play_state import enemy_of
from rules.ad1666.play.corrections import CORRECTIONS
from rules.core.asking import Ask, one_of_several, require

_DOOR_STATES: tuple[Edge, ...] = (*DOORS, "broken-wall")


def _fix_square(board: Board, ask: Ask) -> BoardEffect:
    figure = board.ask_among(ask, "figure", board.placed)
    square = board.ask_square(ask, "to", board.free_anywhere)

    def effect(referee: BoardReferee) -> None:
        referee.state.trails = [each for each in referee.state.trails if each.figure != figure.id]
        referee.put(figure, square)

    return effect


def _fix_lying(board: Board, ask: Ask) -> BoardEffect:
    key = ask.one("item", board.state.lying, always=True)
    item = next(each for each in board.play.items if each.id == key)
    square = board.ask_square(ask, "to", board.ground.standing_room)

    def effect(referee: BoardReferee) -> None:
        referee.state.lying[key] = square
        referee.tell(
            ItemSquareCorrected(item=item.kind, token=referee.is_face_down(item), square=square)
        )

    return effect


def _fix_door(board: Board, ask: Ask) -> BoardEffect:
    edges = board.ground.edges
    doors = (edge_name(at) for at, kind in edges.items() if kind in _DOOR_STATES)
    name = ask.one("door", doors, always=True)
    others = (each for each in _DOOR_STATES if each != edges[edge_span(name)[0]])
    became = ask_option(ask, "became", others)

    def effect(referee: BoardReferee) -> None:
        referee.state.edges[name] = became
        referee.tell(DoorChanged(edge=name, became=became))

    return effect


def _fix_activated(board: Board, ask: Ask) -> BoardEffect:
    state = board.state
    require(state.phase in ("actions", "melee", "end") and board.play.stage == "play")
    able = (f for f in board.placed if f.side and f is not board.active)
    figure = board.ask_among(ask, "figure", able)
    has_acted = figure.id not in state.activated

    def effect(referee: BoardReferee) -> None:
        state.activated = [key for key in state.activated if key != figure.id]
        if has_acted:
            state.activated.append(figure.id)
        state.melees_are_named = state.melees_are_named and has_acted
        referee.tell(ActivationCorrected(figure.tag, has_acted=has_acted))

    return effect


def _fix_acting(board: Board, ask: Ask) -> BoardEffect:
    board.require_phase("actions")
    side = enemy_of(board.state.acting)
    require(board.state.active is None and activations.ready(board, side))

    def effect(referee: BoardReferee) -> None:
        referee.state.acting = side
        referee.tell(ActingSideCorrected(side))

    return effect


def _drop_one_of(tests: Iterable[CardTest], ask: Ask) -> BoardEffect:
    open_now = {str(test.id): test for test in tests}
    test = open_now[ask.one("contest", open_now, always=True)]

    def effect(referee: BoardReferee) -> None:
        referee.tell(
            CardTestDropped(purpose=test.purpose, stakes=card_tests.stake_summaries(referee, test))
        )
        card_tests.clear(referee, test)

    return effect


def _fix_test(board: Board, ask: Ask) -> BoardEffect:
    return _drop_one_of(board.state.tests, ask)


def decline_melee(board: Board, ask: Ask) -> BoardEffect:
    """Drop a melee that was paired on a photo, which does not show a wall between its figures."""
    board.require_play()
    melees = [test for test in board.state.tests if test.purpose == MELEE and test.rule]
    require(board.ground.is_photo and melees)
    return _drop_one_of(melees, ask)


_BOARD_FIXES: dict[str, BoardMove] = {
    "fix_square": _fix_square,
    "fix_lying": _fix_lying,
    "fix_door": _fix_door,
    "fix_activated": _fix_activated,
    "fix_acting": _fix_acting,
    "fix_test": _fix_test,
}
_FIXES = _BOARD_FIXES | {key: CORRECTIONS[key] for key in ("fix_fate", "fix_item", "fix_tokens")}


def correct(board: Board, ask: Ask) -> BoardEffect:
    """An organiser's correction: any that a table has, or one to the board."""
    require(board.play.stage != "set_up" and board.seat is None)
    fixes: dict[str, BoardMove] = {**CORRECTIONS, **_BOARD_FIXES}
    return one_of_several("fix", fixes)(board, ask)


def amend(board: Board, ask: Ask) -> BoardEffect:
    board.require_play(or_closing=True)
    fix = one_of_several("fix", _FIXES)(board, ask)
    note = ask.words("note", LONGEST_NOTE)

    def effect(referee: BoardReferee) -> None:
        referee.tell(BoardAmended(seat=referee.me, text=note))
        fix(referee)

    return effect
