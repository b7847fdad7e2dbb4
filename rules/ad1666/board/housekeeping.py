"""What players do for one another: counters, pushes, questions and corrections."""

from content.ad1666.map_schema import Edge
from content.ad1666.squares import edge_name, edge_span
from rules.ad1666.board import activations, contests
from rules.ad1666.board.board import Board, BoardReferee, Effect, Move
from rules.ad1666.board.ground import DOORS
from rules.ad1666.board.state import Query
from rules.ad1666.reasons.board import BoardQueryOpen
from rules.ad1666.scenario.corrections import CORRECTIONS
from rules.ad1666.scenario.situation import enemy_of
from rules.core.asking import Ask, one_of_several, require

USUAL_COUNTERS = ("parries", "reloads", "prone", "stunned")
NEW_COUNTER = "new"
MOST_COUNTERS, LONGEST_COUNTER = 6, 20
_COUNTS = range(10)
_LONGEST_NOTE = 300
_DOOR_STATES: tuple[Edge, ...] = (*DOORS, "broken-wall")


def counter_names(board: Board) -> list[str]:
    """A name typed once is offered for every figure. An answer is its place in this list."""
    used = (name for counters in board.post.counters.values() for name in counters)
    return list(dict.fromkeys((*USUAL_COUNTERS, *used)))


def set_counter(board: Board, ask: Ask) -> Effect:
    board.require_play(or_closing=True)
    figure, names = board.ask_among(ask, "figure", board.placed), counter_names(board)
    held = board.post.counters.get(figure.id, {})
    has_room = len(held) < MOST_COUNTERS
    places = (str(n) for n, name in enumerate(names) if has_room or name in held)
    answer = ask.one("counter", (*places, *[NEW_COUNTER] * has_room))
    name = ask.words("name", LONGEST_COUNTER) if answer == NEW_COUNTER else names[int(answer)]
    count = ask.number("count", _COUNTS)

    def effect(steward: BoardReferee) -> None:
        counters = held | {name: count}
        steward.post.counters[figure.id] = {key: n for key, n in counters.items() if n}
        steward.tell("counter", figure=figure, text=name, count=count)

    return effect


def push(board: Board, ask: Ask) -> Effect:
    """Any move outside an activation: a retreat, a dodge, a neutral who bolts."""
    board.require_play(or_closing=True)
    figure = board.ask_among(ask, "figure", board.placed)
    start, to = board.square_of(figure), board.ask_square(ask, "to", board.free_anywhere)

    def effect(steward: BoardReferee) -> None:
        activations.leave_trail(steward, figure, [start, to])
        steward.tell("jumped", figure=figure, start=start, square=to, has_no_way=False)

    return effect


def ask_opponent(board: Board, ask: Ask) -> Effect:
    board.require_play(or_closing=True)
    require(board.post.query is None, BoardQueryOpen())
    query = Query(board.me, ask.words("query", _LONGEST_NOTE))

    def effect(steward: BoardReferee) -> None:
        steward.post.query = query
        steward.tell("asked", seat=query.seat, text=query.text)

    return effect


def _closing_query(kind: str, **told: object) -> Effect:
    def effect(steward: BoardReferee) -> None:
        steward.post.query = None
        steward.tell(kind, seat=steward.me, **told)

    return effect


def reply(board: Board, ask: Ask) -> Effect:
    query = board.post.query
    require(query and board.now.sides[query.seat] != board.side)
    return _closing_query("replied", text=ask.words("reply", _LONGEST_NOTE))


def drop_query(board: Board, ask: Ask) -> Effect:
    require(board.post.query)
    return _closing_query("query_dropped")


def _fix_square(board: Board, ask: Ask) -> Effect:
    figure = board.ask_among(ask, "figure", board.placed)
    square = board.ask_square(ask, "to", board.free_anywhere)

    def effect(steward: BoardReferee) -> None:
        steward.post.trails = [each for each in steward.post.trails if each.figure != figure.id]
        steward.put(figure, square)

    return effect


def _fix_lying(board: Board, ask: Ask) -> Effect:
    key = ask.one("item", board.post.lying, always=True)
    item = next(each for each in board.now.items if each.id == key)
    square = board.ask_square(ask, "to", board.ground.standing_room)

    def effect(steward: BoardReferee) -> None:
        steward.post.lying[key] = square
        steward.tell("lies", item=item.kind, token=steward.is_face_down(item), square=square)

    return effect


def _fix_door(board: Board, ask: Ask) -> Effect:
    edges = board.ground.edges
    doors = (edge_name(at) for at, kind in edges.items() if kind in _DOOR_STATES)
    name = ask.one("door", doors, always=True)
    answer = ask.one("became", (each for each in _DOOR_STATES if each != edges[edge_span(name)[0]]))
    became = next(each for each in _DOOR_STATES if each == answer)

    def effect(steward: BoardReferee) -> None:
        steward.post.edges[name] = became
        steward.tell("door", edge=name, became=became)

    return effect


def _fix_activated(board: Board, ask: Ask) -> Effect:
    post = board.post
    require(post.phase in ("actions", "melee", "end") and board.now.stage == "play")
    able = (f for f in board.placed if f.side and f is not board.active)
    figure = board.ask_among(ask, "figure", able)
    has_acted = figure.id not in post.activated

    def effect(steward: BoardReferee) -> None:
        post.activated = [key for key in post.activated if key != figure.id]
        post.activated += [figure.id] * has_acted
        post.melees_are_named = post.melees_are_named and has_acted
        steward.tell("fixed_activated", figure=figure, has_acted=has_acted)

    return effect


def _fix_acting(board: Board, ask: Ask) -> Effect:
    board.require_phase("actions")
    side = enemy_of(board.post.acting)
    require(board.post.active is None and activations.ready(board, side))

    def effect(steward: BoardReferee) -> None:
        steward.post.acting = side
        steward.tell("fixed_acting", side=side)

    return effect


def _fix_test(board: Board, ask: Ask) -> Effect:
    open_now = {str(contest.id): contest for contest in board.post.contests}
    contest = open_now[ask.one("contest", open_now, always=True)]

    def effect(steward: BoardReferee) -> None:
        steward.tell("test_dropped", **contests.summary(steward, contest))
        contests.clear(steward, contest)

    return effect


_FIXES: dict[str, Move] = {
    "fix_square": _fix_square,
    "fix_lying": _fix_lying,
    "fix_door": _fix_door,
    "fix_activated": _fix_activated,
    "fix_acting": _fix_acting,
    "fix_test": _fix_test,
    **{key: CORRECTIONS[key] for key in ("fix_fate", "fix_item", "fix_tokens")},
}


def amend(board: Board, ask: Ask) -> Effect:
    board.require_play(or_closing=True)
    fix = one_of_several("fix", _FIXES)(board, ask)
    note = ask.words("note", _LONGEST_NOTE)

    def effect(steward: BoardReferee) -> None:
        steward.tell("amended", seat=steward.me, text=note)
        fix(steward)

    return effect
