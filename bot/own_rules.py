"""A server's own entries in /rules, and the link to its rulebook."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.caller import Caller
from bot.store.database import Database, Transaction
from bot.store.own_rules import OwnRule
from render.markup import one_line
from rules.core import reasons
from rules.core.refusal import Refusal

# As many as one menu can list.
MOST_ENTRIES = 25
LONGEST_TITLE, LONGEST_TEXT, LONGEST_LINK = 60, 1500, 300
# No name before the host, which could pass for it, and nothing that would end the link early.
_WEB_ADDRESS = re.compile(r"https?://\w[\w.-]*(:\d+)?([/?#][^\s<>`]*)?")


@dataclass(frozen=True, slots=True)
class OwnRulebook:
    """What one server has added, and whether the caller may change it."""

    entries: list[OwnRule]
    link: str | None
    can_edit: bool

    def entry(self, rule_id: int) -> OwnRule:
        for each in self.entries:
            if each.id == rule_id:
                return each
        raise Refusal(reasons.OwnRuleGone())


def _checked(text: str, longest: int) -> str:
    if not one_line(text):
        raise Refusal(reasons.MoveTextBlank())
    if len(text) > longest:
        raise Refusal(reasons.MoveTextTooLong(longest=longest))
    return text.strip()


async def _read(tx: Transaction, caller: Caller) -> OwnRulebook:
    can_edit = caller.is_organiser(await tx.server.settings())
    return OwnRulebook(await tx.own_rules.entries(), await tx.own_rules.link(), can_edit)


def _editable(book: OwnRulebook) -> OwnRulebook:
    if not book.can_edit:
        raise Refusal(reasons.OwnRulesNotAllowed())
    return book


class OwnRules:
    """Anybody reads a server's own rules, and its organisers change them."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def current(self, caller: Caller) -> OwnRulebook:
        async with self._database.look_up(caller.guild_id) as tx:
            return await _read(tx, caller)

    async def for_editing(self, caller: Caller) -> OwnRulebook:
        return _editable(await self.current(caller))

    @asynccontextmanager
    async def _editing(self, caller: Caller) -> AsyncIterator[tuple[Transaction, OwnRulebook]]:
        async with self._database.write(caller.guild_id) as tx:
            book = _editable(await _read(tx, caller))
            await tx.server.ensure()
            yield tx, book

    async def save(self, caller: Caller, rule_id: int | None, title: str, text: str) -> int:
        """Change an entry, or add one if there is no id. Returns its id."""
        async with self._editing(caller) as (tx, book):
            title, text = one_line(_checked(title, LONGEST_TITLE)), _checked(text, LONGEST_TEXT)
            if any(e.title.casefold() == title.casefold() for e in book.entries if e.id != rule_id):
                raise Refusal(reasons.OwnRuleTitleTaken())
            if rule_id is not None:
                await tx.own_rules.change(book.entry(rule_id).id, title, text)
                return rule_id
            if len(book.entries) >= MOST_ENTRIES:
                raise Refusal(reasons.OwnRulesFull(most=MOST_ENTRIES))
            return await tx.own_rules.add(title, text)

    async def remove(self, caller: Caller, rule_id: int) -> None:
        async with self._editing(caller) as (tx, book):
            await tx.own_rules.remove(book.entry(rule_id).id)

    async def set_link(self, caller: Caller, typed: str) -> None:
        async with self._editing(caller) as (tx, _):
            # A phone's keyboard capitalises the first letter.
            scheme, colon, rest = _checked(typed, LONGEST_LINK).partition(":")
            link = scheme.lower() + colon + rest
            if not (link.isprintable() and _WEB_ADDRESS.fullmatch(link)):
                raise Refusal(reasons.LinkNotWebAddress())
            await tx.own_rules.set_link(link)

    async def remove_link(self, caller: Caller) -> None:
        async with self._editing(caller) as (tx, _):
            await tx.own_rules.set_link(None)
