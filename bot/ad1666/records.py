"""Anno Domini 1666's games for /stats: single scenarios, and those in campaigns' ledgers."""

import asyncio

from bot.ad1666.ledger import CAMPAIGN, Ledger
from bot.ad1666.store.tables import Ad1666Tables
from bot.games.finished_games import FinishedGame, FinishedGames
from bot.store.database import Transaction
from rules.ad1666.games.kinds import REFEREED
from rules.core.ratings import Entrant, RecordedGame

# Games with the times at which they ended.
Dated = list[tuple[int, RecordedGame]]


def _leavers(game: FinishedGame | None) -> set[int | None]:
    """The members who gave up their seats in a game."""
    played = game and game.played
    return {played.members[seat] for seat in played.left} if played else set()


def _of_campaign(ledger: Ledger, games: dict[int, FinishedGame]) -> Dated:
    """A campaign's games, from its ledger, so that entered and amended ones count too."""
    campaign, found = ledger.campaign, []
    for number, game in campaign.results.items():
        if campaign.content.every_scenario[game.scenario].has_winner:
            players = [campaign.players[key] for key in game.players.values()]
            entrants = tuple(
                Entrant(side, p.faction) for side, p in zip(game.players, players, strict=True)
            )
            winners = tuple(seat for seat, side in enumerate(game.players) if side == game.winner)
            members, leavers = tuple(p.member for p in players), _leavers(games.get(game.game or 0))
            left = frozenset(seat for seat, member in enumerate(members) if member in leavers)
            played = RecordedGame(game.scenario, members, entrants, winners, left)
            found.append((campaign.lines[number - 1].at, played))
    return found


async def recorded_games(tx: Transaction, finished: FinishedGames) -> list[RecordedGame]:
    """Every game that counts, oldest first."""
    dated = [
        (game.ended_at, game.played)
        for game in finished.counted(*REFEREED)
        if CAMPAIGN not in game.options
    ]
    campaigns = Ad1666Tables(tx).campaigns
    joined = await campaigns.joined_by(finished.user_id)
    for campaign in await campaigns.listed():
        if campaign.id in joined or not finished.is_hidden(campaign.channel_id):
            ledger = await Ledger.load(tx, campaign.id)
            dated += await asyncio.to_thread(_of_campaign, ledger, finished.by_id)
    return [played for _, played in sorted(dated, key=lambda pair: pair[0])]
