"""Beginning the scenario that follows a finished draft."""

from bot import registry
from bot.ad1666.ledger import CAMPAIGN
from bot.caller import Caller
from bot.games.game_service import GameService
from bot.games.loaded_game import LoadedGame
from bot.games.playing import begin_without_lobby
from bot.seeds import new_seed
from bot.store.game_record import GameRecord
from rules.ad1666.reasons.bands import BandNoDraft
from rules.core import lobby
from rules.core.binding import bind
from rules.core.contract import AnyGame
from rules.core.refusal import Refusal


def _options_after(draft: GameRecord, rules: AnyGame) -> dict[str, str]:
    """The draft's options, changed to suit a computer that holds one of its seats."""
    if not draft.has_computer:
        return draft.options
    options = draft.options | lobby.options(
        rules, {**draft.options, **rules.options_for_computers(1)}
    )
    if reason := rules.why_no_computer(options):
        raise Refusal(reason)
    return options


class Sequels(GameService):
    """Starts a scenario from a draft's pools, with no lobby."""

    async def go_on_from(self, caller: Caller, game_id: int, kind: str) -> int:
        """Begin the game that follows a finished one, with its seats and in its place, once."""
        async with self._database.write(caller.guild_id) as tx:
            member = await tx.server.member(caller.user_id, caller.name)
            before = await LoadedGame.load_for(tx, caller, game_id)
            old = before.game
            caller.seat_in(old)
            if sequel := await tx.games.following(game_id):
                return sequel
            handed_on = before.rules.hand_on(before.state) if old.result else None
            if handed_on is None or CAMPAIGN in old.options:
                raise Refusal(BandNoDraft())
            content = before.content
            options = _options_after(old, bind(registry.kinds()[kind].rules, content))
            game = await tx.games.add(
                kind, old.language, old.content_hash, new_seed(), old.channel_id
            )
            game.options, game.thread_id, game.follows = options, old.thread_id, old.id
            game.pace = old.pace
            await begin_without_lobby(tx, game, content, old.seats, member, handed_on)
        self._computers.tasks.schedule(game.guild_id, game.id)
        return game.id
