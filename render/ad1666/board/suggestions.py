"""A suggested move in words, where a list of its answers would not say it well."""

from content.translations import Translator
from render.ad1666.board.labels import QUESTIONS
from render.ad1666.scenario import figures
from render.markup import bold, plain
from rules.ad1666.model.board import Board
from rules.core.prompts import Action

_SQUARE_FIELDS = ("to", "square", "second_square")


def move_text(tr: Translator, board: Board, action: Action) -> str:
    """Who or what goes to which square. It is empty for a move of any other kind."""
    squares = bold(", ".join(action.one(name) for name in _SQUARE_FIELDS if name in action.answers))
    if action.verb == "lay":
        return f"{tr(QUESTIONS['terrain'])}: {squares}"
    figure = board.figure.get(str(action.answers.get("figure"))) or board.active
    if figure is None or action.verb not in ("move", "deploy", "activate"):
        return ""
    name = plain(figures.label(tr, board, figure))
    if action.verb == "activate" or action.answers.get("to") == board.state.at.get(figure.id, ""):
        return tr("Activate {figure} without moving", figure=name)
    return f"{name} → {squares}"
