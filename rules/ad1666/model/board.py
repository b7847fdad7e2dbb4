"""The state of play with positions, for a game by post: to read, and to change."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import takewhile

from content.ad1666.map_schema import Edge, Terrain
from content.ad1666.scenario_schema import Side
from content.ad1666.squares import point_of
from rules.ad1666.model.board_events import FigurePut
from rules.ad1666.model.board_state import BoardState, OwedChoice, Phase, SeatSecrets, Trail
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.ground import BLOCKED, Ground, distance, ground_of
from rules.ad1666.model.movement_events import ConditionEnded
from rules.ad1666.model.play_state import Figure, enemy_of
from rules.ad1666.model.referee import Referee
from rules.ad1666.reasons.board import (
    BoardOffMap,
    BoardSquareBlocked,
    BoardSquareNotAllowed,
    BoardSquareOccupied,
    BoardWrongPhase,
)
from rules.core.asking import Ask, require
from rules.core.refusal import Reason

COLUMN = "column"
GUARD = "guard"
_SIGHT_AT_NIGHT_OR_IN_FOG, _SIGHT_IN_RAIN, _SIGHT_IN_DARKNESS = 8, 10, 6
# With more squares than a menu holds, the column is asked first.
_ASKED_AT_ONCE = 25
_TRAILS_KEPT = 4


class Board(PlayContext):
    """A `PlayContext` that also knows the map, where the figures stand, and the
    seat's own cards.
    """

    # The ground as it was last asked for, after the changes to the map that it was made from.
    _last_ground: tuple[dict[str, Terrain], dict[str, Edge], Ground] | None = None

    @classmethod
    def of(cls, context: PlayContext) -> "Board":
        return Board(context.content, context.play, context.seat, context.known)

    @cached_property
    def state(self) -> BoardState:
        assert self.play.board is not None
        return self.play.board

    @property
    def ground(self) -> Ground:
        state, last = self.state, self._last_ground
        if last and last[0] == state.squares and last[1] == state.edges:
            return last[2]
        plan = self.content.map[state.map].plan
        ground = ground_of(plan, tuple(state.squares.items()), tuple(state.edges.items()))
        self._last_ground = dict(state.squares), dict(state.edges), ground
        return ground

    @property
    def me(self) -> int:
        require(self.seat is not None)
        assert self.seat is not None
        return self.seat

    @property
    def my_side(self) -> Side:
        return self.play.sides[self.me]

    @property
    def mine(self) -> SeatSecrets:
        return self.known.private[self.me]

    def lead_seat(self, side: Side) -> int:
        """The seat that speaks for a side."""
        mode = self.play.archenemy_mode
        return mode.leader if mode and side == "blue" else self.seats_of(side)[0]

    def seats_left(self, side: Side) -> list[int]:
        mode = self.play.archenemy_mode
        return list(mode.team if mode and side == "blue" else self.seats_of(side))

    def controller(self, figure: Figure) -> int:
        """The seat that plays a figure."""
        if self.play.archenemy_mode and figure.side == "blue":
            return self.play.archenemy_mode.controller(figure)
        return self.lead_seat(figure.side or "blue")

    @property
    def placed(self) -> list[Figure]:
        at = self.state.at
        return [each for each in self.play.figures if each.id in at and each.place == "board"]

    @property
    def unplaced(self) -> list[Figure]:
        return [figure for figure in self.on_board if figure.id not in self.state.at]

    @property
    def active(self) -> Figure | None:
        return self.figure[self.state.active.figure] if self.state.active else None

    def limit(self, ask: Ask, holds: object, reason: Reason) -> None:
        """Apply a limit of the ruleset.

        Where the bot decides, it refuses. Where the players do, it warns and can be passed.
        """
        if not holds:
            require(not self.state.bot_decides, reason)
            ask.overrule(reason)

    def require_own_active_figure(self) -> Figure:
        """The figure of its own side that this seat is activating, or a refusal."""
        self.require_play()
        figure, active = self.active, self.state.active
        require(figure and active and active.seat == self.seat and figure.side == self.side)
        require(not self.state.owed)
        assert figure is not None
        return figure

    def beside(self, figure: Figure) -> list[Figure]:
        at, squares = self.state.at, self.ground.beside(self.square_of(figure))
        return [each for each in self.placed if at[each.id] in squares]

    def standing_on(self, mark: str) -> list[Figure]:
        return [each for each in self.placed if self.square_of(each) in self.ground.marked(mark)]

    def role_squares(self, figure: Figure) -> tuple[str, ...]:
        """The squares that the map gives a figure for its role. A guard's are open to others."""
        marked = (self.ground.marked(role) for role in figure.roles if role != GUARD)
        return next(filter(None, marked), ())

    def square_of(self, figure: Figure) -> str:
        return self.state.at[figure.id]

    def are_adjacent(self, one: Figure, other: Figure) -> bool | None:
        at = self.state.at
        if self.ground.is_photo or one.id not in at or other.id not in at:
            return None
        return at[other.id] in self.ground.beside(at[one.id])

    def enemies_of(self, figure: Figure) -> list[Figure]:
        return [each for each in self.placed if self.are_enemies(figure, each)]

    def are_enemies(self, one: Figure, other: Figure) -> bool:
        """Whether two figures fight when they meet.

        A neutral fights a side that has attacked it. One on guard fights all but the Inconspicuous.
        """
        if one.side == other.side or (one.side and other.side):
            return one.side != other.side
        neutral, member = (other, one) if one.side else (one, other)
        talks = (each for each in self.scenario.talks if each.character in neutral.roles)
        is_on_guard = any(each.needs_marker for each in talks)
        return member.side in neutral.provoked_by or (is_on_guard and not member.marker)

    def free(self, squares: Iterable[str]) -> list[str]:
        taken, terrain = set(self.state.at.values()), self.ground.terrain
        return [
            each
            for each in dict.fromkeys(squares)
            if each in terrain and terrain[each] not in BLOCKED and each not in taken
        ]

    @property
    def free_anywhere(self) -> list[str]:
        taken = set(self.state.at.values())
        return [each for each in self.ground.standing_room if each not in taken]

    @property
    def sight(self) -> int | None:
        """How many squares anybody can see, if there is a limit."""
        mode = self.play.archenemy_mode
        if mode and mode.is_dark:
            return _SIGHT_IN_DARKNESS
        if self.scenario.gloom:
            return _SIGHT_AT_NIGHT_OR_IN_FOG
        return _SIGHT_IN_RAIN if mode and mode.is_raining else None

    def sees(self, one: str, other: str) -> bool:
        within = (sight := self.sight) is None or distance(one, other) <= sight
        return within and self.ground.sees(one, other)

    def require_phase(self, phase: Phase) -> None:
        self.require_play()
        require(self.state.phase == phase, BoardWrongPhase())

    def why_not_square(self, square: str) -> Reason:
        terrain = self.ground.terrain
        if square not in terrain:
            return BoardOffMap(square=square)
        if terrain[square] in BLOCKED:
            return BoardSquareBlocked(square=square)
        for figure in self.placed:
            if self.square_of(figure) == square:
                return BoardSquareOccupied(square=square, name=self.character(figure).name)
        return BoardSquareNotAllowed(square=square)

    def ask_square(self, ask: Ask, name: str, squares: Iterable[str]) -> str:
        offered = sorted(squares, key=point_of)
        if len(offered) > _ASKED_AT_ONCE and not ask.has(name):
            column = ask.one(COLUMN, dict.fromkeys(each[0] for each in offered), always=True)
            offered = [each for each in offered if each[0] == column]
            return ask.one(name, offered, always=True)
        return ask.one(name, offered, why_not=self.why_not_square)

    def ask_among(self, ask: Ask, name: str, figures: Iterable[Figure]) -> Figure:
        return self.figure[ask.one(name, (figure.id for figure in figures), always=True)]


class BoardReferee(Referee, Board):
    """A `Referee` that may change the board too."""

    def put(self, figure: Figure, square: str) -> None:
        self.state.at[figure.id] = square
        self.tell(FigurePut(figure.tag, square=square))

    def put_near(self, figure: Figure, square: str) -> None:
        self.put(figure, self.ground.nearest_free(square, self.state.at.values()))

    def leave_trail(self, figure: Figure, squares: list[str]) -> None:
        """Move a figure along these squares, which the picture shows as an arrow."""
        state = self.state
        state.at[figure.id] = squares[-1]
        last = state.trails[-1] if state.trails else None
        if last and last.figure == figure.id and last.squares[-1] == squares[0]:
            last.squares += squares[1:]
        else:
            # However many of a side's figures move in a row, the other side sees them all.
            run = takewhile(lambda t: self.figure[t.figure].side == figure.side, state.trails[::-1])
            kept = max(len(list(run)), _TRAILS_KEPT - 1)
            state.trails = [*state.trails[-kept:], Trail(figure.id, squares)]

    def _end_stun(self, figure: Figure) -> None:
        if self.state.counters.get(figure.id, {}).pop("stunned", 0):
            self.tell(ConditionEnded(figure.tag, condition="stunned"))

    def owe(self, verb: str, seat: int, figure: Figure) -> None:
        """Hold play up until a seat has made a choice about a figure."""
        self.state.owed.append(OwedChoice(verb, seat, figure.id))

    def end_activation(self) -> None:
        """Hand the go to the other side."""
        state = self.state
        if state.active and state.active.figure not in state.finished:
            state.finished.append(state.active.figure)
            self.play.progress += 1
        if state.active and state.active.began_stunned:
            self._end_stun(self.figure[state.active.figure])
        state.active, state.acting = None, enemy_of(state.acting)
        self.journal.post_table()


def drawn_board(context: PlayContext) -> Board | None:
    """The context as a board, if the bot knows the map. At a table or on a photo it does not."""
    return context if isinstance(context, Board) and not context.ground.is_photo else None


BoardEffect = Callable[[BoardReferee], None]
BoardMove = Callable[[Board, Ask], BoardEffect]
