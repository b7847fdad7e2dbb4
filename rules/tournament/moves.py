"""Every move on a tournament's sheet, offered as a game's are, so that the same forms ask."""

from collections.abc import Callable
from dataclasses import replace

from rules.core import asking
from rules.core.asking import Ask
from rules.core.prompts import Action, Answers, Field, Prompt
from rules.tournament import organising, playing
from rules.tournament.context import Change, TournamentContext

Move = Callable[[TournamentContext, Ask], Change]

JOIN = "join"


def _for_organisers(move: Move) -> Move:
    def guarded(context: TournamentContext, ask: Ask) -> Change:
        asking.require(context.is_organiser)
        return move(context, ask)

    return guarded


# The likeliest first.
_MOVES: dict[Prompt, Move] = {
    Prompt("answer"): playing.answer,
    Prompt("consent"): playing.answer_proposal,
    Prompt("start", has_review=True): _for_organisers(organising.start),
    Prompt("pair"): _for_organisers(organising.pair),
    Prompt(JOIN): playing.join,
    Prompt("saved", folded=True): playing.use_saved_list,
    Prompt("list"): playing.paste_list,
    Prompt("score", folded=True, has_review=True): playing.enter_score,
    Prompt("launch", folded=True): playing.launch,
    Prompt("rule", under_more=True, has_review=True): _for_organisers(organising.rule_on_score),
    Prompt("guests", under_more=True): _for_organisers(organising.add_guests),
    Prompt("guest_list", under_more=True): _for_organisers(organising.list_for_guest),
    Prompt("remove", under_more=True, has_review=True): _for_organisers(organising.remove),
    Prompt("bring_back", under_more=True): _for_organisers(organising.bring_back),
    Prompt("finish", under_more=True, has_review=True): _for_organisers(organising.finish),
    Prompt("leave", under_more=True, has_review=True): playing.leave,
}
_BY_VERB = {prompt.verb: move for prompt, move in _MOVES.items()}


def _as_shown(context: TournamentContext, prompt: Prompt) -> Prompt:
    """Give a rare move a button while it is likely, and tone down one that has been made."""
    state, own, table = context.state, context.own, context.open_table
    match prompt.verb:
        case "rule" if state.open_tables:
            return replace(prompt, under_more=False, folded=True, minor=table is not None)
        case "guests" if not state.rounds:
            return replace(prompt, under_more=False, minor=True)
        case "list" | "saved" if own and own.band:
            return replace(prompt, minor=True)
        case "score" if table and table.claim:
            return replace(prompt, minor=True)
        case "join" if context.is_organiser and state.rounds:
            return replace(prompt, under_more=True)
    return prompt


class TournamentMoves:
    """The `Prompter` of tournaments."""

    def prompts(self, context: TournamentContext) -> list[Prompt]:
        open_now = (prompt for prompt, move in _MOVES.items() if asking.is_open(move, context))
        return [_as_shown(context, prompt) for prompt in open_now]

    def next_field(self, context: TournamentContext, verb: str, answers: Answers) -> Field | None:
        return asking.next_field(_BY_VERB.get(verb), context, answers)

    def settle(self, context: TournamentContext, action: Action) -> Change:
        return asking.settle(_BY_VERB.get(action.verb), context, action.answers)


TOURNAMENT_MOVES = TournamentMoves()
