"""Half-made answers. Every kind of form is kept in this one table.

A seat's form is read with its game, in `games.py`, which also decides when to save it.
"""

import logging
from dataclasses import dataclass

from bot.store.json_columns import from_json, to_json
from bot.store.server_sql import ServerSql
from rules.core.forms import Form

log = logging.getLogger(__name__)

# The kind of form in which a player makes a move in a game.
SEAT_FORM = "seat"


@dataclass(frozen=True, slots=True)
class FormKey:
    """What a form is about. With the member whose form it is, this is its row's key."""

    # Each feature that has a form names its own kind. The name is stored, and is in control ids.
    kind: str
    # The id of the game, campaign or other thing.
    subject_id: int
    # For a seat's form only, since one person may hold several seats.
    seat: int = 0


@dataclass(slots=True)
class StoredForm:
    """One member's row for one subject. It outlives each form, to go on counting."""

    # Controls carry this number, and it changes with every tap, so that none is taken twice.
    revision: int = 0
    form: Form | None = None
    # The player on whose behalf an organiser is answering.
    acting_for: int | None = None


class Forms:
    """Stores and reads one server's forms."""

    def __init__(self, sql: ServerSql) -> None:
        self._sql = sql

    async def get(self, key: FormKey, member_id: int | None) -> StoredForm:
        """A member's form, or an empty one. A damaged one is dropped, to be begun again."""
        row = await self._sql.row(
            """SELECT coalesce(revision, first_form_revision) AS revision, form, acting_for
            FROM servers LEFT JOIN forms ON forms.guild_id = :guild AND kind = :kind
                AND subject_id = :subject AND seat = :seat AND member_id = :member
            WHERE servers.guild_id = :guild""",
            **_columns(key),
            member=member_id,
        )
        assert row is not None, "a form's subject belongs to a server"
        try:
            form = from_json(Form, row["form"])
        except ValueError:
            log.warning("A half-made answer cannot be read, and is dropped")
            form = None
        return StoredForm(row["revision"], form, row["acting_for"])

    async def save(self, key: FormKey, member_id: int | None, stored: StoredForm) -> None:
        await self._sql.run(
            """INSERT OR REPLACE INTO forms
            (guild_id, kind, subject_id, seat, member_id, revision, form, acting_for)
            VALUES (:guild, :kind, :subject, :seat, :member, :revision, :form, :acting_for)""",
            **_columns(key),
            member=member_id,
            revision=stored.revision,
            form=to_json(Form, stored.form),
            acting_for=stored.acting_for,
        )

    async def save_for_seat(self, key: FormKey, member_id: int | None, form: str | None) -> None:
        """Store a seat's form, given as JSON. Its row lasts only as long as the form does."""
        if form is None:
            await self.delete(key)
            return
        await self._sql.run(
            """INSERT OR REPLACE INTO forms (guild_id, kind, subject_id, seat, member_id, form)
            VALUES (:guild, :kind, :subject, :seat, :member, :form)""",
            **_columns(key),
            member=member_id,
            form=form,
        )

    async def delete(self, key: FormKey) -> None:
        """Delete the form with this key, whoever's it is."""
        await self._sql.run(
            """DELETE FROM forms
            WHERE guild_id = :guild AND kind = :kind AND subject_id = :subject AND seat = :seat""",
            **_columns(key),
        )


def _columns(key: FormKey) -> dict[str, object]:
    return {"kind": key.kind, "subject": key.subject_id, "seat": key.seat}
