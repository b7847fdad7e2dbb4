"""Every move from the set-up to the score, in the order in which a panel offers them."""

from dataclasses import replace

from rules.ad1666.archenemy import complications, summoning
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.mechanics.base import PanelSection
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.referee import Effect, Move
from rules.ad1666.play import reports, turns
from rules.ad1666.play.corrections import CORRECTIONS
from rules.ad1666.scenario import event_cards, reinforcements, setting_up
from rules.core import asking
from rules.core.asking import Ask, require
from rules.core.prompts import Prompt

# With Undo, Other side and More…, that makes a panel's eight controls.
_MOST_SHOWN = 5
# A death or a wound usually takes fewer questions than this, and so has no extra tap.
_LONG_REPORT = 4


def reviewed_if_long(prompt: Prompt) -> Prompt:
    """A report's prompt, which shows the answers so far and, after many, ends with a review."""
    return replace(prompt, shows_answers=True, has_review=True, review_from=_LONG_REPORT)


def _main(verb: str) -> Prompt:
    return reviewed_if_long(Prompt(verb, folded=True))


def _minor(verb: str) -> Prompt:
    return reviewed_if_long(Prompt(verb, folded=True, minor=True))


def _rare(verb: str) -> Prompt:
    return reviewed_if_long(Prompt(verb, folded=True, minor=True, under_more=True))


_MOVES: dict[Prompt, Move] = {
    Prompt("choose"): setting_up.choose,
    _main("objective"): setting_up.enter_objective,
    Prompt("hide"): setting_up.hide,
    _main("begin"): turns.begin,
    _main("caught_up"): turns.catch_up,
    Prompt("finish", final=True): turns.finish,
    Prompt("discard"): summoning.discard,
    Prompt("test"): complications.take_test,
    Prompt("thug"): complications.place_thug,
    _main("summon"): summoning.summon,
    _main("complicate"): complications.complicate,
    _main("arrive"): reinforcements.arrive,
    _minor("delay"): reinforcements.delay,
    **{_main(verb): move for verb, move in all_mechanics.table_moves(PanelSection.DUE).items()},
    _main("end_turn"): turns.end_turn,
    _main("peace"): turns.end_peace,
    **{_main(verb): move for verb, move in all_mechanics.table_moves(PanelSection.ACTIONS).items()},
    _minor("kill"): reports.kill,
    _minor("wound"): reports.wound,
    _minor("item"): reports.move_item,
    _minor("leave"): reports.leave,
    **{_rare(verb): move for verb, move in all_mechanics.table_moves(PanelSection.REPORTS).items()},
    _rare("token"): turns.discard_token,
    _rare("marker"): reports.flip_marker,
    _rare("experience"): reports.spend_experience,
    _rare("use"): reports.use_equipment,
    _rare("reshuffle"): reports.reshuffle,
    _rare("initiative"): turns.take_initiative,
    _rare("draw_event"): event_cards.draw_event,
    _rare("run_out"): turns.run_out,
}


def _correction(context: PlayContext, ask: Ask) -> Effect:
    play = context.play
    require(play.stage != "set_up" and (context.seat is None or play.catching_up))
    return asking.one_of_several("fix", CORRECTIONS)(context, ask)


CORRECT = _minor("correct")
_MOVES[CORRECT] = _correction
BY_VERB = {prompt.verb: move for prompt, move in _MOVES.items()}


def with_overflow(open_now: list[Prompt], most: int) -> list[Prompt]:
    """These moves, with the minor ones that come after the first `most` put under More…."""
    shown = [prompt for prompt in open_now if not prompt.under_more]
    extra = [prompt for prompt in shown[most:] if prompt.minor]
    return [replace(each, under_more=True) if each in extra else each for each in open_now]


def prompts(context: PlayContext) -> list[Prompt]:
    """The moves open to a seat.

    A stamp changes once that report has been made, so two players cannot both make it.
    """
    play = context.play
    if play.stage == "over":
        return []
    open_now = [prompt for prompt, report in _MOVES.items() if asking.is_open(report, context)]
    stamps = {"end_turn": play.turn, "token": play.tokens}
    if play.stage == "set_up":
        return open_now
    stamped = [
        replace(p, stamp=stamps.get(p.verb, play.reports)) if p.folded else p for p in open_now
    ]
    return with_overflow(stamped, _MOST_SHOWN)
