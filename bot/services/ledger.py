"""A stored campaign with its books, and the one way in which lines are added to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from discord.utils import utcnow

from bot.seeds import new_seed
from bot.services.table import Table
from bot.store.campaigns import CampaignRecord, StoredLines
from bot.store.database import Transaction
from bot.store.records import Member
from rules.ad1666.campaign import facts, launching
from rules.ad1666.campaign.book import Book
from rules.ad1666.campaign.facts import Fact, Line, Terms
from rules.ad1666.campaign.keeping import keep
from rules.ad1666.draft.game import DRAFTED, Draft
from rules.core.refusal import Refusal
from rules.kinds import rules_for

# The option that ties a game to its campaign.
CAMPAIGN = "campaign"


@lru_cache(maxsize=16)
def _kept(content: str, terms: Terms, lines: StoredLines) -> Book:
    """Keyed by the lines themselves, so a write that is rolled back leaves nothing stale."""
    return keep(rules_for(Draft.kind, content).content, terms, lines.parsed())


@dataclass(slots=True)
class Ledger:
    record: CampaignRecord
    content: str
    book: Book
    members: dict[int, Member]

    @classmethod
    async def load(cls, tx: Transaction, campaign_id: int) -> "Ledger":
        record = await tx.campaigns.get(campaign_id)
        if record is None:
            raise Refusal.because("campaign.unknown")
        content = await tx.contents.body(record.content_hash)
        lines = await tx.campaigns.lines(record.id)
        ledger = cls(record, content, _kept(content, record.terms, lines), {})
        await ledger._name_members(tx)
        return ledger

    @property
    def names(self) -> dict[int, str]:
        return {key: member.name for key, member in self.members.items()}

    def holder(self, player: int) -> Member:
        return self.members[self.book.players[player].member or 0]

    async def append(
        self, tx: Transaction, added: Sequence[Fact], by: int | None, reason: str = ""
    ) -> None:
        """A person's line that would be flagged is refused. The bot's own always counts."""
        book, now = self.book, int(utcnow().timestamp())
        lines = [
            Line(
                number,
                fact,
                by,
                now,
                reason,
                new_seed() * isinstance(fact, facts.Paired | facts.Opened),
            )
            for number, fact in enumerate(added, len(book.lines) + 1)
        ]
        after = keep(book.content, book.terms, book.lines + lines)
        if by is not None and (
            found := [r for line in lines for r in after.flags.get(line.number, ())]
        ):
            raise Refusal(*found)
        for line in lines:
            await tx.campaigns.append(self.record.id, line)
        self.book = after
        await self._name_members(tx)

    async def _name_members(self, tx: Transaction) -> None:
        lines = self.book.lines
        keys = {line.by for line in lines} | {getattr(line.fact, "member", None) for line in lines}
        self.members = await tx.server.members([key for key in keys if key])


async def book_result(tx: Transaction, table: Table) -> None:
    """Write a campaign's finished game into its ledger, or amend what was written before."""
    game = table.game
    if CAMPAIGN not in game.options or game.result is None:
        return
    ledger = await Ledger.load(tx, int(game.options[CAMPAIGN]))
    if game.kind == Draft.kind:
        if game.result.ending == DRAFTED:
            await ledger.append(tx, [launching.pools_of(game.options, table.state)], None)
        return
    played = launching.result_of(game.options, game.id, table.state, game.result)
    booked = (
        n for n in ledger.book.lines if isinstance(n.fact, facts.Played) and n.fact.game == game.id
    )
    line = next(booked, None)
    if line is None:
        await ledger.append(tx, [played], None)
    elif ledger.book.results.get(line.number, played) != played:
        await ledger.append(tx, [facts.Amended(line.number, played)], None)
