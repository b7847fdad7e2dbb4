"""The hard computer's search, as a worker's job. The worker imports only the rules it is sent."""

from rules.core.binding import bind
from rules.core.contract import AnyGame
from rules.core.prompts import Action


def search(rules: type[AnyGame], content: str, view: object, level: str, seed: bytes) -> Action:
    return bind(rules, content).computer_move(view, level, seed)
