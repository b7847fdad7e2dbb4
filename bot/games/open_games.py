"""What is open to one person: their own games, the tables that they could join, and the like."""

from dataclasses import dataclass

from bot import registry
from bot.caller import Caller
from bot.games.loaded_game import LoadedGame
from bot.games.lobbies import why_not_join
from bot.plugin import Shortcut
from bot.store.database import Database, Transaction
from bot.store.game_record import GameRecord, Status
from bot.store.member import Member
from bot.tournament import tournaments
from content.translations import Translator

_MOST_TO_JOIN = 25


@dataclass(frozen=True, slots=True)
class Overview:
    """Only what the caller may see."""

    # The oldest first.
    own: list[GameRecord]
    # The newest first.
    to_join: list[LoadedGame]
    # What the games keep for them besides, such as a campaign.
    shortcuts: list[Shortcut]


def waits_for(game: GameRecord, user_id: int) -> bool:
    """Whether a game needs this user's move, or their answer to a request or a claimed result."""
    wanted = [
        *(game.awaited if game.status is Status.PLAYING else ()),
        *(game.request.waiting_for if game.request else ()),
        *(game.claim.asked if game.claim and not game.claim.is_disputed else ()),
    ]
    return any(seat in wanted for seat in game.seats_of(user_id))


def _has_seat_for(game: GameRecord, member: Member) -> bool:
    """Whether a running game has a seat on offer to this member, or to anybody."""
    offers = [seat.offer for seat in game.seats if seat.offer and not seat.is_out]
    has_left = any(key == member.id for key, _ in game.former)
    return not has_left and any(offer.to in (None, member.id) for offer in offers)


async def _joinable(tx: Transaction, games: list[GameRecord], member: Member) -> list[LoadedGame]:
    found = []
    for game in games[:_MOST_TO_JOIN]:
        loaded = await LoadedGame.load(tx, game.id)
        if game.status is Status.LOBBY:
            is_open = await why_not_join(tx, loaded, member) is None
        else:
            is_open = game.status is Status.PLAYING and _has_seat_for(game, member)
        if is_open:
            found.append(loaded)
    return found


class OpenGames:
    """Gathers what /play shows."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def overview(self, caller: Caller, tr: Translator) -> Overview:
        """A hidden game offers no table to join, but what the caller is in stays in reach."""
        async with self._database.read(caller.guild_id) as tx:
            hidden = (await tx.server.settings()).hidden_games
            member = await tx.server.known_or_new(caller.user_id, caller.name)
            games = [game for game in await tx.games.open_to(member) if caller.may_see(game)]
            own = [game for game in games if game.seats_of(caller.user_id)]
            others = [
                game
                for game in reversed(games)
                if game not in own and registry.game_of(game.kind) not in hidden
            ]
            shortcuts = [
                shortcut
                for key, plugin in registry.plugins().items()
                for shortcut in await plugin.own_shortcuts(tx, caller, tr)
                if shortcut.is_main or key not in hidden
            ]
            shortcuts = [*await tournaments.shortcuts(tx, caller, tr), *shortcuts]
            return Overview(own, await _joinable(tx, others, member), shortcuts)
