"""Games and their seats."""

import logging
from collections.abc import Sequence
from sqlite3 import Row

from bot.store.records import GameRecord, Member, Offer, Request, Seat, Status, Trouble
from bot.store.scope import Scope, from_json, to_json
from content.languages import Language
from rules.core.contract import Result
from rules.core.forms import Form
from rules.core.pace import Clock, Pace
from rules.core.ratings import Entrant
from rules.kinds import KINDS

log = logging.getLogger(__name__)

_LARGEST_ID = 2**63 - 1
_NEAR_LIMIT = 100


def _record(row: Row) -> GameRecord:
    decoded = {
        "status": Status(row["status"]),
        "language": Language(row["language"]),
        "options": from_json(dict[str, str], row["options"]),
        "request": from_json(Request, row["request"]),
        "result": from_json(Result, row["result"]),
        "entrants": from_json(tuple[Entrant, ...], row["entrants"]),
        "pace": from_json(Pace, row["pace"]),
        "is_paused": bool(row["is_paused"]),
        "trouble": from_json(Trouble, row["trouble"]),
        "former": from_json(list[tuple[int, int]], row["former"]),
    }
    if row["kind"] not in KINDS:
        raise ValueError("no such kind of game")
    fields = dict(row) | decoded
    del fields["due_at"]
    return GameRecord(**fields)


def _seat(row: Row) -> Seat:
    return Seat(
        holder=Member(row["member_id"], row["user_id"], row["name"] or ""),
        claims_first=bool(row["claims_first"]),
        awaited=bool(row["awaited"]),
        prompt=row["prompt"],
        form=from_json(Form, row["form"]),
        computer=row["computer"],
        wish=row["wish"],
        is_out=bool(row["is_out"]),
        clock=Clock(row["remind_at"], row["reminders"], row["deadline_at"], row["warn_at"]),
        offer=from_json(Offer, row["offer"]),
        seen=row["seen"],
        seen_at=row["seen_at"],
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
        "offer": to_json(Offer, seat.offer),
        "seen": seat.seen,
        "seen_at": seat.seen_at,
    }


class Games:
    def __init__(self, scope: Scope) -> None:
        self._sql = scope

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

    async def listed(self, user_id: int, *, limit: int, offset: int) -> list[GameRecord]:
        """Games that await this user first, then their other open ones, then those they watch."""
        rows = await self._sql.rows(
            """WITH me AS (SELECT id FROM members WHERE guild_id = :guild AND user_id = :user)
            SELECT games.* FROM games
            LEFT JOIN seats ON seats.guild_id = :guild AND seats.game_id = games.id
                AND seats.member_id IN me
            LEFT JOIN watchers ON watchers.guild_id = :guild AND watchers.game_id = games.id
                AND watchers.member_id IN me
            WHERE games.guild_id = :guild GROUP BY games.id
            ORDER BY status IN ('finished', 'aborted'), max(seats.awaited) DESC NULLS LAST,
                watchers.member_id IS NULL, id DESC
            LIMIT :limit OFFSET :offset""",
            user=user_id,
            limit=limit,
            offset=offset,
        )
        return await self._with_seats(rows)

    async def finished(self) -> list[GameRecord]:
        rows = await self._sql.rows(
            """SELECT * FROM games WHERE guild_id = :guild AND status = 'finished'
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
            due_at = :due, former = :former, rematch = :rematch
            WHERE guild_id = :guild AND id = :id""",
            id=game.id,
            status=game.status,
            options=to_json(dict[str, str], game.options),
            moves=game.moves,
            stream=game.stream_position,
            prompts=game.prompt_counter,
            request=to_json(Request, game.request),
            result=to_json(Result, game.result),
            channel=game.channel_id,
            thread=game.thread_id,
            anchor=game.thread_anchor_id,
            follows=game.follows,
            entrants=to_json(tuple[Entrant, ...], game.entrants),
            ended=game.ended_at,
            pace=to_json(Pace, game.pace),
            paused=game.is_paused,
            trouble=to_json(Trouble, game.trouble),
            until=game.lobby_until,
            due=game.due_at,
            former=to_json(list[tuple[int, int]], game.former),
            rematch=game.rematch,
        )
        await self._sql.run(
            "DELETE FROM seats WHERE guild_id = :guild AND game_id = :id", id=game.id
        )
        await self._sql.run_each(
            """INSERT INTO seats (guild_id, game_id, number, member_id, claims_first, awaited,
            prompt, form, computer, wish, is_out, remind_at, reminders, deadline_at, warn_at, offer,
            seen, seen_at) VALUES (:guild, :game, :number, :member, :claims, :awaited, :prompt,
            :form, :computer, :wish, :is_out, :remind_at, :reminders, :deadline_at, :warn_at,
            :offer, :seen, :seen_at)""",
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
                game = _record(row)
                game.seats = list(map(_seat, seats[game.id]))
                games.append(game)
            except ValueError:
                if not skips_unreadable:
                    raise
                log.warning("A game is unreadable, and left out", extra={"game": row["id"]})
        return games
