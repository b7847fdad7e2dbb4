"""The kinds of value in a cell: how each is read, whoever typed it, and how it is written."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, ClassVar

from content.faults import Faulty, fault
from content.folding import fold, nearest
from content.languages import Language
from content.translations import N_, Translator, translator

# An empty cell leaves a value as it was, so having nothing needs a sign.
NOTHING = "—"
_NOTHING = {"none", "brak", "nic", "nenhum", "nenhuma", "nada"}
_YES = {"yes", "y", "true", "tak", "t", "prawda", "sim", "s", "verdadeiro", "1", "x"}
_NO = {"no", "n", "false", "nie", "falsz", "nao", "falso", "0", *_NOTHING}
_SEPARATORS = re.compile(r"[,;/|+&\n]")
_NUMBER = r"[-+]?(\d{1,9}\.?\d{0,16}|\.\d{1,16})([eE][-+]?0?\d)?|(\d{1,3} )?\d{1,3}/[1-9]"
_COUNTED = re.compile(r"(\d)(?:\s*[x×]\s+|[x×]|\s+)([^\W\d].+)|(.+?)\s*[x×]\s*(\d)")
Cell = str | int | float


@dataclass(frozen=True, slots=True)
class Context:
    """What reading or writing a cell needs: the language, and the names of other entries."""

    tr: Translator
    # For each section, each id with its names. The last is the one to show.
    names: Mapping[str, Mapping[str, list[str]]]


@cache
def spellings(message: str) -> frozenset[str]:
    """A message in every language, folded for comparing."""
    return frozenset(fold(translator(language)(message)) for language in Language)


def tidy(text: str) -> str:
    """Remove characters that are invisible or that a spreadsheet refuses. Line breaks stay."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    seen = (
        char
        for char in unicodedata.normalize("NFC", text)
        if char.isspace()
        or char == "\u200d"
        or unicodedata.category(char) not in ("Cc", "Cf", "Cs", "Cn")
    )
    return "\n".join(filter(None, (" ".join(line.split()) for line in "".join(seen).splitlines())))


def _word(text: str) -> str:
    """Fold a word for comparing. It is empty if a sign changes its sense: `-1`, `yes?`, `~evil`."""
    return "" if re.search(r"[?~<>≠¬]|^[-−–!]|\w[+]", text) else fold(text)


def is_dash(text: str) -> bool:
    return text in ("-", "–", NOTHING)


def is_nothing(text: str) -> bool:
    return is_dash(text) or _word(text) in _NOTHING


def not_among(typed: str, shown: list[str]) -> Faulty:
    """The error for a value that is none of the choices, with the nearest if one is close."""
    if close := nearest(typed, shown):
        return Faulty(
            fault(
                N_("“{typed}” is not known here. Did you mean “{name}”?"), typed=typed, name=close
            )
        )
    told = N_("“{typed}” is not allowed here. Choose from: {names}.")
    return Faulty(fault(told, typed=typed, names=", ".join(shown)))


class CellType(ABC):
    """A kind of value: how a cell's text becomes it, and how it is written back."""

    # A workbook formats every other cell as text, so that a spreadsheet leaves it alone.
    is_number: ClassVar[bool] = False

    @abstractmethod
    def read(self, text: str, context: Context) -> Any: ...

    @abstractmethod
    def write(self, value: Any, context: Context) -> Cell: ...

    def choices(self, context: Context) -> list[str]:
        """The values to offer in a drop-down."""
        return []

    def vocabulary(self, context: Context) -> list[list[Cell]]:
        """Further rows that explain this kind on a workbook's help sheet."""
        return []

    def from_stored(self, value: Any, context: Context) -> Any:
        """Convert a value that YAML gives under the field's own name into what people type."""
        return value

    def yaml_as_text(self, value: Any) -> str | None:
        """Convert a YAML value that has a shape of this kind's own into what people type."""
        return None

    def mapping_as_text(self, item: dict[str, Any]) -> str:
        """Convert a mapping in a YAML list into what people type."""
        raise Faulty(fault(N_("One value or a list belongs here.")))


@dataclass(frozen=True, slots=True)
class Text(CellType):
    """Free text. Only a long one keeps its line breaks."""

    is_long: bool = False

    def read(self, text: str, context: Context) -> str:
        return ("" if is_dash(text) else text) if self.is_long else " ".join(text.split())

    def write(self, value: str, context: Context) -> Cell:
        return value or NOTHING


def read_number(text: str) -> Fraction:
    """Read a number however it is written: `3`, `0,5`, `1½` or `1 1/2`."""
    spaced = re.sub(r"(?<=\d)(?=[½¼¾])", " ", text)
    # A house value is shown with an asterisk, and an apostrophe keeps a number as text. A raised
    # digit is a footnote's mark, which must not join the number.
    unmarked = re.sub("[²³¹⁰-₟]", "?", spaced.strip("*' "))
    bare = unicodedata.normalize("NFKC", unmarked).translate(str.maketrans("−–⁄,", "--/."))
    bare = re.sub(r"\s*/\s*", "/", re.sub(r"^([-+])\s+", r"\1", bare.strip()))
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}\.\d{3}", bare):
        told = N_(
            "“{typed}” could be a small number or a thousand times that. Write it without the "
            "separator."
        )
        raise Faulty(fault(told, typed=text))
    if re.fullmatch(_NUMBER, bare):
        return sum(map(Fraction, bare.split()), Fraction())
    raise Faulty(fault(N_("“{typed}” is not a number. Write one, such as 3."), typed=text))


@dataclass(frozen=True, slots=True)
class Whole(CellType):
    """A whole number."""

    is_number = True
    is_optional: bool = False

    def read(self, text: str, context: Context) -> int | None:
        if is_nothing(text):
            return None if self.is_optional else 0
        if (number := read_number(text)).denominator != 1:
            raise Faulty(
                fault(N_("“{typed}” is not a whole number. Write one, such as 3."), typed=text)
            )
        return int(number)

    def write(self, value: int | None, context: Context) -> Cell:
        return NOTHING if value is None else value


class Flag(CellType):
    """Yes or no, in any language or as a tick."""

    @staticmethod
    def of(text: str) -> bool | None:
        sign, word = text.strip("\ufe0f"), _word(re.sub(r"(?<=\d)[.,]0+$", "", text))
        if sign in set("✓✔✅☑+") or word in _YES:
            return True
        return False if is_nothing(text) or word in _NO or sign in set("✗✘❌") else None

    def read(self, text: str, context: Context) -> bool:
        if (flag := self.of(text)) is None:
            raise not_among(text, self.choices(context))
        return flag

    def write(self, value: bool, context: Context) -> Cell:
        yes, no = self.choices(context)
        return yes if value else no

    def choices(self, context: Context) -> list[str]:
        return [context.tr("Yes").lower(), context.tr("No").lower()]


@dataclass(frozen=True, slots=True)
class Word(CellType):
    """One of a fixed set of values."""

    # Each value's name, marked for translation.
    words: Mapping[str, str]
    # A value's other spellings, with bars between.
    also: Mapping[str, str] | None = None
    is_optional: bool = False

    def find(self, text: str) -> str | None:
        typed = _word(text) or text.strip("\ufe0f\ufe0e")
        for key, name in self.words.items():
            others = (
                fold(each) or each for each in (self.also or {}).get(key, "").split("|") if each
            )
            if typed in (fold(key), *spellings(name), *others):
                return key
        return None

    def read(self, text: str, context: Context) -> str | None:
        if (key := self.find(text)) is None and not (self.is_optional and is_nothing(text)):
            raise not_among(text, self.choices(context))
        return key

    def write(self, value: str | None, context: Context) -> Cell:
        return NOTHING if value is None else context.tr(self.words[value])

    def choices(self, context: Context) -> list[str]:
        return [*map(context.tr, self.words.values()), *([NOTHING] if self.is_optional else [])]


@dataclass(frozen=True, slots=True)
class Reference(CellType):
    """Another entry, by its id or any of its names; or else one of `words`."""

    sections: tuple[str, ...]
    words: Word | None = None
    is_optional: bool = False

    def _named(self, context: Context) -> dict[str, list[str]]:
        return {key: names for each in self.sections for key, names in context.names[each].items()}

    def _fitting(self, text: str, context: Context) -> list[str]:
        named = self._named(context)
        if word := self.words and self.words.find(text):
            return [word]
        if text in named:
            return [text]
        typed = _word(text)
        return [
            key
            for key, names in named.items()
            if text in names or (typed and typed in map(fold, (key, *names)))
        ]

    def read(self, text: str, context: Context) -> str | None:
        fitting = self._fitting(text, context)
        if not fitting and self.is_optional and is_nothing(text):
            return None
        if fitting[1:]:
            told = N_("“{typed}” could be any of these: {names}. Choose one.")
            raise Faulty(fault(told, typed=text, names=", ".join(fitting)))
        if not fitting:
            raise not_among(text, self.choices(context))
        return fitting[0]

    def write(self, value: str | None, context: Context) -> Cell:
        if value is None or (self.words and value in self.words.words):
            return self.words.write(value, context) if self.words else NOTHING
        name = self._named(context)[value][-1]
        is_safe = not (_SEPARATORS.search(name) or _COUNTED.fullmatch(name) or is_nothing(name))
        return name if is_safe and self._fitting(name, context) == [value] else value

    def choices(self, context: Context) -> list[str]:
        keys = (*self._named(context), *(self.words.words if self.words else ()))
        return [str(self.write(key, context)) for key in keys] + (
            [NOTHING] if self.is_optional else []
        )


@dataclass(frozen=True, slots=True)
class Several(CellType):
    """A list of values of one kind."""

    each: CellType
    # Whether order and repeats count.
    is_sequence: bool = False

    def _parts(self, text: str, context: Context) -> list[str]:
        parts = [part.strip() for part in _SEPARATORS.split(text) if part.strip()]
        if isinstance(self.each, Word | Whole):
            # No word of theirs has a space, so "evil and lawful" is two of them.
            joints = ("and", "i", "oraz", "e")
            return [word for part in parts for word in part.split() if fold(word) not in joints]
        found = []
        for part in parts:
            counted = _COUNTED.fullmatch(part) if isinstance(self.each, Reference) else None
            found += (
                [counted[2] or counted[3]] * int(counted[1] or counted[4]) if counted else [part]
            )
        return found

    def read(self, text: str, context: Context) -> list[Any]:
        parts = [] if is_nothing(text) else self._parts(text, context)
        values = [self.each.read(part, context) for part in parts]
        return values if self.is_sequence else list(dict.fromkeys(values))

    def write(self, value: list[Any], context: Context) -> Cell:
        return ", ".join(str(self.each.write(each, context)) for each in value) or NOTHING

    def choices(self, context: Context) -> list[str]:
        return (each := self.each.choices(context)) and [*each, NOTHING]
