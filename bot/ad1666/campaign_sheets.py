"""Whatever a member does in a campaign: from their sheet's form, or as its organiser."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace

from bot import clock
from bot.ad1666.campaign_games import concede_game, launch_game, running_games
from bot.ad1666.ledger import Ledger
from bot.caller import Caller
from bot.forms import MemberFormSubject
from bot.jobs.computers import Computers
from bot.league.calendar import LocalCalendar
from bot.store.database import Database, Transaction
from bot.store.forms import FormKey, StoredForm
from bot.store.member import Member
from rules.ad1666.campaign import amending, consent, facts, stored_sheets
from rules.ad1666.campaign.context import SILENCE, CampaignContext, Launch, NewFacts
from rules.ad1666.campaign.moves import CAMPAIGN_MOVES
from rules.ad1666.campaign.resuming import replayed_before
from rules.ad1666.reasons.campaign import (
    CampaignCannotLink,
    CampaignLinkSelf,
    CampaignOrganiserOnly,
    CampaignOwnOpponent,
)
from rules.core.asking import require
from rules.core.forms import Form, Prompter
from rules.core.prompts import Action
from rules.core.refusal import Refusal

CAMPAIGN_FORM = "campaign"


class SheetSubject(MemberFormSubject):
    """A campaign as one member is working on it."""

    def __init__(
        self,
        ledger: Ledger,
        running: dict[int, int],
        member: Member,
        stored: StoredForm,
        *,
        is_organiser: bool,
        time_zone: str,
    ) -> None:
        super().__init__(FormKey(CAMPAIGN_FORM, ledger.record.id), member, stored)
        self.ledger = ledger
        # The game in progress of each Act that has one.
        self.running = running
        self.is_organiser = is_organiser
        self._calendar = LocalCalendar(clock.now(), time_zone)
        had_result = bool(self.form and stored_sheets.is_filled_in(self.form))
        self.carry_form_over()
        # Whether a half-made result has been dropped, because it no longer fits.
        self.has_lost_result = had_result and self.form is None

    @property
    def prompter(self) -> Prompter:
        return CAMPAIGN_MOVES

    @property
    def view(self) -> CampaignContext:
        """The campaign for the member's own player, or for the one whom they are acting for."""
        ledger, campaign = self.ledger, self.ledger.campaign
        guests = frozenset(key for key in campaign.players if ledger.holder(key).user_id is None)
        announced, long_ago = range(ledger.record.told_through, 0, -1), clock.now() - SILENCE
        silent = next((n for n in announced if campaign.lines[n - 1].at <= long_ago), 0)
        own, busy = campaign.player_of(self.member.id), frozenset(self.running)
        context = CampaignContext(
            campaign, self.member.id, own, self.is_organiser, busy, silent, guests
        )
        context = replace(context, calendar=self._calendar)
        other = campaign.players.get(self.stored.acting_for or 0)
        player = other if other and context.may_act_for(other) else own
        return replace(
            context, campaign=campaign.within(player.act if player else None), player=player
        )

    def new_form(self, verb: str) -> Form:
        """Begin even a move that others' doings have closed, so that the rules can say why."""
        return Form(verb)

    async def keep(self, tx: Transaction, form: Form | None) -> None:
        """Store a form. An answer that the rules refuse is refused now, and not at the review."""
        self._require_acceptable(form)
        await super().keep(tx, form)
        self.has_lost_result = False

    def carry_form_over(self) -> None:
        """Also drop a form at its review that the rules have since come to refuse."""
        super().carry_form_over()
        self.stored.form = self.form and stored_sheets.brought_up_to_date(self.view, self.form)
        try:
            self._require_acceptable(self.form)
        except Refusal:
            self.stored.form = None

    def _require_acceptable(self, form: Form | None) -> None:
        if form and not CAMPAIGN_MOVES.next_field(self.view, form.verb, form.answers):
            CAMPAIGN_MOVES.settle(self.view, Action(form.verb, form.answers))

    async def carry_out(self, tx: Transaction, action: Action) -> None:
        outcome = CAMPAIGN_MOVES.settle(self.view, action)
        if isinstance(outcome, Launch):
            await launch_game(tx, self.ledger, outcome, self.member)
            await self._reload(tx)
        elif outcome.facts:
            await self.write(tx, outcome)

    async def write(self, tx: Transaction, writing: NewFacts) -> None:
        """Add lines to the ledger, and end the game of any Act that they forfeit."""
        added = list(writing.facts)
        joined = added[0]
        if isinstance(joined, facts.Joined) and joined.member is None and not joined.computer:
            added[0] = replace(joined, member=await tx.server.add_guest(writing.guest))
        await self.ledger.append(tx, added, self.member.id, writing.reason)
        running = dict(self.running)
        for fact in added:
            if isinstance(fact, facts.Forfeited) and fact.act in running:
                await concede_game(tx, self.ledger, running.pop(fact.act), fact, self.member)
                await self._reload(tx)

    async def _reload(self, tx: Transaction) -> None:
        """Read the ledger again, since a game that ends writes to it. A random deal does so."""
        self.ledger = await Ledger.load(tx, self.ledger.record.id)
        self.running = await running_games(tx, self.ledger)


async def load_sheet(
    tx: Transaction, caller: Caller, member: Member, campaign_id: int
) -> SheetSubject:
    ledger = await Ledger.load_for(tx, caller, campaign_id)
    is_founder = member.id == ledger.record.founder
    is_organiser = is_founder or caller.is_organiser(await tx.server.settings())
    stored = await tx.forms.get(FormKey(CAMPAIGN_FORM, campaign_id), member.id)
    if line := amending.line_being_amended(stored.form):
        # Its questions rest on this, which is kept. Left to them, it would hold the event loop.
        await asyncio.to_thread(replayed_before, ledger.campaign, line)
    running = await running_games(tx, ledger)
    zone = (await tx.people.preferences(caller.user_id)).time_zone
    return SheetSubject(ledger, running, member, stored, is_organiser=is_organiser, time_zone=zone)


class CampaignSheets:
    """The `FormService` of campaigns, with what an organiser does outside a form."""

    def __init__(self, database: Database, computers: Computers) -> None:
        self._database = database
        self._computers = computers

    async def load_subject(self, caller: Caller, key: FormKey) -> SheetSubject:
        async with self._database.read(caller.guild_id) as tx:
            member = await tx.server.known_or_new(caller.user_id, caller.name)
            return await load_sheet(tx, caller, member, key.subject_id)

    @asynccontextmanager
    async def changing_subject(
        self, caller: Caller, key: FormKey
    ) -> AsyncIterator[tuple[Transaction, SheetSubject]]:
        async with self._database.write(caller.guild_id) as tx:
            member = await tx.server.member(caller.user_id, caller.name)
            sheet = await load_sheet(tx, caller, member, key.subject_id)
            await sheet.ledger.update_content(tx)
            yield tx, sheet
        computer = sheet.ledger.campaign.computer
        if computer and computer.act and (game := sheet.running.get(computer.act.id)):
            self._computers.tasks.schedule(caller.guild_id, game)

    async def act_for(self, caller: Caller, campaign_id: int, player: int) -> SheetSubject:
        """Turn an organiser's sheet to a player, or with 0 to themself, dropping their form."""
        async with self.organising(caller, campaign_id) as (_, sheet):
            other = sheet.ledger.campaign.players.get(player)
            require(not other or sheet.view.may_act_for(other), CampaignOwnOpponent())
            sheet.stored.form, sheet.stored.acting_for = None, player if other else None
        return sheet

    async def record(
        self, caller: Caller, campaign_id: int, make: Callable[[Ledger], facts.Fact]
    ) -> SheetSubject:
        """Write an organiser's line from a typed command. In their own cause it is a proposal."""
        async with self.organising(caller, campaign_id) as (tx, sheet):
            fact = make(sheet.ledger)
            ruled = consent.as_ruled(sheet.view, fact)
            if ruled is not fact:
                await sheet.ledger.require_legal(fact)
            await sheet.ledger.append(tx, [ruled], sheet.member.id)
        return sheet

    async def link(
        self, caller: Caller, campaign_id: int, guest: int, user: int, name: str
    ) -> SheetSubject:
        """Give a guest's place to a Discord user."""
        async with self.organising(caller, campaign_id) as (tx, sheet):
            ledger, member = sheet.ledger, await tx.server.member(user, name)
            is_computer = ledger.campaign.players[guest].computer
            is_guest = ledger.holder(guest).user_id is None and not is_computer
            require(is_guest and not ledger.campaign.player_of(member.id), CampaignCannotLink())
            # They could have written that guest's results alone.
            takes_results = (
                member.id == sheet.member.id and ledger.campaign.players[guest].played_in
            )
            require(not takes_results, CampaignLinkSelf())
            await ledger.append(tx, [facts.Linked(guest, member.id or 0)], sheet.member.id)
        return sheet

    @asynccontextmanager
    async def organising(
        self, caller: Caller, campaign_id: int
    ) -> AsyncIterator[tuple[Transaction, SheetSubject]]:
        """A change that only an organiser may make. It puts their sheet's controls out of date."""
        key = FormKey(CAMPAIGN_FORM, campaign_id)
        async with self.changing_subject(caller, key) as (tx, sheet):
            require(sheet.is_organiser, CampaignOrganiserOnly())
            yield tx, sheet
            sheet.carry_form_over()
            await sheet.keep(tx, sheet.form)
