"""How much one person, or one server, may ask of a bot that others share."""

from collections import Counter

from bot import clock, registry
from bot.store.database import Transaction
from bot.store.member import Member
from rules.core.asking import require
from rules.core.reasons import TooManyCommands, TooManyGamesForPerson, TooManyGamesOnServer

MOST_GAMES_OF_A_PERSON = 50
MOST_GAMES_OF_A_SERVER = 500
COMMANDS_A_MINUTE = 120


async def require_room_for(tx: Transaction, member: Member) -> None:
    """Refuse a seat to a member who is in too many open games."""
    most = MOST_GAMES_OF_A_PERSON
    require(await tx.games.count_open(member) < most, TooManyGamesForPerson(most=most))


async def require_room_for_a_game(tx: Transaction, host: Member) -> None:
    """Refuse a new game if its host, or the server, has too many open."""
    most = MOST_GAMES_OF_A_SERVER
    await require_room_for(tx, host)
    # Lessons that were left half done must not use up the room for real games.
    count = await tx.games.count_open(but=registry.private_kinds())
    require(count < most, TooManyGamesOnServer(most=most))


class Throttle:
    """Refuses a user's commands once they have sent too many within a minute."""

    def __init__(self) -> None:
        self._minute = 0
        self._commands: Counter[int] = Counter()

    def count_command(self, user_id: int) -> None:
        minute, second = divmod(clock.now(), 60)
        if minute != self._minute:
            self._minute, self._commands = minute, Counter()
        self._commands[user_id] += 1
        require(
            self._commands[user_id] <= COMMANDS_A_MINUTE,
            TooManyCommands(most=COMMANDS_A_MINUTE, seconds=60 - second),
        )
