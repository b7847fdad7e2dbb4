"""A tournament's standings, tables and lists in words."""

from content.translations import Translator
from render.markup import bold, dotted, lines, plain, small, won_drawn_lost
from render.tournament.names import TournamentNames
from rules.league.rounds import Round
from rules.tournament.facts import FEWEST_PLAYERS, Terms
from rules.tournament.standings import Standing, standings
from rules.tournament.state import Player, Table

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_ON_THE_BOARD = 8


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def schedule_text(row: Standing) -> str:
    return f"{float(row.schedule):.2f}"


def points_text(tr: Translator, points: int) -> str:
    return tr.plural("{n} point", "{n} points", points)


def standing_line(names: TournamentNames, row: Standing) -> str:
    tr, state = names.tr, names.state
    medal = _MEDALS.get(row.place) if state.is_over and row.points else None
    return dotted(
        f"{medal or f'**{row.place}.**'} {plain(names.short[row.player])}",
        bold(str(row.points)),
        schedule_text(row),
        signed(row.difference),
        None if state.players[row.player].is_active else tr("left"),
    )


def legend(tr: Translator) -> str:
    return small(
        tr(
            "Points (3 for a win or a bye, 1 for a draw) · strength of schedule (the opponents' "
            "points a round) · point difference. These are house rules."
        )
    )


def record_text(names: TournamentNames, row: Standing) -> str:
    tr = names.tr
    place = tr("Place {place} of {count}", place=row.place, count=len(names.state.entrants))
    return dotted(place, points_text(tr, row.points), won_drawn_lost(row.record))


def terms_text(names: TournamentNames) -> str:
    tr, terms = names.tr, names.state.terms
    return small(dotted(plain(names.setting), *_terms(tr, terms)))


def _terms(tr: Translator, terms: Terms) -> list[str | None]:
    return [
        tr("Rounds: {count}", count=terms.rounds) if terms.rounds else None,
        tr("{count} minutes a round", count=terms.minutes) if terms.minutes else None,
        tr("Band lists") if terms.has_lists else None,
    ]


def round_text(names: TournamentNames) -> str:
    """Where the tournament has got to, with the round's clock."""
    tr, state = names.tr, names.state
    if state.is_over:
        return bold(tr("The tournament is over."))
    if not state.rounds:
        count = len(state.entrants)
        wanted = tr("It takes at least {count}.", count=FEWEST_PLAYERS)
        signed_up = bold(tr("Sign-up is open. Players: {count}.", count=count))
        return f"{signed_up} {wanted}" if count < FEWEST_PLAYERS else signed_up
    number, due = len(state.rounds), state.rounds[-1].due
    title = bold(tr("Round {number} of {count}", number=number, count=state.planned_rounds))
    if not state.open_tables:
        return dotted(title, tr("All results are in."))
    if state.is_time_up:
        return dotted(title, tr("Time is up."))
    return dotted(title, tr("ends {time}", time=f"<t:{due}:t> (<t:{due}:R>)") if due else None)


def _signed_up(names: TournamentNames, player: Player) -> str:
    return plain(names.short[player.id]) + (" 📜" if player.band else "")


def leaders_text(names: TournamentNames) -> str:
    rows, count = standings(names.state), _ON_THE_BOARD
    rest = names.tr("… and {count} more.", count=len(rows) - count) if rows[count:] else None
    return lines(*(standing_line(names, row) for row in rows[:count]), rest, legend(names.tr))


def board_text(names: TournamentNames) -> str:
    """The post that is kept up to date: who has signed up, and later who leads."""
    tr, state = names.tr, names.state
    if any(table.score for table in state.tables.values()):
        return lines(round_text(names), leaders_text(names))
    has_lists = any(player.band for player in state.entrants)
    return lines(
        terms_text(names),
        round_text(names),
        ", ".join(_signed_up(names, player) for player in state.entrants),
        small(tr("📜 has handed in a list.")) if has_lists else None,
    )


def table_line(names: TournamentNames, table: Table) -> str:
    tr = names.tr
    waiting = tr("disputed") if table.is_disputed else None
    waiting = tr("to be confirmed") if table.claim else waiting
    match = plain(names.match(table, table.score))
    return dotted(f"**{table.number}.** {match}", waiting)


def bye_text(names: TournamentNames, about: Round) -> str:
    name = about.bye and plain(names.short[about.bye])
    return names.tr("{name} has the bye, which counts as a win.", name=name) if name else ""


def sides_text(names: TournamentNames) -> str:
    if not names.sides:
        return ""
    first, second = names.sides
    return small(names.tr("Named first: {first}. Second: {second}.", first=first, second=second))


def band_text(names: TournamentNames, player: Player) -> str:
    """A player's list. Show it to others only once `Player.has_been_paired`."""
    if player.band is None:
        return ""
    doubt = names.tr("The real cards are said to allow this, against our house values.")
    listed = f"📜 {names.bold(player.id)} · {plain(names.list_text(player.band))}"
    return lines(listed, small(doubt) if player.band.is_overruled else None)
