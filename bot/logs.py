"""The log: one JSON object on each line, with no token and nobody's cards."""

import json
import logging
import re
import traceback
from datetime import UTC, datetime
from pathlib import Path

_FIELDS = ("reference", "server", "game", "campaign", "command")
# The messages of other errors can quote what a game holds, so only their type and place are kept.
_SAFE_TO_QUOTE = ("aiohttp", "bot", "discord", "sqlite3")
_SECRETS = re.compile(
    r"[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}|(?<=/webhooks/)\d+/[\w.-]+|(?<=/interactions/)\d+/[\w.-]+"
)


def _described(error: BaseException) -> dict[str, object]:
    kind, frames = type(error), traceback.extract_tb(error.__traceback__)
    told: dict[str, object] = {"type": kind.__name__}
    if isinstance(error, OSError) or kind.__module__.partition(".")[0] in _SAFE_TO_QUOTE:
        told["message"] = str(error)
    told["trace"] = [
        f"{'/'.join(Path(frame.filename).parts[-3:])}:{frame.lineno} {frame.name}"
        for frame in frames
    ]
    return told


class JsonLines(logging.Formatter):
    def __init__(self, token: str = "") -> None:
        super().__init__()
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
        }
        line |= {name: getattr(record, name) for name in _FIELDS if hasattr(record, name)}
        if record.exc_info and (error := record.exc_info[1]):
            line["error"] = _described(error)
            if error.__cause__:
                line["cause"] = _described(error.__cause__)
        text = _SECRETS.sub("[hidden]", json.dumps(line, default=str))
        return text.replace(self._token, "[hidden]") if self._token else text


def start(own_level: int, token: str = "") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines(token))
    logging.basicConfig(handlers=[handler])
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(own_level)
