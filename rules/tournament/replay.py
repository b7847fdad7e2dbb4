"""Working out a tournament from its ledger, one line at a time and with no clock."""

from collections.abc import Iterable
from typing import assert_never, cast

from rules.league.line import Line
from rules.league.rounds import (
    Nudged,
    RoundExtended,
    RoundFact,
    RoundOpened,
    RoundTakenBack,
    apply_round,
)
from rules.tournament import facts
from rules.tournament.facts import MOST_PLAYERS, Fact, Score, Terms
from rules.tournament.state import Player, Table, TournamentState


def _enter(state: TournamentState, member: int, line: int) -> None:
    if player := state.player_of(member):
        player.is_active, player.is_removed = True, False
    else:
        state.players[line] = Player(line, member)


def _count(table: Table, score: Score, line: int, *, is_games: bool = False) -> None:
    table.score, table.scored_on, table.is_games_score = score, line, is_games
    table.claim, table.is_disputed = None, False


def _drop(state: TournamentState, player: Player, line: Line[Fact]) -> None:
    """Take a player out. Whoever walks away gives up their say on a score that waits for them."""
    player.is_active, player.is_removed = False, line.by != player.member
    state.proposals.pop(player.id, None)
    if (table := state.open_table_of(player.id)) is None:
        return
    if table.claim is None:
        _count(table, Score.forfeit(1 - table.players.index(player.id)), line.number)
    elif table.asked == player.id:
        _count(table, table.claim.fact.score, line.number)


def _open_round(state: TournamentState, fact: RoundOpened, line: int) -> None:
    for number, (first, second) in enumerate(fact.pairs, 1):
        if second is not None:
            key = line * MOST_PLAYERS + number
            state.tables[key] = Table(key, fact.number, number, (first, second))
    for player in state.rounds[-1].players:
        state.players[player].has_been_paired = True


def _at_table(table: Table, fact: facts.TableFact, line: Line[Fact]) -> None:
    match fact:
        case facts.Launched():
            table.game = fact.game
        case facts.Claimed():
            # Entering a score over the opponent's disputes theirs.
            table.is_disputed |= table.asked == fact.player
            table.claim = cast("Line[facts.Claimed]", line)
        case facts.Answered(agrees=True) if table.claim:
            _count(table, table.claim.fact.score, line.number)
        case facts.Answered():
            table.claim, table.is_disputed = None, True
        case facts.Scored():
            _count(table, fact.score, line.number, is_games=fact.game is not None)


def _change_round(state: TournamentState, fact: RoundFact, line: Line[Fact]) -> None:
    apply_round(state.rounds, fact, line)
    state.is_warned = state.is_time_up = False
    if isinstance(fact, RoundOpened):
        _open_round(state, fact, line.number)
        # Silence in one round is no consent in the next.
        state.proposals.clear()
    state.tables = {key: t for key, t in state.tables.items() if t.round <= len(state.rounds)}


def _about_stopping(
    state: TournamentState, fact: facts.Proposed | facts.Objected | facts.Finished, line: Line[Fact]
) -> None:
    match fact:
        case facts.Proposed():
            state.proposals[fact.player] = cast("Line[facts.Proposed]", line)
        case facts.Objected():
            state.proposals.pop(fact.player, None)
            state.objections.add(fact.player)
        case facts.Finished():
            state.is_over = True
            state.proposals.clear()


def _apply(state: TournamentState, line: Line[Fact]) -> None:
    fact = line.fact
    match fact:
        case facts.Announced() | Nudged():
            pass
        case facts.Entered():
            _enter(state, fact.member, line.number)
        case facts.Dropped():
            _drop(state, state.players[fact.player], line)
        case facts.Listed():
            state.players[fact.player].band = fact.band
        case RoundOpened() | RoundExtended() | RoundTakenBack():
            _change_round(state, fact, line)
        case facts.Launched() | facts.Claimed() | facts.Answered() | facts.Scored():
            _at_table(state.tables[fact.table], fact, line)
        case facts.TimeCalled():
            state.is_warned, state.is_time_up = True, fact.is_up
        case facts.Proposed() | facts.Objected() | facts.Finished():
            _about_stopping(state, fact, line)
        case _:
            assert_never(fact)


def replay(terms: Terms, lines: Iterable[Line[Fact]]) -> TournamentState:
    state = TournamentState(terms)
    for line in lines:
        state.lines.append(line)
        _apply(state, line)
    return state


def lines_owed(state: TournamentState) -> list[Fact]:
    """What the bot writes by itself: the end, once the last round has all of its results."""
    is_played_out = not (state.is_over or state.has_rounds_to_come or state.open_tables)
    return [facts.Finished()] if is_played_out else []
