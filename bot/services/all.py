"""The services, wired to one database."""

from pathlib import Path

from bot.computers import Computers
from bot.outbox import Outbox
from bot.services.archive import Archive
from bot.services.bands import Bands
from bot.services.campaigns import Campaigns
from bot.services.corrections import Corrections
from bot.services.decks import Decks
from bot.services.interruptions import Interruptions
from bot.services.lessons import Lessons
from bot.services.lobbies import Lobbies
from bot.services.maps import Maps
from bot.services.moves import Moves
from bot.services.packs import Packs
from bot.services.restocking import Restocking
from bot.services.settings import Settings
from bot.services.stats import Stats
from bot.store.database import Database


class Services:
    def __init__(self, path: Path) -> None:
        self.database = database = Database(path)
        self.outbox = outbox = Outbox(database)
        self.computers = computers = Computers(database, outbox)
        self.archive = Archive(database, outbox, computers)
        self.bands = Bands(database)
        self.campaigns = Campaigns(database, outbox)
        self.stats = Stats(database)
        self.corrections = Corrections(database, outbox, computers)
        self.decks = Decks(database)
        self.interruptions = Interruptions(database, outbox, computers)
        self.lessons = Lessons(database)
        self.lobbies = Lobbies(database, outbox, computers)
        self.maps = Maps(database)
        self.moves = Moves(database, outbox, computers)
        self.packs = Packs(database)
        self.restocking = Restocking(database, outbox, computers)
        self.settings = Settings(database)
