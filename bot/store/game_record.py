"""A game and its seats, as they are stored: everything about it but its rules' own state."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.store.member import Member
from content.languages import Language
from rules.core.contract import Result
from rules.core.draws import LaterSeed, seed_at
from rules.core.forms import Form
from rules.core.pace import DAY, Pace, SeatClock
from rules.core.ratings import Entrant
from rules.core.seconds import Second

# In place of a message to open a game's thread on, where the game has had no lobby.
OWN_THREAD = 0
# The option that ties a game to its tournament.
TOURNAMENT = "tournament"


class Status(StrEnum):
    """Where a game is in its life."""

    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    ABORTED = "aborted"

    @property
    def has_ended(self) -> bool:
        return self in (Status.FINISHED, Status.ABORTED)


@dataclass(frozen=True, slots=True)
class SeatOffer:
    """A seat that somebody else may take: the member with this key, or anybody."""

    to: int | None = None
    # It was opened by a deadline, and its holder closes it by finishing their turn.
    until_move: bool = False


class ProblemCause(StrEnum):
    """What stands in the way of a game's posts."""

    CHANNEL_GONE = "gone"
    PERMISSIONS = "permissions"
    REFUSED = "refused"
    NOT_IN_SERVER = "not_in_server"
    NOT_IN_THREAD = "not_in_thread"


@dataclass(frozen=True, slots=True)
class DeliveryProblem:
    """Why a game's posts cannot be delivered."""

    cause: ProblemCause
    # The names of the permissions that the bot lacks.
    missing: tuple[str, ...] = ()


@dataclass(slots=True)
class Seat:
    """One place at a game's table: who holds it, and what the bot is waiting for from them."""

    holder: Member
    # In the lobby, its holder made the game's `Declaration`.
    has_declared: bool = False
    awaited: bool = False
    # Controls carry this number, and it changes with every answer, so none is taken twice.
    revision: int = 0
    form: Form | None = None
    # The level of the computer that plays this seat, if one does.
    computer: str | None = None
    # What its holder has left to the computer for now.
    second: Second | None = None
    wish: str | None = None
    is_out: bool = False
    # It runs only while the seat is awaited, and is kept until somebody else has moved.
    clock: SeatClock = field(default_factory=SeatClock)
    offer: SeatOffer | None = None
    # The last log entry that its holder has seen, and when.
    seen: int = 0
    seen_at: int | None = None

    @property
    def is_overdue(self) -> bool:
        """Whether a missed deadline has put this seat on offer."""
        return self.offer is not None and self.offer.until_move

    def put_form(self, form: Form | None) -> None:
        """Keep a half-filled answer, or none, and put every control shown so far out of date."""
        # Counted for this seat alone, so that the number says nothing of others' private taps.
        self.form, self.revision = form, self.revision + 1


class RequestKind(StrEnum):
    """What a request asks for. Stored games hold the values."""

    UNDO = "undo"
    ABORT = "abort"
    PAUSE = "pause"
    PACE = "pace"


@dataclass(slots=True)
class Request:
    """Something that waits for the other players to agree. A new move withdraws it."""

    number: int
    kind: RequestKind
    seat: int
    waiting_for: list[int]
    # For an undo: the first log entry that it would take back.
    first: int = 0
    draws_afresh: bool = False
    # For a lobby's pace: what the host would change it to.
    pace: Pace | None = None


@dataclass(frozen=True, slots=True)
class Claim:
    """A result that rests on one side's word, and does not count until the other side agrees."""

    number: int
    # The agreement of any one of these seats is enough.
    asked: tuple[int, ...]
    is_disputed: bool = False
    # Where a finished game was corrected: the result that counts meanwhile.
    replaces: Result | None = None


@dataclass(frozen=True, slots=True)
class PostedMessage:
    """One of a game's posts, remembered so that it can be edited."""

    channel_id: int
    message_id: int
    # The number of the request or the claim whose buttons it has, if it has any.
    asks: int | None = None


@dataclass(slots=True)
class GameRecord:
    """A game's row with its seats. The rules' own state is in its snapshots."""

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
    pace: Pace = field(default_factory=Pace)
    is_paused: bool = False
    delivery_problem: DeliveryProblem | None = None
    # Still set on a lobby that has expired, which tells it from a cancelled one.
    lobby_until: int | None = None
    # Whether the host has been warned of `lobby_until`.
    is_expiry_told: bool = False
    # When the lobby pinged the server's role for players.
    invited_at: int | None = None
    # The keys of the members whom the lobby's host has removed.
    removed: list[int] = field(default_factory=list)
    # Pairs of a member key and a seat that they have left, oldest first. A computer's key is 0.
    former: list[tuple[int, int]] = field(default_factory=list)
    rematch: int | None = None
    # Whether its battle report has been asked for.
    is_reported: bool = False
    later_seeds: list[LaterSeed] = field(default_factory=list, repr=False)
    claim: Claim | None = None
    # When a claim that nobody has disputed will count. It is set once they have been pinged.
    counts_at: int | None = None
    stopped_at: int | None = None
    table_post: PostedMessage | None = None
    request_post: PostedMessage | None = None
    # The stored values that could not be read, and for which defaults stand in.
    damaged: list[str] = field(default_factory=list)

    @property
    def seed_in_use(self) -> bytes:
        return seed_at(self.seed, self.later_seeds, self.stream_position)

    @property
    def tournament(self) -> int | None:
        """The id of the tournament at one of whose tables it is played."""
        return int(self.options[TOURNAMENT]) if TOURNAMENT in self.options else None

    @property
    def counted_result(self) -> Result | None:
        """The result for records and campaigns, which leave out one that is only claimed."""
        return self.claim.replaces if self.claim else self.result

    @property
    def is_undecided(self) -> bool:
        """Whether it is still open, or has only a claimed result."""
        return not self.status.has_ended or bool(self.claim and not self.claim.replaces)

    @property
    def teams(self) -> list[str]:
        """Each seat's team."""
        return [each.team for each in self.entrants or ()] or list(map(str, range(len(self.seats))))

    @property
    def running_clocks(self) -> dict[int, SeatClock]:
        """By seat, the clocks of the people whom the game waits for."""
        return {n: self.seats[n].clock for n in self.awaited if not self.seats[n].computer}

    @property
    def clocks_run(self) -> bool:
        """Whether time counts. Nobody is held to a turn of which they could not be told."""
        return (
            self.status is Status.PLAYING and not self.is_paused and self.delivery_problem is None
        )

    @property
    def due_at(self) -> int | None:
        """When the bot must next act on this game unprompted."""
        if self.status is Status.LOBBY:
            return self.lobby_until and self.lobby_until - (0 if self.is_expiry_told else DAY)
        if not self.clocks_run:
            return self.counts_at
        clocks = self.running_clocks.values()
        times = (at for each in clocks for at in (each.remind_at, each.warn_at, each.deadline_at))
        return min(filter(None, times), default=None)

    @property
    def table_channel_id(self) -> int:
        return self.thread_id or self.channel_id

    @property
    def awaited(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.awaited]

    @property
    def awaited_computer(self) -> int | None:
        """An awaited seat that the computer plays, as its own or as its holder's second."""
        seats = self.seats
        return next((n for n in self.awaited if seats[n].computer or seats[n].second), None)

    @property
    def has_computer(self) -> bool:
        return any(seat.computer for seat in self.seats)

    @property
    def lone_player(self) -> int | None:
        """The first seat of the one person in a game whose other seats are all the computer's."""
        people = [number for number, seat in enumerate(self.seats) if not seat.computer]
        is_alone = self.has_computer and people and self.seats_held_with(people[0]) == people
        return people[0] if is_alone else None

    def people_besides(self, *seats: int) -> list[int]:
        """The other people still in the game: those whose consent a request needs."""
        holders = [self.seats[seat].holder for seat in seats]
        others = ((n, each) for n, each in enumerate(self.seats) if each.holder not in holders)
        return [n for n, each in others if each.holder.user_id and not each.is_out]

    def present_besides(self, seat: int) -> list[int]:
        """The other people still in the game who have not run out of time."""
        late = [each.holder for each in self.seats if each.is_overdue]
        return [n for n in self.people_besides(seat) if self.seats[n].holder not in late]

    def seats_held_with(self, seat: int) -> list[int]:
        """This seat and any others of the same holder."""
        key = self.seats[seat].holder.id
        return [n for n, each in enumerate(self.seats) if key and each.holder.id == key] or [seat]

    def allied_seats(self, seat: int) -> list[int]:
        """This seat and any others that its holder has in the same team."""
        teams = self.teams
        return [n for n in self.seats_held_with(seat) if teams[n] == teams[seat]]

    def seats_passed_with(self, seat: int) -> list[int]:
        """What passes on with a seat. Somebody who runs every side passes on all at once."""
        held = self.seats_held_with(seat)
        return [seat] if held == self.allied_seats(seat) else held

    def seats_of(self, user_id: int) -> list[int]:
        """A user's seats. Several are either of one team, or else all that the game has."""
        return [n for n, seat in enumerate(self.seats) if seat.holder.user_id == user_id]

    def seat_of(self, user_id: int) -> int | None:
        """A user's seat. Of several, it is one that is awaited, or else one that is still in."""

        def urgency(number: int) -> tuple[bool, ...]:
            seat = self.seats[number]
            return seat.awaited, not seat.is_out, seat.awaited and seat.form is not None

        return max(self.seats_of(user_id), key=urgency, default=None)

    def holder_named(self, user_id: int, name: str) -> Member | None:
        """This user as the holder of a seat, if they hold one under this name."""
        holders = (seat.holder for seat in self.seats)
        return next(
            (each for each in holders if (each.user_id, each.name) == (user_id, name)), None
        )

    def next_number(self) -> int:
        """A number for a request or a claim, which no earlier control of this game carries."""
        self.prompt_counter += 1
        return self.prompt_counter
