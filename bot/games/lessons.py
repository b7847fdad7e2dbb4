"""Explaining each thing to each player once."""

from collections.abc import Iterable

from bot.caller import Caller
from bot.store.database import Database

_AT_A_TIME = 3


class Lessons:
    """Keeps track of the explanations that each member has been shown."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def take_new(self, caller: Caller, lessons: Iterable[str]) -> list[str]:
        """The first few of these that the caller has not been shown. They now count as shown."""
        if not (lessons := list(lessons)):
            return []
        async with self._database.look_up(caller.guild_id) as tx:
            known = await tx.server.lessons_shown(caller.user_id)
        new = [lesson for lesson in lessons if lesson not in known][:_AT_A_TIME]
        if new:
            async with self._database.write(caller.guild_id) as tx:
                member = await tx.server.member(caller.user_id, caller.name)
                await tx.server.add_lessons_shown(member, new)
        return new
