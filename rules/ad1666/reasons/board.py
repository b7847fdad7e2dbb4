"""The reasons for a refusal on a shared board, or for a map or a photo."""

from collections.abc import Sequence

from content.schema import Name
from rules.core.refusal import Reason


class MapBlocked(Reason, code="map.blocked"):
    mark: str
    square: str


class MapCutOff(Reason, code="map.cut_off"):
    mark: str
    square: str
    start: str


class MapExactly(Reason, code="map.exactly"):
    mark: str
    count: int


class MapFull(Reason, code="map.full"):
    limit: int


class MapNoRoom(Reason, code="map.no_room"):
    square: str


class MapNotAllowed(Reason, code="map.not_allowed"): ...


class MapTooFar(Reason, code="map.too_far"):
    mark: str
    start: str
    points: int
    turns: int
    pace: int


class MapTooFew(Reason, code="map.too_few"):
    mark: str
    count: int


class MapTooMany(Reason, code="map.too_many"):
    mark: str
    count: int


class MapUnknownMark(Reason, code="map.unknown_mark"):
    mark: str
    names: Sequence[str]


class PackBadMap(Reason, code="pack.bad_map"):
    name: str


class PhotoPixels(Reason, code="photo.pixels"):
    jpeg: int
    progressive: int
    png: int
    webp: int


class PhotoSide(Reason, code="photo.side"):
    limit: int


class PhotoUnreadable(Reason, code="photo.unreadable"): ...


class BoardActivated(Reason, code="post.activated"):
    name: Name


class BoardAsleep(Reason, code="post.asleep"):
    name: Name


class BoardBlocked(Reason, code="post.blocked"):
    square: str


class BoardCardFirst(Reason, code="post.card_first"):
    name: Name


class BoardDeploying(Reason, code="post.deploying"): ...


class BoardFinishFirst(Reason, code="post.finish_first"):
    name: Name


class BoardLacksSkill(Reason, code="post.lacks_skill"):
    name: Name
    square: str


class BoardMeasureFrom(Reason, code="post.measure_from"): ...


class BoardNoEntry(Reason, code="post.no_entry"): ...


class BoardNoGame(Reason, code="post.no_game"): ...


class BoardNoSquare(Reason, code="post.no_square"):
    typed: str


class BoardNobodyThere(Reason, code="post.nobody_there"):
    square: str


class BoardNotAdjacent(Reason, code="post.not_adjacent"):
    name: Name


class BoardNotThere(Reason, code="post.not_there"):
    square: str


class BoardNotYours(Reason, code="post.not_yours"):
    name: Name


class BoardOccupied(Reason, code="post.occupied"):
    square: str
    name: Name


class BoardOffMap(Reason, code="post.off_map"):
    square: str


class BoardQueryOpen(Reason, code="post.query_open"): ...


class BoardTableFirst(Reason, code="post.table_first"): ...


class BoardTestsFirst(Reason, code="post.tests_first"): ...


class BoardWhichGame(Reason, code="post.which_game"): ...


class BoardWrongPhase(Reason, code="post.wrong_phase"): ...


BoardReason = (
    MapBlocked | MapCutOff | MapExactly | MapFull | MapNoRoom | MapNotAllowed | MapTooFar
    | MapTooFew | MapTooMany | MapUnknownMark | PackBadMap | PhotoPixels | PhotoSide
    | PhotoUnreadable | BoardActivated | BoardAsleep | BoardBlocked | BoardCardFirst
    | BoardDeploying | BoardFinishFirst | BoardLacksSkill | BoardMeasureFrom | BoardNoEntry
    | BoardNoGame | BoardNoSquare | BoardNobodyThere | BoardNotAdjacent | BoardNotThere
    | BoardNotYours | BoardOccupied | BoardOffMap | BoardQueryOpen | BoardTableFirst
    | BoardTestsFirst | BoardWhichGame | BoardWrongPhase
)  # fmt: skip
