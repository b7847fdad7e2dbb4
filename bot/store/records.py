"""What the store hands out."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from content.languages import Language
from rules.ad1666.bands.workshop import Design
from rules.core.contract import Result
from rules.core.forms import Form
from rules.core.ratings import Entrant

# In place of a message to open a game's thread on, where the game has had no lobby.
OWN_THREAD = 0


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    ABORTED = "aborted"

    @property
    def has_ended(self) -> bool:
        return self in (Status.FINISHED, Status.ABORTED)


@dataclass(slots=True)
class ServerSettings:
    # None follows the language of the Discord server.
    language: Language | None = None
    threads: bool = True
    organiser_role_id: int | None = None


@dataclass(frozen=True, slots=True)
class Member:
    id: int | None
    user_id: int | None
    name: str


# Who holds a computer's seat.
NOBODY = Member(None, None, "")


@dataclass(slots=True)
class Seat:
    holder: Member
    claims_first: bool = False
    awaited: bool = False
    # Controls carry this number, and it changes with every answer, so none is taken twice.
    prompt: int = 0
    form: Form | None = None
    # The level of the computer that plays this seat, if one does.
    computer: str | None = None
    wish: str | None = None
    is_out: bool = False


@dataclass(slots=True)
class Request:
    """An undo or an abort that waits for the other players. A new move withdraws it."""

    number: int
    kind: Literal["undo", "abort"]
    seat: int
    waiting_for: list[int]
    # For an undo: the first log entry that it would take back.
    first: int = 0
    draws_afresh: bool = False


@dataclass(slots=True)
class GameRecord:
    id: int
    guild_id: int
    kind: str
    status: Status
    language: Language
    content_hash: str
    options: dict[str, str]
    seed: bytes = field(repr=False)
    channel_id: int
    seats: list[Seat] = field(default_factory=list)
    moves: int = 0
    stream_position: int = 0
    prompt_counter: int = 0
    request: Request | None = None
    result: Result | None = None
    lobby_message_id: int | None = None
    thread_id: int | None = None
    thread_anchor_id: int | None = None
    posted_through: int = -1
    follows: int | None = None
    entrants: tuple[Entrant, ...] | None = None
    ended_at: int | None = None

    @property
    def table_channel_id(self) -> int:
        return self.thread_id or self.channel_id

    @property
    def awaited(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.awaited]

    @property
    def awaited_computer(self) -> int | None:
        return next((number for number in self.awaited if self.seats[number].computer), None)

    def people_besides(self, seat: int) -> list[int]:
        """The other people still in the game: those whose consent an undo or an abort needs."""
        holder = self.seats[seat].holder
        others = ((n, each) for n, each in enumerate(self.seats) if each.holder != holder)
        return [n for n, each in others if not each.computer and not each.is_out]

    def seats_of(self, user_id: int) -> list[int]:
        """More than one only where the game was opened for one person to run every side."""
        return [n for n, seat in enumerate(self.seats) if seat.holder.user_id == user_id]

    def seat_of(self, user_id: int) -> int | None:
        return max(self.seats_of(user_id), key=lambda n: self.seats[n].awaited, default=None)

    def next_number(self) -> int:
        self.prompt_counter += 1
        return self.prompt_counter


@dataclass(frozen=True, slots=True)
class OwedPost:
    """An intent to post. It is laid out and drawn only when it is sent."""

    id: int
    kind: str
    position: int
    ping: list[int]
    attempts: int
    due_at: float | None


@dataclass(frozen=True, slots=True)
class SavedBand:
    id: int
    design: Design
    # Controls carry this number, so that an old one cannot edit a band that it never showed.
    revision: int = 0
