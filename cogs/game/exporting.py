"""/game export"""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from cogs.ui.message import Attachment
from cogs.ui.showing import Showing, title
from cogs.ui.visit import Visit
from render import replays
from render.text.markup import unmarked
from rules.core.log import Entry


def _log_lines(shown: Showing, entries: Sequence[Entry]) -> Iterator[str]:
    tr, has_ended = shown.tr, shown.game.status.has_ended
    yield title(shown.game, tr)
    for entry in entries:
        for event in (each for each in entry.events if has_ended or each.audience is None):
            knowers = ", ".join(map(shown.at(entry).players.name, event.audience or ()))
            undone = f"[{tr('taken back')}] " if entry.undone else ""
            secret = "" if event.audience is None else f"[🔒 {knowers}] "
            yield undone + secret + unmarked(shown.event(entry, event).replace("-# ", ""))


def _names(shown: Showing) -> list[str]:
    return list(map(shown.players.name, range(len(shown.game.seats))))


def _files(shown: Showing, entries: Sequence[Entry]) -> list[Attachment]:
    game = shown.game
    about = {
        "game": game.id,
        "kind": game.kind,
        "status": game.status,
        "options": game.options,
        "content": game.content_hash,
        "players": _names(shown),
        "result": game.result and asdict(game.result),
    }
    replay = replays.replay(
        about,
        entries,
        lambda entry: _names(shown.at(entry)),
        game.seed,
        game.later_seeds,
        has_ended=game.status.has_ended,
    )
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
