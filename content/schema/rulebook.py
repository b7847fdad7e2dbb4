"""The summaries that /rules searches."""

from typing import Literal

from content.schema.base import Entry, Name


class Summary(Entry):
    game: Literal["ad1666", "imperium"]
    # More words to find it by, in any language.
    also: str = ""
    text: Name
    # What we decided where the book is silent.
    ruling: Name | None = None
