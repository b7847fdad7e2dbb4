"""What a game tells the pack reader and writer about its content."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from content.faults import Fault
from content.folding import fold
from content.packs import yaml_file
from content.packs.entries import ONLY, REST, Entries, Entry
from content.packs.tables import Column, PackTable
from content.schema import Content


class PackFormat(ABC):
    """One game's packs. It holds no state, so it travels to a worker as its class's name."""

    game: ClassVar[str]
    title: ClassVar[str]
    model: ClassVar[type[Content]]
    # A workbook's sheets, in order.
    tables: ClassVar[tuple[PackTable, ...]]
    # The one table that a CSV file holds. It may combine several of the others.
    csv_table: ClassVar[PackTable]
    # A file with more different rows than this is refused, with the message `too_many`.
    most_rows: ClassVar[int]
    too_many: ClassVar[str]
    # The content's fields that hold no entries.
    plain_fields: ClassVar[tuple[str, ...]] = ("format",)
    # The fields that YAML writes as blocks, line for line.
    block_fields: ClassVar[tuple[str, ...]] = ()
    # For sections that stored data refers to: the values that take an entry out of play, where
    # going back to an older version would otherwise remove it.
    retired_values: ClassVar[Mapping[str, Entry]] = {}
    # The columns whose typed values become the owner's even where the house has the same.
    confirmed_by_typing: ClassVar[frozenset[Column]] = frozenset()

    @abstractmethod
    def shipped(self) -> Content: ...

    def table(self, section: str) -> PackTable | None:
        return next((each for each in self.tables if each.section == section), None)

    @property
    def readable_tables(self) -> tuple[PackTable, ...]:
        """Every table that a file may hold."""
        return tuple(dict.fromkeys((*self.tables, self.csv_table)))

    def entries_of(self, content: Content) -> Entries:
        """The content as plain entries by section and id, which is the form that a pack changes."""
        entries: Entries = {REST: {ONLY: {}}}
        for field, value in content.model_dump(mode="json").items():
            if field in self.plain_fields:
                entries[REST][ONLY][field] = value
            else:
                entries |= self.field_as_section(content, field, value)
        return entries

    def data_of(self, entries: Entries, base: Content) -> Entry:
        """The reverse of `entries_of`, ready for `model`. The entries began as those of `base`."""
        data = dict(entries[REST][ONLY])
        for section, listed in entries.items():
            if section != REST:
                data |= self.section_as_field(base, section, listed)
        return data

    # The rest are for a game to override where its content has an unusual shape.

    def field_as_section(self, content: Content, field: str, value: Any) -> Entries:
        if isinstance(value, dict):
            return {field: {ONLY: value}}
        return {field: {each["id"]: each for each in value}}

    def section_as_field(self, base: Content, section: str, listed: dict[str, Entry]) -> Entry:
        table = self.table(section)
        return {section: listed[ONLY] if table and table.is_single else list(listed.values())}

    def without_defaults(self, content: Content) -> Entry:
        """Each section's entries with only the values that a YAML export must spell out."""
        return content.model_dump(mode="json", exclude_defaults=True)

    def tidy_yaml_entry(self, section: str, given: Entry) -> Entry:
        """Normalise an entry, as somebody typed it, of a section that has no table."""
        return yaml_file.renamed(given, lambda key: fold(key).replace(" ", "_"))

    def fields_made_own(self, section: str, changed: list[str]) -> list[str]:
        """Which fields of such an entry become the owner's when these are changed."""
        return changed

    def stand_ins(self, section: str, entry: Entry) -> Entry:
        """The house values that a card has for the fields that nobody need give."""
        return {}

    def reconcile(self, section: str, key: str, before: Entries, after: Entries) -> None:
        """Once every row is merged, make an entry's values agree with those that have changed.

        A fault that it raises names its field as its `key`.
        """
        return

    def row_notes(self, entry: Entry, cells: Mapping[str, str], name: str) -> list[Fault]:
        """Advice for whoever sent a row with these cells for this entry."""
        return []
