"""Lines of text as one small value, for a game's archive."""

import logging
import lzma
from collections.abc import Iterable

log = logging.getLogger(__name__)

# A window of 256 KiB spans many positions, and takes a few MiB where the default takes 90.
_FILTERS = ({"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 1 << 18},)


def compressed_lines(lines: Iterable[str]) -> bytes:
    return lzma.compress("\n".join(lines).encode(), filters=_FILTERS)


def is_intact(compressed: bytes) -> bool:
    """Whether a value unpacks, and matches the checksum that it carries."""
    try:
        lzma.decompress(compressed)
    except (lzma.LZMAError, TypeError):
        return False
    return True


def lines_in(compressed: bytes | None) -> list[str]:
    """The lines again. A damaged value has none, so that the rest of its game still opens."""
    try:
        text = lzma.decompress(compressed).decode() if compressed else ""
    except lzma.LZMAError:
        log.warning("A game's archive cannot be read")
        return []
    return text.split("\n") if text else []
