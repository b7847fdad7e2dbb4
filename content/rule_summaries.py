"""The summaries that /rules searches."""

from typing import Literal

from content.schema import ContentEntry, Name


class Summary(ContentEntry):
    game: Literal["ad1666", "imperium"]
    # More words to find it by, in any language.
    also: str = ""
    text: Name
    # What we decided where the book is silent.
    ruling: Name | None = None
