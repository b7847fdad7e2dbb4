"""A stored game together with its rules and its state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from bot import registry
from bot.caller import Caller
from bot.store.database import Transaction
from bot.store.game_record import GameRecord, Status
from bot.store.member import NOBODY, Member
from rules.core import snapshots, undo
from rules.core.asking import require
from rules.core.binding import bind
from rules.core.contract import AnyGame
from rules.core.forms import Prompter, RememberingPrompter
from rules.core.log import LogEntry
from rules.core.prompts import Prompt
from rules.core.reasons import (
    GameCancelled,
    GameDamaged,
    GameNotBegun,
    GameOver,
    GameUnknown,
    UndoPastCard,
)
from rules.core.refusal import Refusal
from rules.core.seconds import Span
from rules.core.table_events import SeatPassed, table_events_in

_MOST_MISSED = 100


@dataclass
class LoadedGame:
    """A game in memory: its record, its recent log, and its rules and state.

    Rules and state load on first use, so a game whose rules fail can still be ended.
    """

    game: GameRecord
    content: str
    snapshot: str | None
    recent: list[LogEntry]
    # The people that its events and its seats' offers speak of, by member key.
    members: dict[int, Member] = field(default_factory=dict)
    # What its game's `GamePlugin.load_assets` gave.
    assets: object = None
    # What has happened since the caller last looked.
    missed: list[LogEntry] = field(default_factory=list)
    # The entry of the caller's latest move, if their panel has waited for the computers since.
    answered: int | None = None
    # By entry, each passing of a seat among the entries that have been read.
    handovers: dict[int, SeatPassed] = field(default_factory=dict)
    # By snapshot and seat.
    _prompters: dict[tuple[str | None, int], Prompter] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @classmethod
    async def load_for(cls, tx: Transaction, caller: Caller, game_id: int) -> "LoadedGame":
        """Load a game for somebody. One that they may not see does not exist for them."""
        return await cls.load(tx, game_id, caller)

    @classmethod
    async def load(
        cls, tx: Transaction, game_id: int, caller: Caller | None = None
    ) -> "LoadedGame":
        """Load a game. It takes one statement, unless content, names or assets are needed too."""
        stored = await tx.games.get_with_log(game_id)
        if stored is None or (caller and not caller.may_see(stored.record)):
            raise Refusal(GameUnknown())
        game, recent = stored.record, stored.recent
        loaded = cls(
            game,
            await tx.contents.body(game.content_hash),
            stored.snapshot,
            recent,
            assets=await registry.plugin_for(game.kind).load_assets(tx, game),
        )
        await loaded.name_members(tx, recent)
        return loaded

    async def name_members(self, tx: Transaction, entries: list[LogEntry]) -> None:
        """Load the names of the people whom these entries, or the seats' offers, speak of."""
        keys: set[int | None] = set()
        for entry in entries:
            for event in table_events_in(entry.events):
                keys.update(event.members)
                if isinstance(event, SeatPassed):
                    self.handovers[entry.number] = event
        keys |= {seat.offer.to for seat in self.game.seats if seat.offer}
        if unnamed := [key for key in keys if key and key not in self.members]:
            self.members |= await tx.server.members(unnamed)

    async def entries(self, tx: Transaction, first: int = 0) -> list[LogEntry]:
        """The log from this entry on. Only what is not in `recent` costs a statement."""
        if self.recent and self.recent[0].number <= first:
            return [entry for entry in self.recent if entry.number >= first]
        entries = await tx.logs.entries(self.game.id, first)
        await self.name_members(tx, entries)
        return entries

    async def load_missed(self, tx: Transaction, seat: int) -> None:
        """Fill `missed` with what has happened since the seat's holder last looked or moved."""
        seen = self.game.seats[seat].seen
        self.missed = await self.entries(tx, max(seen + 1, self.game.moves - _MOST_MISSED))

    def holders_at(self, number: int) -> list[Member]:
        """Who held each seat when the log entry with this number was made."""
        holders, teams = [seat.holder for seat in self.game.seats], self.game.teams
        for later in sorted((each for each in self.handovers if each > number), reverse=True):
            passed = self.handovers[later]
            held = [n for n, each in enumerate(holders) if each.id and each.id == passed.member]
            runs_every_side = len({teams[seat] for seat in held}) > 1
            for seat in held if runs_every_side else [passed.seat]:
                holders[seat] = self.members.get(passed.before or 0, NOBODY)
        return holders

    @cached_property
    def rules(self) -> AnyGame:
        return bind(registry.kinds()[self.game.kind].rules, self.content)

    @cached_property
    def state(self) -> Any:
        """The rules' state. It is parsed for this object alone, so an action may change it."""
        return snapshots.load(self.rules, self.snapshot or "")

    @property
    def has_begun(self) -> bool:
        game = self.game
        return bool(self.snapshot or game.moves) or game.status is Status.PLAYING

    def view(self, seat: int | None) -> Any:
        """What a seat may know of the state, or with None what everybody may."""
        require(self.is_readable, GameDamaged())
        return self.rules.view(self.state, seat)

    def prompter(self, seat: int) -> Prompter:
        """The rules, working out what a seat is asked once. Store any change to the state first."""
        return self._prompters.setdefault((self.snapshot, seat), RememberingPrompter(self.rules))

    def prompts(self, seat: int) -> Sequence[Prompt]:
        return self.prompter(seat).prompts(self.view(seat))

    @property
    def is_readable(self) -> bool:
        """Whether its rules and its position still load."""
        try:
            return self.state is not None
        except (ValueError, LookupError, TypeError):
            return False

    def require_begun(self) -> None:
        if self.game.status is Status.LOBBY:
            raise Refusal(GameNotBegun())
        if not self.has_begun:
            raise Refusal(GameCancelled())

    def require_playing(self) -> None:
        self.require_begun()
        if self.game.status.has_ended:
            raise Refusal(GameOver())

    def undo_needs_consent(self, plan: undo.UndoPlan, seat: int) -> bool:
        """Whether an undo needs consent. With a deadline, taking back an ended turn does."""
        game = self.game
        has_ended_turn = bool(game.pace.deadline_hours) and not game.seats[seat].awaited
        return (plan.needs_consent or has_ended_turn) and bool(game.people_besides(seat))

    @property
    def shares_moves(self) -> bool:
        """Whether either side may report moves for both, as at a real table."""
        return self.rules.shares_moves(self.state)

    def undo_plan(self, seat: int) -> undo.UndoPlan:
        """What an undo by this seat would take back. It refuses if there is nothing."""
        plan = undo.plan(self.recent, seat, anybodys=self.shares_moves)
        is_guarded = self.rules.guards_cards_from_undo and self.game.has_computer
        require(not (is_guarded and plan.crosses_barrier), UndoPastCard())
        return plan

    def spans(self, seat: int) -> Mapping[Span, str]:
        """What a seat could leave to its second now, with the marks that `Second` keeps."""
        return self.rules.spans(self.view(seat), self.game.options)

    def offers_suggestion(self, seat: int) -> bool:
        is_helped = self.game.status is Status.PLAYING and self.game.tournament is None
        return is_helped and self.rules.offers_suggestion(self.view(seat), self.game.options)

    def latest_seat(self, seat: int) -> int:
        """Of this seat and its holder's others in the team, the one that moved last."""
        allied = self.game.allied_seats(seat)
        movers = (e.seat for e in reversed(self.recent) if e.is_move_in_force and not e.is_private)
        return next((each for each in movers if each is not None and each in allied), seat)

    def possible_undo(self, seat: int) -> undo.UndoPlan | None:
        """Like `undo_plan`, but None if there is nothing to take back."""
        try:
            return self.undo_plan(seat)
        except Refusal:
            return None
