"""The whole board, or a close-up, with a key to its figures and its reader's own secrets."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, product

from content.ad1666.squares import point_of, square_at
from content.translations import Translator
from render.ad1666 import profiles
from render.ad1666.board import (
    backdrop,
    intention_words,
    reach_picture,
    terrain_picture,
    tokens_picture,
)
from render.ad1666.board.marks import MARKS
from render.ad1666.board.status import map_name
from render.ad1666.board.terrain_picture import Frame
from render.ad1666.board.tokens_picture import Token, has_portraits
from render.ad1666.parchment import INK, PARCHMENT, RED, SEPIA, SUITS, VELLUM, sheet
from render.ad1666.scenario import figures, status
from render.canvas import Canvas, Picture, Point
from render.fonts import Face, drawable, wrapped
from render.markup import dotted
from render.shapes import STAR
from rules.ad1666.board import activations, intentions
from rules.ad1666.fight import reach
from rules.ad1666.model.board import Board
from rules.ad1666.model.play_state import Figure

_WIDTH, _LEFT, _RIGHT, _TOP = 800, 46, 20, 128
_LARGEST_CELL, _TALLEST = 82, 1100
_REACH = 4
_LINE, _COLUMN, _GAP = 44, 376, 10
# The letters under the board. A phone shows the picture at less than half its size.
_STRONG, _BODY = 34, 31
_CARD, _CARDS_ACROSS = 74, 10
# Every board has one palette, and so can use what was painted for any other.
_COLOURS = frozenset().union(
    terrain_picture.COLOURS,
    reach_picture.COLOURS,
    tokens_picture.INKS,
    (mark.colour for mark in MARKS.values()),
)


def _window(wanted: Sequence[int], low: int, high: int) -> range:
    """The columns or rows of a close-up: those wanted with a margin, and never fewer than usual."""
    size = max(max(wanted) - min(wanted) + 2, 2 * _REACH)
    start = max(min((min(wanted) + max(wanted) - size) // 2, high - size), low)
    return range(start, min(start + size, high) + 1)


def _frame(board: Board, squares: Sequence[str]) -> Frame:
    """The frame of a close-up of some squares, or with none, of the whole board."""
    columns, rows = board.ground.extent
    if squares:
        across, down = zip(*map(point_of, squares), strict=True)
        columns, rows = _window(across, columns[0], columns[-1]), _window(down, rows[0], rows[-1])
    room = _WIDTH - _LEFT - _RIGHT
    cell = min(room // len(columns), _TALLEST // len(rows), _LARGEST_CELL)
    return Frame(columns, rows, (_LEFT + (room - cell * len(columns)) // 2, _TOP), cell)


def _posture(board: Board, figure: Figure) -> str:
    """The badge for the state that most limits a figure, if it has any."""
    counters = board.state.counters.get(figure.id, {})
    states = {
        "captive": figure.is_captive,
        "unconscious": counters.get("unconscious"),
        "stunned": counters.get("stunned"),
        "prone": counters.get("prone"),
        "marker": figure.marker,
    }
    return next((badge for badge, holds in states.items() if holds), "")


class _Painter:
    """Lays out and draws one picture of the board."""

    def __init__(
        self,
        tr: Translator,
        board: Board,
        photo: bytes | None,
        tokens: Mapping[str, Token],
        around: Figure | None,
        with_intentions: bool,
    ) -> None:
        self._tr, self._board, self._photo, self._around = tr, board, photo, around
        self._offered = intentions.listed(board, around) if around and with_intentions else []
        named = filter(None, [around, *(each.target for each in self._offered if each.deed)])
        squares = [*map(board.square_of, named), *(each.to for each in self._offered)]
        self._frame = frame = _frame(board, squares)
        self._shown = [f for f in board.placed if point_of(board.square_of(f)) in frame]
        self._names = {
            each.id: drawable(Face.STRONG, figures.name_of(tr, board.content, each.tag), "?")
            for each in self._shown
        }
        self._tokens = tokens
        self._notes = {each.id: self._note(each) for each in self._shown}
        self._hand = board.mine.hand if board.seat is not None else []
        self._columns = self._key_columns()
        lines = max(sum(1 + len(self._notes[f.id]) for f in each) for each in self._columns)
        self._profile = self._profile_lines(around) if around else []
        above = len(self._profile) + len(self._offered)
        self._key_top = frame.box[3] + 14 + (_LINE * above + 2 * _GAP if above else 0)
        self._hand_top = self._key_top + _LINE * lines
        rows = -(-len(self._hand) // _CARDS_ACROSS)
        self._canvas = sheet(_WIDTH, self._hand_top + rows * 104 + 22, _COLOURS)

    def _note(self, figure: Figure) -> list[str]:
        tr, board = self._tr, self._board
        facts = dotted(*figures.carried(tr, board, figure), *figures.states(tr, board, figure))
        return wrapped(Face.BODY, drawable(Face.BODY, facts, ""), _BODY - 2, _COLUMN - 56)[:3]

    def _profile_lines(self, figure: Figure) -> list[str]:
        tr, board, character = self._tr, self._board, self._board.character(figure)
        about = tr, board.content, character, figure.weapons
        told = dotted(
            profiles.profile_line(*about, wounds=figure.wounds), profiles.weapon_names(*about)
        )
        told = drawable(Face.BODY, f"{self._names[figure.id]}: {told}", "?")
        return wrapped(Face.BODY, told, _BODY, _WIDTH - 60)

    def _key_columns(self) -> tuple[list[Figure], list[Figure]]:
        red, blue, neutral = (
            [f for f in self._shown if f.side == s] for s in ("red", "blue", None)
        )
        for figure in neutral:
            min(red, blue, key=len).append(figure)
        return red, blue

    def paint(self) -> bytes:
        canvas, frame, board = self._canvas, self._frame, self._board
        self._heading()
        if self._photo:
            backdrop.draw_photo(canvas, frame, board, self._photo)
        else:
            backdrop.draw_terrain(canvas, frame, board)
        if self._around and not board.ground.is_photo:
            self._reach(self._around)
        self._trails()
        self._plans()
        # Badges and wounds jut out of their squares, so no neighbour's token is drawn over them.
        for draw in (self._token, self._badges, self._wounds):
            for figure in sorted(self._shown, key=lambda each: each is not board.active):
                draw(figure)
        for square in board.state.lying.values():
            if (at := point_of(square)) in frame:
                is_under = square in board.state.at.values()
                centre = self._corner(at, 1, 1) if is_under else frame.centre(at)
                tokens_picture.draw_item(canvas, centre, frame.cell * (2 if is_under else 3) // 4)
        if self._around:
            self._close_up(self._around)
        self._key()
        self._cards()
        return canvas.jpeg() if self._photo or has_portraits(self._tokens) else canvas.png()

    def drop_key(self) -> None:
        """End the picture right under the board."""
        self._columns = [], []
        self._canvas = sheet(_WIDTH, self._key_top + 8)

    def _heading(self) -> None:
        tr, board = self._tr, self._board
        title = drawable(
            Face.STRONG, dotted(tr.name(board.scenario.name), map_name(tr, board)), "?"
        )
        self._canvas.layer((22, 20), _heading, title, status.clock_text(tr, board))

    def _reach(self, figure: Figure) -> None:
        canvas, frame, board = self._canvas, self._frame, self._board
        within = reach.reach(board, figure)
        reach_picture.draw_reach(canvas, frame, board.state.at.values(), within)
        reach_picture.draw_lines_of_fire(canvas, frame, board, self._offered)
        if not self._offered:
            self._steps(figure)

    def _close_up(self, figure: Figure) -> None:
        """Number the figure's intentions, and list them with its profile under the board."""
        canvas, board, y = self._canvas, self._board, self._frame.box[3] + 20 + _LINE // 2
        reach_picture.draw_intentions(canvas, self._frame, board, figure, self._offered)
        for number, each in enumerate(self._offered, 1):
            label = drawable(Face.STRONG, intention_words.label(self._tr, board, figure, each), "?")
            with canvas.piece((24, y - 20, 66, y + 21)):
                reach_picture.draw_number(canvas, (44, y), 38, str(number))
            canvas.text((72, y), label, Face.STRONG, _STRONG, INK, width=_WIDTH - 102)
            y += _LINE
        for line in self._profile:
            canvas.text((28, y), line, Face.BODY, _BODY, INK, width=_WIDTH - 56)
            y += _LINE
        canvas.line([(24, self._key_top - 6), (_WIDTH - 24, self._key_top - 6)], SEPIA, 1)

    def _steps(self, figure: Figure) -> None:
        """Write the movement points to each free square in its corner."""
        board, frame = self._board, self._frame
        free = board.free(map(square_at, product(frame.columns, frame.rows)))
        for square, points in activations.costs_for(board, figure, free).items():
            reach_picture.draw_cost(self._canvas, frame, point_of(square), points)

    def _arrow(self, squares: list[str], colour: str) -> None:
        """Draw those stretches of a path that are in the picture."""
        frame, points = self._frame, list(map(point_of, squares))
        for is_in, stretch in groupby(points, key=lambda at: at in frame):
            if is_in and len(centres := list(map(frame.centre, stretch))) > 1:
                tokens_picture.draw_arrow(self._canvas, centres, colour, frame.cell)

    def _trails(self) -> None:
        for trail in self._board.state.trails:
            self._arrow(
                trail.squares, tokens_picture.COLOURS[self._board.figure[trail.figure].side]
            )

    def _plans(self) -> None:
        board, frame = self._board, self._frame
        if board.seat is None:
            return
        orders = board.mine.orders
        planned = [(key, at) for key, at in orders.deployment if key not in board.state.at]
        for key, square in planned + [(each.figure, each.to) for each in orders.queue]:
            if (at := point_of(square)) in frame:
                tokens_picture.draw_plan(
                    self._canvas, frame.centre(at), frame.cell, self._tokens[key]
                )

    def _corner(self, at: Point, dx: int, dy: int) -> Point:
        (x, y), reach = self._frame.centre(at), self._frame.cell * 3 // 8
        return x + dx * reach, y + dy * reach

    def _is_spent(self, figure: Figure) -> bool:
        return figure.id in self._board.state.activated and figure is not self._board.active

    def _token(self, figure: Figure) -> None:
        canvas, cell = self._canvas, self._frame.cell
        centre = self._frame.centre(point_of(self._board.square_of(figure)))
        if figure is self._board.active:
            tokens_picture.draw_halo(canvas, centre, cell * 7 // 8)
        token, is_spent = self._tokens[figure.id], self._is_spent(figure)
        tokens_picture.draw_token(canvas, centre, cell, token, is_spent=is_spent)

    def _badges(self, figure: Figure) -> None:
        canvas, board, size = self._canvas, self._board, self._frame.cell * 2 // 5
        at, held = point_of(board.square_of(figure)), board.held_by(figure)
        is_empty = board.state.counters.get(figure.id, {}).get("reloads")
        badges = {
            (-1, 1): "item" if held else "",
            (-1, -1): _posture(board, figure),
            (1, 1): "acted" if self._is_spent(figure) else "unloaded" if is_empty else "",
        }
        for corner, what in badges.items():
            if what:
                tokens_picture.draw_badge(what, canvas, self._corner(at, *corner), size + 3)
        if any(item.id == board.known.true_item and board.is_face_down(item) for item in held):
            canvas.shape(STAR, self._corner(at, -1, 1), size, RED)

    def _wounds(self, figure: Figure) -> None:
        if figure.wounds:
            board, cell = self._board, self._frame.cell
            x, y = self._frame.centre(point_of(board.square_of(figure)))
            tokens_picture.draw_wounds(
                self._canvas,
                (x + cell // 6, y - cell * 7 // 16),
                cell * 3 // 10 + 8,
                f"{figure.wounds}/{board.character(figure).health}",
                serious=figure.is_seriously_wounded,
            )

    def _key(self) -> None:
        canvas = self._canvas
        for left, listed in zip((24, 24 + _COLUMN), self._columns, strict=True):
            y = self._key_top + _LINE // 2
            for figure in listed:
                name = f"{self._board.square_of(figure)} {self._names[figure.id]}"
                line = self._tokens[figure.id], self._is_spent(figure), name
                canvas.layer((left - 2, y - _LINE // 2), _key_line, *line)
                for note in self._notes[figure.id]:
                    y += _LINE
                    canvas.text(
                        (left + 50, y - 6), note, Face.BODY, _BODY - 2, INK, width=_COLUMN - 56
                    )
                y += _LINE

    def _cards(self) -> None:
        for index, card in enumerate(self._hand):
            row, column = divmod(index, _CARDS_ACROSS)
            rank, suit = card.split("-")
            value = self._board.content.face_value(rank) if suit in SUITS else 0
            corner = 30 + column * _CARD, self._hand_top + 6 + row * 104
            self._canvas.layer(corner, _card, rank, suit, value)


def _card(rank: str, suit: str, value: int) -> Canvas:
    canvas, suits = Canvas(_CARD - 5, 97, PARCHMENT), {str(k): v for k, v in SUITS.items()}
    colour = RED if suit in ("hearts", "diamonds") else INK
    canvas.box((0, 0, _CARD - 6, 96), VELLUM, INK, 2)
    rank = rank if suit in suits else "Jk"
    canvas.text((34, 26), rank, Face.STENCIL, 34, colour, anchor="mm", width=60)
    if suit in suits:
        canvas.shape(suits[suit], (18, 70), 26, colour)
        canvas.text((48, 70), f"+{value}", Face.STRONG, 28, SEPIA, anchor="mm", width=32)
    else:
        canvas.shape(STAR, (34, 69), 38, colour)
    return canvas


def _heading(title: str, clock: str) -> Canvas:
    canvas = Canvas(756, 76, PARCHMENT)
    canvas.text((378, 20), title, Face.STRONG, 29, SEPIA, anchor="mm", width=750)
    canvas.text((378, 56), clock, Face.STRONG, 32, INK, anchor="mm", width=750)
    return canvas


def _key_line(token: Token, is_spent: bool, name: str) -> Canvas:
    canvas = Canvas(_COLUMN - 2, _LINE, PARCHMENT)
    tokens_picture.draw_token(canvas, (22, _LINE // 2), 42, token, is_spent=is_spent)
    canvas.text((52, _LINE // 2), name, Face.STRONG, _STRONG - 2, INK, width=_COLUMN - 56)
    return canvas


def _paint(
    tr: Translator,
    board: Board,
    photo: bytes | None,
    tokens: Mapping[str, Token],
    around: Figure | None,
    with_intentions: bool,
) -> bytes:
    return _Painter(tr, board, photo, tokens, around, with_intentions).paint()


def _paint_bare(
    tr: Translator, board: Board, photo: bytes | None, tokens: Mapping[str, Token]
) -> bytes:
    painter = _Painter(tr, board, photo, tokens, None, with_intentions=False)
    painter.drop_key()
    return painter.paint()


def bare_board(
    tr: Translator, board: Board, photo: bytes | None, portraits: Mapping[str, bytes]
) -> Picture:
    """The public board without its key, whose changing length would make a replay jump."""
    draw = partial(_paint_bare, tr, board, photo, tokens_picture.tokens_of(board, portraits))
    return replace(snapshot(tr, board, photo, portraits=portraits), draw=draw)


def snapshot(
    tr: Translator,
    board: Board,
    photo: bytes | None = None,
    around: Figure | None = None,
    *,
    portraits: Mapping[str, bytes] | None = None,
    with_intentions: bool = False,
) -> Picture:
    where = ", ".join(
        f"{figures.name_of(tr, board.content, figure.tag)} {board.square_of(figure)}"
        for figure in board.placed
    )
    alt = tr("The board: {clock}. {figures}", clock=status.clock_text(tr, board), figures=where)
    tokens = tokens_picture.tokens_of(board, portraits or {})
    name = "board.jpg" if photo or has_portraits(tokens) else "board.png"
    return Picture(name, alt, partial(_paint, tr, board, photo, tokens, around, with_intentions))
