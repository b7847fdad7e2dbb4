"""A finished game's animated replay, and the moments at which its score turned."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, TypeVar

from render.animation import Frame, gif
from render.canvas import Canvas
from render.fonts import Face, drawable
from render.markup import house_marks
from render.presenter import Presenter, Score
from rules.core.history import PastPosition

ItemT = TypeVar("ItemT")

# Under Discord's least limit, which is 10 MiB.
MOST_BYTES = 8 << 20
MOST_FRAMES = 60
_MOST_TURNING_POINTS = 3
_USUAL_MS, _LINGERING_MS, _LAST_MS = 700, 1600, 4000
_WIDTH, _LINE, _BAR, _MARGIN = 800, 44, 8, 16
_INK, _PAPER, _GOLD, _TRACK = "#22201c", "#f4ecd8", "#e0b040", "#57524a"


@dataclass(frozen=True, slots=True)
class Replay:
    """A game as a GIF, with the scores at each of its positions."""

    gif: bytes
    scores: list[list[Score]]
    # The indexes of the positions to which the turning points led, in order.
    turning_points: list[int]


def spread(items: Sequence[ItemT], count: int) -> list[ItemT]:
    """At most `count` items, which is two or more, evenly from the first to the last."""
    if len(items) <= count:
        return list(items)
    return [items[place * (len(items) - 1) // (count - 1)] for place in range(count)]


def turning_points(points: Sequence[Sequence[int]], after_gaps: Container[int] = ()) -> list[int]:
    """The positions at which the score moved most. Taking the lead from another counts double.

    What happened in a gap between positions is no one moment, and is left out.
    """
    weights: dict[int, int] = {}
    last_leader = None
    for index, (before, after) in enumerate(pairwise(points), 1):
        if before and before.count(max(before)) == 1:
            last_leader = before.index(max(before))
        swing = sum(abs(new - old) for old, new in zip(before, after, strict=False))
        if swing and index not in after_gaps:
            is_overtaken = last_leader is not None and after[last_leader] < max(after)
            weights[index] = 2 * swing if is_overtaken else swing
    return sorted(sorted(weights, key=lambda index: -weights[index])[:_MOST_TURNING_POINTS])


def _caption(title: str, heading: str, scores: Sequence[Score], share: float) -> bytes:
    """The strip above a frame: the round, the scores, and how much of the game has gone."""
    height = _LINE * (1 + (len(scores) + 1) // 2) + _BAR + 8
    canvas = Canvas(_WIDTH, height, _INK, (_PAPER, _GOLD, _TRACK))
    canvas.text((_MARGIN, 26), title, Face.STRONG, 34, _GOLD, width=380)
    canvas.text((_WIDTH - _MARGIN, 26), heading, Face.BODY, 28, _PAPER, anchor="rm", width=380)
    for place, score in enumerate(scores):
        x, y = _MARGIN + place % 2 * _WIDTH // 2, 26 + _LINE * (1 + place // 2)
        canvas.text((x + 44, y), str(score.points), Face.STRONG, 36, _GOLD, anchor="rm", width=56)
        name = drawable(Face.STRONG, score.name, str(place + 1))
        canvas.text((x + 58, y), name, Face.STRONG, 30, _PAPER, width=320)
    canvas.box((0, height - _BAR, _WIDTH, height), _TRACK, radius=0)
    canvas.box((0, height - _BAR, int(_WIDTH * share), height), _GOLD, radius=0)
    return canvas.png()


def replay(
    presenter: Presenter[Any, Any],
    positions: Sequence[PastPosition],
    views: Sequence[Any],
    most_frames: int = MOST_FRAMES,
) -> Replay:
    """Draw a game from a spectator's view of each position. It lingers on the turning points."""
    scores, last = [presenter.scores(view) for view in views], len(views) - 1
    after_gaps = {index for index, each in enumerate(positions) if each.follows_gap}
    turning = turning_points([[each.points for each in row] for row in scores], after_gaps)
    heading, frames = presenter.tr(presenter.score_name), []
    for index in sorted({*spread(range(len(views)), most_frames - len(turning)), *turning}):
        title = presenter.round_name(positions[index].round)
        with house_marks(shown=False):
            board = presenter.replay_picture(views[index]).painted()
        caption = _caption(title, heading, scores[index], index / max(last, 1))
        shown_for = _LINGERING_MS if index in (0, *turning) else _USUAL_MS
        frames.append(Frame((caption, board), _LAST_MS if index == last else shown_for))
    return Replay(gif(frames, _INK, MOST_BYTES), scores, turning)
