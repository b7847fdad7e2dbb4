"""The services, wired to one database."""

import asyncio
from typing import TypeVar

from bot import registry
from bot.games.battle_reports import BattleReports
from bot.games.claim_answers import ClaimAnswers
from bot.games.content_updates import ContentHolder, ContentUpdates
from bot.games.corrections import Corrections
from bot.games.game_reader import GameReader
from bot.games.history import History
from bot.games.interruptions import Interruptions
from bot.games.lessons import Lessons
from bot.games.lobbies import Lobbies
from bot.games.moves import Moves
from bot.games.open_games import OpenGames
from bot.games.quotas import Throttle
from bot.games.seating import Seating
from bot.games.stats import Stats
from bot.games.watching import Watching
from bot.jobs.computers import Computers
from bot.jobs.fair_queue import FairQueue
from bot.jobs.ledger_timer import LedgerTimer
from bot.jobs.outbox import Outbox
from bot.jobs.timekeeping import Timekeeping
from bot.jobs.upkeep import Upkeep
from bot.league.moving import LedgerMoves
from bot.own_rules import OwnRules
from bot.packs.versions import Packs
from bot.people import People
from bot.settings import Settings
from bot.store.database import Database
from bot.tournament.desk import TournamentDesks
from bot.tournament.sheets import TournamentSheets
from bot.tournament.tournaments import Tournaments

ServiceT = TypeVar("ServiceT")


class Services:
    """The shared services as attributes, and each game's own through `of`."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.outbox = Outbox(database)
        self.computers = computers = Computers(database, self.outbox)
        self.game_reader = GameReader(database, computers)
        self.history = History(database)
        self.battle_reports = BattleReports(database, self.history)
        self.stats = Stats(database)
        self.ledger_moves = LedgerMoves(database)
        self.corrections = Corrections(database, computers)
        self.interruptions = Interruptions(database, computers)
        self.lessons = Lessons(database)
        self.lobbies = Lobbies(database, computers)
        self.moves = Moves(database, computers)
        self.open_games = OpenGames(database)
        self.packs = Packs(database)
        self.tournaments = Tournaments(database)
        self.tournament_desks = TournamentDesks(database)
        self.tournament_sheets = TournamentSheets(database)
        self.own_rules = OwnRules(database)
        self.content_updates = ContentUpdates(database, computers)
        self.settings = Settings(database)
        self.people = People(database, computers)
        self.seating = Seating(database, computers)
        self.watching = Watching(database, computers)
        self.timekeeping = Timekeeping(database, computers)
        self.ledger_timer = LedgerTimer(database)
        self.claim_answers = ClaimAnswers(database, computers)
        self.throttle = Throttle()
        # Uploaded files wait on disk, one for each server. Only two are in memory, as they arrive.
        self.uploads = FairQueue(16)
        self.downloads = asyncio.Semaphore(2)
        self.upkeep = Upkeep(database)
        self._of_games = [
            service
            for plugin in registry.plugins().values()
            for service in plugin.create_services(database, computers)
        ]
        self.content_holders = [s for s in self._of_games if isinstance(s, ContentHolder)]

    def of(self, service_type: type[ServiceT]) -> ServiceT:
        """A game's own service, by its class."""
        (service,) = (each for each in self._of_games if isinstance(each, service_type))
        return service
