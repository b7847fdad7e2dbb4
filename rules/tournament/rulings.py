"""An organiser's word on a score, a removal or the end, which is not enough in their own cause."""

from rules.core.pace import HOUR
from rules.league.line import Line
from rules.tournament import facts
from rules.tournament.context import TournamentContext
from rules.tournament.facts import Fact, Proposed, Score, TableFact
from rules.tournament.state import Table, TournamentState

# An organiser's own opponent has this part of the round to answer, and so many seconds at least.
_PART_OF_A_ROUND, _LEAST_SILENCE = 12, 10 * 60
# Too long to outwait somebody who is there, and yet no tournament is stuck for ever.
_SILENCE_AFTER_OBJECTION = 48 * HOUR


def _silence(state: TournamentState) -> int:
    return max(60 * (state.terms.minutes or 0) // _PART_OF_A_ROUND, _LEAST_SILENCE)


def _is_ignored(context: TournamentContext, table: Table, score: Score) -> bool:
    """Whether this very score has held the round up for long, and its table had no dispute."""
    claim = table.claim
    if claim is None or claim.fact.score != score or table.score or table.is_disputed:
        return False
    return table is not context.to_answer and claim.at + _silence(context.state) <= context.now


def ruling(context: TournamentContext, table: Table, score: Score) -> TableFact:
    """An organiser's score. They speak for a guest, and need no leave to forfeit their own game."""
    own = context.own
    if own is None or own.id not in table.players:
        return facts.Scored(table.id, score)
    opponent = table.opponent(own.id)
    is_unplayed = table.score is None and table.asked != own.id
    gives_up = is_unplayed and score == Score.forfeit(table.players.index(opponent))
    if gives_up or opponent in context.guests or _is_ignored(context, table, score):
        return facts.Scored(table.id, score)
    return facts.Claimed(table.id, own.id, score)


def counting(context: TournamentContext, table: Table) -> TableFact:
    """The line by which an organiser counts the score that waits at a table."""
    assert table.claim is not None
    if context.own and table.asked == context.own.id:
        return facts.Answered(table.id, agrees=True)
    return ruling(context, table, table.claim.fact.score)


def ignored_at(state: TournamentState, proposal: Line[Proposed]) -> int:
    """From when its proposer can carry out a ruling that nobody has answered."""
    silence = _silence(state)
    if proposal.fact.player in state.objections:
        silence = max(silence, _SILENCE_AFTER_OBJECTION)
    return proposal.at + silence


def must_wait(context: TournamentContext, player: int | None) -> bool:
    """Whether this member's own proposal about a player, or the end, may still be answered."""
    proposal = context.state.proposals.get(player)
    if proposal is None or proposal.by != context.member:
        return False
    return context.now < ignored_at(context.state, proposal)


def stopping(context: TournamentContext, player: int | None) -> Fact:
    """The line that takes a player out, or with None ends the tournament, or else proposes to.

    Making a move that is already proposed carries it out, so ask `must_wait` first.
    """
    state, own = context.state, context.own
    others = (each.id for each in state.players.values() if each.is_active and each is not own)
    asked = (key for key in others if player in (None, key) and key not in context.guests)
    proposed = Proposed(player, tuple(asked))
    plays = own is not None and (own.is_active or own.has_been_paired)
    has_begun = any(each.has_been_paired for each in state.players.values())
    waits = plays and has_begun and proposed.awaits and player not in state.proposals
    return proposed if waits else proposed.ruling
