"""The score, line by line. It reads only the secrets that its scene knows."""

from collections.abc import Iterator
from dataclasses import dataclass

from content.ad1666.scenario_schema import Side
from rules.ad1666.scenario import objectives
from rules.ad1666.scenario.goals import GOALS, Verdict
from rules.ad1666.scenario.scene import Scene
from rules.ad1666.scenario.situation import SIDES, Death, enemy_of
from rules.core.contract import Fate, Result, ScoreLine


@dataclass(frozen=True, slots=True)
class Score:
    lines: list[ScoreLine]
    wins_tie: Side | None

    def total(self, side: Side) -> int:
        return sum(line.points for line in self.lines if line.team == side)

    @property
    def is_level(self) -> bool:
        return self.total("red") == self.total("blue")

    @property
    def winner(self) -> Side | None:
        return self.wins_tie if self.is_level else max(SIDES, key=self.total)


def _is_worthless(scene: Scene, death: Death) -> bool:
    """A keeper's captive is no longer a figure. A bound one is, unless its objective says not."""
    figure, objectives = scene.figure[death.figure], scene.scenario.objectives
    parts = scene.parts(figure)
    if any(part.worthless for part in parts):
        return True
    if death.was_captive and any(part.bound for part in parts):
        return any(o.penalty == "hasty_execution" and o.subject in figure.roles for o in objectives)
    return death.was_captive


def _kills(scene: Scene) -> list[ScoreLine]:
    lines = []
    for death in scene.now.deaths:
        figure = scene.figure[death.figure]
        if death.side and not _is_worthless(scene, death):
            points = 2 if scene.character(figure).rank == "hero" else 1
            lines.append(ScoreLine(enemy_of(death.side), points, "killed", figure.id))
    return lines


def _bonuses(scene: Scene) -> Iterator[ScoreLine]:
    for bonus in scene.scenario.bonuses:
        figure = scene.playing(bonus.role)
        has_item = any(i.holder == figure.id and i.place == "off" for i in scene.now.items)
        if figure.side and (figure.place != "dead" if bonus.rule == "survives" else has_item):
            yield ScoreLine(figure.side, bonus.points, bonus.rule, figure.id)


def score(scene: Scene) -> Score:
    if scene.now.stage == "set_up":
        return Score([], None)
    scenario, goal = scene.scenario, scene.scenario.goal
    verdict = GOALS[goal.rule](scene, goal.subject) if goal else Verdict()
    if scenario.objectives:
        verdict = objectives.judge(scene)
    adjusted = scene.now.adjustments.items()
    lines = [
        *(_kills(scene) if scenario.scores_kills else ()),
        *verdict.lines,
        *_bonuses(scene),
        *objectives.penalties(scene),
        *(ScoreLine(side, points, "adjusted") for side, points in adjusted if points),
    ]
    return Score(lines, None if goal and not goal.breaks_ties else verdict.wins_tie)


def result(scene: Scene) -> Result:
    final, figure = score(scene), scene.figure
    lives = [(figure[d.figure], d.side, "dead", d.killer) for d in scene.now.deaths]
    lives += [(f, f.side, f.place, None) for f in figure.values() if f.place != "dead"]
    fates = tuple(Fate(f.id, f.character, side, fate, by, f.soldier) for f, side, fate, by in lives)
    is_contest = scene.scenario.has_winner
    winners = scene.seats_of(final.winner) if final.winner and is_contest else ()
    return Result(scene.now.ending or "", winners, tuple(final.lines), fates, is_contest)
