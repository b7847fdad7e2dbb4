"""The services, wired to one database."""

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
from bot.services.people import People
from bot.services.quotas import Throttle
from bot.services.restocking import Restocking
from bot.services.seating import Seating
from bot.services.settings import Settings
from bot.services.stats import Stats
from bot.services.timekeeping import Timekeeping
from bot.services.verdicts import Verdicts
from bot.store.database import Database
from bot.turns import Turns
from bot.upkeep import Upkeep


class Services:
    def __init__(self, database: Database) -> None:
        self.database = database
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
        self.people = People(database, outbox, computers)
        self.seating = Seating(database, outbox, computers)
        self.timekeeping = Timekeeping(database, outbox, computers)
        self.verdicts = Verdicts(database, outbox, computers)
        self.throttle = Throttle()
        # Only two uploaded files are held at a time: one being read, and the next.
        self.uploads = Turns(2)
        self.upkeep = Upkeep(database)
