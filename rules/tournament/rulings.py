"""An organiser's word on a table's score, which is not enough in a game of their own."""

from rules.tournament import facts
from rules.tournament.context import TournamentContext
from rules.tournament.facts import Score, TableFact
from rules.tournament.state import Table

# An organiser's own opponent has this part of the round to answer, and so many seconds at least.
_PART_OF_A_ROUND, _LEAST_SILENCE = 12, 10 * 60


def _is_ignored(context: TournamentContext, table: Table, score: Score) -> bool:
    """Whether this very score has held the round up for long, and its table had no dispute."""
    claim, length = table.claim, 60 * (context.state.terms.minutes or 0)
    if claim is None or claim.fact.score != score or table.score or table.is_disputed:
        return False
    silence = max(length // _PART_OF_A_ROUND, _LEAST_SILENCE)
    return table is not context.to_answer and claim.at + silence <= context.now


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
