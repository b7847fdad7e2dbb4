"""The games that the bot runs at a tournament's tables: finding, starting and ending them."""

from collections.abc import Sequence

from bot.games import quotas
from bot.games.endings import abort_game
from bot.games.game_service import LockedGame
from bot.games.loaded_game import LoadedGame
from bot.games.playing import begin_without_lobby
from bot.seeds import new_seed
from bot.store.database import Transaction
from bot.store.game_record import OWN_THREAD, TOURNAMENT, Seat
from bot.store.member import Member
from bot.tournament.ledger import Tournament
from rules.core.asking import require
from rules.tournament.context import Launch
from rules.tournament.facts import Dropped, Fact, Launched
from rules.tournament.reasons import TournamentOpponentAtGameLimit


async def running_games(tx: Transaction, tournament: Tournament) -> dict[int, int]:
    """The id of the game in progress, for each open table that has one."""
    begun = [table for table in tournament.state.open_tables if table.game]
    games = {table.id: await tx.games.get(table.game or 0) for table in begun}
    return {table: game.id for table, game in games.items() if game and game.is_undecided}


async def launch_game(tx: Transaction, tournament: Tournament, launch: Launch, by: Member) -> None:
    record, players = tournament.record, launch.table.players
    holders = [tournament.holder(player) for player in players]
    await quotas.require_room_for_a_game(tx, by)
    for holder in holders:
        has_room = await tx.games.count_open(holder) < quotas.MOST_GAMES_OF_A_PERSON
        require(has_room, TournamentOpponentAtGameLimit())
    lists = [band for player in players if (band := tournament.state.players[player].band)]
    set_up, pinned = tournament.format.set_up(launch.way, lists), record.content_hash
    kind = tournament.format.kind
    game = await tx.games.add(kind, record.language, pinned, new_seed(), record.channel_id)
    game.options = {**set_up.options, TOURNAMENT: str(record.id)}
    if (await tx.server.settings()).threads:
        game.thread_anchor_id = OWN_THREAD
    await tournament.append(tx, [Launched(launch.table.id, game.id)], by.id)
    content = await tx.contents.body(pinned)
    await begin_without_lobby(tx, game, content, map(Seat, holders), by, set_up.handed_on)


async def write(tx: Transaction, tournament: Tournament, added: Sequence[Fact], by: Member) -> None:
    """Add a member's lines, and end each game whose table they have settled without it."""
    running = await running_games(tx, tournament)
    await tournament.append(tx, added, by.id)
    still_open = {table.id for table in tournament.state.open_tables}
    for table, game in running.items():
        if table not in still_open:
            await abort_game(LockedGame(tx, await LoadedGame.load(tx, game), by), None)


async def drop_from_all(tx: Transaction, member: Member) -> None:
    """Take a member who is erasing their data out of each tournament that is still on."""
    store = Tournament.store(tx)
    joined = await store.joined_by(member.user_id or 0)
    for record in (each for each in await store.listed() if each.id in joined):
        try:
            tournament = await Tournament.load(tx, record.id)
        except (ValueError, LookupError):
            # A damaged tournament must not stand in the way of erasing.
            continue
        player = tournament.state.player_of(member.id)
        if player and player.is_active and not tournament.state.is_over:
            await write(tx, tournament, [Dropped(player.id)], member)
