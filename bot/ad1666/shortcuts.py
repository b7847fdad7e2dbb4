"""What Anno Domini 1666 offers under /play."""

from bot.ad1666.ledger import visible_campaigns
from bot.ad1666.next_steps import SHEET_CONTROL, SOLO_CONTROL
from bot.ad1666.store.tables import Ad1666Tables
from bot.caller import Caller
from bot.plugin import Shortcut
from bot.store.database import Transaction
from bot.store.game_record import GameRecord
from content.translations import Translator
from render.markup import one_line
from rules.ad1666.draft.settings import QUICK, is_by_post
from rules.ad1666.games.archenemy import ArchenemyGame
from rules.ad1666.games.draft import Draft
from rules.ad1666.games.kinds import REFEREED
from rules.ad1666.games.scenario import ScenarioGame

NEW_CAMPAIGN_CONTROL, NEW_BAND_CONTROL = "new-campaign", "new-band"
PRINT_CONTROL = "print-game"
TUTORIAL_CONTROL = "tutorial"
_MOST_CAMPAIGNS = 5


def ways_to_start(tr: Translator) -> list[Shortcut]:
    return [
        Shortcut(tr("Learn to play Anno Domini 1666"), TUTORIAL_CONTROL, (), is_main=True),
        Shortcut(tr("Anno Domini 1666 against the computer"), SOLO_CONTROL, (), is_main=True),
        Shortcut.lobby(tr("Anno Domini 1666 at a table"), ScenarioGame.kind, is_main=True),
        Shortcut.lobby(tr("Anno Domini 1666 by post"), ScenarioGame.kind, is_main=True, play=QUICK),
        Shortcut.lobby(tr("Anno Domini 1666: Archenemy mode"), ArchenemyGame.kind),
        Shortcut.lobby(tr("Anno Domini 1666: a draft alone"), Draft.kind),
        Shortcut(tr("A new campaign or league"), NEW_CAMPAIGN_CONTROL, ("open",)),
        Shortcut(tr("A new story campaign"), NEW_CAMPAIGN_CONTROL, ("story",)),
        Shortcut(tr("A new band, outside any game"), NEW_BAND_CONTROL, ()),
    ]


async def to_campaigns(tx: Transaction, caller: Caller, tr: Translator) -> list[Shortcut]:
    """The caller's sheet in each campaign that they may see: their own first, then the newest."""
    joined = await Ad1666Tables(tx).campaigns.joined_by(caller.user_id)
    member = await tx.server.known(caller.user_id)
    shortcuts = [
        Shortcut(
            tr("Campaign: {name}", name=one_line(record.terms.name)),
            SHEET_CONTROL,
            (record.id,),
            is_main=record.id in joined or (member is not None and record.founder == member.id),
        )
        for record in await visible_campaigns(tx, caller)
    ]
    return sorted(shortcuts, key=lambda each: not each.is_main)[:_MOST_CAMPAIGNS]


def to_printing(game: GameRecord, tr: Translator) -> list[Shortcut]:
    """The way to a game's PDFs, if it is played at a real table."""
    if game.kind not in REFEREED or is_by_post(game.options):
        return []
    return [Shortcut(tr("Print for the table"), PRINT_CONTROL, (game.id,))]
