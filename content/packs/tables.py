"""A kind of card as a table, and the columns that all games' tables share."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from pydantic import BaseModel

from content.folding import fold
from content.packs.values import CellType, Several, Text, Whole, spellings
from content.translations import N_, Translator

ID, NAME, CONFIRMED, KIND = "id", "name", "confirmed", "kind"
# The field that holds a card's named values, and how the field of a column for one of them begins.
NAMED_VALUES, OWN_COLUMN = "named_values", "+"
BRACKETS = re.compile(r"[(\[](.*)[)\]]")
_LONGEST_HEADER = 80


@dataclass(frozen=True, eq=False)
class Column:
    """One value of a card, as a spreadsheet shows it."""

    # Its path in an entry, as in `cost` or `seals.money`.
    field: str
    header: str
    kind: CellType
    # Other headers that mean it, with bars between.
    also: str = ""
    # Its advice on a workbook's help sheet.
    about: str = ""
    # False for what is not printed on a card, and so is not a book, house or owner's value.
    has_source: bool = True
    # For a list without repeats: whether another order is another value.
    is_ordered: bool = False
    field_is_a_header: bool = True
    # The field of a column that people give the same header. A cell that fits only that goes there.
    or_else: str = ""
    # False if its headers, such as Value, are likelier to be another game's.
    identifies_table: bool = True

    @property
    def is_own(self) -> bool:
        """Whether an owner has added it, for a named value."""
        return self.field.startswith(OWN_COLUMN)

    def header_in(self, tr: Translator) -> str:
        return self.header if self.is_own else tr(self.header)

    @cached_property
    def headers(self) -> frozenset[str]:
        """Every header that means this column, folded."""
        return spellings(self.header) | {fold(each) for each in self.also.split("|") if each}

    @property
    def source(self) -> str | None:
        """The field that an entry's `book` and `owner` lists name for this column."""
        top = self.field.partition(".")[0]
        return top if self.has_source and top not in (ID, NAME, CONFIRMED) else None

    @property
    def is_a_set(self) -> bool:
        """Whether it holds a list whose order means nothing."""
        return isinstance(self.kind, Several) and not (self.kind.is_sequence or self.is_ordered)


@dataclass(frozen=True, eq=False)
class PackTable:
    """One sheet of a workbook, or one section of a YAML pack."""

    # Controls carry it alone, so no two games may use the same.
    section: str
    title: str
    # None for rows that are part of something else.
    model: type[BaseModel] | None
    values: tuple[Column, ...]
    # It has one row, with no name.
    is_single: bool = False
    # The tables whose rows this one combines. Its `KIND` column tells them apart.
    parts: tuple["PackTable", ...] = ()
    # The mappings in a single row that only YAML can hold.
    yaml_only: tuple[str, ...] = ()
    # Its single row is long, so a workbook lists it downwards.
    is_upright: bool = False
    # Other titles of its sheet, and other headers of its names, with bars between.
    title_also: str = ""
    name_also: str = ""

    @cached_property
    def titles(self) -> frozenset[str]:
        """Every title that means this table, folded."""
        return spellings(self.title) | {
            fold(self.section),
            *filter(None, self.title_also.split("|")),
        }

    @property
    def keeps_other_columns(self) -> bool:
        return self.column(NAMED_VALUES) is not None

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        if self.is_single:
            return (*self.values, _CONFIRMED)
        name, *others = _NAMING
        name = replace(name, also=f"{name.also}|{self.name_also}") if self.name_also else name
        return (name, *others, _CONFIRMED, *self.values)

    @cached_property
    def by_header(self) -> dict[str, Column]:
        """The columns by each folded header, and by their fields' own names."""
        fields = {fold(c.field): c for c in self.columns if c.field_is_a_header}
        return fields | {header: c for c in self.columns for header in c.headers}

    @cached_property
    def sources(self) -> list[str]:
        """The fields that can be book, house or owner's values."""
        return list(dict.fromkeys(filter(None, (column.source for column in self.values))))

    @property
    def stored_tables(self) -> tuple["PackTable", ...]:
        """The tables whose sections hold this one's rows: its parts, or else itself."""
        return self.parts or (self,)

    def column(self, field: str) -> Column | None:
        return next((each for each in self.columns if each.field == field), None)

    def column_for(self, header: str) -> Column | None:
        """The column that a header means. Words in brackets count only if they name another."""
        if len(header) > _LONGEST_HEADER:
            return None
        if (column := self.by_header.get(fold(header))) or not (bracket := BRACKETS.search(header)):
            return column
        column = self.by_header.get(fold(header.replace(bracket[0], "")))
        return column if self.by_header.get(fold(bracket[1])) in (None, column) else None


_NAMING = (
    Column(
        NAME, N_("Name"), Text(), "imie|postac|karta|character|card|personagem|carta|numeral|numer"
    ),
    Column("name.en", N_("Name (English)"), Text(), "name en|nazwa en|nome en|en|english"),
    Column("name.pl", N_("Name (Polish)"), Text(), "name pl|nazwa pl|nome pl|pl|polski"),
    Column("name.pt", N_("Name (Portuguese)"), Text(), "name pt|nazwa pt|nome pt|pt|portugues"),
    Column(
        ID,
        "id",
        Text(),
        "identyfikator|identifier",
        N_("Leave it as it is. For a new card, leave it empty."),
    ),
)
_CONFIRMED = Column(
    CONFIRMED,
    N_("Confirmed"),
    Text(),
    "owner|checked|sprawdzone|conferido",
    N_("Write yes once the row agrees with your real card, or list the columns that do."),
)
COST = Column(
    "cost", N_("Cost"), Whole(), "price|cena|preco|gold|zloto|ouro|koszt w zlocie|custo em ouro"
)
