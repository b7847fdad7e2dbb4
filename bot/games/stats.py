"""A server's finished games, as contests for its records and ratings."""

from dataclasses import dataclass
from functools import cache

from bot.ad1666.ledger import CAMPAIGN, Ledger
from bot.ad1666.store.tables import Ad1666Tables
from bot.caller import Caller
from bot.store.database import Database
from bot.store.game_record import GameRecord, Status
from bot.store.member import Member
from rules.ad1666.kinds import REFEREED
from rules.core.ratings import Entrant, RecordedGame
from rules.imperium.game import Imperium

Dated = list[tuple[int, RecordedGame]]


@dataclass(frozen=True, slots=True)
class Records:
    """Each game's contests, oldest first."""

    imperium: list[RecordedGame]
    ad1666: list[RecordedGame]
    members: dict[int, Member]


def _recorded(game: GameRecord) -> RecordedGame:
    first_holders = {seat: key or None for key, seat in reversed(game.former)}
    members = tuple(first_holders.get(n, seat.holder.id) for n, seat in enumerate(game.seats))
    entrants = game.entrants or tuple(Entrant(str(seat)) for seat in range(len(members)))
    scenario = game.options.get("scenario") or game.options.get("mode", "duel")
    result, left = game.counted_result, frozenset(seat for seat in first_holders if members[seat])
    return RecordedGame(scenario, members, entrants, result.winners if result else None, left)


def _counts(game: GameRecord) -> bool:
    """Whether a game belongs in the records. One person on both sides has played nobody."""
    played = _recorded(game)
    if game.status is Status.ABORTED:
        return bool(played.left) and len(set(played.members) - {None}) > 1
    return game.counted_result is not None and len(set(played.members)) > 1


def _leavers(game: GameRecord | None) -> set[int | None]:
    played = game and _recorded(game)
    return {played.members[seat] for seat in played.left} if played else set()


def _of_campaign(ledger: Ledger, games: dict[int | None, GameRecord]) -> Dated:
    """From the ledger, so that entered games count, and amended ones as amended."""
    book, found = ledger.book, []
    for number, game in book.results.items():
        if book.content.every_scenario[game.scenario].has_winner:
            players = [book.players[key] for key in game.players.values()]
            entrants = tuple(
                Entrant(side, p.faction) for side, p in zip(game.players, players, strict=True)
            )
            winners = tuple(seat for seat, side in enumerate(game.players) if side == game.winner)
            members, leavers = tuple(p.member for p in players), _leavers(games.get(game.game))
            left = frozenset(seat for seat, member in enumerate(members) if member in leavers)
            played = RecordedGame(game.scenario, members, entrants, winners, left)
            found.append((book.lines[number - 1].at, played))
    return found


class Stats:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def records(self, caller: Caller) -> Records:
        async with self._database.read(caller.guild_id) as tx:
            # A channel of which nothing is known, such as a deleted one, hides no record.
            is_hidden = cache(lambda channel_id: caller.can_see(channel_id) is False)
            recorded: dict[int | None, GameRecord] = {g.id: g for g in await tx.games.recorded()}
            games = [
                game
                for game in recorded.values()
                if _counts(game)
                and (game.seats_of(caller.user_id) or not is_hidden(game.channel_id))
            ]
            imperium = [_recorded(game) for game in games if game.kind == Imperium.kind]
            dated = [
                (game.ended_at or 0, _recorded(game))
                for game in games
                if game.kind in REFEREED and CAMPAIGN not in game.options
            ]
            joined = await Ad1666Tables(tx).campaigns.joined_by(caller.user_id)
            for campaign in await Ad1666Tables(tx).campaigns.listed():
                if campaign.id in joined or not is_hidden(campaign.channel_id):
                    dated += _of_campaign(await Ledger.load(tx, campaign.id), recorded)
            ad1666 = [played for _, played in sorted(dated, key=lambda pair: pair[0])]
            keys = {key for played in (*imperium, *ad1666) for key in played.members if key}
            return Records(imperium, ad1666, await tx.server.members(keys))
