"""Every move in a campaign, offered as a game's are, so that the same forms ask for them."""

from dataclasses import replace

from rules.ad1666.campaign import (
    amending,
    arranging,
    consent,
    entering,
    launching,
    organising,
    playing,
)
from rules.ad1666.campaign.context import CampaignContext, Effect, Launch, Move, NewFacts
from rules.ad1666.reasons.campaign import CampaignOrganiserOnly
from rules.core import asking
from rules.core.asking import Ask, require
from rules.core.prompts import Action, Answers, Field, Prompt

ENTER, ORGANISE = "enter", "organise"
# These still serve once the campaign is over.
_CORRECTIONS: dict[str, Move] = {
    "answer": consent.answer_for_others,
    "amend": amending.amend,
    "void": organising.void,
    "let_stand": organising.let_stand,
    "adjust": organising.adjust,
}
_TASKS: dict[str, Move] = {
    "pair_by_hand": organising.pair_by_hand,
    "guest": organising.add_guest,
    "computer": organising.add_computer,
    "declare_forfeit": organising.declare_forfeit,
    **_CORRECTIONS,
    "pair_itself": organising.setting_pairing(pairs_itself=True),
    "pair_on_request": organising.setting_pairing(pairs_itself=False),
    "end": organising.end,
}


def _organise(context: CampaignContext, ask: Ask) -> Effect:
    """The move that asks an organiser which of their tasks to do, and then does it."""
    require(context.is_organiser, CampaignOrganiserOnly())
    tasks = _CORRECTIONS if context.campaign.is_over else _TASKS
    task = ask.one("task", (k for k in tasks if asking.is_open(tasks[k], context)), always=True)
    effect = tasks[task](context, ask)

    def ruled() -> NewFacts:
        written = effect()
        assert isinstance(written, NewFacts)
        return replace(written, facts=tuple(consent.as_ruled(context, f) for f in written.facts))

    # An answer is itself the agreement.
    return effect if task == "answer" else ruled


_MOVES: dict[Prompt, Move] = {
    Prompt("confirm"): consent.confirm,
    Prompt("rematch"): playing.deciding("rematch"),
    Prompt("decider"): playing.deciding("decider"),
    Prompt("choose"): playing.choose,
    Prompt("keep"): playing.keep,
    Prompt("accept"): playing.answer_challenge,
    Prompt("time"): arranging.accept,
    Prompt("join", folded=True): playing.join,
    Prompt("draft", folded=True): launching.draft,
    Prompt("play", folded=True): launching.play,
    Prompt(ENTER, folded=True): entering.enter,
    Prompt("propose", folded=True): arranging.propose,
    Prompt("absent", folded=True): arranging.report_absence,
    Prompt("promote", folded=True): playing.promote,
    Prompt("challenge", folded=True): playing.challenge,
    Prompt("withdraw", folded=True, minor=True): consent.withdraw,
    Prompt("battle", under_more=True): playing.choose_battle,
    Prompt("arm", under_more=True): playing.arm,
    Prompt("name", under_more=True): playing.name,
    Prompt("forfeit", under_more=True, final=True): playing.forfeit,
    Prompt("leave", under_more=True, final=True): playing.leave,
    Prompt(ORGANISE, folded=True, minor=True): _organise,
}
_BY_VERB = {prompt.verb: move for prompt, move in _MOVES.items()}


class CampaignMoves:
    """Lists a campaign's open moves, asks their questions, and says what each would write."""

    def _move(self, context: CampaignContext, verb: str) -> Move | None:
        # A fixed number of Acts may be played out, and a latecomer still join.
        is_closed = context.campaign.was_ended or (context.campaign.is_over and verb != "join")
        return (
            None
            if is_closed and verb not in (ORGANISE, "confirm", "withdraw")
            else _BY_VERB.get(verb)
        )

    def prompts(self, context: CampaignContext) -> list[Prompt]:
        moves = ((prompt, self._move(context, prompt.verb)) for prompt in _MOVES)
        offered = [prompt for prompt, move in moves if move and asking.is_open(move, context)]
        act = context.player.act if context.player else None
        if act and context.campaign.computer_in(act):
            # Games against the computer book themselves.
            return [replace(p, under_more=True) if p.verb == ENTER else p for p in offered]
        return offered

    def next_field(self, context: CampaignContext, verb: str, answers: Answers) -> Field | None:
        return asking.next_field(self._move(context, verb), context, answers)

    def settle(self, context: CampaignContext, action: Action) -> NewFacts | Launch:
        """Check a completed move, and give the facts to write or the game to launch."""
        return asking.settle(self._move(context, action.verb), context, action.answers)()


CAMPAIGN_MOVES = CampaignMoves()
