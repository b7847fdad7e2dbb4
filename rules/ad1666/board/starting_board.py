"""The board that a game by post begins with."""

from content.ad1666.map_schema import Map
from content.ad1666.schema import Ad1666Content
from rules.ad1666.fight import harm
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.board import GUARD, Board
from rules.ad1666.model.board_state import (
    BoardState,
    SeatSecrets,
)
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import SIDES, PlayState, Secrets

# The marks whose squares play can take away.
_USED_UP = (
    *(name for name, mark in all_mechanics.MARKS.items() if mark.is_used_up),
    "red-entry",
    "blue-entry",
)


def _weigh_old_wounds(context: PlayContext) -> None:
    """Judge the wounds of a hero who fell in a campaign's last game. They cannot kill it again."""
    for figure in (each for each in context.play.figures if each.wounds):
        if context.bot_decides:
            figure.wounds = min(figure.wounds, context.character(figure).health - 1)
        figure.is_seriously_wounded = harm.is_badly_wounded(context, figure)


def lay_out(
    content: Ad1666Content, play: PlayState, secrets: Secrets, map_id: str, *, bot_decides: bool
) -> None:
    """Add a board to a game that is about to be set up."""
    scenario, plan = content.every_scenario[play.scenario], content.map[map_id].plan
    terrain = () if plan.is_free else scenario.deployment.terrain
    play.board = state = BoardState(
        map_id, [0] * len(play.sides), "red" if terrain else scenario.deployment.first
    )
    state.bot_decides = bot_decides
    _weigh_old_wounds(PlayContext(content, play, None, secrets))
    state.terrain_left = {side: list(terrain) for side in SIDES}
    state.marks_left = {mark: list(plan.marks[mark]) for mark in _USED_UP if mark in plan.marks}
    for kind, squares in plan.marks.items():
        lying = (item.id for item in play.items if item.kind == kind and item.place == "ground")
        state.lying |= zip(lying, squares, strict=False)
    secrets.private = {seat: SeatSecrets() for seat in range(len(play.sides))}
    if not plan.is_free:
        # On a map, the guards are whoever is placed on their squares.
        picks = enumerate(scenario.picks)
        play.steps_done += [str(index) for index, pick in picks if pick.role == GUARD]


def bare_board(content: Ad1666Content, drawn: Map) -> Board:
    """A map with nobody on it, to look at."""
    play = PlayState(drawn.scenarios[0], [], [], [], {}, board=BoardState(drawn.id, [], "red"))
    fields = {name: getattr(content, name) for name in Ad1666Content.model_fields}
    return Board(Ad1666Content(**fields | {"maps": (drawn,)}), play, None, Secrets())
