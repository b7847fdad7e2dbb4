"""Draws that anyone can check once the seed is published. `docs/draws.md` gives the method."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256, shake_256
from struct import Struct

from rules.core.reasons import VerifyMissingDraw, VerifyWrongDraw, VerifyWrongSeed
from rules.core.refusal import Reason

SEED_BYTES = 32
_WORD_BYTES = 8
_WORDS = 1 << 8 * _WORD_BYTES
_WORD = Struct(">Q")
# No pile is so large that a word below this would have to be passed over.
_SURELY_FAIR = _WORDS - (1 << 32)

# The seats that may know something; None is everybody.
Audience = tuple[int, ...] | None


@dataclass(slots=True)
class Draw:
    """The record of one random draw: its place in the seed's stream, its pile and its result."""

    position: int
    purpose: str
    candidates: tuple[str, ...]
    drawn: str
    audience: Audience = None


@dataclass(frozen=True, slots=True)
class LaterSeed:
    """A seed that takes over from a draw on, because the one before it may have been seen."""

    position: int
    hex: str

    @property
    def seed(self) -> bytes:
        return bytes.fromhex(self.hex)


def seed_at(first: bytes, later: Sequence[LaterSeed], position: int) -> bytes:
    """The seed from which the draw at this position is made."""
    for each in reversed(later):
        if each.position <= position:
            return each.seed
    return first


def commitment(seed: bytes) -> str:
    """The hash that is posted before any draw, and binds the host to the seed."""
    return sha256(seed).hexdigest()


def index_at(seed: bytes, position: int, count: int) -> int:
    """The index below `count` that the stream holds at `position`, without modulo bias."""
    stream = shake_256(seed + position.to_bytes(_WORD_BYTES))
    length, word = _WORD_BYTES, int.from_bytes(stream.digest(_WORD_BYTES))
    while word >= _WORDS - _WORDS % count:
        length += _WORD_BYTES
        word = int.from_bytes(stream.digest(length)[-_WORD_BYTES:])
    return word % count


def take_at(seed: bytes, first: int, pile: list[str], count: int) -> list[str]:
    """Take items out of a pile from this position on, as `index_at` picks them but quicker."""
    taken, pack, unpack = [], _WORD.pack, _WORD.unpack
    for position in range(first, first + count):
        (word,) = unpack(shake_256(seed + pack(position)).digest(_WORD_BYTES))
        index = word % len(pile) if word < _SURELY_FAIR else index_at(seed, position, len(pile))
        taken.append(pile.pop(index))
    return taken


def draw_at(
    seed: bytes, position: int, purpose: str, pile: Iterable[str], audience: Audience = None
) -> Draw:
    """Sample a face-down pile. It has no order, so no stored state can give a card away."""
    candidates = tuple(sorted(pile))
    drawn = candidates[index_at(seed, position, len(candidates))]
    return Draw(position, purpose, candidates, drawn, audience)


def faults(
    seed: bytes,
    posted_hash: str,
    draws: Sequence[Draw],
    count: int,
    later: Sequence[LaterSeed] = (),
) -> list[Reason]:
    """Everything wrong with a record of `count` draws. No game's rules are needed."""
    found: list[Reason] = []
    if commitment(seed) != posted_hash:
        found.append(VerifyWrongSeed())
    if [draw.position for draw in draws] != list(range(count)):
        found.append(VerifyMissingDraw())
    for draw in draws:
        used = seed_at(seed, later, draw.position)
        if (
            not draw.candidates
            or draw.position not in range(count)
            or draw != draw_at(used, draw.position, draw.purpose, draw.candidates, draw.audience)
        ):
            found.append(VerifyWrongDraw(position=draw.position))
    return found
