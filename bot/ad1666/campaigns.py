"""Starting a campaign, and members' taps on their campaign sheets."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from bot import clock, registry
from bot.ad1666.ledger import CAMPAIGN, Ledger, visible_campaigns
from bot.ad1666.store.campaigns import Blotter, CampaignRecord
from bot.ad1666.store.tables import Ad1666Tables
from bot.caller import Caller
from bot.games import quotas
from bot.games.action_recorder import ActionRecorder
from bot.games.claim_answers import count_result
from bot.games.game_service import Change
from bot.games.loaded_game import LoadedGame
from bot.games.playing import begin_without_lobby
from bot.packs.library import content_for
from bot.seeds import new_seed
from bot.store.database import Database, Transaction
from bot.store.game_record import OWN_THREAD
from bot.store.member import Member
from rules.ad1666.campaign import consent, facts
from rules.ad1666.campaign.context import SILENCE, CampaignContext, Launch, Writing
from rules.ad1666.campaign.moves import CAMPAIGN_MOVES
from rules.ad1666.games.scenario import ScenarioGame
from rules.ad1666.reasons.campaign import (
    CampaignCannotLink,
    CampaignLinkSelf,
    CampaignOpponentAtGameLimit,
    CampaignOrganiserOnly,
    CampaignOwnOpponent,
)
from rules.core import forms, table_events
from rules.core.asking import require
from rules.core.contract import Result
from rules.core.log import CONCEDE
from rules.core.prompts import Action
from rules.core.reasons import MoveStale


@dataclass(slots=True)
class Sheet:
    """A campaign as one member is working on it."""

    ledger: Ledger
    member: Member
    blotter: Blotter
    is_organiser: bool
    # The game in progress of each Act that has one.
    running: dict[int, int]

    @property
    def context(self) -> CampaignContext:
        ledger, book = self.ledger, self.ledger.book
        guests = frozenset(key for key in book.players if ledger.holder(key).user_id is None)
        told, long_ago = book.lines[: ledger.record.told_through], clock.now() - SILENCE
        silent = next((line.number for line in reversed(told) if line.at <= long_ago), 0)
        own, busy = book.player_of(self.member.id), frozenset(self.running)
        context = CampaignContext(
            book, self.member.id, own, self.is_organiser, busy, silent, guests
        )
        other = book.players.get(self.blotter.acting_for or 0)
        player = other if other and context.may_act_for(other) else own
        return replace(context, book=book.within(player.act if player else None), player=player)

    def require_organiser(self) -> None:
        require(self.is_organiser, CampaignOrganiserOnly())


async def _games_running(tx: Transaction, ledger: Ledger) -> dict[int, int]:
    running = {}
    for act in ledger.book.acts.values():
        game = await tx.games.get(act.launched) if act.launched and not act.is_over else None
        if game and game.is_undecided:
            running[act.id] = game.id
    return running


class Campaigns:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def found(self, caller: Caller, terms: facts.Terms) -> Ledger:
        async with self._database.write(caller.guild_id) as tx:
            founder = await tx.server.member(caller.user_id, caller.name)
            language = caller.public_language(await tx.server.settings())
            pinned = await tx.contents.pin(await content_for(tx, ScenarioGame.kind))
            record = await Ad1666Tables(tx).campaigns.add(
                terms, founder.id, language, pinned, caller.channel_id
            )
            return await Ledger.load(tx, record.id)

    async def note_message(self, caller: Caller, campaign_id: int, message_id: int | None) -> None:
        """Remember a new campaign's standings message. A campaign never changes its channel."""
        async with self._database.write(caller.guild_id) as tx:
            record = (await Ledger.load_for(tx, caller, campaign_id)).record
            await Ad1666Tables(tx).campaigns.set_message(campaign_id, record.channel_id, message_id)

    async def listed(self, caller: Caller) -> list[tuple[CampaignRecord, int]]:
        """Each with how likely the caller is to mean it, the likeliest and newest first."""
        async with self._database.read(caller.guild_id) as tx:
            records = await visible_campaigns(tx, caller)
            mine = await Ad1666Tables(tx).campaigns.joined_by(caller.user_id)
        near = [(r, 2 * (r.channel_id == caller.channel_id) + (r.id in mine)) for r in records]
        return sorted(near, key=lambda pair: -pair[1])

    async def ledger(self, caller: Caller, campaign_id: int) -> Ledger:
        async with self._database.read(caller.guild_id) as tx:
            return await Ledger.load_for(tx, caller, campaign_id)

    async def sheet(self, caller: Caller, campaign_id: int) -> Sheet:
        async with self._database.read(caller.guild_id) as tx:
            member = await tx.server.known(caller.user_id) or Member(
                None, caller.user_id, caller.name
            )
            return await self._sheet(tx, caller, member, campaign_id)

    async def answer(
        self, caller: Caller, campaign_id: int, revision: int, verb: str, value: forms.Value | None
    ) -> Sheet:
        async with self._changing(caller, campaign_id) as (tx, sheet):
            require(sheet.blotter.revision == revision, MoveStale())
            form, context = sheet.blotter.form, sheet.context
            filled = forms.fill(
                CAMPAIGN_MOVES,
                context,
                form if form and form.verb == verb else forms.Form(verb),
                value,
            )
            sheet.blotter.form = None if isinstance(filled, Action) else filled
            if isinstance(filled, Action):
                outcome = CAMPAIGN_MOVES.settle(context, filled)
                if isinstance(outcome, Launch):
                    await self._launch(tx, sheet, outcome)
                else:
                    await self._write(tx, sheet, outcome)
        return sheet

    async def turn_to(self, caller: Caller, campaign_id: int, player: int | None = None) -> Sheet:
        """Drop any half-filled answer. An organiser may name a player to act for; 0 is themself."""
        async with self._changing(caller, campaign_id) as (_, sheet):
            sheet.blotter.form = None
            if player is not None:
                sheet.require_organiser()
                other = sheet.ledger.book.players.get(player)
                require(not other or sheet.context.may_act_for(other), CampaignOwnOpponent())
                sheet.blotter.acting_for = player if other else None
        return sheet

    async def record(
        self, caller: Caller, campaign_id: int, make: Callable[[Ledger], facts.Fact]
    ) -> Sheet:
        """An organiser's line, from a typed command."""
        async with self._changing(caller, campaign_id) as (tx, sheet):
            sheet.require_organiser()
            fact = make(sheet.ledger)
            ruled = consent.as_ruled(sheet.context, fact)
            if ruled is not fact:
                await sheet.ledger.require_legal(fact)
            await sheet.ledger.append(tx, [ruled], sheet.member.id)
        return sheet

    async def link(
        self, caller: Caller, campaign_id: int, guest: int, user: int, name: str
    ) -> Sheet:
        async with self._changing(caller, campaign_id) as (tx, sheet):
            sheet.require_organiser()
            ledger, member = sheet.ledger, await tx.server.member(user, name)
            is_guest = ledger.holder(guest).user_id is None
            require(is_guest and not ledger.book.player_of(member.id), CampaignCannotLink())
            # They could have written that guest's results alone.
            takes_results = member.id == sheet.member.id and ledger.book.players[guest].played_in
            require(not takes_results, CampaignLinkSelf())
            await ledger.append(tx, [facts.Linked(guest, member.id or 0)], sheet.member.id)
        return sheet

    async def _write(self, tx: Transaction, sheet: Sheet, writing: Writing) -> None:
        added = list(writing.facts)
        if isinstance(joined := added[0], facts.Joined) and joined.member is None:
            added[0] = replace(joined, member=await tx.server.add_guest(writing.guest))
        await sheet.ledger.append(tx, added, sheet.member.id, writing.reason)
        for fact in added:
            if isinstance(fact, facts.Forfeited) and fact.act in sheet.running:
                await self._concede_running_game(tx, sheet, fact)

    async def _concede_running_game(
        self, tx: Transaction, sheet: Sheet, forfeit: facts.Forfeited
    ) -> None:
        """End a forfeited Act's game. It is booked as it stood, before the forfeit."""
        loaded = await LoadedGame.load(tx, sheet.running.pop(forfeit.act))
        players = sheet.ledger.book.acts[forfeit.act].players
        losers = [seat for seat, key in enumerate(players) if key in forfeit.losers]
        winners = [seat for seat in range(len(players)) if seat not in losers]
        if loaded.game.claim is None:
            recorder = ActionRecorder(tx, loaded, sheet.member, None)
            for seat in losers:
                recorder.journal.tell(table_events.Conceded(seat=seat))
            has_winner = registry.kinds()[loaded.game.kind].rules.has_winner
            result = Result.conceded(tuple(winners) if has_winner else ())
            await recorder.store_ending(Action(CONCEDE), result)
        elif set(loaded.game.claim.asked) <= set(losers):
            # Whoever walks away gives up their say on the result.
            await count_result(Change(tx, loaded, sheet.member), table_events.ResultUncontested)
        sheet.ledger = await Ledger.load(tx, sheet.ledger.record.id)

    async def _launch(self, tx: Transaction, sheet: Sheet, launch: Launch) -> None:
        """Whoever starts the game also holds a guest's seat."""
        ledger, record = sheet.ledger, sheet.ledger.record
        holders = [h if h.user_id else sheet.member for h in map(ledger.holder, launch.act.players)]
        most = quotas.MOST_GAMES_OF_A_PERSON
        for other in (holder for holder in holders if holder.id != sheet.member.id):
            has_room = await tx.games.count_open(other) < most
            require(has_room, CampaignOpponentAtGameLimit(most=most))
        await quotas.require_room_for_a_game(tx, sheet.member)
        pinned = launch.act.content_hash or record.content_hash
        game = await tx.games.add(
            launch.kind, record.language, pinned, new_seed(), record.channel_id
        )
        game.options = launch.options | {CAMPAIGN: str(record.id)}
        game.thread_anchor_id = OWN_THREAD if (await tx.server.settings()).threads else None
        await ledger.append(tx, [facts.Launched(launch.act.id, game.id)], sheet.member.id)
        await begin_without_lobby(
            tx, game, await tx.contents.body(pinned), holders, sheet.member, launch.handed_on
        )
        # A random deal is over at once, and has written its pools into the ledger.
        sheet.ledger = await Ledger.load(tx, record.id)
        sheet.running = await _games_running(tx, sheet.ledger)

    async def _sheet(
        self, tx: Transaction, caller: Caller, member: Member, campaign_id: int
    ) -> Sheet:
        ledger = await Ledger.load_for(tx, caller, campaign_id)
        running = await _games_running(tx, ledger)
        organises = member.id == ledger.record.founder or caller.is_organiser(
            await tx.server.settings()
        )
        sheet = Sheet(
            ledger,
            member,
            await Ad1666Tables(tx).campaigns.blotter(campaign_id, member.id),
            organises,
            running,
        )
        if sheet.blotter.form:
            sheet.blotter.form = forms.carried_over(
                CAMPAIGN_MOVES, sheet.context, sheet.blotter.form
            )
        return sheet

    @asynccontextmanager
    async def _changing(
        self, caller: Caller, campaign_id: int
    ) -> AsyncIterator[tuple[Transaction, Sheet]]:
        async with self._database.write(caller.guild_id) as tx:
            member = await tx.server.member(caller.user_id, caller.name)
            sheet = await self._sheet(tx, caller, member, campaign_id)
            await sheet.ledger.update_content(tx)
            yield tx, sheet
            sheet.blotter.revision += 1
            await Ad1666Tables(tx).campaigns.save_blotter(campaign_id, member.id, sheet.blotter)
