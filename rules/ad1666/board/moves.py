"""Every move of a game by post, in the order in which a panel offers them."""

from rules.ad1666.archenemy import complications, summoning
from rules.ad1666.board import (
    activations,
    arrivals,
    contests,
    decks,
    deployment,
    flow,
    housekeeping,
    orders,
    sites,
)
from rules.ad1666.board.board import Board, BoardReferee, Effect, Move
from rules.ad1666.scenario import cards, clock, deeds, refereeing, reports, setting_up
from rules.ad1666.scenario.situation import enemy_of
from rules.core import asking
from rules.core.asking import Ask, one_of_several
from rules.core.prompts import Action, Prompt

FOLLOW = "follow"
# The field that says which of a group's moves is meant.
WHAT = "what"
# The other side is told of these whoever is to move, and of the grave ones if made out of turn.
_ADDRESSED, _GRAVE = ("query", "reply", "amend"), ("kill", "wound", "report", "peace")


def _complicate(board: Board, ask: Ask) -> Effect:
    board.require_phase("complication")
    return complications.complicate(board, ask)


def _main(verb: str) -> Prompt:
    return Prompt(verb, folded=True)


def _minor(verb: str) -> Prompt:
    return Prompt(verb, folded=True, minor=True)


def _group(verb: str) -> Prompt:
    """Its button only asks a question, so it serves however much has happened since."""
    return Prompt(verb, folded=True, minor=True, stamp=0)


_REPORTS: dict[str, Move] = {
    "push": housekeeping.push,
    "counter": housekeeping.set_counter,
    "token": clock.discard_token,
    "item": reports.move_item,
    "flee": sites.flee,
    "capture": deeds.capture,
    "keeper": deeds.change_keeper,
    "marker": reports.flip_marker,
    "use": reports.use_equipment,
    "run_out": clock.run_out,
}
_CARDS: dict[str, Move] = {
    "flip": decks.flip,
    "flip_magic": decks.flip_magic,
    "draw_one": decks.draw_one,
    "throw_away": decks.throw_away,
    "shuffle": decks.reshuffle,
    "draw_event": cards.draw_event,
}
_ORDERS: dict[str, Move] = {
    "queue_move": orders.queue_move,
    "queue_stay": orders.queue_stay,
    "set_aside": orders.set_aside,
    "never_reinforce": orders.never_reinforce,
    "set_alarm": orders.set_alarm,
    "withdraw": orders.withdraw,
}
_MOVES: dict[Prompt, Move] = {
    Prompt(FOLLOW, unasked=True): orders.follow,
    Prompt("choose"): setting_up.choose,
    Prompt("hide"): setting_up.hide,
    Prompt("lay"): deployment.lay_terrain,
    Prompt("deploy"): deployment.deploy,
    Prompt("rank"): orders.rank_placing,
    _minor("deploy_rest"): orders.deploy_the_rest,
    Prompt("reply"): housekeeping.reply,
    _minor("drop_query"): housekeeping.drop_query,
    Prompt("discard"): summoning.discard,
    Prompt("trim"): decks.trim,
    Prompt("arrive"): arrivals.arrive,
    _main("wait"): arrivals.wait,
    _main("summon"): arrivals.summon,
    _main("complicate"): _complicate,
    _main("thug"): arrivals.place_thug,
    Prompt("card"): contests.play_card,
    _main("declare"): contests.declare,
    _main("stand"): contests.stand,
    _main("reinforce"): contests.reinforce,
    _minor("modify"): contests.set_modifier,
    Prompt("activate"): activations.activate,
    _minor("cede"): activations.cede,
    Prompt("move"): activations.move,
    **{_main(verb): offer for verb, offer in sites.OFFERS.items()},
    _main("done"): activations.finish,
    Prompt("melees"): contests.name_melees,
    _main("end_turn"): sites.end_turn,
    Prompt("finish", final=True): refereeing.finish,
    _minor("door"): activations.use_door,
    _minor("call_test"): contests.call_for_test,
    Prompt("narrate", minor=True): activations.narrate,
    _minor("peace"): clock.end_peace,
    _minor("wound"): reports.wound,
    _minor("kill"): reports.kill,
    _group("orders"): one_of_several(WHAT, _ORDERS),
    _group("cards"): one_of_several(WHAT, _CARDS),
    _group("report"): one_of_several(WHAT, _REPORTS),
    Prompt("query", minor=True): housekeeping.ask_opponent,
    _group("amend"): housekeeping.amend,
}
BY_VERB: dict[str, Move] = {
    **{prompt.verb: move for prompt, move in _MOVES.items()},
    # No panel offers these two: one is typed, and the other is an organiser's.
    "draw_event": cards.draw_event,
    refereeing.CORRECT.verb: refereeing.REPORTS[refereeing.CORRECT.verb],
}


def prompts(board: Board) -> list[Prompt]:
    if board.now.stage == "over":
        return []
    return [prompt for prompt, move in _MOVES.items() if asking.is_open(move, board)]


def _note_presence(steward: BoardReferee, verb: str) -> None:
    post = steward.post
    post.clerk = post.clerk if steward.seat is None else steward.seat
    post.peace_in_doubt = post.peace_in_doubt and steward.side != "blue"
    if post.query and verb != "query":
        post.query.holds_play = False


def make(board: Board, steward: BoardReferee, action: Action) -> None:
    """The table is posted when the game changes hands, and not for each step of a visit."""
    journal, seat = steward.journal, steward.seat
    effect, told = (
        asking.settle(BY_VERB.get(action.verb), board, action.answers),
        len(journal.told),
    )
    awaited = flow.awaited(board)
    effect(steward)
    if not journal.has_public_event(since=told):
        return
    if asking.OVERRULE in action.answers:
        journal.tell("overruled", seat=seat)
    if action.verb != FOLLOW:
        _note_presence(steward, action.verb)
    flow.advance(steward)
    if action.verb in _ADDRESSED or (seat not in awaited and action.verb != FOLLOW):
        journal.post_table()
    if action.verb in _ADDRESSED or (seat not in awaited and action.verb in _GRAVE):
        journal.notify(steward.seats_left(enemy_of(steward.my_side)), about=told)
