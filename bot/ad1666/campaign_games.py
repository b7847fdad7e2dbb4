"""The games that a campaign's players play with the bot: finding, starting and conceding them."""

from bot import registry
from bot.ad1666.ledger import CAMPAIGN, Ledger
from bot.games import quotas
from bot.games.action_recorder import ActionRecorder
from bot.games.claim_answers import count_result
from bot.games.game_service import LockedGame
from bot.games.loaded_game import LoadedGame
from bot.games.playing import begin_without_lobby
from bot.seeds import new_seed
from bot.store.database import Transaction
from bot.store.game_record import OWN_THREAD, GameRecord, Seat
from bot.store.member import Member
from rules.ad1666.campaign import facts
from rules.ad1666.campaign.context import Launch
from rules.ad1666.reasons.campaign import CampaignOpponentAtGameLimit
from rules.core import table_events
from rules.core.asking import require
from rules.core.contract import Result
from rules.core.log import CONCEDE
from rules.core.pace import OnDeadline, Pace
from rules.core.prompts import Action
from rules.league.duties import RunningGame


async def running_games(tx: Transaction, ledger: Ledger) -> dict[int, int]:
    """The id of the game in progress, for each Act that has one."""
    running = {}
    for act in ledger.campaign.open_acts:
        game = await tx.games.get(act.launched) if act.launched else None
        if game and game.is_undecided:
            running[act.id] = game.id
    return running


def as_running(ledger: Ledger, act: int, game: GameRecord) -> RunningGame:
    """An Act's game in progress, with the players whom it waits for."""
    campaign = ledger.campaign
    # Without a turn deadline one player can pause alone, and a loser must not escape by that.
    is_pause_agreed = game.is_paused and game.pace.deadline_hours
    seats = game.claim.asked if game.claim else () if is_pause_agreed else game.awaited
    players = tuple(campaign.acts[act].players[seat] for seat in seats)
    return RunningGame(game.id, players, campaign.lines[act - 1].at)


def _seat(ledger: Ledger, player: int, by: Member) -> Seat:
    holder, level = ledger.holder(player), ledger.campaign.players[player].computer
    return Seat(holder if holder.user_id or level else by, computer=level)


async def launch_game(tx: Transaction, ledger: Ledger, launch: Launch, by: Member) -> None:
    """Start an Act's draft or scenario. Whoever starts it also holds a guest's seat."""
    record, seats = ledger.record, [_seat(ledger, player, by) for player in launch.act.players]
    most = quotas.MOST_GAMES_OF_A_PERSON
    for other in (seat.holder for seat in seats if seat.holder.id not in (None, by.id)):
        has_room = await tx.games.count_open(other) < most
        require(has_room, CampaignOpponentAtGameLimit(most=most))
    await quotas.require_room_for_a_game(tx, by)
    pinned = launch.act.content_hash or record.content_hash
    game = await tx.games.add(launch.kind, record.language, pinned, new_seed(), record.channel_id)
    game.options = launch.options | {CAMPAIGN: str(record.id)}
    if days := record.terms.turn_days:
        # Nobody else can take a seat in an Act.
        game.pace = Pace(deadline_hours=24 * days, on_deadline=OnDeadline.FORFEIT)
    game.thread_anchor_id = OWN_THREAD if (await tx.server.settings()).threads else None
    await ledger.append(tx, [facts.Launched(launch.act.id, game.id)], by.id)
    content = await tx.contents.body(pinned)
    await begin_without_lobby(tx, game, content, seats, by, launch.handed_on)


async def concede_game(
    tx: Transaction, ledger: Ledger, game_id: int, forfeit: facts.Forfeited, by: Member
) -> None:
    """End a forfeited Act's game. It is booked as it stood, before the forfeit."""
    loaded = await LoadedGame.load(tx, game_id)
    players = ledger.campaign.acts[forfeit.act].players
    losers = [seat for seat, key in enumerate(players) if key in forfeit.losers]
    winners = [seat for seat in range(len(players)) if seat not in losers]
    if loaded.game.claim is None:
        recorder = ActionRecorder(tx, loaded, by, None)
        for seat in losers:
            recorder.journal.tell(table_events.Conceded(seat=seat))
        has_winner = registry.kinds()[loaded.game.kind].rules.has_winner
        result = Result.conceded(tuple(winners) if has_winner else ())
        await recorder.store_ending(Action(CONCEDE), result)
    elif set(loaded.game.claim.asked) <= set(losers):
        # Whoever walks away gives up their say on the result.
        await count_result(LockedGame(tx, loaded, by), table_events.ResultUncontested)
