"""A tournament as CSV files for spreadsheets."""

from decimal import Decimal

from render.spreadsheets import csv_file
from render.tournament.names import TournamentNames
from rules.core.outcome import Outcome
from rules.tournament.standings import standings
from rules.tournament.state import Table


def standings_csv(names: TournamentNames) -> bytes:
    """One row for each player. A list that is still secret is left out."""
    tr, state = names.tr, names.state
    header = [tr("Place"), tr("Player"), tr("Points"), tr("Strength of schedule")]
    header += [tr("Point difference"), tr("Won"), tr("Drawn"), tr("Lost"), tr("Status")]
    rows: list[list[object]] = [[*header, tr("Band")] if state.terms.has_lists else [*header]]
    for row in standings(state):
        player = state.players[row.player]
        rows.append(
            [
                row.place,
                names.full[player.id],
                row.points,
                Decimal(f"{float(row.schedule):.4f}"),
                row.difference,
                *(row.record[outcome] for outcome in Outcome),
                "" if player.is_active else tr("left"),
            ]
        )
        if state.terms.has_lists:
            is_shown = player.has_been_paired
            rows[-1].append(names.list_text(player.band) if player.band and is_shown else "")
    return csv_file(tr.language, rows)


def _game_row(names: TournamentNames, table: Table) -> list[object]:
    tr, score, players = names.tr, table.score, [names.full[key] for key in table.players]
    start = [table.round, table.number, *players]
    if score is None:
        return [*start, "", "", "", tr("not finished")]
    winner = "" if score.winner is None else players[score.winner]
    return [*start, *score.points, winner, tr("forfeit") if score.is_forfeit else ""]


def games_csv(names: TournamentNames) -> bytes:
    """One row for each game and each bye."""
    tr = names.tr
    seats = names.sides or [tr("Player {number}", number=number) for number in (1, 2)]
    points = (f"{names.points_name}: {seat}" for seat in seats)
    rows: list[list[object]] = [
        [tr("Round"), tr("Table"), *seats, *points, tr("Winner"), tr("Status")]
    ]
    for each in names.state.rounds:
        rows += [_game_row(names, table) for table in names.state.tables_of(each.number)]
        if each.bye:
            rows.append([each.number, "", names.full[each.bye], "", "", "", "", tr("bye")])
    return csv_file(tr.language, rows)
