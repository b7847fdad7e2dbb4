"""Who is asking, and from where."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.store.game_record import GameRecord
from bot.store.servers import ServerSettings
from bot.store.threads import Thread
from content.languages import Language
from rules.core.reasons import GameNotSeated, PlayerIsOut
from rules.core.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Caller:
    """Taken from the interaction itself and never from a control's id, which can be forged."""

    guild_id: int
    channel_id: int
    user_id: int
    name: str
    server_language: Language
    manages_server: bool
    role_ids: frozenset[int]
    # Whether they may read a channel. None if nothing is known of it, as with a deleted one.
    can_see: Callable[[int], bool | None]
    # Set if the channel that they are in is a thread.
    thread: Thread | None = None

    def is_organiser(self, settings: ServerSettings) -> bool:
        return self.manages_server or settings.organiser_role_id in self.role_ids

    def public_language(self, settings: ServerSettings) -> Language:
        return settings.language or self.server_language

    def may_see(self, game: GameRecord) -> bool:
        """A game exists only for its players, and for those who can see where it is played."""
        return bool(game.seats_of(self.user_id) or self.can_see(game.channel_id))

    def may_move(self, game: GameRecord, settings: ServerSettings) -> bool:
        """Whether they may have this game posted in another channel."""
        return bool(game.seats_of(self.user_id)) or self.is_organiser(settings)

    def seat_in(self, game: GameRecord) -> int:
        seat = game.seat_of(self.user_id)
        if seat is None:
            raise Refusal(GameNotSeated(game=game.id))
        return seat

    def seat_still_in(self, game: GameRecord) -> int:
        seat = self.seat_in(game)
        if game.seats[seat].is_out and not game.status.has_ended:
            raise Refusal(PlayerIsOut())
        return seat
