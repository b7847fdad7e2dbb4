"""Games and their seats."""

import json
import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from sqlite3 import Row

from bot.store.forms import SEAT_FORM, FormKey, Forms
from bot.store.game_record import GameRecord, PostedMessage
from bot.store.game_rows import SEAT_COLUMNS, Columns, game_columns, game_from, seat_columns
from bot.store.json_columns import json_rows, rows_from, to_json
from bot.store.logs import NEWEST_SNAPSHOT, RECENT_ENTRIES, Logs
from bot.store.member import Member
from bot.store.posts import GamePost, Posts, Subject
from bot.store.server_sql import ServerSql
from content.languages import Language
from rules.core.log import LogEntry

log = logging.getLogger(__name__)

_LARGEST_ID = 2**63 - 1
_NEAR_LIMIT = 100
# A column to select beside `games.*`: that game's seats, with their holders' names and forms.
_SEATS = f"""(SELECT {json_rows("number", "user_id", "name", "form", *SEAT_COLUMNS)}
    FROM seats LEFT JOIN members ON members.id = member_id
    LEFT JOIN (SELECT guild_id AS form_guild, subject_id, seat, form FROM forms
        WHERE kind = '{SEAT_FORM}')
        ON form_guild = seats.guild_id AND subject_id = game_id AND seat = number
    WHERE seats.guild_id = games.guild_id AND game_id = games.id) AS seat_rows"""


@dataclass(frozen=True, slots=True)
class StoredGame:
    """A game with its newest snapshot and the log entries that an undo can reach."""

    record: GameRecord
    snapshot: str | None
    recent: list[LogEntry]


def _changes(stored: Columns, new: Columns) -> Columns:
    return {name: value for name, value in new.items() if value != stored[name]}


def _assignments(names: Iterable[str]) -> str:
    return ", ".join(f"{name} = :{name}" for name in names)


class Games:
    """Stores and reads one server's games, within one transaction."""

    def __init__(self, sql: ServerSql, posts: Posts) -> None:
        self._sql = sql
        self._posts = posts
        # By game, the rows as this transaction last saw them, so that only changes are written.
        self._game_rows: dict[int, Columns] = {}
        self._seat_rows: dict[int, list[Columns]] = {}

    async def add(
        self, kind: str, language: Language, content_hash: str, seed: bytes, channel_id: int
    ) -> GameRecord:
        (row,) = await self._sql.rows(
            """INSERT INTO games
            (guild_id, kind, status, language, content_hash, options, seed, channel_id)
            VALUES (:guild, :kind, 'lobby', :language, :content, '{}', :seed, :channel)
            RETURNING *, '[]' AS seat_rows""",
            kind=kind,
            language=language,
            content=content_hash,
            seed=seed,
            channel=channel_id,
        )
        return self._read(row)

    async def get(self, game_id: int) -> GameRecord | None:
        row = await self._row(game_id, _SEATS)
        return self._read(row) if row else None

    async def get_with_log(self, game_id: int) -> StoredGame | None:
        """Read all that a move needs, in one statement. An archived game takes another."""
        row = await self._row(game_id, _SEATS, NEWEST_SNAPSHOT, RECENT_ENTRIES)
        if row is None:
            return None
        recent = await Logs(self._sql).entries_from(game_id, row["recent_entries"])
        return StoredGame(self._read(row), row["snapshot"], recent)

    async def following(self, game_id: int) -> int | None:
        """The id of the game that goes on from this one, as a scenario does from its draft."""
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

    async def last_invitation(self, member: Member | None = None) -> int:
        """When any lobby, or one that this member hosts, last pinged the role. 0 means never."""
        moment: int = await self._sql.value(
            """SELECT coalesce(max(invited_at), 0) FROM games WHERE guild_id = :guild
            AND invited_at IS NOT NULL AND (:member IS NULL OR EXISTS (SELECT 1 FROM seats
                WHERE guild_id = :guild AND game_id = games.id AND member_id = :member
                AND number = 0))""",
            member=member and member.id,
        )
        return moment

    async def count_open(self, member: Member | None = None, but: Sequence[str] = ()) -> int:
        """Count the open games of a member or of the server, leaving out the kinds in `but`."""
        count: int = await self._sql.value(
            """SELECT count(*) FROM games WHERE guild_id = :guild AND status IN ('lobby', 'playing')
            AND kind NOT IN (SELECT value FROM json_each(:but))
            AND (:member IS NULL OR EXISTS (SELECT 1 FROM seats
                WHERE guild_id = :guild AND game_id = games.id AND member_id = :member))""",
            member=member and member.id,
            but=json.dumps(but),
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
            f"""WITH me AS (SELECT id FROM members WHERE guild_id = :guild AND user_id = :user)
            SELECT games.*, {_SEATS} FROM games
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
        return self._readable(rows)

    async def open_to(self, member: Member) -> list[GameRecord]:
        """Every lobby, and the unsettled games that this member is in or that offer a seat."""
        rows = await self._sql.rows(
            f"""SELECT *, {_SEATS} FROM games WHERE guild_id = :guild AND (status = 'lobby'
                OR (status = 'playing' OR claim IS NOT NULL) AND EXISTS (SELECT 1 FROM seats
                    WHERE guild_id = :guild AND game_id = games.id
                    AND (member_id = :member AND NOT is_out OR offer IS NOT NULL)))
            ORDER BY id""",
            member=member.id,
        )
        return self._readable(rows)

    async def recorded(self) -> list[tuple[int, str]]:
        """The games that may count in the records: finished, or aborted after somebody left.

        Each id, oldest first, comes with a text that changes whenever what they count of it does.
        """
        rows = await self._sql.rows(
            """SELECT id, json_array(kind, status, channel_id, ended_at, options, result, claim,
                entrants, former, (SELECT group_concat(json_array(number, member_id, user_id))
                    FROM seats LEFT JOIN members ON members.id = member_id
                    WHERE seats.guild_id = :guild AND game_id = games.id))
            FROM games WHERE guild_id = :guild
            AND (status = 'finished' OR (status = 'aborted' AND former != '[]'))
            ORDER BY ended_at, id"""
        )
        return [(key, text) for key, text in rows]

    async def several(self, ids: list[int]) -> list[GameRecord]:
        """The readable ones of these games, which cannot be saved again."""
        rows = await self._sql.rows(
            f"""SELECT *, {_SEATS} FROM games
            WHERE guild_id = :guild AND id IN (SELECT value FROM json_each(:ids))""",
            ids=str(ids),
        )
        # Read apart, so that this transaction does not keep all their rows.
        return Games(self._sql, self._posts)._readable(rows)

    async def undecided_of(self, option: str, ledger_id: int) -> list[GameRecord]:
        """The undecided games that this option ties to a campaign or a tournament."""
        rows = await self._sql.rows(
            f"""SELECT *, {_SEATS} FROM games
            WHERE guild_id = :guild AND json_extract(options, :path) = :id ORDER BY id""",
            path=f"$.{option}",
            id=str(ledger_id),
        )
        return [game for game in self._readable(rows) if game.is_undecided]

    async def near(self, user_id: int, channel_id: int) -> list[GameRecord]:
        """The newest games that this user sits in or that are played in this channel."""
        rows = await self._sql.rows(
            f"""SELECT *, {_SEATS} FROM games WHERE guild_id = :guild AND (
                :channel IN (thread_id, channel_id) OR id IN (
                    SELECT game_id FROM seats JOIN members ON members.id = member_id
                    WHERE seats.guild_id = :guild AND user_id = :user))
            ORDER BY status IN ('finished', 'aborted'), id DESC LIMIT :limit""",
            user=user_id,
            channel=channel_id,
            limit=_NEAR_LIMIT,
        )
        return self._readable(rows)

    async def save(self, game: GameRecord) -> None:
        """Write what has changed in a game, which this transaction must have read or added."""
        stored = self._game_rows[game.id]
        if changed := _changes(stored, game_columns(game)):
            await self._sql.run(
                f"UPDATE games SET {_assignments(changed)} WHERE guild_id = :guild AND id = :id",
                id=game.id,
                **changed,
            )
            stored |= changed
            if "request" in changed and game.request is None:
                # However a request has ended, its post must lose its buttons.
                await self._posts.add(Subject.game(game.id), GamePost.REQUEST)
        await self._save_seats(game.id, [seat_columns(seat) for seat in game.seats])

    async def _save_seats(self, game_id: int, seats: list[Columns]) -> None:
        stored, self._seat_rows[game_id] = self._seat_rows[game_id], seats
        if len(seats) != len(stored):
            # Seats come and go only before a game begins, when there are no forms.
            await self._replace_seats(game_id, seats)
            return
        changes = [_changes(old, new) for old, new in zip(stored, seats, strict=True)]
        if names := [name for name in SEAT_COLUMNS if any(name in each for each in changes)]:
            await self._sql.run_each(
                f"""UPDATE seats SET {_assignments(names)}
                WHERE guild_id = :guild AND game_id = :game AND number = :number""",
                [
                    seat | {"game": game_id, "number": n}
                    for n, seat in enumerate(seats)
                    if changes[n]
                ],
            )
        for number, seat in enumerate(seats):
            if "form" in changes[number]:
                key = FormKey(SEAT_FORM, game_id, number)
                await Forms(self._sql).save_for_seat(key, seat["member_id"], seat["form"])

    async def _replace_seats(self, game_id: int, seats: list[Columns]) -> None:
        await self._sql.run(
            "DELETE FROM seats WHERE guild_id = :guild AND game_id = :game", game=game_id
        )
        await self._sql.run_each(
            f"""INSERT INTO seats (guild_id, game_id, number, {", ".join(SEAT_COLUMNS)})
            VALUES (:guild, :game, :number, {", ".join(f":{name}" for name in SEAT_COLUMNS)})""",
            [seat | {"game": game_id, "number": n} for n, seat in enumerate(seats)],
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

    async def set_table_post(self, game_id: int, post: PostedMessage | None, entry: int) -> None:
        """Note the post that shows the table, and the last log entry that it has told of."""
        await self._sql.run(
            """UPDATE games SET posted_through = :entry, table_post = :post
            WHERE guild_id = :guild AND id = :id""",
            id=game_id,
            entry=entry,
            post=to_json(PostedMessage, post),
        )

    async def set_request_post(self, game_id: int, post: PostedMessage | None) -> None:
        await self._sql.run(
            "UPDATE games SET request_post = :post WHERE guild_id = :guild AND id = :id",
            id=game_id,
            post=to_json(PostedMessage, post),
        )

    async def _row(self, game_id: int, *more_columns: str) -> Row | None:
        if not 0 < game_id <= _LARGEST_ID:
            return None
        return await self._sql.row(
            f"SELECT *, {', '.join(more_columns)} FROM games WHERE guild_id = :guild AND id = :id",
            id=game_id,
        )

    def _read(self, row: Row) -> GameRecord:
        columns, seats = dict(zip(row.keys(), row, strict=True)), rows_from(row["seat_rows"])
        self._game_rows[row["id"]], self._seat_rows[row["id"]] = columns, seats
        return game_from(columns, seats)

    def _readable(self, rows: Sequence[Row]) -> list[GameRecord]:
        """Read a list of games, leaving out any that is unreadable."""
        games = []
        for row in rows:
            try:
                games.append(self._read(row))
            except ValueError:
                log.warning("A game is unreadable, and left out", extra={"game": row["id"]})
        return games
