"""A server's own content: reading it, and proposing and applying new versions."""

import asyncio
import json
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from bot import clock, registry
from bot.caller import Caller
from bot.packs import library
from bot.settings import require_shown
from bot.store.database import Database, Transaction
from bot.store.packs import Pack
from content.packs import changes, entries
from content.packs.changes import Change
from content.packs.entries import Entries
from content.packs.format import PackFormat
from content.schema import Content
from content.translations import Translator
from render.canvas import Picture
from rules.core.contract import ContentT
from rules.core.reasons import ControlUnknown, PackNotAllowed, PackNoVersion, PackStale
from rules.core.refusal import Refusal


class Cause(StrEnum):
    """How a version came about. It is stored."""

    IMPORT = "import"
    EDIT = "edit"
    OWNED = "owned"
    RESTORE = "restore"


@dataclass(frozen=True, slots=True)
class Version:
    """One game's content at a version of a server's pack. Number 0 is the shipped content."""

    game: str
    number: int
    # Without the server's uploaded entries, which are no part of its pack.
    content: Content

    @property
    def pack_format(self) -> PackFormat:
        return registry.pack_checks(self.game).pack_format

    @property
    def entries(self) -> Entries:
        return self.pack_format.entries_of(self.content)


@dataclass(frozen=True, slots=True)
class Proposal:
    """A new version that is stored, and waits for an organiser to apply it."""

    # None if nothing would change.
    id: int | None
    old: Version
    new: Content
    before: Entries
    after: Entries
    changes: list[Change]


async def require_organiser(tx: Transaction, caller: Caller) -> None:
    if not caller.is_organiser(await tx.server.settings()):
        raise Refusal(PackNotAllowed())


def _compared(
    pack_format: PackFormat, old: Content, new: Content
) -> tuple[Entries, Entries, list[Change], str]:
    """Both versions' entries, their differences, and the new one's overlay as JSON."""
    before, after = pack_format.entries_of(old), pack_format.entries_of(new)
    overlay = entries.overlay(pack_format.entries_of(pack_format.shipped()), after)
    found = changes.changes(pack_format, before, after)
    return before, after, found, json.dumps(overlay, ensure_ascii=False)


def _restored(then: Version, now: Version) -> Content:
    """The content that going back to an earlier version gives."""
    pack_format = now.pack_format
    restored = changes.restored(pack_format, then.entries, now.entries)
    data = pack_format.data_of(restored, pack_format.shipped())
    content: Content = pack_format.model.model_validate(data)
    return content


class Packs:
    """A server's packs. Anybody may read the content; only organisers may change it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def content_of(self, caller: Caller, game: str) -> Content:
        """What new tables of this game play with on the caller's server."""
        async with self._database.read(caller.guild_id) as tx:
            return await library.content_of(tx, game)

    async def content(self, caller: Caller, content_type: type[ContentT]) -> ContentT:
        """The same as `content_of`, typed, for the game that reads this type of content."""
        game = next(
            game
            for game, plugin in registry.plugins().items()
            if isinstance(plugin.shipped_content(), content_type)
        )
        content = await self.content_of(caller, game)
        assert isinstance(content, content_type)
        return content

    async def current(self, caller: Caller, game: str) -> Version:
        if game not in registry.games_with_packs():
            raise Refusal(ControlUnknown())
        async with self._database.read(caller.guild_id) as tx:
            pack = await tx.packs.newest(game)
        return Version(game, pack.version, await library.with_overlay(game, pack.overlay))

    async def card_face(
        self, caller: Caller, tr: Translator, version: Version, section: str, key: str
    ) -> list[Picture | str]:
        """What /card shows above a card's values."""
        async with self._database.read(caller.guild_id) as tx:
            plugin = registry.plugins()[version.game]
            return await plugin.card_face(tx, tr, version.content, section, key)

    async def require_organiser(self, caller: Caller) -> None:
        async with self._database.read(caller.guild_id) as tx:
            await require_organiser(tx, caller)

    async def last_changed(self, caller: Caller, games: Iterable[str]) -> str:
        """The id of the one among these games whose pack was changed last."""
        async with self._database.read(caller.guild_id) as tx:
            return max([await tx.packs.newest(game) for game in games], key=lambda p: p.at).game

    async def history(self, caller: Caller, game: str, most: int) -> list[tuple[Pack, str]]:
        """The newest versions, each with its author's name."""
        async with self._database.read(caller.guild_id) as tx:
            await require_organiser(tx, caller)
            packs = await tx.packs.history(game, most)
            authors = await tx.server.members(pack.member_id for pack in packs)
        return [(pack, authors[pack.member_id].name) for pack in packs]

    async def propose(self, caller: Caller, old: Version, new: Content, cause: Cause) -> Proposal:
        before, after, found, overlay = await asyncio.to_thread(
            _compared, old.pack_format, old.content, new
        )
        async with self._database.write(caller.guild_id) as tx:
            await require_organiser(tx, caller)
            require_shown(await tx.server.settings(), old.game)
            member, now = (
                await tx.server.member(caller.user_id, caller.name),
                clock.now(),
            )
            pack = Pack(old.game, old.number + 1, overlay, cause, len(found), member.id or 0, now)
            proposal = await tx.packs.propose(pack) if found else None
        return Proposal(proposal, old, new, before, after, found)

    async def propose_restoring(self, caller: Caller, game: str, number: int) -> Proposal:
        now = await self.current(caller, game)
        async with self._database.read(caller.guild_id) as tx:
            (pack,) = await tx.packs.history(game, 1, min(number, now.number) + 1) or [Pack(game)]
        if pack.version != number:
            raise Refusal(PackNoVersion(number=number))
        then = Version(game, number, await library.with_overlay(game, pack.overlay))
        restored = await asyncio.to_thread(_restored, then, now)
        return await self.propose(caller, now, restored, Cause.RESTORE)

    async def apply(self, caller: Caller, proposal: int) -> Pack:
        async with self._database.write(caller.guild_id) as tx:
            await require_organiser(tx, caller)
            pack = await tx.packs.proposed(proposal)
            if pack is None or (await tx.packs.newest(pack.game)).version != pack.version - 1:
                raise Refusal(PackStale())
            await tx.packs.apply(proposal, pack)
        return pack

    async def change(self, caller: Caller, old: Version, new: Content, cause: Cause) -> Proposal:
        """Propose and apply at once, for a change too small to need a preview."""
        proposal = await self.propose(caller, old, new, cause)
        if proposal.id:
            await self.apply(caller, proposal.id)
        return proposal
