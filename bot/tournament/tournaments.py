"""Founding a tournament, and finding one. What members then do is in `sheets.py`."""

from dataclasses import replace

from bot import registry
from bot.caller import Caller
from bot.packs.library import content_for
from bot.plugin import Shortcut
from bot.settings import require_shown
from bot.store.database import Database, Transaction
from bot.store.tournaments import TournamentRecord
from bot.tournament.ledger import Tournament, formats
from content.schema import ContentEntry
from content.translations import Translator
from render.markup import one_line
from rules.core.binding import bind
from rules.core.contract import AnyGame
from rules.tournament.facts import Announced, Terms

NEW_CONTROL, SHEET_CONTROL = "new-tournament", "tournament"
_MOST_SHORTCUTS = 3


def _rules(game: str, content: str) -> AnyGame:
    return bind(registry.kinds()[formats()[game].kind].rules, content)


class Tournaments:
    """Founds tournaments, lists them and reads their ledgers."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def found(
        self, caller: Caller, terms: Terms, scenario: str | None, gold: int | None
    ) -> Tournament:
        """Open sign-up. The outbox posts the tournament, as it does all later news."""
        async with self._database.write(caller.guild_id) as tx:
            settings, format_class = await tx.server.settings(), formats()[terms.game]
            require_shown(settings, terms.game)
            body = await content_for(tx, format_class.kind)
            options = format_class.typed_options(
                _rules(terms.game, body).content, scenario, gold, has_lists=terms.has_lists
            )
            founder = await tx.server.member(caller.user_id, caller.name)
            record = await Tournament.store(tx).add(
                replace(terms, options=options),
                founder.id,
                caller.public_language(settings),
                await tx.contents.pin(body),
                caller.channel_id,
            )
            await tx.threads.remember(caller.thread)
            tournament = await Tournament.load(tx, record.id)
            await tournament.append(tx, [Announced()], founder.id)
        return tournament

    async def scenarios(self, caller: Caller, game: str) -> list[ContentEntry]:
        """What a new tournament of this game could be played on."""
        async with self._database.read(caller.guild_id) as tx:
            body = await content_for(tx, formats()[game].kind)
        return list(formats()[game].scenarios(_rules(game, body).content))

    async def listed(self, caller: Caller) -> list[TournamentRecord]:
        """Those that the caller may see: this channel's first, and among equals the newest."""
        async with self._database.read(caller.guild_id) as tx:
            records = await Tournament.visible(tx, caller)
        return sorted(records, key=lambda each: each.channel_id != caller.channel_id)

    async def load(self, caller: Caller, tournament_id: int) -> Tournament:
        async with self._database.read(caller.guild_id) as tx:
            return await Tournament.load_for(tx, caller, tournament_id)


async def shortcuts(tx: Transaction, caller: Caller, tr: Translator) -> list[Shortcut]:
    """For /play: the newest tournaments that are on, and a new one of each game that is shown."""
    hidden, found = (await tx.server.settings()).hidden_games, []
    member = await tx.server.known_or_new(caller.user_id, caller.name)
    joined = await Tournament.store(tx).joined_by(caller.user_id)
    finished = await Tournament.store(tx).finished()
    for record in await Tournament.visible(tx, caller):
        is_own = record.id in joined or record.founder == member.id
        if record.id not in finished and (is_own or record.terms.game not in hidden):
            label = tr("Tournament: {name}", name=one_line(record.terms.name))
            found.append(Shortcut(label, SHEET_CONTROL, (record.id,), is_main=is_own))
    new = [
        Shortcut(tr("A new tournament: {game}", game=plugin.title), NEW_CONTROL, (game,))
        for game, plugin in registry.shown_plugins(hidden).items()
        if plugin.tournament_format
    ]
    return sorted(found, key=lambda each: not each.is_main)[:_MOST_SHORTCUTS] + new
