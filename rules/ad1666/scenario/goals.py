"""The open goals of the adventures. Each gives its score lines, and who would win a tie."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from content.ad1666.scenario_schema import GoalRule, Side
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import Item, enemy_of
from rules.core.contract import ScoreLine

FULL, PART = 5, 2


@dataclass(slots=True)
class Verdict:
    """The score lines that a goal gives, and the side that it favours in a tie."""

    lines: list[ScoreLine] = field(default_factory=list)
    wins_tie: Side | None = None


# Each is given the role or the kind of item that the scenario names as its subject.
GoalScorer = Callable[[PlayContext, str], Verdict]
# How far a secret objective was met: FULL, PART or 0.
ObjectiveScorer = Callable[[PlayContext, str], int]


def award(side: Side | None, points: int, cause: str, subject: str = "") -> Verdict:
    return Verdict([ScoreLine(side, points, cause, subject)], side) if side else Verdict()


def holding_side(context: PlayContext, item: Item) -> Side | None:
    holder = context.figure[item.holder] if item.place == "held" and item.holder else None
    return holder.side if holder and not holder.is_captive else None


def true_token(context: PlayContext) -> Item | None:
    return next((item for item in context.play.items if item.id == context.known.true_item), None)


def prize(context: PlayContext, kind: str) -> Verdict:
    item = context.items(kind)[0]
    if item.place != "off" or item.taken_by is None:
        return award(holding_side(context, item), PART, "held", kind)
    if context.figure[item.holder or ""].way == "other":
        return award(enemy_of(item.taken_by), FULL, "wrong_way", kind)
    return award(item.taken_by, FULL, "carried_off", kind)


def relic(context: PlayContext, kind: str) -> Verdict:
    """The finale's prize, for the campaign's final count."""
    lines = prize(context, kind).lines
    return Verdict([replace(line, points=3 if line.points == FULL else 1) for line in lines])


def burglary(context: PlayContext, kind: str) -> Verdict:
    items = context.items(kind)
    off = sum(item.place == "off" for item in items)
    held = sum(holding_side(context, item) == "red" for item in items)
    safe = sum(item.place in ("ground", "hidden") for item in items)
    lines = [
        ScoreLine("red", 2 * off, "carried_off", kind, off),
        ScoreLine("red", held, "held", kind, held),
        ScoreLine("blue", safe, "kept_safe", kind, safe),
    ]
    return Verdict([line for line in lines if line.count])


def escort(context: PlayContext, role: str) -> Verdict:
    envoy = context.playing(role)
    arrived = envoy.place == "left" and envoy.way == "doors"
    side, cause = ("blue", "delivered") if arrived else ("red", "stopped")
    wins_tie: Side = "red" if envoy.place == "dead" else "blue"
    return Verdict([ScoreLine(side, FULL, cause, envoy.id)], wins_tie)


def chase(context: PlayContext, kind: str) -> Verdict:
    papers = true_token(context) if context.token_owner else context.items(kind)[0]
    bearer = papers.holder if papers and papers.taken_by == "blue" else None
    lines = []
    for figure in context.band("blue"):
        if figure.place == "dead":
            lines.append(ScoreLine("red", 2, "killed", figure.id))
        elif figure.place != "left":
            lines.append(ScoreLine("red", 1, "stranded", figure.id))
        elif figure.left_in_turn != context.scenario.clock.turns:
            lines.append(ScoreLine("blue", FULL, "got_away", figure.id))
        elif figure.id == bearer:
            cause = "late_with_ring" if kind == "ring" else "late_with_papers"
            lines.append(ScoreLine("blue", FULL, cause, figure.id))
        else:
            lines.append(ScoreLine("blue", 3, "late", figure.id))
    return Verdict(lines, "blue" if bearer else "red")


GOALS: dict[GoalRule, GoalScorer] = {
    "burglary": burglary,
    "chase": chase,
    "escort": escort,
    "prize": prize,
    "relic": relic,
}
