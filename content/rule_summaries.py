"""The summaries that /rules searches."""

from content.data_files import load_data
from content.schema import ContentEntry, Name


class Summary(ContentEntry):
    """One rule in our own words."""

    # What else players call it, in any language, between commas. Endings need no listing. A name
    # that two summaries share makes /rules ask which is meant.
    also: str = ""
    text: Name
    # What we decided where the book is silent.
    ruling: Name | None = None


def load_summaries(package: str) -> list[Summary]:
    """The summaries in a game's `data/rules.yaml`."""
    return [Summary(**each) for each in load_data(package, "rules")]
