"""Loading a tournament from its ledger, and adding lines to it."""

import asyncio
from collections.abc import Sequence
from typing import Any, Self

from bot import registry
from bot.league.ledger import BaseLedger
from bot.store.database import Transaction
from bot.store.member import Member
from bot.store.tournaments import TournamentRecord, TournamentStore
from bot.tournament.format import TournamentFormat
from rules.core.binding import bind
from rules.league.line import Line
from rules.tournament.facts import Announced, Fact, Terms
from rules.tournament.reasons import TournamentUnknown
from rules.tournament.replay import lines_owed, replay
from rules.tournament.state import TournamentState


def formats() -> dict[str, type[TournamentFormat[Any]]]:
    """The format of each game that has tournaments, by the game's id."""
    plugins = registry.plugins().items()
    return {game: plugin.tournament_format for game, plugin in plugins if plugin.tournament_format}


class Tournament(BaseLedger[Terms, Fact, TournamentState]):
    """A stored tournament, with its game's format on the content that it has pinned."""

    unknown = TournamentUnknown()
    store_class = TournamentStore
    format: TournamentFormat[Any]

    @classmethod
    def store(cls, tx: Transaction) -> TournamentStore:
        return TournamentStore(tx.sql)

    @classmethod
    async def load(cls, tx: Transaction, ledger_id: int) -> Self:
        tournament = await super().load(tx, ledger_id)
        record = tournament.record
        format_class, body = (
            formats()[record.terms.game],
            await tx.contents.body(record.content_hash),
        )
        content = bind(registry.kinds()[format_class.kind].rules, body).content
        tournament.format = format_class(content, record.terms.options)
        return tournament

    @classmethod
    async def _first_state(cls, tx: Transaction, record: TournamentRecord) -> TournamentState:
        return TournamentState(record.terms)

    @classmethod
    async def _state_after(
        cls, tx: Transaction, state: TournamentState, lines: list[Line[Fact]]
    ) -> TournamentState:
        return await asyncio.to_thread(replay, state.terms, state.lines + lines)

    def _needs_seed(self, fact: Fact) -> bool:
        return isinstance(fact, Announced)

    def _is_playing(self, member: int | None) -> bool:
        player = self.state.player_of(member)
        return player is not None and player.is_active

    def _answers(self) -> Sequence[Fact]:
        return lines_owed(self.state)

    def holder(self, player: int) -> Member:
        return self.members[self.state.players[player].member]

    @property
    def guests(self) -> dict[int, str]:
        """The names of the players who are not on Discord."""
        holders = {key: self.holder(key) for key in self.state.players}
        return {key: each.name for key, each in holders.items() if each.user_id is None}
