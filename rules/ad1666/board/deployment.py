"""Putting terrain and figures on the board, in the scenario's order and on its squares."""

from content.ad1666.map_schema import Terrain
from content.ad1666.scenario_schema import Side
from content.ad1666.squares import COMPASS, between, edge_name, point_of
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.board import GUARD, Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_events import DoorChanged, TerrainLaid
from rules.ad1666.model.context import ask_option
from rules.ad1666.model.ground import DOORS, distance
from rules.ad1666.model.play_state import SIDES, Figure, enemy_of
from rules.ad1666.reasons.board import BoardLacksSkill
from rules.ad1666.scenario import setting_up
from rules.ad1666.scenario.roles import give_role
from rules.core.asking import Ask, require
from rules.core.refusal import Reason

LOCKPICK, INCONSPICUOUS = "lockpick", "inconspicuous"


def waiting(board: Board) -> list[Figure]:
    """The figures that have yet to be placed. Neutrals wait for a mechanic that places them."""
    if all_mechanics.has_set_up_step(board):
        return [figure for figure in board.unplaced if figure.side]
    return board.unplaced


def _may_guard(board: Board, figure: Figure) -> bool:
    guards = [each for each in board.placed if GUARD in each.roles]
    return any(
        board.is_among(figure, pick.among)
        and sum(board.is_among(each, pick.among) for each in guards)
        < (pick.most or len(guards) + 1)
        for pick in board.scenario.picks
        if pick.role == GUARD and pick.side == figure.side
    )


def _skill_squares(board: Board, figure: Figure) -> dict[str, bool]:
    """Red's squares that need a skill, each with whether the figure is known to have it."""
    character, found = board.character(figure), dict[str, bool]()
    for mark, skill in ((LOCKPICK, "lockpicking"), (INCONSPICUOUS, "inconspicuous")):
        has_it = getattr(character, skill) > 0
        if figure.side == "red" and (
            has_it or (character.is_house(skill) and not board.bot_decides)
        ):
            found |= dict.fromkeys(board.ground.marked(mark), has_it)
    return found


def _side_squares(board: Board, figure: Figure) -> list[str]:
    marked, side = board.ground.marked, figure.side
    squares = [*marked(str(side)), *marked("either")]
    if _may_guard(board, figure):
        squares += marked(GUARD)
    if board.is_among(figure, "heroes"):
        theirs = board.free(marked(f"{side}-hero"))
        heroes = [f for f in waiting(board) if f.side == side and board.is_among(f, "heroes")]
        unbound = sum(not board.role_squares(hero) for hero in heroes)
        if unbound <= len(theirs) and not board.scenario.deployment.hero_squares_may_stay_empty:
            return theirs
        squares = theirs + squares
    circled = marked(f"{side}-one")
    if len(board.free(circled)) == len(circled):
        squares += circled
    return [*squares, *_skill_squares(board, figure)]


def squares_for(board: Board, figure: Figure) -> list[str]:
    """Where a figure may be placed.

    On a photo, after a correction, or once its own are all taken, that is any free square.
    """
    if board.play.stage != "set_up":
        return board.free_anywhere
    squares = board.role_squares(figure) or _side_squares(board, figure)
    return board.free(squares) or board.free_anywhere


def doubt_about(board: Board, figure: Figure, square: str) -> Reason | None:
    if board.play.stage != "set_up" or _skill_squares(board, figure).get(square, True):
        return None
    return BoardLacksSkill(name=board.character(figure).name, square=square)


def usual_square(board: Board, figure: Figure) -> str:
    """Where the bot places a figure: on guard if it may be, and needing no doubtful skill."""
    free = squares_for(board, figure)
    sure = [square for square in free if not doubt_about(board, figure, square)]
    guarded = [square for square in sure if square in board.ground.marked(GUARD)]
    return (guarded or sure or free)[0]


def _turn_of(board: Board, sides: set[Side | None]) -> Side:
    acting = board.state.acting
    return acting if acting in sides else enemy_of(acting)


def laying_side(board: Board) -> Side | None:
    sides: set[Side | None] = {side for side, left in board.state.terrain_left.items() if left}
    return _turn_of(board, sides) if sides and not setting_up.sides_owing(board) else None


def due(board: Board) -> list[Figure]:
    """The figures of which one is to be placed next."""
    figures = waiting(board)
    if board.play.stage != "set_up" or not figures:
        return figures
    if setting_up.sides_owing(board) or laying_side(board):
        return []
    side = _turn_of(board, {figure.side for figure in figures})
    return [f for f in figures if f.side is None] or [f for f in figures if f.side == side]


def due_from_me(board: Board) -> list[Figure]:
    return [figure for figure in due(board) if board.controller(figure) == board.seat]


def _open_door_beside(referee: BoardReferee, square: str) -> None:
    x, y = at = point_of(square)
    for edge in (between(at, (x + dx, y + dy)) for dx, dy in COMPASS.values()):
        if referee.ground.edges.get(edge) in DOORS:
            referee.state.edges[edge_name(edge)] = "open-door"
            referee.tell(DoorChanged(edge=edge_name(edge), became="open-door"))


def place(referee: BoardReferee, figure: Figure, square: str) -> None:
    referee.put(figure, square)
    if referee.play.stage != "set_up" or figure.side is None:
        return
    referee.play.progress += 1
    if square in referee.ground.marked(GUARD) and figure.side == "blue":
        give_role(referee, figure, GUARD)
    if square in referee.ground.marked(LOCKPICK):
        _open_door_beside(referee, square)
    if square in referee.ground.marked(INCONSPICUOUS):
        figure.marker = "own"
    alternates = referee.scenario.deployment.alternates
    referee.state.acting = enemy_of(figure.side) if alternates else figure.side


def place_forced(referee: BoardReferee) -> None:
    """Place the figures whose square the map itself gives."""
    for figure in waiting(referee):
        marked = referee.role_squares(figure)
        free = referee.free(marked)
        rivals = [each for each in waiting(referee) if referee.role_squares(each) == marked]
        is_cast = all(each.is_extra for each in rivals) or len(marked) == 1
        if free and (figure.side is None or (is_cast and len(free) == len(rivals))):
            referee.put(figure, free[0])


def ask_placing(board: Board, ask: Ask, among: list[Figure]) -> tuple[Figure, str]:
    figure = board.ask_among(ask, "figure", among)
    square = board.ask_square(ask, "square", squares_for(board, figure))
    if doubt := doubt_about(board, figure, square):
        ask.overrule(doubt)
    return figure, square


def deploy(board: Board, ask: Ask) -> BoardEffect:
    require(board.play.stage in ("set_up", "play"))
    figure, square = ask_placing(board, ask, due_from_me(board))
    return lambda referee: place(referee, figure, square)


def terrain_spots(board: Board, kind: Terrain) -> list[tuple[str, ...]]:
    """Where a piece of terrain may go. Pieces may not touch, unless there is no other way."""
    laid = board.state.squares
    room = board.free(each for each in board.ground.marked("market") if each not in laid)
    apart = [each for each in room if all(distance(each, other) > 1 for other in laid)]

    def spots(squares: list[str]) -> list[tuple[str, ...]]:
        if kind != "stall":
            return [(each,) for each in squares]
        return [
            (one, other)
            for one in squares
            for other in squares
            if distance(one, other) == 1 and (one[0] == other[0] or one[1:] == other[1:])
        ]

    return spots(apart) or spots(room)


def lay(referee: BoardReferee, kind: Terrain, squares: tuple[str, ...]) -> None:
    state, side = referee.state, referee.my_side
    state.terrain_left[side].remove(kind)
    referee.play.progress += 1
    state.squares |= dict.fromkeys(squares, kind)
    referee.tell(TerrainLaid(side=side, terrain=kind, square=", ".join(squares)))
    state.acting = enemy_of(side)
    # A market too small for the rest cannot hold the game up.
    for each in SIDES:
        state.terrain_left[each] = [
            k for k in state.terrain_left[each] if terrain_spots(referee, k)
        ]
    if laying_side(referee) is None:
        state.acting = referee.scenario.deployment.first


def lay_terrain(board: Board, ask: Ask) -> BoardEffect:
    require(board.play.stage == "set_up" and laying_side(board) == board.my_side)
    left = board.state.terrain_left[board.my_side]
    kind = ask_option(ask, "terrain", left, always=True)
    spots = terrain_spots(board, kind)
    first = board.ask_square(ask, "square", {spot[0] for spot in spots})
    beside = [spot[1] for spot in spots if spot[0] == first and spot[1:]]
    squares = (first, ask.one("second_square", beside)) if beside else (first,)
    return lambda referee: lay(referee, kind, squares)
