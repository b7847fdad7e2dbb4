"""Asking for a finished game's battle report, which is posted once for a result, and sending it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot import registry
from bot.caller import Caller
from bot.games.history import History, positions_of
from bot.games.loaded_game import LoadedGame
from bot.jobs.outbox import Sender
from bot.store.database import Database, Transaction
from bot.store.game_record import Status
from bot.store.posts import PendingPost, Subject
from rules.core.asking import require
from rules.core.history import PastPosition
from rules.core.log import LogEntry
from rules.core.reasons import GameNotSeated, ReportAlreadyPosted, ReportNotPossible

# Its own kind of subject in the outbox, so that drawing it delays none of the game's posts.
BATTLE_REPORT = "battle_report"
_MOST_ATTEMPTS = 5


def has_report(loaded: LoadedGame) -> bool:
    """Whether a game was played in public, to a settled result, and far enough to tell of."""
    game = loaded.game
    if game.status is not Status.FINISHED or game.result is None or game.claim:
        return False
    if game.kind in registry.private_kinds() or not loaded.is_readable:
        return False
    return loaded.rules.round_of(loaded.state) >= (2 if game.result.is_conceded else 1)


@dataclass(frozen=True, slots=True)
class Battle:
    """All that a report is made from."""

    loaded: LoadedGame
    # Those from the first round on.
    positions: list[PastPosition]
    entries: list[LogEntry]


async def load_battle(tx: Transaction, game_id: int) -> Battle:
    loaded = await LoadedGame.load(tx, game_id)
    positions = [each for each in await positions_of(tx, loaded) if each.round]
    return Battle(loaded, positions, await loaded.entries(tx))


class BattleReports:
    """Takes a player's or an organiser's wish for a report."""

    def __init__(self, database: Database, history: History) -> None:
        self._database = database
        self._history = history

    @staticmethod
    async def _reportable(tx: Transaction, caller: Caller, game_id: int) -> LoadedGame:
        loaded = await LoadedGame.load_for(tx, caller, game_id)
        game = loaded.game
        require(caller.may_move(game, await tx.server.settings()), GameNotSeated(game=game_id))
        require(has_report(loaded), ReportNotPossible())
        require(not game.is_reported, ReportAlreadyPosted())
        return loaded

    async def ask_for(self, caller: Caller, game_id: int) -> LoadedGame:
        async with self._database.read(caller.guild_id) as tx:
            await self._reportable(tx, caller, game_id)
        await self._history.fill_in(caller.guild_id, game_id)
        async with self._database.write(caller.guild_id) as tx:
            loaded = await self._reportable(tx, caller, game_id)
            loaded.game.is_reported = True
            await tx.games.save(loaded.game)
            await tx.posts.add(Subject(BATTLE_REPORT, game_id), BATTLE_REPORT)
        return loaded


class BattleReportSender(Sender[tuple[Battle, PendingPost]]):
    """Has the cogs' `deliver` post a report. One that keeps failing may be asked for again."""

    def __init__(self, deliver: Callable[[Battle], Awaitable[None]]) -> None:
        self._deliver = deliver

    async def load(
        self, tx: Transaction, subject_id: int, post: PendingPost
    ) -> tuple[Battle, PendingPost]:
        return await load_battle(tx, subject_id), post

    async def send(self, loaded: tuple[Battle, PendingPost]) -> None:
        battle, _ = loaded
        # A correction may have come since it was asked for.
        if battle.loaded.game.is_reported:
            await self._deliver(battle)

    async def note_failed(
        self, tx: Transaction, loaded: tuple[Battle, PendingPost], error: Exception
    ) -> bool:
        battle, post = loaded
        if post.attempts + 1 < _MOST_ATTEMPTS:
            return True
        await tx.posts.remove(post)
        if game := await tx.games.get(battle.loaded.game.id):
            game.is_reported = False
            await tx.games.save(game)
        return False
