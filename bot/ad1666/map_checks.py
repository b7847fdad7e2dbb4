"""Refusing an uploaded map that its scenarios cannot be played on."""

from content.ad1666 import map_file
from content.ad1666.map_schema import Map
from content.ad1666.schema import Ad1666Content
from rules.ad1666.board import map_check
from rules.ad1666.reasons.board import PackBadMap
from rules.core.refusal import Refusal


def require_working_maps(old: Ad1666Content, new: Ad1666Content) -> None:
    for drawn in new.maps:
        is_changed = drawn.id not in old.map or old.map[drawn.id].model_dump() != drawn.model_dump()
        if is_changed and (found := map_check.faults(new, drawn)):
            raise Refusal(PackBadMap(name=drawn.id), *found)


def check_map(raw: bytes, body: str) -> Map:
    """A worker's job: read a map's file, and refuse one that its scenarios cannot use."""
    drawn = map_file.read(raw)
    if faults := map_check.faults(Ad1666Content.model_validate_json(body), drawn):
        raise Refusal(*faults)
    return drawn
