"""Moving a running game to the server's corrected content."""

from abc import ABC, abstractmethod
from hashlib import sha256
from typing import ClassVar

from bot import registry
from bot.caller import Caller
from bot.games.game_service import GameService, LockedGame
from bot.games.loaded_game import LoadedGame
from bot.packs import library
from bot.packs.versions import require_organiser
from bot.store.database import Transaction
from bot.store.game_record import GameRecord, Status
from rules.core import table_events
from rules.core.binding import bind
from rules.core.log import CORRECT
from rules.core.prompts import Action
from rules.core.reasons import PackAlreadyCurrent, PackCannotMove
from rules.core.refusal import Refusal

_MOST_LISTED = 200


async def current_hashes(tx: Transaction) -> dict[str, str]:
    """For each kind of game, the hash of the content that a new one would pin."""
    bodies = {kind: await library.content_for(tx, kind) for kind in registry.kinds()}
    return {kind: sha256(body.encode()).hexdigest() for kind, body in bodies.items()}


class ContentHolder(ABC):
    """A game's own service for something besides tables that pins content. /pack move lists it."""

    # Controls carry it, so it never changes.
    name: ClassVar[str]
    # Of its menu, marked for translation.
    placeholder: ClassVar[str]

    @abstractmethod
    async def outdated(self, caller: Caller) -> dict[int, str]:
        """The titles, by id, of those that run on other content than the server's."""

    @abstractmethod
    async def update(self, caller: Caller, key: int, /) -> None:
        """Move one to the server's content, if the caller is an organiser."""


class ContentUpdates(GameService):
    """An organiser's way to bring running games up to the server's current pack."""

    async def outdated(self, caller: Caller) -> list[GameRecord]:
        """The games that are running on other content than the server's."""
        async with self._database.read(caller.guild_id) as tx:
            await require_organiser(tx, caller)
            current = await current_hashes(tx)
            listed = await tx.games.listed(
                caller.user_id, caller.can_see, limit=_MOST_LISTED, offset=0
            )
        return [
            game
            for game in listed
            if game.status is Status.PLAYING and game.content_hash != current[game.kind]
        ]

    async def update(self, caller: Caller, game_id: int) -> None:
        """Move a game to the server's content, and log that it was moved."""
        async with self._changing(caller, game_id) as change:
            old, tx, game = change.loaded, change.tx, change.loaded.game
            await require_organiser(tx, caller)
            old.require_playing()
            body = await library.content_for(tx, game.kind)
            current = bind(type(old.rules), body).content
            content = old.rules.content_to_move_to(current, old.state)
            body = body if content is current else content.canonical()
            if body == old.content:
                raise Refusal(PackAlreadyCurrent())
            if not old.rules.can_go_on_with(content, old.state):
                raise Refusal(PackCannotMove())
            game.content_hash = await tx.contents.pin(body)
            await tx.games.set_content(game.id, game.content_hash)
            loaded = LoadedGame(game, body, old.snapshot, old.recent, old.members, old.assets)
            recorder = LockedGame(tx, loaded, change.member).recorder(None)
            recorder.journal.tell(table_events.Corrected(member=change.member.id))
            recorder.journal.tell(
                table_events.ContentUpdated(
                    version=(await tx.packs.newest(registry.game_of(game.kind))).version
                )
            )
            recorder.journal.post_table()
            await recorder.store_state(Action(CORRECT))
