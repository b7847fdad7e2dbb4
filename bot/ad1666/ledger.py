"""Loading a campaign from its ledger, and the one way in which lines are added to it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from bot import clock
from bot.ad1666.store.campaigns import CampaignRecord, StoredLines
from bot.ad1666.store.tables import Ad1666Tables
from bot.caller import Caller
from bot.packs import library
from bot.seeds import new_seed
from bot.store.database import Transaction
from bot.store.member import NOBODY, Member
from bot.store.posts import Subject
from content.ad1666.schema import Ad1666Content
from content.ad1666.shipped import GAME_ID
from rules.ad1666.campaign import computer, facts
from rules.ad1666.campaign.facts import Fact, Line, Terms
from rules.ad1666.campaign.replay import replay_ledger, replayed_with
from rules.ad1666.campaign.state import CampaignState
from rules.ad1666.games.draft import Draft
from rules.ad1666.reasons.campaign import CampaignUnknown
from rules.core.asking import require
from rules.core.binding import bind
from rules.core.reasons import PackCannotMove
from rules.core.refusal import Refusal

# The option that ties a game to its campaign.
CAMPAIGN = "campaign"
# In the outbox: the kind of subject that a campaign is, and its one kind of post.
NEWS_SUBJECT, _NEWS_POST = "campaign", "news"


def _parsed(body: str) -> Ad1666Content:
    content: Ad1666Content = bind(Draft, body).content
    return content


@lru_cache(maxsize=16)
def _replayed(
    content: str, terms: Terms, lines: StoredLines, later: tuple[tuple[str, str], ...]
) -> CampaignState:
    """Replay stored lines into the campaign's state.

    The cache is keyed by the lines themselves, so a write that is rolled back leaves nothing stale.
    """
    return replay_ledger(
        _parsed(content), terms, lines.parsed(), {key: _parsed(body) for key, body in later}
    )


def _seed_for(fact: Fact) -> bytes:
    """A fresh seed for a line from which draws will be made."""
    return new_seed() if isinstance(fact, facts.Paired | facts.Opened | facts.Reseeded) else b""


@dataclass(slots=True)
class Ledger:
    """A stored campaign, with the state that its lines add up to and the people they name."""

    record: CampaignRecord
    campaign: CampaignState
    members: dict[int, Member]

    @classmethod
    async def load(cls, tx: Transaction, campaign_id: int) -> "Ledger":
        record = await Ad1666Tables(tx).campaigns.get(campaign_id)
        if record is None:
            raise Refusal(CampaignUnknown())
        content = await tx.contents.body(record.content_hash)
        lines = await Ad1666Tables(tx).campaigns.lines(record.id)
        later = [
            (key, await tx.contents.body(key))
            for key in await Ad1666Tables(tx).campaigns.contents_named(record.id)
        ]
        # In a thread, so that other taps are still acknowledged. A worker would not spare the loop:
        # unpickling its result takes longer than the replay.
        campaign = await asyncio.to_thread(_replayed, content, record.terms, lines, tuple(later))
        ledger = cls(record, campaign, {})
        await ledger._name_members(tx)
        return ledger

    @classmethod
    async def load_for(cls, tx: Transaction, caller: Caller, campaign_id: int) -> "Ledger":
        """Load a campaign for a member. One that is hidden from them is refused as unknown."""
        record = await Ad1666Tables(tx).campaigns.get(campaign_id)
        require(record and await _is_visible_to(tx, caller, record), CampaignUnknown())
        return await cls.load(tx, campaign_id)

    @property
    def names(self) -> dict[int, str]:
        return {key: member.name for key, member in self.members.items()}

    def holder(self, player: int) -> Member:
        member = self.campaign.players[player].member
        return NOBODY if member is None else self.members[member]

    async def append(
        self, tx: Transaction, added: Sequence[Fact], by: int | None, reason: str = ""
    ) -> None:
        """Add lines and the computer's answers to them, and have the channel told.

        A person's line that would be flagged is refused. The bot's own, with no `by`, always
        counts.
        """
        await self._append(tx, added, by, reason)
        while answers := computer.next_lines(self.campaign):
            await self._append(tx, answers, None, "")

    async def _append(
        self, tx: Transaction, added: Sequence[Fact], by: int | None, reason: str
    ) -> None:
        campaign, now = self.campaign, clock.now()
        lines = [
            Line(number, fact, by, now, reason, _seed_for(fact))
            for number, fact in enumerate(added, len(campaign.lines) + 1)
        ]
        after = await asyncio.to_thread(
            replay_ledger,
            campaign.contents[""],
            campaign.terms,
            campaign.lines + lines,
            campaign.contents,
        )
        if by is not None and (
            found := [r for line in lines for r in after.flags.get(line.number, ())]
        ):
            raise Refusal(*found)
        for line in lines:
            await Ad1666Tables(tx).campaigns.append(self.record.id, line)
        if lines:
            await tx.posts.add(Subject(NEWS_SUBJECT, self.record.id), _NEWS_POST)
        self.campaign = after
        await self._name_members(tx)

    async def require_legal(self, fact: Fact) -> None:
        """Refuse a line that would be flagged, without writing it."""
        after = await asyncio.to_thread(replayed_with, self.campaign, fact)
        if found := after.flags.get(len(after.lines)):
            raise Refusal(*found)

    async def update_content(self, tx: Transaction, by: int | None = None) -> None:
        """Give new Acts the server's content. An organiser's own call moves the open ones too."""
        body = await library.content_for(tx, Draft.kind)
        digest, campaign = await tx.contents.pin(body), self.campaign
        if by is None and (
            digest == (campaign.content_hash or self.record.content_hash) or campaign.is_over
        ):
            return
        if not _parsed(body).has_all_of(campaign.content):
            require(by is None, PackCannotMove())
            return
        self.campaign = replace(campaign, contents=campaign.contents | {digest: _parsed(body)})
        version = (await tx.packs.newest(GAME_ID)).version
        await self.append(tx, [facts.ContentUpdated(digest, version, by is not None)], by)

    async def _name_members(self, tx: Transaction) -> None:
        lines = self.campaign.lines
        keys = {line.by for line in lines} | {getattr(line.fact, "member", None) for line in lines}
        self.members = await tx.server.members([key for key in keys if key])


async def _is_visible_to(tx: Transaction, caller: Caller, record: CampaignRecord) -> bool:
    """Whether the caller can see the campaign's channel, founded it, or still plays in it."""
    if caller.can_see(record.channel_id):
        return True
    member = await tx.server.known(caller.user_id)
    if member and member.id == record.founder:
        return True
    if member is None or record.id not in await Ad1666Tables(tx).campaigns.joined_by(
        caller.user_id
    ):
        return False
    player = (await Ledger.load(tx, record.id)).campaign.player_of(member.id)
    return player is not None and player.is_active


async def visible_campaigns(tx: Transaction, caller: Caller) -> list[CampaignRecord]:
    """The server's campaigns that exist for a member, newest first."""
    return [
        each
        for each in await Ad1666Tables(tx).campaigns.listed()
        if await _is_visible_to(tx, caller, each)
    ]
