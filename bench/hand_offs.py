"""Hand-offs in the recorded game by post, with and without orders: python -m bench.hand_offs"""

import asyncio
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.correspondence import play_the_tavern, quick_start
from tests.support.world import running


async def count(*, orders):
    with TemporaryDirectory() as folder:
        os.environ["TABLEWARDEN_DB"] = path = f"{folder}/bench.db"
        async with running(Path(path)) as world:
            club = world.server()
            game = await quick_start(club, orders=orders)
            to_first_move = game.hand_offs
            await play_the_tavern(game, club, orders=orders)
    print(f"orders {orders}: {to_first_move} to the first move, {game.hand_offs} in all")


if __name__ == "__main__":
    for orders in (True, False):
        asyncio.run(count(orders=orders))
