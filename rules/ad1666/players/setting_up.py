"""The computer's set-up: roles, terrain and starting squares, as a quick start makes them."""

from rules.ad1666.board import casting, deployment, placing
from rules.ad1666.players.player import Choice, Player
from rules.ad1666.players.why import Why
from rules.ad1666.scenario import setting_up
from rules.core.prompts import Action


def choose(player: Player) -> Choice | None:
    board = player.board
    due = setting_up.choice_due(board, board.side)
    assert due is not None
    if due.pick.neutral:
        return player.by_chance("choose")
    keys = tuple(figure.id for figure in casting.cast(board, due))
    chosen = keys[0] if due.least == due.most == 1 else keys
    return Choice(Action("choose", {"chosen": chosen}), Why.FITS_THE_ROLE)


def hide(player: Player) -> Choice | None:
    """Draw the true token's bearer, once, since any rule for it could be read."""
    return None if player.board.known.true_item else player.by_chance("hide")


def lay(player: Player) -> Choice:
    board = player.board
    kind = board.state.terrain_left[board.my_side][0]
    spot = player.chance.choice(placing.good_spots(board, board.my_side, kind))
    squares = dict(zip(("square", "second_square"), spot, strict=False))
    return Choice(Action("lay", {"terrain": kind, **squares}), Why.SHAPES_THE_WAY)


def deploy(player: Player) -> Choice:
    figure, square = placing.next_placing(player.board, deployment.due_from_me(player.board))
    return Choice(Action("deploy", {"figure": figure.id, "square": square}), Why.NEAR_THE_GOAL)
