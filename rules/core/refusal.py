"""Refusing a request, with every reason why."""

from dataclasses import dataclass
from typing import ClassVar, dataclass_transform

from rules.core.values import Value


@dataclass(frozen=True, slots=True)
class Channel:
    """A value that is shown as a link to a channel."""

    id: int


@dataclass(frozen=True, slots=True)
class Link:
    """An address of our own, which stays a link where somebody's text would be made plain."""

    url: str


@dataclass_transform(frozen_default=True)
class Reason(Value):
    """One cause of a refusal, as data. It is worded in the reader's language when shown.

    A subclass is a frozen dataclass, whose fields are the placeholders of its wording. List it in
    its module's union, and mypy will ask for that wording.
    """

    # Its name in ledgers and exports, which never changes.
    code: ClassVar[str]

    def __init_subclass__(cls, code: str) -> None:
        cls.code = code
        cls._make_dataclass()


class Refusal(Exception):
    """A request that is not allowed. Whoever raises it has changed nothing."""

    def __init__(self, *reasons: Reason) -> None:
        super().__init__(*reasons)
        self.reasons = reasons

    def __str__(self) -> str:
        """The codes alone, since a reason's values can name a card in somebody's hand."""
        return ", ".join(reason.code for reason in self.reasons)
