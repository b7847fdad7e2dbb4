"""Loading a campaign from its ledger, and adding lines to it."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot.ad1666.store.campaigns import CampaignRecord, CampaignStore
from bot.ad1666.store.tables import Ad1666Tables
from bot.caller import Caller
from bot.league.ledger import BaseLedger
from bot.packs import library
from bot.store.database import Transaction
from bot.store.member import NOBODY, Member
from content.ad1666.schema import Ad1666Content
from content.ad1666.shipped import GAME_ID
from rules.ad1666.campaign import computer, facts
from rules.ad1666.campaign.facts import Fact, Line, Terms
from rules.ad1666.campaign.replay import replay_ledger
from rules.ad1666.campaign.resuming import replayed_with, with_lines
from rules.ad1666.campaign.state import CampaignState
from rules.ad1666.games.draft import Draft
from rules.ad1666.reasons.campaign import CampaignUnknown
from rules.core.asking import require
from rules.core.binding import bind
from rules.core.reasons import PackCannotMove
from rules.core.refusal import Refusal

# The option that ties a game to its campaign.
CAMPAIGN = "campaign"
# In the outbox: the kind of subject that a campaign is.
NEWS_SUBJECT = CampaignStore.kind


def _parsed(body: str) -> Ad1666Content:
    content: Ad1666Content = bind(Draft, body).content
    return content


class Ledger(BaseLedger[Terms, Fact, CampaignState]):
    """A stored campaign."""

    unknown = CampaignUnknown()
    store_class = CampaignStore

    @classmethod
    def store(cls, tx: Transaction) -> CampaignStore:
        return Ad1666Tables(tx).campaigns

    @classmethod
    async def _first_state(cls, tx: Transaction, record: CampaignRecord) -> CampaignState:
        return replay_ledger(_parsed(await tx.contents.body(record.content_hash)), record.terms, [])

    @classmethod
    async def _state_after(
        cls, tx: Transaction, state: CampaignState, lines: list[Line]
    ) -> CampaignState:
        named = {n.fact.content for n in lines if isinstance(n.fact, facts.ContentUpdated)}
        later = {key: _parsed(await tx.contents.body(key)) for key in named}
        # In a thread, since a first reading or an old line's correction takes long. A worker would
        # not spare the loop: unpickling its result takes longer than the replay.
        return await asyncio.to_thread(
            with_lines, replace(state, contents=state.contents | later), lines
        )

    def _needs_seed(self, fact: Fact) -> bool:
        return isinstance(fact, facts.Paired | facts.Opened | facts.Reseeded)

    def _is_playing(self, member: int | None) -> bool:
        player = self.campaign.player_of(member)
        return player is not None and player.is_active

    def _answers(self) -> Sequence[Fact]:
        return computer.next_lines(self.campaign)

    @property
    def campaign(self) -> CampaignState:
        return self.state

    def holder(self, player: int) -> Member:
        member = self.campaign.players[player].member
        return NOBODY if member is None else self.members[member]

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
        version = (await tx.packs.newest(GAME_ID)).version
        await self.append(tx, [facts.ContentUpdated(digest, version, by is not None)], by)


async def visible_campaigns(tx: Transaction, caller: Caller) -> list[CampaignRecord]:
    """The server's campaigns that exist for a member, newest first."""
    return await Ledger.visible(tx, caller)
