"""Results that rest on one side's word, and count only once the other side has had its say."""

from bot import clock, registry
from bot.games.loaded_game import LoadedGame
from bot.store.database import Transaction
from bot.store.game_record import Claim, GameRecord
from bot.store.member import Member
from rules.core.contract import Result
from rules.core.log import CONCEDE, LogEntry
from rules.core.pace import HOUR, HOURS_TO_DISPUTE
from rules.core.table_events import Corrected, table_events_in


def _opponents(game: GameRecord, member_ids: set[int | None]) -> tuple[int, ...]:
    """The seats of the people who play against any of these members."""
    seats = list(zip(game.seats, game.teams, strict=True))
    own = {team for seat, team in seats if seat.holder.id in member_ids}
    return tuple(
        number
        for number, (seat, team) in enumerate(seats)
        if own and team not in own and seat.holder.user_id and not seat.is_out
    )


def claim_for(loaded: LoadedGame, by: Member, verb: str, counted: Result | None) -> Claim | None:
    """The agreement that a new result needs, after a move or a correction by this member.

    `counted` is the result that counted so far.
    """
    game = loaded.game
    if game.result in (None, counted) or verb == CONCEDE:
        return None
    if not loaded.rules.rests_on_reports(loaded.state):
        return None
    # An organiser's correction does not stand in for the agreement that was still wanted.
    asked = _opponents(game, {by.id} - {None}) or (game.claim.asked if game.claim else ())
    return Claim(game.next_number(), asked, replaces=counted) if asked else None


def _has_unanswered_report(
    loaded: LoadedGame, entries: list[LogEntry], losers: set[int | None], asked: tuple[int, ...]
) -> bool:
    """Whether these members have reported anything since the asked seats' last move."""
    seats = loaded.game.seats
    for entry in reversed(entries):
        events = table_events_in(entry.events)
        if any(isinstance(each, Corrected) and each.member in losers for each in events):
            return True
        is_report = entry.is_move_in_force and not entry.is_private
        if entry.seat is None or not is_report or loaded.rules.is_talk(entry.action):
            continue
        if entry.seat not in asked:
            return True
        # A move that standing orders made, with nobody looking, answers nothing.
        if entry.number <= seats[entry.seat].seen:
            return False
    return False


async def claim_for_concession(tx: Transaction, loaded: LoadedGame, result: Result) -> Claim | None:
    """The agreement that a concession needs, where what the conceder reported would be kept."""
    game = loaded.game
    if not registry.plugin_for(game.kind).keeps_conceded_position(game):
        return None
    if not (loaded.is_readable and loaded.rules.rests_on_reports(loaded.state)):
        return None
    losers = {seat.holder.id for n, seat in enumerate(game.seats) if n not in result.winners}
    asked = _opponents(game, losers)
    if asked and _has_unanswered_report(loaded, await loaded.entries(tx), losers, asked):
        return Claim(game.next_number(), asked)
    return None


def may_drop(game: GameRecord, seat: int | None) -> bool:
    """Whether a seat may abort a disputed game alone, since it has not lost the claimed result."""
    result = game.result
    if seat is None or result is None or not (game.claim and game.claim.is_disputed):
        return False
    if result.is_contest:
        return seat in result.winners or not result.winners
    # Where the rules name no winner, whoever has fewer points has lost.
    points = [sum(line.points for line in result.score if line.team == each) for each in game.teams]
    return points[seat] == max(points)


def start_time_to_dispute(game: GameRecord) -> None:
    """Start the other side's time to dispute the result, now that they have been pinged."""
    if game.claim and not game.claim.is_disputed and game.counts_at is None:
        game.counts_at = clock.now() + HOURS_TO_DISPUTE * HOUR
