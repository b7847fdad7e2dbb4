"""A person as one server knows them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Member:
    id: int | None
    user_id: int | None
    name: str


# Who holds a computer's seat.
NOBODY = Member(None, None, "")
