"""Writing the result of a campaign's game into its ledger."""

import logging

from bot.ad1666.ledger import CAMPAIGN, Ledger
from bot.games.loaded_game import LoadedGame
from bot.store.database import Transaction
from rules.ad1666.campaign import facts, launching
from rules.ad1666.campaign.corrections import keeping_closed
from rules.ad1666.games.draft import DRAFTED, Draft
from rules.core.contract import Result
from rules.core.log import CONCEDE

log = logging.getLogger(__name__)


def _as_conceded(ledger: Ledger, loaded: LoadedGame, result: Result) -> facts.Played:
    """The record of a conceded game. One that is unreadable is still lost, with no details."""
    game = loaded.game
    try:
        played = launching.so_far(loaded.rules.content, game.id, loaded.state)
    except Exception:
        log.warning("A conceded game could not be read", extra={"game": game.id}, exc_info=True)
        played = launching.unread(game.options, game.id, game.entrants or ())
    losers = [seat for seat in range(len(game.seats)) if seat not in result.winners]
    return launching.conceded(ledger.campaign, played, losers)


async def _record_draft(
    tx: Transaction, ledger: Ledger, loaded: LoadedGame, result: Result
) -> None:
    """Write a draft's pools into the ledger, or the Act's forfeit if it was conceded."""
    options, last = loaded.game.options, loaded.recent[-1]
    if result.ending == DRAFTED:
        await ledger.append(tx, [launching.pools_of(options, loaded.state)], None)
    elif last.action.verb == CONCEDE and last.seat is not None:
        forfeit = launching.forfeit_of(options, last.seat)
        if not ledger.campaign.acts[forfeit.act].is_over:
            await ledger.append(tx, [forfeit], None)


async def record_result(tx: Transaction, loaded: LoadedGame) -> None:
    """Write a campaign's finished game into its ledger, or amend what was written before."""
    game = loaded.game
    if CAMPAIGN not in game.options or game.result is None:
        return
    ledger = await Ledger.load(tx, int(game.options[CAMPAIGN]))
    if game.kind == Draft.kind:
        await _record_draft(tx, ledger, loaded, game.result)
        return
    if game.result.is_conceded:
        played = _as_conceded(ledger, loaded, game.result)
    else:
        played = launching.result_of(game.options, game.id, loaded.state, game.result)
    recorded = (
        n
        for n in ledger.campaign.lines[played.act :]
        if isinstance(n.fact, facts.Played) and n.fact.game == game.id
    )
    line = next(recorded, None)
    if line is None:
        await ledger.append(tx, [played], None)
    elif ledger.campaign.results.get(line.number, played) != played:
        amended = keeping_closed(ledger.campaign, facts.Amended(line.number, played))
        await ledger.append(tx, [amended], None)
