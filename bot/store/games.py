"""Games and their seats."""

import logging
from collections.abc import Callable, Mapping, Sequence
from sqlite3 import Row
from typing import Any

from bot import registry
from bot.store.game_record import Claim, DeliveryProblem, GameRecord, Offer, Request, Seat, Status
from bot.store.json_columns import from_json, to_json
from bot.store.member import Member
from bot.store.server_sql import ServerSql
from content.languages import Language
from rules.core.contract import Result
from rules.core.draws import LaterSeed
from rules.core.forms import Form
from rules.core.pace import Pace, SeatClock
from rules.core.ratings import Entrant

log = logging.getLogger(__name__)

_LARGEST_ID = 2**63 - 1
_NEAR_LIMIT = 100
_JSON_COLUMNS = {
    "options": dict[str, str],
    "request": Request,
    "result": Result,
    "entrants": tuple[Entrant, ...],
    "pace": Pace,
    "former": list[tuple[int, int]],
    "later_seeds": list[LaterSeed],
    "claim": Claim,
}


def _decoded(row: Row, columns: Mapping[str, Any], damaged: list[str]) -> dict[str, Any]:
    """Read a row's JSON columns. One that is damaged is left out, so the game can still end."""
    values = {}
    for name, shape in columns.items():
        try:
            values[name] = from_json(shape, row[name])
        except ValueError:
            damaged.append(name)
    return values


def _record(row: Row, seats: Sequence[Row] = ()) -> GameRecord:
    if row["kind"] not in registry.kinds():
        raise ValueError("no such kind of game")
    damaged: list[str] = []
    fields = {name: row[name] for name in set(row.keys()) - {*_JSON_COLUMNS, "due_at", "trouble"}}
    fields |= {"options": {}} | _decoded(row, _JSON_COLUMNS, damaged)
    fields |= {
        "delivery_problem": _decoded(row, {"trouble": DeliveryProblem}, damaged).get("trouble"),
        "status": Status(row["status"]),
        "language": Language.of_locale(row["language"]),
        "is_paused": bool(row["is_paused"]),
    }
    game = GameRecord(**fields, seats=[_seat(seat, damaged) for seat in seats], damaged=damaged)
    if damaged:
        log.warning("A game's %s cannot be read", ", ".join(damaged), extra={"game": game.id})
    return game


def _seat(row: Row, damaged: list[str]) -> Seat:
    times = ("remind_at", "reminders", "deadline_at", "warn_at", "deadline_progress")
    return Seat(
        holder=Member(row["member_id"], row["user_id"], row["name"] or ""),
        claims_first=bool(row["claims_first"]),
        awaited=bool(row["awaited"]),
        prompt=row["prompt"],
        computer=row["computer"],
        wish=row["wish"],
        is_out=bool(row["is_out"]),
        clock=SeatClock(*(row[name] for name in times)),
        seen=row["seen"],
        seen_at=row["seen_at"],
        **_decoded(row, {"form": Form, "offer": Offer}, damaged),
    )


def _seat_values(seat: Seat) -> dict[str, object]:
    return {
        "member": seat.holder.id,
        "claims": seat.claims_first,
        "awaited": seat.awaited,
        "prompt": seat.prompt,
        "form": to_json(Form, seat.form),
        "computer": seat.computer,
        "wish": seat.wish,
        "is_out": seat.is_out,
        "remind_at": seat.clock.remind_at,
        "reminders": seat.clock.reminders,
        "deadline_at": seat.clock.deadline_at,
        "warn_at": seat.clock.warn_at,
        "progress": seat.clock.progress,
        "offer": to_json(Offer, seat.offer),
        "seen": seat.seen,
        "seen_at": seat.seen_at,
    }


class Games:
    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def add(
        self, kind: str, language: Language, content_hash: str, seed: bytes, channel_id: int
    ) -> GameRecord:
        (row,) = await self._sql.rows(
            """INSERT INTO games
            (guild_id, kind, status, language, content_hash, options, seed, channel_id)
            VALUES (:guild, :kind, 'lobby', :language, :content, '{}', :seed, :channel)
            RETURNING *""",
            kind=kind,
            language=language,
            content=content_hash,
            seed=seed,
            channel=channel_id,
        )
        return _record(row)

    async def get(self, game_id: int) -> GameRecord | None:
        if not 0 < game_id <= _LARGEST_ID:
            return None
        rows = await self._sql.rows(
            "SELECT * FROM games WHERE guild_id = :guild AND id = :id", id=game_id
        )
        return next(iter(await self._with_seats(rows, skips_unreadable=False)), None)

    async def following(self, game_id: int) -> int | None:
        sequel: int | None = await self._sql.value(
            "SELECT id FROM games WHERE guild_id = :guild AND follows = :id", id=game_id
        )
        return sequel

    async def invited_to(self, rematch_id: int) -> set[int]:
        """The keys of the people who played the game of which this is the rematch."""
        rows = await self._sql.rows(
            """SELECT members.id FROM seats JOIN members ON members.id = member_id
            WHERE seats.guild_id = :guild AND user_id IS NOT NULL
            AND game_id IN (SELECT id FROM games WHERE guild_id = :guild AND rematch = :id)""",
            id=rematch_id,
        )
        return {row["id"] for row in rows}

    async def count_open(self, member: Member | None = None) -> int:
        count: int = await self._sql.value(
            """SELECT count(*) FROM games WHERE guild_id = :guild AND status IN ('lobby', 'playing')
            AND (:member IS NULL OR EXISTS (SELECT 1 FROM seats
                WHERE guild_id = :guild AND game_id = games.id AND member_id = :member))""",
            member=member and member.id,
        )
        return count

    async def listed(
        self, user_id: int, can_see: Callable[[int], object], *, limit: int, offset: int
    ) -> list[GameRecord]:
        """The games that a user plays in, or whose channel they can see.

        Those that await them come first, then their other open ones, then those that they watch.
        """
        channels = await self._sql.rows(
            "SELECT DISTINCT channel_id FROM games WHERE guild_id = :guild"
        )
        rows = await self._sql.rows(
            """WITH me AS (SELECT id FROM members WHERE guild_id = :guild AND user_id = :user)
            SELECT games.* FROM games
            LEFT JOIN seats ON seats.guild_id = :guild AND seats.game_id = games.id
                AND seats.member_id IN me
            LEFT JOIN watchers ON watchers.guild_id = :guild AND watchers.game_id = games.id
                AND watchers.member_id IN me
            WHERE games.guild_id = :guild AND (seats.member_id IS NOT NULL
                OR channel_id IN (SELECT value FROM json_each(:channels)))
            GROUP BY games.id
            ORDER BY status IN ('finished', 'aborted'), max(seats.awaited) DESC NULLS LAST,
                watchers.member_id IS NULL, id DESC
            LIMIT :limit OFFSET :offset""",
            user=user_id,
            channels=str([row[0] for row in channels if can_see(row[0])]),
            limit=limit,
            offset=offset,
        )
        return await self._with_seats(rows)

    async def recorded(self) -> list[GameRecord]:
        """The games that may count in the records: finished, or aborted after somebody left."""
        rows = await self._sql.rows(
            """SELECT * FROM games WHERE guild_id = :guild
            AND (status = 'finished' OR (status = 'aborted' AND former != '[]'))
            ORDER BY ended_at, id"""
        )
        return await self._with_seats(rows)

    async def near(self, user_id: int, channel_id: int) -> list[GameRecord]:
        """The newest games that this user sits in or that are played in this channel."""
        rows = await self._sql.rows(
            """SELECT * FROM games WHERE guild_id = :guild AND (
                :channel IN (thread_id, channel_id) OR id IN (
                    SELECT game_id FROM seats JOIN members ON members.id = member_id
                    WHERE seats.guild_id = :guild AND user_id = :user))
            ORDER BY status IN ('finished', 'aborted'), id DESC LIMIT :limit""",
            user=user_id,
            channel=channel_id,
            limit=_NEAR_LIMIT,
        )
        return await self._with_seats(rows)

    async def save(self, game: GameRecord) -> None:
        await self._sql.run(
            """UPDATE games SET status = :status, options = :options, moves = :moves,
            stream_position = :stream, prompt_counter = :prompts, request = :request,
            result = :result, channel_id = :channel, thread_id = :thread,
            thread_anchor_id = :anchor, follows = :follows, entrants = :entrants, ended_at = :ended,
            pace = :pace, is_paused = :paused, trouble = :trouble, lobby_until = :until,
            due_at = :due, former = :former, rematch = :rematch, later_seeds = :later_seeds,
            claim = :claim, counts_at = :counts_at, stopped_at = :stopped_at, seed = :seed
            WHERE guild_id = :guild AND id = :id""",
            id=game.id,
            status=game.status,
            moves=game.moves,
            stream=game.stream_position,
            prompts=game.prompt_counter,
            channel=game.channel_id,
            thread=game.thread_id,
            anchor=game.thread_anchor_id,
            follows=game.follows,
            ended=game.ended_at,
            paused=game.is_paused,
            until=game.lobby_until,
            due=game.due_at,
            rematch=game.rematch,
            counts_at=game.counts_at,
            stopped_at=game.stopped_at,
            seed=game.seed,
            trouble=to_json(DeliveryProblem, game.delivery_problem),
            **{name: to_json(shape, getattr(game, name)) for name, shape in _JSON_COLUMNS.items()},
        )
        await self._sql.run(
            "DELETE FROM seats WHERE guild_id = :guild AND game_id = :id", id=game.id
        )
        await self._sql.run_each(
            """INSERT INTO seats (guild_id, game_id, number, member_id, claims_first, awaited,
            prompt, form, computer, wish, is_out, remind_at, reminders, deadline_at, warn_at, offer,
            seen, seen_at, deadline_progress) VALUES (:guild, :game, :number, :member, :claims,
            :awaited, :prompt, :form, :computer, :wish, :is_out, :remind_at, :reminders,
            :deadline_at, :warn_at, :offer, :seen, :seen_at, :progress)""",
            [
                _seat_values(seat) | {"game": game.id, "number": n}
                for n, seat in enumerate(game.seats)
            ],
        )

    async def set_lobby_message(
        self, game_id: int, channel_id: int, message_id: int | None
    ) -> None:
        await self._sql.run(
            """UPDATE games SET channel_id = :channel, lobby_message_id = :message
            WHERE guild_id = :guild AND id = :id AND status = 'lobby'""",
            id=game_id,
            channel=channel_id,
            message=message_id,
        )

    async def set_content(self, game_id: int, content_hash: str) -> None:
        await self._sql.run(
            "UPDATE games SET content_hash = :hash WHERE guild_id = :guild AND id = :id",
            id=game_id,
            hash=content_hash,
        )

    async def set_thread(self, game_id: int, thread_id: int | None) -> None:
        await self._sql.run(
            """UPDATE games SET thread_id = :thread, thread_anchor_id = NULL
            WHERE guild_id = :guild AND id = :id""",
            id=game_id,
            thread=thread_id,
        )

    async def set_posted_through(self, game_id: int, entry: int) -> None:
        await self._sql.run(
            "UPDATE games SET posted_through = :entry WHERE guild_id = :guild AND id = :id",
            id=game_id,
            entry=entry,
        )

    async def _with_seats(
        self, rows: Sequence[Row], *, skips_unreadable: bool = True
    ) -> list[GameRecord]:
        seats: dict[int, list[Row]] = {row["id"]: [] for row in rows}
        for seat in await self._sql.rows(
            """SELECT seats.*, user_id, name FROM seats LEFT JOIN members ON members.id = member_id
            WHERE seats.guild_id = :guild AND game_id IN (SELECT value FROM json_each(:ids))
            ORDER BY game_id, number""",
            ids=str(list(seats)),
        ):
            seats[seat["game_id"]].append(seat)
        games = []
        for row in rows:
            try:
                games.append(_record(row, seats[row["id"]]))
            except ValueError:
                if not skips_unreadable:
                    raise
                log.warning("A game is unreadable, and left out", extra={"game": row["id"]})
        return games
