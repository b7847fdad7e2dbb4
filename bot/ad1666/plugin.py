"""Everything that Anno Domini 1666 offers to the bot."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from bot.ad1666 import next_steps, records, shortcuts, upkeep
from bot.ad1666.campaign_results import record_result
from bot.ad1666.campaign_rounds import CampaignDesks
from bot.ad1666.campaign_sheets import CampaignSheets
from bot.ad1666.campaign_updates import CampaignUpdates
from bot.ad1666.campaigns import Campaigns
from bot.ad1666.card_photos import CardPhotos
from bot.ad1666.decks import Decks
from bot.ad1666.ledger import CAMPAIGN, Ledger
from bot.ad1666.maps import Maps
from bot.ad1666.photo_previews import PhotoPreviews
from bot.ad1666.saved_bands import Bands
from bot.ad1666.sequels import Sequels
from bot.ad1666.store.tables import TABLES, Ad1666Tables
from bot.ad1666.tournaments import Ad1666Format
from bot.ad1666.tutorials import Tutorials
from bot.caller import Caller
from bot.games.finished_games import FinishedGames
from bot.games.loaded_game import LoadedGame
from bot.jobs.computers import Computers
from bot.plugin import GamePlugin, Kind, NextStep, Shortcut
from bot.store.database import Database, Transaction
from bot.store.game_record import GameRecord
from content.ad1666.schema import Ad1666Content
from content.ad1666.shipped import TITLE, shipped_ad1666
from content.ad1666.tutorial import tutorial_content
from content.translations import Translator
from render.ad1666 import card_face, rulebook
from render.ad1666.draft.presenter import DraftPresenter
from render.ad1666.games.archenemy import ArchenemyPresenter
from render.ad1666.games.refereed_presenter import RefereedPresenter
from render.ad1666.games.scenario import ScenarioPresenter
from render.ad1666.games.tutorial import TutorialPresenter
from render.ad1666.help import HELP
from render.canvas import Picture
from render.players import Players
from render.presenter import Presenter
from render.rulebook import Topic
from rules.ad1666.games.archenemy import ArchenemyGame
from rules.ad1666.games.draft import Draft
from rules.ad1666.games.scenario import ScenarioGame
from rules.ad1666.games.tutorial import TutorialGame
from rules.ad1666.reasons.campaign import RematchNotForCampaigns
from rules.ad1666.reasons.scenario import RematchNotForTutorial
from rules.core.ratings import RecordedGame
from rules.core.refusal import Reason


class _Photos(NamedTuple):
    """A server's photos for a game on a board: of the real board, and for characters' tokens."""

    board: bytes | None
    portraits: dict[str, bytes]


class Ad1666Plugin(GamePlugin[Ad1666Content]):
    """Drafts, scenarios and Archenemy games, with campaigns, saved bands, decks and maps."""

    title = TITLE
    kinds = (
        Kind(Draft, DraftPresenter),
        Kind(ScenarioGame, ScenarioPresenter),
        Kind(ArchenemyGame, ArchenemyPresenter),
        Kind(TutorialGame, TutorialPresenter, fixed_content=tutorial_content, is_private=True),
    )
    extensions = (
        "cogs.ad1666.draft.extension",
        "cogs.ad1666.scenario.extension",
        "cogs.ad1666.board.extension",
        "cogs.ad1666.band.extension",
        "cogs.ad1666.event.extension",
        "cogs.ad1666.archenemy.extension",
        "cogs.ad1666.campaign.extension",
        "cogs.ad1666.owned.extension",
        "cogs.ad1666.printing.extension",
    )
    tables = TABLES
    help = HELP
    tournament_format = Ad1666Format
    card_sections = ("characters", "extra_equipment", "weapon_cards", "factions")
    face_fields = ("movement", "fight", "health", "armour", "fencing", "armament")
    commands_for_finishing = (
        "move",
        "board",
        "band build",
        "band use",
        "event draw",
        "event shuffle",
        "scenario correct",
        "campaign sheet",
        "campaign standings",
        "campaign chronicle",
        "campaign ledger",
        "campaign export",
        "campaign link",
        "print game",
        "print campaign",
    )

    def ways_to_start(self, tr: Translator) -> list[Shortcut]:
        return shortcuts.ways_to_start(tr)

    async def own_shortcuts(
        self, tx: Transaction, caller: Caller, tr: Translator
    ) -> list[Shortcut]:
        return await shortcuts.to_campaigns(tx, caller, tr)

    def shipped_content(self) -> Ad1666Content:
        return shipped_ad1666()

    async def uploaded_entries(self, tx: Transaction) -> tuple[tuple[str, str], ...]:
        return tuple(("maps", body) for body in await Ad1666Tables(tx).maps.bodies())

    def create_services(self, database: Database, computers: Computers) -> Iterable[object]:
        sheets = CampaignSheets(database, computers)
        return (
            Bands(database),
            Campaigns(database),
            CampaignUpdates(database, computers),
            sheets,
            CampaignDesks(database, sheets),
            CardPhotos(database),
            Decks(database),
            Maps(database),
            PhotoPreviews(),
            Sequels(database, computers),
            Tutorials(database, computers),
        )

    async def load_assets(self, tx: Transaction, game: GameRecord) -> _Photos | None:
        if not (map_id := game.options.get("map")):
            return None
        tables = Ad1666Tables(tx)
        return _Photos(await tables.maps.photo(map_id), await tables.card_photos.portraits())

    def presenter(
        self, kind: Kind, loaded: LoadedGame, tr: Translator, players: Players
    ) -> Presenter[Any, Any]:
        if isinstance(loaded.assets, _Photos) and issubclass(kind.presenter, RefereedPresenter):
            return kind.presenter(loaded.rules.content, tr, players, *loaded.assets)
        return super().presenter(kind, loaded, tr, players)

    def extra_pages(self, game: GameRecord, tr: Translator) -> list[Shortcut]:
        return shortcuts.to_printing(game, tr)

    def concession_warnings(self, loaded: LoadedGame, tr: Translator) -> list[str]:
        game, warnings = loaded.game, []
        if (
            game.kind == ArchenemyGame.kind
            and loaded.is_readable
            and loaded.view(None).play is None
        ):
            warnings.append(tr("The bands are not locked yet, so your whole side would lose."))
        if CAMPAIGN in game.options:
            warnings.append(
                tr("Conceding a campaign's draft, or a game of the story, loses the Act.")
            )
        return warnings

    def keeps_conceded_position(self, game: GameRecord) -> bool:
        return CAMPAIGN in game.options

    async def on_result(self, tx: Transaction, loaded: LoadedGame) -> None:
        await record_result(tx, loaded)

    def next_step(self, game: GameRecord, tr: Translator) -> NextStep | None:
        return next_steps.next_step(game, tr)

    def other_steps(self, game: GameRecord, tr: Translator) -> list[Shortcut]:
        return next_steps.other_steps(game, tr)

    def why_no_rematch(self, game: GameRecord) -> Reason | None:
        if game.kind == TutorialGame.kind:
            return RematchNotForTutorial()
        return RematchNotForCampaigns() if CAMPAIGN in game.options else None

    def rule_summaries(self) -> list[Topic]:
        return rulebook.summaries()

    def rule_topics(self, content: Ad1666Content) -> list[Topic]:
        return rulebook.content_topics(content)

    async def card_face(
        self, tx: Transaction, tr: Translator, content: Ad1666Content, section: str, key: str
    ) -> list[Picture | str]:
        photo = await Ad1666Tables(tx).card_photos.get(section, key)
        pictures = [card_face.photo_picture(tr, photo)] if photo else []
        return [*pictures, card_face.card_face(tr, content, section, key)]

    def variant_of(self, game: GameRecord) -> str:
        return game.options.get("scenario", "")

    async def recorded_games(self, tx: Transaction, finished: FinishedGames) -> list[RecordedGame]:
        return await records.recorded_games(tx, finished)

    def record_labels(self, tr: Translator, content: Ad1666Content) -> dict[str, str]:
        entries = (*content.factions, *content.every_scenario.values())
        return {entry.id: tr.name(entry.name) for entry in entries}

    async def after_restore(self, database: Database) -> None:
        await upkeep.reseed_all(database)

    async def check(self, database: Database) -> list[str]:
        return await Ledger.faults(database)
