"""/game export"""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from cogs.ui.message import Attachment
from cogs.ui.showing import Showing, title
from cogs.ui.visit import Visit
from render import replays
from render.text.markup import unmarked
from rules.core.journal import Event
from rules.core.log import Entry


def _worded(shown: Showing, event: Event) -> str:
    try:
        return unmarked(shown.event(event).replace("-# ", ""))
    except Exception:
        # A game whose rules no longer load can still be taken away.
        return f"{event.kind} {event.data}"


def _log_lines(shown: Showing, entries: Sequence[Entry]) -> Iterator[str]:
    tr, has_ended = shown.tr, shown.game.status.has_ended
    yield title(shown.game, tr)
    for entry in entries:
        for event in (each for each in entry.events if has_ended or each.audience is None):
            knowers = ", ".join(map(shown.players.name, event.audience or ()))
            undone = f"[{tr('taken back')}] " * entry.undone
            yield undone + f"[🔒 {knowers}] " * (event.audience is not None) + _worded(shown, event)


def _files(shown: Showing, entries: Sequence[Entry]) -> list[Attachment]:
    game = shown.game
    about = {
        "game": game.id,
        "kind": game.kind,
        "status": game.status,
        "options": game.options,
        "content": game.content_hash,
        "players": list(map(shown.players.name, range(len(game.seats)))),
        "result": game.result and asdict(game.result),
    }
    replay = replays.replay(about, entries, game.seed, has_ended=game.status.has_ended)
    text = "".join(f"{line}\n" for line in _log_lines(shown, entries))
    return [
        Attachment(f"game-{game.id}-log.txt", text.encode()),
        Attachment(f"game-{game.id}-replay.json", replay),
    ]


async def export(visit: Visit, game: int) -> None:
    table, entries = await visit.services.archive.log(visit.caller, game)
    table.require_begun()
    shown, tr = Showing(table, visit.tr), visit.tr
    if table.game.status.has_ended:
        told = tr(
            "The whole game, secrets included. `tablewarden verify` checks the replay's draws."
        )
    else:
        told = tr("Only what is public so far. Hands and draws are added when the game ends.")
    files = await asyncio.to_thread(_files, shown, entries)
    await visit.whisper(shown.message(shown.heading, told, *files))
