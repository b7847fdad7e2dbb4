"""Moving a running game, or a campaign's open Acts, to the server's corrected content."""

from hashlib import sha256

from bot import registry
from bot.ad1666.ledger import Ledger, visible_campaigns
from bot.ad1666.store.campaigns import CampaignRecord
from bot.caller import Caller
from bot.games.game_service import Change, GameService
from bot.games.loaded_game import LoadedGame
from bot.packs import library
from bot.packs.versions import require_organiser
from bot.store.game_record import GameRecord, Status
from rules.core import table_events
from rules.core.binding import bind
from rules.core.log import CORRECT
from rules.core.prompts import Action
from rules.core.reasons import PackAlreadyCurrent, PackCannotMove
from rules.core.refusal import Refusal

_MOST_LISTED = 200


class ContentUpdates(GameService):
    async def behind(self, caller: Caller) -> tuple[list[GameRecord], list[CampaignRecord]]:
        """Those that are running on other content than the server's."""
        async with self._database.read(caller.guild_id) as tx:
            await require_organiser(tx, caller)
            bodies = {kind: await library.content_for(tx, kind) for kind in registry.kinds()}
            newest = {kind: sha256(body.encode()).hexdigest() for kind, body in bodies.items()}
            listed = await tx.games.listed(
                caller.user_id, caller.can_see, limit=_MOST_LISTED, offset=0
            )
            games = [
                g for g in listed if g.status is Status.PLAYING and g.content_hash != newest[g.kind]
            ]
            campaigns = []
            for record in await visible_campaigns(tx, caller):
                acts = (await Ledger.load(tx, record.id)).book.acts.values()
                pinned = {
                    act.content_hash or record.content_hash for act in acts if not act.is_over
                }
                campaigns += [record] * bool(pinned - set(newest.values()))
        return games, campaigns

    async def move_game(self, caller: Caller, game_id: int) -> None:
        async with self._changing(caller, game_id) as change:
            old, tx, game = change.loaded, change.tx, change.loaded.game
            await require_organiser(tx, caller)
            old.require_playing()
            body = await library.content_for(tx, game.kind)
            if body == old.content:
                raise Refusal(PackAlreadyCurrent())
            if not old.rules.can_go_on_with(bind(type(old.rules), body).content, old.state):
                raise Refusal(PackCannotMove())
            game.content_hash = await tx.contents.pin(body)
            await tx.games.set_content(game.id, game.content_hash)
            loaded = LoadedGame(game, body, old.snapshot, old.recent, old.members, old.assets)
            recorder = Change(tx, loaded, change.member).recorder(None)
            recorder.journal.tell(table_events.Corrected(member=change.member.id))
            recorder.journal.tell(
                table_events.ContentUpdated(
                    version=(await tx.packs.newest(registry.game_of(game.kind))).version
                )
            )
            recorder.journal.post_table()
            await recorder.store_state(Action(CORRECT))

    async def move_campaign(self, caller: Caller, campaign_id: int) -> None:
        async with self._database.write(caller.guild_id) as tx:
            await require_organiser(tx, caller)
            member = await tx.server.member(caller.user_id, caller.name)
            await (await Ledger.load_for(tx, caller, campaign_id)).restock(tx, by=member.id)
