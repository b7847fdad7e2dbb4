"""The names of what is drafted, escaped for a message."""

from collections.abc import Iterable

from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render.markup import plain, tally
from rules.ad1666.draft.auction import THE_REST


class DraftNames:
    """Names factions, characters and auction lots in one reader's language."""

    def __init__(self, content: Ad1666Content, tr: Translator) -> None:
        self._content, self._tr = content, tr

    def faction(self, key: str) -> str:
        return plain(self._tr.name(self._content.faction[key].name))

    def character(self, key: str) -> str:
        return plain(self._tr.name(self._content.character[key].name))

    def characters(self, keys: Iterable[str]) -> str:
        return tally(map(self.character, keys))

    def lot(self, key: str) -> str:
        return self._tr("All the others") if key == THE_REST else self.character(key)
