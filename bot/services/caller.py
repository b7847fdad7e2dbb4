"""Who is asking, and from where."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.store.records import GameRecord, ServerSettings
from content.languages import Language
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
    # Whether they may read a channel. None if Discord has not told the bot of it, as with one that
    # is deleted, or a thread that is archived.
    can_see: Callable[[int], bool | None]

    def is_organiser(self, settings: ServerSettings) -> bool:
        return self.manages_server or settings.organiser_role_id in self.role_ids

    def public_language(self, settings: ServerSettings) -> Language:
        return settings.language or self.server_language

    def seat_in(self, game: GameRecord) -> int:
        seat = game.seat_of(self.user_id)
        if seat is None:
            raise Refusal.because("game.not_seated", game=game.id)
        return seat

    def seat_still_in(self, game: GameRecord) -> int:
        seat = self.seat_in(game)
        if game.seats[seat].is_out and not game.status.has_ended:
            raise Refusal.because("game.out")
        return seat
