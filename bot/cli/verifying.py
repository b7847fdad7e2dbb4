"""Checking an exported record of draws, with no database and no game's rules."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from bot.config import StartFailed
from content.languages import Language
from content.translations import translator
from render import replays
from render.refusals import reason_text
from rules.core.draws import Draw, LaterSeed, commitment, faults
from rules.core.reasons import VerifyWrongSeed

_MOST_BYTES = 64 << 20
_NOT_OURS = "is not a replay file or a record of draws"


class _LaterSeed(BaseModel):
    """A seed that took over after a restore."""

    position: int
    hash: str
    seed: str = Field(pattern="^[0-9a-fA-F]{64}$")


class _Record(BaseModel):
    """The part of an exported file that the draws are checked from."""

    hash: str
    seed: str | None = Field(pattern="^[0-9a-fA-F]{64}$")
    draws: list[Draw]
    later_seeds: list[_LaterSeed] = []
    # Only a replay file has these.
    draw_count: int | None = Field(default=None, ge=0, le=10**6)
    digest: str | None = None


def _read(path: Path) -> dict[str, Any]:
    """Read an exported file, or fail with a line that says what is wrong with it."""
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise StartFailed(f"{path} is over {_MOST_BYTES >> 20} MiB, which no game's record is.")
        body = json.loads(path.read_bytes())
    except OSError as error:
        raise StartFailed(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError):
        raise StartFailed(f"{path} {_NOT_OURS}: it is not whole JSON.") from None
    if not isinstance(body, dict) or not isinstance(body.get("format"), int):
        raise StartFailed(f"{path} {_NOT_OURS}.")
    if body["format"] != replays.FORMAT:
        raise StartFailed(f"{path} has a format that this version does not know. Update it.")
    return body


def verify(path: Path, posted_hash: str | None) -> str:
    """Check a file's draws against its seed and hash, and give the text to print."""
    body = _read(path)
    try:
        record = _Record.model_validate(body)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise StartFailed(f"{path} {_NOT_OURS}: “{place}” is missing or wrong.") from None
    found, wanted = [], (posted_hash or record.hash).strip().lower()
    if record.seed is not None:
        count = len(record.draws) if record.draw_count is None else record.draw_count
        later = [LaterSeed(each.position, each.seed) for each in record.later_seeds]
        reasons = faults(bytes.fromhex(record.seed), wanted, record.draws, count, later)
        if [commitment(each.seed) for each in later] != [each.hash for each in record.later_seeds]:
            reasons.append(VerifyWrongSeed())
        found = [reason_text(translator(Language.EN), each) for each in reasons]
    is_replay = body.keys() - {"format", "hash", "seed", "later_seeds", "draws"}
    if is_replay and record.digest != replays.digest_of(body):
        found.append("The file has been changed since it was exported.")
    if found:
        raise StartFailed("\n".join(["It does not check out:", *found]))
    if record.seed is None:
        raise StartFailed("This game had not ended, so its seed is sealed. Export it at the end.")
    told = f"Checked: the seed fits its hash, and all {len(record.draws)} draws follow from it."
    for each in record.later_seeds:
        told += (
            f"\nFrom draw {each.position} on there is another seed. Compare this with the hash "
            f"posted after the restore: {each.hash}"
        )
    advice = f"\nCompare this with the hash posted at the start: {record.hash}"
    return told if posted_hash else told + advice
