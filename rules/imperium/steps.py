"""Working through what a card has yet to do, stopping where the player must decide."""

from collections.abc import Sequence

from content.imperium.schema import ImperiumContent
from rules.core.refusal import Refusal
from rules.imperium import choices, events
from rules.imperium.effects import CARRY_OUT, StepContext
from rules.imperium.events import ImperiumJournal
from rules.imperium.reasons import BadTargets
from rules.imperium.state import Match, Step
from rules.imperium.view import view_of


def verbs_for(step: Step) -> tuple[str, ...]:
    """The verbs that answer a step which is waiting for a decision."""
    verb = step.kind if step.kind in ("strike", "reinforce") else "choose"
    return (verb, "decline") if step.kind in choices.OPTIONAL else (verb,)


def _options(content: ImperiumContent, match: Match) -> tuple[str, ...]:
    return choices.options(content, view_of(content, match, match.turn.seat), match.turn.steps[0])


def _picks_wanted(step: Step) -> int:
    return step.amount if step.kind == "strike" else 1


def _carry_out(
    content: ImperiumContent, match: Match, picks: Sequence[str], journal: ImperiumJournal
) -> None:
    step, match.turn.steps = match.turn.steps[0], match.turn.steps[1:]
    for pick in picks:
        CARRY_OUT[step.kind](StepContext(content, match, step, pick, journal))


def run(content: ImperiumContent, match: Match, journal: ImperiumJournal) -> None:
    """Carry out the waiting steps, up to the first that offers a real choice."""
    while match.turn.steps and match.result is None:
        step = match.turn.steps[0]
        if not choices.is_chosen(step):
            _carry_out(content, match, [""], journal)
            continue
        options = _options(content, match)
        if len(options) > (0 if step.kind in choices.OPTIONAL else _picks_wanted(step)):
            return
        if not options and step.kind in choices.AIMED:
            journal.tell(events.NoTarget(seat=match.turn.seat))
        _carry_out(content, match, options, journal)


def decide(
    content: ImperiumContent, match: Match, picks: Sequence[str], journal: ImperiumJournal
) -> None:
    """Carry out the waiting step with the player's picks, or refuse them."""
    wanted = _picks_wanted(match.turn.steps[0])
    if not len(picks) == len(set(picks).intersection(_options(content, match))) == wanted:
        raise Refusal(BadTargets(count=wanted))
    _carry_out(content, match, picks, journal)
