"""A server's finished games, as contests for its records and ratings."""

from dataclasses import dataclass

from bot.services.caller import Caller
from bot.services.ledger import CAMPAIGN, Ledger
from bot.store.database import Database
from bot.store.records import GameRecord, Member
from rules.core.ratings import Contest, Entrant
from rules.imperium.game import Imperium
from rules.kinds import REFEREED

Dated = list[tuple[int, Contest]]


@dataclass(frozen=True, slots=True)
class Records:
    """Each game's contests, oldest first."""

    imperium: list[Contest]
    ad1666: list[Contest]
    members: dict[int, Member]


def _contest(game: GameRecord) -> Contest:
    assert game.result is not None
    members = tuple(seat.holder.id for seat in game.seats)
    entrants = game.entrants or tuple(Entrant(str(seat)) for seat in range(len(members)))
    scenario = game.options.get("scenario") or game.options.get("mode", "duel")
    return Contest(scenario, members, entrants, game.result.winners)


def _of_campaign(ledger: Ledger) -> Dated:
    """From the ledger, so that entered games count, and amended ones as amended."""
    book, found = ledger.book, []
    for number, game in book.results.items():
        if book.content.every_scenario[game.scenario].has_winner:
            players = [book.players[key] for key in game.players.values()]
            entrants = tuple(
                Entrant(side, p.faction) for side, p in zip(game.players, players, strict=True)
            )
            winners = tuple(seat for seat, side in enumerate(game.players) if side == game.winner)
            contest = Contest(game.scenario, tuple(p.member for p in players), entrants, winners)
            found.append((book.lines[number - 1].at, contest))
    return found


class Stats:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def records(self, caller: Caller) -> Records:
        async with self._database.read(caller.guild_id) as tx:
            # One person on both sides has played nobody.
            games = [
                g for g in await tx.games.finished() if len({seat.holder for seat in g.seats}) > 1
            ]
            imperium = [_contest(game) for game in games if game.kind == Imperium.kind]
            dated = [
                (game.ended_at or 0, _contest(game))
                for game in games
                if game.kind in REFEREED and CAMPAIGN not in game.options
            ]
            for campaign in await tx.campaigns.listed():
                dated += _of_campaign(await Ledger.load(tx, campaign.id))
            ad1666 = [contest for _, contest in sorted(dated, key=lambda pair: pair[0])]
            keys = {key for contest in (*imperium, *ad1666) for key in contest.members if key}
            return Records(imperium, ad1666, await tx.server.members(keys))
