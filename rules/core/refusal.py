"""Saying no, with every reason."""

from dataclasses import dataclass, field
from typing import Self


@dataclass(frozen=True, slots=True)
class Reason:
    """One cause of a refusal, as data. It is worded in the reader's language when shown."""

    code: str
    values: dict[str, object] = field(default_factory=dict)


def reason(code: str, /, **values: object) -> Reason:
    return Reason(code, values)


class Refusal(Exception):
    """A request that is not allowed. Whoever raises it has changed nothing."""

    def __init__(self, *reasons: Reason) -> None:
        super().__init__(*reasons)
        self.reasons = reasons

    @classmethod
    def because(cls, code: str, /, **values: object) -> Self:
        return cls(Reason(code, values))
