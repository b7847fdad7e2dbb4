"""A member's own bands, kept outside any game. Every change is saved as it is made."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.ad1666.store.bands import SavedBand
from bot.ad1666.store.tables import Ad1666Tables
from bot.caller import Caller
from bot.forms import MemberFormSubject
from bot.packs import library
from bot.store.database import Database, Transaction
from bot.store.forms import FormKey, StoredForm
from bot.store.member import Member
from content.ad1666.schema import Ad1666Content
from content.ad1666.shipped import GAME_ID
from rules.ad1666.bands.workshop import Design, Workshop
from rules.ad1666.reasons.bands import BandTooManySaved, BandUnknown
from rules.core.prompts import Action
from rules.core.refusal import Refusal

BAND_FORM = "band"
# What one menu can list.
MOST_BANDS = 25


class BandSubject(MemberFormSubject):
    """A saved band as its owner edits it."""

    def __init__(
        self, saved: SavedBand, workshop: Workshop, member: Member, stored: StoredForm
    ) -> None:
        super().__init__(FormKey(BAND_FORM, saved.id), member, stored)
        self.saved = saved
        self._workshop = workshop
        self.carry_form_over()

    @property
    def prompter(self) -> Workshop:
        return self._workshop

    @property
    def view(self) -> Design:
        return self.saved.design

    async def carry_out(self, tx: Transaction, action: Action) -> None:
        # In a thread, since suggesting a band from a large pack takes long.
        design = await asyncio.to_thread(self._workshop.apply, self.view, action)
        self.saved = replace(self.saved, design=design)
        await Ad1666Tables(tx).bands.save(self.saved)


async def _owned(tx: Transaction, caller: Caller, band_id: int) -> SavedBand:
    """The caller's band with this id. Anybody else's does not exist for them."""
    for band in await Ad1666Tables(tx).bands.of_user(caller.user_id):
        if band.id == band_id:
            return band
    raise Refusal(BandUnknown())


async def _subject(tx: Transaction, caller: Caller, band_id: int) -> BandSubject:
    saved = await _owned(tx, caller, band_id)
    content = await library.content_of(tx, GAME_ID)
    assert isinstance(content, Ad1666Content)
    member = await tx.server.known_or_new(caller.user_id, caller.name)
    stored = await tx.forms.get(FormKey(BAND_FORM, band_id), member.id)
    return BandSubject(saved, Workshop(content), member, stored)


class Bands:
    """Lists, adds and deletes saved bands. It is also the `FormService` that edits them."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def listed(self, caller: Caller) -> list[SavedBand]:
        async with self._database.read(caller.guild_id) as tx:
            return await Ad1666Tables(tx).bands.of_user(caller.user_id)

    async def get(self, caller: Caller, band_id: int) -> SavedBand:
        async with self._database.read(caller.guild_id) as tx:
            return await _owned(tx, caller, band_id)

    async def add(self, caller: Caller, design: Design) -> SavedBand:
        async with self._database.write(caller.guild_id) as tx:
            member = await tx.server.member(caller.user_id, caller.name)
            if len(await Ad1666Tables(tx).bands.of_user(caller.user_id)) >= MOST_BANDS:
                raise Refusal(BandTooManySaved(limit=MOST_BANDS))
            return await Ad1666Tables(tx).bands.add(member.id, design)

    async def delete(self, caller: Caller, band_id: int) -> None:
        async with self._database.write(caller.guild_id) as tx:
            await Ad1666Tables(tx).bands.delete((await _owned(tx, caller, band_id)).id)
            await tx.forms.delete(FormKey(BAND_FORM, band_id))

    async def load_subject(self, caller: Caller, key: FormKey) -> BandSubject:
        async with self._database.read(caller.guild_id) as tx:
            return await _subject(tx, caller, key.subject_id)

    @asynccontextmanager
    async def changing_subject(
        self, caller: Caller, key: FormKey
    ) -> AsyncIterator[tuple[Transaction, BandSubject]]:
        async with self._database.write(caller.guild_id) as tx:
            yield tx, await _subject(tx, caller, key.subject_id)
