"""What time does in a campaign: it applies `rules/ad1666/campaign/overdue.py` to a stored one."""

import asyncio
from collections.abc import Collection
from dataclasses import replace
from itertools import takewhile
from typing import Self

from bot import clock
from bot.ad1666.campaign_games import as_running, concede_game, running_games
from bot.ad1666.ledger import NEWS_SUBJECT, Ledger
from bot.games.endings import abort_game
from bot.games.game_service import LockedGame
from bot.games.loaded_game import LoadedGame
from bot.league.chasing import Chased, hush
from bot.store.database import Database, Transaction
from bot.store.game_record import GameRecord
from bot.store.member import NOBODY, Member
from content.translations import translator
from render.ad1666.campaign.overdue import ledger_reason
from rules.ad1666.campaign import facts, overdue
from rules.ad1666.campaign.overdue import CHANNEL, ORGANISER, Circumstances
from rules.core.pace import HOUR
from rules.league.duties import RunningGame
from rules.league.waits import Wait


def _circumstances(ledger: Ledger, loaded: dict[int, LoadedGame]) -> Circumstances:
    campaign, games = ledger.campaign, {act: each.game for act, each in loaded.items()}

    def running(act: int, game: GameRecord) -> RunningGame:
        found = as_running(ledger, act, game)
        # Where either side reports for both, nobody alone is to blame.
        is_shared = not loaded[act].is_readable or loaded[act].shares_moves
        return replace(found, waits_for=()) if is_shared else found

    people = (key for key, player in campaign.players.items() if not player.computer)
    return Circumstances(
        guests=frozenset(key for key in people if ledger.holder(key).user_id is None),
        running={act: running(act, game) for act, game in games.items()},
        moves={act: game.moves for act, game in games.items()},
        resting=frozenset(
            act
            for act, game in games.items()
            if game.claim or game.delivery_problem or game.awaited_computer is not None
        ),
        disputed=frozenset(a for a, game in games.items() if game.claim and game.claim.is_disputed),
    )


class ChasedCampaign(Chased):
    """A campaign with all that it waits for."""

    kind = NEWS_SUBJECT

    def __init__(self, ledger: Ledger, founder: Member, games: dict[int, LoadedGame]) -> None:
        self.ledger = ledger
        self._founder = founder
        self._games = games
        found = overdue.matters(ledger.campaign, _circumstances(ledger, games))
        self.matters = {matter.wait.key: matter for matter in found}

    @classmethod
    async def load(cls, tx: Transaction, ledger_id: int) -> Self:
        ledger = await Ledger.load(tx, ledger_id)
        running = (await running_games(tx, ledger)).items()
        games = {act: await LoadedGame.load(tx, key) for act, key in running}
        founder = ledger.record.founder
        return cls(ledger, (await tx.server.members([founder]))[founder], games)

    def waits(self) -> list[Wait]:
        return [matter.wait for matter in self.matters.values()]

    def user_of(self, player: int) -> int | None:
        """The founder speaks for a guest."""
        if player == CHANNEL:
            return None
        own = None if player == ORGANISER else self.ledger.holder(player).user_id
        return own or self._founder.user_id

    async def settle(self, tx: Transaction, wait: Wait) -> None:
        ledger, matter = self.ledger, self.matters[wait.key]
        await ledger.update_content(tx)
        added = await asyncio.to_thread(overdue.settlement, ledger.campaign, matter)
        reason = ledger_reason(translator(ledger.record.language), matter.cause)
        await ledger.append(tx, added, None, reason)
        if loaded := matter.act and self._games.get(matter.act.id):
            if isinstance(added[0], facts.Forfeited):
                await concede_game(tx, ledger, loaded.game.id, added[0], NOBODY)
            else:
                await abort_game(LockedGame(tx, loaded, NOBODY), None)


async def put_off_pings(database: Database, ledger: Ledger, users: Collection[int]) -> set[int]:
    """Put off the pings of those users who are in their quiet hours, and give them.

    Somebody who has just done something in the campaign is awake.
    """
    since = clock.now() - HOUR
    awake = {n.by for n in takewhile(lambda n: n.at > since, reversed(ledger.campaign.lines))}
    holders = {key: ledger.holder(key) for key in ledger.campaign.players}
    by_player = {
        key: member.user_id
        for key, member in holders.items()
        if member.user_id and member.user_id in users and member.id not in awake
    }
    if not by_player:
        return set()
    async with database.write(ledger.record.guild_id) as tx:
        return {by_player[key] for key in await hush(tx, ledger.record.id, by_player)}
