"""What the shared store must know about the tables that a game keeps for itself."""

from dataclasses import dataclass

# The condition that picks one member's rows.
OF_MEMBER = "guild_id = :guild AND member_id = :member"


@dataclass(frozen=True, slots=True)
class PersonalRows:
    """One list in the export of a member's data."""

    key: str
    # A SELECT that uses `OF_MEMBER`.
    query: str
    json_columns: tuple[str, ...] = ()
    # Its line in /privacy, marked for translation, with `{count}`.
    summary: str = ""


@dataclass(frozen=True, slots=True)
class GameTables:
    """The statements that shared jobs run on a game's own tables."""

    personal_rows: tuple[PersonalRows, ...] = ()
    # They erase one member, using `OF_MEMBER`. `:blank` stands in for typed words.
    erase_member: tuple[str, ...] = ()
    # The kinds of event whose typed text outlasts erasing, since it is part of the position.
    events_kept: tuple[str, ...] = ()
    # Each selects the hashes of pinned content that a purge must keep.
    pinned_content: tuple[str, ...] = ()
