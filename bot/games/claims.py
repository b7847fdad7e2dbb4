"""Results that rest on one side's word, and count only once the other side has had its say."""

from bot import clock
from bot.games.loaded_game import LoadedGame
from bot.store.database import Transaction
from bot.store.game_record import Claim, GameRecord
from bot.store.member import Member
from rules.core.contract import Result
from rules.core.log import CONCEDE, CORRECT
from rules.core.pace import HOUR, HOURS_TO_DISPUTE


def _opponents(game: GameRecord, member_ids: set[int | None]) -> tuple[int, ...]:
    """The seats of the people who play against any of these members."""
    seats = list(zip(game.seats, game.teams, strict=True))
    own = {team for seat, team in seats if seat.holder.id in member_ids}
    return tuple(
        number
        for number, (seat, team) in enumerate(seats)
        if own and team not in own and seat.holder.user_id and not seat.is_out
    )


async def _claimants(tx: Transaction, loaded: LoadedGame, by: Member, verb: str) -> set[int | None]:
    """The members on whose word alone the result rests: whoever counted it, or corrected it."""
    game = loaded.game
    if loaded.shares_moves or verb == CORRECT:
        return {by.id} - {None}
    assert game.result is not None
    unbeaten = game.result.winners or range(len(game.seats))
    return {game.seats[seat].holder.id for seat in unbeaten} & await tx.logs.correctors(game.id)


async def claim_for(
    tx: Transaction, loaded: LoadedGame, by: Member, verb: str, counted: Result | None
) -> Claim | None:
    """The agreement that a game's new result needs. `counted` is the result that counted so far."""
    game = loaded.game
    if game.result in (None, counted) or verb == CONCEDE:
        return None
    asked = _opponents(game, await _claimants(tx, loaded, by, verb))
    # An organiser's correction does not stand in for the agreement that was still wanted.
    asked = asked or (game.claim.asked if game.claim else ())
    return Claim(game.next_number(), asked, replaces=counted) if asked else None


def start_time_to_dispute(game: GameRecord) -> None:
    """Start the other side's time to dispute the result, now that they have been pinged."""
    if game.claim and not game.claim.is_disputed and game.counts_at is None:
        game.counts_at = clock.now() + HOURS_TO_DISPUTE * HOUR
