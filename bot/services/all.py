"""The services, wired to one database."""

from pathlib import Path

from bot.outbox import Outbox
from bot.services.archive import Archive
from bot.services.bands import Bands
from bot.services.decks import Decks
from bot.services.interruptions import Interruptions
from bot.services.lobbies import Lobbies
from bot.services.moves import Moves
from bot.services.settings import Settings
from bot.store.database import Database


class Services:
    def __init__(self, path: Path) -> None:
        self.database = database = Database(path)
        self.outbox = outbox = Outbox(database)
        self.archive = Archive(database, outbox)
        self.bands = Bands(database, outbox)
        self.decks = Decks(database)
        self.interruptions = Interruptions(database, outbox)
        self.lobbies = Lobbies(database, outbox)
        self.moves = Moves(database, outbox)
        self.settings = Settings(database)
