"""A card's row as it was read, and all that reading a file has gathered."""

from dataclasses import dataclass, field

from content.faults import Fault
from content.packs.tables import Column, PackTable


@dataclass(slots=True)
class Row:
    """One card's cells, with where each came from, for placing a fault."""

    table: PackTable
    # By field. An empty cell is there too, as "".
    cells: dict[str, str]
    place: dict[str, object]
    # By field, where it is and what it is called there.
    places: dict[str, dict[str, object]] = field(default_factory=dict)
    # It has only one cell filled, as a caption between rows would.
    is_bare: bool = False
    # The filled cells of columns that the table does not know, and keeps as named values.
    own_cells: dict[Column, str] = field(default_factory=dict)
    # Its sheet has no Confirmed column, so it is no export: somebody typed every value.
    is_typed: bool = False

    def at(self, found: Fault, column: str = "") -> Fault:
        return found.at(**self.place | self.places.get(column, {}))


@dataclass(slots=True)
class Found:
    """What reading a file has gathered so far. Faults refuse it, and notes do not."""

    rows: list[Row] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    notes: list[Fault] = field(default_factory=list)
