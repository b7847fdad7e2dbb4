"""The ledger timer's step for a tournament."""

from bot import clock
from bot.store.database import Transaction
from bot.tournament.ledger import Tournament
from rules.tournament.round_clock import calls_to_come


async def call_time(tx: Transaction, tournament_id: int) -> int | None:
    """Write the clock's latest call that is due, and say when the next one is.

    No outage moves it, since people at real tables have played on meanwhile.
    """
    tournament, now = await Tournament.load(tx, tournament_id), clock.now()
    calls = calls_to_come(tournament.state)
    await tournament.append(tx, [call for at, call in calls if at <= now][-1:], None)
    return next((at for at, _ in calls if at > now), None)
