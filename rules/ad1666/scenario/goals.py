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
    lines: list[ScoreLine] = field(default_factory=list)
    wins_tie: Side | None = None


def award(side: Side | None, points: int, cause: str, subject: str = "") -> Verdict:
    return Verdict([ScoreLine(side, points, cause, subject)], side) if side else Verdict()


def holding_side(context: PlayContext, item: Item) -> Side | None:
    holder = context.figure[item.holder] if item.place == "held" and item.holder else None
    return holder.side if holder and not holder.is_captive else None


def _true_token(context: PlayContext) -> Item | None:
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


def ambush(context: PlayContext, kind: str) -> Verdict:
    if (ring := _true_token(context)) is None:
        return Verdict()
    if ring.place == "off":
        return award("red", FULL, "carried_off", kind)
    if ring.place == "sent":
        return award("blue", FULL, "sent", kind)
    return award(holding_side(context, ring), PART, "held", kind)


def recruit(context: PlayContext, role: str) -> Verdict:
    figure = context.playing(role)
    if figure.place == "left":
        return award(figure.side, FULL, "got_away", figure.id)
    return award(figure.side if figure.place == "board" else None, PART, "recruited", figure.id)


def rescue(context: PlayContext, role: str) -> Verdict:
    hostage = context.playing(role)
    if hostage.way == "boat":
        return Verdict([ScoreLine("red", FULL, "sailed", hostage.id)])
    lines = [ScoreLine("red", PART, "freed", hostage.id)] * hostage.can_act
    rescuers = [figure for figure in context.band("red") if figure is not hostage]
    if hostage.is_bound:
        lines.append(ScoreLine("blue", FULL, "never_freed", hostage.id))
    elif hostage.place == "left" and hostage.way != "adrift":
        lines.append(ScoreLine("blue", FULL, "walked_off", hostage.id))
    elif all(figure.place in ("dead", "left") for figure in rescuers):
        lines.append(ScoreLine("blue", FULL, "routed"))
    return Verdict(lines)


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
    papers = _true_token(context) if context.token_owner else context.items(kind)[0]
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


def contract(context: PlayContext, _: str) -> Verdict:
    """Whatever the Archenemy takes off the board counts for the Team, by the general rule."""
    off = [item.kind for item in context.play.items if item.place == "off"]
    kinds = len(set(off))
    caught = sum(holding_side(context, item) == "blue" for item in context.play.items)
    lines = [
        ScoreLine(
            "blue", *((FULL, "both_kinds") if kinds > 1 else (PART, "one_kind")), count=kinds
        ),
        ScoreLine("blue", len(off) - kinds, "further_markers", count=len(off) - kinds),
        ScoreLine("red", caught, "caught_with", count=caught),
    ]
    return Verdict([line for line in lines if line.count])


def kidnapping(context: PlayContext, role: str) -> Verdict:
    urchin = context.playing(role)
    if urchin.place == "left":
        return (
            award("red", FULL, "led_off", urchin.id)
            if urchin.keeper
            else award("blue", FULL, "ferried", urchin.id)
        )
    if urchin.place == "dead" or urchin.keeper:
        return award("red", 1, "captive" if urchin.keeper else "killed", urchin.id)
    return award("blue" if urchin.can_act else None, 1, "freed", urchin.id)


GOALS: dict[GoalRule, Callable[[PlayContext, str], Verdict]] = {
    "ambush": ambush,
    "burglary": burglary,
    "chase": chase,
    "contract": contract,
    "kidnapping": kidnapping,
    "escort": escort,
    "prize": prize,
    "recruit": recruit,
    "relic": relic,
    "rescue": rescue,
}
