"""Pieces common to both games' content."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, StringConstraints, model_validator

from content.languages import Language

# Short and plain, because ids travel inside the 100 characters of a control's id.
Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]{0,31}$")]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Name(Model):
    """A name in all three languages. A bare string is a name that is the same in each."""

    en: str
    pl: str
    pt: str

    @model_validator(mode="before")
    @classmethod
    def _spread(cls, value: object) -> object:
        return dict.fromkeys(("en", "pl", "pt"), value) if isinstance(value, str) else value

    def spoken(self, language: Language) -> str:
        return {Language.EN: self.en, Language.PL: self.pl, Language.PT: self.pt}[language]


class Sourced(Model):
    """Values that know their source. A field that neither list has is a house stand-in."""

    book: tuple[str, ...] = ()
    # Entered or confirmed by a server, from its real cards.
    owner: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _book_names_fields(self) -> Self:
        require_known("field", (*self.book, *self.owner), type(self).model_fields)
        return self

    def is_house(self, field: str) -> bool:
        return field not in self.book and field not in self.owner


class Entry(Sourced):
    id: Id
    name: Name


class Content(Model):
    """Everything that one game reads. A running game pins its copy, so old formats must load."""

    format: Literal[1] = 1

    def canonical(self) -> str:
        return self.model_dump_json()


EntryT = TypeVar("EntryT", bound=Entry)


def by_id(entries: tuple[EntryT, ...]) -> dict[str, EntryT]:
    repeated = [key for key, times in Counter(entry.id for entry in entries).items() if times > 1]
    if repeated:
        raise ValueError(f"ids used twice: {', '.join(repeated)}")
    return {entry.id: entry for entry in entries}


def require_known(what: str, used: Iterable[str], known: Iterable[str]) -> None:
    unknown = sorted(set(used) - set(known))
    if unknown:
        raise ValueError(f"unknown {what}: {', '.join(unknown)}")
