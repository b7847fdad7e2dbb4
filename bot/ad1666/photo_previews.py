"""Photos of boards whose corners are still being placed.

They are held in memory alone: an uncut photo shows more than the board, and so must reach neither
the database nor its backups.
"""

import secrets
from dataclasses import dataclass, field

from bot import clock
from bot.caller import Caller
from content.ad1666.map_schema import Map
from rules.ad1666.reasons.board import PhotoPreviewClosed
from rules.core.pace import HOUR
from rules.core.refusal import Refusal

# Over all servers. A photo takes under 2 MiB, and usually a fifth of that.
_MOST_HELD = 16


@dataclass(frozen=True, slots=True)
class PhotoPreview:
    """An upright photo, and the map that it is to become or to lie under."""

    game_map: Map
    jpeg: bytes
    size: tuple[int, int]
    id: str = field(default_factory=lambda: secrets.token_hex(4))


class PhotoPreviews:
    """Each organiser's newest preview, until it has been left alone for an hour."""

    def __init__(self) -> None:
        # By server and user, with when each was last used. The longest unused is first.
        self._held: dict[tuple[int, int], tuple[PhotoPreview, int]] = {}

    def hold(self, caller: Caller, preview: PhotoPreview) -> None:
        self._held.pop(key := (caller.guild_id, caller.user_id), None)
        self._held[key] = preview, clock.now()
        self._held = dict(list(self._held.items())[-_MOST_HELD:])

    def get(self, caller: Caller, preview_id: str) -> PhotoPreview:
        since = clock.now() - HOUR
        self._held = {key: held for key, held in self._held.items() if held[1] > since}
        held = self._held.get((caller.guild_id, caller.user_id))
        if held is None or held[0].id != preview_id:
            raise Refusal(PhotoPreviewClosed())
        self.hold(caller, held[0])
        return held[0]

    def drop(self, caller: Caller, preview: PhotoPreview) -> None:
        key = caller.guild_id, caller.user_id
        if key in self._held and self._held[key][0] is preview:
            del self._held[key]
