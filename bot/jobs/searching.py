"""The computer's thinking, as workers' jobs. A worker imports only the rules that it is sent."""

from rules.core.binding import bind
from rules.core.contract import AnyGame, Suggestion
from rules.core.prompts import Action


def search(rules: type[AnyGame], content: str, view: object, level: str, seed: bytes) -> Action:
    return bind(rules, content).computer_move(view, level, seed)


def suggest(rules: type[AnyGame], content: str, view: object, seed: bytes) -> Suggestion | None:
    return bind(rules, content).suggestion(view, seed)
