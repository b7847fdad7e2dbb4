"""What is wrong with something that a user brought, ready to be told in their language."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from content.languages import Language
from content.translations import N_, Translator, translator

_PLACES = {
    "sheet": N_("sheet “{sheet}”"),
    "line": N_("line {line}"),
    "row": N_("row {row}"),
    "column": N_("column {column}"),
    "key": "{key}",
}


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing that is wrong, and where in the file it is."""

    # Marked with `N_`.
    message: str
    values: dict[str, object] = field(default_factory=dict)
    # By the keys of `_PLACES`.
    place: dict[str, object] = field(default_factory=dict)

    def at(self, **place: object) -> "Fault":
        """The same fault with more of its place. What it already knows of that stays."""
        return replace(self, place={k: v for k, v in (place | self.place).items() if v})

    def text(self, tr: Translator) -> str:
        """The fault with its place, in plain text: it quotes the user, so it is not markdown."""
        where = ", ".join(
            tr(told, **self.place) for key, told in _PLACES.items() if key in self.place
        )
        told = tr(self.message, **self.values)
        if self.place.keys() != {"key"}:
            where = where[:1].upper() + where[1:]
        return f"{where}: {told}" if where else told


def fault(message: str, /, **values: object) -> Fault:
    return Fault(message, values)


class Faulty(ValueError):
    """Refuses a file. It is a ValueError, so that pydantic passes it on from a validator."""

    def __init__(self, faults: Fault | Iterable[Fault]) -> None:
        self.faults = [faults] if isinstance(faults, Fault) else list(faults)
        # So that it can be pickled.
        self.args = (self.faults,)

    def __str__(self) -> str:
        return "\n".join(each.text(translator(Language.EN)) for each in self.faults)
