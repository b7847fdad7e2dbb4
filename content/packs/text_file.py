"""A text file's bytes as text, however it was saved."""

import re
from dataclasses import dataclass

from content.faults import Faulty, fault
from content.translations import N_

_CODE_PAGES = {"cp1250": "Windows-1250", "cp1252": "Windows-1252"}
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", *_CODE_PAGES)
_PLAIN_RUN = re.compile(rb"[\t\n\r -~]{65,}")


@dataclass(frozen=True, slots=True)
class Decoded:
    """A file's text, and its code page if it was not Unicode."""

    text: str
    # Named only if it had to be chosen, so that the user can check the choice.
    code_page: str | None = None


def decode(raw: bytes) -> Decoded:
    # Imported here, because the bot's own process never needs it.
    import chardet

    # Old Windows programs end a file with Ctrl+Z.
    raw = raw.rstrip(b"\x1a")
    # chardet weighs only the first 16 KiB, and a table's first accent may come later.
    sample = _PLAIN_RUN.sub(lambda run: run[0][:32] + run[0][-32:], raw)
    encoding = chardet.detect(
        sample, max_bytes=len(raw) + 1, include_encodings=_ENCODINGS, compat_names=False
    )["encoding"]
    if encoding is None or "\0" in (text := raw.decode(encoding, errors="replace")):
        raise Faulty(fault(N_("This is not a text file. Save it as text, in UTF-8 if you can.")))
    return Decoded(re.sub(r"\r\r\n|\r\n?", "\n", text), _CODE_PAGES.get(encoding))
