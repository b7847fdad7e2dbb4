"""Turning a game and its seats into the columns of their rows, and back."""

import dataclasses
import logging
from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

from bot import registry
from bot.store.game_record import (
    Claim,
    DeliveryProblem,
    GameRecord,
    PostedMessage,
    Request,
    Seat,
    SeatOffer,
    Status,
)
from bot.store.json_columns import from_json, to_json
from bot.store.member import Member
from content.languages import Language
from rules.core.contract import Result
from rules.core.draws import LaterSeed
from rules.core.forms import Form
from rules.core.pace import Pace, SeatClock
from rules.core.ratings import Entrant
from rules.core.seconds import Second

log = logging.getLogger(__name__)

Columns = dict[str, Any]

# Set when a game is added, or by statements of their own. Saving a game leaves them alone.
_FIXED = ("id", "guild_id", "kind", "content_hash", "lobby_message_id", "posted_through")
_PLAIN = (
    "seed",
    "moves",
    "stream_position",
    "prompt_counter",
    "channel_id",
    "thread_id",
    "thread_anchor_id",
    "follows",
    "ended_at",
    "lobby_until",
    "invited_at",
    "rematch",
    "counts_at",
    "stopped_at",
)
_FLAGS = ("is_paused", "is_expiry_told", "is_reported")
_JSON = {
    "options": dict[str, str],
    "request": Request,
    "result": Result,
    "entrants": tuple[Entrant, ...],
    "pace": Pace,
    "former": list[tuple[int, int]],
    "later_seeds": list[LaterSeed],
    "claim": Claim,
    "table_post": PostedMessage,
    "request_post": PostedMessage,
    "removed": list[int],
}

_SEAT_PLAIN = ("revision", "computer", "wish", "seen", "seen_at")
# Each column, with its field of `Seat`.
_SEAT_FLAGS = {"claims_first": "has_declared", "awaited": "awaited", "is_out": "is_out"}
# In the order of `SeatClock`'s fields.
_SEAT_CLOCK = ("remind_at", "reminders", "deadline_at", "warn_at", "deadline_progress", "time_left")
_clock_values = attrgetter(*(each.name for each in dataclasses.fields(SeatClock)))
_SEAT_JSON = {"form": Form, "offer": SeatOffer, "second": Second}
# Those of the `seats` table. A seat's form is read and compared with them, but is in `forms`.
SEAT_COLUMNS = ("member_id", *_SEAT_PLAIN, *_SEAT_FLAGS, *_SEAT_CLOCK, "offer", "second")


def _decoded(row: Columns, shapes: Mapping[str, Any], damaged: list[str]) -> dict[str, Any]:
    """Read a row's JSON columns. One that is damaged is left out, so the game can still end."""
    values = {}
    for name, shape in shapes.items():
        try:
            values[name] = from_json(shape, row[name])
        except ValueError:
            damaged.append(name)
    return values


def _seat_from(row: Columns, damaged: list[str]) -> Seat:
    fields = {name: row[name] for name in _SEAT_PLAIN}
    fields |= {name: bool(row[column]) for column, name in _SEAT_FLAGS.items()}
    return Seat(
        holder=Member(row["member_id"], row["user_id"], row["name"] or ""),
        clock=SeatClock(*(row[name] for name in _SEAT_CLOCK)),
        **fields,
        **_decoded(row, _SEAT_JSON, damaged),
    )


def game_from(row: Columns, seats: Sequence[Columns]) -> GameRecord:
    """Read a game from its row and its seats' rows, which are joined to their members'."""
    if row["kind"] not in registry.kinds():
        raise ValueError("no such kind of game")
    damaged: list[str] = []
    fields = {name: row[name] for name in (*_FIXED, *_PLAIN)}
    fields |= {name: bool(row[name]) for name in _FLAGS}
    fields |= {"options": {}} | _decoded(row, _JSON, damaged)
    game = GameRecord(
        **fields,
        status=Status(row["status"]),
        language=Language.of_locale(row["language"]),
        delivery_problem=_decoded(row, {"trouble": DeliveryProblem}, damaged).get("trouble"),
        seats=[_seat_from(seat, damaged) for seat in seats],
        damaged=damaged,
    )
    if damaged:
        log.warning("A game's %s cannot be read", ", ".join(damaged), extra={"game": game.id})
    return game


def game_columns(game: GameRecord) -> Columns:
    """The columns that saving a game may change."""
    return {
        **{name: getattr(game, name) for name in (*_PLAIN, *_FLAGS, "status", "due_at")},
        **{name: to_json(shape, getattr(game, name)) for name, shape in _JSON.items()},
        "trouble": to_json(DeliveryProblem, game.delivery_problem),
    }


def seat_columns(seat: Seat) -> Columns:
    """The value for each of `SEAT_COLUMNS`, and for the seat's form."""
    return {
        "member_id": seat.holder.id,
        **{name: getattr(seat, name) for name in _SEAT_PLAIN},
        **{column: getattr(seat, name) for column, name in _SEAT_FLAGS.items()},
        **dict(zip(_SEAT_CLOCK, _clock_values(seat.clock), strict=True)),
        **{name: to_json(shape, getattr(seat, name)) for name, shape in _SEAT_JSON.items()},
    }
