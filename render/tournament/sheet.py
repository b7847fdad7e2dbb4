"""What a member's sheet says above its moves."""

from render.markup import bold, lines, plain
from render.tournament.names import TournamentNames
from render.tournament.standings import band_text, record_text, round_text, terms_text
from rules.league.line import Line
from rules.tournament.context import TournamentContext
from rules.tournament.facts import Proposed
from rules.tournament.rulings import ignored_at
from rules.tournament.standings import standings
from rules.tournament.state import Player, Table

_MOST_PROPOSALS_SHOWN = 3


def _table_text(names: TournamentNames, own: Player, table: Table) -> str:
    tr, other = names.tr, table.opponent(own.id)
    seated = tr("Table {number}, against {name}", number=table.number, name=names.bold(other))
    side = names.sides and names.sides[table.players.index(own.id)]
    playing_as = tr("Your side: {side}", side=bold(side)) if side else None
    waiting = None
    if table.claim and table.asked == other:
        score = bold(names.match(table, table.claim.fact.score))
        waiting = tr("{score} waits to be confirmed.", score=score)
    elif table.is_disputed and not table.claim:
        waiting = tr("The score was disputed. Enter it again, or ask an organiser.")
    return lines(seated, playing_as, waiting, band_text(names, names.state.players[other]))


def _own_text(names: TournamentNames, own: Player) -> str:
    """What a player is to do now, or to wait for."""
    tr, state = names.tr, names.state
    if table := state.open_table_of(own.id):
        return _table_text(names, own, table)
    if state.is_over:
        return ""
    if not own.is_active:
        return tr("You are out of this tournament.")
    if own in state.without_list:
        return tr("Hand in your band list, or you will not be paired.")
    if not state.rounds or own.id not in state.rounds[-1].players:
        return lines(tr("You are in. I will ping you when you are paired."), band_text(names, own))
    if state.rounds[-1].bye == own.id:
        return tr("You have the bye, which counts as a win.")
    played = next(each for each in state.tables_of(len(state.rounds)) if own.id in each.players)
    return plain(names.match(played, played.score))


def _organisers_text(names: TournamentNames, own_table: Table | None) -> str:
    """Who holds the tournament up."""
    tr, state = names.tr, names.state
    numbers = ", ".join(str(table.number) for table in state.open_tables)
    return lines(
        tr("Tables still to finish: {numbers}.", numbers=numbers) if numbers else None,
        tr("A dispute at your own table is for another organiser to decide.")
        if own_table and own_table.is_disputed
        else None,
        without_list_text(names) if state.has_rounds_to_come else None,
    )


def without_list_text(names: TournamentNames) -> str:
    waiting = [plain(names.short[player.id]) for player in names.state.without_list]
    if not waiting:
        return ""
    listed = ", ".join(waiting[:5]) + (f" (+{len(waiting) - 5})" if waiting[5:] else "")
    return names.tr("Not paired until they hand in a list: {names}.", names=listed)


def proposal_text(names: TournamentNames, proposal: Line[Proposed]) -> str:
    """What an organiser has proposed, and from when they need no answer."""
    tr, by, player = names.tr, names.member(proposal.by), proposal.fact.player
    told = (
        tr("{organiser} proposes to end the tournament now.", organiser=by)
        if player is None
        else tr("{organiser} proposes to take {name} out.", organiser=by, name=names.bold(player))
    )
    alone = tr(
        "Without an answer, the same move counts if it is made again {time}.",
        time=f"<t:{ignored_at(names.state, proposal)}:R>",
    )
    return f"⚖️ {told} {alone}"


def sheet_text(names: TournamentNames, context: TournamentContext) -> str:
    state, own = names.state, context.own
    row = own and next((each for each in standings(state) if each.player == own.id), None)
    proposed = [each for each in state.proposals.values() if each.by == context.member]
    return lines(
        None if own and own.has_been_paired else terms_text(names),
        round_text(names),
        record_text(names, row) if row and row.record else None,
        _own_text(names, own) if own else None,
        _organisers_text(names, context.open_table) if context.is_organiser else None,
        *(proposal_text(names, each) for each in proposed[:_MOST_PROPOSALS_SHOWN]),
    )
