"""A person as one server knows them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Member:
    """A person, whose `id` is their key. A guest or an erased person has no `user_id`."""

    id: int | None
    user_id: int | None
    name: str


# Who holds a computer's seat.
NOBODY = Member(None, None, "")
