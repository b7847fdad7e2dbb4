"""The part of the game contract by which the computer plays, for all three kinds of game."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import TypeVar

from content.ad1666.schema import Ad1666Content
from rules.ad1666.board import activations, waiting
from rules.ad1666.draft import settings
from rules.ad1666.model.board import Board
from rules.ad1666.players import choosing
from rules.ad1666.players.player import NORMAL, SeatView
from rules.ad1666.reasons.draft import (
    ComputerNeedsBotToDecide,
    ComputerNeedsMap,
    ComputerNotOnPhoto,
)
from rules.core.asking import is_open
from rules.core.contract import EventT, Game, Options, Suggestion
from rules.core.prompts import Action
from rules.core.refusal import Reason
from rules.core.seconds import Span

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")


def allows_help(options: Options) -> bool:
    is_bots = options.get("decides") == settings.BOT or settings.computer_count(options) > 0
    return is_bots and options.get("help") != settings.UNHELPED


def _is_asked(board: Board) -> bool:
    """Whether play waits for this side to answer a question."""
    query = board.state.query
    return query is not None and query.holds_play and board.play.sides[query.seat] != board.side


def _has_the_go(board: Board) -> bool:
    """Whether this seat is in the middle of an activation, or could begin one."""
    active = board.state.active
    return active.seat == board.seat if active else is_open(activations.activate, board)


class GameWithComputer(Game[Ad1666Content, StateT, ViewT, EventT]):
    """A game in which the computer can take a seat, advise one, or play as its second."""

    quick_level = NORMAL
    plain_verbs = ("drop_query", "lock", "suggest", "card", "done", "melees", "activate")
    thinks_in_worker = True
    guards_cards_from_undo = True

    @abstractmethod
    def seat_view(self, view: ViewT) -> SeatView | None:
        """A view as the computer reads it. None where the computer cannot play."""

    def computers(self, options: Options) -> tuple[str, ...]:
        return (options.get("level", NORMAL),) * settings.computer_count(options)

    def options_for_computers(self, count: int) -> Options:
        return {"computers": str(count)}

    def why_no_computer(self, options: Options) -> Reason | None:
        if options.get("decides") == settings.BOT:
            return None
        if not self.content.maps_for(options["scenario"]):
            return ComputerNeedsMap()
        drawn = self.content.map.get(options.get("map", ""))
        return ComputerNotOnPhoto() if drawn and drawn.photo else ComputerNeedsBotToDecide()

    def computer_move(self, view: ViewT, level: str, seed: bytes) -> Action:
        seen = self.seat_view(view)
        assert seen is not None
        if seen.board and _is_asked(seen.board):
            # It has no words to answer with.
            return Action("drop_query")
        return choosing.choose(self.content, seen, level, seed).action

    def offers_suggestion(self, view: ViewT, options: Options) -> bool:
        """Whether the seat owes a move. The band builder has a suggestion of its own."""
        seen = self.seat_view(view) if allows_help(options) else None
        if seen and seen.board:
            return seen.seat in waiting.owing(seen.board) and not _is_asked(seen.board)
        if seen and seen.draft:
            return seen.seat == seen.draft.draft.acting
        # Archenemy mode chooses its factions without a draft.
        return bool(seen) and any(prompt.verb == "faction" for prompt in self.prompts(view))

    def suggestion(self, view: ViewT, seed: bytes = b"") -> Suggestion | None:
        seen = self.seat_view(view)
        choice = choosing.advise(self.content, seen, seed=seed) if seen else None
        return Suggestion(choice.action, choice.why) if choice else None

    def spans(self, view: ViewT, options: Options) -> Mapping[Span, str]:
        seen = self.seat_view(view) if allows_help(options) else None
        board = seen.board if seen else None
        if board is None or board.play.stage != "play" or _is_asked(board):
            return {}
        turn = str(board.play.turn)
        activation = {Span.ACTIVATION: f"{turn}.{len(board.state.finished)}"}
        return (activation if _has_the_go(board) else {}) | {Span.TURN: turn}
