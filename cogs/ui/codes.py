"""Discord's error codes, by what is to be done about them."""

from discord import HTTPException

CHANNEL_GONE = (10003, 10004)
MESSAGE_GONE = 10008
# An interaction that has expired, or can take no more answers.
TOO_LATE = (10015, 10062, 40094, 50027)
ALREADY_ANSWERED = 40060
DMS_CLOSED = (50007, 50278)
NO_ACCESS = 50001
NO_PERMISSION = 50013
ARCHIVED = 50083
THREAD_EXISTS = 160004
MALFORMED = (50006, 50035)
TOO_LARGE = (30015, 40005, 50045)
UPLOADS_LIMITED = 400001
OLD_MESSAGE_EDITS = 30046
FILTERED = (200000, 200001, 240000)
_WAIT = (20016, 20028, 20029, 40003, 130000)


def is_final(error: HTTPException) -> bool:
    """Whether the same request would only fail again."""
    return error.status in (400, 403, 404, 413) and error.code not in _WAIT
