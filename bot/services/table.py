"""A stored game together with its rules and its state."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from bot.store.database import Transaction
from bot.store.records import GameRecord, Member, Status
from rules.core import snapshots, undo
from rules.core.contract import AnyGame
from rules.core.log import Entry
from rules.core.pace import HOUR, Clock
from rules.core.refusal import Refusal
from rules.kinds import rules_for

_A_WHILE = 12 * HOUR
_MOST_MISSED = 100


@dataclass
class Table:
    """Rules and state load on first use, so a game whose rules fail can still be ended."""

    game: GameRecord
    content: str
    snapshot: str | None
    recent: list[Entry]
    # The people that its events and its seats' offers speak of, by member key.
    members: dict[int, Member] = field(default_factory=dict)
    photo: bytes | None = None
    # What has happened since the caller last looked, if that was a while ago.
    missed: list[Entry] = field(default_factory=list)

    @classmethod
    async def load(cls, tx: Transaction, game_id: int) -> "Table":
        game = await tx.games.get(game_id)
        if game is None:
            raise Refusal.because("game.unknown")
        recent = await tx.logs.entries(game.id, await tx.logs.oldest_within_reach(game.id))
        table = cls(
            game,
            await tx.contents.body(game.content_hash),
            await tx.logs.snapshot(game.id, game.moves),
            recent,
            photo=await tx.maps.photo(game.options.get("map", "")),
        )
        await table.name_members(tx, recent)
        return table

    async def name_members(self, tx: Transaction, entries: list[Entry]) -> None:
        told = (e.data for entry in entries for e in entry.events if e.kind.startswith("table."))
        keys = {data.get(name) for data in told for name in ("member", "before", "holder")}
        keys |= {seat.offer.to for seat in self.game.seats if seat.offer}
        if unnamed := [key for key in keys if key and key not in self.members]:
            self.members |= await tx.server.members(unnamed)

    async def entries(self, tx: Transaction, first: int = 0) -> list[Entry]:
        if self.recent and self.recent[0].number <= first:
            return [entry for entry in self.recent if entry.number >= first]
        entries = await tx.logs.entries(self.game.id, first)
        await self.name_members(tx, entries)
        return entries

    async def note_missed(self, tx: Transaction, seat: int, now: int) -> None:
        held = self.game.seats[seat]
        if held.seen_at is not None and now - held.seen_at >= _A_WHILE:
            self.missed = await self.entries(tx, max(held.seen + 1, self.game.moves - _MOST_MISSED))

    def start_clock(self, seat: int, now: int) -> None:
        """Where either side reports for both, no turn is anybody's to be late for."""
        game, held = self.game, self.game.seats[seat]
        held.clock = Clock()
        if held.awaited and not held.computer:
            is_timed = bool(game.pace.deadline_hours) and not self.shares_moves
            held.clock = game.pace.started(now, has_deadline=is_timed)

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
        """Unless there is nobody to ask. Undoing an ended turn would renew its deadline."""
        game = self.game
        renews = bool(game.pace.deadline_hours) and not game.seats[seat].awaited
        return (plan.needs_consent or renews) and bool(game.people_besides(seat))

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
