"""A queued turn in words: what is in it, and why it cannot be played."""

from content.translations import N_
from render.imperium.match_text import MatchText
from render.imperium.questions import ImperiumQuestions
from render.markup import bullets, lines, plain, small
from rules.imperium import plans
from rules.imperium.state import PlanFault, StoppedPlan

_FAULTS = {
    PlanFault.UNFINISHED: N_("It did not finish with End turn."),
    PlanFault.SQUARE_TAKEN: N_("A square that it needs is no longer free."),
    PlanFault.SOLD_OUT: N_("A card that it buys is sold out."),
    PlanFault.OPPONENT_OUT: N_("The player that it attacks is out."),
    PlanFault.TARGETS_CHANGED: N_("The troops or players that it can aim at have changed."),
    PlanFault.CARDS_CHANGED: N_("You no longer have a card or the money that it needs."),
}


def _stopped(words: MatchText, heading: str, stopped: StoppedPlan) -> str:
    """The reason, and the moves with the one at fault marked."""
    questions = ImperiumQuestions(words)
    moves = bullets(
        plain(questions.bare_action(action)) + (" ❌" if number == stopped.at else "")
        for number, action in enumerate(stopped.actions)
    )
    return lines(f"⚠️ {heading} {words.tr(_FAULTS[stopped.fault])}", moves)


def queue_text(words: MatchText) -> str | None:
    """What the viewer has queued, or what was left unplayed when their turn came."""
    tr, view, content = words.tr, words.view, words.content
    if view.turn and view.turn.plan_failed:
        heading, stopped = tr("Your queued turn has stopped."), view.turn.stopped_plan
        return _stopped(words, heading, stopped) if stopped else f"⚠️ {heading}"
    if view.plan is None:
        return None
    if view.rehearsal is None:
        heading = tr("Your queued turn can no longer be played.")
        return _stopped(words, heading, plans.diagnose(content, view, view.plan))
    moves = bullets(
        plain(ImperiumQuestions(MatchText(content, tr, words.players, before)).action(action))
        for before, action in plans.walk(content, view)
    )
    if view.plan.ready:
        return lines(tr("**Queued.** This plays by itself when your turn comes:"), moves)
    note = tr("Finish with End turn. Cards that an effect draws will go unused.")
    return lines(tr("**Queueing your turn**"), moves, small(note))
