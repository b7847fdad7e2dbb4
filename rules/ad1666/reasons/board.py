"""The reasons for a refusal on a shared board, or for a map or a photo."""

from collections.abc import Sequence

from content.schema import Name
from rules.core.refusal import Reason


class MapMarkBlocked(Reason, code="map.blocked"):
    mark: str
    square: str


class MapMarkUnreachable(Reason, code="map.cut_off"):
    mark: str
    square: str
    start: str


class MapWrongSquareCount(Reason, code="map.exactly"):
    mark: str
    count: int


class CardPhotoLimitReached(Reason, code="photo.full"):
    limit: int


class MapLimitReached(Reason, code="map.full"):
    limit: int


class MapSquareOutsideRoom(Reason, code="map.no_room"):
    square: str


class MapNotAllowed(Reason, code="map.not_allowed"): ...


class MapMarkTooFar(Reason, code="map.too_far"):
    mark: str
    start: str
    points: int
    turns: int
    pace: int


class MapTooFewSquares(Reason, code="map.too_few"):
    mark: str
    count: int


class MapTooManySquares(Reason, code="map.too_many"):
    mark: str
    count: int


class MapUnknownMark(Reason, code="map.unknown_mark"):
    mark: str
    names: Sequence[str]


class PackBadMap(Reason, code="pack.bad_map"):
    name: str


class PhotoCornerOutside(Reason, code="photo.corner_outside"):
    corner: str


class PhotoCornersClose(Reason, code="photo.corners_close"):
    one: str
    other: str


class PhotoCornersCrossed(Reason, code="photo.corners_crossed"):
    corner: str
    order: str


class PhotoNeedsSize(Reason, code="photo.needs_size"):
    least: int
    columns: int
    rows: int


class PhotoPreviewClosed(Reason, code="photo.closed"): ...


class PhotoSizeDiffers(Reason, code="photo.size_differs"):
    columns: int
    rows: int


class PhotoTooManyPixels(Reason, code="photo.pixels"):
    jpeg: int
    progressive: int
    png: int
    webp: int


class PhotoSideTooLong(Reason, code="photo.side"):
    limit: int


class PhotoUnreadable(Reason, code="photo.unreadable"): ...


class BoardAlreadyActivated(Reason, code="post.activated"):
    name: Name


class BoardInactiveInPeace(Reason, code="post.asleep"):
    name: Name


class BoardSquareBlocked(Reason, code="post.blocked"):
    square: str


class BoardGuardMovesByCard(Reason, code="post.card_first"):
    name: Name


class BoardStillDeploying(Reason, code="post.deploying"): ...


class BoardActivationUnfinished(Reason, code="post.finish_first"):
    name: Name


class BoardLacksSkill(Reason, code="post.lacks_skill"):
    name: Name
    square: str


class BoardMeasureOriginMissing(Reason, code="post.measure_from"): ...


class BoardNoFreeEntrySquare(Reason, code="post.no_entry"): ...


class BoardNoGame(Reason, code="post.no_game"): ...


class BoardSquareUnreadable(Reason, code="post.no_square"):
    typed: str


class BoardNobodyThere(Reason, code="post.nobody_there"):
    square: str


class BoardNotAdjacent(Reason, code="post.not_adjacent"):
    name: Name


class BoardSquareNotAllowed(Reason, code="post.not_there"):
    square: str


class BoardFigureNotYours(Reason, code="post.not_yours"):
    name: Name


class BoardSquareOccupied(Reason, code="post.occupied"):
    square: str
    name: Name


class BoardOffMap(Reason, code="post.off_map"):
    square: str


class BoardQueryOpen(Reason, code="post.query_open"): ...


class BoardSearchOrPlacementFirst(Reason, code="post.table_first"): ...


class BoardTestsFirst(Reason, code="post.tests_first"): ...


class BoardWhichGame(Reason, code="post.which_game"): ...


class BoardWrongPhase(Reason, code="post.wrong_phase"): ...


BoardReason = (
    BoardActivationUnfinished | BoardAlreadyActivated | BoardFigureNotYours | BoardGuardMovesByCard
    | BoardInactiveInPeace | BoardLacksSkill | BoardMeasureOriginMissing | BoardNoFreeEntrySquare
    | BoardNoGame | BoardNobodyThere | BoardNotAdjacent | BoardOffMap | BoardQueryOpen
    | BoardSearchOrPlacementFirst | BoardSquareBlocked | BoardSquareNotAllowed | BoardSquareOccupied
    | BoardSquareUnreadable | BoardStillDeploying | BoardTestsFirst | BoardWhichGame
    | BoardWrongPhase | MapLimitReached | MapMarkBlocked | MapMarkTooFar | MapMarkUnreachable
    | MapNotAllowed | MapSquareOutsideRoom | MapTooFewSquares | MapTooManySquares | MapUnknownMark
    | MapWrongSquareCount | PackBadMap | PhotoSideTooLong | PhotoTooManyPixels | PhotoUnreadable
    | CardPhotoLimitReached | PhotoCornerOutside | PhotoCornersClose | PhotoCornersCrossed
    | PhotoNeedsSize | PhotoPreviewClosed | PhotoSizeDiffers
)  # fmt: skip
