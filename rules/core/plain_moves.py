"""A legal move without any judgement, which keeps a game going when its computer has failed."""

from collections.abc import Sequence
from itertools import count

from rules.core import forms
from rules.core.contract import AnyGame
from rules.core.draws import index_at
from rules.core.prompts import Action


def plain_move(game: AnyGame, view: object, seed: bytes) -> Action:
    """The first of the game's `plain_verbs` that is open, or else any move, answered by chance."""
    positions = count()

    def choose(options: Sequence[str]) -> str:
        return options[index_at(seed, next(positions), len(options))]

    prompts = game.prompts(view)
    offered = [each.verb for each in prompts]
    for verbs in (
        *([verb] for verb in game.plain_verbs if verb in offered),
        [each.verb for each in prompts if not (each.minor or each.under_more)],
        offered,
    ):
        while verbs:
            verbs.remove(verb := choose(verbs))
            if action := forms.fill_by_chance(game, view, verb, choose):
                return action
    raise LookupError("an awaited seat has no move")
