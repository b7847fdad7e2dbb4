"""Telling how a text file was saved."""

import codecs


def encoding_of(start: bytes) -> str:
    """Windows PowerShell's `>` writes UTF-16, and Notepad may put a mark before UTF-8."""
    return "utf-16" if start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
