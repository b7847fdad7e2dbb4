"""The one write path. Every action reaches the log and the snapshots through here."""

from collections.abc import Iterable, Sequence

from bot import clock, registry
from bot.games import claims, deadlines
from bot.games.loaded_game import LoadedGame
from bot.store.database import Transaction
from bot.store.game_record import Status
from bot.store.member import Member
from bot.store.posts import GamePost, Subject
from bot.tournament.results import book_result
from rules.core import forms, snapshots
from rules.core.contract import Result
from rules.core.history import PastPosition
from rules.core.journal import Journal
from rules.core.log import ABOUT_THE_RESULT, CONCEDE, CORRECT, SET_UP, LogEntry
from rules.core.prompts import Action
from rules.core.table_events import TableEvent


class ActionRecorder:
    """Stores one action in a transaction.

    Tell its events to `journal`, and then call `apply` or one of the `store_` methods, once.
    """

    def __init__(
        self,
        tx: Transaction,
        loaded: LoadedGame,
        by: Member,
        seat: int | None,
        *,
        is_order: bool = False,
        adds_post: bool = True,
    ) -> None:
        """Prepare an action that `by` takes, for a seat or for the table as a whole.

        With `is_order`, a standing order or a second makes the move. Without `adds_post`, the
        caller adds the table post, so that several moves can share one.
        """
        self._adds_post = adds_post
        # The seats to ping, once the action is stored.
        self.ping: set[int] = set()
        self._tx = tx
        self._loaded = loaded
        self._by = by
        self._seat = seat
        self._is_order = is_order
        self._eliminated: set[int] = set()
        # The seats whose seconds have just finished.
        self._handed_back: set[int] = set()
        # The game's progress, if this move has added to it.
        self._reached: int | None = None
        self.journal: Journal[TableEvent] = Journal(
            loaded.game.seed, loaded.game.stream_position, loaded.game.later_seeds
        )

    @property
    def _own_seats(self) -> list[int]:
        return [] if self._seat is None else self._loaded.game.allied_seats(self._seat)

    async def apply(self, action: Action) -> None:
        """Play a move of the game's own. Seats whose choices it leaves alone keep their forms."""
        loaded, seat = self._loaded, self._seat
        assert seat is not None
        before = {n: self._choices(n) for n in range(len(loaded.game.seats)) if n != seat}
        progress = loaded.rules.progress(loaded.state)
        loaded.rules.apply(loaded.state, seat, action, self.journal)
        if (reached := loaded.rules.progress(loaded.state)) > progress:
            self._reached = reached
        unchanged = [n for n in before if before[n] == self._choices(n)]
        await self.store_state(
            action, [n for n in before if self._keeps_controls(n, action, n in unchanged)]
        )

    def _keeps_controls(self, seat: int, action: Action, is_unchanged: bool) -> bool:
        """Decide whether another seat's controls outlast a move, and carry its form over."""
        loaded, held = self._loaded, self._loaded.game.seats[seat]
        if held.form is None or not loaded.rules.checks_half_answers:
            return is_unchanged
        if loaded.shares_moves and forms.is_made_by(held.form, action):
            return False
        held.form = forms.carried_over(loaded.rules, loaded.view(seat), held.form)
        return held.form is not None

    async def store_state(self, action: Action, keep: Iterable[int] = ()) -> None:
        """Store the table's state as it now is, with a new revision for all but `keep`."""
        loaded, game = self._loaded, self._loaded.game
        # Correcting the position of a conceded game leaves it conceded.
        conceded = game.result if game.result and game.result.is_conceded else None
        counted, game.result = game.counted_result, conceded or loaded.rules.result(loaded.state)
        game.status = Status.PLAYING if game.result is None else Status.FINISHED
        loaded.snapshot = snapshots.dump(loaded.rules, loaded.state)
        game.entrants = loaded.rules.entrants(loaded.state)
        out = loaded.rules.out(loaded.state)
        for number, seat in enumerate(game.seats):
            if number in out and not seat.is_out and number not in self._own_seats:
                self._eliminated.add(number)
            seat.is_out = number in out
        self._dismiss_finished_seconds()
        game.claim = claims.claim_for(loaded, self._by, action.verb, counted)
        game.counts_at = None
        awaited = () if conceded else loaded.rules.awaited(loaded.state)
        await self._store(action, loaded.snapshot, set(awaited), set(keep))

    def _dismiss_finished_seconds(self) -> None:
        loaded = self._loaded
        for number, seat in enumerate(loaded.game.seats):
            if seat.second and loaded.spans(number).get(seat.second.span) != seat.second.mark:
                seat.second = None
                self._handed_back.add(number)

    async def store_ending(self, action: Action, result: Result | None) -> None:
        """End the game without asking its rules. With no result it is aborted."""
        game = self._loaded.game
        game.result, game.claim, game.counts_at = result, None, None
        if result is not None:
            game.claim = await claims.claim_for_concession(self._tx, self._loaded, result)
        game.status = Status.ABORTED if result is None else Status.FINISHED
        await self._store(action, None, awaited=set(), keep=set())

    async def store_note(self, verb: str, renewed: Sequence[int] = ()) -> None:
        """Log a change to the table itself. `renewed` seats get a new revision."""
        loaded, game = self._loaded, self._loaded.game
        self.journal.post_table()
        keep = set(range(len(game.seats))) - set(renewed)
        await self._store(Action(verb), loaded.snapshot, set(game.awaited), keep)

    def _choices(self, seat: int) -> object:
        """All that a seat is offered, for comparing before and after a move."""
        rules, view = self._loaded.rules, self._loaded.view(seat)
        form, prompts = self._loaded.game.seats[seat].form, rules.prompts(view)
        fields = [rules.next_field(view, prompt.verb, {}) for prompt in prompts]
        if form and any(prompt.verb == form.verb for prompt in prompts):
            fields.append(rules.next_field(view, form.verb, form.answers))
        return prompts, fields

    async def _store(
        self, action: Action, snapshot: str | None, awaited: set[int], keep: set[int]
    ) -> None:
        """Add the action to the log, and bring the game's record into line with it."""
        game = self._loaded.game
        was_awaited = set(game.awaited)
        entry = self._next_entry(action)
        self.ping = self._seats_to_ping(entry, newly_awaited=awaited - was_awaited)
        self.ping |= self._handed_back & (set(range(len(game.seats))) if game.result else awaited)
        if self._has_just_ended(entry):
            game.ended_at = game.ended_at or clock.now()
        self._withdraw_request(entry)
        self._update_seats(entry, awaited, keep)
        deadlines.update_clocks(
            self._loaded, entry, was_awaited if entry.number else set(), self._reached
        )
        await self._write(entry, snapshot)

    def _next_entry(self, action: Action) -> LogEntry:
        """Make the action's log entry, and move the game's counters past it."""
        game, journal = self._loaded.game, self.journal
        if action.verb != SET_UP:
            game.moves += 1
        game.stream_position = journal.position
        # A secret that a computer shows is news to whoever would undo that.
        is_computer = self._seat is not None and game.seats[self._seat].computer
        barrier = journal.is_barrier(None if is_computer else self._seat)
        entry = LogEntry(game.moves, self._seat, action, journal.events, journal.draws, barrier)
        # Orders that came to nothing must not show that there were any, not even to an undo.
        entry.aside = entry.is_private and (self._is_order or self._seat not in game.awaited)
        return entry

    def _has_just_ended(self, entry: LogEntry) -> bool:
        return self._loaded.game.status.has_ended and entry.action.verb not in ABOUT_THE_RESULT

    def _seats_to_ping(self, entry: LogEntry, newly_awaited: set[int]) -> set[int]:
        """The seats that must hear of this entry. Nobody is pinged for their own move."""
        game = self._loaded.game
        if self._has_just_ended(entry):
            seats = {seat for seat in range(len(game.seats)) if seat not in self._own_seats}
        else:
            seats = newly_awaited | self._eliminated
        seats |= self.journal.notified
        if (entry.is_move_in_force or entry.action.verb == CORRECT) and self._by.user_id:
            seats -= set(game.seats_of(self._by.user_id))
        return seats

    def _withdraw_request(self, entry: LogEntry) -> None:
        """Drop an open request, unless whoever is asked has only looked at their cards."""
        game = self._loaded.game
        if game.request and (not entry.is_private or game.request.seat == self._seat):
            game.request = None

    def _update_seats(self, entry: LogEntry, awaited: set[int], keep: set[int]) -> None:
        """Set who is awaited, whose controls are now out of date, and who has seen the entry."""
        for number, seat in enumerate(self._loaded.game.seats):
            seat.awaited = number in awaited
            if number not in keep:
                seat.put_form(None)
            is_mover = entry.is_move_in_force and number in self._own_seats and not self._is_order
            if is_mover or entry.number == 0:
                seat.seen, seat.seen_at = entry.number, clock.now()

    async def _keep_position(self, entry: LogEntry, snapshot: str) -> None:
        """Keep the state for those who step back through the game."""
        loaded = self._loaded
        if loaded.is_readable:
            position = PastPosition(entry.number, loaded.rules.round_of(loaded.state), snapshot)
            await self._tx.past_positions.add(loaded.game.id, position)

    async def _write(self, entry: LogEntry, snapshot: str | None) -> None:
        """Write the game, the entry and its snapshot, and whatever result or post follows."""
        tx, loaded, game = self._tx, self._loaded, self._loaded.game
        loaded.recent.append(entry)
        await loaded.name_members(tx, [entry])
        await tx.games.save(game)
        await tx.logs.append(game.id, entry, self._by.id, snapshot)
        if snapshot and (self._reached is not None or entry.action.verb in (SET_UP, CONCEDE)):
            await self._keep_position(entry, snapshot)
        if game.result is not None and game.claim is None:
            await registry.plugin_for(game.kind).on_result(tx, loaded)
            await book_result(tx, loaded)
        if self._adds_post and (self.ping or self.journal.table_due):
            await tx.posts.add(Subject.game(game.id), GamePost.TABLE, self.ping)
