"""A text file's bytes as text, however it was saved."""

import codecs
from dataclasses import dataclass

from content.faults import Faulty, fault
from content.languages import Language
from content.translations import N_

_POLISH, _WESTERN = "Windows-1250", "Windows-1252"
_LETTERS = {_POLISH: set("ąćęłńóśźż"), _WESTERN: set("áàâãçéêíóôõú½")}


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    # Named only if it had to be chosen, so that the user can check the choice.
    code_page: str | None = None


def _unicode_encoding(raw: bytes) -> str:
    if raw[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16"
    # Some programs leave the mark out.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(raw[:2].find(b"\0"), "utf-8-sig")


def _in_a_code_page(raw: bytes, language: Language) -> Decoded:
    """The page that gives more Polish or Portuguese letters. The user's language breaks a tie."""
    pages = [_POLISH, _WESTERN] if language is Language.PL else [_WESTERN, _POLISH]
    texts = {page: raw.decode(page, errors="replace") for page in pages}
    best = max(pages, key=lambda page: sum(c in _LETTERS[page] for c in texts[page].lower()))
    return Decoded(texts[best], best)


def decode(raw: bytes, language: Language = Language.EN) -> Decoded:
    try:
        decoded = Decoded(raw.decode(_unicode_encoding(raw)))
    except UnicodeDecodeError:
        decoded = _in_a_code_page(raw, language)
    text = decoded.text.rstrip("\x1a\0").replace("\r\r\n", "\n")
    if "\0" in text:
        raise Faulty(fault(N_("This is not a text file. Save it as text, in UTF-8 if you can.")))
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), decoded.code_page)
