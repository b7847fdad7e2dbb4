"""What a game that has packs offers: their format, and the checks that need its rules."""

from typing import Any, ClassVar, Generic

from content.faults import Fault
from content.packs.format import PackFormat
from content.translations import Translator
from rules.core.contract import ContentT


class PackChecks(Generic[ContentT]):
    """One game's checks. Workers run them, so they hold no state and import no service."""

    pack_format: ClassVar[PackFormat]

    def require_sound(self, old: ContentT, new: ContentT) -> None:
        """Raise a Refusal if the new content must not be used."""

    def needing_trial(self, old: ContentT, new: ContentT) -> list[str]:
        """The ids of whatever must pass `try_out` before the new content is used."""
        return []

    def try_out(self, tr: Translator, content: ContentT, key: str) -> list[Fault]:
        """A slow check of one thing. Each is a job of its own, so other servers get their turns."""
        return []

    def warnings(self, tr: Translator, old: ContentT, new: ContentT) -> dict[str, str]:
        """Markdown, by id, for whatever could be played before and now cannot."""
        return {}


AnyPackChecks = PackChecks[Any]
