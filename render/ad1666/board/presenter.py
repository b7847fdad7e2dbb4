"""A game by post for the table and the panel, once it has a board."""

from collections.abc import Mapping
from dataclasses import replace

from content.translations import Translator
from render.ad1666.board import status as board_status
from render.ad1666.board.board_picture import snapshot
from render.ad1666.board.hand_picture import hand_picture
from render.ad1666.board.labels import LESSONS
from render.ad1666.board.legend_picture import legend_picture
from render.ad1666.board.measuring import measure_text
from render.ad1666.board.questions import subject_of
from render.ad1666.scenario import figures, score, status
from render.canvas import Picture
from render.markup import dotted, lines, plain, small
from render.players import Players
from rules.ad1666.board import band_orders, intending
from rules.ad1666.board.moves import WHAT
from rules.ad1666.model.board import Board
from rules.ad1666.model.board_state import StandingOrders
from rules.ad1666.model.play_state import Figure
from rules.core.forms import Form

BOARD, LEGEND, _NEAR = "board", "legend", "near-"
_MOST_CLOSE_UPS = 19
# Forms that ask for a square, or about figures by where they stand.
_NEED_THE_BOARD = (
    *("lay", "deploy", "rank", "arrive", "summon", "thug", "move", "door"),
    *("queue_move", "queue_stay", "push", "amend"),
)


class BoardPresenter:
    """The texts, pictures and pages of a game by post, for one reader."""

    def __init__(
        self,
        tr: Translator,
        players: Players,
        board: Board,
        public: Board,
        photo: bytes | None,
        portraits: Mapping[str, bytes],
    ) -> None:
        """`board` is as its reader sees it, and `public` as anybody does."""
        self._tr, self._players, self._board, self._public = tr, players, board, public
        self._photo, self._portraits = photo, portraits

    def _standing(self, board: Board) -> str:
        tr, players, public = self._tr, self._players, self._public
        is_on = public.play.stage in ("set_up", "play")
        now = board_status.phase_text(tr, public) if is_on else status.what_now(tr, public)
        return lines(
            status.play_text(tr, public, now),
            board_status.tests_text(tr, board) if public.play.stage != "over" else None,
            board_status.query_text(tr, players, public),
        )

    def table_text(self) -> str:
        tr, public = self._tr, self._public
        if public.play.stage not in ("play", "closing"):
            return self._standing(public)
        counts = dotted(score.headline(tr, public), *map(plain, status.tallies(tr, public)))
        return lines(self._standing(public), small(counts))

    def panel_text(self, secrets: str) -> str:
        tr, board = self._tr, self._board
        return lines(self._standing(board), secrets, board_status.private_text(tr, board))

    def text_form(self) -> str:
        """All that the board's picture shows its reader, with the hands' and the decks' sizes."""
        tr, board, public = self._tr, self._board, self._public
        figure = subject_of(board, None)
        return lines(
            status.position_text(tr, public),
            board_status.lying_text(tr, public),
            board_status.sight_text(tr, board, figure) if figure else None,
            board_status.cards_text(tr, self._players, public),
            board_status.orders_text(tr, board) if board.seat is not None else None,
        )

    def picture(self, around: Figure | None = None, *, with_intentions: bool = False) -> Picture:
        return snapshot(
            self._tr,
            self._board,
            self._photo,
            around,
            portraits=self._portraits,
            with_intentions=with_intentions,
        )

    def panel_picture(self, form: Form | None) -> Picture | None:
        if hand := hand_picture(self._tr, self._board, form):
            # It shows only the cards, so the whole position is not its description.
            return replace(hand, text_form=board_status.private_text(self._tr, self._board))
        is_order = form and str(form.answers.get(WHAT)).startswith(band_orders.PREFIX)
        if form and not is_order and form.answers.get(WHAT, form.verb) not in _NEED_THE_BOARD:
            return None
        if form is None and (figure := intending.figure_intending(self._board)):
            return self.picture(figure, with_intentions=True)
        is_far = form and form.verb in ("amend", "orders")
        return self.picture(None if is_far else subject_of(self._board, form))

    def lessons(self) -> dict[str, str]:
        board, state = self._board, self._board.state
        if self._players.are_one_person:
            return {}
        waits = not self._players.is_solo
        due = {
            "post.rank": waits and board.play.stage == "set_up",
            "post.move": intending.figure_intending(board) is not None,
            "post.tests": bool(state.tests),
            "post.orders": waits
            and bool(state.activated)
            and not state.active
            and board.mine.orders == StandingOrders(),
        }
        return {key: self._tr(LESSONS[key]) for key, is_due in due.items() if is_due}

    def pages(self) -> dict[str, str]:
        tr, board = self._tr, self._board
        near = {
            f"{_NEAR}{figure.id}": f"🔍 {figures.label(tr, board, figure)}"
            for figure in board.placed[:_MOST_CLOSE_UPS]
        }
        return {BOARD: tr("The whole board"), LEGEND: tr("The map's legend"), **near}

    def page(self, key: str) -> tuple[str, Picture | None] | None:
        tr, board = self._tr, self._board
        if key == LEGEND:
            legend = None if board.ground.is_photo else legend_picture(tr, board, self._portraits)
            return board_status.map_text(tr, board), legend
        if key == BOARD:
            orders = board_status.orders_text(tr, board) if board.seat is not None else None
            picture = replace(self.picture(), text_form=self.text_form())
            return lines(self.table_text(), orders), picture
        figure = board.figure.get(key.removeprefix(_NEAR))
        return self.close_up(figure) if figure else None

    def close_up(self, figure: Figure, square: str | None = None) -> tuple[str, Picture]:
        tr, board = self._tr, self._board
        about = plain(
            dotted(figures.label(tr, board, figure), figures.condition(tr, board, figure))
        )
        measured = measure_text(tr, board, figure, square) if square else None
        text = lines(about, measured, board_status.sight_text(tr, board, figure))
        return text, self.picture(figure)
