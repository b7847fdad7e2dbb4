"""An organiser's moves: guests, rounds, rulings on results, and ending early."""

import re
from collections.abc import Iterable

from rules.core.asking import Ask, require
from rules.core.reasons import MoveTextBlank, MoveTextTooLong
from rules.league.rounds import RoundExtended, RoundTakenBack
from rules.tournament import facts
from rules.tournament.context import AddGuests, Change, PairRound, TournamentContext
from rules.tournament.facts import FEWEST_PLAYERS, LONGEST_NAME, MOST_PLAYERS, Score
from rules.tournament.playing import NEITHER, ask_list, ask_score, claim_score, require_room
from rules.tournament.reasons import TournamentNameTaken
from rules.tournament.state import Player, Table

# How long an organiser's own opponent has to answer, before the organiser may rule on their game.
SILENCE = 10 * 60
AS_CLAIMED, ANOTHER = "claimed", "another"
_EXTENSIONS = (5, 10, 15, 30, 60, 24 * 60)


def _ask_player(context: TournamentContext, ask: Ask, players: Iterable[Player]) -> Player:
    key = ask.one("player", (str(each.id) for each in players), always=True)
    return context.state.players[int(key)]


def _ask_table(context: TournamentContext, ask: Ask, tables: Iterable[Table]) -> Table:
    """Ask for a table: first those that hold the round up, and then the latest."""
    ordered = sorted(tables, key=lambda each: (each.score is not None, -each.round, each.number))
    key = ask.one("table", (str(each.id) for each in ordered), always=True)
    return context.state.tables[int(key)]


def add_guests(context: TournamentContext, ask: Ask) -> Change:
    require_room(context.state, 1)
    typed = ask.text("guests", MOST_PLAYERS * (LONGEST_NAME + len(", ")))
    names = [name for each in re.split(r"[,;\n]", typed) if (name := " ".join(each.split()))]
    require(names, MoveTextBlank())
    taken = {name.casefold() for name in context.guests.values()}
    for name in names:
        require(len(name) <= LONGEST_NAME, MoveTextTooLong(longest=LONGEST_NAME))
        require(name.casefold() not in taken, TournamentNameTaken(name=name))
        taken.add(name.casefold())
    require_room(context.state, len(names))
    return AddGuests(tuple(names))


def list_for_guest(context: TournamentContext, ask: Ask) -> Change:
    state = context.state
    require(state.terms.has_lists and state.has_rounds_to_come)
    guests = (state.players[key] for key in context.guests)
    guest = _ask_player(context, ask, (g for g in guests if g.is_active and not g.has_been_paired))
    return [facts.Listed(guest.id, ask_list(context, ask))]


def start(context: TournamentContext, ask: Ask) -> Change:
    state = context.state
    require(not (state.rounds or state.is_over) and len(state.ready) >= FEWEST_PLAYERS)
    return PairRound()


def pair(context: TournamentContext, ask: Ask) -> Change:
    state = context.state
    require(state.rounds and state.has_rounds_to_come and not state.open_tables)
    require(len(state.ready) >= 2)
    return PairRound()


def _ruling(context: TournamentContext, table: Table, score: Score) -> Change:
    """An organiser's score. In their own game it needs the opponent, until those two are stuck."""
    own, claim = context.own, table.claim
    if own is None or own.id not in table.players:
        return [facts.Scored(table.id, score)]
    is_ignored = claim and claim.fact.player == own.id and claim.at + SILENCE <= context.now
    is_stuck = table.is_disputed or is_ignored
    return [facts.Scored(table.id, score)] if is_stuck else claim_score(context, table, score)


def rule_on_score(context: TournamentContext, ask: Ask) -> Change:
    """Enter a table's score, count the one that waits there, or correct one."""
    table = _ask_table(context, ask, context.state.tables.values())
    if claim := table.claim:
        counts = f"{AS_CLAIMED}-{claim.number}"
        if ask.one(f"waiting {table.id}", (counts, ANOTHER)) == counts:
            if table is context.to_answer:
                return [facts.Answered(table.id, agrees=True)]
            return _ruling(context, table, claim.fact.score)
    return _ruling(context, table, ask_score(context, table, ask))


def forfeit(context: TournamentContext, ask: Ask) -> Change:
    table = _ask_table(context, ask, context.state.open_tables)
    winner = ask.one(f"present {table.id}", ("0", "1", NEITHER))
    return _ruling(context, table, Score.forfeit(None if winner == NEITHER else int(winner)))


def remove(context: TournamentContext, ask: Ask) -> Change:
    require(not context.state.is_over)
    others = (each for each in context.state.entrants if each.is_active and each is not context.own)
    return [facts.Dropped(_ask_player(context, ask, others).id)]


def bring_back(context: TournamentContext, ask: Ask) -> Change:
    """Undo a removal. Whoever left of their own accord comes back by themselves."""
    state = context.state
    require_room(state, 0)
    player = _ask_player(context, ask, (each for each in state.players.values() if each.is_removed))
    require_room(state, 0 if player in state.entrants else 1)
    return [facts.Entered(player.member)]


def extend(context: TournamentContext, ask: Ask) -> Change:
    state = context.state
    require(state.open_tables and state.rounds[-1].due)
    return [RoundExtended(len(state.rounds), 60 * ask.number("minutes", _EXTENSIONS))]


def take_back(context: TournamentContext, ask: Ask) -> Change:
    """Withdraw the last round's pairings, unless any of its games has been played or begun."""
    state = context.state
    require(state.rounds and not state.is_over)
    for table in state.tables_of(len(state.rounds)):
        require(table.claim is None and table.id not in context.running)
        require(table.score is None or table.score.is_forfeit)
    return [RoundTakenBack(len(state.rounds))]


def finish(context: TournamentContext, ask: Ask) -> Change:
    require(not context.state.is_over)
    return [facts.Finished()]
