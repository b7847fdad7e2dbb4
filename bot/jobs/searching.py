"""The hard computer's search, as a worker's job. It imports only the rules, to keep that small."""

from rules.core.prompts import Action
from rules.kinds import rules_for


def search(kind: str, content: str, view: object, level: str, seed: bytes) -> Action:
    return rules_for(kind, content).computer_move(view, level, seed)
