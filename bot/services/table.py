"""A stored game together with its rules and its state."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from bot.store.database import Transaction
from bot.store.records import GameRecord, Status
from rules.core import snapshots, undo
from rules.core.contract import AnyGame
from rules.core.log import Entry
from rules.core.refusal import Refusal
from rules.kinds import rules_for


@dataclass
class Table:
    """Rules and state load on first use, so a game whose rules fail can still be ended."""

    game: GameRecord
    content: str
    snapshot: str | None
    recent: list[Entry]
    # The names of the organisers that the recent events speak of, by member key.
    organisers: dict[int, str] = field(default_factory=dict)
    photo: bytes | None = None

    @classmethod
    async def load(cls, tx: Transaction, game_id: int) -> "Table":
        game = await tx.games.get(game_id)
        if game is None:
            raise Refusal.because("game.unknown")
        recent = await tx.logs.entries(game.id, await tx.logs.oldest_within_reach(game.id))
        keys = [event.data.get("member") for entry in recent for event in entry.events]
        return cls(
            game,
            await tx.contents.body(game.content_hash),
            await tx.logs.snapshot(game.id, game.moves),
            recent,
            {key: await tx.server.name_of(key) for key in keys if key},
            await tx.maps.photo(game.options.get("map", "")),
        )

    @cached_property
    def rules(self) -> AnyGame:
        return rules_for(self.game.kind, self.content)

    @cached_property
    def state(self) -> Any:
        """Parsed for this table alone, so an action may change it in place."""
        assert self.snapshot is not None
        return snapshots.load(self.rules, self.snapshot)

    @property
    def has_begun(self) -> bool:
        return self.snapshot is not None

    def view(self, seat: int | None) -> Any:
        return self.rules.view(self.state, seat)

    def require_begun(self) -> None:
        if self.game.status is Status.LOBBY:
            raise Refusal.because("game.not_begun")
        if not self.has_begun:
            raise Refusal.because("game.cancelled")

    def require_playing(self) -> None:
        self.require_begun()
        if self.game.status.has_ended:
            raise Refusal.because("game.over")

    def must_ask(self, plan: undo.UndoPlan, seat: int) -> bool:
        """An undo that needs consent goes ahead without it where there is nobody to ask."""
        return plan.needs_consent and bool(self.game.people_besides(seat))

    @property
    def shares_moves(self) -> bool:
        return self.rules.shares_moves(self.state)

    def undo_plan(self, seat: int) -> undo.UndoPlan:
        return undo.plan(self.recent, seat, anybodys=self.shares_moves)

    def possible_undo(self, seat: int) -> undo.UndoPlan | None:
        try:
            return self.undo_plan(seat)
        except Refusal:
            return None
