"""Drawing a game's replay in a lane of its own. Its worker imports this, so no discord.py here."""

from collections.abc import Sequence
from typing import Any

from render import battle_report
from render.battle_report import Replay
from render.presenter import Presenter
from rules.core import snapshots
from rules.core.contract import AnyGame
from rules.core.history import PastPosition


def draw_replay(
    rules: type[AnyGame],
    presenter: Presenter[Any, Any],
    positions: Sequence[PastPosition],
    most_frames: int = battle_report.MOST_FRAMES,
) -> Replay:
    """Draw these positions as a spectator saw them."""
    game = rules(presenter.content)
    views = [game.view(snapshots.load(game, each.snapshot), None) for each in positions]
    return battle_report.replay(presenter, positions, views, most_frames)
