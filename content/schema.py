"""The base classes and field types of every game's content."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    field_validator,
    model_validator,
)

from content.faults import Faulty, fault
from content.languages import Language
from content.translations import N_

# Short and plain, because ids travel inside the 100 characters of a control's id.
Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]{0,31}$")]
Count = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]
LONGEST_NAME = 60
MOST_NAMED_VALUES, LONGEST_VALUE_NAME, LONGEST_VALUE = 12, 30, 100
NamedValue = tuple[
    Annotated[str, Field(min_length=1, max_length=LONGEST_VALUE_NAME)],
    Annotated[str, Field(min_length=1, max_length=LONGEST_VALUE)],
]


class Model(BaseModel):
    """The base of all content: it cannot be changed, and an unknown key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Name(Model):
    """A name in all three languages. A bare string is a name that is the same in each."""

    en: str
    pl: str
    pt: str

    @model_validator(mode="before")
    @classmethod
    def _spread(cls, value: object) -> object:
        if isinstance(value, dict) and value:
            # A language that is left out borrows the first that is given.
            return dict.fromkeys(("en", "pl", "pt"), next(iter(value.values()))) | value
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


class ContentEntry(Sourced):
    """Anything that has an id and a name, such as a card."""

    id: Id
    name: Name

    @field_validator("name")
    @classmethod
    def _fits_a_menu(cls, name: Name) -> Name:
        if not all(0 < len(each.strip()) <= LONGEST_NAME for each in (name.en, name.pl, name.pt)):
            raise Faulty(fault(N_("A name has from 1 to {most} characters."), most=LONGEST_NAME))
        return name


class Content(Model):
    """Everything that one game reads. A running game pins its copy, so old formats must load."""

    format: Literal[1] = 1

    def canonical(self) -> str:
        """The JSON that a game pins. Equal content gives equal text."""
        return self.model_dump_json()


EntryT = TypeVar("EntryT", bound=ContentEntry)


def by_id(entries: tuple[EntryT, ...]) -> dict[str, EntryT]:
    """Index entries by id, and refuse an id that is given twice."""
    repeated = [key for key, times in Counter(entry.id for entry in entries).items() if times > 1]
    if repeated:
        raise Faulty(fault(N_("“{name}” is given twice. Keep one."), name=repeated[0]))
    return {entry.id: entry for entry in entries}


def require_known(what: str, used: Iterable[str], known: Iterable[str]) -> None:
    """Refuse references to anything that is not among `known`."""
    unknown = sorted(set(used) - set(known))
    if unknown:
        raise Faulty(
            fault(N_("These are not known: {names}."), names=", ".join(unknown)).at(key=what)
        )
