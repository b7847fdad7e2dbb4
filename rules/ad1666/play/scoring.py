"""The score, line by line. It reads only the secrets that its context knows."""

from collections.abc import Iterator
from dataclasses import dataclass

from content.ad1666.scenario_schema import Side
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import SIDES, Death, enemy_of
from rules.ad1666.play import objectives
from rules.ad1666.scenario.goals import GOALS, Verdict
from rules.core.contract import Fate, Result, ScoreLine

ALL_GOALS = GOALS | all_mechanics.GOALS


@dataclass(frozen=True, slots=True)
class Score:
    """Both sides' score lines, and who wins if their totals are level."""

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


def _is_worthless(context: PlayContext, death: Death) -> bool:
    """Whether a death gives no kill points.

    A keeper's captive is no longer a figure. A bound one is, unless its objective says not.
    """
    figure, objectives = context.figure[death.figure], context.scenario.objectives
    parts = context.parts(figure)
    if any(part.worthless for part in parts):
        return True
    if death.was_captive and any(part.bound for part in parts):
        return any(o.penalty == "hasty_execution" and o.subject in figure.roles for o in objectives)
    return death.was_captive


def _kills(context: PlayContext) -> list[ScoreLine]:
    lines = []
    for death in context.play.deaths:
        figure = context.figure[death.figure]
        if death.side and not _is_worthless(context, death):
            points = 2 if context.character(figure).rank == "hero" else 1
            lines.append(ScoreLine(enemy_of(death.side), points, "killed", figure.id))
    return lines


def _bonuses(context: PlayContext) -> Iterator[ScoreLine]:
    for bonus in context.scenario.bonuses:
        figure = context.playing(bonus.role)
        has_item = any(i.holder == figure.id and i.place == "off" for i in context.play.items)
        if figure.side and (figure.place != "dead" if bonus.rule == "survives" else has_item):
            yield ScoreLine(figure.side, bonus.points, bonus.rule, figure.id)


def score(context: PlayContext) -> Score:
    if context.play.stage == "set_up":
        return Score([], None)
    scenario, goal = context.scenario, context.scenario.goal
    verdict = ALL_GOALS[goal.rule](context, goal.subject) if goal else Verdict()
    if scenario.objectives:
        verdict = objectives.judge(context)
    adjusted = context.play.adjustments.items()
    lines = [
        *(_kills(context) if scenario.scores_kills else ()),
        *verdict.lines,
        *_bonuses(context),
        *objectives.penalties(context),
        *(ScoreLine(side, points, "adjusted") for side, points in adjusted if points),
    ]
    return Score(lines, None if goal and not goal.breaks_ties else verdict.wins_tie)


def result(context: PlayContext) -> Result:
    final, figure = score(context), context.figure
    lives = [(figure[d.figure], d.side, "dead", d.killer) for d in context.play.deaths]
    lives += [(f, f.side, f.place, None) for f in figure.values() if f.place != "dead"]
    fates = tuple(Fate(f.id, f.character, side, fate, by, f.soldier) for f, side, fate, by in lives)
    is_contest = context.scenario.has_winner
    winners = context.seats_of(final.winner) if final.winner and is_contest else ()
    return Result(context.play.ending or "", winners, tuple(final.lines), fates, is_contest)
