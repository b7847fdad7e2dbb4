"""A player's moves: signing up, a band list, playing, and entering or answering a score."""

from dataclasses import replace

from rules.core.asking import NO, YES, Ask, require
from rules.tournament import facts
from rules.tournament.context import Change, Launch, TournamentContext
from rules.tournament.facts import MOST_PLAYERS, BandList, Score
from rules.tournament.reasons import TournamentClosed, TournamentFull, TournamentRemovedYou
from rules.tournament.state import Table, TournamentState

_LONGEST_LIST = 2000
NEITHER = "neither"


def require_room(state: TournamentState, count: int) -> None:
    """Refuse so many new entrants, if the tournament cannot take them."""
    require(state.has_rounds_to_come, TournamentClosed())
    require(len(state.entrants) + count <= MOST_PLAYERS, TournamentFull(limit=MOST_PLAYERS))


def join(context: TournamentContext, ask: Ask) -> Change:
    state, own = context.state, context.own
    require(own is None or not own.is_active)
    require(own is None or not own.is_removed, TournamentRemovedYou())
    require_room(state, 0 if own in state.entrants else 1)
    return [facts.Entered(context.member or 0)]


def leave(context: TournamentContext, ask: Ask) -> Change:
    require(not context.state.is_over)
    return [facts.Dropped(context.player.id)]


def _require_list_open(context: TournamentContext) -> None:
    require(context.state.terms.has_lists and context.state.has_rounds_to_come)
    require(not context.player.has_been_paired)


def ask_list(context: TournamentContext, ask: Ask, text: str | None = None) -> BandList:
    """Ask for a list, unless its text is given, and whether to overrule any house value."""
    band, doubts = context.rules.check_list(text or ask.text("list", _LONGEST_LIST))
    if doubts:
        ask.overrule(doubts[0])
    return replace(band, is_overruled=bool(doubts))


def paste_list(context: TournamentContext, ask: Ask) -> Change:
    _require_list_open(context)
    return [facts.Listed(context.player.id, ask_list(context, ask))]


def use_saved_list(context: TournamentContext, ask: Ask) -> Change:
    _require_list_open(context)
    saved = context.saved[ask.one("saved", context.saved, always=True)]
    return [facts.Listed(context.player.id, ask_list(context, ask, saved.text))]


def launch(context: TournamentContext, ask: Ask) -> Change:
    table = context.table
    require(table.id not in context.running and table.claim is None)
    require(context.guests.keys().isdisjoint(table.players))
    return Launch(table, ask.one("way", context.rules.ways_to_play()))


def ask_score(context: TournamentContext, table: Table, ask: Ask) -> Score:
    """Ask for a table's score. The fields name the table, so no answer outlives its round."""
    rules = context.rules
    first = ask.number(f"points {table.id} 0", rules.possible_points)
    second = ask.number(f"points {table.id} 1", rules.possible_points)
    if first != second:
        return Score((first, second), int(second > first))
    winner = ask.one(f"winner {table.id}", (NEITHER, "0", "1") if rules.breaks_ties else (NEITHER,))
    return Score((first, second), None if winner == NEITHER else int(winner))


def enter_score(context: TournamentContext, ask: Ask) -> Change:
    table = context.table
    require(table is not context.to_answer)
    own, score = context.own, ask_score(context, table, ask)
    assert own is not None
    if context.is_organiser and table.opponent(own.id) in context.guests:
        return [facts.Scored(table.id, score)]
    return [facts.Claimed(table.id, own.id, score)]


def answer(context: TournamentContext, ask: Ask) -> Change:
    """Confirm or dispute a score. The options name its line, so an old button confirms no other."""
    table = context.to_answer
    require(table)
    assert table is not None
    assert table.claim is not None
    agrees, disputes = (f"{word}-{table.claim.number}" for word in (YES, NO))
    return [facts.Answered(table.id, ask.one("answer", (agrees, disputes)) == agrees)]


def answer_proposal(context: TournamentContext, ask: Ask) -> Change:
    """Agree or object to an organiser's ruling. A score that waits is answered first."""
    proposal = context.proposal_to_answer
    require(proposal and context.to_answer is None)
    assert proposal is not None
    agrees, objects = (f"{word}-{proposal.number}" for word in (YES, NO))
    is_agreed = ask.one("consent", (agrees, objects)) == agrees
    return [proposal.fact.ruling if is_agreed else facts.Objected(proposal.fact.player)]
