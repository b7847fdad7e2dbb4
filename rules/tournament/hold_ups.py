"""What holds a tournament's round up, and the lines by which an organiser moves it on."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules.league.overview import HoldUp, Overview, Remedy, nudged_since
from rules.tournament.context import TournamentContext
from rules.tournament.facts import Claimed, Score, TableFact
from rules.tournament.rulings import counting, ruling
from rules.tournament.state import Table

_BETWEEN_NUDGES = 10 * 60
_EXTENSIONS = tuple(60 * minutes for minutes in (5, 10, 15, 30, 60, 24 * 60))


def remedying(context: TournamentContext, table: Table, remedy: Remedy) -> TableFact:
    """The line of one of a table's remedies."""
    if remedy.kind == "confirm":
        return counting(context, table)
    present = (seat for seat, key in enumerate(table.players) if key not in remedy.players)
    return ruling(context, table, Score.forfeit(next(present, None)))


def _remedies(context: TournamentContext, table: Table) -> Iterator[Remedy]:
    """The ways to settle a table, the mildest first."""
    if table.asked and not isinstance(counting(context, table), Claimed):
        yield Remedy("confirm", (table.asked,))
    for losers in (table.players[:1], table.players[1:], table.players):
        remedy = Remedy("forfeit", losers)
        waits = isinstance(remedying(context, table, remedy), Claimed)
        yield replace(remedy, needs_agreement=waits)


def _hold_up(context: TournamentContext, table: Table, awaited: tuple[int, ...] | None) -> HoldUp:
    current, remedies = context.state.rounds[-1], tuple(_remedies(context, table))
    held = HoldUp(
        table.id, "game", table.players, table.players, current.opened_at, current.due,
        remedies=remedies,
    )  # fmt: skip
    if claim := table.claim:
        asked = table.opponent(claim.fact.player)
        return replace(held, kind="confirm", owing=(asked,), since=claim.at, line=claim.number)
    if awaited is not None:
        owing = tuple(table.players[seat] for seat in awaited)
        return replace(held, kind="move", owing=owing, game=table.game)
    return replace(held, kind="disputed") if table.is_disputed else held


def can_take_back(context: TournamentContext) -> bool:
    """Whether none of the last round's games has been played or begun."""
    state, own = context.state, context.own

    def stands(table: Table) -> bool:
        if (score := table.score) is None:
            return bool(table.claim or table.is_disputed or table.id in context.running)
        if own and own.id in table.players and score.winner != table.players.index(own.id):
            # An organiser does not undo their own loss.
            return True
        return not score.is_forfeit

    tables = state.tables_of(len(state.rounds))
    return bool(state.rounds) and not state.is_over and not any(map(stands, tables))


def overview(context: TournamentContext, awaited: Mapping[int, tuple[int, ...]]) -> Overview:
    """The round as this organiser sees it. `awaited` has the seats to move, by running table."""
    state, own = context.state, context.own
    held = [_hold_up(context, table, awaited.get(table.id)) for table in state.open_tables]
    owing = {key for each in held for key in each.owing if own is None or key != own.id}
    nudged = nudged_since(state.lines, context.now - _BETWEEN_NUDGES)
    return Overview(
        state.rounds[-1] if state.rounds else None,
        held,
        nudgeable=frozenset(owing - context.guests.keys() - nudged),
        extensions=_EXTENSIONS if any(each.due for each in held) else (),
        can_take_back=can_take_back(context),
    )
