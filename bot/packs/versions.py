"""A server's own content: reading it, and proposing and applying new versions."""

import asyncio
import json
from dataclasses import dataclass

from bot import clock, registry
from bot.caller import Caller
from bot.packs import library
from bot.store.database import Database, Transaction
from bot.store.packs import Pack
from content import shipped
from content.packs import changes, entries
from content.packs.changes import Change
from content.packs.entries import Entries
from content.packs.tables import AD1666, IMPERIUM
from content.schema import Content
from rules.core.contract import ContentT
from rules.core.reasons import ControlUnknown, PackNotAllowed, PackNoVersion, PackStale
from rules.core.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Version:
    number: int
    # Without the server's uploaded maps, which are no part of its pack.
    content: Content

    @property
    def game(self) -> str:
        return entries.game_of(self.content)


@dataclass(frozen=True, slots=True)
class Proposal:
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


def _compared(old: Content, new: Content) -> tuple[Entries, Entries, list[Change], str]:
    before, after = entries.entries_of(old), entries.entries_of(new)
    overlay = entries.overlay(entries.entries_of(shipped.of(entries.game_of(new))), after)
    return before, after, changes.changes(before, after), json.dumps(overlay, ensure_ascii=False)


class Packs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def content(self, caller: Caller, content_type: type[ContentT]) -> ContentT:
        """What new games on the caller's server play with, for the game that reads this type."""
        game = next(
            game
            for game, plugin in registry.plugins().items()
            if isinstance(plugin.shipped_content(), content_type)
        )
        async with self._database.read(caller.guild_id) as tx:
            content = await library.content_of(tx, game)
        assert isinstance(content, content_type)
        return content

    async def current(self, caller: Caller, game: str) -> Version:
        if game not in entries.MODELS:
            raise Refusal(ControlUnknown())
        async with self._database.read(caller.guild_id) as tx:
            pack = await tx.packs.newest(game)
        return Version(pack.version, library.built(game, pack.overlay))

    async def require_organiser(self, caller: Caller) -> None:
        async with self._database.read(caller.guild_id) as tx:
            await require_organiser(tx, caller)

    async def last_changed(self, caller: Caller) -> str:
        async with self._database.read(caller.guild_id) as tx:
            return max(
                [await tx.packs.newest(g) for g in (AD1666, IMPERIUM)], key=lambda p: p.at
            ).game

    async def history(self, caller: Caller, game: str, most: int) -> list[tuple[Pack, str]]:
        """Each with its author's name."""
        async with self._database.read(caller.guild_id) as tx:
            await require_organiser(tx, caller)
            packs = await tx.packs.history(game, most)
            authors = await tx.server.members(pack.member_id for pack in packs)
        return [(pack, authors[pack.member_id].name) for pack in packs]

    async def propose(self, caller: Caller, old: Version, new: Content, cause: str) -> Proposal:
        before, after, found, overlay = await asyncio.to_thread(_compared, old.content, new)
        async with self._database.write(caller.guild_id) as tx:
            await require_organiser(tx, caller)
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
        then = entries.entries_of(library.built(game, pack.overlay))
        data = entries.data_of(
            changes.restored(then, entries.entries_of(now.content)), shipped.of(game)
        )
        return await self.propose(caller, now, entries.MODELS[game].model_validate(data), "restore")

    async def apply(self, caller: Caller, proposal: int) -> Pack:
        async with self._database.write(caller.guild_id) as tx:
            await require_organiser(tx, caller)
            pack = await tx.packs.proposed(proposal)
            if pack is None or (await tx.packs.newest(pack.game)).version != pack.version - 1:
                raise Refusal(PackStale())
            await tx.packs.apply(proposal, pack)
        return pack

    async def change(self, caller: Caller, old: Version, new: Content, cause: str) -> Proposal:
        """A small change, made without asking again."""
        proposal = await self.propose(caller, old, new, cause)
        if proposal.id:
            await self.apply(caller, proposal.id)
        return proposal
