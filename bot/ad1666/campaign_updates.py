"""Moving a campaign's open Acts to the server's corrected content."""

from bot.ad1666.ledger import Ledger, visible_campaigns
from bot.caller import Caller
from bot.games.content_updates import ContentHolder, current_hashes
from bot.games.game_service import GameService
from bot.packs.versions import require_organiser
from content.translations import N_


class CampaignUpdates(GameService, ContentHolder):
    """The campaigns' part of /pack move."""

    name = "campaign"
    placeholder = N_("Choose a campaign's open Acts")

    async def outdated(self, caller: Caller) -> dict[int, str]:
        found = {}
        async with self._database.read(caller.guild_id) as tx:
            await require_organiser(tx, caller)
            current = set((await current_hashes(tx)).values())
            for record in await visible_campaigns(tx, caller):
                acts = (await Ledger.load(tx, record.id)).campaign.open_acts
                pinned = {act.content_hash or record.content_hash for act in acts}
                if pinned - current:
                    found[record.id] = record.terms.name
        return found

    async def update(self, caller: Caller, campaign_id: int) -> None:
        async with self._database.write(caller.guild_id) as tx:
            await require_organiser(tx, caller)
            member = await tx.server.member(caller.user_id, caller.name)
            await (await Ledger.load_for(tx, caller, campaign_id)).update_content(tx, by=member.id)
