"""Runs `tablewarden` with discord.py pointed at the loopback.

launcher.py [--forking] [--fixed-seeds] ARGS
"""

import os
import random
import sys
from importlib.metadata import entry_points

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


def _fix_seeds() -> None:
    """Make shuffles repeat from run to run, and a computer's move depend only on what it sees."""
    from unittest import mock

    mock.patch("bot.seeds.secrets.token_bytes", random.Random(1666).randbytes).start()
    for module in ("thinking", "computers"):
        mock.patch(f"bot.jobs.{module}.new_seed", return_value=b"always the same").start()
    # A campaign draws as it goes, and must draw the same however often the bot has restarted.
    for module in ("league.ledger", "ad1666.campaign_games"):
        mock.patch(f"bot.{module}.new_seed", return_value=bytes(32)).start()


def _fork_on_request() -> None:
    """Fork for each line of input, and print the child's id and exit code. Only a child returns."""
    import gc
    import pkgutil
    from importlib import import_module

    import cogs
    from bot.client import extension_names
    from bot.packs import library

    for module in pkgutil.walk_packages(cogs.__path__, "cogs."):
        if module.name not in extension_names():
            import_module(module.name)
    library.preload()
    gc.freeze()
    for _ in sys.stdin:
        if not (child := os.fork()):
            os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
            return
        print(child, flush=True)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
    sys.exit()


def main() -> None:
    if not hasattr(sys.modules.get("sitecustomize"), "_guard"):
        sys.exit("The address guard is not installed, so the bot is not started.")
    address = f"127.0.0.1:{os.environ['LOOPBACK_DISCORD_PORT']}"
    Route.BASE = f"http://{address}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/")
    if sys.argv[1:2] == ["--forking"]:
        del sys.argv[1]
        _fork_on_request()
    if sys.argv[1:2] == ["--fixed-seeds"]:
        del sys.argv[1]
        _fix_seeds()
    sys.argv[0] = "tablewarden"
    (script,) = entry_points(group="console_scripts", name="tablewarden")
    script.load()()


if __name__ == "__main__":
    main()
