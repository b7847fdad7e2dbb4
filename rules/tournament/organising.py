"""An organiser's moves: guests, pairing, scores, and ending early."""

import re
from collections.abc import Iterable

from rules.core.asking import Ask, require
from rules.core.reasons import MoveTextBlank, MoveTextTooLong
from rules.tournament import facts
from rules.tournament.context import AddGuests, Change, PairRound, TournamentContext
from rules.tournament.facts import FEWEST_PLAYERS, LONGEST_NAME, MOST_PLAYERS
from rules.tournament.playing import ask_list, ask_score, require_room
from rules.tournament.reasons import TournamentNameTaken
from rules.tournament.rulings import counting, must_wait, ruling, stopping
from rules.tournament.state import Player, Table

AS_CLAIMED, ANOTHER = "claimed", "another"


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


def rule_on_score(context: TournamentContext, ask: Ask) -> Change:
    """Enter a table's score, count the one that waits there, or correct one."""
    table = _ask_table(context, ask, context.state.tables.values())
    if claim := table.claim:
        counts = f"{AS_CLAIMED}-{claim.number}"
        if ask.one(f"waiting {table.id}", (counts, ANOTHER)) == counts:
            return [counting(context, table)]
    return [ruling(context, table, ask_score(context, table, ask))]


def remove(context: TournamentContext, ask: Ask) -> Change:
    require(not context.state.is_over)
    # Taking their own opponent out would win an organiser the game.
    spared = {context.own.id} if context.own else set()
    if table := context.open_table:
        spared |= set(table.players) - context.guests.keys()
    spared |= {key for key in context.state.players if must_wait(context, key)}
    others = (each for each in context.state.entrants if each.is_active and each.id not in spared)
    return [stopping(context, _ask_player(context, ask, others).id)]


def bring_back(context: TournamentContext, ask: Ask) -> Change:
    """Undo a removal. Whoever left of their own accord comes back by themselves."""
    state = context.state
    require_room(state, 0)
    player = _ask_player(context, ask, (each for each in state.players.values() if each.is_removed))
    require_room(state, 0 if player in state.entrants else 1)
    return [facts.Entered(player.member)]


def finish(context: TournamentContext, ask: Ask) -> Change:
    require(not context.state.is_over and not must_wait(context, None))
    return [stopping(context, None)]
