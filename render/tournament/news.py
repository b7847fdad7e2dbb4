"""What a tournament's channel is told of a ledger's line, and whom that concerns."""

from dataclasses import dataclass, replace

from render.league.overview import RoundWords
from render.markup import bold, lines, plain
from render.tournament.names import TournamentNames
from render.tournament.sheet import proposal_text
from render.tournament.standings import bye_text, leaders_text, round_text, sides_text, table_line
from rules.league.line import Line
from rules.league.repeats import is_pestering
from rules.league.rounds import Nudged, RoundExtended, RoundOpened, RoundTakenBack
from rules.tournament import facts
from rules.tournament.facts import Fact
from rules.tournament.replay import replay
from rules.tournament.state import Table, TournamentState


@dataclass(frozen=True, slots=True)
class Item:
    """One piece of news."""

    text: str
    players: tuple[int, ...] = ()
    # It needs an organiser.
    is_for_founder: bool = False
    # What a phone shows of its ping, where that is more than "there is news".
    why: str = ""
    # The member whose line it tells of.
    writer: int | None = None


def _pairings(names: TournamentNames) -> Item:
    state, current = names.state, names.state.rounds[-1]
    tables = (table_line(names, table) for table in state.tables_of(current.number))
    text = lines(round_text(names), *tables, bye_text(names, current), sides_text(names))
    why = names.tr("Round {number} is paired.", number=current.number)
    return Item(text, tuple(current.players), why=why, writer=state.lines[current.line - 1].by)


def _about_table(names: TournamentNames, table: Table, line: Line[Fact]) -> Item | None:
    tr, fact, where, by = names.tr, line.fact, bold(names.table(table)), names.member(line.by)
    if isinstance(fact, facts.Claimed) and table.claim == line:
        score = plain(names.match(table, fact.score))
        told = tr("{name} entered {score}.", name=by, score=score)
        asked = table.opponent(fact.player)
        return Item(f"{where}: {told} {tr('It counts once it is confirmed.')}", (asked,))
    if isinstance(fact, facts.Answered) and not fact.agrees:
        told = tr("{name} disputes the score.", name=by)
        return Item(f"{where}: {told}", table.players, is_for_founder=True)
    if isinstance(fact, facts.Scored) and line.by:
        score = plain(names.match(table, fact.score))
        told = tr("{name}, as organiser, entered {score}.", name=by, score=score)
        return Item(f"{where}: {told}", table.players)
    return None


def _sparing(state: TournamentState, item: Item, line: Line[Fact]) -> Item:
    """A table's news, without pinging anybody for a score that is entered again and again."""
    members = {key: state.players[key].member for key in item.players}
    told = (key for key in members if not is_pestering(state.lines, line, members[key]))
    return replace(item, players=tuple(told))


def _drop(names: TournamentNames, player: int, line: Line[Fact]) -> Item | None:
    tr, state, name = names.tr, names.state, names.bold(player)
    settled = [table for table in state.tables.values() if table.scored_on == line.number]
    if line.by != state.players[player].member:
        told = tr("{organiser} took {name} out.", organiser=names.member(line.by), name=name)
    elif state.rounds:
        told = tr("{name} has dropped out.", name=name)
    else:
        return None
    results = (plain(names.match(table, table.score)) for table in settled)
    return Item(lines(told, *results), (player, *(each.opponent(player) for each in settled)))


def _objection(names: TournamentNames, player: int | None, line: Line[Fact]) -> Item:
    tr, state, by = names.tr, names.state, names.member(line.by)
    told = (
        tr("{name} objects, so the tournament goes on.", name=by)
        if player is None
        else tr("{name} objects, and stays in the tournament.", name=by)
    )
    earlier = reversed(state.lines[: line.number])
    asked = next(
        n for n in earlier if isinstance(n.fact, facts.Proposed) and n.fact.player == player
    )
    proposer = state.player_of(asked.by)
    return Item(told, (proposer.id,) if proposer else ())


def _about_clock(names: TournamentNames, fact: RoundExtended | facts.TimeCalled) -> Item | None:
    tr, state = names.tr, names.state
    if fact.number != len(state.rounds) or not state.open_tables:
        return None
    playing = tuple(player for table in state.open_tables for player in table.players)
    due = state.rounds[-1].due
    named = {"number": fact.number, "time": f"<t:{due}:t> (<t:{due}:R>)"}
    if isinstance(fact, RoundExtended):
        return Item(tr("Round {number} has more time. It ends {time}.", **named), playing)
    if not fact.is_up:
        told = tr("⏳ Round {number} ends {time}.", **named)
        return Item(told, playing, why=tr("Time is nearly up."))
    told = tr(
        "⌛ Time is up for round {number}. Finish the turn, and enter the score as it stands. "
        "Tables still to finish: {numbers}.",
        number=fact.number,
        numbers=", ".join(str(table.number) for table in state.open_tables),
    )
    return Item(told, playing, is_for_founder=True, why=tr("Time is up."))


def _about_line(names: TournamentNames, line: Line[Fact]) -> Item | None:
    """A line's news, unless it has none or later lines have overtaken it."""
    match fact := line.fact:
        case facts.Claimed() | facts.Answered() | facts.Scored():
            table = names.state.tables.get(fact.table)
            item = _about_table(names, table, line) if table else None
            return item and _sparing(names.state, item, line)
        case facts.Dropped():
            return _drop(names, fact.player, line)
        case facts.Proposed():
            waiting = names.state.proposals.get(fact.player)
            if waiting and waiting.number == line.number:
                return Item(proposal_text(names, waiting), fact.awaits)
        case facts.Objected():
            return _objection(names, fact.player, line)
        case RoundExtended() | facts.TimeCalled():
            return _about_clock(names, fact)
        case Nudged():
            told = RoundWords(names.tr, names.short.__getitem__, line.at).nudge(fact)
            return Item(told, tuple(fact.owed))
        case RoundTakenBack():
            told = names.tr("The pairings of round {number} are taken back.", number=fact.number)
            earlier = (each.fact for each in reversed(names.state.lines[: line.number]))
            opened = next(each for each in earlier if isinstance(each, RoundOpened))
            return Item(told, tuple(key for pair in opened.pairs for key in pair if key))
    return None


def has_final_news(state: TournamentState, after: int) -> bool:
    """Whether the lines after this one have ended the tournament, or changed its final table."""
    has_ended = any(isinstance(line.fact, facts.Finished) for line in state.lines[after:])
    is_corrected = any((table.scored_on or 0) > after for table in state.tables.values())
    return has_ended or (state.is_over and is_corrected)


def _about_round(names: TournamentNames, after: int) -> Item | None:
    """The news that the lines after this one add up to: pairings, a round's end, or the end."""
    state, writer = names.state, names.state.lines[-1].by
    if has_final_news(state, after):
        has_results = any(table.score for table in state.tables.values())
        text = lines(round_text(names), leaders_text(names) if has_results else None)
        players = tuple(player.id for player in state.entrants if player.is_active)
        return Item(text, players, why=names.tr("The tournament is over."), writer=writer)
    if not state.rounds or state.is_over:
        return None
    if state.open_tables:
        return _pairings(names) if state.rounds[-1].line > after else None
    before = replay(state.terms, state.lines[:after])
    was_open = any(table.id in state.tables for table in before.open_tables)
    if not was_open and state.rounds[-1].line <= after:
        return None
    text = lines(round_text(names), leaders_text(names))
    return Item(text, is_for_founder=True, why=names.tr("All results are in."), writer=writer)


def news_items(names: TournamentNames, after: int) -> list[Item]:
    """All the news of the lines after this one."""
    added = names.state.lines[after:]
    items = [replace(item, writer=n.by) for n in added if (item := _about_line(names, n))]
    return [*items, last] if (last := _about_round(names, after)) else items
