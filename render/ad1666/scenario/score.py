"""A score, line by line."""

from collections import Counter

from content.ad1666.scenario_schema import Side
from content.translations import N_, Translator
from render.ad1666.characters import SIDES
from render.ad1666.mechanics import all_words
from render.ad1666.scenario import figures
from render.markup import bullets, lines, plain, times
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import Ending
from rules.ad1666.play.scoring import score
from rules.core.contract import ScoreLine

_CAUSES = {
    "adjusted": N_("An organiser's adjustment"),
    "carried_off": N_("Carried off the board: {subject}"),
    "child_killed": N_("Died, and was not the objective: {subject}"),
    "delivered": N_("Through the palace doors: {subject}"),
    "escapes_with_item": N_("Got away with the ring: {subject}"),
    "survives": N_("Survived: {subject}"),
    "foiled": N_("Red's secret objective foiled"),
    "freed": N_("Free and alive: {subject}"),
    "got_away": N_("Got away: {subject}"),
    "hasty_execution": N_("Killed while bound, and was not the objective: {subject}"),
    "held": N_("Held at the end: {subject}"),
    "innocent_blood": N_("Killed while neutral: {subject}"),
    "kept_safe": N_("Left on the ground: {subject}"),
    "killed": N_("Killed: {subject}"),
    "late": N_("Got away in the last turn: {subject}"),
    "late_with_papers": N_("Got away in the last turn, with the papers: {subject}"),
    "late_with_ring": N_("Got away in the last turn, with the ring: {subject}"),
    "objective": N_("Secret objective met"),
    "objective_in_part": N_("Secret objective met in part"),
    "stopped": N_("Did not reach the palace: {subject}"),
    "stranded": N_("Still on the board: {subject}"),
    "wrong_way": N_("Carried off by the enemy, by a wrong edge: {subject}"),
    **all_words.SCORE_CAUSES,
}
ENDINGS: dict[str, str] = {
    Ending.WATCH: N_("The last watch token is gone."),
    Ending.TURNS: N_("The last turn is over."),
    Ending.CARRIED_OFF: N_("The prize has left the board."),
    Ending.LED_OFF: N_("The captive has been led away."),
    Ending.RUN_OUT: N_("The clock has been run out."),
    **all_words.ENDINGS,
}


def signed(points: int) -> str:
    return f"+{points}" if points >= 0 else f"−{-points}"


def _subject(tr: Translator, context: PlayContext, line: ScoreLine) -> str:
    if figure := context.figure.get(line.subject):
        return figures.name_of(tr, context.content, figure.tag)
    kinds = (tr(name) for kind, name in figures.ITEMS.items() if kind == line.subject)
    return times("".join(kinds), line.count)


def _side_lines(tr: Translator, context: PlayContext, own: list[ScoreLine]) -> str:
    """One side's score lines. Those with one cause and value are joined, to keep a battle short."""
    alike = Counter((line.cause, line.points) for line in own)
    told = []
    for (cause, points), count in alike.items():
        same = (line for line in own if (line.cause, line.points) == (cause, points))
        subjects = plain(", ".join(_subject(tr, context, line) for line in same))
        each = f" ({count} × {points})" if count > 1 else ""
        told.append(f"**{signed(points * count)}** {tr(_CAUSES[cause], subject=subjects)}{each}")
    return bullets(told)


def headline(tr: Translator, context: PlayContext) -> str:
    current, totals = score(context), {}
    side: Side
    for side in SIDES:
        # A phone would otherwise break the line between a badge and its points.
        totals[side] = f"{figures.BADGES[side]}\u00a0**{current.total(side)}**"
    if context.play.stage == "over":
        return tr("Victory points: {red} : {blue}", **totals)
    if context.scenario.objectives or (context.token_owner and context.known.true_item is None):
        return tr("Points so far, leaving secrets out: {red} : {blue}", **totals)
    return tr("If the game ended now: {red} : {blue}", **totals)


def in_full(tr: Translator, context: PlayContext) -> str:
    current, told = score(context), [headline(tr, context)]
    for side, name in SIDES.items():
        if own := [line for line in current.lines if line.team == side]:
            told += [f"{figures.BADGES[side]} {tr(name)}", _side_lines(tr, context, own)]
    if context.play.stage == "over" and current.is_level and context.scenario.briefing:
        told.append(plain(tr.name(context.scenario.briefing.tie)))
    return lines(*told)
