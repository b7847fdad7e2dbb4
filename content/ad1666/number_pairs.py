"""A pack's cell that gives a number for each of several things, as in `K=6, A=6`."""

import re
from dataclasses import dataclass
from typing import Any

from content.faults import Faulty, fault
from content.packs.values import NOTHING, Cell, CellType, Context, Whole, is_nothing
from content.translations import N_

_SIGN = re.compile(r"\s*(?:=|:|→|->)\s*")


@dataclass(frozen=True, slots=True)
class NumberPairs(CellType):
    """A list of things of one kind, each with a whole number."""

    each: CellType
    example: str

    def read(self, text: str, context: Context) -> list[list[Any]]:
        found: dict[Any, list[Any]] = {}
        parts = [] if is_nothing(text) else re.split(r"[,;|\s]+", _SIGN.sub("=", text))
        for part in filter(None, parts):
            thing, _, number = part.partition("=")
            if not (thing and number):
                told = N_("“{typed}” is not a pair. Write them like this: {example}.")
                raise Faulty(fault(told, typed=part, example=self.example))
            read = self.each.read(thing, context)
            if str(read).upper() in found:
                raise Faulty(fault(N_("“{name}” is given twice. Keep one."), name=thing))
            found[str(read).upper()] = [read, Whole().read(number, context)]
        return list(found.values())

    def write(self, value: list[list[Any]], context: Context) -> Cell:
        return ", ".join(f"{thing}={number}" for thing, number in value) or NOTHING

    def yaml_as_text(self, value: Any) -> str | None:
        if not isinstance(value, dict | list):
            return None
        pairs = value.items() if isinstance(value, dict) else value
        written = (
            each if isinstance(each, str) else "=".join(map(str, each or ())) for each in pairs
        )
        return ", ".join(written) or NOTHING
