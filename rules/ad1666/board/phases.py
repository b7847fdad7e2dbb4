"""What happens by itself after every move by post, up to the next phase that needs a player."""

from rules.ad1666.board import (
    activations,
    arrivals,
    attacks,
    card_tests,
    decks,
    deployment,
    outcomes,
)
from rules.ad1666.fight import initiative, melee, stealth
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.archenemy_events import NoThugCame
from rules.ad1666.model.board import Board, BoardEffect, BoardMove, BoardReferee
from rules.ad1666.model.board_state import COMPLICATION, INITIATIVE, CardTest, StandingOrders
from rules.ad1666.model.play_state import SIDES, enemy_of
from rules.ad1666.play import turns
from rules.ad1666.reasons.board import BoardSearchOrPlacementFirst, BoardTestsFirst
from rules.ad1666.scenario import setting_up
from rules.core.asking import Ask, is_open, next_field, require


def _update_positions(referee: BoardReferee) -> None:
    state, ground = referee.state, referee.ground
    for item in referee.play.items:
        if item.place != "ground":
            state.lying.pop(item.id, None)
        elif item.id not in state.lying and item.dropped_by in state.at:
            state.lying[item.id] = state.at[item.dropped_by]
        elif item.id not in state.lying and not ground.is_photo:
            state.lying[item.id] = ground.standing_room[len(ground.standing_room) // 2]
    present = {figure.id for figure in referee.on_board}
    state.at = {key: at for key, at in state.at.items() if key in present and at in ground.terrain}
    state.counters = {key: held for key, held in state.counters.items() if key in present}
    state.owed = all_mechanics.choices_still_owed(referee)
    for private in referee.known.private.values():
        private.orders.queue = [each for each in private.orders.queue if each.figure in present]
        for kept in (private.orders.lasting, private.orders.cancelled):
            for key in kept.keys() - present:
                del kept[key]


def _is_void(board: Board, test: CardTest) -> bool:
    if test.rule and outcomes.is_void(board, test):
        return True
    mode, stage = board.play.archenemy_mode, board.play.stage
    if test.purpose in (INITIATIVE, COMPLICATION) and stage != "play":
        return True
    is_excused = test.purpose == COMPLICATION and mode is not None and mode.step != "test"
    return is_excused or any(s.figure and s.figure not in board.state.at for s in test.stakes)


def _update_tests(referee: BoardReferee) -> None:
    for test in list(referee.state.tests):
        if _is_void(referee, test):
            card_tests.clear(referee, test)
            continue
        for stake in test.stakes if test.is_shown else ():
            seats = referee.seats_of(stake.side)
            stake.stands = stake.stands or not any(referee.state.held[seat] for seat in seats)


def _set_up(referee: BoardReferee) -> None:
    deployment.place_forced(referee)
    if setting_up.sides_owing(referee):
        return
    if deployment.waiting(referee) or deployment.laying_side(referee):
        return
    for mechanic in all_mechanics.used_in(referee.scenario):
        mechanic.finish_deployment(referee)
    if referee.unplaced:
        return
    for private in referee.known.private.values():
        private.orders = StandingOrders()
    turns.begin(referee, Ask({}))(referee)
    referee.journal.post_table()


def _complication(referee: BoardReferee) -> None:
    mode, state = referee.play.archenemy_mode, referee.state
    if mode and mode.step == "thug" and not arrivals.entries(referee, "red"):
        mode.step = "done"
        referee.tell(NoThugCame())
    if mode and mode.step == "test" and referee.figure[mode.target or ""].place != "board":
        mode.step = "done"
    if mode is None or mode.step == "done":
        state.phase, state.acting = "actions", referee.play.initiative or "red"


def _actions(referee: BoardReferee) -> None:
    state, active = referee.state, referee.active
    if active and not (active.can_act and active.id in state.at):
        referee.end_activation()
    if state.active or referee.unplaced or activations.ready(referee, state.acting):
        return
    if activations.ready(referee, enemy_of(state.acting)):
        state.acting = enemy_of(state.acting)
    elif not state.tests:
        state.phase = "melee"


def _actions_and_melees(referee: BoardReferee) -> None:
    """Move between the activations, the melees and the turn's end.

    Peace may end after the last activation, and those passed over then get theirs.
    """
    state = referee.state
    if state.phase in ("melee", "end") and not state.melees_are_named:
        state.phase = "actions" if any(activations.ready(referee, s) for s in SIDES) else "melee"
    if state.phase == "actions":
        _actions(referee)
    if state.phase == "melee" and not melee.engaged(referee):
        state.phase = "end"
    if state.phase == "melee" and not state.tests and _asks_nothing(attacks.pair_off, referee):
        attacks.pair_off(referee, Ask({}))(referee)


def _asks_nothing(move: BoardMove, board: Board) -> bool:
    return is_open(move, board) and next_field(move, board, {}) is None


def _open_initiative(referee: BoardReferee) -> None:
    """Call the test, unless one side has the board to itself and somebody to activate."""
    for side in SIDES:
        if initiative.is_gone(referee, enemy_of(side)) and activations.ready(referee, side):
            referee.state.is_card_phase = False
            initiative.give(referee, side)
            return
    initiative.begin(referee)


def _play(referee: BoardReferee) -> None:
    """Go on from each phase that has nothing left to wait for."""
    state = referee.state
    for mechanic in all_mechanics.used_in(referee.scenario):
        mechanic.react_to_positions(referee)
    stealth.look_around(referee)
    if state.owed:
        return
    for side in arrivals.sides_arriving(referee):
        if not arrivals.entries(referee, side):
            arrivals.delay_arrivals(referee, side)
    if state.phase == "arrivals" and not arrivals.sides_arriving(referee):
        state.phase, state.is_card_phase = "initiative", True
        decks.deal(referee)
    if state.phase == "initiative" and referee.play.initiative is None and not state.tests:
        _open_initiative(referee)
    if state.phase == "initiative" and referee.play.initiative and not state.over_limit:
        state.phase, state.had_initiative = "complication", referee.play.initiative
    if state.phase == "complication":
        _complication(referee)
    _actions_and_melees(referee)


def _catch_up(referee: BoardReferee) -> None:
    """Bring the board in line with the state of play, and go through the phases that are done."""
    mechanics = all_mechanics.used_in(referee.scenario)
    for mechanic in mechanics:
        mechanic.update_terrain(referee)
    _update_positions(referee)
    if referee.play.stage == "set_up":
        _set_up(referee)
    _update_tests(referee)
    if referee.play.stage == "play":
        _play(referee)
    else:
        referee.state.active, referee.state.over_limit = None, []
    for mechanic in mechanics:
        mechanic.update_marks(referee)


def _take_forced_step(referee: BoardReferee) -> bool:
    """Settle a test or end the turn, if nobody has anything to decide. Say whether it did."""
    card_tests.play_forced(referee)
    # An owed choice comes first, since the next test may turn on it.
    if not referee.state.owed and outcomes.settle_next(referee):
        return True
    state = referee.state
    if state.bot_decides and state.phase == "end" and _asks_nothing(end_turn, referee):
        end_turn(referee, Ask({}))(referee)
        return True
    return False


def advance(referee: BoardReferee) -> None:
    """Go on as far as no player is needed."""
    _catch_up(referee)
    while _take_forced_step(referee):
        _catch_up(referee)
    if referee.play.stage == "closing" and referee.state.bot_decides and not referee.state.tests:
        turns.finish(referee, Ask({}))(referee)
        _update_positions(referee)


def give_up_seat(referee: BoardReferee, seat: int) -> None:
    """Go on without a Team player: their hand goes back into the deck, and the
    leader takes over.
    """
    state, heir = referee.state, referee.lead_seat("blue")
    referee.known.private[seat].hand, state.held[seat] = [], 0
    referee.known.private[seat].backing = {}
    state.over_limit = [each for each in state.over_limit if each != seat]
    state.last_mover = heir if state.last_mover == seat else state.last_mover
    for holder in (
        state.active,
        *state.owed,
        *(stake for each in state.tests for stake in each.stakes),
    ):
        if holder and holder.seat == seat:
            holder.seat = heir
    advance(referee)


def end_turn(board: Board, ask: Ask) -> BoardEffect:
    """End the turn as at a table, once nothing on the board is left to settle."""
    board.require_phase("end")
    require(not board.state.tests, BoardTestsFirst())
    require(
        not board.unplaced and not all_mechanics.figure_due_to_act(board),
        BoardSearchOrPlacementFirst(),
    )
    is_in_doubt = board.state.peace_in_doubt and board.play.in_peace
    require(not is_in_doubt or board.side == "blue")
    return turns.end_turn(board, ask)
