"""The unmodified `tablewarden run`, in a process of its own, on the loopback Discord."""

import pytest

from tools.loopback import LoopbackDiscord


@pytest.fixture
async def discord(tmp_path):
    """Discord, before the bot has started."""
    async with LoopbackDiscord(tmp_path) as discord:
        yield discord
    assert "Traceback" not in discord.bot.output
    assert (
        '"logger": "cogs.ui.context", "message": "An interaction failed"' not in discord.bot.output
    )


@pytest.fixture
async def server(discord):
    """A server in which the bot is running."""
    server = discord.add_server()
    await discord.bot.start(fixed_seeds=True)
    return server


@pytest.fixture
def people(server):
    return [server.person("Ann"), server.person("Bob")]
