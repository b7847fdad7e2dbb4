"""Every move of a game by post, in the order in which a panel offers them."""

from dataclasses import replace

from rules.ad1666.archenemy import complications, summoning
from rules.ad1666.board import (
    activations,
    arrivals,
    attacks,
    card_tests,
    corrections,
    counters,
    decks,
    deployment,
    doors,
    figure_actions,
    figure_moves,
    free_tests,
    intending,
    item_actions,
    lending,
    orders,
    outcomes,
    phases,
    queries,
    reinforcing,
    waiting,
)
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.mechanics.base import PanelSection
from rules.ad1666.model.board import Board, BoardEffect, BoardMove, BoardReferee
from rules.ad1666.model.play_state import enemy_of
from rules.ad1666.model.scenario_events import HouseValueOverruled
from rules.ad1666.play import reports, table_moves, turns
from rules.ad1666.play.table_moves import reviewed_if_long
from rules.ad1666.scenario import event_cards, setting_up
from rules.core import asking
from rules.core.asking import Ask, one_of_several
from rules.core.prompts import Action, Prompt

FOLLOW = "follow"
# The moves that only exchange words.
TALK = ("query", "reply", "drop_query", "narrate")
# With Undo and More…, that makes a panel's eight controls.
_MOST_SHOWN = 6
# The field that says which of a group's moves is meant.
WHAT = "what"
# The other side is told of these whoever is to move, and of the serious ones if made out of turn.
_ADDRESSED = ("query", "reply", "amend", "no_melee")
_SERIOUS = ("kill", "wound", "report", "peace", "run_out")
# A figure's moves that its intentions offer too, and the reports of what the engine works out.
_BY_A_FIGURE, _BY_HAND = ("shoot", "reload", "get_up", "door"), ("call_test", "wound", "kill")


def _complicate(board: Board, ask: Ask) -> BoardEffect:
    board.require_phase("complication")
    return complications.complicate(board, ask)


def _stated(move: BoardMove) -> BoardMove:
    """A move that states an outcome, which players may do only where they decide."""

    def procedure(board: Board, ask: Ask) -> BoardEffect:
        asking.require(not board.state.bot_decides)
        return move(board, ask)

    return procedure


def _give_order(board: Board, ask: Ask) -> BoardEffect:
    return one_of_several(WHAT, orders.for_the_band(board) | _ORDERS)(board, ask)


def _main(verb: str) -> Prompt:
    return Prompt(verb, folded=True, shows_answers=True)


def _minor(verb: str) -> Prompt:
    return Prompt(verb, folded=True, minor=True, shows_answers=True)


def _rare(verb: str) -> Prompt:
    return Prompt(verb, folded=True, minor=True, under_more=True)


def _group(verb: str, *, under_more: bool = True) -> Prompt:
    """The prompt for a menu of moves.

    Its button only asks a question, so it serves however much has happened since.
    """
    return Prompt(verb, folded=True, minor=True, under_more=under_more, stamp=0, shows_answers=True)


_REPORTS: dict[str, BoardMove] = {
    "push": figure_moves.push,
    "counter": counters.set_counter,
    "token": turns.discard_token,
    "item": reports.move_item,
    "flee": figure_actions.flee,
    **all_mechanics.board_moves(PanelSection.REPORTS),
    "marker": reports.flip_marker,
    "use": reports.use_equipment,
}
_REPORTS = {verb: _stated(move) for verb, move in _REPORTS.items()} | {"run_out": turns.run_out}
_CARDS: dict[str, BoardMove] = {
    "flip": decks.flip,
    "flip_magic": decks.flip_magic,
    "draw_one": decks.draw_one,
    "throw_away": decks.throw_away,
    "shuffle": decks.reshuffle,
    "draw_event": event_cards.draw_event,
}
_ORDERS: dict[str, BoardMove] = {
    "queue_move": orders.queue_move,
    "queue_stay": orders.queue_stay,
    "set_aside": orders.set_aside,
    "lend": lending.lend,
    "never_reinforce": orders.never_reinforce,
    "set_alarm": orders.set_alarm,
    "withdraw": orders.withdraw,
}
_MOVES: dict[Prompt, BoardMove] = {
    Prompt(FOLLOW, unasked=True): orders.follow,
    Prompt("choose"): setting_up.choose,
    Prompt("hide"): setting_up.hide,
    Prompt("lay"): deployment.lay_terrain,
    Prompt("deploy"): deployment.deploy,
    Prompt("rank"): orders.rank_placing,
    _minor("deploy_rest"): orders.deploy_the_rest,
    Prompt("reply"): queries.reply,
    _rare("drop_query"): queries.drop_query,
    **{Prompt(verb): move for verb, move in all_mechanics.board_moves(PanelSection.OWED).items()},
    Prompt("discard"): summoning.discard,
    Prompt("trim"): decks.trim,
    Prompt("arrive"): arrivals.arrive,
    _main("wait"): arrivals.wait,
    _main("summon"): arrivals.summon,
    _main("complicate"): _complicate,
    _main("thug"): arrivals.place_thug,
    Prompt("card"): card_tests.play_card,
    _main("accept"): outcomes.accept,
    _main("declare"): free_tests.declare,
    _main("stand"): free_tests.stand,
    _main("reinforce"): reinforcing.reinforce,
    _minor("no_melee"): corrections.decline_melee,
    _minor("change"): outcomes.change,
    _minor("modify"): reinforcing.set_modifier,
    Prompt("activate"): activations.activate,
    Prompt(intending.INTEND): intending.intend,
    _minor("cede"): activations.cede,
    Prompt("move"): figure_moves.move,
    **{_main(verb): move for verb, move in figure_actions.ON_ITS_SQUARE.items()},
    _main("done"): activations.finish,
    _main("leave"): figure_actions.walk_off,
    Prompt("melees"): attacks.name_melees,
    _main("end_turn"): phases.end_turn,
    Prompt("finish", final=True): turns.finish,
    # In plain sight, or whoever is left alone on the board would tap through every turn.
    Prompt("run_out", folded=True, minor=True, has_review=True): turns.run_out,
    _minor("shoot"): attacks.shoot,
    _minor("reload"): attacks.reload,
    _minor("door"): doors.use_door,
    _minor("get_up"): figure_actions.get_up,
    _minor("unmask"): figure_actions.unmask,
    _rare("hand_over"): item_actions.hand_over,
    _minor("call_test"): _stated(free_tests.call_for_test),
    Prompt("narrate", minor=True, under_more=True): activations.narrate,
    **{_rare(verb): move for verb, move in all_mechanics.board_moves(PanelSection.RARE).items()},
    _minor("peace"): _stated(turns.end_peace),
    reviewed_if_long(_minor("wound")): _stated(reports.wound),
    reviewed_if_long(_minor("kill")): _stated(reports.kill),
    replace(_group("orders", under_more=False), spares_waiting=True): _give_order,
    _group("cards"): _stated(one_of_several(WHAT, _CARDS)),
    reviewed_if_long(_group("report")): one_of_several(WHAT, _REPORTS),
    Prompt("query", minor=True, under_more=True): queries.ask_opponent,
    reviewed_if_long(_group("amend")): _stated(corrections.amend),
}
BY_VERB: dict[str, BoardMove] = {
    **{prompt.verb: move for prompt, move in _MOVES.items()},
    # No panel offers these two: one is typed, and the other is an organiser's.
    "draw_event": _stated(event_cards.draw_event),
    table_moves.CORRECT.verb: corrections.correct,
}


def _put_under_more(open_now: list[Prompt], *verbs: str) -> list[Prompt]:
    return [
        replace(each, folded=True, minor=True, under_more=True) if each.verb in verbs else each
        for each in open_now
    ]


def _beside_intentions(board: Board, open_now: list[Prompt]) -> list[Prompt]:
    """The prompts as they are shown where intentions lead, so that none competes with them."""
    second = ("move", "done", "leave", *figure_actions.ON_ITS_SQUARE)
    open_now = [_minor(each.verb) if each.verb in second else each for each in open_now]
    active = board.state.active
    # Until the figure has done something, staying put is the intention that ends its activation.
    idle = () if active and (active.actions or active.points) else ("done", "leave")
    return _put_under_more(open_now, "activate", *_BY_A_FIGURE, *idle)


def is_open(board: Board, verb: str) -> bool:
    """Whether a move can be begun. Two have long menus, which need not be listed to tell."""
    if verb == intending.INTEND:
        return intending.has_intentions(board)
    if verb == "orders" and any(asking.is_open(each, board) for each in _ORDERS.values()):
        return True
    return verb in BY_VERB and asking.is_open(BY_VERB[verb], board)


def prompts(board: Board) -> list[Prompt]:
    if board.play.stage == "over":
        return []
    open_now = [prompt for prompt in _MOVES if is_open(board, prompt.verb)]
    if board.mine.underway and Prompt("card") in open_now:
        # Ending the activation now would drop the rest of its intention.
        open_now = [prompt for prompt in open_now if prompt.verb != "done"]
    if Prompt(intending.INTEND) in open_now:
        open_now = _beside_intentions(board, open_now)
    elif intending.figure_intending(board):
        # All that is left is to stay, so that leads, and not a list of squares.
        open_now = [_minor("move") if each.verb == "move" else each for each in open_now]
        open_now.sort(key=lambda each: each.minor)
    verbs = {prompt.verb for prompt in open_now}
    if verbs & {"card", "accept"}:
        open_now = _put_under_more(open_now, *_BY_A_FIGURE, *_BY_HAND)
    elif verbs & {"activate", intending.INTEND} and not board.ground.is_photo:
        open_now = _put_under_more(open_now, *_BY_HAND)
    return table_moves.with_overflow(open_now, _MOST_SHOWN)


def _note_last_mover(referee: BoardReferee, verb: str) -> None:
    state = referee.state
    state.last_mover = state.last_mover if referee.seat is None else referee.seat
    state.peace_in_doubt = state.peace_in_doubt and referee.side != "blue"
    if state.query and verb != "query":
        state.query.holds_play = False


def make(board: Board, referee: BoardReferee, action: Action) -> None:
    """Make a move by post, and all that follows by itself.

    The table is posted when the game changes hands, and not for each step of a visit.
    """
    journal, seat = referee.journal, referee.seat
    effect, told = (
        asking.settle(BY_VERB.get(action.verb), board, action.answers),
        len(journal.told),
    )
    awaited = waiting.awaited(board)
    effect(referee)
    if action.verb != intending.INTEND and not journal.has_public_event(since=told):
        return
    if asking.OVERRULE in action.answers:
        journal.tell(HouseValueOverruled(seat))
    if action.verb != FOLLOW:
        _note_last_mover(referee, action.verb)
    phases.advance(referee)
    while intending.carry_on(referee, BY_VERB):
        phases.advance(referee)
    if action.verb in _ADDRESSED or (seat not in awaited and action.verb != FOLLOW):
        journal.post_table()
    if action.verb in _ADDRESSED or (seat not in awaited and action.verb in _SERIOUS):
        journal.notify(referee.seats_left(enemy_of(referee.my_side)), about=told)
