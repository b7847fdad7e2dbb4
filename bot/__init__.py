"""The application: command line, settings, client, services and store."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.client import Tablewarden

__all__ = ["create_bot"]


def create_bot() -> "Tablewarden":
    """The Discord client, configured from the environment. It needs no token until it connects."""
    # Imported here, so that commands which never connect do not wait for discord.py to load.
    from bot.client import Tablewarden
    from bot.config import load_config

    config = load_config()
    return Tablewarden(config.database, config.backups)
