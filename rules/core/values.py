"""The base of the hundreds of small frozen dataclasses: events and reasons."""

from dataclasses import dataclass, fields
from typing import Any


class Value:
    """Compares, hashes and prints by its fields.

    A dataclass would compile these three methods for each class, in every process.
    """

    @classmethod
    def _make_dataclass(cls) -> None:
        dataclass(frozen=True, eq=False, repr=False)(cls)

    def _by_name(self: Any) -> dict[str, object]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other._by_name() == self._by_name()

    def __hash__(self) -> int:
        return hash(tuple(self._by_name().values()))

    def __repr__(self) -> str:
        listed = ", ".join(f"{name}={value!r}" for name, value in self._by_name().items())
        return f"{type(self).__qualname__}({listed})"
