"""A character's card icons in a pack's cell, which may hold a half."""

import re
from typing import Any

from content.faults import Faulty, fault
from content.folding import fold
from content.packs.values import Cell, CellType, Context, Whole, is_nothing, read_number
from content.translations import N_

# What a spreadsheet makes of 1/2: the first of February, or the second of January.
_HALF_AS_DATE = re.compile(
    r"0?1 (feb|lut|fev)\w*|0?2 (jan|sty)\w*|(0?1 0?2|0?2 0?1) \d{4}|\d{4} (01 02|02 01)"
)


class Halves(CellType):
    """A count of cards, which people write in whole cards and the content keeps in halves."""

    is_number = True

    def read(self, text: str, context: Context) -> int:
        if is_nothing(text):
            return 0
        if _HALF_AS_DATE.fullmatch(fold(text)):
            return 1
        if (halves := 2 * read_number(text)).denominator != 1:
            raise Faulty(
                fault(
                    N_("“{typed}” is not a count of half cards. Write 0, ½, 1 or 1½."), typed=text
                )
            )
        return int(halves)

    def write(self, value: int, context: Context) -> Cell:
        return value / 2 if value % 2 else value // 2

    def from_stored(self, value: Any, context: Context) -> Any:
        return f"{Whole().read(str(value or 0), context)}/2"
