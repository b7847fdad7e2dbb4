"""Whatever a member does in a tournament, from their sheet's form."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot import clock
from bot.caller import Caller
from bot.forms import MemberFormSubject, begin_with
from bot.store.database import Database, Transaction
from bot.store.forms import FormKey, StoredForm
from bot.store.member import Member
from bot.tournament import games
from bot.tournament.ledger import Tournament
from rules.core.forms import Form, Prompter
from rules.core.prompts import Action
from rules.tournament import swiss
from rules.tournament.context import AddGuests, Launch, PairRound, SavedList, TournamentContext
from rules.tournament.facts import Entered
from rules.tournament.moves import JOIN, TOURNAMENT_MOVES

TOURNAMENT_FORM = "tournament"


class TournamentSubject(MemberFormSubject):
    """A tournament as one member is working on it."""

    def __init__(self, tournament: Tournament, member: Member, stored: StoredForm) -> None:
        super().__init__(FormKey(TOURNAMENT_FORM, tournament.record.id), member, stored)
        self.tournament = tournament
        self._is_organiser = False
        self._running: dict[int, int] = {}
        self._saved: dict[str, SavedList] = {}

    @classmethod
    async def load(
        cls, tx: Transaction, caller: Caller, member: Member, key: FormKey
    ) -> "TournamentSubject":
        tournament = await Tournament.load_for(tx, caller, key.subject_id)
        stored = await tx.forms.get(FormKey(TOURNAMENT_FORM, key.subject_id), member.id)
        subject, is_founder = (
            cls(tournament, member, stored),
            member.id == tournament.record.founder,
        )
        subject._is_organiser = is_founder or caller.is_organiser(await tx.server.settings())
        subject._running = await games.running_games(tx, tournament)
        if tournament.state.terms.has_lists:
            subject._saved = await tournament.format.saved_lists(tx, caller.user_id)
        subject.carry_form_over()
        return subject

    @property
    def prompter(self) -> Prompter:
        return TOURNAMENT_MOVES

    @property
    def view(self) -> TournamentContext:
        tournament = self.tournament
        return TournamentContext(
            tournament.state,
            tournament.format,
            self.member.id,
            self._is_organiser,
            clock.now(),
            tournament.guests,
            self._running,
            self._saved,
        )

    def new_form(self, verb: str) -> Form:
        """Begin even a move that has closed, such as joining, so that the rules can say why."""
        return Form(verb)

    async def carry_out(self, tx: Transaction, action: Action) -> None:
        tournament, by = self.tournament, self.member
        match change := TOURNAMENT_MOVES.settle(self.view, action):
            case Launch():
                await games.launch_game(tx, tournament, change, by)
            case PairRound():
                opened = await asyncio.to_thread(swiss.next_round, tournament.state)
                await tournament.append(tx, [opened], by.id)
            case AddGuests():
                guests = [Entered(await tx.server.add_guest(name)) for name in change.names]
                await tournament.append(tx, guests, by.id)
            case _:
                await games.write(tx, tournament, change, by)
        self._running = await games.running_games(tx, tournament)


class TournamentSheets:
    """The `FormService` of tournaments."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def load_subject(self, caller: Caller, key: FormKey) -> TournamentSubject:
        async with self._database.read(caller.guild_id) as tx:
            member = await tx.server.known_or_new(caller.user_id, caller.name)
            return await TournamentSubject.load(tx, caller, member, key)

    @asynccontextmanager
    async def changing_subject(
        self, caller: Caller, key: FormKey
    ) -> AsyncIterator[tuple[Transaction, TournamentSubject]]:
        async with self._database.write(caller.guild_id) as tx:
            member = await tx.server.member(caller.user_id, caller.name)
            yield tx, await TournamentSubject.load(tx, caller, member, key)

    async def join(self, caller: Caller, key: FormKey) -> TournamentSubject:
        """Sign the caller up in one tap. For a player it changes nothing."""
        async with self.changing_subject(caller, key) as (tx, subject):
            if not ((own := subject.view.own) and own.is_active):
                await begin_with(tx, subject, Form(JOIN))
        return subject
