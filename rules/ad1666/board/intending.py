"""Carrying an intention out: its walk, then its deed, and then the end of the activation."""

from collections.abc import Mapping

from rules.ad1666.board import activations, figure_actions, intentions, walking
from rules.ad1666.fight import actions, reach, stealth
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.board import Board, BoardEffect, BoardMove, BoardReferee
from rules.ad1666.model.board_events import ActivationEnded, Charged
from rules.ad1666.model.board_state import CardTest, Underway
from rules.ad1666.model.intention import Intention
from rules.ad1666.model.play_state import Figure
from rules.core.asking import Ask, Unanswered, is_open, require
from rules.core.refusal import Refusal

INTEND, INTENTION = "intend", "intention"


def figure_intending(board: Board) -> Figure | None:
    """The figure whose intentions this seat is offered: its active one, or its last one."""
    active, figure = board.state.active, board.active or activations.last_figure(board)
    if figure is None or board.ground.is_photo or board.play.stage != "play":
        return None
    is_mine = figure.side == board.side and (active is None or active.seat == board.seat)
    is_held_up = actions.is_being_tested(board, figure) or all_mechanics.figure_due_to_act(board)
    return figure if is_mine and not (is_held_up or board.state.owed) else None


def set_out(
    referee: BoardReferee, figure: Figure, intention: Intention, *, is_ordered: bool = False
) -> None:
    """Begin the active figure's intention. `carry_on` does the rest."""
    deed, walks = intention.deed, intention.to != referee.square_of(figure)
    answers = {name: deed.one(name) for name in deed.answers} if deed else {}
    is_all = is_ordered or walks or intention.kind in ("hold", "charge")
    referee.mine.underway = Underway(
        figure.id, intention.to, deed.verb if deed else None, answers, is_all, is_ordered
    )
    if intention.kind == "charge":
        assert intention.target is not None
        referee.tell(Charged(figure.tag, other=intention.target.tag))
        stealth.lose_marker(referee, figure)
        stealth.look_around(referee)
        stealth.challenge(referee, figure)
    if walks:
        walking.walk(referee, figure, intention.to, keeping=intention.keeping)


def has_intentions(board: Board) -> bool:
    """Whether this seat is offered any. With nothing to do but hold, ending says the same."""
    figure = figure_intending(board)
    if figure is None:
        return False
    return board.active is None or intentions.can_do_more_than_hold(board, figure)


def figure_left_to_stay(board: Board) -> Figure | None:
    """The active figure, if it has done nothing and staying is its only intention."""
    active = board.state.active
    is_fresh = active is not None and not (active.actions or active.points)
    return figure_intending(board) if is_fresh and not has_intentions(board) else None


def intend(board: Board, ask: Ask) -> BoardEffect:
    require(has_intentions(board))
    figure = figure_intending(board)
    assert figure is not None
    offered = {each.key: each for each in intentions.intentions(board, figure)}
    intention = offered[ask.one(INTENTION, offered)]

    def effect(referee: BoardReferee) -> None:
        if referee.state.active is None:
            activations.begin_in_person(referee, figure)
        set_out(referee, figure, intention)

    return effect


def _is_spent(board: Board, figure: Figure) -> bool:
    can_go_on = actions.actions_left(board, figure) or reach.reach(board, figure)
    return not (can_go_on or is_open(figure_actions.walk_off, board))


def _do_deed(referee: BoardReferee, underway: Underway, move: BoardMove) -> None:
    """Make the deed's move. One that has a question left is its player's to make."""
    underway.verb = None
    try:
        effect = move(referee, Ask(underway.answers))
    except Unanswered:
        referee.mine.underway = None
    except Refusal:
        # The walk has changed things, as a search that it set off may.
        return
    else:
        effect(referee)


def _ends_here(board: Board, figure: Figure, underway: Underway) -> bool:
    """Whether an intention that has run its course was all that the activation had left."""
    if underway.is_ordered or not actions.actions_left(board, figure):
        return True
    # After a failed test on the way, what to do next is its player's choice.
    return underway.is_whole_activation and board.square_of(figure) == underway.to


def _next_step(referee: BoardReferee, figure: Figure, moves: Mapping[str, BoardMove]) -> bool:
    underway, is_tested = referee.mine.underway, actions.is_being_tested(referee, figure)
    if underway is None:
        ends = referee.state.bot_decides and not is_tested and _is_spent(referee, figure)
    elif is_tested and not _is_left_to_others(referee, figure, underway):
        return False
    elif underway.verb and referee.square_of(figure) == underway.to:
        _do_deed(referee, underway, moves[underway.verb])
        return True
    else:
        ends, referee.mine.underway = _ends_here(referee, figure, underway), None
    if ends:
        referee.tell(ActivationEnded(figure.tag))
        referee.end_activation()
    return ends


def _is_left_to_others(board: Board, figure: Figure, underway: Underway) -> bool:
    """Whether all is done but the other side's answer, which it can give as it takes its go."""
    is_done = not underway.verb and board.square_of(figure) == underway.to
    is_all = underway.is_whole_activation or not actions.actions_left(board, figure)
    return is_done and is_all and all(_can_wait(test, figure) for test in board.state.tests)


def _can_wait(test: CardTest, figure: Figure) -> bool:
    """Whether a proposal can outlast the activation. Changing one never decides that."""
    if test.proposal is None or test.purpose == "shot":
        return test.proposal is not None
    is_untouched = not (test.proposal.is_changed or any(s.modifier for s in test.stakes))
    return is_untouched and test.proposal.awaits != figure.side


def carry_on(referee: BoardReferee, moves: Mapping[str, BoardMove]) -> bool:
    """Take the activation's next step that needs nobody, and say whether there was one.

    Where the bot decides, any activation ends by itself once its figure can do nothing more.
    """
    active, figure = referee.state.active, referee.active
    for seat, private in referee.known.private.items():
        if private.underway and not (active and active.seat == seat):
            private.underway = None
    if not (active and figure):
        return False
    if referee.unplaced or referee.state.owed or all_mechanics.figure_due_to_act(referee):
        return False
    own = BoardReferee(referee.content, referee.play, active.seat, referee.known, referee.journal)
    return _next_step(own, figure, moves)
