"""A game's replay file. `docs/draws.md` gives its format."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from hashlib import sha256
from typing import Any
from unicodedata import normalize

from render.json_files import json_file, json_pieces
from render.proof import listed_draws, listed_later_seeds
from rules.core.draws import LaterSeed, commitment
from rules.core.log import LogEntry

FORMAT = 1
_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def digest_of(body: Mapping[str, Any]) -> str:
    """Hash what a file says, and not its bytes, so that saving it another way changes nothing."""
    rest = {key: value for key, value in body.items() if key != "digest"}
    digest = sha256()
    for piece in json_pieces(rest, _CANONICAL):
        digest.update(normalize("NFC", piece).encode(errors="surrogatepass"))
    return digest.hexdigest()


def _whole(entry: LogEntry, players: list[str]) -> dict[str, Any]:
    return {
        "number": entry.number,
        "seat": entry.seat,
        "player": None if entry.seat is None else players[entry.seat],
        "undone": entry.undone,
        "action": asdict(entry.action),
        "events": list(map(asdict, entry.events)),
    }


def _public(entries: Sequence[LogEntry]) -> list[dict[str, Any]]:
    """The entries' public events. They are unnumbered, since a gap would show a private move."""
    told = ((e, [asdict(each) for each in e.events if each.audience is None]) for e in entries)
    return [{"undone": entry.undone, "events": events} for entry, events in told if events]


def replay(
    about: Mapping[str, Any],
    entries: Sequence[LogEntry],
    players_at: Callable[[LogEntry], list[str]],
    seed: bytes,
    later: Sequence[LaterSeed],
    *,
    has_ended: bool,
) -> bytes:
    """Make a game's replay file.

    Until the end it has no draws: even a public draw's candidates can give a hand away.
    """
    draws = [draw for entry in entries for draw in entry.draws] if has_ended else []
    body = {
        "format": FORMAT,
        # As it will be read back, with text for keys, since the digest sorts those.
        **json.loads(json.dumps(about)),
        "hash": commitment(seed),
        "seed": seed.hex() if has_ended else None,
        **listed_later_seeds(later if has_ended else ()),
        "entries": [_whole(e, players_at(e)) for e in entries] if has_ended else _public(entries),
        "draw_count": len(draws),
        "draws": listed_draws(draws),
    }
    return json_file(body | {"digest": digest_of(body)})
