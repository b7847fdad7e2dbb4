"""Writing the result of a tournament's game into its ledger."""

from bot.games.loaded_game import LoadedGame
from bot.store.database import Transaction
from bot.tournament.ledger import Tournament
from rules.core.contract import Result
from rules.tournament.facts import Score, Scored


def _score(tournament: Tournament, loaded: LoadedGame, result: Result) -> Score:
    """A game's score. Whoever concedes scores nothing, and the winner keeps what they had."""
    winner = next(iter(result.winners), None)
    first, second = tournament.format.points(loaded.state) if loaded.is_readable else (0, 0)
    if result.is_conceded:
        first, second = (max(first, 0), 0) if winner == 0 else (0, max(second, 0))
    return Score((first, second), winner)


async def book_result(tx: Transaction, loaded: LoadedGame) -> None:
    """Book a game's result, or its correction. A score that people have given instead stands."""
    game = loaded.game
    if game.tournament is None or game.result is None:
        return
    tournament = await Tournament.load(tx, game.tournament)
    table = next((each for each in tournament.state.tables.values() if each.game == game.id), None)
    if table is None or (table.score and not table.is_games_score):
        return
    if (score := _score(tournament, loaded, game.result)) != table.score:
        await tournament.append(tx, [Scored(table.id, score, game.id)], None)
