"""A draft, bands, cards and a whole duel with 4-second uploads: python -m bench.slow_uploads"""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.evening import play_evening, slowest_acknowledgement
from tools.loopback import LoopbackDiscord


async def main(folder):
    async with LoopbackDiscord(folder, upload_seconds=4, latency=0.08) as discord:
        server = discord.add_server()
        await discord.bot.start()
        posts = await play_evening(server)
    print(f"finished: {', '.join(posts)}")
    print(f"interactions: {len(discord.interactions)}")
    print(f"uploads: {sum(bool(each.files) for each in discord.requests)}")
    print(f"refused requests: {sum(each.status >= 400 for each in discord.requests)}")
    print(f"slowest acknowledgement: {slowest_acknowledgement(discord) * 1000:.0f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
