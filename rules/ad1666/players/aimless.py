"""The two levels that others are measured against: `idle` and `random`."""

from rules.ad1666.board import figure_actions, intending
from rules.ad1666.model.board import Board
from rules.ad1666.model.board_state import TOP
from rules.ad1666.players.player import Choice, Chooser, Player, first_option
from rules.ad1666.players.why import Why
from rules.core.asking import NO
from rules.core.prompts import Action, Answer, Answers, Field

_LONGEST_WAIT = 8
# Each of these spends an action or ends the activation, so a random activation always ends.
_IN_AN_ACTIVATION = (
    *(intending.INTEND, "move", "shoot", "reload", "get_up", "door", "leave", "done"),
    *figure_actions.ON_ITS_SQUARE,
)


def holds_the_game_up(board: Board) -> bool:
    """Whether red must stir at last. No clock runs in Peace, and blue may be unable to end it."""
    return board.play.in_peace and board.side == "red" and board.play.turn > _LONGEST_WAIT


def _least(field: Field, so_far: Answers) -> Answer:
    return next((each for each in (TOP, NO) if each in field.options), first_option(field, so_far))


def _doing_least(verb: str) -> Chooser:
    return lambda player: Choice(player.fill(verb, _least), Why.ONLY_MOVE)


def _any_step(player: Player) -> Choice:
    verbs = list(_IN_AN_ACTIVATION)
    while verbs:
        verbs.remove(verb := player.chance.choice(verbs))
        if player.is_open(verb) and (choice := player.by_chance(verb)):
            return choice
    return Choice(Action("done"), Why.BY_CHANCE)


IDLE_PLAY: dict[str, Chooser | None] = {
    verb: _doing_least(verb) for verb in ("wait", "arrive", "card", "activate", "done", "melees")
}
RANDOM_PLAY: dict[str, Chooser | None] = {
    **dict.fromkeys(("arrive", "card", "activate", "melees")),
    "done": _any_step,
}
IDLE_ARCHENEMY: dict[str, Chooser | None] = {
    "summon": lambda player: None,
    **{verb: _doing_least(verb) for verb in ("complicate", "thug")},
}
RANDOM_ARCHENEMY: dict[str, Chooser | None] = dict.fromkeys(
    ("discard", "summon", "complicate", "thug")
)
