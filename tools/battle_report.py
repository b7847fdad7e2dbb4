"""Plays a game against the computer, and saves its battle report's replay for the README.

python -m tools.battle_report
"""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.games.battle_reports import load_battle
from bot.jobs.replaying import draw_replay
from bot.store.database import Database
from cogs.table.battle_report import report_message
from cogs.ui.display import GameDisplay
from tools.stored_game import BY_POST, GUILD, play_stored_game

PICTURE = Path(__file__).parent.parent / "docs" / "pictures" / "battle-report.gif"
_FRAMES = 36


async def _make(folder: Path) -> None:
    database = Database(folder / "game.db")
    await database.open()
    try:
        chosen = BY_POST | {"scenario": "zasadzka"}
        game_id = await play_stored_game(database, "scenario", chosen, "replay")
        async with database.read(GUILD) as tx:
            battle = await load_battle(tx, game_id)
    finally:
        await database.close()
    rules, presenter = type(battle.loaded.rules), GameDisplay(battle.loaded).presenter
    replay = draw_replay(rules, presenter, battle.positions, _FRAMES)
    PICTURE.write_bytes(replay.gif)
    texts = (block for block in report_message(battle, replay).blocks if isinstance(block, str))
    print(*texts, f"{PICTURE.name}: {len(replay.gif) // 1024} KiB", sep="\n")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(_make(Path(temporary)))
